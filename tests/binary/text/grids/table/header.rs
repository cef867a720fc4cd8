//! The lines of a table that have digits and yet may not be rows: the count, a header, or a title.

use crate::support::grids::SPACED;
use crate::support::run::{assert_mentions, graella};
use crate::support::tables::{
    BLANK, P, S, column_names, csv_rows, solve, solved, table, with_empty_row,
};

/// `S` with its digits renamed, so that its first row is 1 to 9.
fn in_order() -> String {
    let renamed = |digit| char::from(b'1' + S.find(digit).unwrap() as u8);
    table(&String::from_iter(S.chars().map(renamed)))
}

#[test]
fn a_first_line_of_one_to_nine_is_a_row_or_a_header_as_the_rows_below_show() {
    check_one_to_nine(1);
    check_one_to_nine(9);
}

#[test]
#[ignore = "a large input"]
fn that_holds_in_a_table_that_is_longer_than_graella_looks_ahead() {
    check_one_to_nine(4000);
}

fn check_one_to_nine(grids: usize) {
    const HEADER: &str = "1,2,3,4,5,6,7,8,9\n";
    assert!(in_order().starts_with(HEADER));
    let check = |text: String| graella("sudoku-check", text).answer() == "si\n".repeat(grids);
    assert!(check(in_order().repeat(grids)));
    for gap in ["\n", BLANK] {
        assert!(check((in_order() + gap).repeat(grids)));
        for grid in [table(S), in_order()] {
            assert!(check(format!("{HEADER}{}", (grid.clone() + gap).repeat(grids))));
            assert!(check(format!("{HEADER}{grid}{gap}").repeat(grids)));
        }
    }
}

/// The ninth sure row comes just before the empty line, but belongs to the second grid.
#[test]
fn nine_sure_rows_are_not_yet_a_grid_below_a_line_that_may_be_a_header() {
    let text = in_order() + &table(S).replacen('\n', "\n\n", 1);
    assert_eq!(graella("sudoku-check", text).answer(), "si\nsi\n");
}

#[test]
fn neither_the_count_nor_a_header_stands_in_for_a_lost_row() {
    let lacks_a_row = csv_rows(P)[1..].concat() + &table(P);
    for top in ["2,,,,,,,,\n", "1,2,3,4,5,6,7,8,9\n"] {
        solve(format!("{top}{lacks_a_row}")).complains(1, "", &["has 8 rows"]);
    }
    let eight_rows = csv_rows(S)[..8].concat();
    for below in [format!("1,2,3,4,5,6,7,8,9\n{}", table(S)), "#N/A,7,5,6,8,9,1,3,2\n".into()] {
        let text = format!("1,2,3,4,5,6,7,8,9\n{eight_rows}{below}");
        solve(text).complains(1, "", &["line 2:", "has 8 rows"]);
    }
    let long = format!("2{BLANK}{}", table(P).repeat(4000));
    solve(long).complains(1, "", &["line 1:", "cannot tell whether this line is a row"]);
}

#[test]
fn below_a_header_a_lone_digit_is_a_row_or_the_count_as_the_rows_below_show() {
    let header = "A,B,C,D,E,F,G,H,I\n";
    let one_clue = format!("9{}", table(&with_empty_row(0)));
    assert_eq!(solve(format!("{header}{one_clue}{BLANK}{}", table(P))).answer(), solved(2));
    let counted = solve(format!("{header}1{BLANK}{}", table(P))).answer();
    assert_eq!(counted, solve(format!("1\n{P}")).answer());
}

#[test]
fn the_header_of_pandas_is_always_the_header() {
    let numbers = |count: usize| Vec::from_iter((0..count).map(|it| it.to_string())).join(",");
    let cells = table(S).trim_end().replace('\n', ",");
    let named_rows = String::from_iter(csv_rows(S).iter().map(|row| format!("Ana,{row}")));
    for (text, grids) in [
        (format!("0,1\nAna,{S}\nBo,{S}\n"), 2),
        (format!(",0,1\n0,Ana,{S}\n"), 1),
        (format!("{}\nAna,{cells}\n", numbers(82)), 1),
        (format!(",{}\n0,Ana,{cells}\n1,Bo,{cells}\n", numbers(82)), 2),
        (format!("{}\n{named_rows}", numbers(10)), 1),
        (format!("{}\n{}", numbers(9), table(S).repeat(4000)), 4000),
    ] {
        for separator in [",", ";", "\t"] {
            let answers = solve(text.replace(',', separator)).answer();
            assert!(answers == solved(grids), "{}", &text[..80]);
        }
    }
    assert_mentions(&solve("0,1\nAna,9.6E+80\n").stderr, &["no row of the table has a grid"]);
    solve(format!("0\n{S}\n")).complains(0, "0\n", &["line 1 gave 0 as the number of cases"]);
}

/// With the count 1, the tenth row must not pass for data after the last case.
#[test]
fn a_doubled_row_below_the_header_of_pandas_is_an_error_before_any_answer() {
    const HEADER: &str = "0,1,2,3,4,5,6,7,8\n";
    for grid in [P, S] {
        let ten_rows = csv_rows(grid)[0].clone() + &table(grid);
        solve(format!("{HEADER}{ten_rows}")).complains(1, "", &["line 11:", "has 1 row"]);
        solve(format!("1{BLANK}{HEADER}{ten_rows}")).complains(
            1,
            "1\n",
            &["line 12:", "has 1 row"],
        );
    }
}

#[test]
fn only_a_label_and_a_clue_in_the_first_cell_may_be_a_title() {
    let sheet = |first_row: &str| {
        let later =
            csv_rows(&with_empty_row(0)).into_iter().skip(1).map(|row| format!("Ana,{row}"));
        solve(format!("Ana,{first_row}\n{}", String::from_iter(later)))
    };
    sheet("9,,,,,,,,").complains(1, "", &["line 1:", "a row, or else a title", "write 0"]);
    for first_row in ["9,0,0,0,0,0,0,0,0", ",6,,,,,,,", "9,6,,,,,,,", "0,,,,,,,,"] {
        assert_eq!(sheet(first_row).answer(), solved(1), "{first_row}");
    }
}

#[test]
fn rs_header_is_a_header() {
    for width in [9, 81] {
        let cells = Vec::from_iter(S.chars().map(String::from));
        let rows = String::from_iter(cells.chunks(width).map(|row| row.join(",") + "\n"));
        let text = format!("\"{}\"\n{rows}", column_names("X", width, "\",\""));
        assert_eq!(graella("sudoku-check", text).answer(), "si\n");
    }
}

/// Nine rows of a puzzle with one solution. The first row is `first_clue` and eight blank fields.
fn puzzle_in_rows(first_clue: char) -> String {
    let rows = SPACED.replace(' ', ",");
    let rows =
        rows.replace('1', "n").replace(first_clue, "1").replace('n', &first_clue.to_string());
    format!("{first_clue},,,,,,,,\n{}", rows.split_once('\n').unwrap().1)
}

#[test]
fn a_first_row_with_one_clue_is_not_a_count_whatever_the_separator() {
    for first_clue in ['1', '9'] {
        let puzzle = puzzle_in_rows(first_clue);
        let zeros = puzzle.replacen(",,,,,,,,", &",0".repeat(8), 1).replace(',', " ");
        let solved = graella("sudoku-solve", zeros).answer();
        for separator in [",", "\t"] {
            let puzzle = puzzle.replace(',', separator);
            assert_eq!(graella("sudoku-solve", &puzzle).answer(), solved);
            let twice = graella("sudoku-solve", format!("{puzzle}\n{puzzle}"));
            assert_eq!(twice.answer(), solved.repeat(2));
        }
    }
}

/// Eight lines stand between the count and the empty row, as they would below a grid's first row.
#[test]
fn a_count_with_a_gap_below_it_is_not_a_first_row() {
    let mut rows = Vec::from_iter(SPACED.lines().map(|row| row.replace(' ', ",")));
    rows[0] = rows[0].replace('5', "");
    rows[7] = ",,,,,,,,".into();
    let solved = graella("sudoku-solve", format!("1,,,,,,,,\n,,,,,,,,\n{}\n", rows.join("\n")));
    assert_eq!(solved.answer(), format!("1\n\n{SPACED}"));
}
