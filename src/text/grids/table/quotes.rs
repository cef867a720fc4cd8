//! Notices a quoted field that goes on in the next line, as a note typed on two lines does.
//!
//! graella reads a table line by line, and cannot join such a field. Its second line is often
//! skipped as a title, which does no harm. If it causes an error, the message must say why.

use super::separator::Separator;
use crate::text::TextError;
use crate::text::lines::Line;

/// Whether each quote of the line has a partner. If not, a field has a line break in it.
pub fn are_paired(line: &[u8]) -> bool {
    line.iter().filter(|&&byte| byte == b'"').count().is_multiple_of(2)
}

/// The lines of the latest quoted field that had a line break.
#[derive(Default)]
pub struct Quotes {
    opened_at: Option<u64>,
    closed_at: Option<u64>,
}

impl Quotes {
    pub fn note(&mut self, line: Line, separator: Separator) {
        if are_paired(line.text) {
            return;
        }
        let mut fields = line.text.split(|&byte| byte == separator.byte());
        if self.opened_at.is_some() && self.closed_at.is_none() {
            self.closed_at = Some(line.number);
        } else if fields.any(|field| field.trim_ascii_start().starts_with(b"\"")) {
            *self = Quotes { opened_at: Some(line.number), closed_at: None };
        }
    }

    /// Replaces an error that is on one of the field's lines. `open_case` is the first line of a case
    /// that is half read, which may be a number in the field too.
    pub fn explain(&self, error: TextError, open_case: Option<u64>) -> TextError {
        let (&TextError::Input { line, .. }, Some(first)) = (&error, self.opened_at) else {
            return error;
        };
        let field = first..=self.closed_at.unwrap_or(u64::MAX);
        if !field.contains(&line) && !open_case.is_some_and(|line| field.contains(&line)) {
            return error;
        }
        let message = "a quoted field has a line break, or lacks its closing quote, and graella \
                       needs each row on one line: remove the line break from that field";
        TextError::Input { line: first, message: message.into() }
    }
}
