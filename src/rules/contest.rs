//! Contests and pursuits: the opposing side must beat the acting side's total.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::test::{Pool, Stakes, TestRoll};
use crate::{dice::Distribution, input::Keyword};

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
pub enum Side {
    #[default]
    Acting,
    Opposing,
}

impl Keyword for Side {
    const NOUN: &str = "side";
}

/// How a side of a pursuit moves.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Foot,
    Mounted,
    Vehicle,
    Route,
    Terrain,
    Hiding,
}

impl Keyword for Method {
    const NOUN: &str = "method";
}

impl Method {
    /// The attribute is our suggestion. The skill is the book's.
    pub fn approach(self) -> (&'static str, &'static str) {
        match self {
            Self::Foot => ("AGI", "Athletics"),
            Self::Mounted => ("AGI", "Animal Handling"),
            Self::Vehicle => ("AGI", "Vehicles"),
            Self::Route => ("INT", "Navigation"),
            Self::Terrain => ("INT", "Survival"),
            Self::Hiding => ("AGI", "Stealth"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub side: Side,
    pub margin: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ContestOdds {
    pub acting: f64,
    pub opposing: f64,
    pub neither: f64,
    /// The acting side's successes less the opposing side's.
    pub lead: Distribution,
}

/// What one side brings to the comparison.
#[derive(Clone, Copy)]
struct Score {
    successes: u8,
    stakes: Stakes,
}

impl Score {
    fn of(roll: &TestRoll) -> Self {
        Self {
            successes: roll.successes,
            stakes: roll.stakes,
        }
    }

    fn is_advancement(self) -> bool {
        self.stakes == Stakes::Advancement
    }
}

fn winning_side(acting: Score, opposing: Score) -> Option<Side> {
    if acting.is_advancement() && !opposing.is_advancement() {
        return Some(Side::Acting);
    }
    if opposing.is_advancement() && !acting.is_advancement() {
        return Some(Side::Opposing);
    }
    if opposing.successes > acting.successes {
        Some(Side::Opposing)
    } else if acting.successes > 0 {
        Some(Side::Acting)
    } else {
        None
    }
}

pub fn winner(acting: &TestRoll, opposing: &TestRoll) -> Option<Win> {
    let side = winning_side(Score::of(acting), Score::of(opposing))?;
    let margin = match side {
        Side::Acting => acting.successes.saturating_sub(opposing.successes),
        Side::Opposing => opposing.successes.saturating_sub(acting.successes),
    };
    Some(Win { side, margin })
}

/// Each score that a pool can roll, with its chance.
fn possible_scores(pool: Pool) -> Vec<(Score, f64)> {
    let mut scores = Vec::new();
    for &(successes, chance) in pool.odds().successes.outcomes() {
        let score = Score {
            successes: successes as u8,
            stakes: pool.stakes,
        };
        scores.push((score, chance));
    }
    scores
}

pub fn odds(acting: Pool, opposing: Pool) -> ContestOdds {
    let opposing_scores = possible_scores(opposing);
    let mut acting_wins = 0.0;
    let mut opposing_wins = 0.0;
    let mut neither_wins = 0.0;
    let mut leads = Vec::new();
    for (acting_score, acting_chance) in possible_scores(acting) {
        for &(opposing_score, opposing_chance) in &opposing_scores {
            let chance = acting_chance * opposing_chance;
            match winning_side(acting_score, opposing_score) {
                Some(Side::Acting) => acting_wins += chance,
                Some(Side::Opposing) => opposing_wins += chance,
                None => neither_wins += chance,
            }
            let lead = i64::from(acting_score.successes) - i64::from(opposing_score.successes);
            leads.push((lead, chance));
        }
    }
    ContestOdds {
        acting: acting_wins,
        opposing: opposing_wins,
        neither: neither_wins,
        lead: leads.into_iter().collect(),
    }
}
