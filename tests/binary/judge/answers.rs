//! A wrong answer and a wrong format: in the report, on the sheet, and in the program that counts.

use crate::support::grading::{exam, graella_in, marks, marks_row, write_program};
use crate::support::grids::SOLUTION;
use crate::support::judging::{assert_verdict, judge_filtered, judge_filtered_on, judge_text};
use crate::support::programs::program;
use crate::support::run::{Outcome, assert_mentions};

const RIGHT_ANSWERS: &str = "the answers are right, but not their format";

fn passed_and_solved(name: &str, problem: &str, input: &str, filter: &str) -> String {
    let row = marks_row(name, problem, input, filter);
    format!("{} {}", row[4], row[6])
}

const MATRICES: &str = "2  1 2  3 1\n2  0 1  2 4\n0\n";

fn right_and_wrong_grid() -> String {
    format!("{SOLUTION}{}", SOLUTION.replacen('1', "2", 1))
}

#[test]
fn right_answers_in_a_wrong_format_keep_their_verdict_and_solve_the_test() {
    check_wrong_formats("wrong-format", judge_filtered);
}

#[test]
#[ignore = "a long sweep"]
fn their_answers_are_seen_in_all_the_usual_tests() {
    let on_usual_tests =
        |problem: &str, filter: &str| judge_filtered_on(problem, "--cases 5", filter);
    check_wrong_formats("wrong-format-on-all", on_usual_tests);
}

fn check_wrong_formats(folder: &str, judge: fn(&str, &str) -> Outcome) {
    let prompt = "(printf 'Nombre de casos: '; cat)";
    for (problem, filter, verdict) in [
        ("sudoku-check", "sed s/si/sí/", "IC"),
        ("sudoku-check", "sed s/si/yes/", "WA"),
        ("sudoku-check", "tr -d '\\n'", "WA"),
        ("sudoku-check", prompt, "WA"),
        ("equilibrium", prompt, "WA"),
        ("equilibrium", "sed 's/, /,/'", "WA"),
        ("equilibrium", "tr -d :", "WA"),
        ("equilibrium", "awk '/Matriu/ { $0 = \"Matriu \" k++ \": \" } { print }'", "WA"),
        ("sudoku-solve", "tr -d ' '", "WA"),
        ("sudoku-solve", "tr ' ' '\\n'", "PE"),
    ] {
        let outcome = judge(problem, filter);
        assert_verdict(&outcome, verdict, &["  >    "]);
        assert_mentions(outcome.stdout.lines().last().unwrap(), &[RIGHT_ANSWERS]);
        let input = match problem {
            "sudoku-check" => &right_and_wrong_grid(),
            "equilibrium" => MATRICES,
            _ => SOLUTION,
        };
        assert_eq!(passed_and_solved(folder, problem, input, filter), "0 1", "{filter}");
    }
}

#[test]
fn only_an_accent_is_called_an_accent() {
    let accent = "a letter has an accent";
    assert_verdict(&judge_filtered("sudoku-check", "sed s/si/sí/"), "IC", &[accent]);
    let outcome = judge_filtered("sudoku-check", "sed s/si/si✓/");
    assert_verdict(&outcome, "IC", &[RIGHT_ANSWERS]);
    assert!(!outcome.stdout.contains(accent), "{}", outcome.stdout);
}

#[test]
fn other_answers_get_no_credit_and_nor_does_a_crash() {
    let grids = &right_and_wrong_grid();
    for (problem, input, filter) in [
        ("sudoku-check", &grids[..], "sed 's/.*/si no/'"),
        ("sudoku-check", grids, "true"),
        ("sudoku-check", grids, "cat; kill -9 $$"),
        ("sudoku-check", grids, "sed s/no/si/; exit 1"),
        ("sudoku-check", grids, "cat; yes"),
        ("equilibrium", MATRICES, "sed '/(0, 1)/p'"),
        ("equilibrium", MATRICES, "sed '/(0, 1)/d'"),
        ("equilibrium", MATRICES, "sed 's/(\\(.\\), \\(.\\))/(\\2, \\1)/'"),
    ] {
        assert_eq!(passed_and_solved("no-credit", problem, input, filter), "0 0", "{filter}");
    }
}

/// The program leaves out the space after the colon, and finds only the points on the diagonal.
#[test]
fn the_pointer_is_at_the_wrong_answer_and_not_at_the_format() {
    let filter = "sed 's/: $/:/' | awk -F '[(,)]' '!/,/ || $2 == $3 + 0'";
    let outcome = judge_filtered("equilibrium", filter);
    assert_verdict(&outcome, "WA", &[]);
    let marked = marked_line(&outcome);
    assert_mentions(marked, &["··("]);
    assert!(!outcome.stdout.contains(RIGHT_ANSWERS), "{}", outcome.stdout);
}

#[test]
fn a_line_with_no_known_answer_is_the_one_that_is_blamed() {
    let matrices = "2  0 1  2 4\n2  1 2  3 1\n";
    let grids = &format!("{}{SOLUTION}", right_and_wrong_grid());
    for (problem, input, filter, reason) in [
        ("equilibrium", "0\n1 5\n", "s/Res/Cap punt/", "2 is ··Cap·punt\\n and not ··Res\\n"),
        ("equilibrium", matrices, "s/Matriu/Matiu/", "1 is Matiu·1:·\\n and not Matriu·1:·\\n"),
        ("equilibrium", "2  1 2  3 1\n", "s/(0, 1)/fila 0, columna 1/", "2 is ··fila·0,·columna·1"),
        ("sudoku-check", grids, "s/si/ok/", "1 is ok\\n and not si\\n"),
        ("sudoku-check", grids, "s/no/No, no es solucio/", "2 is No,·no·es·solucio\\n and not no"),
    ] {
        let row = marks_row("blamed-line", problem, input, &format!("sed '{filter}'"));
        assert_mentions(&row[3], &[&format!("output line {reason}")]);
    }
}

#[test]
fn a_program_with_a_wrong_format_is_not_said_to_pass_each_case_alone() {
    let outcome = judge_filtered("sudoku-check", "head -n 1 | tr a-z A-Z");
    assert_verdict(&outcome, "WA", &["each gets the right answers alone"]);
    assert!(!outcome.stdout.contains("passes"), "{}", outcome.stdout);
}

#[test]
fn a_wrong_answer_on_a_heavy_test_is_not_hidden_by_the_format() {
    let folder = exam("heavy-answer", &["a", "b-time-does-not-count"]);
    write_program(&folder, "a", "1) echo SI; exit;; 2) echo SI; echo NO; exit;;");
    let outcome = graella_in(&folder, "--time-limit 60 --tests t --judge -- ./a");
    assert_verdict(&outcome, "PE", &["also fails a heavy test: output line 2 is NO"]);
}

#[test]
#[ignore = "waits for the clock"]
fn an_unfinished_heavy_test_is_solved_if_its_answers_so_far_are_right() {
    let folder = exam("unfinished-solved", &["a", "b-time-does-not-count"]);
    write_program(&folder, "right", "1) echo yes; exit;; 2) echo yes; sleep 600;;");
    write_program(&folder, "wrong", "1) echo no; exit;; 2) sleep 600;;");
    let title = "echo Diu si es correcte; echo si";
    write_program(
        &folder,
        "titled",
        &format!("1) {title}; exit;; 2) {title}; echo si; sleep 600;;"),
    );
    graella_in(&folder, "--time-limit 5 --tests t --save marks.csv --grade right wrong titled");
    assert_eq!(marks(&folder), ["right WA 0 WA WA 2", "wrong WA 0 WA WA 0", "titled WA 0 WA WA 2"]);
}

#[test]
fn a_prompt_does_not_hide_a_wrong_answer() {
    let swapped = r"sed 's/(\(.*\), \(.*\))/(\2, \1)/'";
    for prompt in ["1i Introdueix n:", "/Matriu/i Introdueix n:"] {
        let filter = format!("{swapped} | sed '{prompt}'");
        let outcome = judge_filtered("equilibrium", &filter);
        assert_verdict(&outcome, "WA", &[]);
        let marked = marked_line(&outcome);
        assert_eq!(marked.matches("··(").count(), 2, "{marked}");
        let row = marks_row("prompt", "equilibrium", "3  0 0 0  1 0 0  0 0 0\n", &filter);
        assert_mentions(&row[3], &["output line 3 is ··(1,·0)\\n and not ··(0,·1)\\n"]);
    }
}

/// The line of the report that `>` marks.
fn marked_line(outcome: &Outcome) -> &str {
    outcome.stdout.lines().find(|line| line.starts_with("  >")).unwrap()
}

const TITLE: &str = "sed '1i Programa que comprova si un sudoku es correcte'";
const PROMPT: &str = "sed 's/^Matriu \\(.*\\): $/Introdueix la matriu \\1:\\n&/'";

#[test]
fn a_word_inside_a_sentence_is_an_answer_only_if_there_are_too_few_others() {
    let grids = &right_and_wrong_grid();
    for (problem, input, filter, marked) in [
        ("sudoku-check", &grids[..], TITLE, "Programa"),
        ("sudoku-check", grids, "cat; echo Sudokus no valids: 0", "Sudokus"),
        ("sudoku-check", grids, "sed 's/^/Es correcte o no? /'", "Es·correcte"),
        ("sudoku-check", grids, "sed 's/$/ es correcte/'", "es·correcte"),
        ("sudoku-check", grids, "sed 's/no/no es correcte/'", "no·es·correcte"),
        ("equilibrium", MATRICES, PROMPT, "Introdueix"),
        ("equilibrium", MATRICES, "sed 's/(/Punt (/'", "Punt·("),
        ("equilibrium", MATRICES, "sed 's/Matriu/Matriu:/'", "Matriu:·1"),
    ] {
        let outcome = judge_filtered(problem, filter);
        assert_verdict(&outcome, "WA", &[RIGHT_ANSWERS]);
        assert_mentions(marked_line(&outcome), &[marked]);
        assert!(!outcome.stdout.contains("one case more"), "{}", outcome.stdout);
        assert_eq!(passed_and_solved("sentences", problem, input, filter), "0 1", "{filter}");
    }
}

#[test]
fn a_sentence_does_not_hide_a_real_mistake() {
    let grids = &right_and_wrong_grid();
    let points = "2  1 2  3 1\n";
    for (problem, input, filter, reason) in [
        ("sudoku-check", &grids[..], format!("sed s/no/si/ | {TITLE}"), "3 is si\\n and not no"),
        ("equilibrium", points, format!("sed '/(0, 1)/d' | {PROMPT}"), "3 is ··(1,·0)"),
        ("equilibrium", "0\n", "sed 's/.*Res/Punts:\\n(0, 1)\\n(1, 0)/'".into(), "3 is (0,·1)"),
    ] {
        let row = marks_row("real-mistake", problem, input, &filter);
        assert_mentions(&row[3], &[&format!("output line {reason}")]);
        assert_eq!(row[6], "0");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_title_a_closing_line_and_a_prompt_are_only_a_wrong_format() {
    for (problem, file, marked) in [
        ("sudoku-check", "title_with_si.cc", "Programa·que"),
        ("sudoku-check", "closing_line.cc", "Sudokus·no·valids"),
        ("equilibrium", "prompt_with_matriu.cc", "Introdueix·la·matriu"),
    ] {
        let outcome = judge_text(problem, file, &program(file));
        assert_verdict(&outcome, "WA", &[RIGHT_ANSWERS]);
        assert_mentions(marked_line(&outcome), &[marked]);
    }
}
