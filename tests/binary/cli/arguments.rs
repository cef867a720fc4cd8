//! Help, the version, and mistakes in the arguments.

use crate::support::folder::Folder;
use crate::support::grids::SOLUTION;
use crate::support::run::{assert_mentions, graella};

#[test]
fn help_shows_the_formats_and_an_example() {
    assert_mentions(&graella("--help", "").answer(), &["sudoku-check", "equilibrium", "Example"]);
    for name in ["sudoku-check", "equilibrium", "sudoku-solve", "sudoku-clues"] {
        let page = graella(&format!("{name} --help"), "").answer();
        assert_mentions(&page, &["Input:", "Output:", "Example:"]);
        assert_eq!(graella(&format!("help {name}"), "").answer(), page);
    }
}

#[test]
fn a_jutge_id_names_its_problem() {
    for (id, name) in [
        ("X39505", "equilibrium"),
        ("X39505_ca", "equilibrium"),
        ("P16893_ca", "sudoku-check"),
        ("P16893_en", "sudoku-check --lang en"),
        ("P16893", "sudoku-check"),
        ("p16893", "sudoku-check"),
    ] {
        assert_eq!(
            graella(&format!("{id} --source"), ""),
            graella(&format!("{name} --source"), "")
        );
        assert_eq!(graella(id, "0\n"), graella(name, "0\n"));
    }
}

#[test]
fn the_version_is_the_crates() {
    let expected = format!("graella {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(graella("--version", "").answer(), expected);
}

#[test]
fn a_mistake_exits_2_and_says_what_would_do() {
    for (arguments, advice) in [
        ("equilibrum", "nearest is equilibrium"),
        ("sudoku_check", "nearest is sudoku-check"),
        ("--verison", "nearest is --version"),
        ("--lang en sudoku-check", "the subcommand comes first"),
        ("sudoku-check --lnag en", "nearest is --lang"),
        ("equilibrium --final", "nearest is --final-blank-line"),
        ("sudoku-check --lang", "needs a value"),
        ("sudoku-check --lang fr", "--lang ca or --lang en"),
        ("sudoku-check --lang en --lang=ca", "twice"),
        ("equilibrium --source=1", "takes no value"),
        ("equilibrium --source file", "no FILE"),
        ("equilibrium a b", "one FILE"),
        ("equilibrium --source --explain", "--explain makes no sense with --source"),
        ("equilibrium --generate --judge -- x", "--judge makes no sense with --generate"),
        ("equilibrium --explain --save x", "--save makes no sense with --explain"),
        ("x3950", "nearest is X39505"),
        ("equilibrium --quiet", "no flag \"--quiet\" (see"),
        ("sudoku-check --size 4", "no flag \"--size\" (see"),
        ("frobnicate", "no subcommand \"frobnicate\" (see"),
        ("sudoku-check --generate --lang en", "--lang makes no sense with --generate"),
        ("equilibrium --generate file", "no FILE"),
        ("equilibrium --generate --cases -1", "--cases: expected a natural"),
        ("equilibrium --seed 1", "needs --generate or --judge"),
        ("equilibrium --grade", "needs source files or executables"),
        ("equilibrium --grade a --save -", "- is not one"),
        ("equilibrium --judge ./program", "--judge -- ./program"),
        ("equilibrium --judge", "needs a command after --"),
        ("equilibrium --judge file --seed 2 -- x", "nothing is generated"),
        ("equilibrium --judge a.cc b.cc", "use --grade"),
        ("equilibrium --cpp", "--cpp needs --source"),
        ("equilibrium --tests t", "needs --judge or --grade"),
        ("equilibrium --tests t --cases 3 --grade a", "nothing is generated"),
        ("equilibrium --tests t --judge file -- x", "--tests makes no sense with FILE"),
        ("equilibrium --export e --time-limit 1", "makes no sense with --export"),
        ("equilibrium --export -", "- is not one"),
        ("equilibrium --source --save -", "- is not one"),
        ("equilibrium --generate --save -", "- is not one"),
        ("equilibrium --save - --judge -- x", "- is not one"),
        ("P16893_en --lang ca", "contradicts"),
        ("P16893_fr", "no answers in the language"),
        ("X39505_cat", "nearest is X39505"),
        ("equilibrium --judge --time-limit 0 -- x", "a positive number"),
        ("equilibrium --judge --time-limit inf -- x", "a positive number"),
    ] {
        graella(arguments, "").complains(2, "", &[advice]);
    }
    let bare = graella("", "");
    assert_eq!((bare.code, bare.stdout.as_str()), (Some(2), ""));
    assert_mentions(&bare.stderr, &["Usage:"]);
}

#[test]
fn help_has_the_options_before_the_forms_of_input() {
    let page = graella("sudoku-check --help", "").answer();
    assert!(page.find("Options:").unwrap() < page.find("the common ways").unwrap());
}

#[test]
fn any_positive_time_limit_will_do() {
    let search = |flags: &str| graella(&format!("sudoku-clues {flags}"), SOLUTION);
    let puzzle = search("--at-most 30 --time-limit 1e20").answer();
    assert!((17..=30).contains(&puzzle.matches(char::is_numeric).count()), "{puzzle}");
    let hurried = search("--at-most 17 --time-limit 1e-20");
    assert_eq!((hurried.code, hurried.stdout.as_str()), (Some(1), "not found\n"));
}

#[cfg(unix)]
#[test]
fn a_flag_before_the_problem_is_shown_after_the_problem_that_was_named() {
    for (arguments, example) in [
        ("--judge equilibrium mine.cc", "graella equilibrium --judge\n"),
        ("--time-limit 3 --judge X39505_ca mine.cc", "graella X39505_ca --time-limit\n"),
        ("--lang en equilibrium", "graella sudoku-check --lang\n"),
    ] {
        graella(arguments, "").complains(2, "", &[example]);
    }
}

#[cfg(unix)]
#[test]
fn a_source_without_the_flag_is_told_of_it() {
    for arguments in ["equilibrium judge mine.cc", "mine.cc"] {
        graella(arguments, "").complains(2, "", &["to judge a program", "add --judge"]);
    }
}

#[test]
fn a_source_given_as_the_input_is_pointed_to_judge() {
    for problem in ["X39505", "P16893", "P76807", "equilibrium --explain"] {
        graella(&format!("{problem} tests/programs/swapped.cc"), "").complains(1, "", &["--judge"]);
    }
    let other = graella("equilibrium Cargo.toml", "");
    assert!(other.code == Some(1) && !other.stderr.contains("--judge"));
}

#[test]
fn a_file_that_is_no_source_is_named() {
    let folder = Folder::new("no-source", &[("mine.cp", ""), ("my.inp", "")]);
    for (operands, fault) in [
        (&["mine"][..], "\"mine\" is missing"),
        (&["mine.cp"], "\"mine.cp\" is not a source"),
        (&["my.inp", "mine"], "\"mine\" is missing"),
    ] {
        let outcome = folder.run("equilibrium --judge", operands);
        outcome.complains(2, "", &[fault, ".cc, .cpp", ".py and .java"]);
    }
}
