//! A group: who travels together, their weather, provisions, jobs and journey.

use serde::{Deserialize, Serialize};

use super::{CharacterId, Front, Id, Journey, Record, Spot, Staple, Stock};
use crate::rules::{Celsius, Grams, Millilitres, saving::is_default};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    pub id: GroupId,
    pub name: String,
    /// In marching order.
    pub members: Vec<CharacterId>,
    /// Where it is, or last was.
    pub place: Spot,
    /// Its temperatures, where no climate gives them.
    pub weather: [Celsius; 4],
    /// They override any climate, even if they are the default.
    pub weather_typed: bool,
    pub fronts: Vec<Front>,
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
    /// With no journey, the leg on which it has stopped between places.
    pub halted: Option<Journey>,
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

impl Group {
    /// What a new campaign calls its one group.
    pub const FIRST_NAME: &str = "Party";

    /// Its point between places, for a group that is to stay there. None at a place.
    pub fn where_it_would_halt(&self) -> Option<Journey> {
        let leg = self.leg().filter(|leg| leg.has_left())?;
        Some(Journey {
            ahead: Vec::new(),
            moving_once: None,
            ..leg.clone()
        })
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
