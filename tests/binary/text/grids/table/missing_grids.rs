//! No row of a table is lost in silence. In the inputs, `S` is a solution, and `P` a puzzle.

use crate::support::grids::{SOLUTION, SPACED, check_expanded, expanded};
use crate::support::random::Random;
use crate::support::run::{assert_answers_at_once, assert_mentions, command, graella};
use crate::support::tables::{SEPARATORS, check_table};

#[test]
fn a_row_of_a_table_with_no_grid_gets_a_warning() {
    for row in ["second,", "second;;", "second,not done", "-,-"] {
        let warning = ["warning: line 2: the table's row", "has no grid"];
        check_expanded(&format!("first,S\n{row}\nthird,S\n")).complains(0, "si\nsi\n", &warning);
        let solved = graella("sudoku-solve", expanded(&format!("first,P\n{row}\n"), 81));
        solved.complains(0, &expanded("S\n", 81), &warning);
    }
    // The only row before it is one that the fast path reads.
    check_expanded("S\nP,S\nthird,\n").complains(
        0,
        "si\nsi\n",
        &["line 3: the table's row \"third,\""],
    );
}

#[test]
fn lines_that_are_not_rows_of_a_table_stay_quiet() {
    let with_commas = SPACED.replace(' ', ",");
    for text in [
        "S\nNext, a hard one\nS",
        "name,grid\nfirst,S\nHard ones\n# by name, again\n\nsecond,S",
        "Exam, group 1\nname,grid\nfirst,S\nsecond,S",
        "Exam;\n;\nname;grid\nRoig, Ana;S\nsecond;S",
        "Exam, group 1\nname\tgrid\nfirst\tS\nHard ones, at last\nsecond\tS",
        "Exam, group 1\nfirst,S\nsecond,S",
        "name, grid\nfirst, S\nsecond, S",
        ",name,grid\n0,\"Roig,Ana\",S\n1,Bo,S",
        "\tS\n\tNext\n\tS",
        "id,grid\n2\n7,S\n8,S",
        "2,\nfirst,S\nsecond,S",
        "2\tS\tS",
        "name,grid\nAna,S\n,\n\"\",\"\"\nBo,S\n,\n,",
        "name\tgrid\nAna\tS\n\t\nBo\tS\n\t\n\t",
        "name,1. Write the grid\nAna,S\nBo,S",
        "2024-25 FM1,\nname,grid\nAna,S\nBo,S",
        "1r curs B,\nname,grid\nAna,S\nBo,S",
        "1r curs B\nn\tgrid\n0\tS\n1\tS",
        "2,\nid,grid\n7,S\n8,S",
        &SOLUTION
            .trim_end()
            .split(' ')
            .map(|row| format!("\"{row}\",\n"))
            .collect::<String>()
            .repeat(2),
        &format!("2\t\n{}", SPACED.replace(' ', "\t").repeat(2)),
        "2\nfirst,S\nsecond,S\ntotal,2",
        &format!("{with_commas}Grid,2,,,,,,,\n{with_commas}"),
        &format!("first,S\n{with_commas}"),
    ] {
        assert_eq!(check_expanded(text).answer(), "si\nsi\n", "{text}");
    }
}

#[test]
fn the_other_rows_get_their_answers_whatever_the_label_and_the_separator() {
    for (table, line) in [
        ("Anna,S / Bernat, / Carla,S", 2),
        ("Anna, / Bernat,S / Carla,S", 1),
        ("name,grid / Anna, / Bernat,S / Carla,S", 2),
        ("name,grid / Anna,9.64852E+80 / Bernat,S / Carla,S", 2),
        ("Exam / name,grid / Anna,absent / Bernat,S / Carla,S", 3),
        ("grid,name / ,Anna / S,Bernat / S,Carla", 2),
        ("1,S / 2, / 3,S", 2),
        ("1, / 2,S / 3,S", 1),
        ("0,Ana,absent / 1,Bo,S / 2,Cy,S", 1),
        ("2026-12-01,absent / 2026-12-02,S / 2026-12-03,S", 1),
        ("b,S / c, / d,S", 2),
        ("id,name,grid / 1,Ana,S / 2,Bo, / 3,Cy,S", 3),
        ("id,name,grid / 1,Ana,9.64852E+80 / 2,Bo,S / 3,Cy,S", 2),
        ("id,grid / 123456789, / 234567891,S / 345678912,S", 2),
    ] {
        let warning = format!("warning: line {line}: the table's row");
        for separator in SEPARATORS {
            let text = expanded(&table.replace(" / ", "\n").replace(',', separator), 81);
            for (subcommand, answer) in [
                ("sudoku-check", "si\n"),
                ("sudoku-solve", "S\n"),
                ("sudoku-clues", "81 redundant\n"),
            ] {
                let answers = expanded(answer, 81).repeat(2);
                graella(subcommand, &text).complains(0, &answers, &[&warning]);
            }
        }
    }
    check_expanded("5\tS\n6\t").complains(0, "si\n", &["line 2: the table's row"]);
    check_expanded("2\nname,grid\n7,\n8,S\n9,S").complains(
        0,
        "si\nsi\n",
        &["line 3: the table's row"],
    );
}

#[test]
fn a_rounded_grid_is_never_a_title_or_a_header() {
    for rounded in ["9.6E+80", "\"9,6e+80\""] {
        let outcome = check_expanded(&format!("Ana,{rounded}\nBo,absent\nCy,S"));
        assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(0), "si\n"));
        assert_mentions(&outcome.stderr, &["line 1: the table's row", "line 2: the table's row"]);
    }
}

#[test]
fn a_row_with_fewer_grids_than_the_others_is_named() {
    for (table, answers, warning) in [
        ("name,q1,q2 / Ana,S,S / Bo,,S / Cy,S,S", 5, "line 3: the table's row has 1 grid, but"),
        ("name,q1,q2 / Ana,S, / Bo,S,S / Cy,S,S", 5, "line 2: the table's row has 1 grid, but"),
        ("one,two / ,S / S, / S,S", 4, "line 4 has 2, and any rows between them are short too"),
        ("S,S / S,S / ,S / S,S", 7, "line 3: the table's row has 1 grid, but the row on line 1"),
    ] {
        for separator in SEPARATORS {
            let text = table.replace(" / ", "\n").replace(',', separator);
            check_expanded(&text).complains(0, &"si\n".repeat(answers), &[warning]);
        }
    }
}

/// The first line shows that this is a grid, so the later ones are not rows of the table.
#[test]
fn the_lines_of_a_grid_below_a_table_are_not_its_rows() {
    let (first, later) = SOLUTION.trim_end().split_once(' ').unwrap();
    let first = Vec::from_iter(first.chars().map(String::from)).join(",");
    let text = format!("first,S\n{first}\n{},\n", later.replace(' ', ",\n"));
    assert_eq!(check_expanded(&text).answer(), "si\nsi\n");
}

#[test]
fn looking_ahead_delays_no_answer() {
    let listed = SOLUTION.trim_end().replace(' ', ",\n") + ",\n";
    for text in [&listed, &expanded("name,grid\nAnna,\nBo,S\n", 81)] {
        assert_answers_at_once(&mut command("sudoku-check"), text, "si\n");
    }
}

/// A random table, in which one row has lost its grid.
struct DamagedTable {
    lines: Vec<String>,
    damaged_line: usize,
    /// The answers to the other rows.
    answers: String,
}

fn damaged_table(random: &mut Random) -> DamagedTable {
    const LABELS: [&[&str]; 4] = [
        &["1", "2", "17", "0", "305", "48213", "123456789"],
        &["Anna", "Bo", "Èlia Puig", "\"Puig, Ana\"", "X", "O'Neil"],
        &["u1042", "4721K", "2026-12-01", "a@b.cat"],
        &["7.5", "easy", "", "-"],
    ];
    let separator = random.pick(&SEPARATORS);
    let mut kinds = vec![LABELS[random.below(3)]];
    kinds.extend((0..random.below(3)).map(|_| random.pick(&LABELS)));
    let grid_column = random.below(kinds.len() + 1);
    let mut lines = Vec::new();
    if random.below(4) > 0 {
        lines.extend(random.pick(&[None, Some("Exam"), Some("Exam, group 1")]).map(String::from));
        lines.push(vec!["heading"; kinds.len() + 1].join(separator));
    }
    let rows = 2 + random.below(4);
    let damaged_row = random.below(rows);
    let damaged_line = lines.len() + damaged_row + 1;
    let mut answers = String::new();
    for row in 0..rows {
        let mut cells = random.solution();
        let is_right = random.below(2) == 0;
        if !is_right {
            cells.swap(0, 1);
        }
        let mut grid: String = cells.iter().map(i64::to_string).collect();
        if row == damaged_row {
            grid = random.pick(&["", "", "9.64852E+80", "9,64852E+80", &grid[1..], "?"]).into();
        } else {
            answers += if is_right { "si\n" } else { "no\n" };
        }
        let mut fields: Vec<&str> = kinds.iter().map(|labels| random.pick(labels)).collect();
        fields.insert(grid_column, &grid);
        lines.push(fields.join(separator));
    }
    DamagedTable { lines, damaged_line, answers }
}

#[test]
fn a_damaged_row_of_a_random_table_is_named_or_the_run_fails() {
    check_damaged_tables(50);
}

#[test]
#[ignore = "a long sweep"]
fn many_more_damaged_rows_are_named() {
    check_damaged_tables(500);
}

fn check_damaged_tables(rounds: usize) {
    let random = &mut Random(35);
    let mut failures = 0;
    for _ in 0..rounds {
        let DamagedTable { lines, damaged_line, answers } = damaged_table(random);
        let text = lines.join(random.pick(&["\n", "\r\n"]));
        let outcome = graella("sudoku-check", &text);
        if outcome.code == Some(1) {
            failures += 1;
            continue;
        }
        let is_named =
            outcome.stderr.starts_with(&format!("graella: warning: line {damaged_line}:"));
        assert!(is_named && outcome.stdout == answers, "{text}\n{outcome:?}");
    }
    // A row fails only if its labels could be the first cells of a grid.
    assert!(failures <= rounds / 50, "{failures} runs failed");
}

#[test]
fn a_row_that_begins_like_a_comment_gets_a_warning() {
    for between in ["", ","] {
        let warning = ["line 3: skipping \"#N/A,", "as a comment"];
        check_table("name,grid / Ana,S / #N/A,S", between).complains(0, "si\n", &warning);
        check_table("#N/A,S / Ana,S", between).complains(0, "si\n", &["line 1: skipping"]);
        assert_eq!(check_table("#name,grid / Ana,S / # Bo,S / #later", between).answer(), "si\n");
    }
}
