//! The languages that graella builds, with commands modelled on those that Jutge uses.

use std::path::Path;

use super::caps::{CHECKED_MALLOC, MemoryCap};
use super::code::{AS_IN_C, AS_IN_PYTHON, Enclosure};

pub struct Language {
    pub name: &'static str,
    /// The version that the command asks for. None means whichever is installed.
    pub standard: Option<&'static str>,
    extensions: &'static [&'static str],
    /// What the source is called in the build's folder.
    pub file: &'static str,
    /// Code that goes after the source, to make the program start as on Jutge.
    pub appended: &'static str,
    pub companion: Option<Companion>,
    /// The compiler, and then any other names to try if that one is missing or broken.
    pub compilers: &'static [&'static str],
    /// The compiler's arguments, in groups that are split at spaces.
    pub arguments: &'static [&'static str],
    pub optional_flags: &'static [OptionalFlag],
    pub warnings: WarningRule,
    /// The command that runs it, split at spaces. A word with `./` is a path in the folder.
    pub run: &'static str,
    pub memory_cap: MemoryCap,
    /// A program that builds with any compiler that works.
    pub empty_program: &'static str,
    /// What the compiler's messages have in them when there is no `main` for the judge to call.
    pub signs_of_no_main: &'static [&'static str],
    pub no_main: &'static str,
    /// For these, the compiler can help to find the line of a crash, or of a likely mistake.
    pub is_c_or_cpp: bool,
    /// Its comments and strings.
    pub not_code: &'static [Enclosure],
}

/// What the builds below call the executable that they make.
pub const EXECUTABLE: &str = "program.exe";

/// A file of ours that the build needs beside the source.
pub struct Companion {
    pub file: &'static str,
    pub text: &'static str,
}

/// A flag that not every compiler takes. One that refuses it is run again without it.
#[derive(Clone, Copy)]
pub struct OptionalFlag {
    pub flag: &'static str,
    /// What a refusal has in its message, if that does not name the flag.
    signs: &'static [&'static str],
    /// What to use in its place. It is often nothing.
    pub substitute: &'static str,
}

pub const fn optional(flag: &'static str) -> OptionalFlag {
    OptionalFlag { flag, signs: &[], substitute: "" }
}

impl OptionalFlag {
    pub fn is_refused_in(&self, messages: &str) -> bool {
        // GCC 8 and 9 refuse `-Wno-error=NAME` with the words `-Werror=NAME: no option`.
        let in_old_gcc = self.flag.replace("-Wno-error=", "-Werror=");
        let is_named = messages.contains(self.flag) || messages.contains(&in_old_gcc);
        is_named || self.signs.iter().any(|sign| messages.contains(sign))
    }
}

/// What to do if the build succeeds, but the compiler prints something.
#[derive(PartialEq)]
pub enum WarningRule {
    Ignore,
    /// Tell the author, because Jutge's compiler P1++ may treat the warnings as errors.
    Remark,
    /// Give CE, as Jutge does.
    Refuse,
}

/// Stops a C or C++ program at an index past the end of an array, and a C++ function that ends with
/// no `return`. The library libubsan prints which it was. Windows never has that library, and some
/// other systems lack it too.
const CHECKS: OptionalFlag = OptionalFlag {
    flag: if cfg!(windows) {
        SILENT_CHECKS
    } else {
        "-fsanitize=bounds,return -fno-sanitize-recover=bounds"
    },
    signs: &["ubsan"],
    substitute: SILENT_CHECKS,
};
/// The same checks with no library. The program just crashes.
const SILENT_CHECKS: &str = "-fsanitize=bounds,return -fsanitize-undefined-trap-on-error";
/// Checks the indices of vectors and strings, in GNU's library and in Apple's.
const LIBRARY_CHECKS: &str =
    "-D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// Fills every uninitialised variable with the same odd bytes, so that it is not 0 by luck.
const FILL_VARIABLES: OptionalFlag = optional("-ftrivial-auto-var-init=pattern");
const P1_WARNINGS: &str = "-Wall -Wextra -Wno-sign-compare -Wshadow";

/// Jutge gives a program 128 MiB of stack. Windows sets that when it is linked, and Unix when it
/// is started.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,134217728" } else { "" };
const RUST_STACK: &str = if cfg!(target_env = "msvc") {
    "-Clink-arg=/STACK:134217728"
} else if cfg!(windows) {
    "-Clink-arg=-Wl,--stack,134217728"
} else {
    ""
};

/// Sends the program's calls of `malloc` through [`CHECKED_MALLOC`]. Only Linux both caps memory
/// and has a linker that can do this.
const WRAP_MALLOC: &str =
    if cfg!(target_os = "linux") { "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc" } else { "" };

/// Jutge's C library has threads built in. On an older Linux they need this flag.
const THREADS: &str = if cfg!(target_os = "linux") { "-pthread" } else { "" };

/// Jutge has Java 17. This also lets a `java` that is older than `javac` run the program.
pub const FOR_JAVA_17: OptionalFlag = OptionalFlag {
    flag: "--release 17",
    signs: &["release version 17", "flag: --release"],
    substitute: "",
};

const UNDEFINED_MAIN: &[&str] = &["reference to `main'", "\"_main\", referenced", "`WinMain"];
const NO_MAIN: &str = "it has no main function";

pub static CPP: Language = Language {
    name: "C++",
    standard: Some("C++17"),
    extensions: &["cc", "cpp", "cxx", "c++", "C"],
    file: "program.cc",
    appended: "

#line 1 \"start-up\"
#include <signal.h>
#include <iostream>
bool graella_was_synced = std::ios_base::sync_with_stdio(false);
std::ostream *graella_was_tied = std::cin.tie(0);
",
    companion: Some(Companion { file: "graella-malloc.cc", text: CHECKED_MALLOC }),
    compilers: &["g++"],
    arguments: &[
        "-std=c++17 -O2 -D_JUDGE_ -DNDEBUG",
        LIBRARY_CHECKS,
        P1_WARNINGS,
        STACK,
        WRAP_MALLOC,
        THREADS,
        "-o program.exe program.cc",
        if WRAP_MALLOC.is_empty() { "" } else { "graella-malloc.cc" },
    ],
    optional_flags: &[
        CHECKS,
        FILL_VARIABLES,
        // Jutge's G++ only warns of `{i, j}` where `i` is wider than its field. Clang refuses it.
        optional("-Wno-error=c++11-narrowing"),
        // The same goes for `register int i`.
        optional("-Wno-register"),
    ],
    warnings: WarningRule::Remark,
    run: "./program.exe",
    memory_cap: MemoryCap::BySystem,
    empty_program: "int main() {}",
    signs_of_no_main: UNDEFINED_MAIN,
    no_main: NO_MAIN,
    is_c_or_cpp: true,
    not_code: AS_IN_C,
};

static C: Language = Language {
    name: "C",
    standard: Some("C17"),
    extensions: &["c"],
    file: "program.c",
    appended: "",
    companion: Some(Companion { file: "graella-malloc.c", text: CHECKED_MALLOC }),
    compilers: &["gcc"],
    arguments: &[
        "-std=gnu17 -O2 -D_JUDGE_ -DNDEBUG",
        STACK,
        WRAP_MALLOC,
        THREADS,
        "-o program.exe program.c -lm",
        if WRAP_MALLOC.is_empty() { "" } else { "graella-malloc.c" },
    ],
    optional_flags: &[
        CHECKS,
        FILL_VARIABLES,
        // Jutge's GCC 12 only warns of these. From GCC 14 on, they are errors unless we say so.
        optional("-Wno-error=implicit-function-declaration"),
        optional("-Wno-error=implicit-int"),
        optional("-Wno-error=int-conversion"),
        optional("-Wno-error=incompatible-pointer-types"),
        optional("-Wno-error=return-mismatch"),
        optional("-Wno-error=declaration-missing-parameter-type"),
        // Clang refuses a bare `return;` in a function whose type is an implicit `int`.
        optional("-Wno-error=return-type"),
    ],
    warnings: WarningRule::Ignore,
    run: "./program.exe",
    memory_cap: MemoryCap::BySystem,
    empty_program: "int main(void) { return 0; }",
    signs_of_no_main: UNDEFINED_MAIN,
    no_main: NO_MAIN,
    is_c_or_cpp: true,
    not_code: AS_IN_C,
};

pub static RUST: Language = Language {
    name: "Rust",
    standard: Some("Rust 2015"),
    extensions: &["rs"],
    file: "program.rs",
    appended: "",
    companion: None,
    compilers: &["rustc"],
    arguments: &[RUST_STACK, "-O -o program.exe program.rs"],
    optional_flags: &[],
    warnings: WarningRule::Ignore,
    run: "./program.exe",
    memory_cap: MemoryCap::BySystem,
    empty_program: "fn main() {}",
    signs_of_no_main: &["error[E0601]"],
    no_main: NO_MAIN,
    is_c_or_cpp: false,
    not_code: AS_IN_C,
};

static PYTHON: Language = Language {
    name: "Python",
    standard: None,
    extensions: &["py"],
    file: "program.py",
    appended: "",
    // Jutge has Python 3.11, which does not give these warnings of later versions.
    companion: Some(Companion {
        file: "graella_compile.py",
        text: "import py_compile, sys, warnings
warnings.filterwarnings('ignore', '.*(escape sequence|finally. block)')
sys.exit(py_compile.main())",
    }),
    compilers: if cfg!(windows) { &["python3", "py", "python"] } else { &["python3"] },
    arguments: &["graella_compile.py program.py"],
    optional_flags: &[],
    warnings: WarningRule::Refuse,
    run: "python3 ./program.py",
    memory_cap: MemoryCap::BySystem,
    empty_program: "",
    signs_of_no_main: &[],
    no_main: NO_MAIN,
    is_c_or_cpp: false,
    not_code: AS_IN_PYTHON,
};

static JAVA: Language = Language {
    name: "Java",
    standard: None,
    extensions: &["java"],
    file: "Main.java",
    appended: "",
    companion: Some(Companion {
        file: "GraellaStart.java",
        text: "class GraellaStart {
            public static void main(String[] arguments) throws Throwable {
                Main.main(arguments);
                System.exit(0);
            }
        }",
    }),
    compilers: &["javac"],
    arguments: &["-J-Duser.language=en -encoding UTF-8 -d . Main.java GraellaStart.java"],
    optional_flags: &[FOR_JAVA_17],
    warnings: WarningRule::Ignore,
    run: "java -Xss1024M -Xmx1g -cp ./ GraellaStart",
    memory_cap: MemoryCap::ByProgram,
    empty_program: "class Main { public static void main(String[] arguments) {} }",
    signs_of_no_main: &["GraellaStart.java:"],
    no_main: "Jutge wants a class Main with a public static main method, and no package",
    is_c_or_cpp: false,
    not_code: AS_IN_C,
};

static ALL: [&Language; 5] = [&CPP, &C, &RUST, &PYTHON, &JAVA];

impl Language {
    /// Every extension that a source may have, with its dot.
    pub fn all_extensions() -> impl Iterator<Item = String> {
        ALL.iter().flat_map(|language| language.extensions).map(|it| format!(".{it}"))
    }

    /// The language of a file, by its extension. Case matters only between `.c` and `.C`.
    pub fn of(path: &Path) -> Option<&'static Language> {
        let written = path.extension()?.to_str()?;
        let with = |extension: &str| ALL.into_iter().find(|it| it.extensions.contains(&extension));
        with(written).or_else(|| with(&written.to_ascii_lowercase()))
    }

    /// Whether the command that checks a source is also the one that runs it, as for Python.
    pub fn is_interpreted(&self) -> bool {
        self.run.split(' ').next() == Some(self.compilers[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_names_its_language() {
        let name = |path: &str| Language::of(Path::new(path)).map(|language| language.name);
        for path in ["a.cc", "a.cpp", "a.cxx", "a.c++", "a.C", "a.CPP", "b.py/a.v2.cc"] {
            assert_eq!(name(path), Some("C++"), "{path}");
        }
        assert_eq!(["a.c", "A.PY", "a.h", "cc"].map(name), [Some("C"), Some("Python"), None, None]);
    }
}
