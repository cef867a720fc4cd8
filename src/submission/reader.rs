use std::io::{self, BufRead};
use std::str::FromStr;

pub type AnyError = Box<dyn std::error::Error>;

/// Reads the input a word at a time, like `cin >> word` in C++.
pub struct Reader {
    input: io::BufReader<io::Stdin>,
    word: String,
    line: u64,
}

impl Reader {
    pub fn from_stdin() -> Reader {
        Reader { input: io::BufReader::new(io::stdin()), word: String::new(), line: 1 }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.input.fill_buf()?.first().copied())
    }

    /// Skips spaces and line ends, and tells whether a word follows them.
    pub fn has_more(&mut self) -> io::Result<bool> {
        while let Some(byte) = self.peek()?.filter(is_space) {
            self.line += u64::from(byte == b'\n');
            self.input.consume(1);
        }
        Ok(!self.input.buffer().is_empty())
    }

    /// The next word, as a value that `fits`. `what` names it in an error.
    pub fn read<T: FromStr>(&mut self, what: &str, fits: fn(&T) -> bool) -> Result<T, AnyError> {
        if !self.has_more()? {
            return Err(format!("expected {}, found the end of the input", what).into());
        }
        self.word.clear();
        while let Some(byte) = self.peek()?.filter(|byte| !is_space(byte)) {
            self.word.push(char::from(byte));
            self.input.consume(1);
        }
        let error = || format!("line {}: expected {}, found '{:.32}'", self.line, what, self.word);
        Ok(self.word.parse().ok().filter(fits).ok_or_else(error)?)
    }

    /// Lets someone who is typing the cases see each answer.
    pub fn flush_before_waiting(&self, out: &mut dyn io::Write) -> io::Result<()> {
        if self.input.buffer().iter().all(is_space) { out.flush() } else { Ok(()) }
    }
}

/// C++ takes a vertical tab for a space too, and Rust's own test does not.
fn is_space(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == b'\x0b'
}
