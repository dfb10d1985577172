//! A character's standing orders, and those for one Shift.

use serde::{Deserialize, Serialize};

use super::{Allowance, Shifts};
use crate::rules::{Grams, Millilitres, exposure::Clothing, rest::Activity, saving::is_default};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    /// The item that they last attacked with.
    pub weapon: Option<String>,
    pub routine: [Activity; 4],
    pub watches: Shifts,
    pub water: Allowance<Millilitres>,
    pub food: Allowance<Grams>,
    /// They would rather go short than risk SUP on a Ration.
    pub spare_sup: bool,
    pub clothing: Clothing,
    /// Tiers of heat or cold added for wetness, or taken off for shelter.
    pub harsher: i8,
    pub activity_once: Option<Activity>,
    pub clothing_once: Option<Clothing>,
}

impl Orders {
    /// The routine with the watch rota laid over it.
    pub fn standing(&self, shift: usize) -> Activity {
        if self.watches.has(shift) {
            Activity::Watch
        } else {
            self.routine[shift]
        }
    }

    pub fn day(&self) -> [Activity; 4] {
        [0, 1, 2, 3].map(|shift| self.standing(shift))
    }

    /// The routine and the watches that make a Day.
    pub fn split(&self, day: [Activity; 4]) -> ([Activity; 4], Shifts) {
        let watches = Shifts(day.map(|activity| activity == Activity::Watch));
        (
            [0, 1, 2, 3].map(|shift| {
                if watches.has(shift) {
                    self.routine[shift]
                } else {
                    day[shift]
                }
            }),
            watches,
        )
    }

    pub fn worn(&self) -> Clothing {
        self.clothing_once.unwrap_or(self.clothing)
    }
}
