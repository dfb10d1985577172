//! Sustained work, rest and sleep, counted Shift by Shift.

use super::Ruleset;
use crate::{keywords, record};

/// Rest without sleep counts only this many Shifts after a sleep.
const SLEEP_LASTS: u8 = 4;

keywords! {
    Activity, "activity" { Work = "work", Sleep = "sleep", Rest = "rest", Watch = "watch", Travel = "travel" }
}

impl Activity {
    pub fn is_restful(self) -> bool {
        matches!(self, Self::Sleep | Self::Rest | Self::Watch)
    }
}

/// How the current Shift has gone so far. Only the GM can make it better.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Spent {
    #[default]
    Asleep,
    Resting,
    Worked,
    /// Worked, and a point of Stamina was paid for it.
    Overworked,
    CountedAsRest,
    CountedAsSleep,
}

record! {
    pub struct RestClock {
        /// Shifts in a row without rest, the current one included once it is spoilt.
        pub missed: u8,
        /// Whole Shifts since the last sleep.
        pub awake: u8,
        pub spent: Spent,
    }
}

impl RestClock {
    /// Time moves on in `activity`. True if that costs a point of Stamina for missed rest.
    pub fn spend(&mut self, activity: Activity, rules: &Ruleset) -> bool {
        let now = match activity {
            Activity::Sleep => Spent::Asleep,
            Activity::Rest | Activity::Watch if self.awake < SLEEP_LASTS => Spent::Resting,
            _ => Spent::Worked,
        };
        let spoilt = now == Spent::Worked && self.spent < Spent::Worked;
        self.spent = self.spent.max(now);
        if spoilt {
            self.missed = (self.missed + 1).min(99);
        }
        spoilt && self.missed > rules.shifts_without_rest
    }

    /// Ends the Shift. True if it was a Rest Shift.
    pub fn end_shift(&mut self) -> bool {
        let spent = std::mem::take(&mut self.spent);
        let slept = matches!(spent, Spent::Asleep | Spent::CountedAsSleep);
        self.awake = if slept {
            0
        } else {
            self.awake.saturating_add(1).min(SLEEP_LASTS)
        };
        let rested = !matches!(spent, Spent::Worked | Spent::Overworked);
        if rested {
            self.missed = 0;
        }
        rested
    }
}
