//! The fields of a card, and of the table that a road or a place carries.

use crate::{
    campaign::{Card, Encounters},
    field,
    input::{Value, field::Field, value::whole},
    refusal::{Result, refuse},
    rules::Duration,
    wording::quoted,
};

pub static CARD: &[Field<Card>] = &[
    field!(
        "text",
        String,
        text,
        "For the players, once they know of it"
    ),
    field!("notes", String, notes, "For the GM's eyes"),
    field!("known", bool, known, "The players know of it"),
    field!("pinned", bool, pinned, "It always shows in Here"),
    field!("closed", bool, closed, "A thread that is over"),
    field!("name", String, name, "A new name"),
];

impl Encounters {
    pub(super) fn set_table(&mut self, text: &str) -> Result<()> {
        self.table = Option::<String>::read(text)?.unwrap_or_default();
        Ok(())
    }

    pub fn chance_in_words(&self) -> String {
        match self.chance {
            [percent, 100] => format!("{percent}%"),
            [hits, among] => format!("{hits}/{among}"),
        }
    }

    /// `20%`, `1/6` or `1 in 6`.
    pub(super) fn set_chance(&mut self, text: &str) -> Result<()> {
        let parts = text
            .split_once('/')
            .or(text.split_once("in"))
            .or(text.strip_suffix('%').map(|percent| (percent, "100")));
        let Some((hits, among)) = parts else {
            return refuse(
                format!("{} is no chance", quoted(text)),
                "write it like 20% or 1/6",
            );
        };
        let among: u32 = whole(among.trim_matches('-'), 1, 10_000)?;
        self.chance = [whole(hits.trim_matches('-'), 0, among.into())?, among];
        Ok(())
    }

    pub fn period_in_words(&self) -> String {
        let word = if self.every == Duration::DAY {
            "day"
        } else {
            "shift"
        };
        word.into()
    }

    pub(super) fn set_period(&mut self, text: &str) -> Result<()> {
        match Duration::read(text) {
            Ok(every @ (Duration::SHIFT | Duration::DAY)) => self.every = every,
            _ => {
                return refuse(
                    "a table is checked each Shift or each Day",
                    "write every=shift or every=day",
                );
            }
        }
        Ok(())
    }

    /// `Wilds 1/6 a day`. None if it carries no table.
    pub fn described(&self) -> Option<String> {
        (!self.table.is_empty()).then(|| {
            format!(
                "{} {} a {}",
                self.table,
                self.chance_in_words(),
                self.period_in_words()
            )
        })
    }
}
