//! Reads a parameter that names something new.

use super::{Args, Slot};
use crate::{
    campaign::naming::{Look, Stray, is_number, strays},
    input::{
        Value, lookup,
        words::{Word, spelt},
    },
    refusal::Result,
};

/// After the first word of a name, these begin something else.
const CLAUSES: [&str; 11] = [
    "named", "called", "weighs", "weighing", "worth", "costs", "costing", "until", "via",
    "tomorrow", "tonight",
];
/// So do these, before the name of a character or group.
const PREPOSITIONS: [&str; 4] = ["to", "for", "with", "from"];

impl Args<'_> {
    /// The name that a parameter holds. That of an existing record is taken as it is.
    pub(super) fn new_name(&self, param: &str) -> Result<String> {
        self.name_from(self.words(param))
    }

    pub(super) fn name_from(&self, words: &[Word]) -> Result<String> {
        let name = String::read(spelt(words).trim_end_matches(','))?;
        let exists = self
            .campaign
            .record_names()
            .any(|known| lookup::alike(known, &name));
        match strays(words).next().or_else(|| self.stray_keyword(words)) {
            Some(stray) if !exists => Err(stray.refusal(&name)),
            _ => Ok(name),
        }
    }

    /// For a thing that a number at the end would rather count or rate: `Torch 3`, `Poisoned 2`.
    pub(super) fn unnumbered_name(&self, words: &[Word]) -> Result<String> {
        let name = self.name_from(words)?;
        if let [_, .., last] = words
            && !last.quoted
            && is_number(&last.text)
        {
            let stray = Stray {
                text: last.text.clone(),
                look: Look::Number,
            };
            return Err(stray.refusal(&name));
        }
        Ok(name)
    }

    /// The `str` of `add Corin str 3`, or the `to` of `add rope to bram`.
    fn stray_keyword(&self, words: &[Word]) -> Option<Stray> {
        if let [first, _, ..] = words
            && ["a", "an", "as"].contains(&first.text.as_str())
            && !first.quoted
        {
            return Some(Stray {
                text: first.text.clone(),
                look: Look::Clause,
            });
        }
        for (index, word) in words.iter().enumerate().skip(1) {
            let is_last = index + 1 == words.len();
            let key = word.text.trim_end_matches(':');
            let is_field = self
                .command
                .params
                .iter()
                .any(|param| param.slot == Slot::Keyed && lookup::same(param.name, key));
            let look = if word.quoted {
                continue;
            } else if (is_field && !is_last)
                || (is_last && self.command.field_offering(&word.text).is_some())
            {
                Look::Field
            } else if CLAUSES.contains(&word.text.as_str())
                || self.points_at_someone(&words[index..])
            {
                Look::Clause
            } else {
                continue;
            };
            return Some(Stray {
                text: word.text.clone(),
                look,
            });
        }
        None
    }

    fn points_at_someone(&self, words: &[Word]) -> bool {
        let [preposition, name @ ..] = words else {
            return false;
        };
        let name = spelt(name);
        let is_someone = self.campaign.characters.named(&name).is_some()
            || self.campaign.groups.named(&name).is_some()
            || name == "all";
        is_someone && PREPOSITIONS.contains(&preposition.text.as_str())
    }

    /// `name=Brom str 3` would take all three words for the name.
    pub(super) fn check_renaming(&self) -> Result<()> {
        for key in ["name", "place"] {
            if let [first, rest @ ..] = self.words(key)
                && let Some((_, value)) = first.text.split_once('=')
                && !rest.is_empty()
            {
                let first = Word {
                    text: value.into(),
                    quoted: true,
                    ..first.clone()
                };
                self.name_from(&[&[first], rest].concat())?;
            }
        }
        Ok(())
    }
}
