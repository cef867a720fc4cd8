//! `--source`: each variant of each problem compiles, and gives the command's bytes.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::support::folder::Folder;
use crate::support::grids::SPACED;
use crate::support::inputs::PROBLEMS;
use crate::support::judging::assert_verdict;
use crate::support::programs::{source, submit};
use crate::support::random::Random;
use crate::support::run::{assert_answers_at_once, assert_mentions, graella, run};

/// Each problem with the option of each variant, found through the help pages.
fn variants() -> Vec<(String, String)> {
    let mut variants = Vec::new();
    let entries = |page: &str, heading: &str| -> Vec<String> {
        let lines = page.lines().skip_while(|&line| line != heading).skip(1);
        let first_column = |line: &str| line.trim().split("  ").next().unwrap().to_string();
        lines.take_while(|line| !line.is_empty()).map(first_column).collect()
    };
    for name in entries(&graella("--help", "").answer(), "Subcommands:") {
        let options = entries(&graella(&format!("{name} --help"), "").answer(), "Options:");
        if let Some(end) = options.iter().position(|option| option == "--source") {
            variants.push((name.clone(), String::new()));
            variants.extend(options[..end].iter().map(|option| (name.clone(), option.clone())));
        }
    }
    assert!(variants.len() >= 5, "{variants:?}");
    variants
}

/// Whether a judge could give this input: only numbers, with a count before any grids.
fn is_a_judges_input(problem: &str, text: &str) -> bool {
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let is_number = |word: &&str| word.parse::<i64>().is_ok();
    let is_cell = |word: &&str| is_number(word) || (problem == "sudoku-solve" && *word == ".");
    let has_count = words.len() % 81 == 1 && words[0] == (words.len() / 81).to_string();
    words.iter().all(is_cell) && (has_count || !problem.starts_with("sudoku"))
}

/// The inputs of the samples that a submission must read. Their `.cor` files are not used here, so
/// that a wrong sample fails only in tests/golden.
fn sample_inputs(problem: &str) -> Vec<String> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(format!("samples/{problem}")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "inp") {
            inputs.extend(fs::read_to_string(path));
        }
    }
    inputs
        .retain(|text| is_a_judges_input(problem, text) && graella(problem, text).code == Some(0));
    assert!(inputs.len() >= 4, "{problem} has too few samples");
    inputs
}

fn pass_the_samples(variants: Vec<(String, String)>, rustc: &str, flags: &[&str], test: &str) {
    for (problem, option) in variants {
        let program = submit(&problem, &option, rustc, flags, test);
        let mut inputs = sample_inputs(&problem);
        inputs.push(graella(&format!("{problem} --generate"), "").answer());
        let makers = PROBLEMS.iter().filter(|(name, _)| *name == problem);
        inputs.extend(makers.map(|(_, make)| make(&mut Random(8), 300).0));
        for input in inputs {
            let expected = graella(&format!("{problem} {option}"), &input).stdout;
            assert!(run(&mut Command::new(&program), &input).answer() == expected, "{problem}");
        }
    }
}

#[test]
fn the_two_checkers_pass_their_samples() {
    let checkers = Vec::from(PROBLEMS.map(|(problem, _)| (problem.into(), String::new())));
    pass_the_samples(checkers, "rustc", &["-Dwarnings"], "checkers");
}

#[test]
#[ignore = "a long sweep"]
fn passes_in_edition_2015() {
    pass_the_samples(variants(), "rustc", &["--edition=2015", "-Dwarnings"], "2015");
}

#[test]
#[ignore = "a long sweep"]
fn passes_in_edition_2024() {
    pass_the_samples(variants(), "rustc", &["--edition=2024", "-Dwarnings"], "2024");
}

#[test]
#[ignore = "needs rustc 1.63 in JUTGE_RUSTC"]
fn passes_on_jutges_compiler() {
    let rustc = std::env::var("JUTGE_RUSTC").expect("JUTGE_RUSTC names the compiler");
    let version = run(Command::new(&rustc).arg("--version"), "").answer();
    assert!(version.starts_with("rustc 1.63."), "{version}");
    // Jutge's exact command. A warning fails too, because `compile` wants stderr empty.
    pass_the_samples(variants(), &rustc, &["-O"], "jutge");
}

#[test]
fn is_ascii_and_opens_with_the_solution_unchanged() {
    for (problem, option) in variants() {
        let source = source(&format!("{problem} {option}"));
        assert!(source.is_ascii(), "{problem}");
        let path = format!("src/problems/{}/solution.rs", problem.replace('-', "_"));
        assert!(source.starts_with(&fs::read_to_string(path).unwrap()), "{problem}");
    }
    for (problem, logic) in
        [("equilibrium", "fn punts_equilibri"), ("sudoku-check", "fn is_solution")]
    {
        assert_mentions(&String::from_iter(source(problem).lines().take(24)), &[logic]);
    }
}

#[test]
fn streams_ignores_trailing_data_and_reports_bad_input() {
    let build = |problem| submit(problem, "", "rustc", &["--edition=2021", "-Dwarnings"], "2021");
    let grids = build("sudoku-check");
    let matrices = build("equilibrium");
    assert_answers_at_once(&mut Command::new(&grids), &format!("2\n{SPACED}\n"), "si\n");
    assert_answers_at_once(&mut Command::new(&matrices), "0\n", "Matriu 1: \n  Res\n");

    let feed = |program: &PathBuf, input: &str| run(&mut Command::new(program), input);
    assert_eq!(feed(&grids, &format!("1\n{SPACED}rubbish")).answer(), "si\n");
    feed(&grids, &format!("2\n{SPACED}x\x7f")).complains(1, "si\n", &["line 11", r"x\u{7f}"]);
    assert_eq!(feed(&grids, &format!("1\x0b{}", SPACED.replace(' ', "\x0b"))).answer(), "si\n");
    feed(&grids, "").complains(1, "", &["the end of the input"]);
    for bad in ["-1", "10001", "2 1 2 3", "1 9223372036854775808", "1 2.5", "1 \x005"] {
        feed(&matrices, &format!("0 {bad}")).complains(1, "Matriu 1: \n  Res\n", &["expected"]);
    }
}

#[test]
fn a_file_named_for_the_other_language_gets_a_warning() {
    let folder = Folder::new("extensions", &[]);
    let save = |rest: &str| folder.run_without_tools(&format!("equilibrium --source {rest}"));
    save("--save a.cc").complains(0, "", &["warning", "holds Rust", "--cpp"]);
    save("--save a.rs --cpp").complains(0, "", &["warning", "holds C++"]);
    assert_eq!(save("--cpp --save b.cpp").answer(), "");
}

#[test]
fn rust_comes_with_a_hint_only_if_the_statement_asks_for_cpp() {
    graella("equilibrium --source", "").complains(0, &source("equilibrium"), &["--cpp"]);
    assert_eq!(graella("sudoku-check --source", "").stderr, "");
}

#[test]
fn the_cpp_has_the_statements_declarations() {
    let declarations = [
        "struct Parella { int fil; int col; };",
        "void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts)",
    ];
    assert_mentions(&source("equilibrium --cpp"), &declarations);
}

#[test]
fn every_cpp_function_has_its_pre_and_post() {
    for problem in ["sudoku-check", "equilibrium", "sudoku-solve"] {
        let text = source(&format!("{problem} --cpp"));
        let is_heading = |line: &&str| !line.starts_with(' ') && line.ends_with(") {");
        let functions = text.lines().filter(is_heading).count();
        assert!(functions >= 4);
        assert_eq!(
            ["\n// Pre: ", "\n// Post: "].map(|it| text.matches(it).count()),
            [functions; 2]
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_says_no_to_a_number_out_of_range() {
    let grids = ["0", "10", "-1"].map(|stray| SPACED.replace('9', stray)).concat();
    let files = [("p.cc", &*source("sudoku-check --cpp")), ("grids", &format!("3\n{grids}"))];
    let outcome = Folder::new("cpp-range", &files).run("sudoku-check --judge grids", &["p.cc"]);
    assert_verdict(&outcome, "AC", &["3 grids"]);
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_builds_with_p1s_flags_and_is_accepted() {
    const P1: &str = "-D_JUDGE_ -DNDEBUG -O2 -Wall -Wextra -Werror -Wno-sign-compare -Wshadow";
    let has_cpp =
        |problem: &str| graella(&format!("{problem} --help"), "").answer().contains("--cpp");
    let variants = Vec::from_iter(variants().into_iter().filter(|(problem, _)| has_cpp(problem)));
    assert!(variants.len() >= 5, "{variants:?}");
    for (problem, option) in variants {
        let text = source(&format!("{problem} {option} --cpp"));
        let folder = Folder::new(&format!("cpp-{problem}{option}"), &[("p.cc", &text)]);
        let judge = format!("{problem} {option} --judge --");
        for standard in ["-std=c++11", "-std=c++17"] {
            let mut compiler = Command::new("g++");
            compiler.args(P1.split(' ')).args([standard, "-o", "p", "p.cc"]);
            run(compiler.current_dir(&folder.path), "").answer();
            assert_verdict(&folder.run(&judge, &["./p"]), "AC", &[]);
        }
        let report = folder.run(&format!("{problem} {option} --judge"), &["p.cc"]).answer();
        assert!(report.starts_with("AC "));
    }
}
