//! Finds a roster's separator and header row, and works out what each column holds.

use std::{cmp::Reverse, collections::HashSet};

use csv::StringRecord;

use super::spreadsheet::unreadable;
use crate::{
    campaign::{Campaign, Character, lists::whole_sheet},
    input::{field::Field, lookup},
    refusal::{Result, refuse},
    wording::{join, quoted},
};

const GROUP: &str = "group";
const ALIASES: [(&str, &str); 7] = [
    ("character", "name"),
    ("character_name", "name"),
    ("strength", "str"),
    ("agility", "agi"),
    ("endurance", "end"),
    ("willpower", "wil"),
    ("intellect", "int"),
];
/// The last of equals wins, so a lone column is read with commas.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// How much of a file is searched for its header.
const ROWS_SEARCHED: usize = 100;
const COLUMNS_SEARCHED: usize = 500;

#[derive(Clone, Copy)]
pub enum Column<'a> {
    Field(&'static Field<Character>),
    Group,
    Skill(&'a str),
}

pub struct Table {
    pub header: StringRecord,
    /// Those under the header.
    pub rows: Vec<StringRecord>,
}

/// A row that has a column called name, when the file is read with `separator`.
struct Candidate {
    row: StringRecord,
    separator: u8,
    index: usize,
    known_columns: usize,
}

/// The columns of an exported roster.
pub fn column_names() -> impl Iterator<Item = &'static str> {
    whole_sheet().map(|field| field.name).chain([GROUP])
}

/// `Total Stamina`, `total-stamina` and `Fluid (L)` all find their field.
pub fn key(title: &str) -> String {
    let without_unit = title.split('(').next().unwrap_or_default();
    let words = without_unit.split(|letter: char| !letter.is_alphanumeric());
    let key = join(words.filter(|word| !word.is_empty()), "_").to_lowercase();
    for (alias, name) in ALIASES {
        if key == alias {
            return name.into();
        }
    }
    key
}

impl<'a> Column<'a> {
    pub fn titled(title: &str, campaign: &'a Campaign) -> Option<Self> {
        let key = key(title);
        if let Some(field) = whole_sheet().find(|field| field.name == key) {
            return Some(Self::Field(field));
        }
        if key == GROUP {
            return Some(Self::Group);
        }
        let mut skills = campaign.known_skills().into_iter();
        let skill = skills.find(|skill| lookup::same(skill, title.trim()))?;
        Some(Self::Skill(skill))
    }
}

impl Table {
    /// Reads with whichever separator shows the best header: the earliest row of those with the
    /// most columns that we know.
    pub fn find(text: &str, campaign: &Campaign) -> Result<Self> {
        let best = SEPARATORS
            .into_iter()
            .flat_map(|separator| candidates(text, separator, campaign))
            .max_by_key(|candidate| (candidate.known_columns, Reverse(candidate.index)));
        let Some(best) = best else {
            return refuse(
                "no row has a column called name",
                "add a header such as name,str,agi",
            );
        };
        let mut rows = Vec::new();
        for record in records(text, best.separator).skip(best.index + 1) {
            rows.push(record.map_err(unreadable)?);
        }
        Ok(Self {
            header: best.row,
            rows,
        })
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::Result<StringRecord>> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records()
}

fn candidates(text: &str, separator: u8, campaign: &Campaign) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let rows = records(text, separator).take(ROWS_SEARCHED).flatten();
    for (index, row) in rows.enumerate() {
        if row.iter().any(|title| key(title) == "name") {
            let titles = row.iter().take(COLUMNS_SEARCHED);
            let known = titles.filter_map(|title| Column::titled(title, campaign));
            let known_columns = known.count();
            candidates.push(Candidate {
                row,
                separator,
                index,
                known_columns,
            });
        }
    }
    candidates
}

/// Refuses a column that is repeated or looks misspelt, and remarks on any other that is not used.
pub fn check_columns(header: &StringRecord, columns: &[Option<Column>]) -> Result<Vec<String>> {
    let mut remarks = Vec::new();
    let mut keys = HashSet::new();
    for (title, column) in header.iter().zip(columns) {
        if title.trim().is_empty() {
            continue;
        }
        let shown = quoted(title);
        if column.is_some() {
            if !keys.insert(key(title)) {
                return refuse(format!("the column {shown} appears twice"), "keep one");
            }
        } else if let Some(near) = misspelt(title) {
            return refuse(
                format!("there is no column {shown}"),
                format!("did you mean {near}?"),
            );
        } else {
            remarks.push(format!("The column {shown} is not used"));
        }
    }
    Ok(remarks)
}

/// Short names are left out, since too many other words are one slip away from them.
fn misspelt(title: &str) -> Option<&'static str> {
    lookup::misspelt(&key(title), column_names().filter(|name| name.len() > 4))
}
