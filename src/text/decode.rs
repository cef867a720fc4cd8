//! Turns text as people save and paste it into UTF-8 in which the only space is ' ' and the only
//! line end is LF, except that Sudoku input keeps its tabs. It is UTF-16 if a byte-order mark says
//! so. A final Ctrl-Z is dropped. Invalid bytes are left as they are, so that an error can show
//! them.

use std::io::{self, ErrorKind, Read};

/// The most bytes that one read asks for.
pub const CHUNK: usize = 1 << 17;
const CTRL_Z: u8 = 0x1a;

/// The few characters that the two kinds of input read differently.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// A semicolon or a tab becomes a space. A comma could be a decimal mark, so it is left to be
    /// refused.
    Integers,
    /// Box-drawing characters become `|` or `=`. A semicolon or a tab stays, because it may
    /// separate the columns of a table.
    Grids,
}

impl Dialect {
    /// The ASCII character that stands for `c`, or else `c` itself.
    fn plain_char(self, c: char) -> char {
        let is_drawing = self == Dialect::Grids && matches!(c, '\u{2500}'..='\u{257f}');
        match c {
            '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{2212}' => '-',
            '\u{feff}' | '\u{200b}' => ' ',
            '\u{80}'.. if c.is_whitespace() => ' ',
            _ if is_drawing && "│┃║┆┇┊┋╎╏".contains(c) => '|',
            _ if is_drawing => '=',
            _ => c,
        }
    }

    fn push_plain(self, text: &str, bytes: &mut Vec<u8>) {
        let plain: String = text.chars().map(|c| self.plain_char(c)).collect();
        bytes.extend(plain.as_bytes());
    }

    /// A CR ends its line at once, so that nobody waits to see whether an LF follows. If one does,
    /// it becomes a space. With `|` and `&` there is no branch, and many bytes go at once.
    fn plain_byte(self, previous: u8, byte: u8) -> u8 {
        let is_separator = (byte == b'\t') | (byte == b';');
        let is_space = matches!(byte, 0x0b | 0x0c) | (is_separator & (self == Dialect::Integers));
        let ends_crlf = (previous == b'\r') & (byte == b'\n');
        let byte = if byte == b'\r' { b'\n' } else { byte };
        if is_space | ends_crlf { b' ' } else { byte }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    /// Too little has arrived to tell.
    Unknown,
    Utf8,
    /// The function joins two bytes in the order that the mark gave.
    Utf16(fn([u8; 2]) -> u16),
}

/// Whether these are bytes that no mapping changes, as in a judge's file. The inner loop has no
/// early exit, so it becomes vector instructions.
fn is_plain(bytes: &[u8]) -> bool {
    bytes.chunks(4096).all(|block| {
        let mut nearest_to_line_feed = u8::MAX;
        let mut highest = 0;
        for &byte in block {
            // This is under 7 for the control characters around LF, and 255 for LF itself.
            let distance = (byte ^ b'\n').wrapping_sub(1);
            nearest_to_line_feed = nearest_to_line_feed.min(distance);
            highest = highest.max(byte);
        }
        nearest_to_line_feed >= 7 && highest < b';'
    })
}

pub struct Decoder<'a> {
    source: &'a mut dyn Read,
    dialect: Dialect,
    encoding: Encoding,
    /// The start of a character, left over from the last read.
    unfinished: Vec<u8>,
    /// The last byte that was mapped, to see a CRLF that two reads share.
    previous: u8,
    /// A Ctrl-Z and the spaces after it, kept until we know whether they end the input.
    held: Vec<u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(source: &'a mut dyn Read, dialect: Dialect) -> Self {
        Decoder {
            source,
            dialect,
            encoding: Encoding::Unknown,
            unfinished: Vec::new(),
            previous: 0,
            held: Vec::new(),
        }
    }

    /// Reads once, and puts what it can after the first `old_len` bytes of `text`. Any bytes past
    /// those are written over, which saves clearing new ones. False at the end of the input.
    pub fn read_into(&mut self, text: &mut Vec<u8>, old_len: usize) -> io::Result<bool> {
        let start = old_len + self.held.len();
        let end = start + self.unfinished.len();
        text.resize(end + CHUNK, 0);
        text[old_len..start].copy_from_slice(&std::mem::take(&mut self.held));
        text[start..end].copy_from_slice(&std::mem::take(&mut self.unfinished));
        let count = read_once(self.source, &mut text[end..])?;
        text.truncate(end + count);
        let is_last = count == 0;
        if let Encoding::Unknown = self.encoding {
            self.encoding = match text[start..] {
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                [_] if !is_last => Encoding::Unknown,
                _ => Encoding::Utf8,
            };
        }
        match self.encoding {
            Encoding::Unknown => self.unfinished = text.split_off(start),
            Encoding::Utf8 if self.previous != b'\r' && is_plain(&text[start..]) => {}
            Encoding::Utf8 => {
                let bytes = self.decode_utf8(text.split_off(start), is_last);
                self.push_plain_bytes(&bytes, text);
            }
            Encoding::Utf16(join) => {
                let bytes = self.decode_utf16(text.split_off(start), join, is_last);
                self.push_plain_bytes(&bytes, text);
            }
        }
        let last_mark = (old_len..text.len()).rfind(|&at| !b" \t\n,;".contains(&text[at]));
        if let Some(at) = last_mark.filter(|&at| text[at] == CTRL_Z) {
            self.held.extend(text.drain(at..).take(CHUNK));
        }
        Ok(!is_last)
    }

    fn decode_utf8(&mut self, mut bytes: Vec<u8>, is_last: bool) -> Vec<u8> {
        if bytes.is_ascii() {
            return bytes;
        }
        if !is_last {
            let tail = bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
            self.unfinished = bytes.split_off(bytes.len() - tail);
        }
        let mut decoded = Vec::new();
        for chunk in bytes.utf8_chunks() {
            self.dialect.push_plain(chunk.valid(), &mut decoded);
            decoded.extend(chunk.invalid());
        }
        decoded
    }

    fn decode_utf16(&mut self, bytes: Vec<u8>, join: fn([u8; 2]) -> u16, is_last: bool) -> Vec<u8> {
        const FIRST_HALVES: std::ops::Range<u16> = 0xd800..0xdc00;
        let pairs = bytes.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| join([pair[0], pair[1]])).collect();
        if !is_last {
            units.pop_if(|unit| FIRST_HALVES.contains(unit));
            self.unfinished = bytes[2 * units.len()..].to_vec();
        } else if bytes.len() % 2 == 1 {
            units.push(char::REPLACEMENT_CHARACTER as u16);
        }
        let mut decoded = Vec::new();
        self.dialect.push_plain(&String::from_utf16_lossy(&units), &mut decoded);
        decoded
    }

    fn push_plain_bytes(&mut self, bytes: &[u8], text: &mut Vec<u8>) {
        let [first, rest @ ..] = bytes else { return };
        let dialect = self.dialect;
        text.push(dialect.plain_byte(self.previous, *first));
        let neighbours = bytes.iter().zip(rest);
        text.extend(neighbours.map(|(&previous, &byte)| dialect.plain_byte(previous, byte)));
        self.previous = bytes[rest.len()];
    }
}

/// Reads again if a signal interrupts it.
fn read_once(source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            count => return count,
        }
    }
}
