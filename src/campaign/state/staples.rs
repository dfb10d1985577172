//! Food and water: what a group holds, what a character is ordered, and what they have had today.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::{
    input::{Keyword, Value},
    refusal::Result,
    rules::{Duration, Grams, Millilitres, Quantity, saving::is_default},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Staple {
    #[default]
    Water,
    Food,
}

impl Keyword for Staple {
    const NOUN: &str = "provision";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stock<Q> {
    /// Endless and weightless: a town, a ship, a river.
    #[default]
    Plenty,
    Amount(Q),
}

/// A standing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Allowance<Q> {
    #[default]
    Full,
    Half,
    Amount(Q),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Intake<Q: Default + PartialEq> {
    #[serde(skip_serializing_if = "is_default")]
    pub taken: Q,
    /// Time spent with plenty at hand.
    #[serde(skip_serializing_if = "is_default")]
    pub plenty: Duration,
    /// An order for today only.
    #[serde(skip_serializing_if = "is_default")]
    pub order: Option<Allowance<Q>>,
}

impl<Q: Quantity> Stock<Q> {
    pub fn amount(self) -> Option<Q> {
        match self {
            Self::Plenty => None,
            Self::Amount(amount) => Some(amount),
        }
    }

    /// As much of `wanted` as there is.
    pub fn covers(self, wanted: Q) -> Q {
        match self {
            Self::Plenty => wanted,
            Self::Amount(held) => held.min(wanted),
        }
    }

    pub fn take(&mut self, amount: Q) {
        if let Self::Amount(held) = self {
            *held = *held - amount;
        }
    }

    pub fn put(&mut self, amount: Q) {
        if let Self::Amount(held) = self {
            *held = *held + amount;
        }
    }
}

impl<Q: Quantity> Value for Stock<Q> {
    const CHOICES: &'static [&'static str] = &["plenty"];

    fn read(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().as_str() {
            "plenty" => Ok(Self::Plenty),
            "none" => Ok(Self::Amount(Q::default())),
            _ => Q::read(text).map(Self::Amount),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Plenty => "plenty".into(),
            Self::Amount(amount) => amount.write(),
        }
    }
}

impl<Q: Quantity> Allowance<Q> {
    pub fn of(self, need: Q) -> Q {
        match self {
            Self::Full => need,
            Self::Half => need - need.share(1, 2),
            Self::Amount(amount) => amount,
        }
    }
}

impl<Q: Quantity> Value for Allowance<Q> {
    const CHOICES: &'static [&'static str] = &["full", "half", "none"];

    fn read(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().as_str() {
            "full" => Ok(Self::Full),
            "half" => Ok(Self::Half),
            "none" => Ok(Self::Amount(Q::default())),
            _ => Q::read(text).map(Self::Amount),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Full => "full".into(),
            Self::Half => "half".into(),
            Self::Amount(amount) => amount.write(),
        }
    }
}

impl Staple {
    /// An amount of this staple, from its smallest unit.
    pub fn amount(self, amount: u64) -> String {
        match self {
            Self::Water => Millilitres(amount).rounded().write(),
            Self::Food => Grams(amount).rounded().write(),
        }
    }
}
