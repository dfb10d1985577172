//! A table as CSV, with commas, semicolons, tabs or bars.

use super::{
    columns,
    grid::Grid,
    row::{Row, ranges, with_aside},
};
use crate::refusal::{Refusal, Result};

/// It is CSV if most rows have a number or a range alone in a cell, or the header names weights.
pub fn read(text: &str) -> Result<Option<Grid>> {
    for separator in [b'\t', b'|', b';', b','] {
        if let Some(grid) = grid(rows(text, separator)?, separator.into()) {
            return Ok(Some(grid));
        }
    }
    Ok(None)
}

/// Without rows that are empty or only a rule.
fn rows(text: &str, separator: u8) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| Refusal::new(error.to_string(), "save it as CSV"))?;
        if record
            .as_slice()
            .contains(|letter: char| !"-=_ ".contains(letter))
        {
            rows.push(Row {
                line: record
                    .position()
                    .map_or(0, |position| position.line() as usize),
                cells: record
                    .iter()
                    .map(|cell| with_aside(cell).replace('\n', " "))
                    .collect(),
            });
        }
    }
    Ok(rows)
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_numbered(row: &Row, column: usize) -> bool {
    row.cells.len() > 1 && ranges(row.cell(column)).is_some()
}

fn grid(mut rows: Vec<Row>, separator: char) -> Option<Grid> {
    if let Some(start) = rows.iter().position(columns::has_weights) {
        return Some(Grid {
            rows: rows.split_off(start),
            has_header: true,
            ..Grid::default()
        });
    }

    let (column, start) = find_numbers(&rows)?;
    let has_header = start > 0 && filled(&rows[start - 1]) > 1;
    let mut body = rows.split_off(start - usize::from(has_header));
    let title = rows.first().filter(|row| filled(row) == 1);
    let heading = title.map(|row| row.cells.concat()).unwrap_or_default();
    for row in body.iter_mut().filter(|row| row.cells.len() > column) {
        row.cells[..=column].rotate_right(1);
    }

    // With no header to give them columns, further cells are the text's own commas.
    if !has_header || body[0].cells.len() == 2 {
        for row in body.iter_mut().filter(|row| row.cells.len() > 2) {
            let text = row.cells.split_off(1).join(&separator.to_string());
            row.cells.push(text.trim_matches(separator).into());
        }
    }
    Some(Grid {
        heading,
        rows: body,
        ..Grid::default()
    })
}

/// The column of numbers, and the row where they begin.
fn find_numbers(rows: &[Row]) -> Option<(usize, usize)> {
    const MOST_COLUMNS_BEFORE: usize = 8;
    const MOST_ROWS_ABOVE: usize = 10;

    (0..=MOST_COLUMNS_BEFORE).find_map(|column| {
        let start = rows
            .iter()
            .take(MOST_ROWS_ABOVE)
            .position(|row| is_numbered(row, column))?;
        let numbered = rows.iter().filter(|row| is_numbered(row, column)).count();
        // One row proves nothing, unless it is all that stands under a header.
        let is_enough = numbered > 1 || rows.len() <= 2 && column == 0;
        (is_enough && numbered * 3 >= (rows.len() - start) * 2).then_some((column, start))
    })
}
