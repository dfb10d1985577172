//! What the GM has since said about earlier entries. The journal itself is never rewritten.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::saving::is_default;

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Corrections {
    /// By the entry's number.
    pub entries: BTreeMap<u64, Correction>,
    /// The first and last entry of each stretch that `restore` rolled back.
    pub rolled_back: Vec<[u64; 2]>,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Correction {
    pub visibility: Visibility,
    pub struck: bool,
    /// Its changes have been reversed, which strikes it too.
    pub reverted: bool,
    /// In place of the words of its main report.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Visibility {
    #[default]
    AsMade,
    Hidden,
    Revealed,
}

impl Corrections {
    pub fn of(&self, n: u64) -> Correction {
        self.entries.get(&n).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, n: u64, correction: Correction) {
        if is_default(&correction) {
            self.entries.remove(&n);
        } else {
            self.entries.insert(n, correction);
        }
    }

    pub fn is_rolled_back(&self, n: u64) -> bool {
        self.rolled_back
            .iter()
            .any(|[first, last]| (*first..=*last).contains(&n))
    }

    /// For a state restored to entry `n` after entry `last`, where `past` is what it then had. What
    /// the GM has hidden or reworded stays so. A later revert is rolled back with everything else.
    pub fn restored(&self, past: &Self, n: u64, last: u64) -> Self {
        let mut restored = Self {
            entries: BTreeMap::new(),
            rolled_back: past.rolled_back.clone(),
        };
        for entry in self.entries.keys().chain(past.entries.keys()) {
            restored.set(
                *entry,
                Correction {
                    reverted: past.of(*entry).reverted,
                    ..self.of(*entry)
                },
            );
        }
        if n < last {
            restored.rolled_back.push([n + 1, last]);
        }
        restored
    }
}
