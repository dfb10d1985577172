//! Adding, editing and removing places and roads. This is preparation, so only the GM hears of it.

use super::reducer::{Reducer, list_changes};
use crate::{
    campaign::{
        Card, CardId, CardKind, GroupId, Road, RoadId, Spot, check_name,
        event::{NewValue, WorldEvent},
        fields::{PLACE, ROAD},
        report::{Kind, Report},
    },
    input::{
        field::{Edits, differences},
        lookup,
    },
    refusal::{Result, refuse},
    rules::{Metres, Quantity},
    wording::{count, list},
};

impl Reducer<'_> {
    pub(super) fn change_world(&mut self, event: &WorldEvent) -> Result<()> {
        match event {
            WorldEvent::Place {
                name,
                climate,
                edits,
            } => self.set_place(name, climate.as_ref(), edits),
            WorldEvent::Show { card, known } => self.show_card(*card, *known),
            WorldEvent::RemovePlace(id) => self.remove_place(*id),
            WorldEvent::NewRoad { ends, edits } => self.add_road(ends, edits),
            WorldEvent::EditRoad { road, edits } => self.edit_road(*road, edits),
            WorldEvent::RemoveRoad(id) => self.remove_road(*id),
            WorldEvent::Climate { name, like, edits } => self.set_climate(name, *like, edits),
            WorldEvent::Weather { group, change } => self.change_weather(*group, change),
        }
    }

    pub(super) fn report_preparation(&mut self, text: String) {
        self.report(Report::new(Kind::Travel, text).secretly());
    }

    /// A new place takes in the source of its name, and the groups that had only the name.
    pub(super) fn find_or_make_place(&mut self, name: &str) -> Result<CardId> {
        if let Some(place) = self.campaign.place_named(name) {
            return Ok(place.id);
        }
        check_name(name)?;
        let id = self.campaign.next_id();
        let mut known = false;
        for index in 0..self.campaign.groups.len() {
            let is_known =
                self.campaign.is_known(self.campaign.groups[index].id.any()) == Some(true);
            let group = &mut self.campaign.groups[index];
            let legs = [&mut group.journey, &mut group.halted]
                .into_iter()
                .flatten();
            for spot in legs
                .map(|leg| &mut leg.destination)
                .chain([&mut group.place])
            {
                if matches!(spot, Spot::Typed(typed) if lookup::alike(typed, name)) {
                    *spot = Spot::Listed(id);
                    known |= is_known;
                }
            }
        }
        for source in self.campaign.sources.iter_mut() {
            if source.at.is_none() && lookup::alike(&source.name, name) {
                source.at = Some(id);
            }
        }
        self.campaign.cards_mut().put(Card {
            id,
            name: name.into(),
            kind: CardKind::Place,
            known,
            ..Card::default()
        });
        Ok(id)
    }

    /// Any name will do for where a group is. One that no card could have stays a name.
    pub(super) fn spot_named(&mut self, name: &str) -> Result<Spot> {
        if check_name(name).is_err() {
            return Ok(Spot::Typed(name.into()));
        }
        self.find_or_make_place(name).map(Spot::Listed)
    }

    /// The players come to know a place that their own group reaches, or sets out for.
    pub(super) fn show_place(&mut self, group: GroupId, spot: &Spot) -> Result<()> {
        let campaign = &*self.campaign;
        let is_theirs = campaign.is_followed(campaign.group(group)?)
            && campaign.is_known(group.any()) == Some(true);
        if let Some(id) = spot.card()
            && is_theirs
            && self.pretence.is_real()
            && campaign.is_known(id.any()) == Some(false)
        {
            self.campaign.cards_mut().by_id_mut(id)?.known = true;
        }
        Ok(())
    }

    fn show_card(&mut self, id: CardId, known: bool) -> Result<()> {
        let card = self.campaign.cards_mut().by_id_mut(id)?;
        card.known = known;
        let name = card.name.clone();
        for source in self.campaign.sources.iter_mut() {
            if source.at == Some(id) && lookup::alike(&source.name, &name) {
                source.visited = known;
            }
        }
        let verb = if known { "now know" } else { "no longer know" };
        self.report_preparation(format!("The players {verb} of {name}"));
        Ok(())
    }

    fn set_place(
        &mut self,
        name: &str,
        climate: Option<&NewValue<String>>,
        edits: &Edits<Card>,
    ) -> Result<()> {
        let is_new = self.campaign.place_named(name).is_none();
        let id = self.find_or_make_place(name)?;
        let old = self.campaign.cards.by_id(id)?.clone();
        let mut place = old.clone();
        edits.apply(&mut place)?;
        self.settle_encounters(&mut place.site.encounters)?;
        if place.site.x.is_some() != place.site.y.is_some() {
            return refuse("a position needs both x and y", "write it like x=120 y=-40");
        }
        let mut changes = differences(PLACE, &old, &place);
        match climate {
            Some(NewValue::To(name)) => {
                let zone = self.find_zone_or_preset(name)?;
                place.site.climate = Some(zone);
                changes.push(format!(
                    "climate {}",
                    self.campaign.climates.by_id(zone)?.name
                ));
            }
            Some(NewValue::Cleared) => {
                place.site.climate = None;
                changes.push("no climate".into());
            }
            None => {}
        }

        let features = self.campaign.features(&place);
        let text = if is_new {
            format!("{} is a new place: {features}", place.name)
                .trim_end_matches([':', ' '])
                .into()
        } else {
            format!("{}: {}", old.name, list_changes(&changes))
        };
        self.put_card(&old, place);
        self.report_preparation(text);
        self.link_card(id)?;
        if climate.is_some() {
            self.warn_of_typed_weather(id);
        }
        Ok(())
    }

    fn warn_of_typed_weather(&mut self, place: CardId) {
        let groups = self.campaign.groups.iter();
        let overriding: Vec<_> = groups
            .filter(|group| group.at() == Some(place) && group.has_typed_weather())
            .map(|group| &group.name)
            .collect();
        if !overriding.is_empty() {
            self.tell_gm(&format!(
                "A typed temperature holds for {} until `temp climate`",
                list(overriding, "and")
            ));
        }
    }

    /// Its roads go with it, and its sources are then at no place.
    pub(super) fn remove_place(&mut self, id: CardId) -> Result<()> {
        let name = self.campaign.card_name(id).to_owned();
        for group in self.campaign.groups.iter_mut() {
            if group.at() == Some(id)
                || group
                    .leg()
                    .is_some_and(|leg| leg.places().any(|place| place == id))
            {
                return refuse(
                    format!("{} is at {name}, or on a road to it", group.name),
                    "move them first",
                );
            }
            if group.place.card() == Some(id) {
                group.place = Spot::default();
            }
        }
        let roads: Vec<_> = self
            .campaign
            .roads_from(id)
            .map(|(road, _)| road.id)
            .collect();
        for road in &roads {
            self.campaign.roads_mut().remove(*road);
        }
        for source in self.campaign.sources.iter_mut() {
            source.at.take_if(|place| *place == id);
        }
        self.campaign.cards_mut().remove(id);
        self.campaign.clocks.retain(|clock| clock.id != id);
        for card in self.campaign.cards_mut().iter_mut() {
            card.at.take_if(|place| *place == id);
        }
        self.report_preparation(format!(
            "{name} is removed, with {}",
            count(roads.len() as i64, "road")
        ));
        Ok(())
    }

    fn add_road(&mut self, names: &[String; 2], edits: &Edits<Road>) -> Result<()> {
        let new_places: Vec<_> = names
            .iter()
            .filter(|name| self.campaign.place_named(name).is_none())
            .collect();
        let ends = [
            self.find_or_make_place(&names[0])?,
            self.find_or_make_place(&names[1])?,
        ];
        let blank = Road {
            id: self.campaign.next_id(),
            ends,
            ..Road::default()
        };
        let road = self.edited_road(&blank, edits)?;

        let mut text = format!(
            "{}: {}",
            self.campaign.road_name(&road),
            self.campaign.road_terms(&road)
        );
        if !new_places.is_empty() {
            text += &format!(" (new: {})", list(new_places, "and"));
        }
        self.campaign.roads_mut().put(road);
        self.report_preparation(text);
        Ok(())
    }

    /// Those who are on it have that much more or less ahead of them, and the new going.
    fn edit_road(&mut self, id: RoadId, edits: &Edits<Road>) -> Result<()> {
        let old = self.campaign.roads.by_id(id)?.clone();
        let road = self.edited_road(&old, edits)?;
        for journey in self
            .campaign
            .groups
            .iter_mut()
            .filter_map(|group| group.journey.as_mut())
        {
            if journey.road == Some(id) && journey.has_left() {
                journey.distance = (journey.distance + road.distance - old.distance)
                    .max(journey.covered + Metres(1));
                if road.pace != old.pace {
                    journey.pace = road.pace;
                }
            }
            for leg in journey.ahead.iter_mut().filter(|leg| leg.road == Some(id)) {
                leg.distance = road.distance;
            }
        }
        let changes = list_changes(&differences(ROAD, &old, &road));
        self.report_preparation(format!("{}: {changes}", self.campaign.road_name(&road)));
        self.campaign.roads_mut().put(road);
        self.refit_legs_not_begun(id)
    }

    /// A mode with no route brings its usual one.
    fn edited_road(&mut self, old: &Road, edits: &Edits<Road>) -> Result<Road> {
        let mut road = old.clone();
        edits.apply(&mut road)?;
        self.settle_encounters(&mut road.encounters)?;
        if road.distance.is_zero() {
            return refuse("the road has no length", "give one like distance=120km");
        }
        if let Some(typed) = &road.mode {
            let mode = self.campaign.rules.mode(typed)?.clone();
            road.mode = Some(mode.key.clone());
            if !edits.has("route")
                && !mode.routes.contains(&road.route)
                && old.route == Default::default()
            {
                road.route = mode.routes.first().copied().unwrap_or_default();
            }
            self.check_route_bears(road.route, &mode)?;
        }
        Ok(road)
    }

    fn remove_road(&mut self, id: RoadId) -> Result<()> {
        let name = self.campaign.road_name(self.campaign.roads.by_id(id)?);
        for group in self.campaign.groups.iter() {
            if group
                .leg()
                .is_some_and(|leg| leg.roads().any(|road| road == id))
            {
                return refuse(
                    format!("{name} is on the way of {}", group.name),
                    "send them another way first",
                );
            }
        }
        self.campaign.roads_mut().remove(id);
        self.report_preparation(format!("The road {name} is removed"));
        Ok(())
    }
}
