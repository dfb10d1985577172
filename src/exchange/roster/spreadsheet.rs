//! What reading and writing share: CSV errors, and cells that a spreadsheet would act on.

use crate::refusal::Refusal;

/// A spreadsheet would run a cell that begins with one of these, or drop the apostrophe.
const ACTIVE: [char; 5] = ['=', '+', '-', '@', '\''];

/// Puts an apostrophe before a cell that a spreadsheet would act on.
pub fn guarded(cell: String) -> String {
    if cell.starts_with(ACTIVE) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Undoes [`guarded`].
pub fn unguarded(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(rest) if rest.starts_with(ACTIVE) => rest,
        _ => cell,
    }
}

pub fn unreadable(error: csv::Error) -> Refusal {
    Refusal::new(error.to_string(), "save it as CSV")
}
