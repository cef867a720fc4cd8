//! The languages that graella builds, with commands after those of Jutge's driver.

use std::path::Path;

pub struct Language {
    pub name: &'static str,
    /// The version that the command asks for. None means whichever is installed.
    pub standard: Option<&'static str>,
    extensions: &'static [&'static str],
    /// What the source is called in the build's folder.
    pub file: &'static str,
    /// Code that makes the program start or end as on Jutge: after the source, or beside it.
    pub appended: &'static str,
    pub companion: Option<Companion>,
    /// The compiler, and then any other names to try if that one is missing or broken.
    pub compilers: &'static [&'static str],
    /// The compiler's arguments, in groups that are split at spaces.
    pub arguments: &'static [&'static str],
    pub warnings: WarningRule,
    /// The command that runs it, split at spaces. A word with `./` is a path in the folder.
    pub run: &'static str,
    /// A program that builds with any compiler that works.
    pub empty_program: &'static str,
    /// What the compiler's messages have in them when there is no `main` for the judge to call.
    pub signs_of_no_main: &'static [&'static str],
    pub no_main: &'static str,
    /// Whether its compiler can build in the means to find the line of a crash.
    pub can_be_traced: bool,
    not_code: &'static [Enclosure],
}

pub struct Companion {
    pub file: &'static str,
    pub text: &'static str,
}

/// What to do if the build succeeds, but the compiler prints something.
#[derive(PartialEq)]
pub enum WarningRule {
    Ignore,
    /// Tell the author, because Jutge's compiler P1++ would treat the warnings as errors.
    Remark,
    /// Give CE, as Jutge does.
    Refuse,
}

/// Stops a C or C++ program at an index past the end of an array. Windows has no library that
/// could name the line, so there the program only traps.
const ARRAY_CHECKS: &str = if cfg!(windows) {
    "-fsanitize=bounds -fsanitize-undefined-trap-on-error"
} else {
    "-fsanitize=bounds -fno-sanitize-recover=bounds"
};
/// The same for vectors and strings, in GNU's library and in Apple's.
const LIBRARY_CHECKS: &str =
    "-D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
const P1_WARNINGS: &str = "-Wall -Wextra -Wno-sign-compare -Wshadow";

/// Jutge gives a program 128 MiB of stack. Windows sets that when it is linked, and Unix when it
/// is started.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,134217728" } else { "" };
const RUST_STACK: &str = if cfg!(target_env = "msvc") {
    "-Clink-arg=/STACK:134217728"
} else if cfg!(windows) {
    "-Clink-arg=-Wl,--stack,134217728"
} else {
    ""
};

const UNDEFINED_MAIN: &[&str] = &["reference to `main'", "\"_main\", referenced", "`WinMain"];
const NO_MAIN: &str = "it has no main function";

pub static CPP: Language = Language {
    name: "C++",
    standard: Some("C++17"),
    extensions: &["cc", "cpp", "cxx", "c++", "C"],
    file: "program.cc",
    appended: "

#line 1 \"start-up\"
#include <signal.h>
#include <ios>
bool graella_was_synced = std::ios_base::sync_with_stdio(false);
",
    companion: None,
    compilers: &["g++"],
    arguments: &[
        "-std=c++17 -O2 -D_JUDGE_ -DNDEBUG",
        ARRAY_CHECKS,
        LIBRARY_CHECKS,
        P1_WARNINGS,
        STACK,
        "-o program.exe program.cc",
    ],
    warnings: WarningRule::Remark,
    run: "./program.exe",
    empty_program: "int main() {}",
    signs_of_no_main: UNDEFINED_MAIN,
    no_main: NO_MAIN,
    can_be_traced: true,
    not_code: AS_IN_C,
};

static C: Language = Language {
    name: "C",
    standard: Some("C17"),
    extensions: &["c"],
    file: "program.c",
    appended: "",
    companion: None,
    compilers: &["gcc"],
    arguments: &[
        "-std=gnu17 -O2 -D_JUDGE_ -DNDEBUG",
        ARRAY_CHECKS,
        STACK,
        "-o program.exe program.c -lm",
    ],
    warnings: WarningRule::Ignore,
    run: "./program.exe",
    empty_program: "int main(void) { return 0; }",
    signs_of_no_main: UNDEFINED_MAIN,
    no_main: NO_MAIN,
    can_be_traced: true,
    not_code: AS_IN_C,
};

pub static RUST: Language = Language {
    name: "Rust",
    standard: Some("Rust 2015"),
    extensions: &["rs"],
    file: "program.rs",
    appended: "",
    companion: None,
    compilers: &["rustc"],
    arguments: &[RUST_STACK, "-O -o program.exe program.rs"],
    warnings: WarningRule::Ignore,
    run: "./program.exe",
    empty_program: "fn main() {}",
    signs_of_no_main: &["error[E0601]"],
    no_main: NO_MAIN,
    can_be_traced: false,
    not_code: AS_IN_C,
};

static PYTHON: Language = Language {
    name: "Python",
    standard: None,
    extensions: &["py"],
    file: "program.py",
    appended: "",
    companion: None,
    compilers: if cfg!(windows) { &["python3", "py", "python"] } else { &["python3"] },
    arguments: &["-m py_compile program.py"],
    warnings: WarningRule::Refuse,
    run: "python3 ./program.py",
    empty_program: "",
    signs_of_no_main: &[],
    no_main: NO_MAIN,
    can_be_traced: false,
    not_code: AS_IN_PYTHON,
};

static JAVA: Language = Language {
    name: "Java",
    standard: None,
    extensions: &["java"],
    file: "Main.java",
    appended: "",
    companion: Some(Companion {
        file: "GraellaStart.java",
        text: "class GraellaStart {
            public static void main(String[] arguments) throws Throwable {
                Main.main(arguments);
                System.exit(0);
            }
        }",
    }),
    compilers: &["javac"],
    arguments: &["-J-Duser.language=en -encoding UTF-8 -d . Main.java GraellaStart.java"],
    warnings: WarningRule::Ignore,
    run: "java -Xss1024M -cp ./ GraellaStart",
    empty_program: "class Main { public static void main(String[] arguments) {} }",
    signs_of_no_main: &["GraellaStart.java:"],
    no_main: "Jutge wants a class Main with a static main method, and no package",
    can_be_traced: false,
    not_code: AS_IN_C,
};

/// A comment or a string: how it opens and closes.
struct Enclosure {
    open: &'static str,
    close: &'static str,
    /// A backslash in it keeps the next character from closing it.
    has_escapes: bool,
}

const fn comment(open: &'static str, close: &'static str) -> Enclosure {
    Enclosure { open, close, has_escapes: false }
}

const fn string(open: &'static str, close: &'static str) -> Enclosure {
    Enclosure { open, close, has_escapes: true }
}

/// The two characters `'"'` and `'\"'` are listed so that they open no string.
const AS_IN_C: &[Enclosure] = &[
    comment("//", "\n"),
    comment("/*", "*/"),
    string("'\"", "'"),
    string("'\\\"", "'"),
    string("\"", "\""),
];
const AS_IN_PYTHON: &[Enclosure] = &[
    comment("#", "\n"),
    string("\"\"\"", "\"\"\""),
    string("'''", "'''"),
    string("\"", "\""),
    string("'", "'"),
];

impl Language {
    /// The language of a file, by its extension. Case matters only between `.c` and `.C`.
    pub fn of(path: &Path) -> Option<&'static Language> {
        let written = path.extension()?.to_str()?;
        let all = [&CPP, &C, &RUST, &PYTHON, &JAVA];
        let with = |extension: &str| all.into_iter().find(|it| it.extensions.contains(&extension));
        with(written).or_else(|| with(&written.to_ascii_lowercase()))
    }

    /// Two names, one of C's and one of C++'s, by which a source uses the same stream.
    pub fn mixed_streams(&self, source: &[u8]) -> Option<[&'static str; 2]> {
        let uses_both = |names: &[&str; 2]| names.iter().all(|name| self.has_name(source, name));
        let mut pairs = [["printf", "cout"], ["scanf", "cin"]].into_iter();
        if self.name == CPP.name { pairs.find(uses_both) } else { None }
    }

    /// Whether `name` is a whole word of the source, outside its comments and strings.
    pub fn has_name(&self, source: &[u8], name: &str) -> bool {
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let mut rest = source;
        while !rest.is_empty() {
            if let Some(it) = self.not_code.iter().find(|it| rest.starts_with(it.open.as_bytes())) {
                rest = it.past_close(&rest[it.open.len()..]);
                continue;
            }
            let word_len = rest.iter().take_while(|&byte| is_in_word(byte)).count();
            if &rest[..word_len] == name.as_bytes() {
                return true;
            }
            rest = &rest[word_len.max(1)..];
        }
        false
    }
}

impl Enclosure {
    /// What follows the close, given the text after the opening.
    fn past_close<'a>(&self, mut rest: &'a [u8]) -> &'a [u8] {
        loop {
            if let Some(after) = rest.strip_prefix(self.close.as_bytes()) {
                return after;
            }
            rest = match rest {
                [b'\\', _, after @ ..] if self.has_escapes => after,
                [_, after @ ..] => after,
                [] => return rest,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_names_its_language() {
        let name = |path: &str| Language::of(Path::new(path)).map(|language| language.name);
        for path in ["a.cc", "a.cpp", "a.cxx", "a.c++", "a.C", "a.CPP", "b.py/a.v2.cc"] {
            assert_eq!(name(path), Some("C++"), "{path}");
        }
        assert_eq!(["a.c", "A.PY", "a.h", "cc"].map(name), [Some("C"), Some("Python"), None, None]);
    }

    #[test]
    fn a_name_counts_only_in_code() {
        for (language, source, has_it) in [
            (&CPP, "void f(int);", true),
            (&CPP, "// f\n/* f\nf */ ff f2 _f \"f\\\" f\"", false),
            (&CPP, "// a\nf", true),
            (&CPP, "/* a \\*/f", true),
            (&CPP, "\"//\" '\"' '\\\"' f", true),
            (&CPP, "/* f", false),
            (&RUST, "fn g<'a>() { f() }", true),
            (&PYTHON, "# f\n'''it's f'''\n\"\"\"\"f\" \"\"\" 'f'", false),
            (&PYTHON, "x = '#' + a // f", true),
        ] {
            assert_eq!(language.has_name(source.as_bytes(), "f"), has_it, "{source}");
        }
    }
}
