//! What differs on a terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::grids::{SOLUTION, SPACED};
use crate::support::run::{command, finish, unless_stuck};
use crate::support::terminal::Terminal;

#[test]
fn it_says_how_to_end_the_input_and_does_not_wait_after_the_last_grid() {
    let mut terminal = Terminal::new();
    terminal.0.write_all(format!("1\n{SOLUTION}").as_bytes()).unwrap();
    let mut graella = command("sudoku-check");
    graella.stdin(terminal.stream()).stdout(Stdio::piped()).stderr(Stdio::piped());
    finish(graella.spawn().unwrap()).complains(0, "si\n", &["from the keyboard", "Ctrl-D"]);
}

#[test]
fn a_typed_label_is_no_count() {
    let solution = SOLUTION.replace([' ', '\n'], "");
    for (reader, cells, answer) in [
        ("sudoku-check", 81, "si"),
        ("sudoku-solve", 81, &solution),
        ("sudoku-clues", 81, "80 redundant"),
        ("sudoku-band", 27, "7802998272"),
    ] {
        let mut terminal = Terminal::new();
        writeln!(terminal.0, "1,.{},{}", &solution[1..cells], &solution[..cells]).unwrap();
        let mut graella = command(reader);
        graella.stdin(terminal.stream()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = graella.spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let first_line = unless_stuck(|| stdout.lines().next());
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(first_line.unwrap().unwrap(), answer);
    }
}

#[test]
fn a_typed_table_is_answered_at_once() {
    let full = SPACED.replace(' ', ",");
    let puzzle = full.replace('5', "");
    let with_empty_row = full.replace("2,3,4,5,6,7,8,9,1", ",,,,,,,,");
    for text in [
        full.repeat(2),
        format!(",,,,,,,,\n{puzzle},,,,,,,,\n{puzzle}"),
        format!("{puzzle}{with_empty_row}"),
    ] {
        let mut terminal = Terminal::new();
        write!(terminal.0, "2\n{text}").unwrap();
        let mut graella = command("sudoku-solve");
        graella.stdin(terminal.stream()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let outcome = finish(graella.spawn().unwrap());
        outcome.complains(0, &format!("2\n\n{SPACED}\n{SPACED}"), &["from the keyboard"]);
    }
}

#[test]
fn marks_are_in_colour_unless_that_is_refused() {
    for (no_color, term, is_coloured) in
        [("", "xterm", true), ("1", "xterm", false), ("", "dumb", false), ("", "", false)]
    {
        let terminal = Terminal::new();
        let mut graella = command("equilibrium --explain samples/equilibrium/size-zero.inp");
        graella
            .envs([("NO_COLOR", no_color), ("TERM", term), ("WT_SESSION", "")])
            .stdout(terminal.stream());
        assert!(graella.status().unwrap().success());
        assert_eq!(terminal.screen_until("[5]").contains("^[[1;33m"), is_coloured);
    }
}
