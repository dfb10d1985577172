//! Makes tables of a grid of cells: which row is the header, which columns hold numbers, and what dice they ask for.

use super::{
    columns,
    row::{Row, ranges},
};
use crate::{
    campaign::{Table, TableRow},
    dice::{Expr, has_dice},
    refusal::{Refusal, Result, refuse},
    wording::{join, quoted},
};

#[derive(Default)]
pub struct Grid {
    pub heading: String,
    /// The `id` of a `^id` under it, by which other tables name it.
    pub anchor: Option<String>,
    /// Where they are given apart from the cells.
    pub dice: Option<String>,
    /// The first row is a header, even above a column with no numbers.
    pub has_header: bool,
    pub rows: Vec<Row>,
}

/// The `1d20` of `d20`, `dice: 1d20` or `Roll (1d20)`.
pub fn dice_in(title: &str) -> Option<String> {
    let mut words = title.split([' ', ':', '(', ')', '*', '`']);
    words
        .find(|word| has_dice(word) && Expr::parse(word).is_ok())
        .map(str::to_lowercase)
}

impl Grid {
    /// With `shares_heading`, a table is named for its own column, where it has a title.
    pub fn tables(&self, shares_heading: bool) -> Result<Vec<Table>> {
        let filled = self
            .rows
            .iter()
            .filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()));
        let rows = columns::simplified(filled.cloned().collect())?;
        let rows: Vec<_> = rows.iter().collect();
        let Some((first, rest)) = rows.split_first() else {
            return Ok(Vec::new());
        };
        let is_numbered = |rows: &[&Row], column| {
            let cells = rows
                .iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty());
            cells.clone().filter(|cell| ranges(cell).is_some()).count() * 2 > cells.count()
        };
        let has_header = ranges(first.cell(0)).is_none()
            && !rest.is_empty()
            && (self.has_header || is_numbered(rest, 0));
        let (header, body) = if has_header {
            (Some(*first), rest)
        } else {
            (None, &rows[..])
        };
        let title = |column| header.map_or("", |header| header.cell(column));
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let dice = self
            .dice
            .clone()
            .or_else(|| dice_in(title(0)))
            .or_else(|| dice_in(&self.heading));

        let numbered = width > 1 && is_numbered(body, 0);
        let is_folded = numbered
            && width > 2
            && width % 2 == 0
            && (0..width)
                .step_by(2)
                .all(|column| is_numbered(body, column))
            && !is_numbered(body, 1);
        let columns: Vec<_> = if is_folded {
            vec![1]
        } else {
            (usize::from(numbered)..width)
                .filter(|column| body.iter().any(|row| !row.cell(*column).is_empty()))
                .collect()
        };
        let mut tables = Vec::new();
        for &column in &columns {
            let name = self.name(title(column), columns.len() > 1, shares_heading);
            let table = if numbered {
                let pairs: Vec<_> = if is_folded {
                    (0..width)
                        .step_by(2)
                        .map(|numbers| [numbers, numbers + 1])
                        .collect()
                } else {
                    vec![[0, column]]
                };
                let rows = numbered_rows(body, &pairs)?;
                Table {
                    name,
                    dice: dice.clone().unwrap_or_else(|| usual_dice(&rows)),
                    rows,
                    ..Table::default()
                }
            } else {
                Table::of_equal_chances(
                    &name,
                    body.iter()
                        .map(|row| row.cell(column))
                        .filter(|cell| !cell.is_empty())
                        .map(String::from)
                        .collect(),
                )
            };
            if table.rows.len() > Table::MOST_ROWS {
                return refuse(
                    format!(
                        "line {}: the table has over {} rows",
                        first.line,
                        Table::MOST_ROWS
                    ),
                    "split it up",
                );
            }
            tables.push(table);
        }
        Ok(tables)
    }

    fn name(&self, title: &str, is_one_of_several: bool, shares_heading: bool) -> String {
        let words = self
            .heading
            .split_whitespace()
            .filter(|word| dice_in(word).is_none());
        let heading = join(words, " ");
        let is_no_name = title.is_empty()
            || ["result", "results", "text", "entry"].contains(&title.to_lowercase().as_str());
        if is_one_of_several {
            format!("{heading} {title}").trim().into()
        } else if (shares_heading || heading.is_empty()) && !is_no_name {
            title.into()
        } else {
            heading
        }
    }
}

/// `pairs` are the columns of numbers, each with its column of text. A row with no numbers goes on with the one above.
fn numbered_rows(body: &[&Row], pairs: &[[usize; 2]]) -> Result<Vec<TableRow>> {
    let mut rows: Vec<TableRow> = Vec::new();
    for &[numbers, texts] in pairs {
        for row in body {
            let (cell, text) = (row.cell(numbers), row.cell(texts));
            let fault = |cause: &str| {
                Refusal::new(
                    format!("line {}: {} {cause}", row.line, quoted(cell)),
                    "write it like 7 or 1-3",
                )
            };
            if cell.is_empty() {
                if let Some(above) = rows.last_mut()
                    && !text.is_empty()
                {
                    above.2 = format!("{} {text}", above.2);
                }
                continue;
            }
            let totals = ranges(cell).ok_or_else(|| fault("is no number or range"))?;
            if totals.iter().any(|[low, high]| low > high) {
                return Err(fault("runs backwards"));
            }
            for [low, high] in totals.into_iter().filter(|_| !text.is_empty()) {
                match rows.last_mut() {
                    Some(above) if above.1 + 1 == low && above.2 == text && cell.contains(',') => {
                        above.1 = high
                    }
                    _ => rows.push(TableRow(low, high, text.into())),
                }
            }
        }
    }
    Ok(rows)
}

/// From the lowest and the highest number: 2 to 12 is 2d6, and 11 to 66 with no 7 to 0 is d66.
fn usual_dice(rows: &[TableRow]) -> String {
    const LARGEST_DIE: i64 = 100_000;

    let ends = || {
        rows.iter()
            .flat_map(|row| [row.0, row.1])
            .filter(|total| *total <= LARGEST_DIE)
    };
    let low = ends().min().unwrap_or(1);
    let high = ends().max().unwrap_or(1);
    if (low, high) == (11, 66) && ends().all(|total| (1..=6).contains(&(total % 10))) {
        "d66".into()
    } else if low == 0 {
        format!("1d{}-1", high + 1)
    } else if (2..=4).contains(&low)
        && high % low == 0
        && [4, 6, 8, 10, 12, 20].contains(&(high / low))
    {
        format!("{low}d{}", high / low)
    } else {
        format!("1d{high}")
    }
}
