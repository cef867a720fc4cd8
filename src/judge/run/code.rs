//! Searches a source for names, outside its comments and strings.

/// A comment or a string: how it opens and closes.
pub struct Enclosure {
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

pub const AS_IN_C: &[Enclosure] = &[comment("//", "\n"), comment("/*", "*/"), string("\"", "\"")];
pub const AS_IN_PYTHON: &[Enclosure] = &[
    comment("#", "\n"),
    string("\"\"\"", "\"\"\""),
    string("'''", "'''"),
    string("\"", "\""),
    string("'", "'"),
];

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

/// The length of the character literal that `text` begins with, such as `'{'` or `'\''`. An
/// apostrophe may also begin something else, such as Rust's lifetime `'a`.
fn character_literal_len(text: &[u8]) -> Option<usize> {
    let rest = match text {
        [b'\'', b'\\', _, rest @ ..] => {
            // An escape may be longer, as in `'\x41'` or `'\u{e9}'`.
            let more = rest.iter().position(|&byte| byte == b'\'')?;
            &rest[more..]
        }
        [b'\'', _, rest @ ..] => {
            // A letter such as `é` has more bytes.
            let more = rest.iter().take_while(|byte| !byte.is_ascii()).count();
            &rest[more..]
        }
        _ => return None,
    };
    let after = rest.strip_prefix(b"'")?;
    Some(text.len() - after.len())
}

/// A source without its comments and strings, cut into tokens: whole words, character literals, and
/// single other bytes.
pub struct Code<'a> {
    tokens: Vec<&'a [u8]>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a [u8], not_code: &[Enclosure]) -> Self {
        let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        let mut tokens = Vec::new();
        let mut rest = source;
        while !rest.is_empty() {
            if let Some(it) = not_code.iter().find(|it| rest.starts_with(it.open.as_bytes())) {
                rest = it.past_close(&rest[it.open.len()..]);
                continue;
            }
            let word_len = rest.iter().take_while(is_in_word).count();
            let len = character_literal_len(rest).unwrap_or(word_len.max(1));
            tokens.push(&rest[..len]);
            rest = &rest[len..];
        }
        Code { tokens }
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.tokens.contains(&name.as_bytes())
    }

    /// Whether C++ code names the function inside the braces of some other function.
    pub fn calls(&self, function: &str) -> bool {
        let mut open_braces: usize = 0;
        let mut is_in_its_definition = false;
        for &token in &self.tokens {
            match token {
                b"{" => open_braces += 1,
                b"}" => open_braces = open_braces.saturating_sub(1),
                _ if token != function.as_bytes() => {}
                _ if open_braces == 0 => is_in_its_definition = true,
                _ if !is_in_its_definition => return true,
                _ => {}
            }
            if open_braces == 0 && matches!(token, b"}" | b";") {
                is_in_its_definition = false;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_counts_only_in_code() {
        for (not_code, source, has_it) in [
            (AS_IN_C, "void f(int);", true),
            (AS_IN_C, "// f\n/* f\nf */ ff f2 _f \"f\\\" f\"", false),
            (AS_IN_C, "// a\nf", true),
            (AS_IN_C, "/* a \\*/f", true),
            (AS_IN_C, "\"//\" '\"' '\\\"' f", true),
            (AS_IN_C, "char p[] = {'(', ')'}; f", true),
            (AS_IN_C, "{'é','\"','\\'','\"','\\\\','\\x41','\"'} f", true),
            (AS_IN_C, "'f' '\\f'", false),
            (AS_IN_C, "1'000 f", true),
            (AS_IN_C, "/* f", false),
            (AS_IN_C, "fn g<'a>() { f() }", true),
            (AS_IN_PYTHON, "# f\n'''it's f'''\n\"\"\"\"f\" \"\"\" 'f'", false),
            (AS_IN_PYTHON, "x = '#' + a // f", true),
        ] {
            assert_eq!(Code::new(source.as_bytes(), not_code).has_name("f"), has_it, "{source}");
        }
    }

    #[test]
    fn a_call_counts_only_in_another_function() {
        for (source, is_called) in [
            ("void f() {} int main() { f(); }", true),
            ("void f(); int main() { if (1) { f(); } } void f() {}", true),
            ("void f() {} int main() { char c = '}'; f(); }", true),
            ("void f(); int main() {} void f() {}", false),
            ("void f() { if (1) {} f(); } int main() { /* f(); */ }", false),
            ("void g() { char c = '{'; } void f() {} int main() {}", false),
        ] {
            assert_eq!(Code::new(source.as_bytes(), AS_IN_C).calls("f"), is_called, "{source}");
        }
    }
}
