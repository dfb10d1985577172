//! The dice of a Supply Source, and the Supply Levels that set them.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::{
    input::{Keyword, Value},
    refusal::{Result, refuse},
    wording::quoted,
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
pub enum SupplyDie {
    #[default]
    D4,
    D6,
    D8,
    D10,
    D12,
}

impl Keyword for SupplyDie {
    const NOUN: &str = "die";
}

impl SupplyDie {
    pub fn sides(self) -> u32 {
        match self {
            Self::D4 => 4,
            Self::D6 => 6,
            Self::D8 => 8,
            Self::D10 => 10,
            Self::D12 => 12,
        }
    }

    /// Steps along the chain, stopping at its ends.
    pub fn stepped(self, steps: i32) -> Self {
        let sides = i64::from(self.sides()) + 2 * i64::from(steps);
        match sides {
            ..=4 => Self::D4,
            6 => Self::D6,
            8 => Self::D8,
            10 => Self::D10,
            _ => Self::D12,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SupplyLevel {
    pub name: String,
    pub dice: SourceDice,
}

/// An Availability Die and a Price Die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceDice(pub SupplyDie, pub SupplyDie);

impl Value for SourceDice {
    fn read(text: &str) -> Result<Self> {
        let Some((availability, price)) = text.split_once(['/', ' ']) else {
            return refuse(
                format!("{} is not two dice", quoted(text)),
                "write Availability/Price, like d8/d6",
            );
        };
        Ok(Self(
            SupplyDie::read(availability)?,
            SupplyDie::read(price)?,
        ))
    }

    fn write(&self) -> String {
        format!("{}/{}", self.0, self.1)
    }
}
