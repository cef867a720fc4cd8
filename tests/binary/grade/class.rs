//! Who is a student, and which of their files are judged.

use std::ffi::OsStr;
use std::fs;
#[cfg(target_os = "linux")]
use std::os::unix::ffi::OsStrExt;
#[cfg(target_os = "linux")]
use std::os::unix::fs::symlink;

use crate::support::folder::Folder;
use crate::support::grading::{HEADER, WRONG, grade, sheet_rows, table_lines};
use crate::support::programs::source;
use crate::support::run::assert_mentions;

/// With no compiler on the PATH, each source gets its line at once.
#[test]
fn a_folder_is_its_source_files_in_order_and_safe_in_a_spreadsheet() {
    let names = ["=c/b.py", "=c/a/z.cxx", "=c/c.C", "=c/notes.txt", "=c/._b.py", "@.c", "e/a.h"];
    let class = Folder::new("folder", &names.map(|name| (name, "")));
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", class.path.join("=c/a/loop")).unwrap();
    let outcome = class.run_without_tools("equilibrium --grade -- =c @.c +.c -.c \".c");
    let paths: Vec<String> =
        table_lines(&outcome).iter().map(|line| line[1].replace('\\', "/")).collect();
    let expected = ["=c/a/z.cxx", "=c/b.py", "=c/c.C", "@.c", "+.c", "-.c", "\".c"];
    assert_eq!(paths, expected.map(|path| format!("./{path}")));
    assert!(
        table_lines(&outcome).iter().all(|line| line[0] == "IE" && line[2].starts_with("cannot "))
    );
    class.run_without_tools("equilibrium --grade e").complains(1, "", &["\"e\"", "no source file"]);
}

#[test]
#[ignore = "builds several programs"]
fn everyone_is_on_the_sheet_and_only_their_own_work_is_judged() {
    let right = source("sudoku-check");
    // The wrong program comes first, and P768071 is not the id P76807.
    let mut files = vec![("c/ana/1.rs", WRONG), ("c/ana/X39505/P16893.rs", &right)];
    files.extend([("c/joe/P768071.rs", &*right), ("c/joe/CMakeCache.txt", "")]);
    let unjudged = [
        "c/.hidden/a.rs",
        "c/__MACOSX/a.rs",
        "c/ana/.old.rs",
        "c/ana/X39505_en.rs",
        "c/ana/env/lib/pip.rs",
        "c/ana/env/pyvenv.cfg",
        "c/ana/target/CACHEDIR.TAG",
        "c/ana/target/out.rs",
        "c/bob.zip",
        "c/eva/a.pdf",
        "c/eva/p76807.rs",
        "c/eva/sol.cc.txt",
        "c/joe/CMakeFiles/id.rs",
    ];
    files.extend(unjudged.map(|name| (name, "")));
    let class = Folder::new("everyone", &files);
    fs::create_dir(class.path.join("c/=dan")).unwrap();
    let outcome = grade(&class, &["c"]);
    assert_eq!(Vec::from_iter(outcome.stdout.lines().map(|line| &line[..2])), ["WA", "AC", "AC"]);
    assert_eq!((outcome.code, outcome.stderr.lines().count()), (Some(1), 4));
    let tally = "graella: 5 students: 2 AC and 3 with nothing to judge\n";
    assert_mentions(&outcome.stderr, &["=dan: found no", "bob.zip", "sol.cc.txt", tally]);
    let anas_notes = "also ana/1.rs: WA | not judged: ana/X39505_en.rs (for X39505), \
                      ana/env (made by a tool) and ana/target (made by a tool)";
    let evas_notes = "found only eva/a.pdf, eva/p76807.rs (for P76807) and eva/sol.cc.txt";
    let joes_notes = "not judged: joe/CMakeCache.txt and joe/CMakeFiles (made by a tool)";
    let expected = [
        ["'=dan", "none", "", "found no visible files"],
        ["ana", "AC", "c/ana/X39505/P16893.rs", anas_notes],
        ["bob.zip", "none", "", "found only bob.zip (an archive: unpack it into the folder bob)"],
        ["eva", "none", "", evas_notes],
        ["joe", "AC", "c/joe/P768071.rs", joes_notes],
    ];
    assert_eq!(sheet_rows(&class), expected);
    let sheet = fs::read_to_string(class.path.join("marks.csv")).unwrap();
    assert_eq!(sheet.lines().next(), Some(HEADER));
    grade(&class, &["c"]).complains(
        1,
        "",
        &["cannot save to \"marks.csv\"", "never overwrites", "pick another name"],
    );
    assert_eq!(sheet_rows(&class), expected);

    class.run_without_tools("sudoku-check --grade c/ana/env").complains(1, "", &["by a tool"]);

    // A file that is named follows the same rules, and an empty operand stops nobody else.
    let named = class.run_without_tools("sudoku-check --grade c/=dan c/eva/p76807.rs c/ana/1.rs");
    let parts = ["c/=dan\" has no visible files", "(for P76807)", "1 IE and 1 with nothing"];
    assert_mentions(&named.stderr, &parts);
}

/// The id in the name of the teacher's own folder says nothing about a student's program.
#[test]
fn namesakes_in_two_folders_stay_apart_whatever_the_folders_are_called() {
    let class = Folder::new("two-groups", &[("X39505/ana.cc", ""), ("other/ana.cc", "")]);
    class.run_without_tools("sudoku-check --grade X39505 other --save marks.csv");
    let people: Vec<String> = sheet_rows(&class).iter().map(|row| row[..2].join(" ")).collect();
    assert_eq!(people, ["X39505/ana.cc IE", "other/ana.cc IE"]);
}

#[test]
fn several_plain_folders_are_said_to_be_groups_and_an_empty_one_is_no_student() {
    let files = [("c/ana/a.cc", ""), ("c/bo/b.cc", ""), ("m/Cy_1_assignsubmission_file.cc", "")];
    let class = Folder::new("plain-groups", &files);
    fs::create_dir(class.path.join("c/dan")).unwrap();
    let stderr = |operands| class.run_without_tools(&format!("X39505 --grade {operands}")).stderr;
    let empty = "the group \"c/dan\" has no visible files";
    let parts = ["read as a group", "holds them: --grade c\n", empty, "2 students: 2 IE"];
    assert_mentions(&stderr("c/ana c/bo c/dan"), &parts);
    assert_mentions(&stderr("c/ana c/bo/b.cc"), &["read as a group", "put them all in one folder"]);
    for operands in ["c", "m c/ana/a.cc"] {
        assert!(!stderr(operands).contains("group"), "{operands}");
    }
}

#[test]
fn an_archive_is_to_be_unpacked_first() {
    let class = Folder::new("archives", &[("class.zip", "PK"), ("class.TAR.GZ", "")]);
    for archive in ["class.zip", "class.TAR.GZ"] {
        let outcome = class.run("sudoku-check --grade", &[archive]);
        outcome.complains(1, "", &[archive, "unpack it into the folder class)"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_link_inside_a_students_folder_is_never_followed() {
    let files = [("c/bob/a.cc", ""), ("c/ana/a.txt", ""), ("teacher/a.cc", "")];
    let class = Folder::new("links", &files);
    for (link, target) in [
        ("c/ana/b.cc", "../../teacher/a.cc"),
        ("c/ana/up", ".."),
        ("c/bob/broken", "absent"),
        ("c/carla", "../teacher"),
        ("c/dan", "absent"),
    ] {
        symlink(target, class.path.join(link)).unwrap();
    }
    let outcome = class.run_without_tools("equilibrium --grade c --save marks.csv");
    let paths = outcome.stdout.lines().map(|line| line.split('\t').nth(1).unwrap());
    assert_eq!(Vec::from_iter(paths), ["c/bob/a.cc", "c/carla/a.cc"]);
    assert_mentions(&outcome.stderr, &["warning: carla is a link to ../teacher"]);
    let rows = sheet_rows(&class);
    assert_eq!(rows[0][3], "found only ana/a.txt, ana/b.cc (a link) and ana/up (a link)");
    assert!(rows[1][3].ends_with(" | not judged: bob/broken (a link)"));
    assert!(rows[2][3].ends_with(" | carla is a link to ../teacher"));
    assert_eq!(rows[3], ["dan", "none", "", "found only dan | dan is a link to absent"]);
}

#[cfg(target_os = "linux")]
#[test]
fn odd_names_stay_apart_and_cannot_upset_a_terminal() {
    let class = Folder::new("odd-names", &[("c/z\x1b/b\x1b.txt", "")]);
    for name in [&b"c/Mart\xed"[..], b"c/Mart\xec"] {
        let folder = class.path.join(OsStr::from_bytes(name));
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("a.cc"), "").unwrap();
        fs::write(folder.join("\x1b"), "").unwrap();
    }
    let outcome = class.run_without_tools("equilibrium --grade c --save marks.csv");
    assert_mentions(&outcome.stdout, &["\tc/Mart\\xec/a.cc\t", "\tc/Mart\\xed/a.cc\t"]);
    assert!(!outcome.stderr.contains('\x1b'));
    let names: Vec<String> = sheet_rows(&class).iter().map(|row| row[0].clone()).collect();
    assert_eq!(names, ["Mart\\xec", "Mart\\xed", "z\\u{1b}"]);
}
