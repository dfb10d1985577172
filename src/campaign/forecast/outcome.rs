//! What a forecast finds.

use crate::{
    campaign::state::{CharacterId, GroupId, Staple},
    rules::Instant,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub from: Instant,
    pub to: Instant,
    pub runs: u32,
    pub characters: Vec<Prospect>,
    pub shortfalls: Vec<Shortfall>,
    pub arrivals: Vec<Arrival>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub who: CharacterId,
    /// The 10th, 50th and 90th percentiles of Stamina, at even steps from the start to the end.
    pub stamina: Vec<[u8; 3]>,
    pub exhausted: f64,
    pub end_damage: f64,
    pub death: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shortfall {
    pub group: GroupId,
    pub staple: Staple,
    /// The first midnight that it happened in any run.
    pub from: Instant,
    /// The most that any run lacked.
    pub lacking: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub group: GroupId,
    pub earliest: Instant,
    pub chance: f64,
}

impl Shortfall {
    /// How much more would have been enough.
    pub fn rounded_up(&self) -> u64 {
        self.lacking.next_multiple_of(100)
    }

    pub fn enough(&self) -> String {
        self.staple.amount(self.rounded_up())
    }
}
