//! What each line is, by a table.

use crate::text::grids::NoGrid;
use crate::text::grids::line::{Context, EmptyMarks, Kind, has_run_of_cells, kind_of};
use crate::text::titles::Prose;

const BETWEEN_CASES: Context = Context {
    total: 81,
    filled: 0,
    is_first: false,
    marks: EmptyMarks { star: false, dash: false, blank_field: false },
};

/// `P` stands for a puzzle in one word, `S` for a full grid, and `D` for 80 cells.
fn expanded(line: &str) -> String {
    let full = "123456789".repeat(9);
    line.replace('P', &full.replace('5', ".")).replace('S', &full).replace('D', &full[1..])
}

#[test]
fn each_line_is_of_its_kind() {
    let table = [
        (Kind::Nothing, vec!["", "  ", "[", "],", ",,,", "---+---", "*===*", "| - |", "*********"]),
        (Kind::BlankFields, vec![",,,,,,,,", r#""","","","","","","","","""#]),
        (Kind::Prose(Prose::Comment), vec!["#", " # S", "#1,P"]),
        (
            Kind::Prose(Prose::Title),
            vec!["Grid 01", "\"puzzle\",\"x\"", "hard D", "XX c", "no way"],
        ),
        (Kind::NoGrid(NoGrid::NoSolution), vec!["no solution", " \"no solution\","]),
        (Kind::NoGrid(NoGrid::SeveralSolutions), vec!["several solutions"]),
        (Kind::NoGrid(NoGrid::NotFound), vec!["not found"]),
        (Kind::Fields, vec![",,4,,9,,,1,", "2,,,,,,,,", r#""",4,.,x,1,2,3,4,5"#]),
        (Kind::Markup, vec![r#"[{"puzzle": "P"}]"#, "{", "<grid>P</grid>"]),
        (Kind::Cells, vec!["2", "D", "040 500 060", "xx3x2x6xx", "1,2,3,4,5,6,7,8,9,", "?"]),
        (Kind::Cells, vec!["123456789,,,,,,,,", "1 2,,,,,,,,", "-----23-7", "a b"]),
    ];
    for (kind, lines) in table {
        for line in lines {
            assert_eq!(kind_of(expanded(line).as_bytes(), BETWEEN_CASES), kind, "{line}");
        }
    }
}

#[test]
fn a_record_has_its_grids_and_what_stands_before_them() {
    for (line, grids, fields_before, number_before, is_pair) in [
        ("P", 1, 0, None, false),
        ("P,S", 2, 0, None, true),
        ("S,P", 2, 0, None, false),
        ("P,P", 2, 0, None, false),
        ("P:1:S", 2, 0, None, true),
        ("[\"P\", 'S']", 2, 0, None, true),
        ("P S S", 3, 0, None, false),
        ("S and S", 2, 0, None, false),
        ("S # S", 1, 0, None, false),
        ("0,P,S", 2, 1, Some(0), true),
        ("12 hard P", 1, 2, None, false),
        ("00a1b2c3d4e5 P 7.2", 1, 1, None, false),
        ("one #1: P", 1, 2, None, false),
        ("P,26,53,Expert,", 1, 0, None, false),
    ] {
        let text = expanded(line);
        let Kind::Record(record) = kind_of(text.as_bytes(), BETWEEN_CASES) else {
            panic!("{line}")
        };
        assert_eq!(record.grids.len(), grids, "{line}");
        assert_eq!(record.fields_before, fields_before, "{line}");
        assert_eq!(record.number_before, number_before, "{line}");
        assert_eq!(record.puzzle_and_solution().is_some(), is_pair, "{line}");
        assert_eq!(record.damaged, None, "{line}");
    }
}

#[test]
fn a_line_is_no_record_if_its_other_fields_could_make_a_case() {
    for (other, count) in [(" 123456789", 9), (" 1.3", 27), (" .", 81), (" +5", 81)] {
        let is_record = |others: usize| {
            let text = expanded("S") + &other.repeat(others);
            matches!(kind_of(text.as_bytes(), BETWEEN_CASES), Kind::Record(_))
        };
        assert!(is_record(count - 1) && !is_record(count), "{other}");
    }
}

#[test]
fn earlier_lines_decide_what_marks_alone_are() {
    let after = |star, dash, blank_field| Context {
        filled: 9,
        marks: EmptyMarks { star, dash, blank_field },
        ..BETWEEN_CASES
    };
    for (line, context, kind) in [
        ("---------", after(false, true, false), Kind::Cells),
        ("- - - | - - - | - - -", after(false, true, false), Kind::Cells),
        ("---------", after(true, false, true), Kind::Nothing),
        ("*********", after(true, false, false), Kind::Cells),
        ("*********", after(false, true, true), Kind::Nothing),
        ("----------", after(true, true, true), Kind::Nothing),
        ("---+---+---", after(true, true, true), Kind::Nothing),
        ("=========", after(true, true, true), Kind::Nothing),
        (",,,,,,,,", after(false, false, true), Kind::Fields),
        (",,,,,,,,", after(true, true, false), Kind::BlankFields),
        (",,,,,,,,", Context { filled: 0, ..after(true, true, true) }, Kind::BlankFields),
        ("-", Context { filled: 4, ..BETWEEN_CASES }, Kind::Cells),
        ("=", Context { filled: 4, ..BETWEEN_CASES }, Kind::Nothing),
        ("2,,,,,,,,", Context { is_first: true, ..BETWEEN_CASES }, Kind::Cells),
        (",2,,,,,,,", Context { is_first: true, ..BETWEEN_CASES }, Kind::Fields),
        ("2,,,,,,,,1", Context { is_first: true, ..BETWEEN_CASES }, Kind::Fields),
    ] {
        assert_eq!(kind_of(line.as_bytes(), context), kind, "{line}");
    }
}

#[test]
fn a_title_is_suspect_if_it_has_a_run_of_nine_cells() {
    let suspect = [
        "hard D",
        "hardD",
        "Row: ,1,,,5,,,,",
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
