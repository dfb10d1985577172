//! Foundry's RollTable JSON, as one table or a list of them.

use serde::Deserialize;

use super::{grid::Grid, row::Row};
use crate::refusal::{Refusal, Result};

#[derive(Deserialize)]
struct RollTable {
    #[serde(default)]
    name: String,
    #[serde(default)]
    formula: Option<String>,
    results: Vec<TableResult>,
}

/// Before version 13 it has `text`, and from then on a `name` and a `description`.
#[derive(Deserialize)]
struct TableResult {
    range: Option<[u32; 2]>,
    text: Option<String>,
    name: Option<String>,
    description: Option<String>,
}

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{') || text.contains("\"results\":")
}

pub fn read(text: &str) -> Result<Vec<Grid>> {
    let tables: serde_json::Result<Vec<RollTable>> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|table| vec![table])
    };
    let tables = tables.map_err(|error| {
        Refusal::new(
            format!("line {}: {error}", error.line()),
            "export it from Foundry as a RollTable",
        )
    })?;
    Ok(tables.into_iter().map(grid).collect())
}

fn grid(table: RollTable) -> Grid {
    let rows = table.results.into_iter().zip(1..).map(|(result, line)| {
        let mut parts = [result.text, result.name, result.description]
            .into_iter()
            .flatten()
            .filter(|part| !part.trim().is_empty());
        let mut text = parts.next().unwrap_or_default();
        if let Some(description) = parts.next() {
            text += &format!(": {description}");
        }
        let numbers = result.range.map(|[low, high]| format!("{low}-{high}"));
        Row {
            line,
            cells: numbers.into_iter().chain([text]).collect(),
        }
    });
    Grid {
        heading: table.name,
        dice: table.formula.filter(|formula| !formula.trim().is_empty()),
        rows: rows.collect(),
        ..Grid::default()
    }
}
