//! What a forecast finds.

use crate::{
    campaign::{
        derived::projection::Projection,
        state::{CharacterId, GroupId, Staple},
    },
    rules::Instant,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub from: Instant,
    pub to: Instant,
    pub runs: u32,
    /// The chance that anyone dies, and that anyone loses END.
    pub any_death: f64,
    pub any_end_damage: f64,
    pub characters: Vec<Prospect>,
    pub shortfalls: Vec<Shortfall>,
    pub arrivals: Vec<Arrival>,
    /// For the journeys that go on past its end.
    pub projection: Projection,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub who: CharacterId,
    /// The 10th, 50th and 90th percentiles of Stamina, at even steps from the start to the end.
    pub stamina: Vec<[u8; 3]>,
    pub dehydrated: f64,
    pub hungry: f64,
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
    pub advice: Advice,
    /// The added weight makes the journey longer, so that they need this much of the other staple too.
    pub also: Option<(Staple, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub group: GroupId,
    pub earliest: Instant,
    pub chance: f64,
}

/// In millilitres or grams.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// With this much more, nothing falls short.
    Enough(u64),
    /// This much more is needed, and the group cannot carry it.
    TooHeavy(u64),
}
