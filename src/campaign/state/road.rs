//! Roads: any way between two places, by land or water.

use serde::{Deserialize, Serialize};

use super::{Campaign, CardId, Encounters, Id, Record};
use crate::rules::{
    Metres, Sp,
    saving::is_default,
    travel::{Pace, Route},
};

/// It runs both ways.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Road {
    pub id: RoadId,
    pub ends: [CardId; 2],
    pub distance: Metres,
    pub route: Route,
    pub pace: Pace,
    /// The one mode that it is travelled by, such as rail or a ferry.
    pub mode: Option<String>,
    /// For each person.
    pub fare: Sp,
    pub encounters: Encounters,
}

impl Road {
    /// Where it leads from `place`. None if it does not touch that.
    pub fn leads_from(&self, place: CardId) -> Option<CardId> {
        let [first, second] = self.ends;
        if place == first {
            Some(second)
        } else if place == second {
            Some(first)
        } else {
            None
        }
    }
}

pub type RoadId = Id<Road>;

impl Record for Road {
    const NOUN: &str = "road";
    const LIMIT: usize = 20_000;

    fn id(&self) -> RoadId {
        self.id
    }

    /// It goes by the names of its ends.
    fn name(&self) -> &str {
        ""
    }
}

impl Campaign {
    /// `Kesh – Tarn`.
    pub fn road_name(&self, road: &Road) -> String {
        road.ends.map(|end| self.card_name(end)).join(" – ")
    }

    /// Each with the place that it leads to.
    pub fn roads_from(&self, place: CardId) -> impl Iterator<Item = (&Road, CardId)> {
        self.roads
            .iter()
            .filter_map(move |road| Some((road, road.leads_from(place)?)))
    }
}
