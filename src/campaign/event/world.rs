//! What can be asked of the map and the weather.

use crate::{
    campaign::{Card, CardId, Front, GroupId, Road, RoadId, Zone, derived::ways::Itinerary},
    input::field::Edits,
    rules::{
        Instant,
        weather::{Preset, Sky},
    },
};

#[derive(Clone)]
pub enum WorldEvent {
    /// Adds a place, or edits the one of that name.
    Place {
        name: String,
        climate: Option<NewValue<String>>,
        edits: Edits<Card>,
    },
    RemovePlace(CardId),
    /// Whether the players know of a card. A place carries the source of its name with it.
    Show {
        card: CardId,
        known: bool,
    },
    /// Its ends are made if they are new.
    NewRoad {
        ends: [String; 2],
        edits: Edits<Road>,
    },
    EditRoad {
        road: RoadId,
        edits: Edits<Road>,
    },
    RemoveRoad(RoadId),
    /// Adds a climate, or edits the one of that name.
    Climate {
        name: String,
        like: Option<Preset>,
        edits: Edits<Zone>,
    },
    Weather {
        group: GroupId,
        change: WeatherChange,
    },
}

/// A new value for a field that may be cleared.
#[derive(Clone)]
pub enum NewValue<T> {
    To(T),
    Cleared,
}

#[derive(Clone)]
pub enum WeatherChange {
    /// Ends any typed temperature, and the front that is passing.
    BackToClimate,
    Reroll,
    Sky(Sky),
    Script(Front),
    /// Of the fronts that begin on this Day.
    Unscript(Instant),
}

/// Where a journey is to go.
#[derive(Clone)]
pub enum Heading {
    /// Where it is going already.
    Same,
    /// To any name, over the distance that is given.
    Direct(String),
    /// By the roads. `choice` counts from 0. With none, it is the quickest way that their mode can take.
    ByRoad {
        itinerary: Itinerary,
        choice: Option<usize>,
    },
    /// To the place that they last left.
    Back,
}
