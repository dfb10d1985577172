//! Random tables, with each row's exact chance.

use super::{Page, Tone};
use crate::{
    campaign::{Campaign, Table, TableRow, range_in_words},
    wording::{capitalized, count, percent},
};

pub fn summary(table: &Table) -> String {
    let repeats = if table.no_repeats { ", no repeats" } else { "" };
    format!(
        "{} on {}{repeats}",
        count(table.rows.len() as i64, "row"),
        table.dice
    )
}

pub fn list(campaign: &Campaign) -> Page {
    let mut page = Page::new("Tables");
    page.table(
        ["Name", ""],
        campaign
            .all_tables()
            .map(|table| [table.name.clone(), summary(table)]),
    );
    page
}

pub fn table(table: &Table) -> Page {
    let mut page = Page::new(format!("{}: {}", table.name, summary(table)));
    let coverage = table.coverage().unwrap_or_default();
    for fault in coverage.faults() {
        page.toned(Tone::Warning, format!("! {}", capitalized(&fault)));
    }
    let rows = table.rows.iter().zip(&coverage.chances);
    page.table(
        ["Roll", "Chance", "Result"],
        rows.map(|(TableRow(low, high, text), chance)| {
            [range_in_words(*low, *high), percent(*chance), text.clone()]
        }),
    );
    page
}
