//! Reads the rows of a roster into characters. A namesake is updated.

use std::collections::HashSet;

use csv::StringRecord;

use super::{
    header::{Column, Table, check_columns, key},
    spreadsheet::unguarded,
};
use crate::{
    campaign::{Campaign, Character, check_name, lists::whole_sheet},
    input::{Value, field::Edits, lookup},
    refusal::{Refusal, Result, refuse},
};

const MAX_ROWS: usize = 2_000;
const WORDS_FOR_TOTAL: [&str; 4] = ["total", "totals", "sum", "grand_total"];

/// A character, and the group that its row names.
pub type Row = (Character, Option<String>);

/// A cell that holds something, in a column that is used.
struct Cell<'a> {
    title: &'a str,
    column: Column<'a>,
    text: &'a str,
}

/// The characters, and remarks on whatever in the file is not used.
pub fn read(text: &str, campaign: &Campaign) -> Result<(Vec<Row>, Vec<String>)> {
    let Table { header, rows } = Table::find(text, campaign)?;
    let columns: Vec<_> = header
        .iter()
        .map(|title| Column::titled(title, campaign))
        .collect();
    let mut remarks = check_columns(&header, &columns)?;

    let mut characters = Vec::new();
    let mut names = HashSet::new();
    for row in &rows {
        if *row == header || is_blank(row) {
            continue;
        }
        let place = format!("row {}", line_number(row, text));
        if is_wider_than(&header, row) {
            return refuse(
                format!("{place} has more cells than the header"),
                "put quotes round a value that holds the separator",
            );
        }
        if is_total(row) {
            remarks.push(format!("The totals in {place} are not used"));
            continue;
        }
        let cells = cells(&header, &columns, row);
        let (character, group) = read_row(&cells, campaign)
            .map_err(|refusal| prefixed(&format!("{place},"), refusal))?;
        let name = character.name();
        if !names.insert(name.to_lowercase()) || characters.len() >= MAX_ROWS {
            return refuse(
                format!("{place}: {name} is listed twice, or there are over 2,000 rows"),
                "keep one row for each",
            );
        }
        characters.push((character, group));
    }
    if characters.is_empty() {
        return refuse(
            "there is no row under the header",
            "add one for each character",
        );
    }
    Ok((characters, remarks))
}

/// Empty, or only a ruled line.
fn is_blank(row: &StringRecord) -> bool {
    !row.iter().any(|cell| cell.contains(char::is_alphanumeric))
}

fn is_wider_than(header: &StringRecord, row: &StringRecord) -> bool {
    let mut beyond = row.iter().skip(header.len());
    beyond.any(|cell| !cell.trim().is_empty())
}

/// A spreadsheet's sums, under the last character.
fn is_total(row: &StringRecord) -> bool {
    let words: Vec<String> = row
        .iter()
        .map(key)
        .filter(|cell| cell.starts_with(char::is_alphabetic))
        .collect();
    match &words[..] {
        [only] => WORDS_FOR_TOTAL.contains(&only.as_str()),
        _ => false,
    }
}

fn line_number(row: &StringRecord, text: &str) -> u64 {
    let Some(position) = row.position() else {
        return 0;
    };
    // The reader counts a row from the end of the last, so blank lines before it are added here.
    let mut line = position.line();
    for byte in text.bytes().skip(position.byte() as usize) {
        match byte {
            b'\n' => line += 1,
            b'\r' => {}
            _ => break,
        }
    }
    line
}

fn cells<'a>(
    header: &'a StringRecord,
    columns: &[Option<Column<'a>>],
    row: &'a StringRecord,
) -> Vec<Cell<'a>> {
    let mut cells = Vec::new();
    for ((title, &column), text) in header.iter().zip(columns).zip(row) {
        let text = unguarded(text.trim());
        if let Some(column) = column
            && !text.is_empty()
        {
            cells.push(Cell {
                title,
                column,
                text,
            });
        }
    }
    cells
}

fn read_row(cells: &[Cell], campaign: &Campaign) -> Result<Row> {
    let name = field_text(cells, "name").unwrap_or_default();
    check_name(name).map_err(|refusal| refusal.at("column name"))?;
    let mut character =
        read_fields(name, cells, campaign).map_err(|refusal| prefixed("column", refusal))?;

    let mut group = None;
    for cell in cells {
        let in_column = |refusal: Refusal| refusal.at(format!("column {}", cell.title));
        match cell.column {
            Column::Field(_) => {}
            Column::Skill(skill) => {
                let dice = u8::read(cell.text).map_err(in_column)?;
                character.set_skill(skill, dice);
            }
            Column::Group => {
                check_name(cell.text).map_err(in_column)?;
                group = Some(cell.text.to_owned());
            }
        }
    }
    character.check()?;
    Ok((character, group))
}

/// A new character with the row's fields, or their namesake with those fields changed.
fn read_fields(name: &str, cells: &[Cell], campaign: &Campaign) -> Result<Character> {
    let mut characters = campaign.characters.iter();
    let Some(namesake) = characters.find(|known| lookup::same(known.name(), name)) else {
        let edits = Edits::typed(whole_sheet(), |field| field_text(cells, field));
        return Character::from_edits(name, &edits, &campaign.rules);
    };
    let edits = Edits::typed(whole_sheet(), |field| text_for_namesake(cells, field));
    let mut character = namesake.clone();
    edits.apply(&mut character)?;
    Ok(character)
}

fn field_text<'a>(cells: &[Cell<'a>], name: &str) -> Option<&'a str> {
    for cell in cells {
        if matches!(cell.column, Column::Field(field) if field.name == name) {
            return Some(cell.text);
        }
    }
    None
}

/// Alone, `stamina` and `end` are the full values, as in `add`, so importing again heals nobody.
fn text_for_namesake<'a>(cells: &[Cell<'a>], field: &str) -> Option<&'a str> {
    let text = |name| field_text(cells, name);
    match field {
        "total_stamina" => text(field).or(text("stamina")),
        "base_end" => text(field).or(text("end")),
        "stamina" if text("total_stamina").is_none() => None,
        "end" if text("base_end").is_none() => None,
        _ => text(field),
    }
}

fn prefixed(words: &str, refusal: Refusal) -> Refusal {
    Refusal {
        cause: format!("{words} {}", refusal.cause),
        ..refusal
    }
}
