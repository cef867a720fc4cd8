//! The marks sheet of `--grade`: who is on it, with which verdict, and what the notes say.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;

use crate::support::folder::{Folder, write_script};
use crate::support::grading::{HEADER, WRONG, WRONG_REASON, grade, sheet_rows};
use crate::support::programs::source;
use crate::support::run::{assert_mentions, command, run, run_into_closed_pipe};

#[test]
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

#[test]
fn a_moodle_download_gets_one_row_for_each_person() {
    let right = source("sudoku-check");
    let files = [
        ("c/Puig, Ana_11_assignsubmission_file/a.rs", &*right),
        ("c/Puig, Ana_11_assignsubmission_onlinetext/onlinetext.html", ""),
        ("c/Puig, Ana_112_assignsubmission_file_v1.rs", WRONG),
        ("c/Puig, Ana_112_assignsubmission_file_v2.rs", "fn"),
    ];
    let class = Folder::new("moodle", &files);
    let outcome = grade(&class, &["c"]);
    assert_eq!(outcome.stdout.lines().count(), 3);
    assert_eq!(outcome.stderr, "graella: 2 students: 1 AC and 1 WA\n");
    let failed = sheet_rows(&class)[0][3].clone();
    let other = "also Puig, Ana_112_assignsubmission_file_v2.rs: CE (rustc refused it";
    assert!(failed.starts_with(&format!("{WRONG_REASON} | {other}")), "{failed}");
    let online_text = format!("not judged: {}", &files[1].0[2..]);
    let expected = [
        ["Puig, Ana_112", "WA", files[2].0, &failed],
        ["Puig, Ana_11", "AC", files[0].0, &online_text],
    ];
    assert_eq!(sheet_rows(&class), expected);

    // This is what the shell makes of `c/*`, in any order.
    fs::remove_file(class.path.join("marks.csv")).unwrap();
    let entry = |index: usize| {
        files[index].0.trim_end_matches("/a.rs").trim_end_matches("/onlinetext.html")
    };
    grade(&class, &[2, 0, 3, 1].map(entry));
    let people: Vec<String> = sheet_rows(&class).iter().map(|row| row[..2].join(" ")).collect();
    assert_eq!(people, ["c/Puig, Ana_112 WA", "c/Puig, Ana_11 AC"]);
}

#[test]
fn a_student_with_no_ac_is_named_with_every_file_that_was_not_judged() {
    let names: Vec<String> = (1..=202).map(|number| format!("c/bob/{number:03}.txt")).collect();
    let mut files = vec![("c/ana/old.rs", WRONG), ("c/ana/final.zip", ""), ("c/ana/.DS_Store", "")];
    files.extend(names.iter().map(|name| (name.as_str(), "")));
    let class = Folder::new("not-judged", &files);
    let stderr = grade(&class, &["c"]).stderr;
    assert_mentions(&stderr, &["warning: ana has no AC", "final.zip"]);
    let archive = "ana/final.zip (an archive: unpack it into the folder ana/final)";
    let notes = format!("{WRONG_REASON} | not judged: {archive}");
    assert_eq!(sheet_rows(&class)[0], ["ana", "WA", "c/ana/old.rs", &notes]);
    assert!(sheet_rows(&class)[1][3].ends_with("bob/199.txt, bob/200.txt and 2 more"));
}

#[test]
fn the_best_failure_counts_and_any_failure_brings_the_warning() {
    let files =
        [("c/ana/1.rs", "fn"), ("c/ana/2.rs", WRONG), ("c/bob/a.rs", "fn"), ("c/bob/a.7z", "")];
    let class = Folder::new("best-failure", &files);
    assert_mentions(&grade(&class, &["c"]).stderr, &["warning: bob has no AC", "1 WA and 1 CE"]);
    assert_eq!(sheet_rows(&class)[0][..3], ["ana", "WA", "c/ana/2.rs"]);
}

#[test]
fn only_so_many_other_programs_are_named() {
    let names: Vec<String> = (10..33).map(|number| format!("c/ana/{number}.cc")).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    let class = Folder::new("many-programs", &files);
    class.run_without_tools("sudoku-check --grade c --save marks.csv");
    let notes = &sheet_rows(&class)[0][3];
    assert_eq!(notes.matches(" | also ana/").count(), 20);
    assert!(notes.contains("also ana/30.cc: IE") && notes.ends_with(" | 2 more programs"));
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

#[test]
fn no_name_begins_a_formula_after_a_separator() {
    let class = Folder::new("formulas", &[("c/b,=7+8;@9.py", "")]);
    let outcome = class.run_without_tools("equilibrium --grade c --save marks.csv");
    for text in [outcome.stdout, sheet_rows(&class).concat().join(",")] {
        assert!(text.contains("b,'=7+8;'@9") && !text.contains(",=") && !text.contains(";@"));
    }
}

#[test]
fn a_closed_pipe_does_not_lose_the_sheet() {
    let class = Folder::new("closed-pipe", &[("c/ana.cc", ""), ("c/bob.cc", "")]);
    let mut grade = command("sudoku-check --grade c --save marks.csv");
    grade.current_dir(&class.path).env("PATH", "");
    assert_eq!(run_into_closed_pipe(&mut grade), Some(1));
    assert_eq!(sheet_rows(&class).len(), 2);
}

/// A program that is absent cannot be judged. Moodle's names give each student two programs.
#[cfg(target_os = "linux")]
#[test]
fn a_program_that_could_not_be_judged_is_not_a_fail() {
    let class = Folder::new("unjudged", &[]);
    let names = ["ana", "ana", "bob", "bob"];
    let endings = ["wrong", "absent", "absent", "right"];
    let paths = [0, 1, 2, 3].map(|k| format!("{}_assignsubmission_{}", names[k], endings[k]));
    write_script(&class.path.join(&paths[0]), "#!/bin/sh\n", "755");
    let right = "#!/bin/sh\nexec \"$GRAELLA\" sudoku-check\n";
    write_script(&class.path.join(&paths[3]), right, "755");
    let outcome = grade(&class, &paths.each_ref().map(String::as_str));
    assert_eq!(outcome.stderr, "graella: 2 students: 1 AC and 1 IE\n");
    let rows = sheet_rows(&class);
    assert_eq!(rows[0][..3], ["ana", "IE", &paths[1]]);
    assert_mentions(&rows[0][3], &["cannot read", " | also ana_assignsubmission_wrong: WA (on a"]);
    assert_eq!(rows[1], ["bob", "AC", &paths[3], "also bob_assignsubmission_absent: IE"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_heavy_run_that_did_not_finish_is_in_the_notes() {
    let class = Folder::new("slow", &[]);
    let text =
        "#!/bin/sh\nread n\n[ $n = 1100 ] && sleep 600\n(echo $n; cat) | \"$GRAELLA\" sudoku-solve";
    write_script(&class.path.join("slow"), text, "755");
    let mut grade = command("sudoku-solve --time-limit 8 --save marks.csv --grade slow");
    assert_eq!(run(grade.current_dir(&class.path), "").code, Some(0));
    assert_mentions(&sheet_rows(&class)[0][3], &["too much time on the test with over a thousand"]);
}

/// The public case has two grids. The program is wrong on it, and is killed on any other input.
#[cfg(target_os = "linux")]
#[test]
fn the_notes_give_the_first_failure_and_the_one_that_earned_the_verdict() {
    let class = Folder::new("two-failures", &[]);
    let text = "#!/bin/sh\nread n\n[ $n = 2 ] || kill -9 $$\n";
    write_script(&class.path.join("a"), text, "755");
    grade(&class, &["a"]);
    let row = &sheet_rows(&class)[0];
    assert_eq!(row[1], "EE");
    assert_mentions(&row[3], &[&format!("{WRONG_REASON} | on the test"), "SIGKILL"]);
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_words_have_no_semicolon_and_need_no_guard() {
    let class = Folder::new("own-words", &[]);
    let scripts = ["#!/bin/sh\nexit 3", "#!/no/such/shell\n", "#!/bin/sh\r\n"];
    for (name, text) in ["a", "b", "c"].iter().zip(scripts) {
        write_script(&class.path.join(name), text, "755");
    }
    grade(&class, &["a", "b", "c"]);
    let text = sheet_rows(&class).concat().concat();
    assert_mentions(&text, &["Jutge would give", "names no program", "carriage return"]);
    assert!(!text.contains([';', '\'']), "{text}");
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
