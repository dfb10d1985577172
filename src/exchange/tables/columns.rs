//! Columns that a header gives a special meaning: a range in two cells, a weight, or a remark on the result.

use super::row::{Row, ranges};
use crate::{
    refusal::{Result, refuse},
    wording::{join, quoted},
};

const MOST_COLUMNS: usize = 100;
const LOWS: [&str; 3] = ["min", "low", "from"];
const HIGHS: [&str; 3] = ["max", "high", "to"];
const WEIGHTS: [&str; 2] = ["weight", "frequency"];
const REMARKS: [&str; 13] = [
    "remarks",
    "comment",
    "note",
    "notes",
    "description",
    "details",
    "effect",
    "value",
    "cost",
    "price",
    "qty",
    "quantity",
    "page",
];

fn column_of(header: &Row, titles: &[&str]) -> Option<usize> {
    let is_one = |cell: &String| titles.contains(&cell.trim().to_lowercase().as_str());
    header.cells.iter().position(is_one)
}

/// A header by which rows are numbered, though their first cell may not be.
pub fn has_weights(header: &Row) -> bool {
    header.cells.len() > 1 && column_of(header, &WEIGHTS).is_some()
}

/// The same rows, with their numbers in the first cell and each remark beside its result.
pub fn simplified(mut rows: Vec<Row>) -> Result<Vec<Row>> {
    if let Some(row) = rows.iter().find(|row| row.cells.len() > MOST_COLUMNS) {
        return refuse(
            format!("line {}: there are over {MOST_COLUMNS} columns", row.line),
            "split the table up",
        );
    }
    let Some(width) = rows.first().map(|header| header.cells.len()) else {
        return Ok(rows);
    };
    for row in &mut rows {
        row.cells.resize(width.max(row.cells.len()), String::new());
    }
    join_ranges(&mut rows);
    number_by_weight(&mut rows)?;
    join_remarks(&mut rows);
    Ok(rows)
}

fn join_ranges(rows: &mut [Row]) {
    if column_of(&rows[0], &LOWS) != Some(0) || column_of(&rows[0], &HIGHS) != Some(1) {
        return;
    }
    for row in rows {
        let high = row.cells.remove(1);
        if !high.trim().is_empty() {
            row.cells[0] += &format!("-{high}");
        }
    }
}

/// Where rows have numbers already, a weight is what a thing weighs.
fn number_by_weight(rows: &mut [Row]) -> Result<()> {
    let Some((header, body)) = rows.split_first_mut() else {
        return Ok(());
    };
    let Some(column) = column_of(header, &WEIGHTS).filter(|_| header.cells.len() > 1) else {
        return Ok(());
    };
    if column > 0 && body.iter().all(|row| ranges(&row.cells[0]).is_some()) {
        header.cells[column] = REMARKS[0].into();
        return Ok(());
    }

    header.cells.remove(column);
    header.cells.insert(0, "Roll".into());
    let mut total = 0_u64;
    for row in body {
        let cell = row.cells.remove(column);
        let Ok(weight @ 1..) = cell.trim().parse::<u16>() else {
            return refuse(
                format!("line {}: {} is no weight", row.line, quoted(&cell)),
                "give a whole number from 1",
            );
        };
        row.cells
            .insert(0, format!("{}-{}", total + 1, total + u64::from(weight)));
        total += u64::from(weight);
    }
    Ok(())
}

fn join_remarks(rows: &mut [Row]) {
    let is_numbered = rows
        .get(1)
        .is_some_and(|row| row.cells.first().is_some_and(|cell| ranges(cell).is_some()));
    let result = usize::from(is_numbered);
    let titles = rows[0].cells.iter().enumerate().skip(result + 1);
    let remarks: Vec<_> = titles
        .filter(|(_, title)| REMARKS.contains(&title.trim().to_lowercase().as_str()))
        .map(|(column, _)| column)
        .collect();
    for (index, row) in rows.iter_mut().enumerate() {
        let mut texts: Vec<_> = remarks
            .iter()
            .rev()
            .map(|column| row.cells.remove(*column))
            .collect();
        texts.retain(|text| !text.trim().is_empty());
        if index > 0 && !texts.is_empty() {
            row.cells[result] += &format!(
                " ({})",
                join(texts.iter().rev().map(|text| text.trim()), "; ")
            );
        }
    }
}
