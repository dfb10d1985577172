//! How far someone can move in a Turn.

use std::fmt;

use super::situation::Situation;
use crate::{campaign::Character, wording::count};

pub const METRES_IN_A_HEX: u32 = 10;

/// How far they move in a Turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    pub metres: f64,
    pub hexes: u16,
}

impl Stride {
    /// Keeping the Action, and spending it.
    pub fn both(character: &Character, situation: &Situation) -> [Self; 2] {
        [1, 2].map(|strides| Self::of(character, strides, situation))
    }

    /// One stride leaves the Action. Two take the whole Turn.
    pub fn of(character: &Character, strides: u16, situation: &Situation) -> Self {
        let agi = if character.is_immobilized() {
            0
        } else {
            character.sheet.agi
        };
        let (metres, hexes) = situation
            .load
            .encumbrance()
            .movement(strides * u16::from(agi));
        Self { metres, hexes }
    }
}

/// `15 m (1 hex)`.
impl fmt::Display for Stride {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} m ({})", self.metres, count(self.hexes, "hex"))
    }
}
