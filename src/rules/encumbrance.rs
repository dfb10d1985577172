//! Carrying Capacity, encumbrance and Movement.

use strum::{Display, VariantArray, VariantNames};

use super::{Grams, Quantity, Ruleset};
use crate::input::Keyword;

const METRES_PER_HEX: f64 = 10.0;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
pub enum Encumbrance {
    #[default]
    #[strum(serialize = "unencumbered")]
    Free,
    Encumbered,
    #[strum(serialize = "Heavily Encumbered")]
    Heavy,
    Overloaded,
}

impl Keyword for Encumbrance {
    const NOUN: &str = "encumbrance";
}

impl Encumbrance {
    pub fn of(carried: Grams, capacity: Grams) -> Self {
        if carried > capacity.times(3) {
            Self::Overloaded
        } else if carried > capacity.times(2) {
            Self::Heavy
        } else if carried > capacity {
            Self::Encumbered
        } else {
            Self::Free
        }
    }

    /// Dice lost on physical actions, and Stamina lost for each Shift of travel on foot.
    pub fn cost(self) -> u8 {
        match self {
            Self::Free => 0,
            Self::Encumbered => 1,
            Self::Heavy | Self::Overloaded => 2,
        }
    }

    /// Speed, in quarters of the normal.
    pub fn quarters(self) -> u64 {
        match self {
            Self::Free => 4,
            Self::Encumbered => 2,
            Self::Heavy => 1,
            Self::Overloaded => 0,
        }
    }

    /// Metres and whole hexes in a Turn, keeping the Action. A full-round move takes `2 × agi`.
    pub fn movement(self, agi: u16) -> (f64, u16) {
        let unencumbered = f64::from(agi) * METRES_PER_HEX / 2.0;
        let metres = unencumbered * self.quarters() as f64 / 4.0;
        (metres, (metres / METRES_PER_HEX) as u16)
    }
}

impl Ruleset {
    pub fn deadlift(&self, strength: u8) -> Grams {
        self.deadlift_per_str.times(strength.into())
    }
}
