//! Splits a file into the rows that a spreadsheet would show, empty ones included.

use super::spreadsheet::unreadable;
use crate::refusal::{Refusal, Result};

pub type Record = Vec<String>;

/// A file made ready for the CSV reader, which by itself skips empty lines, takes a quote after a
/// space as text, and lets an unclosed quote swallow the rows below it.
pub struct Records {
    text: String,
    separator: u8,
    /// The row of an unclosed quote. `text` ends before it.
    unclosed: Option<usize>,
}

impl Records {
    pub fn new(file: &str, separator: u8) -> Self {
        let cell_ends = [char::from(separator), '\n'];
        let mut text = String::new();
        let mut unclosed = None;
        let mut row = 1;
        let mut rest = file;
        while !rest.is_empty() {
            rest = rest.trim_start_matches([' ', '\u{a0}']);
            let Some(length) = cell_length(rest, cell_ends) else {
                unclosed = Some(row);
                break;
            };
            let (cell, after) = rest.split_at(length);
            text.push_str(if cell.is_empty() { "\"\"" } else { cell });
            let mut letters = after.chars();
            text.extend(letters.next());
            rest = letters.as_str();
            if after.starts_with('\n') {
                row += 1;
            }
        }
        Self {
            text,
            separator,
            unclosed,
        }
    }

    pub fn check_quotes(&self) -> Result<()> {
        match self.unclosed {
            Some(row) => Err(Refusal::new(
                format!("row {row} has a quote that is not closed"),
                "end the cell with a \" too, or take the first one out",
            )),
            None => Ok(()),
        }
    }

    /// The first `most` rows, with their cells trimmed.
    pub fn read(&self, most: usize) -> Result<Vec<Record>> {
        let reader = csv::ReaderBuilder::new()
            .delimiter(self.separator)
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(self.text.as_bytes());
        let records = reader.into_deserialize().take(most);
        records.map(|record| record.map_err(unreadable)).collect()
    }
}

/// The length of the cell that `text` begins with, unless its quote is left open.
fn cell_length(text: &str, cell_ends: [char; 2]) -> Option<usize> {
    let mut after_quotes = text;
    // A doubled quote closes the cell and opens it again.
    while let Some(inside) = after_quotes.strip_prefix('"') {
        (_, after_quotes) = inside.split_once('"')?;
    }
    let in_quotes = &text[..text.len() - after_quotes.len()];
    let trailing = after_quotes.split(cell_ends).next().unwrap_or_default();
    // Text straight after the closing quote shows that it really opens a later cell.
    if in_quotes.contains(cell_ends) && !trailing.trim().is_empty() {
        return None;
    }
    Some(in_quotes.len() + trailing.len())
}
