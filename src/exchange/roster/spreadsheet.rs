//! What reading and writing share: CSV errors, and cells that a spreadsheet would act on.

use crate::refusal::Refusal;

/// A spreadsheet would run a cell that begins with one of these, or drop the apostrophe.
const ACTIVE: [char; 5] = ['=', '+', '-', '@', '\''];

/// Whether a cell is empty, or says that it is.
pub fn is_placeholder(cell: &str) -> bool {
    let is_dashes = cell.chars().all(|letter| "-–—−".contains(letter));
    is_dashes || cell.eq_ignore_ascii_case("n/a")
}

fn needs_guard(cell: &str) -> bool {
    cell.starts_with(ACTIVE) || (!cell.is_empty() && is_placeholder(cell))
}

/// Puts an apostrophe before a cell that a spreadsheet would act on, or that would read as empty.
pub fn guarded(cell: String) -> String {
    if needs_guard(&cell) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Undoes [`guarded`].
pub fn unguarded(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(rest) if needs_guard(rest) => rest,
        _ => cell,
    }
}

pub fn unreadable(error: csv::Error) -> Refusal {
    Refusal::new(error.to_string(), "save it as CSV")
}
