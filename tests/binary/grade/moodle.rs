//! One Moodle download gets one marks sheet, however it is unpacked or named.

use std::collections::BTreeMap;
use std::fs;
#[cfg(target_os = "linux")]
use std::os::unix::fs::symlink;

use crate::support::folder::{Folder, write_script};
use crate::support::grading::{WRONG, WRONG_REASON, grade, sheet_rows};
use crate::support::grids::SOLUTION;
use crate::support::programs::source;
use crate::support::random::Random;
use crate::support::run::{assert_mentions, command, run};

/// The first two columns of each row, as in "Ana_101 AC".
fn verdicts(class: &Folder) -> Vec<String> {
    sheet_rows(class).iter().map(|row| row[..2].join(" ")).collect()
}

#[test]
#[ignore = "builds several programs"]
fn moodles_name_decides_at_any_depth_and_the_outer_one_wins() {
    let right = source("sudoku-check");
    let files = [
        ("c/Lab-4412/Ana_101_assignsubmission_file/a.rs", &*right),
        ("c/Lab-4412/Bo_102_assignsubmission_file/Ana_101_assignsubmission_file/a.rs", WRONG),
        ("c/late/copy/Ana_101_assignsubmission_onlinetext/text.html", ""),
    ];
    let class = Folder::new("nested-download", &files);
    assert_eq!(grade(&class, &["c"]).stderr, "graella: 2 students: 1 AC and 1 WA\n");
    assert_eq!(verdicts(&class), ["Ana_101 AC", "Bo_102 WA"]);

    fs::remove_file(class.path.join("marks.csv")).unwrap();
    grade(&class, &[files[1].0]);
    assert_eq!(verdicts(&class), ["c/Lab-4412/Bo_102 WA"]);
}

#[test]
fn a_persons_name_may_begin_with_a_dot() {
    let files = [
        ("c/. Rahul_104_assignsubmission_file/a.cc", ""),
        ("c/._. Rahul_104_assignsubmission_file", ""),
        ("c/._Ana_101_assignsubmission_file_a.cc", ""),
    ];
    let class = Folder::new("single-name", &files);
    class.run_without_tools("sudoku-check --grade c --save marks.csv");
    assert_eq!(verdicts(&class), [". Rahul_104 IE"]);
}

#[test]
#[ignore = "builds several programs"]
fn a_loose_source_is_judged_and_said_to_be_nobodys() {
    let right = source("sudoku-check");
    let files = [("c/Ana_101_assignsubmission_file_lab.zip", ""), ("c/main.rs", &right)];
    let class = Folder::new("loose-source", &files);
    let stderr = grade(&class, &["c"]).stderr;
    assert_eq!(verdicts(&class), ["Ana_101 none", "main.rs AC"]);
    assert_mentions(&stderr, &["warning: main.rs belongs to nobody"]);
    assert_mentions(&sheet_rows(&class)[1][3], &["main.rs belongs to nobody"]);

    // Following the advice gives Ana her program.
    let advice = sheet_rows(&class)[0][3].clone();
    let (_, folder) = advice.trim_end_matches(')').split_once("into the folder ").unwrap();
    let folder = class.path.join("c").join(folder);
    fs::create_dir(&folder).unwrap();
    fs::rename(class.path.join("c/main.rs"), folder.join("main.rs")).unwrap();
    fs::remove_file(class.path.join("marks.csv")).unwrap();
    assert_eq!(grade(&class, &["c"]).stderr, "graella: 1 student: 1 AC\n");
}

#[test]
fn a_group_that_is_not_from_moodle_gets_no_warning() {
    let files = [("a/Ana_101_assignsubmission_file/a.cc", ""), ("b/bo.cc", ""), ("b/cy.cc", "")];
    let class = Folder::new("mixed-groups", &files);
    let outcome = class.run_without_tools("sudoku-check --grade a b");
    assert_eq!(outcome.stderr, "graella: 3 students: 3 IE\n");
}

/// Some disks mark every file as executable. As a command, the source would get AC.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "builds several programs"]
fn a_named_file_runs_as_a_command_only_if_it_is_a_built_program() {
    let class = Folder::new("executable-files", &[]);
    let script = "#!/bin/sh\nexec \"$GRAELLA\" sudoku-check\n";
    let files = [
        ("Ana_101_assignsubmission_file_a.rs", WRONG),
        ("Ana_101_assignsubmission_file_notes.pdf", "%PDF-1.7"),
        ("Bo_102_assignsubmission_file_a.rs", script),
        ("Cy_103_assignsubmission_file_a", script),
    ];
    for (name, text) in files {
        write_script(&class.path.join(name), text, "755");
    }
    grade(&class, &files.map(|(name, _)| name));
    assert_eq!(verdicts(&class), ["Ana_101 WA", "Bo_102 CE", "Cy_103 AC"]);
    assert_eq!(sheet_rows(&class)[0][3], format!("{WRONG_REASON} | not judged: {}", files[1].0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_link_to_a_download_is_opened_once() {
    let class = Folder::new("linked-download", &[("lab/Ana_1_assignsubmission_file/a.cc", "")]);
    fs::create_dir(class.path.join("c")).unwrap();
    symlink("../lab", class.path.join("c/lab")).unwrap();
    symlink(".", class.path.join("lab/loop")).unwrap();
    let outcome = class.run_without_tools("sudoku-check --grade c --save marks.csv");
    assert_eq!(verdicts(&class), ["Ana_1 IE", "lab/loop IE"]);
    assert_mentions(&outcome.stderr, &["loop is a link to ."]);
}

/// A stand-in for `rustc`, which keeps the test quick. Its sources are shell scripts, except
/// for graella's own empty program.
#[cfg(target_os = "linux")]
const COMPILER: &str = "#!/bin/sh\n[ \"$(cat program.rs)\" = broken ] && exit 1\n\
                        (echo '#!/bin/sh'; grep -v main program.rs) >program.exe\n\
                        chmod +x program.exe\n";

/// The files that a person may hand in, with the verdict of those that are judged. The better
/// verdicts come first.
#[cfg(target_os = "linux")]
const WORK: [(&str, &str, Option<&str>); 8] = [
    ("right.rs", "echo si", Some("AC")),
    ("wrong.rs", "echo no", Some("WA")),
    ("crash.rs", "exit 1", Some("EE")),
    ("broken.rs", "broken", Some("CE")),
    ("X39505.rs", "echo si", None),
    ("notes.pdf", "%PDF", None),
    ("all.zip", "PK", None),
    ("Eva_9_assignsubmission_file.txt", "", None),
];

/// Writes a download into `top/X39505/lab`, and returns the verdict that each person should
/// get.
#[cfg(target_os = "linux")]
fn random_download(random: &mut Random, class: &Folder) -> BTreeMap<String, String> {
    let write = |name: &str, text: &str| {
        let path = class.path.join("top/X39505/lab").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let mut expected = BTreeMap::new();
    for number in 0..4 {
        let person = format!("{}_{number}", random.pick(&["Puig, Ana", ". Rahul", "Martí"]));
        let mut chosen = random.permutation(WORK.len());
        chosen.truncate(1 + random.below(3));
        chosen.sort();
        for (file, text, _) in chosen.iter().map(|&index| WORK[index]) {
            let name =
                format!("{person}_assignsubmission_file{}{file}", random.pick(&["_", "/", "/v2/"]));
            write(&name, text);
            write(&format!("__MACOSX/{name}"), "echo si");
        }
        let best = chosen.iter().find_map(|&index| WORK[index].2);
        expected.insert(person, best.unwrap_or("none").into());
    }
    let loose = random.pick(&["main.rs", "practice/main.rs"]);
    write(loose, "echo si");
    expected.insert(loose.split('/').next().unwrap().into(), "AC".into());
    expected
}

/// The rest of each row, by the student's name without any folder before it.
#[cfg(target_os = "linux")]
fn sheet_for(class: &Folder, operands: &[String]) -> BTreeMap<String, Vec<String>> {
    let path = format!("{}:/usr/bin:/bin", class.path.display());
    let mut grade = command("sudoku-check --time-limit 60 --tests t --save marks.csv --grade");
    run(grade.args(operands).current_dir(&class.path).env("PATH", path), "");
    let own_name = |name: &str| name.rsplit('/').next().unwrap().to_string();
    let rows = sheet_rows(class);
    let sheet = BTreeMap::from_iter(rows.iter().map(|row| (own_name(&row[0]), row[1..].into())));
    assert_eq!(sheet.len(), rows.len(), "{rows:?}");
    fs::remove_file(class.path.join("marks.csv")).unwrap();
    sheet
}

#[cfg(target_os = "linux")]
#[test]
fn a_random_download_gets_the_same_marks_however_it_is_named() {
    check_downloads(1);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long sweep"]
fn many_more_downloads_get_the_same_marks() {
    check_downloads(12);
}

#[cfg(target_os = "linux")]
fn check_downloads(rounds: usize) {
    let random = &mut Random(2026);
    for _ in 0..rounds {
        let class = Folder::new(&format!("{rounds}-random-downloads"), &[("t/one.inp", SOLUTION)]);
        write_script(&class.path.join("rustc"), COMPILER, "755");
        let expected = random_download(random, &class);
        let sheet = sheet_for(&class, &["top/X39505/lab".into()]);
        let verdicts = sheet.iter().map(|(name, row)| (name.clone(), row[0].clone()));
        assert_eq!(BTreeMap::from_iter(verdicts), expected);

        let mut entries = Vec::new();
        for entry in fs::read_dir(class.path.join("top/X39505/lab")).unwrap() {
            entries.push(format!("top/X39505/lab/{}", entry.unwrap().file_name().display()));
        }
        entries.sort();
        assert_eq!(sheet_for(&class, &entries), sheet);
        assert_eq!(sheet_for(&class, &["top".into()]), sheet);
    }
}

#[test]
#[ignore = "builds several programs"]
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
