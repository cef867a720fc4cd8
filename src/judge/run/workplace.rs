//! A new folder for one run of a program, so that no run can affect another.
//!
//! The folder gets its own copy of the files of the build. Whatever the program adds there, changes
//! or deletes is thrown away with the folder.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::guard::random_name;
use super::language::EXECUTABLE;

/// The folder is removed when this is dropped.
pub struct Workplace {
    pub path: PathBuf,
}

impl Workplace {
    /// It is made inside the folder `build`, so it goes with that one even if graella is killed.
    pub fn new(build: &Path) -> io::Result<Self> {
        let workplace = Workplace { path: build.join(random_name()) };
        fs::create_dir(&workplace.path)?;
        for entry in fs::read_dir(build)? {
            let entry = entry?;
            let copy = workplace.path.join(entry.file_name());
            // An executable is large, and Linux and Windows let nobody write to it while it runs.
            // So a second name for the same file will do, on the disks that allow one.
            if entry.file_name() == EXECUTABLE && fs::hard_link(entry.path(), &copy).is_ok() {
                continue;
            }
            if entry.file_type()?.is_file() {
                fs::copy(entry.path(), &copy)?;
            }
        }
        Ok(workplace)
    }

    /// Jutge gives the input as a file, and not through a pipe. Some programs ask for its size.
    pub fn save_input(&self, input: &[u8]) -> io::Result<PathBuf> {
        let file = self.path.join("graella-input");
        fs::write(&file, input)?;
        Ok(file)
    }

    /// A word of a command. If it is the path of a file of the build, it becomes that of the copy.
    pub fn moved_here(&self, word: &OsStr) -> OsString {
        let build = self.path.parent().expect("it is inside the folder of the build");
        match Path::new(word).strip_prefix(build) {
            Ok(inside) => self.path.join(inside).into(),
            Err(_) => word.into(),
        }
    }

    /// A program's messages, without this folder's path, which differs from one run to the next.
    pub fn without_own_path(&self, messages: &[u8]) -> String {
        let with_last_slash = self.path.join("");
        String::from_utf8_lossy(messages).replace(&*with_last_slash.to_string_lossy(), "")
    }
}

impl Drop for Workplace {
    fn drop(&mut self) {
        // A folder that will not go does no harm, because the next run gets another.
        let _ = fs::remove_dir_all(&self.path);
    }
}
