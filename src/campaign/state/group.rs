//! A group: who travels together, their weather, provisions, jobs and journey.

use serde::{Deserialize, Serialize};

use super::{CharacterId, Id, Record, Shifts, Staple, Stock};
use crate::rules::{
    Celsius, Grams, Instant, Metres, Millilitres,
    saving::is_default,
    travel::{Pace, Route},
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    pub id: GroupId,
    pub name: String,
    /// In marching order.
    pub members: Vec<CharacterId>,
    pub place: String,
    pub weather: [Celsius; 4],
    pub weather_once: Option<Celsius>,
    /// Tiers of heat or cold added for humidity, or taken off for shelter.
    pub harsher: i8,
    pub porter: Porter,
    pub leader: Option<CharacterId>,
    pub navigator: Option<CharacterId>,
    pub route: String,
    pub signals: String,
    pub stores: Stores,
    pub journey: Option<Journey>,
    /// The players knew of it when its last member left.
    pub remembered: bool,
    pub former: Former,
}

/// What those who have left a group had in it, kept for their return.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Former {
    /// The marching order when someone last left, with everyone who is away in their place.
    pub order: Vec<CharacterId>,
    pub leaders: Vec<CharacterId>,
    pub navigators: Vec<CharacterId>,
    pub porters: Vec<CharacterId>,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stores {
    pub water: Stock<Millilitres>,
    pub food: Stock<Grams>,
    /// Whether water, then food, fell short last midnight. The clock stops only the first time.
    pub short: [bool; 2],
    /// They came by some mount or vehicle, and stay with it until the group sets out on foot.
    pub stowed: bool,
}

/// Who carries a group's provisions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Porter {
    #[default]
    Shared,
    /// They lie in camp.
    Nobody,
    One(CharacterId),
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Journey {
    pub destination: String,
    pub distance: Metres,
    pub covered: Metres,
    /// Progress short of a whole metre, in the units of [`Journey::FINE`].
    pub remainder: u32,
    pub mode: String,
    pub route: Route,
    pub pace: Pace,
    pub shifts: Shifts,
    /// Whether they move in the current Shift, if not as `shifts` says.
    pub moving_once: Option<bool>,
    /// The Shifts of this Day in which they have been under way by this mode.
    pub moved_today: Shifts,
}

impl Group {
    pub fn temperature(&self, now: Instant) -> Celsius {
        self.weather_once.unwrap_or(self.weather[now.shift()])
    }
}

impl Stores {
    pub fn mass(&self) -> Grams {
        self.food.amount().unwrap_or_default() + self.water.amount().unwrap_or_default().mass()
    }

    /// Whether they fell short of it last midnight.
    pub fn fell_short(&self, staple: Staple) -> bool {
        let [water, food] = self.short;
        match staple {
            Staple::Water => water,
            Staple::Food => food,
        }
    }

    pub fn fell_short_mut(&mut self, staple: Staple) -> &mut bool {
        let [water, food] = &mut self.short;
        match staple {
            Staple::Water => water,
            Staple::Food => food,
        }
    }
}

impl Porter {
    /// The one who carries them all, if anyone does.
    pub fn character(self) -> Option<CharacterId> {
        match self {
            Self::One(id) => Some(id),
            Self::Shared | Self::Nobody => None,
        }
    }
}

impl Journey {
    /// Progress is counted in this many parts of a metre, so a speed in metres an hour is also
    /// the parts covered each second, and no step of the clock rounds.
    pub const FINE: u64 = 3600;

    pub fn is_moving(&self, now: Instant) -> bool {
        self.moving_once.unwrap_or(self.shifts.has(now.shift()))
    }

    pub fn parts_left(&self) -> u64 {
        let metres_left = self.distance - self.covered;
        (metres_left.0 * Self::FINE).saturating_sub(self.remainder.into())
    }

    pub fn cover(&mut self, parts: u64) {
        let parts = parts.min(self.parts_left()) + u64::from(self.remainder);
        self.covered = self.covered + Metres(parts / Self::FINE);
        self.remainder = (parts % Self::FINE) as u32;
    }
}

pub type GroupId = Id<Group>;

impl Record for Group {
    const NOUN: &str = "group";
    const LIMIT: usize = 1_000;

    fn id(&self) -> GroupId {
        self.id
    }

    fn name(&self) -> &str {
        &self.name
    }
}
