//! Builds a source file, and explains a build that fails.

use super::compiler::{Compilation, Compiler};
use super::language::{CPP, OptionalFlag, WarningRule};
use super::program::Program;
use super::source::Source;
use super::{RunFailure, SetupError, linker};

const CLASH_WITH_START_UP: &str = "it builds alone, but not with the start-up code that Jutge \
    appends, which includes <signal.h>: rename a global that the system has too, such as sync, or \
    remove a macro such as #define int long long";

/// How Clang refuses `int sums[n] = {0};`. No flag makes it accept that, as G++ does.
const SIGN_OF_FILLED_ARRAY: &str = "error: variable-sized object may not be initialized";
const FILLED_ARRAY: &str = "Jutge would accept a line such as int sums[n] = {0}, but this compiler \
    does not, so use a vector to be judged here";

pub struct Build {
    pub program: Result<Program, CompileError>,
    pub warnings: Option<CompilerWarnings>,
    /// The indices of the probes that did not build.
    pub failed_probes: Vec<usize>,
}

pub struct CompilerWarnings {
    /// There is at least one.
    pub lines: Vec<String>,
    /// They come from GCC, so Jutge's compiler P1++ treats them as errors if its version of GCC
    /// gives them too.
    pub are_from_gcc: bool,
}

/// Why a source does not build.
pub struct CompileError {
    pub cause: String,
    /// What the compiler printed.
    pub messages: String,
}

/// Builds `text`, which is the content of `source`, with the first of its compilers that works.
///
/// A *probe* is a line of C++ that asks the compiler a question about the source: it either builds
/// after the source or it does not. It makes no difference to the program.
pub fn build(source: &Source, text: &[u8], probes: &[&str]) -> Result<Build, SetupError> {
    let mut builds = Compiler::all_for(source).map(|compiler| build_by(&compiler, text, probes));
    let lacks_tools = |build: &_| matches!(build, Err(SetupError::Toolchain { .. }));
    let first = builds.next().expect("a language has a compiler");
    if !lacks_tools(&first) {
        return first;
    }
    builds.find(|build| !lacks_tools(build)).unwrap_or(first)
}

/// Builds it with more flags. None if that fails in any way.
pub fn build_with(source: &Source, text: &[u8], flags: &[OptionalFlag]) -> Option<Program> {
    let compiler = Compiler::all_for(source).next()?;
    let compilation = compiler.compile(&with_start_up(source, text), flags).ok()?;
    (!compilation.has_failed).then(|| compiler.program(compilation))
}

/// Fails if no program could run here that was built as `program` was from `source`.
pub fn check_tools(source: &Source, program: &Program) -> Result<(), SetupError> {
    let Some(built) = &program.built else { return Ok(()) };
    Compiler { name: built.compiler, source }.run_empty_program()
}

fn with_start_up(source: &Source, text: &[u8]) -> Vec<u8> {
    [text, source.language.appended.as_bytes()].concat()
}

fn build_by(compiler: &Compiler, text: &[u8], probes: &[&str]) -> Result<Build, SetupError> {
    let (mut compilation, failed_probes) = compile_with_probes(compiler, text, probes)?;
    if !compilation.has_failed {
        let warnings = warnings(compiler, &compilation);
        return Ok(Build { program: Ok(compiler.program(compilation)), warnings, failed_probes });
    }
    // A student's mistake, such as a missing brace, can cause errors in the start-up code. Those
    // would only confuse, so the messages come from a build of the source alone.
    if has_errors(&compilation) && !compiler.source.language.appended.is_empty() {
        let alone = compiler.compile(text, &[])?;
        if !alone.has_failed {
            let program = Err(clash_with_start_up(compiler, &compilation));
            return Ok(Build { program, warnings: warnings(compiler, &alone), failed_probes });
        }
        compilation = alone;
    }
    compiler.build_empty_program()?;
    let program = Err(compile_error(compiler, &compilation));
    Ok(Build { program, warnings: warnings(compiler, &compilation), failed_probes })
}

/// Most sources pass every probe, and are compiled just once. Any other is compiled again without
/// the probes. Also returns the indices of those that failed.
fn compile_with_probes(
    compiler: &Compiler,
    text: &[u8],
    probes: &[&str],
) -> Result<(Compilation, Vec<usize>), SetupError> {
    let plain = with_start_up(compiler.source, text);
    // `#line` makes the compiler use this name in its messages about the probe.
    let name = |index: usize| format!("graella-probe-{index}");
    let mut probed = plain.clone();
    for (index, probe) in probes.iter().enumerate() {
        probed.extend(format!("#line 1 \"{}\"\n{probe}\n", name(index)).bytes());
    }
    let first = compiler.compile(&probed, &[])?;
    if probes.is_empty() || !has_errors(&first) {
        return Ok((first, Vec::new()));
    }
    let failed = (0..probes.len()).filter(|&index| first.messages.contains(&name(index)));
    Ok((compiler.compile(&plain, &[])?, failed.collect()))
}

/// Whether the compiler found errors, as opposed to succeeding, crashing or running out of time.
fn has_errors(compilation: &Compilation) -> bool {
    matches!(compilation.failure, Some(RunFailure::ExitCode(_)))
}

fn warnings(compiler: &Compiler, compilation: &Compilation) -> Option<CompilerWarnings> {
    if compiler.source.language.warnings != WarningRule::Remark {
        return None;
    }
    let lines = compiler.warnings_in(compilation);
    (!lines.is_empty()).then(|| CompilerWarnings { lines, are_from_gcc: compiler.is_gcc() })
}

/// The error for a source that builds alone, but not with Jutge's start-up code. Most of the
/// messages are about the system's headers, so this keeps only the first about the student's file.
fn clash_with_start_up(compiler: &Compiler, compilation: &Compilation) -> CompileError {
    let source = compiler.source;
    let from_error = compilation.messages.lines().skip_while(|line| !line.contains("error: "));
    let mut own_lines = from_error.filter(|line| line.starts_with(source.language.file));
    let line = own_lines.next().unwrap_or_default();
    let cause = format!("{} refused it: {CLASH_WITH_START_UP}", compiler.name);
    CompileError { cause, messages: source.with_own_name(line) }
}

fn compile_error(compiler: &Compiler, compilation: &Compilation) -> CompileError {
    let language = compiler.source.language;
    let name = compiler.name;
    let version = compiler.version(compilation);
    let messages = compiler.source.with_own_name(&compilation.messages);
    let refused = format!("{name} refused it as {version}");
    let cause = match compilation.failure {
        Some(RunFailure::TooSlow { limit, .. }) => {
            format!("{name} took over {} s to build it as {version}", limit.as_secs())
        }
        _ if language.signs_of_no_main.iter().any(|sign| messages.contains(sign)) => {
            // The compiler's own words for this are about files that the student never saw. It may
            // well accept the source alone, so we do not say that it refused it.
            return CompileError { cause: language.no_main.into(), messages: String::new() };
        }
        _ if language.name == CPP.name && messages.contains(SIGN_OF_FILLED_ARRAY) => {
            format!("{refused}: {FILLED_ARRAY}")
        }
        Some(_) => match linker::advice(&messages) {
            Some(advice) => {
                let cause = format!("{refused}, because {advice}");
                return CompileError { cause, messages: linker::tidied(&messages) };
            }
            None => refused,
        },
        None => format!("{refused}: on Jutge, a warning is an error"),
    };
    CompileError { cause, messages }
}
