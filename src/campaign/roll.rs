//! What to roll. A report keeps this as the roll's recipe, so that it can be made again.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::CharacterId,
    dice::{Expr, TypedDice},
    input::Value,
    refusal::Result,
    rules::{
        contest::Side,
        saving::{is_default, saved_as_text},
        test::Stakes,
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub kind: RollKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    /// A weapon's DV, to report the damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dv: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RollKind {
    Dice(Notation),
    Test(Approach),
    Group(Vec<CharacterId>, Approach),
    /// The acting side first.
    Contest([Approach; 2]),
    /// The evader first, and the side that the evader takes.
    Pursuit([Approach; 2], Side),
}

/// Dice such as `4d6kh3`. They are saved as the GM typed them.
#[derive(Clone, Debug, PartialEq)]
pub struct Notation {
    pub expr: Expr,
    /// How many separate rolls: the 6 of `6x 4d6kh3`.
    pub times: u8,
    text: String,
}

const MOST_REPEATS: u8 = 100;

/// The 6 of `6x`. A larger number than [`MOST_REPEATS`] multiplies the dice.
pub fn repeats(word: &str) -> Option<u8> {
    let times = word.strip_suffix(['x', 'X', '×'])?.parse().ok()?;
    (1..=MOST_REPEATS).contains(&times).then_some(times)
}

impl Value for Notation {
    fn read(text: &str) -> Result<Self> {
        let (first, rest) = text.split_once(' ').unwrap_or_default();
        let (times, dice) = match repeats(first) {
            Some(times) => (times, rest),
            None => (1, text),
        };
        Ok(Self {
            expr: Expr::parse(dice)?,
            times,
            text: text.into(),
        })
    }

    fn write(&self) -> String {
        self.text.clone()
    }
}

saved_as_text!(Notation);

/// How one side goes about a Test.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Approach {
    pub who: Option<CharacterId>,
    /// Attributes and skills, each by its name or by how that begins. A whole name always wins.
    pub traits: Vec<String>,
    pub stamina_test: bool,
    /// A bare pool, and free modifiers.
    pub numbers: Vec<i16>,
    pub environment: bool,
    pub gear: bool,
    pub ingenuity: u8,
    pub complications: u8,
    pub push: u8,
    pub stakes: Stakes,
    pub required: bool,
    /// Overrides what the attribute implies.
    pub physical: Option<bool>,
    /// Conditions to leave out, each by its name or by a fragment that is no condition's whole name.
    pub without: Vec<String>,
    /// This side's own dice from the table. They are no part of a recipe.
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub typed: Option<TypedDice>,
}

impl Roll {
    pub fn approaches_mut(&mut self) -> &mut [Approach] {
        match &mut self.kind {
            RollKind::Dice(_) => &mut [],
            RollKind::Test(approach) | RollKind::Group(_, approach) => {
                std::slice::from_mut(approach)
            }
            RollKind::Contest(sides) | RollKind::Pursuit(sides, _) => sides,
        }
    }

    /// The same roll, with no dice from the table.
    pub fn recipe(&self) -> Self {
        let mut recipe = self.clone();
        for approach in recipe.approaches_mut() {
            approach.typed = None;
        }
        recipe
    }
}
