//! The roster as CSV: one character a row, however a spreadsheet has saved it.

mod cells;
mod header;
mod read;
mod records;
mod spreadsheet;
mod table;
mod write;

pub use read::read;
pub use write::write;
