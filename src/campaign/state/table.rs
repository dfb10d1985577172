//! Random tables, and the checks on them that a road or a place can carry.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Campaign, Id, Record};
use crate::{
    dice::Expr,
    input::lookup,
    refusal::Result,
    rules::{Duration, ruleset::asset, saving::is_default},
    wording::join,
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    pub id: TableId,
    pub name: String,
    pub dice: String,
    pub rows: Vec<TableRow>,
    /// No row comes twice until all have come.
    pub no_repeats: bool,
}

/// The lowest and the highest total that it answers to, and its text. Where rows overlap, the first counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow(pub i64, pub i64, pub String);

impl TableRow {
    /// The highest total of a row such as `12+`.
    pub const BEYOND_ANY_DIE: i64 = 1_000_000;
}

pub type TableId = Id<Table>;

impl Record for Table {
    const NOUN: &str = "table";
    const LIMIT: usize = 2_000;

    fn id(&self) -> TableId {
        self.id
    }

    fn name(&self) -> &str {
        &self.name
    }
}

/// The rows that have come from a table with no repeats.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Drawn {
    pub id: TableId,
    pub rows: Vec<usize>,
}

/// A table that is checked while a group is on a road or at a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Encounters {
    /// By its name. Empty for none.
    pub table: String,
    /// One in six is 1 and 6.
    pub chance: [u32; 2],
    /// A Shift or a Day.
    pub every: Duration,
}

impl Default for Encounters {
    fn default() -> Self {
        Self {
            table: String::new(),
            chance: [1, 6],
            every: Duration::DAY,
        }
    }
}

/// How a table's rows and its dice fit together.
#[derive(Debug, Default)]
pub struct Coverage {
    /// For each row, its exact chance on a draw.
    pub chances: Vec<f64>,
    /// Totals that no row has, and that are therefore rolled again.
    pub gaps: Vec<i64>,
    pub overlaps: Vec<i64>,
}

impl Table {
    pub const MOST_ROWS: usize = 20_000;

    pub fn of_equal_chances(name: &str, texts: Vec<String>) -> Self {
        let dice = format!("1d{}", texts.len());
        Self {
            name: name.into(),
            dice,
            rows: (1..)
                .zip(texts)
                .map(|(total, text)| TableRow(total, total, text))
                .collect(),
            ..Self::default()
        }
    }

    pub fn row_for(&self, total: i64) -> Option<usize> {
        self.rows
            .iter()
            .position(|TableRow(low, high, _)| (*low..=*high).contains(&total))
    }

    pub fn coverage(&self) -> Result<Coverage> {
        let odds = Expr::parse(&self.dice)?.odds()?;
        let totals = odds.outcomes();
        let mut owners = vec![None; totals.len()];
        let mut coverage = Coverage {
            chances: vec![0.0; self.rows.len()],
            ..Coverage::default()
        };
        for (row, TableRow(low, high, _)) in self.rows.iter().enumerate() {
            let first = totals.partition_point(|(total, _)| total < low);
            for (index, (total, chance)) in totals
                .iter()
                .enumerate()
                .skip(first)
                .take_while(|(_, (total, _))| total <= high)
            {
                match owners[index] {
                    Some(_) if coverage.overlaps.len() < Self::MOST_ROWS => {
                        coverage.overlaps.push(*total)
                    }
                    Some(_) => {}
                    None => {
                        owners[index] = Some(row);
                        coverage.chances[row] += chance;
                    }
                }
            }
        }
        coverage.overlaps.sort_unstable();
        coverage.overlaps.dedup();
        coverage.gaps = totals
            .iter()
            .zip(&owners)
            .filter(|(_, owner)| owner.is_none())
            .map(|((total, _), _)| *total)
            .collect();
        let covered: f64 = coverage.chances.iter().sum();
        for chance in &mut coverage.chances {
            *chance /= covered.max(f64::MIN_POSITIVE);
        }
        Ok(coverage)
    }
}

impl Coverage {
    /// Gaps, overlaps and rows that cannot come, in words.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if !self.gaps.is_empty() {
            faults.push(format!(
                "a gap at {}, which is rolled again",
                runs(&self.gaps)
            ));
        }
        if !self.overlaps.is_empty() {
            faults.push(format!(
                "an overlap at {}, where the first row counts",
                runs(&self.overlaps)
            ));
        }
        match self.chances.iter().filter(|chance| **chance == 0.0).count() {
            0 => {}
            never => faults.push(format!(
                "{} that the dice never give",
                crate::wording::count(never as i64, "row")
            )),
        }
        faults
    }
}

/// `3–5, 9`, up to a few.
fn runs(totals: &[i64]) -> String {
    const MOST_SHOWN: usize = 6;

    let runs: Vec<_> = totals.chunk_by(|one, next| one + 1 == *next).collect();
    let more = if runs.len() > MOST_SHOWN { " …" } else { "" };
    join(
        runs.iter()
            .take(MOST_SHOWN)
            .map(|run| range_in_words(run[0], run[run.len() - 1])),
        ", ",
    ) + more
}

pub fn range_in_words(low: i64, high: i64) -> String {
    if low == high {
        low.to_string()
    } else if high == TableRow::BEYOND_ANY_DIE {
        format!("{low}+")
    } else {
        format!("{low}–{high}")
    }
}

/// Each is a name, and its rows with `|` between. A row that is there twice is twice as likely.
static OUR_TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let tables: Vec<(String, String)> = asset(include_str!("../../../assets/tables.ron"));
    tables
        .iter()
        .map(|(name, rows)| {
            Table::of_equal_chances(name, rows.split('|').map(|row| row.trim().into()).collect())
        })
        .collect()
});

impl Campaign {
    /// The campaign's own, then those of ours whose names it has not taken.
    pub fn all_tables(&self) -> impl Iterator<Item = &Table> + Clone {
        self.tables.iter().chain(
            OUR_TABLES
                .iter()
                .filter(|table| self.tables.named(&table.name).is_none()),
        )
    }

    pub fn table_named(&self, name: &str) -> Option<&Table> {
        self.tables.named(name).or_else(|| {
            OUR_TABLES
                .iter()
                .find(|table| lookup::alike(&table.name, name))
        })
    }

    /// The campaign's own come first, so that ours never make a name ambiguous.
    pub fn pick_table(&self, typed: &str) -> Result<&Table> {
        if let Some(table) = self.table_named(typed) {
            return Ok(table);
        }
        match lookup::find(typed, self.tables.iter().map(|table| (table.name(), table)))? {
            Some(table) => Ok(table),
            None => lookup::pick(
                "table",
                typed,
                self.all_tables().map(|table| (table.name(), table)),
            ),
        }
    }
}
