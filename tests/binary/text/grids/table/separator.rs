//! The separator of a table, and its quoted fields.

use crate::support::run::graella;
use crate::support::tables::{S, check_table, column_names, csv_rows, solve};

#[test]
fn a_quoted_field_with_a_line_break_is_named() {
    for note in ["late by\n2 days", "late by\n2 days\nagain", "mark:\n8"] {
        let text = format!("name,grid,note\nAna,{S},\"{note}\"\nBo,{S},\n");
        let error = ["line 2:", "a quoted field has a line break"];
        graella("sudoku-check", text).complains(1, "si\n", &error);
    }
    let mut lines =
        csv_rows(S).into_iter().map(|row| row.replace('\n', ",ok\n")).collect::<Vec<_>>();
    lines[4] = lines[4].replace("ok", "\"late by\ntwo days\"");
    solve(lines.concat()).complains(1, "", &["line 5:", "a quoted field has a line break"]);
    // A later error keeps its own cause.
    let text = format!("Ana,{S},\"late by\ntwo days\"\nBo,{S},\n7 ?\n");
    graella("sudoku-check", text).complains(1, "si\nsi\n", &["line 4:", "found \"?\""]);
}

#[test]
fn the_other_sign_is_only_text() {
    let header = format!("nom;{};nota", column_names("c", 81, ";"));
    for (table, separator) in [
        (&format!("{header} / Ana;S;8 / Bo;S;7,5")[..], ";"),
        ("Roig, Ana;S;7,5 / Bo;S;8,5", ";"),
        ("1,Ana,S,late; 2 days / 2,Bo,S,fine", ","),
        ("1,Ana,S,fine / 2,Bo,S,late; 2 days", ","),
        ("1,Ana,S / 2, Bo,S", ","),
        ("1, Ana,S / 2,Bo,S", ","),
    ] {
        for between in [separator, ""] {
            assert_eq!(check_table(table, between).answer(), "si\nsi\n", "{table}");
        }
    }
}

#[test]
fn a_message_quotes_the_line_as_it_was_written() {
    check_table("nom;graella / Ana;S / Bo;;7,5", "").complains(0, "si\n", &["\"Bo;;7,5\""]);
}
