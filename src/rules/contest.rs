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

fn decide(
    (acting, acting_stakes): (u8, Stakes),
    (opposing, opposing_stakes): (u8, Stakes),
) -> Option<Win> {
    let side = match (
        acting_stakes == Stakes::Advancement,
        opposing_stakes == Stakes::Advancement,
    ) {
        (true, false) => Side::Acting,
        (false, true) => Side::Opposing,
        _ if opposing > acting => Side::Opposing,
        _ if acting > 0 => Side::Acting,
        _ => return None,
    };
    let (own, other) = if side == Side::Acting {
        (acting, opposing)
    } else {
        (opposing, acting)
    };
    Some(Win {
        side,
        margin: own.saturating_sub(other),
    })
}

pub fn winner(acting: &TestRoll, opposing: &TestRoll) -> Option<Win> {
    decide(
        (acting.successes, acting.stakes),
        (opposing.successes, opposing.stakes),
    )
}

pub fn odds(acting: Pool, opposing: Pool) -> ContestOdds {
    let (first, second) = (acting.odds().successes, opposing.odds().successes);
    let (mut chances, mut leads) = ([0.0; 3], Vec::new());
    for (a, p) in first.outcomes() {
        for (b, q) in second.outcomes() {
            let win = decide((*a as u8, acting.stakes), (*b as u8, opposing.stakes));
            chances[win.map_or(2, |win| win.side as usize)] += p * q;
            leads.push((a - b, p * q));
        }
    }
    let [acting, opposing, neither] = chances;
    ContestOdds {
        acting,
        opposing,
        neither,
        lead: leads.into_iter().collect(),
    }
}
