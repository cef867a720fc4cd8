//! Turns text as people save and paste it into UTF-8 in which the only space is ' ' and the only
//! line end is LF. It is UTF-16 if a byte-order mark says so. A final Ctrl-Z is dropped. What is
//! not valid passes through, for an error to quote.

use std::io::{self, ErrorKind, Read};

const CHUNK: usize = 1 << 17;
const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// A comma could be a decimal or thousands mark, so it is left to be refused.
    Integers,
    /// Commas separate, and box-drawing characters become `|` or `=`.
    Grids,
}

impl Dialect {
    fn plain_char(self, c: char) -> char {
        match c {
            '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{2212}' => '-',
            '\u{feff}' | '\u{200b}' => ' ',
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' if self == Dialect::Grids => {
                '|'
            }
            '\u{2500}'..='\u{257f}' if self == Dialect::Grids => '=',
            '\u{80}'.. if c.is_whitespace() => ' ',
            _ => c,
        }
    }

    /// A CR ends its line at once, so that nobody waits to see whether an LF follows.
    fn plain_byte(self, previous: u8, byte: u8) -> u8 {
        let separator = if self == Dialect::Grids { b',' } else { b';' };
        let is_space = matches!(byte, b'\t' | 0x0b | 0x0c) | (byte == b';') | (byte == separator);
        let ends_crlf = (previous == b'\r') & (byte == b'\n');
        let byte = if byte == b'\r' { b'\n' } else { byte };
        if is_space | ends_crlf { b' ' } else { byte }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Returns the text, and the bytes at the end that must wait for the rest of a character.
    fn decode(self, mut bytes: Vec<u8>, is_last: bool, dialect: Dialect) -> (Vec<u8>, Vec<u8>) {
        let plain = |text: &str| text.chars().map(|c| dialect.plain_char(c)).collect::<String>();
        match self {
            Encoding::Utf8 if bytes.is_ascii() => (bytes, Vec::new()),
            Encoding::Utf8 => {
                let tail = bytes.utf8_chunks().last().filter(|_| !is_last);
                let waiting =
                    bytes.split_off(bytes.len() - tail.map_or(0, |it| it.invalid().len()));
                let chunks = bytes.utf8_chunks();
                let text =
                    chunks.flat_map(|it| [plain(it.valid()).as_bytes(), it.invalid()].concat());
                (text.collect(), waiting)
            }
            Encoding::Utf16(unit) => {
                let unit = |pair: &[u8]| pair.try_into().map_or(0xfffd, unit);
                let whole = if is_last { bytes.len() } else { bytes.len() / 2 * 2 };
                let mut units: Vec<u16> = bytes[..whole].chunks(2).map(unit).collect();
                units.pop_if(|high_half| !is_last && (0xd800..0xdc00).contains(high_half));
                let waiting = bytes.split_off(whole.min(2 * units.len()));
                (plain(&String::from_utf16_lossy(&units)).into(), waiting)
            }
        }
    }
}

/// Whether these are bytes that no mapping changes, as in a judge's file. The inner loop has no
/// early exit, so it becomes vector instructions.
fn is_plain(bytes: &[u8]) -> bool {
    // Under 7 for the control characters around LF but not for LF, and 0 for a comma.
    let (control, comma) = (|byte: u8| (byte ^ b'\n').wrapping_sub(1), |byte: u8| byte ^ b',');
    bytes.chunks(4096).all(|some| {
        let (mut controls, mut commas, mut highest) = (u8::MAX, u8::MAX, 0);
        for &byte in some {
            controls = controls.min(control(byte));
            commas = commas.min(comma(byte));
            highest = highest.max(byte);
        }
        controls >= 7 && commas > 0 && highest < b';'
    })
}

pub struct Decoder {
    source: Box<dyn Read>,
    dialect: Dialect,
    encoding: Option<Encoding>,
    /// The start of a character, left over from the last read.
    waiting: Vec<u8>,
    previous: u8,
    /// A Ctrl-Z and the spaces after it, kept until we know whether they end the input.
    held: Vec<u8>,
}

impl Decoder {
    pub fn new(source: Box<dyn Read>, dialect: Dialect) -> Self {
        let (waiting, held) = (Vec::new(), Vec::new());
        Decoder { source, dialect, encoding: None, waiting, previous: 0, held }
    }

    /// Reads once, and adds what it can to `text`. False at the end of the input.
    pub fn read_into(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        text.append(&mut self.held);
        let start = text.len();
        text.append(&mut self.waiting);
        let is_last = read_once(&mut self.source, text)? == 0;
        self.encoding = self.encoding.or(match text[start..] {
            [0xff, 0xfe, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [_] if !is_last => None,
            _ => Some(Encoding::Utf8),
        });
        match self.encoding {
            None => self.waiting = text.split_off(start),
            Some(Encoding::Utf8) if self.previous != b'\r' && is_plain(&text[start..]) => {}
            Some(encoding) => {
                let bytes;
                (bytes, self.waiting) =
                    encoding.decode(text.split_off(start), is_last, self.dialect);
                self.push_plain(&bytes, text);
            }
        }
        if let [before @ .., CTRL_Z] = text.trim_ascii_end() {
            self.held.extend(text.drain(before.len()..).take(CHUNK));
        }
        Ok(!is_last)
    }

    fn push_plain(&mut self, bytes: &[u8], text: &mut Vec<u8>) {
        let (dialect, [first, rest @ ..]) = (self.dialect, bytes) else { return };
        text.push(dialect.plain_byte(self.previous, *first));
        text.extend(bytes.iter().zip(rest).map(|(&a, &b)| dialect.plain_byte(a, b)));
        self.previous = bytes[rest.len()];
    }
}

fn read_once(source: &mut dyn Read, text: &mut Vec<u8>) -> io::Result<usize> {
    let start = text.len();
    text.resize(start + CHUNK, 0);
    let count = loop {
        match source.read(&mut text[start..]) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            count => break count,
        }
    };
    text.truncate(start + count.as_ref().unwrap_or(&0));
    count
}
