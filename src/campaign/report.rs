//! What the GM is told, in the form that the journal keeps.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::state::{Campaign, CharacterId, GroupId, SourceId};
use crate::{
    input::Keyword,
    rules::{
        Grams, Instant, Millilitres,
        saving::is_default,
        test::{Stakes, TestRoll},
    },
    wording::{count, join},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    #[default]
    Roll,
    Mishap,
    Pursuit,
    Note,
    Time,
    Survival,
    Death,
    Stop,
    Hazard,
    Supply,
    Travel,
    Party,
    Orders,
    Sheet,
    Session,
    Mark,
    Rules,
    History,
}

impl Keyword for Kind {
    const NOUN: &str = "kind of entry";
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Report {
    pub kind: Kind,
    pub who: Vec<CharacterId>,
    pub source: Option<SourceId>,
    pub secret: bool,
    /// It tells nothing that the story needs.
    pub routine: bool,
    pub text: String,
    pub tests: Vec<Tested>,
    /// The two Tests are the sides of a Contest, the acting one first.
    pub contest: bool,
    /// The result and faces of dice that are not a Test.
    pub total: Option<i64>,
    pub faces: Vec<u32>,
    /// Stands in for the Tests of an advance of over a Week.
    pub tally: Option<Tally>,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tested {
    pub who: Option<CharacterId>,
    /// How the pool was made up.
    pub how: String,
    pub skill: String,
    pub roll: TestRoll,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub rolls: u32,
    pub passed: u32,
    /// The passes to be expected, in millionths.
    pub expected: u64,
    pub mishaps: u32,
}

/// A point on the charts. It lists only what changed since the advance's last one.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sample {
    pub at: Instant,
    /// Stamina, END and SUP.
    pub vitals: Vec<(CharacterId, u8, u8, u8)>,
    /// None is plenty.
    pub stores: Vec<(GroupId, Option<Millilitres>, Option<Grams>)>,
}

impl Report {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self {
            kind,
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn about(self, who: &[CharacterId]) -> Self {
        Self {
            who: who.to_vec(),
            ..self
        }
    }

    pub fn secretly(self) -> Self {
        Self {
            secret: true,
            ..self
        }
    }

    /// The Test whose Mishap this reports. A digest reports its Mishaps on lines of their own.
    pub fn mishap(&self) -> Option<&Tested> {
        self.tests.iter().find(|test| test.roll.mishap)
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind == kind
            || (kind == Kind::Mishap && self.kind != Kind::Survival && self.mishap().is_some())
    }
}

impl Tested {
    /// What stands in for the dice, if there are none to show.
    pub fn without_faces(&self) -> Option<String> {
        match &self.roll {
            roll if roll.pool <= 0 => Some("not rolled".into()),
            roll => roll
                .faces
                .is_empty()
                .then(|| format!("{} at the table", count(roll.successes, "six"))),
        }
    }

    /// `AGI 3 + Athletics 2 = 5 dice → [1 4] 6 6 2`, with the Hazard Dice in brackets.
    pub fn line(&self) -> String {
        let roll = &self.roll;
        let dice =
            self.without_faces()
                .unwrap_or_else(|| match roll.faces.split_at(roll.hazard_dice()) {
                    ([], others) => join(others, " "),
                    (hazard, others) => format!("[{}] {}", join(hazard, " "), join(others, " ")),
                });
        format!("{} → {}", self.how, dice.trim_end())
    }
}

impl Tally {
    /// An Advancement leaves nothing to chance, so it is not counted.
    pub fn add(&mut self, roll: &TestRoll) {
        if roll.stakes != Stakes::Advancement {
            let expected = (roll.built().chance() * 1e6).round() as u64;
            self.merge(&Self {
                rolls: 1,
                passed: roll.passed().into(),
                expected,
                mishaps: roll.mishap.into(),
            });
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.rolls = self.rolls.saturating_add(other.rolls);
        self.passed = self.passed.saturating_add(other.passed);
        self.expected = self.expected.saturating_add(other.expected);
        self.mishaps = self.mishaps.saturating_add(other.mishaps);
    }
}

impl Sample {
    pub fn of(campaign: &Campaign) -> Self {
        let stores = campaign
            .groups
            .iter()
            .map(|it| (it.id, it.stores.water.amount(), it.stores.food.amount()));
        Self {
            at: campaign.now,
            vitals: campaign
                .characters
                .iter()
                .map(|it| (it.id, it.vitals.stamina, it.end(), it.vitals.sup))
                .collect(),
            stores: stores.collect(),
        }
    }

    /// Without what `earlier`, a whole sample of the same party, already says.
    pub fn since(&self, earlier: &Self) -> Self {
        fn changed<T: Copy + PartialEq>(new: &[T], old: &[T]) -> Vec<T> {
            new.iter()
                .enumerate()
                .filter(|(at, it)| old.get(*at) != Some(it))
                .map(|(_, it)| *it)
                .collect()
        }
        Self {
            at: self.at,
            vitals: changed(&self.vitals, &earlier.vitals),
            stores: changed(&self.stores, &earlier.stores),
        }
    }
}
