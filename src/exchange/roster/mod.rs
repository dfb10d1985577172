//! The roster as CSV: one character a row, however a spreadsheet has saved it.

mod header;
mod read;
mod spreadsheet;
mod write;

pub use read::{Row, read};
pub use write::write;
