//! The tasks that keys make on the map, among the routes and in the Here pane.

use super::verb_and;
use crate::{
    campaign::{
        Campaign, CardId, Event, Fare, Group, GroupId, Road, Stock,
        derived::ways::Itinerary,
        event::{Restock, WorldEvent},
        forecast::Trip,
    },
    command::{Operation, Task},
    input::{Value, field::Edits, words::quote},
    pages::routes,
};

impl Task {
    pub fn routes(group: GroupId, to: CardId) -> Self {
        let itinerary = Itinerary {
            via: Vec::new(),
            to,
        };
        Self::new(
            Operation::Routes(Trip {
                group,
                itinerary,
                edits: Edits::default(),
            }),
            "routes",
        )
    }

    pub fn set_out(trip: &Trip, choice: usize, campaign: &Campaign) -> Self {
        Self::play(
            trip.setting_out(choice),
            routes::journey_line(trip, choice, campaign),
        )
    }

    pub fn stock_up(group: GroupId, wanted: Fare, campaign: &Campaign) -> Self {
        let Fare { water, food } = campaign.topped_up(group, wanted);
        let name = campaign.name_of(group.any()).unwrap_or_default();
        let did = format!(
            "{} water={} food={}",
            verb_and("stock", name),
            quote(&water.write()),
            quote(&food.write())
        );
        Self::play(
            Event::Stock {
                group,
                water: Some(Restock::To(Stock::Amount(water))),
                food: Some(Restock::To(Stock::Amount(food))),
            },
            did,
        )
    }

    pub fn abandon(group: &Group) -> Self {
        Self::play(Event::Abandon(group.id), verb_and("abandon", &group.name))
    }

    pub fn remove_road(road: &Road, campaign: &Campaign) -> Self {
        let [from, to] = road.ends.map(|end| quote(campaign.card_name(end)));
        Self::play(
            Event::World(WorldEvent::RemoveRoad(road.id)),
            format!("road {from} {to} remove"),
        )
    }
}
