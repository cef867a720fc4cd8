//! The remarks on `punts_equilibri`, which the statement tells solutions to write and to use.

use crate::support::folder::Folder;
use crate::support::judging::{assert_verdict, judge_text};
use crate::support::programs::source;
use crate::support::run::{assert_mentions, graella};

const STRUCT: &str = "struct Parella { int fil; int col; };";
const MATRIX: &str = "const vector<vector<int>> &mat";

#[test]
#[ignore = "needs g++"]
fn a_right_program_is_told_how_it_differs_from_the_statement() {
    let right = source("equilibrium --cpp");
    let typedefs = "typedef vector<int> Fila; using Matriu = std::vector<Fila>;
        typedef struct { int fil, col; } Parella;";
    let renamed = right.replace("punts_equilibri", "find");
    let idle = "void punts_equilibri(const vector<vector<int>> &, vector<Parella> &) {}";
    let by_value = right.replace(MATRIX, "vector<vector<int>> mat");
    let swapped =
        right.replace("int fil; int col;", "int col; int fil;").replace("{i, j}", "{j, i}");
    let signature = "\tthe signature of punts_equilibri is not the statement's";
    let fields = "\tthe struct Parella is not the statement's";
    let programs = [
        (right.replace(STRUCT, typedefs).replace(MATRIX, "Matriu const& mat"), ""),
        (format!("{renamed}{idle}"), "\tpunts_equilibri is never called"),
        (by_value, signature),
        (right.replace(".fil", ".row").replace("int fil", "int row"), fields),
        (right.replace("int fil", "long fil"), fields),
        (right.replace("int col;", "int col; int sum = 0;"), fields),
        (swapped, fields),
    ];
    let names: Vec<String> = (0..programs.len()).map(|index| format!("c/{index}.cc")).collect();
    let files: Vec<_> =
        names.iter().zip(&programs).map(|(name, (text, _))| (&**name, &**text)).collect();
    let table = Folder::new("required", &files).run("equilibrium --grade", &["c"]).stdout;
    assert_eq!(table.lines().count(), programs.len());
    for (line, (_, remark)) in table.lines().zip(&programs) {
        let (verdict, notes) = line.split_once(".cc").unwrap();
        assert!(verdict.starts_with("AC"), "{line}");
        assert_eq!(notes.is_empty(), remark.is_empty(), "{line}");
        assert!(notes.starts_with(remark) && !notes.contains("; "), "{line}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_missing_ampersand_is_shown_the_statements_signature() {
    let text =
        source("equilibrium --cpp").replace("vector<Parella> &punts", "vector<Parella> punts");
    let signature = "void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts)";
    assert_verdict(&judge_text("equilibrium", "by-value.cc", &text), "WA", &[signature]);
    let outcome = judge_text("equilibrium", "by-value-broken.cc", &format!("{text})"));
    assert_verdict(&outcome, "CE", &[]);
    assert!(!outcome.stdout.contains("signature"), "{}", outcome.stdout);
    assert_mentions(&graella("equilibrium --help", "").answer(), &[signature, "struct Parella"]);
}
