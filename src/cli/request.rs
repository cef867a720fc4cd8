//! What the user can ask of a judge's problem, and the flags that ask for it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::{Arguments, Flag};
use super::error::{CommandError, usage};
use super::modes::{self, Mode};
use crate::judge::Candidate;
use crate::judge::run::language::Language;
use crate::judge::run::source::Source;
use crate::problems::cases::Recipe;
use crate::text::english;

pub enum Request {
    Solve { file: Option<OsString> },
    Explain { file: Option<OsString> },
    Source { is_cpp: bool, save_to: Option<PathBuf> },
    Generate { recipe: Recipe, save_to: Option<PathBuf> },
    Judge { candidate: Candidate, settings: JudgeSettings },
    Grade { operands: Vec<PathBuf>, settings: JudgeSettings },
    Export { recipe: Recipe, folder: PathBuf },
}

pub struct JudgeSettings {
    pub tests: Tests,
    pub time_limit: Duration,
    /// The file for the failing input, or for the marks.
    pub save_to: Option<PathBuf>,
}

/// Which tests to judge on.
pub enum Tests {
    /// The public cases, the fixed tests, and these generated cases.
    Usual(Recipe),
    Folder(PathBuf),
    File(OsString),
}

const SOURCE: Flag = Flag { form: "--source", help: "Print the solution as one file, to submit" };
const EXPLAIN: Flag = Flag { form: "--explain", help: "Show why each answer is what it is" };
pub const GENERATE: Flag = Flag { form: "--generate", help: "Print a random, tricky input" };
const JUDGE: Flag = Flag { form: "--judge", help: "Judge your program, and show where it fails" };
const GRADE: Flag = Flag { form: "--grade", help: "Judge a class, with a line for each program" };
const EXPORT: Flag = Flag { form: "--export FOLDER", help: "Write all the tests to a new folder" };

pub const CPP: Flag = Flag { form: "--cpp", help: "With --source: in C++, and not in Rust" };
const SEED: Flag = Flag { form: "--seed N", help: "Pick other random cases (default 1)" };
const CASES: Flag = Flag { form: "--cases N", help: "Generate this many cases (default 200)" };
const TESTS: Flag =
    Flag { form: "--tests FOLDER", help: "Judge only on the .inp files of this folder" };
const TIME_LIMIT: Flag =
    Flag { form: "--time-limit SECONDS", help: "For each run of a program (default 2)" };
const SAVE: Flag =
    Flag { form: "--save FILE", help: "Write the source, the input or the marks to a new file" };

/// The flags, in the order of the help page.
pub const FLAGS: [Flag; 12] =
    [SOURCE, EXPLAIN, GENERATE, JUDGE, GRADE, EXPORT, CPP, SEED, CASES, TESTS, TIME_LIMIT, SAVE];

pub const USAGES: [&str; 9] = [
    "[OPTIONS] [FILE]",
    "[OPTIONS] --source [--save FILE]",
    "[OPTIONS] --source --cpp [--save FILE]",
    "[OPTIONS] --explain [FILE]",
    "--generate [--seed N] [--cases N] [--save FILE]",
    "[OPTIONS] --judge SOURCE [FILE]",
    "[OPTIONS] --judge [FILE] -- COMMAND [ARG...]",
    "[OPTIONS] --grade FOLDER|PROGRAM... [--save FILE]",
    "[OPTIONS] --export FOLDER",
];

const MODES: [Mode<Request>; 6] = [
    Mode { flag: SOURCE, settings: &[CPP, SAVE], parse: source },
    Mode { flag: EXPLAIN, settings: &[], parse: explain },
    Mode { flag: GENERATE, settings: &[SEED, CASES, SAVE], parse: generate },
    Mode { flag: JUDGE, settings: &[SEED, CASES, TESTS, TIME_LIMIT, SAVE], parse: judge },
    Mode { flag: GRADE, settings: &[SEED, CASES, TESTS, TIME_LIMIT, SAVE], parse: grade },
    Mode { flag: EXPORT, settings: &[SEED, CASES], parse: export },
];

impl Request {
    pub fn parse(arguments: &Arguments) -> Result<Self, CommandError> {
        modes::parse(arguments, &MODES, solve)
    }
}

fn solve(arguments: &Arguments) -> Result<Request, CommandError> {
    Ok(Request::Solve { file: arguments.file()?.map(OsString::from) })
}

fn explain(arguments: &Arguments) -> Result<Request, CommandError> {
    Ok(Request::Explain { file: arguments.file()?.map(OsString::from) })
}

fn source(arguments: &Arguments) -> Result<Request, CommandError> {
    arguments.no_file(SOURCE.name())?;
    Ok(Request::Source { is_cpp: arguments.has(CPP), save_to: arguments.new_path(SAVE)? })
}

fn generate(arguments: &Arguments) -> Result<Request, CommandError> {
    arguments.no_file(GENERATE.name())?;
    Ok(Request::Generate { recipe: recipe(arguments)?, save_to: arguments.new_path(SAVE)? })
}

fn judge(arguments: &Arguments) -> Result<Request, CommandError> {
    if let [name, rest @ ..] = &arguments.trailing[..] {
        let file = arguments.file_before_command()?.map(OsString::from);
        let candidate = Candidate::Command { name: name.clone(), arguments: rest.to_vec() };
        return Ok(Request::Judge { candidate, settings: judge_settings(arguments, file)? });
    }
    // With no command, the operands are a source and perhaps an input, in either order.
    let mut sources = Vec::new();
    let mut files = Vec::new();
    for operand in arguments.operands() {
        match Source::named(Path::new(operand)) {
            Some(source) => sources.push(source),
            None => files.push(operand.clone()),
        }
    }
    if sources.is_empty() && (1..=2).contains(&files.len()) {
        return usage(why_none_is_a_source(&files));
    }
    if sources.len() != 1 || files.len() > 1 {
        return usage(
            "--judge needs a command after --, as in --judge -- ./program, or else one source \
             file and at most one input, as in --judge mine.cc my.inp; for a class, use --grade",
        );
    }
    let candidate = Candidate::Source(sources.remove(0));
    Ok(Request::Judge { candidate, settings: judge_settings(arguments, files.pop())? })
}

fn why_none_is_a_source(files: &[OsString]) -> String {
    let fault = |file: &OsString| {
        let exists = file == "-" || Path::new(file).exists();
        format!("{file:?} is {}", if exists { "not a source file" } else { "missing" })
    };
    format!(
        "{}: the extensions of a source file are {}; to judge a program that is already built, \
         write --judge -- ./program",
        english::list(files.iter().map(fault)),
        english::list(Language::all_extensions()),
    )
}

fn grade(arguments: &Arguments) -> Result<Request, CommandError> {
    let operands: Vec<PathBuf> = arguments.operands().map(PathBuf::from).collect();
    if operands.is_empty() {
        return usage(
            "--grade needs source files or executables, or a folder, as in --grade class",
        );
    }
    Ok(Request::Grade { operands, settings: judge_settings(arguments, None)? })
}

fn export(arguments: &Arguments) -> Result<Request, CommandError> {
    arguments.no_file(EXPORT.name())?;
    let folder = arguments.new_path(EXPORT)?.expect("the flag has chosen this mode");
    Ok(Request::Export { recipe: recipe(arguments)?, folder })
}

/// `file` is the user's own input, if one is given.
fn judge_settings(
    arguments: &Arguments,
    file: Option<OsString>,
) -> Result<JudgeSettings, CommandError> {
    let has_recipe = arguments.has(SEED) || arguments.has(CASES);
    let tests = match (file, arguments.value(TESTS)) {
        (None, None) => Tests::Usual(recipe(arguments)?),
        (Some(_), Some(_)) => return usage("--tests makes no sense with FILE"),
        _ if has_recipe => {
            return usage(
                "--seed and --cases make no sense with FILE or --tests: nothing is generated",
            );
        }
        (None, Some(folder)) => Tests::Folder(folder.into()),
        (Some(file), None) => Tests::File(file),
    };
    let time_limit = arguments.seconds(TIME_LIMIT)?.unwrap_or(Duration::from_secs(2));
    Ok(JudgeSettings { tests, time_limit, save_to: arguments.new_path(SAVE)? })
}

fn recipe(arguments: &Arguments) -> Result<Recipe, CommandError> {
    // A Sudoku input begins with this number, and graella reads a count as an i64.
    let countable = |text: &str| u64::try_from(text.parse::<i64>().ok()?).ok();
    let cases = arguments.parsed(CASES, "a natural number below 2^63", countable)?;
    Ok(Recipe { seed: arguments.seed(SEED)?, cases: cases.unwrap_or(200) })
}
