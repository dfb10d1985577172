//! Tests: sixes succeed, Hazard Dice bring Mishaps, and an empty pool is not rolled.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::{
    dice::{Dice, Distribution, Thrown, binomial},
    input::Keyword,
    refusal::Result,
    rules::saving::is_default,
};

pub const HAZARD_DICE: usize = 2;
pub const MAX_POOL: i16 = 200;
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
        sixes.max((self.stakes == Stakes::Advancement).into())
    }

    pub fn roll(self, dice: &mut Dice, purpose: impl Display) -> Result<TestRoll> {
        let (sixes, hazard_ones, faces) = match self.rolled_dice() {
            0 => (0, false, Vec::new()),
            n => match dice.pool(n, purpose)? {
                Thrown::Counted(count) => {
                    (count.sixes, count.marked_ones == Some(true), Vec::new())
                }
                Thrown::Faces(faces) => (
                    faces.iter().filter(|face| **face == 6).count() as u8,
                    faces.iter().take(HAZARD_DICE).all(|face| *face == 1),
                    faces,
                ),
            },
        };
        let mishap = self.stakes == Stakes::Hazard && sixes == 0 && hazard_ones;
        Ok(TestRoll {
            pool: self.dice,
            stakes: self.stakes,
            faces,
            successes: self.successes(sixes),
            mishap,
        })
    }

    /// The chance to pass.
    pub fn chance(self) -> f64 {
        if self.stakes == Stakes::Advancement {
            1.0
        } else {
            1.0 - MISS.powi(self.rolled_dice().into())
        }
    }

    pub fn odds(self) -> TestOdds {
        let dice = i32::from(self.rolled_dice());
        let successes = Distribution::from_dense(0, binomial(dice as usize, 1.0 / 6.0))
            .map(|n| self.successes(n as u8).into());
        let hazards = dice.min(HAZARD_DICE as i32);
        let mishap = match self.stakes {
            Stakes::Hazard if dice > 0 => MISS.powi(dice - hazards) / 6.0_f64.powi(hazards),
            _ => 0.0,
        };
        TestOdds {
            success: self.chance(),
            mishap,
            successes,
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
