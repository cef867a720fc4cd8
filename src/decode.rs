//! Turns text as people save and paste it into the ASCII that the scanner reads.
//!
//! A byte-order mark selects UTF-8 or UTF-16 and is dropped, as is a final Ctrl-Z. Unicode spaces
//! and semicolons become spaces, and U+2212 a minus. Anything else passes through, for the
//! scanner to quote in an error. No byte is held back unless its meaning depends on the next.

use std::collections::VecDeque;
use std::io::{self, Read};

const CTRL_Z: char = '\x1a';

#[derive(Clone, Copy, PartialEq)]
pub enum Comma {
    Separates,
    /// It could be a decimal or thousands mark, so the scanner gets to refuse it.
    Ambiguous,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16Little),
    (b"\xfe\xff", Encoding::Utf16Big),
];

/// What some bytes begin with.
enum Piece {
    Char { value: char, len: usize },
    Invalid,
    Unfinished,
}

impl Encoding {
    fn first_piece(self, bytes: &[u8]) -> Piece {
        let bytes = &bytes[..bytes.len().min(4)];
        match self {
            Encoding::Utf8 => first_of_utf8(bytes),
            Encoding::Utf16Little => first_of_utf16(bytes, u16::from_le_bytes),
            Encoding::Utf16Big => first_of_utf16(bytes, u16::from_be_bytes),
        }
    }
}

fn first_of_utf8(bytes: &[u8]) -> Piece {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    match valid.chars().next() {
        Some(value) => Piece::Char { value, len: value.len_utf8() },
        None if str::from_utf8(bytes).is_err_and(|e| e.error_len().is_some()) => Piece::Invalid,
        None => Piece::Unfinished,
    }
}

fn first_of_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Piece {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    match char::decode_utf16(units).next() {
        Some(Ok(value)) => Piece::Char { value, len: 2 * value.len_utf16() },
        Some(Err(_)) if bytes.len() == 4 => Piece::Invalid,
        _ => Piece::Unfinished,
    }
}

pub struct Decoder<R> {
    source: R,
    source_ended: bool,
    comma: Comma,
    /// Unknown until the first bytes have arrived.
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
    /// A Ctrl-Z and the first space after it, kept until we know whether they end the input.
    held: Vec<u8>,
}

impl<R> Decoder<R> {
    pub fn new(source: R, comma: Comma) -> Self {
        Decoder {
            source,
            source_ended: false,
            comma,
            encoding: None,
            undecoded: Vec::new(),
            decoded: VecDeque::new(),
            held: Vec::new(),
        }
    }

    /// Whether `bytes`, coming next, would decode to themselves. The test has no early exit, so
    /// that it is vectorised and clean input costs next to nothing.
    fn leaves_alone(&self, bytes: &[u8]) -> bool {
        let suspect = |byte: u8| (byte >= b';') | (byte == b',') | (byte == CTRL_Z as u8);
        self.encoding == Some(Encoding::Utf8)
            && self.undecoded.is_empty()
            && self.held.is_empty()
            && !bytes.iter().fold(false, |any, &byte| any | suspect(byte))
    }

    fn detect_encoding(&mut self) -> Option<Encoding> {
        for (mark, encoding) in MARKS {
            if self.undecoded.starts_with(mark) {
                self.undecoded.drain(..mark.len());
                return Some(encoding);
            }
            if mark.starts_with(&self.undecoded) && !self.source_ended {
                return None;
            }
        }
        Some(Encoding::Utf8)
    }

    fn decode(&mut self) {
        self.encoding = self.encoding.or_else(|| self.detect_encoding());
        let Some(encoding) = self.encoding else { return };
        let mut used = 0;
        while let Some(&byte) = self.undecoded.get(used) {
            used += match encoding.first_piece(&self.undecoded[used..]) {
                Piece::Char { value, len } => {
                    self.push_char(value);
                    len
                }
                Piece::Unfinished if !self.source_ended => break,
                _ if encoding == Encoding::Utf8 => {
                    self.push_bytes(&[byte]);
                    1
                }
                _ => {
                    self.push_char(char::REPLACEMENT_CHARACTER);
                    2.min(self.undecoded.len() - used)
                }
            };
        }
        self.undecoded.drain(..used);
    }

    fn push_char(&mut self, value: char) {
        let value = match value {
            '\n' | '\r' => value,
            '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{2212}' => '-',
            ',' if self.comma == Comma::Separates => ' ',
            _ if value == ';' || value.is_whitespace() => ' ',
            _ => value,
        };
        if value == CTRL_Z {
            self.decoded.extend(self.held.drain(..));
            self.held.push(CTRL_Z as u8);
        } else if !self.held.is_empty() && value.is_ascii_whitespace() {
            self.held.resize(2, b' ');
        } else {
            self.push_bytes(value.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }

    fn push_bytes(&mut self, bytes: &[u8]) {
        if !self.held.is_empty() {
            self.decoded.extend(self.held.drain(..));
        }
        bytes.iter().for_each(|&byte| self.decoded.push_back(byte));
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !self.source_ended && !buffer.is_empty() {
            let count = self.source.read(buffer)?;
            self.source_ended = count == 0;
            // No mark begins in ASCII, so a clean first read can skip decoding too.
            if self.undecoded.is_empty() && buffer[..count].first().is_some_and(u8::is_ascii) {
                self.encoding.get_or_insert(Encoding::Utf8);
            }
            if self.leaves_alone(&buffer[..count]) {
                return Ok(count);
            }
            self.undecoded.extend_from_slice(&buffer[..count]);
            self.decode();
        }
        self.decoded.read(buffer)
    }
}
