//! Titles and comments between cases.

use crate::support::grids::{SOLUTION, SPACED, check_quietly, solution_in_one_word};
use crate::support::inputs::ONE_POINT;
use crate::support::run::graella;

#[test]
fn titles_are_skipped_however_long() {
    for title in
        ["Input", "# 2 1 2 3 4", "És 1", &"aé".repeat(100_000), &"Title 12 ".repeat(30_000)]
    {
        assert_eq!(graella("equilibrium", format!("{title}\n1\n5\n{title}")).answer(), ONE_POINT);
        assert_eq!(
            check_quietly(&format!("{title}\n2\n{title}\n{SPACED}{title}\n{SPACED}")),
            "si\nsi\n"
        );
    }
    assert_eq!(check_quietly(&format!("# {}\n{SPACED}", solution_in_one_word())), "si\n");
}

#[test]
fn no_case_is_lost_in_a_title() {
    for problem in ["sudoku-check", "sudoku-band", "equilibrium"] {
        graella(problem, "\nInput\n# none\n").complains(1, "", &["line 2", "only titles"]);
    }
    let short = format!("hard {}", &solution_in_one_word()[1..]);
    for title in [&short, "Row 1: .....23.7", &format!("Grid:{SOLUTION}"), "Row 1 2 3 4 5 6 7 8 9"]
    {
        let outcome = graella("sudoku-check", format!("{SPACED}{title}\n{SPACED}"));
        outcome.complains(0, "si\nsi\n", &["warning: line 10", "run of cells"]);
    }
    for title in ["Matrix 2 2 1 2 3 1", "Next:1 -2 3"] {
        let outcome = graella("equilibrium", format!("1 5\n{title}"));
        outcome.complains(0, ONE_POINT, &["warning: line 2", "three integers"]);
    }
    assert_eq!(graella("equilibrium", "Exam 2 of 2019 12\n1 5").answer(), ONE_POINT);
    graella("equilibrium", "2\n1 2\nRow\n3 4").complains(1, "", &["line 3", "\"Row\""]);
}

#[test]
fn many_skipped_lines_are_summed_up() {
    for (titles, warnings) in [(10, 10), (25, 11)] {
        let stderr = graella("equilibrium", "Row 1 2 3\n".repeat(titles) + "0").stderr;
        assert_eq!(stderr.lines().count(), warnings);
        assert_eq!(stderr.contains(&format!("the last of {titles} lines")), titles > 10);
    }
}

#[test]
fn a_title_is_not_a_second_line() {
    assert_eq!(graella("equilibrium", "0 0\nNext").stderr, "");
}
