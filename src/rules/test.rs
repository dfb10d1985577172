//! Tests: sixes succeed, Hazard Dice bring Mishaps, and an empty pool is not rolled.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::{
    dice::{Count, Dice, Distribution, Thrown, binomial},
    input::Keyword,
    refusal::Result,
    rules::saving::is_default,
};

pub const HAZARD_DICE: usize = 2;
pub const MAX_POOL: i16 = 200;
/// The chance that one die is not a six.
const MISS: f64 = 5.0 / 6.0;

/// What protects a roll from a Mishap, if anything.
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
pub enum Stakes {
    #[default]
    Hazard,
    Plain,
    Advancement,
}

impl Keyword for Stakes {
    const NOUN: &str = "kind of roll";
}

/// A finished pool. It may be zero or negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    pub dice: i16,
    pub stakes: Stakes,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TestRoll {
    pub pool: i16,
    pub stakes: Stakes,
    /// Empty if the pool was nullified, or only its sixes were given.
    pub faces: Vec<u8>,
    pub successes: u8,
    pub mishap: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestOdds {
    pub success: f64,
    pub mishap: f64,
    pub successes: Distribution,
}

impl Pool {
    pub fn ordinary(dice: i16) -> Self {
        Self {
            dice,
            stakes: Stakes::Hazard,
        }
    }

    pub fn rolled_dice(self) -> u8 {
        self.dice.clamp(0, MAX_POOL) as u8
    }

    fn successes(self, sixes: u8) -> u8 {
        match self.stakes {
            Stakes::Advancement => sixes.max(1),
            Stakes::Hazard | Stakes::Plain => sixes,
        }
    }

    pub fn roll(self, dice: &mut Dice, purpose: impl Display) -> Result<TestRoll> {
        let mut roll = TestRoll {
            pool: self.dice,
            stakes: self.stakes,
            faces: Vec::new(),
            successes: self.successes(0),
            mishap: false,
        };
        if self.rolled_dice() == 0 {
            return Ok(roll);
        }

        let count = match dice.pool(self.rolled_dice(), purpose)? {
            Thrown::Counted(count) => count,
            Thrown::Faces(faces) => {
                roll.faces = faces;
                Count::of(&roll.faces, HAZARD_DICE)
            }
        };
        roll.successes = self.successes(count.sixes);
        roll.mishap =
            self.stakes == Stakes::Hazard && count.sixes == 0 && count.marked_ones == Some(true);
        Ok(roll)
    }

    /// The chance to pass.
    pub fn chance(self) -> f64 {
        if self.stakes == Stakes::Advancement {
            1.0
        } else {
            1.0 - MISS.powi(self.rolled_dice().into())
        }
    }

    /// Every Hazard Die shows a 1, and no other die a 6.
    fn mishap_chance(self) -> f64 {
        let dice = i32::from(self.rolled_dice());
        if self.stakes != Stakes::Hazard || dice == 0 {
            return 0.0;
        }
        let hazard_dice = dice.min(HAZARD_DICE as i32);
        MISS.powi(dice - hazard_dice) / 6.0_f64.powi(hazard_dice)
    }

    pub fn odds(self) -> TestOdds {
        let chances = binomial(self.rolled_dice().into(), 1.0 / 6.0);
        let sixes = Distribution::from_dense(0, chances);
        TestOdds {
            success: self.chance(),
            mishap: self.mishap_chance(),
            successes: sixes.map(|sixes| self.successes(sixes as u8).into()),
        }
    }
}

impl TestRoll {
    pub fn passed(&self) -> bool {
        self.successes > 0
    }

    /// The Margin of Success, if it passed.
    pub fn margin(&self) -> Option<u8> {
        self.successes.checked_sub(1)
    }

    pub fn odds(&self) -> TestOdds {
        self.built().odds()
    }

    pub fn built(&self) -> Pool {
        Pool {
            dice: self.pool,
            stakes: self.stakes,
        }
    }

    /// How many of the first faces are Hazard Dice.
    pub fn hazard_dice(&self) -> usize {
        if self.stakes == Stakes::Plain {
            0
        } else {
            HAZARD_DICE.min(self.faces.len())
        }
    }
}

/// The attribute that a skill is rolled with when none is given. The book leaves this to the GM, so
/// these are ours, but for Maneuver.
pub fn usual_attribute(skill: &str) -> Option<&'static str> {
    match skill.to_lowercase().as_str() {
        "maneuver" | "animal handling" | "athletics" | "stealth" | "thievery" | "vehicles" => {
            Some("AGI")
        }
        "navigation" | "survival" => Some("INT"),
        "persuasion" => Some("WIL"),
        _ => None,
    }
}
