//! How fast a group moves, and whether it can.

use std::cmp::Reverse;

use super::load::Load;
use crate::{
    campaign::{
        Character, Porter, Road,
        roll::Approach,
        state::{Campaign, Group, Journey},
    },
    input::Value,
    refusal::{Result, refuse},
    rules::{
        Grams, Metres, Quantity,
        encumbrance::Encumbrance,
        travel::{Effort, Mode, by_mode},
    },
};

/// In the quarters by which a load slows a walker.
const FULL_SPEED: u64 = 4;

impl Campaign {
    pub fn mode_of(&self, journey: &Journey) -> Option<&Mode> {
        self.rules
            .modes
            .iter()
            .find(|mode| mode.key == journey.mode)
    }

    /// For the group's navigator or, with none, whoever is best at it.
    pub fn navigation_test(&self, group: &Group) -> Result<Approach> {
        const SKILL: &str = "Navigation";
        let rating =
            |person: &&Character| person.sheet.int + person.sheet.skills.get(SKILL).unwrap_or(&0);
        let named = self
            .people(group)
            .find(|person| Some(person.id) == group.navigator);
        let Some(navigator) = named.or_else(|| {
            self.people(group)
                .min_by_key(|person| Reverse(rating(person)))
        }) else {
            return refuse(
                format!("{} has nobody to navigate", group.name),
                "add a character first",
            );
        };
        let attribute = self
            .attribute_for(SKILL, navigator)
            .map_or("INT", |(name, _)| name);
        Ok(Approach {
            who: Some(navigator.id),
            traits: vec![attribute.into(), SKILL.into()],
            ..Approach::default()
        })
    }

    /// How they travel wherever a road leaves it to them.
    pub fn own_mode(&self, journey: &Journey) -> Result<&Mode> {
        let has_no_road = journey.road.is_none() && !journey.mode.is_empty();
        self.rules.mode(match &journey.own_mode {
            Some(mode) => mode,
            None if has_no_road => &journey.mode,
            None => "foot",
        })
    }

    /// `120 km, trail, poor going, by mule, 5 sp`.
    pub fn road_terms(&self, road: &Road) -> String {
        let mut terms = format!("{}, {}", road.distance.rounded(), road.route);
        if road.pace != Default::default() {
            terms += &format!(", {} going", road.pace.write());
        }
        if let Some(mode) = &road.mode {
            terms += &format!(", by {mode}");
        }
        if !road.fare.is_zero() {
            terms += &format!(", {}", road.fare);
        }
        if let Some(table) = road.encounters.described() {
            terms += &format!(", {table}");
        }
        terms
    }

    /// `40 km by horse to Ford`, for what is left of each leg.
    pub fn legs_in_words(&self, journey: &Journey) -> Vec<String> {
        let worded = |distance: Metres, mode: &str, to: &str| {
            format!("{} {} to {to}", distance.rounded(), by_mode(mode))
        };
        let mut legs = vec![worded(
            journey.distance - journey.covered,
            &journey.mode,
            self.spot_name(&journey.destination),
        )];
        for leg in &journey.ahead {
            if let Some(road) = leg.road.and_then(|id| self.roads.find(id))
                && let Ok(own_mode) = self.own_mode(journey)
            {
                legs.push(worded(
                    leg.distance,
                    &self.mode_on(road, own_mode).key,
                    self.card_name(leg.to),
                ));
            }
        }
        legs
    }

    /// None unless the group is on a journey.
    pub(super) fn travel_mode(&self, group: &Group) -> Option<&Mode> {
        self.mode_of(group.journey.as_ref()?)
    }

    /// Says so if a walker, or the mode of travel, has too much to carry.
    pub fn overload(&self, group: &Group) -> Option<String> {
        let mode = self.travel_mode(group)?;
        if let Some(excess) = self.too_much_to_pedal(group, mode) {
            return Some(format!(
                "the load is {} over three times the riders' capacity, beyond what a {} takes",
                excess.rounded(),
                mode.name
            ));
        }
        let mut freight = if group.porter == Porter::Nobody {
            Grams(0)
        } else {
            group.stores.mass()
        };
        for (member, load) in self.loads(group).filter(|(member, _)| member.is_active()) {
            if mode.effort == Effort::Walk && load.encumbrance() == Encumbrance::Overloaded {
                return Some(format!(
                    "{} carries {}, over three times their capacity",
                    member.name(),
                    load.total().rounded()
                ));
            }
            freight = freight + load.items;
        }
        let cargo = mode.cargo.filter(|cargo| freight > *cargo)?;
        Some(format!("{} hauls {cargo}, not {freight}", mode.name))
    }

    /// An hour's distance while under way. On foot, the slowest member sets it.
    pub fn speed(&self, group: &Group) -> Metres {
        let Some(journey) = &group.journey else {
            return Metres(0);
        };
        let Some(mode) = self.mode_of(journey) else {
            return Metres(0);
        };
        if self.too_much_to_pedal(group, mode).is_some() {
            return Metres(0);
        }
        let quarters = |load: Load| match mode.effort {
            Effort::Walk => load.encumbrance().quarters(),
            Effort::Work | Effort::Passenger => FULL_SPEED,
        };
        let active = self.loads(group).filter(|(member, _)| member.is_active());
        let slowest = active.map(|(_, load)| quarters(load)).min().unwrap_or(0);
        let pace = if self.is_slowed_by_storm(group) {
            journey.pace.one_step_worse()
        } else {
            journey.pace
        };
        let percent = u64::from(pace.0);
        mode.rate.share(percent * slowest, 100 * FULL_SPEED)
    }
}
