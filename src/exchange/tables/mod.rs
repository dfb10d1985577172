//! Random tables as other people write them: Markdown, plain text, CSV or Foundry's JSON.
//!
//! Each reader turns its text into [`Grid`]s of cells, and `grid` makes tables of those.

mod columns;
mod foundry;
mod grid;
mod markdown;
mod markup;
mod plain;
mod row;
mod separated;

use std::collections::HashSet;

use crate::{
    campaign::{Record, Table, check_name},
    input::lookup,
    refusal::{Result, refuse},
    wording::{join, printable},
};

/// `name` is for a table that the text does not name.
pub fn read(text: &str, name: &str) -> Result<Vec<Table>> {
    let text = anstream::adapter::strip_str(text).to_string();
    let text = &printable(&text.replace('\t', "\u{2003}")).replace('\u{2003}', "\t");
    // A fence around pasted text is left as an empty line, so that the others keep their numbers.
    let unfenced = text.lines().map(|line| {
        if line.starts_with("```") && text.starts_with("```") {
            ""
        } else {
            line
        }
    });
    let text = &join(unfenced, "\n").replace('\u{a0}', " ");
    let mut grids = grids(text)?;
    if grids.len() > Table::LIMIT {
        return refuse(
            format!("there are over {} tables in it", Table::LIMIT),
            "split it up",
        );
    }

    if let [only] = &mut grids[..]
        && only.heading.is_empty()
    {
        only.heading = name.into();
    }

    let mut tables = Vec::new();
    let mut anchors = Vec::new();
    let mut taken = HashSet::new();
    for grid in &grids {
        let shares_heading = grids
            .iter()
            .filter(|other| other.heading == grid.heading)
            .nth(1)
            .is_some();
        for mut table in grid.tables(shares_heading)? {
            table.name = unique(&tidy(&table.name, name), &mut taken);
            anchors.extend(
                grid.anchor
                    .iter()
                    .map(|anchor| (anchor.clone(), table.name.clone())),
            );
            tables.push(table);
        }
    }
    if tables.is_empty() {
        return refuse(
            "there is no table in it",
            "give one result to a line, with or without its numbers",
        );
    }
    for row in tables.iter_mut().flat_map(|table| &mut table.rows) {
        row.2 = markup::plain(&row.2, &anchors);
    }
    Ok(tables)
}

fn grids(text: &str) -> Result<Vec<grid::Grid>> {
    if foundry::is_json(text) {
        return foundry::read(text);
    }
    if markdown::is_markdown(text) {
        let grids = markdown::read(text);
        // What looked like a heading may have been a remark above a CSV.
        if !grids.is_empty() {
            return Ok(grids);
        }
        return Ok(separated::read(text)?.into_iter().collect());
    }
    Ok(match separated::read(text)? {
        Some(grid) => vec![grid],
        None => plain::read_lines(text.lines().zip(1..)),
    })
}

/// What a name cannot hold is left out, and one that is no name gives way to `otherwise`.
fn tidy(name: &str, otherwise: &str) -> String {
    const LONGEST: usize = 70;

    let name: String = name
        .chars()
        .filter(|letter| !matches!(letter, '"' | '=' | '[' | ']'))
        .take(LONGEST)
        .collect();
    let name = name.trim_matches([' ', ':', '.', '…', '#', '-', '+']);
    if check_name(name).is_ok() {
        name.into()
    } else {
        otherwise.into()
    }
}

fn unique(name: &str, taken: &mut HashSet<String>) -> String {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    std::iter::once(name.to_owned())
        .chain(numbered)
        .find(|name| taken.insert(lookup::folded(name)))
        .unwrap_or_default()
}
