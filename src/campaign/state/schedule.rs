//! What is waiting on the clock: reminders, a paused advance, a pursuit in progress.

use serde::{Deserialize, Serialize};

use super::CharacterId;
use crate::{
    keywords, record,
    rules::{Duration, Instant},
};

record! {
    pub struct Reminder {
        pub text: String,
        pub at: Instant,
        pub every: Option<Duration>,
    }
}

impl Reminder {
    /// The first time that it falls due at `from` or later.
    pub fn next_from(&self, from: Instant) -> Option<Instant> {
        if self.at >= from {
            Some(self.at)
        } else {
            Some(self.at.recurs_from(self.every?, from))
        }
    }
}

record! {
    pub struct Pending {
        pub target: Instant,
        /// The next step of the current instant, if it is not finished.
        pub step: Option<Step>,
        /// Fatal losses that have been rolled, and wait for the GM to go on.
        pub dying: Vec<(CharacterId, Cause)>,
        pub reasons: Vec<String>,
    }
}

/// What happens at one instant, in order. An advance can pause between any two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub enum Step {
    AwaitDice,
    ExposureTests,
    HeavyLoads,
    Thirst,
    Rest,
    Timers,
    CountProvisions,
    Midnight,
    Schedule,
}

keywords! {
    /// What can take END once Stamina is gone.
    Cause, "cause" { Exposure = "exposure", Thirst = "thirst", Smoke = "smoke" }
}

keywords! {
    Stage, "stage" { Evader = "evader", Pursuer = "pursuer", Neither = "neither" }
}

record! {
    pub struct Pursuit {
        pub label: String,
        /// One secret stage makes the rest secret too, since each gives the score.
pub secret: bool,
/// Who won each stage so far.
        pub stages: Vec<Stage>,
    }
}
