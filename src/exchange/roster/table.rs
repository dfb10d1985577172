//! Finds a roster's separator and header, and whether a character takes a row or a column.

use std::cmp::Reverse;

use super::{
    header::{Column, key},
    records::{Record, Records},
};
use crate::{
    campaign::Campaign,
    refusal::{Result, refuse},
};

/// The last of equals wins, so a lone column is read with commas.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// How much of a file is searched for its header.
const ROWS_SEARCHED: usize = 100;
const COLUMNS_SEARCHED: usize = 500;
const MAX_ROWS: usize = 100_000;
/// What may stand left of the names, when a character takes a column.
const CORNERS: [&str; 6] = ["", "stat", "stats", "attribute", "field", "trait"];

/// What one character takes up. Of two equally good readings, the later here wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    Columns,
    Rows,
}

/// A roster with a character to a row, whichever way round the file has it.
pub struct Table {
    pub header: Record,
    /// Those under the header.
    pub rows: Vec<Record>,
    start: Start,
}

/// Where a header begins in the file.
#[derive(Clone, Copy)]
struct Start {
    layout: Layout,
    row: usize,
    column: usize,
    known_titles: usize,
}

impl Layout {
    /// What a title stands over, or beside.
    pub fn field_noun(self) -> &'static str {
        match self {
            Self::Rows => "column",
            Self::Columns => "row",
        }
    }
}

impl Table {
    /// Reads with whichever separator shows the best header: the earliest of those with the most
    /// titles that we know.
    pub fn find(text: &str, campaign: &Campaign) -> Result<Self> {
        let files = SEPARATORS.map(|separator| Records::new(text, separator));
        let mut candidates = Vec::new();
        for file in &files {
            let top = file.read(ROWS_SEARCHED)?;
            let starts = header_rows(&top, campaign).chain(header_column(&top, campaign));
            candidates.extend(starts.map(|start| (start, file)));
        }
        let best = candidates
            .into_iter()
            .max_by_key(|(start, _)| (start.known_titles, start.layout, Reverse(start.row)));
        let Some((start, file)) = best else {
            files.iter().try_for_each(Records::check_quotes)?;
            return refuse(
                "no row has a column called name",
                "add a header such as name,str,agi",
            );
        };
        file.check_quotes()?;

        let mut rows = file.read(MAX_ROWS + 1)?;
        if rows.len() > MAX_ROWS {
            return refuse("there are over 100,000 rows", "delete the empty ones");
        }
        rows.drain(..start.row);
        if start.layout == Layout::Columns {
            rows = turned(&rows, start.column)?;
        }
        let mut rows = rows.into_iter();
        Ok(Self {
            header: rows.next().unwrap_or_default(),
            rows: rows.collect(),
            start,
        })
    }

    pub fn layout(&self) -> Layout {
        self.start.layout
    }

    /// Where a spreadsheet shows `rows[index]`: `row 5`, or `column C`.
    pub fn place(&self, index: usize) -> String {
        match self.start.layout {
            Layout::Rows => format!("row {}", self.start.row + index + 2),
            Layout::Columns => format!("column {}", letters(self.start.column + index + 1)),
        }
    }
}

/// Each row that has a column called name.
fn header_rows(top: &[Record], campaign: &Campaign) -> impl Iterator<Item = Start> {
    top.iter().enumerate().filter_map(|(row, titles)| {
        if !titles.iter().any(|title| key(title) == "name") {
            return None;
        }
        let titles = titles.iter().take(COLUMNS_SEARCHED);
        let known = titles.filter_map(|title| Column::titled(title, campaign));
        Some(Start {
            layout: Layout::Rows,
            row,
            column: 0,
            known_titles: known.count(),
        })
    })
}

/// The first column in use, if it holds titles and not people.
fn header_column(top: &[Record], campaign: &Campaign) -> Option<Start> {
    let first_filled = |row: &Record| row.iter().position(|cell| !cell.is_empty());
    let column = top.iter().filter_map(first_filled).min()?;
    let titles: Vec<&str> = top.iter().map(|row| cell(row, column)).collect();
    let is_field = |title: &str| matches!(Column::titled(title, campaign), Some(Column::Field(_)));

    let mut row = titles.iter().position(|title| is_field(title))?;
    if !titles.iter().any(|title| key(title) == "name") {
        row = row.checked_sub(1)?;
        if !CORNERS.contains(&key(titles[row]).as_str()) {
            return None;
        }
    }
    let has_characters = top[row]
        .iter()
        .skip(column + 1)
        .any(|cell| !cell.is_empty());
    let mut below = titles[row + 1..].iter().filter(|title| !title.is_empty());
    let fields = below.clone().filter(|title| is_field(title)).count();
    // One title proves little: it may be a person called Wil, or stand among other people.
    let is_sure_title = |title: &&str| is_field(title) && *title != "Wil";
    let holds_titles = fields > 1 || (fields == 1 && below.all(is_sure_title));
    (has_characters && holds_titles).then_some(Start {
        layout: Layout::Columns,
        row,
        column,
        known_titles: fields + 1,
    })
}

/// The columns from `first_column` on, as rows.
fn turned(rows: &[Record], first_column: usize) -> Result<Vec<Record>> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width.saturating_mul(rows.len()) > MAX_ROWS * 10 {
        return refuse(
            "there are too many cells for a character to a column",
            "give each character a row",
        );
    }
    let as_row = |column| rows.iter().map(|row| cell(row, column).into()).collect();
    let mut turned: Vec<Record> = (first_column..width).map(as_row).collect();
    if let Some(header) = turned.first_mut()
        && !header.iter().any(|title| key(title) == "name")
        && let Some(corner) = header.first_mut()
    {
        *corner = "name".into();
    }
    Ok(turned)
}

fn cell(row: &Record, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// 0 is A, and 26 is AA.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", letters(before - 1)),
    }
}
