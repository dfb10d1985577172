//! Sustained work, rest and sleep, counted Shift by Shift.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::Ruleset;
use crate::{input::Keyword, rules::saving::is_default};

/// Rest without sleep counts only this many Shifts after a sleep.
const SLEEP_LASTS: u8 = 4;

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
pub enum Activity {
    #[default]
    Work,
    Sleep,
    Rest,
    Watch,
    Travel,
}

impl Keyword for Activity {
    const NOUN: &str = "activity";
}

impl Activity {
    pub fn is_restful(self) -> bool {
        matches!(self, Self::Sleep | Self::Rest | Self::Watch)
    }
}

/// How the current Shift has gone so far. Only the GM can make it better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RestClock {
    /// Shifts in a row without rest, the current one included once it is spoilt.
    pub missed: u8,
    /// Whole Shifts since the last sleep.
    pub awake: u8,
    pub spent: Spent,
    /// They were hurt or pushed in this Shift, or out of play for part of it.
    pub broken: bool,
}

impl RestClock {
    /// Time moves on in `activity`. True if that costs a point of Stamina for missed rest.
    pub fn spend(&mut self, activity: Activity, rules: &Ruleset) -> bool {
        let now = match activity {
            _ if self.broken => Spent::Worked,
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

    /// Voids this Shift's rest, unless the GM has counted it. True if there was any to void.
    pub fn interrupt(&mut self) -> bool {
        let was_resting = self.spent < Spent::Worked && !self.broken;
        self.broken |= was_resting;
        was_resting
    }

    /// Forgets how the Shift has gone, without judging it.
    pub fn restart_shift(&mut self) {
        self.spent = Spent::default();
        self.broken = false;
    }

    /// Ends the Shift. True if it was a Rest Shift.
    pub fn end_shift(&mut self) -> bool {
        let spent = if self.broken {
            self.spent.max(Spent::Worked)
        } else {
            self.spent
        };
        self.restart_shift();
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
