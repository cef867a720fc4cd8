//! Assembles the one file that a judge takes, from the modules that the binary itself runs.

use crate::problems::Problem;
use crate::variant::{Module, Variant, module};

/// What a solution may use, in reading order. Each comes before the modules that it uses.
const SUPPORT: [Module; 6] = [
    module!(grid),
    module!(integers),
    module!(program),
    module!(scanner),
    module!(writer),
    module!(error),
];

pub fn source(problem: &Problem, variant: &Variant) -> String {
    let Problem { name, jutge_id, summary, .. } = problem;
    let Variant { option, module: solution, call, .. } = variant;
    let command = format!("graella {name} --source {option}");
    let mut file = format!(
        "\
// {name} (Jutge {jutge_id}): {summary}.
// Made by `{command}`. Build with: rustc -O program.rs
// First comes the solution, then main, then the reader and the writer.

#![allow(dead_code)]
{solution}
fn main() {{
    use {module}::*;
    let (mut stdin, mut stdout) = (std::io::stdin().lock(), std::io::stdout().lock());
    let result = program::run(&mut stdin, &mut stdout, |input, output| {{
        {call}
    }});
    if let Err(error) = result {{
        eprintln!(\"{{error}}\");
        std::process::exit(1);
    }}
}}
",
        command = command.trim_end(),
        module = solution.name,
        solution = wrap(solution),
    );
    for module in &SUPPORT {
        if file.contains(&format!("{}::", module.name)) {
            file += &wrap(module);
        }
    }
    file
}

fn wrap(Module { name, text }: &Module) -> String {
    format!("\nmod {name} {{\n{text}}} // mod {name}\n")
}
