//! A row of cells as a file has it, and the numbers in a cell.

use crate::campaign::TableRow;

#[derive(Clone)]
pub struct Row {
    /// In the file, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }
}

/// The totals of `7`, `1-3`, `01–04`, `96-00`, `13,14` or `19+`.
pub fn ranges(cell: &str) -> Option<Vec<[i64; 2]>> {
    let number = |text: &str| match text.trim().trim_matches(['*', '.', ')', ':']) {
        "00" => Some(100),
        "000" => Some(1_000),
        digits => digits.parse::<u32>().ok().map(i64::from),
    };
    let range = |part: &str| {
        let part = part.trim().trim_matches('*');
        if let Some(high) = part
            .strip_suffix("or less")
            .or(part.strip_suffix("or lower"))
        {
            let high = number(high)?;
            return Some([high.min(1), high]);
        }
        if let Some(low) = ["+", "or more", "or higher"]
            .iter()
            .find_map(|ending| part.strip_suffix(ending))
        {
            return Some([number(low)?, TableRow::BEYOND_ANY_DIE]);
        }
        match part
            .split_once(['-', '–', '—', '−'])
            .or(part.split_once(" to "))
        {
            Some((low, high)) => Some([number(low)?, number(high)?]),
            None => number(part).map(|total| [total, total]),
        }
    };
    cell.split(',').map(range).collect()
}

/// `Rope ### 10 m of it` has a description after its result.
pub fn with_aside(text: &str) -> String {
    match text.split_once(" ### ") {
        Some((result, aside)) => format!("{} ({})", result.trim(), aside.trim()),
        None => text.trim().into(),
    }
}
