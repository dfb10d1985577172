//! Reads the rows of a roster into characters. A namesake is updated.

use std::collections::HashSet;

use super::{
    cells::Cells,
    header::{Column, check_titles, key},
    records::Record,
    table::Table,
};
use crate::{
    campaign::{Campaign, Character},
    refusal::{Refusal, Result, refuse},
    wording::quoted,
};

const MAX_CHARACTERS: usize = 2_000;
const WORDS_FOR_TOTAL: [&str; 4] = ["total", "totals", "sum", "grand_total"];
/// Alone in a row, these are headings wherever they stand.
const HEADINGS: [&str; 6] = ["players", "pcs", "npcs", "animals", "vehicles", "enemies"];

/// A character, and the group that its row names.
pub type Row = (Character, Option<String>);

/// The characters, and remarks on whatever in the file is not used.
pub fn read(text: &str, campaign: &Campaign) -> Result<(Vec<Row>, Vec<String>)> {
    let table = Table::find(text, campaign)?;
    let header = &table.header;
    let columns: Vec<_> = header
        .iter()
        .map(|title| Column::titled(title, campaign))
        .collect();
    let noun = table.layout().field_noun();
    let mut remarks = check_titles(header, &columns, noun)?;

    let mut characters = Vec::new();
    let mut names = HashSet::new();
    for (index, row) in table.rows.iter().enumerate() {
        if is_gap(&table, row) {
            continue;
        }
        let place = table.place(index);
        if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            return refuse(
                format!("{place} has more cells than the header"),
                "put quotes round a value that holds the separator",
            );
        }
        if is_total(row) {
            remarks.push(format!("The totals in {place} are not used"));
            continue;
        }
        if let Some(heading) = heading(&table, index) {
            remarks.push(format!(
                "{} in {place} is skipped as a heading; if it is a character, fill in another cell",
                quoted(heading)
            ));
            continue;
        }
        let in_cell = |refusal: Refusal| Refusal {
            cause: format!("{place}, {noun} {}", refusal.cause),
            ..refusal
        };
        let cells = Cells::read(header, &columns, row).map_err(in_cell)?;
        let character = cells.character(campaign).map_err(in_cell)?;
        character.check().map_err(|refusal| refusal.at(&place))?;

        let name = character.name();
        if !names.insert(name.to_lowercase()) {
            return refuse(format!("{place}: {name} is listed twice"), "keep one");
        }
        if characters.len() >= MAX_CHARACTERS {
            return refuse("there are over 2,000 characters", "leave some out");
        }
        characters.push((character, cells.group));
    }
    if characters.is_empty() {
        return refuse(
            "there is no row under the header",
            "add one for each character",
        );
    }
    Ok((characters, remarks))
}

/// Empty, a ruled line, or the header again.
fn is_gap(table: &Table, row: &Record) -> bool {
    *row == table.header || !row.iter().any(|cell| cell.contains(char::is_alphanumeric))
}

/// A spreadsheet's sums, under the last character.
fn is_total(row: &Record) -> bool {
    let words: Vec<String> = row
        .iter()
        .map(|cell| key(cell))
        .filter(|cell| cell.starts_with(char::is_alphabetic))
        .collect();
    match &words[..] {
        [only] => WORDS_FOR_TOTAL.contains(&only.as_str()),
        _ => false,
    }
}

/// A name alone, first or after an empty row, above a row that has values.
fn heading(table: &Table, index: usize) -> Option<&str> {
    let text = lone_cell(&table.rows[index])?;
    if HEADINGS.contains(&key(text).as_str()) {
        return Some(text);
    }
    let above = table.rows[..index].last();
    let opens_section = above.is_none_or(|row| is_gap(table, row));
    let mut below = table.rows[index + 1..].iter();
    let next = below.find(|row| !is_gap(table, row))?;
    let is_above_values = lone_cell(next).is_none() && !is_total(next);
    let is_words = text.contains(char::is_alphabetic);
    (is_words && opens_section && is_above_values).then_some(text)
}

fn lone_cell(row: &Record) -> Option<&str> {
    let mut filled = row.iter().filter(|cell| !cell.is_empty());
    match (filled.next(), filled.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}
