//! What each line parses to, by a table.

use crate::text::grids::NoGrid;
use crate::text::grids::lookalikes::has_run_of_cells;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::lines::{Line, Part};
use crate::text::titles::Prose;

/// `P` stands for a puzzle in one word, `S` for a full grid, and `D` for 80 cells.
fn expanded(line: &str) -> String {
    let full = "123456789".repeat(9);
    line.replace('P', &full.replace('5', "0")).replace('S', &full).replace('D', &full[1..])
}

/// The line is parsed into the memory of another, of which nothing may remain.
fn parsed(text: &str, part: Part) -> ParsedLine {
    let mut line = ParsedLine::new(81);
    for text in ["12 * - D S ?", text] {
        line.parse(Line { number: 1, text: expanded(text).as_bytes(), part });
    }
    line
}

/// The cells as digits, with each stray in brackets, and then a bar and any rest.
fn contents(line: &ParsedLine) -> String {
    let mut cells: Vec<String> = line.cells.iter().map(u8::to_string).collect();
    for (cell, word) in line.strays() {
        cells[cell] = format!("({})", word.escape_ascii());
    }
    let bar = if line.rest().is_empty() { "" } else { "|" };
    format!("{}{bar}{}", cells.concat(), line.rest().escape_ascii())
}

#[test]
fn lines_without_cells_are_of_their_kind() {
    let table = [
        (Kind::Nothing, vec!["", "  ", "[", "],", "---+---", "*===*", "=", "----------", "——+––"]),
        (Kind::Nothing, vec!["---+---+---", "=========", "--- ---"]),
        (Kind::Prose(Prose::Comment), vec!["#", " # S", "#1,P", ",#,,,,,,,"]),
        (Kind::Prose(Prose::Title), vec!["Grid 01", "\"puzzle\",\"x\"", "hard D", "no way"]),
        (Kind::Prose(Prose::Title), vec!["XX c", "XXX", "XXX Open", "id,,,,,,,,"]),
        (Kind::NoGrid(NoGrid::NoSolution), vec!["no solution", " \"no solution\","]),
        (Kind::NoGrid(NoGrid::SeveralSolutions), vec!["several solutions"]),
        (Kind::NoGrid(NoGrid::NotFound), vec!["not found"]),
        (Kind::Markup, vec![r#"[{"puzzle": "P"}]"#, "{", "<grid>P</grid>"]),
    ];
    for (kind, lines) in table {
        for text in lines {
            assert_eq!(parsed(text, Part::Whole).kind, kind, "{text}");
        }
    }
}

#[test]
fn lines_with_cells_have_their_kind_and_their_cells() {
    for (text, kind, expected) in [
        ("2", Kind::Cells, "2"),
        ("1,2,3,4,5,6,7,8,9,", Kind::Cells, "123456789"),
        ("+5 007 -0 10 -1", Kind::Cells, "570(10)(-1)"),
        ("xx3x2x6xx", Kind::Cells, "003020600"),
        ("-----23-7", Kind::Cells, "000002307"),
        ("-12345678 123456789", Kind::Cells, "012345678123456789"),
        ("-12345678 2", Kind::Cells, "(-12345678)2"),
        ("1 123456789", Kind::Cells, "1(123456789)"),
        ("D", Kind::Cells, "(D)"),
        ("040 500 060", Kind::Cells, "040500060"),
        ("123|456|789 456|789|123 # two", Kind::Cells, "123456789456789123|# two"),
        ("001 002 003 | 004 005 006 | 007 008 009", Kind::Cells, "123456789"),
        ("100 200 300 4", Kind::Cells, "(100)(200)(300)4"),
        ("123456789,,,,,,,,", Kind::Cells, "123456789"),
        ("1 2,,,,,,,,", Kind::Cells, "12"),
        ("1 2 ? 4", Kind::Cells, "12|? 4"),
        ("a b", Kind::Cells, "|a b"),
        ("xx3x2x6x", Kind::Cells, "|xx3x2x6x"),
        ("xxx x2x 6x", Kind::Cells, "|xxx x2x 6x"),
        ("*********", Kind::RulingOrRow, "000000000"),
        ("- - - | - - - | - - -", Kind::RulingOrRow, "000000000"),
        ("| - |", Kind::RulingOrCell, "0"),
        ("-12345678", Kind::IntegerOrRow, "012345678"),
        ("P", Kind::Record, "P"),
        ("S,P", Kind::Record, "SP"),
        ("P:1:S", Kind::Record, "PS"),
        ("[\"P\", 'S']", Kind::Record, "PS"),
        ("P S S", Kind::Record, "PSS"),
        ("S and S", Kind::Record, "SS"),
        ("S # S", Kind::Record, "S"),
        ("57,P,S", Kind::Record, "PS"),
        ("00a1b2c3d4e5 P 7.2", Kind::Record, "P"),
        ("one #1: P", Kind::Record, "P"),
        ("P,26,53,Expert,", Kind::Record, "P"),
    ] {
        let line = parsed(text, Part::Whole);
        assert_eq!((line.kind, contents(&line)), (kind, expanded(expected)), "{text}");
        assert!(kind != Kind::Record || line.damaged_field.is_empty(), "{text}");
    }
}

#[test]
fn a_piece_of_a_long_line_is_more_cells() {
    for (text, expected) in
        [("|789 123|456", "789123456"), (",S,P", "SP"), (" 001 002 003", "123"), (" - -", "00")]
    {
        let line = parsed(text, Part::LaterPiece);
        assert_eq!((line.kind, contents(&line)), (Kind::Cells, expanded(expected)), "{text}");
    }
}

#[test]
fn a_line_is_no_record_if_its_other_fields_could_make_a_case() {
    for (other, count) in [(" 123456789", 9), (" 1.3", 27), (" .", 81), (" +5", 81)] {
        let kind = |others| parsed(&format!("S{}", other.repeat(others)), Part::Whole).kind;
        assert_eq!([kind(count - 1), kind(count)], [Kind::Record, Kind::Cells], "{other}");
    }
}

#[test]
fn a_title_is_suspect_if_it_has_a_run_of_nine_cells() {
    let suspect = [
        "hard D",
        "hardD",
        "hard--3------1-----9----",
        "Row 1: .....23.7",
        "Row:-----23-7",
        "Row 1: 1 2 3 4 5 6 7 8 9",
    ];
    let harmless = [
        "Grid 01",
        "Grid,1,,,,,,,",
        "Grid,1,2",
        "Grid,a,b,,,,,,",
        "Made in 2006.",
        "On 2024-01-15 10:30",
        "Top -------------",
        "Id 12345678",
    ];
    let in_parts = [("Row: 53. .7. ...", true), ("Box 1 a 2 3 4 5 6 7 8 9", false)];
    let all = suspect.map(|it| (it, true)).into_iter().chain(harmless.map(|it| (it, false)));
    for (title, is_suspect) in all.chain(in_parts) {
        assert_eq!(has_run_of_cells(expanded(title).as_bytes()), is_suspect, "{title}");
    }
}
