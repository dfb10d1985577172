//! What each character is doing and enduring at this moment.

use super::load::Load;
use crate::{
    campaign::state::{Campaign, Character, CharacterId, Group},
    refusal::Result,
    rules::{
        Duration,
        exposure::{Climate, Clothing, Exposure},
        rest::Activity,
        travel::Effort,
        weather::Weather,
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    pub activity: Activity,
    pub on_foot: bool,
    pub exposure: Option<Exposure>,
    pub load: Load,
}

impl Situation {
    /// The time between Stamina Tests, if the weather calls for any.
    pub(super) fn test_interval(&self) -> Option<Duration> {
        self.exposure?.interval
    }
}

impl Campaign {
    pub fn exposure(
        &self,
        character: &Character,
        group: &Group,
        weather: Weather,
        clothing: Clothing,
    ) -> Option<Exposure> {
        if character.sheet.exempt {
            return None;
        }
        let harsher = i16::from(group.harsher) + i16::from(character.orders.harsher);
        let climate = self.tier_in(weather, harsher)?;
        // Humidity can start a tier below the threshold, but cold gear does no harm there.
        let harmless = matches!(climate, Climate::Heat(_))
            && weather.temperature < self.rules.heat[0]
            && clothing.cold_rating().is_some();
        let clothing = if harmless { Clothing::Normal } else { clothing };
        Some(Exposure::of(climate, clothing, &self.rules))
    }

    /// The standing activity in a Shift. A journey makes it travel, unless they are passengers.
    pub fn activity_in(&self, character: &Character, group: &Group, shift: usize) -> Activity {
        if self.is_on_the_road_in(group, shift) {
            Activity::Travel
        } else {
            character.orders.standing(shift)
        }
    }

    /// The journey takes that Shift from whatever the routine has in it.
    pub fn is_on_the_road_in(&self, group: &Group, shift: usize) -> bool {
        group
            .journey
            .as_ref()
            .is_some_and(|journey| journey.shifts.has(shift))
            && self.effort(group) != Effort::Passenger
    }

    pub fn effort(&self, group: &Group) -> Effort {
        self.travel_mode(group)
            .map_or(Effort::Walk, |mode| mode.effort)
    }

    /// As ordered for this Shift alone, or else as the journey and the routine have it.
    fn activity_now(&self, character: &Character, group: &Group, effort: Effort) -> Activity {
        if self.actor(character.id).is_some() {
            return Activity::Work;
        }
        if let Some(activity) = character.orders.activity_once {
            return activity;
        }
        let standing = character.orders.standing(self.now.shift());
        let Some(journey) = &group.journey else {
            return standing;
        };
        let moving = journey.is_moving(self.now);
        if moving && effort != Effort::Passenger {
            Activity::Travel
        } else if !moving && standing == Activity::Travel {
            Activity::Work
        } else {
            standing
        }
    }

    /// Each member with their situation, in marching order.
    pub fn situations<'a>(
        &'a self,
        group: &'a Group,
    ) -> impl Iterator<Item = (&'a Character, Situation)> {
        let effort = self.effort(group);
        let weather = self.weather(group);
        self.loads(group).map(move |(character, load)| {
            let activity = self.activity_now(character, group, effort);
            let exposure = if character.is_active() {
                self.exposure(character, group, weather, character.orders.worn())
            } else {
                None
            };
            let situation = Situation {
                activity,
                on_foot: activity == Activity::Travel && effort == Effort::Walk,
                exposure,
                load,
            };
            (character, situation)
        })
    }

    /// A foe has the weather of the scene's group, and carries only their own gear.
    pub(in crate::campaign) fn foes_situation(&self, foe: &Character, group: &Group) -> Situation {
        let exposure = self.exposure(foe, group, self.weather(group), foe.orders.worn());
        Situation {
            activity: Activity::Work,
            on_foot: false,
            exposure: exposure.filter(|_| foe.is_active()),
            load: foe.own_load(&self.rules),
        }
    }

    pub fn situation(&self, id: CharacterId) -> Result<(&Character, Situation)> {
        if self.is_foe(id) {
            let foe = self.character(id)?;
            return Ok((foe, self.foes_situation(foe, self.group_of(id)?)));
        }
        for (member, situation) in self.situations(self.group_of(id)?) {
            if member.id == id {
                return Ok((member, situation));
            }
        }
        Ok((self.character(id)?, Situation::default()))
    }
}
