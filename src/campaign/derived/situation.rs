//! What each character is doing and enduring at this moment.

use super::load::Load;
use crate::{
    campaign::state::{Campaign, Character, CharacterId, Group},
    refusal::Result,
    rules::{
        Celsius,
        exposure::{Climate, Clothing, Exposure},
        rest::Activity,
        travel::Effort,
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    pub activity: Activity,
    pub on_foot: bool,
    pub exposure: Option<Exposure>,
    pub load: Load,
}

impl Campaign {
    pub fn exposure(
        &self,
        character: &Character,
        group: &Group,
        temperature: Celsius,
        clothing: Clothing,
    ) -> Option<Exposure> {
        let harsher = i16::from(group.harsher) + i16::from(character.orders.harsher);
        let climate =
            Climate::at(temperature, harsher, &self.rules).filter(|_| !character.sheet.exempt)?;
        // Humidity can start a tier below the threshold, but cold gear does no harm there.
        let harmless = matches!(climate, Climate::Heat(_))
            && temperature < self.rules.heat[0]
            && clothing.cold_rating().is_some();
        Some(Exposure::of(
            climate,
            if harmless { Clothing::Normal } else { clothing },
            &self.rules,
        ))
    }

    /// The standing activity in a Shift. A journey makes it travel, unless they are passengers.
    pub fn activity_in(&self, character: &Character, group: &Group, shift: usize) -> Activity {
        let moving = group
            .journey
            .as_ref()
            .is_some_and(|journey| journey.shifts.has(shift));
        if moving && self.effort(group) != Effort::Passenger {
            Activity::Travel
        } else {
            character.orders.standing(shift)
        }
    }

    fn effort(&self, group: &Group) -> Effort {
        group
            .journey
            .as_ref()
            .and_then(|journey| self.mode_of(journey))
            .map_or(Effort::Walk, |mode| mode.effort)
    }

    /// Each member with their situation, in marching order.
    pub fn situations<'a>(
        &'a self,
        group: &'a Group,
    ) -> impl Iterator<Item = (&'a Character, Situation)> {
        let (effort, temperature) = (self.effort(group), group.temperature(self.now));
        let moving = group
            .journey
            .as_ref()
            .map(|journey| journey.is_moving(self.now));
        self.loads(group).map(move |(character, load)| {
            let standing = match (character.orders.standing(self.now.shift()), moving) {
                (_, Some(true)) if effort != Effort::Passenger => Activity::Travel,
                (Activity::Travel, Some(false)) => Activity::Work,
                (activity, _) => activity,
            };
            let activity = character.orders.activity_once.unwrap_or(standing);
            let exposure = self.exposure(character, group, temperature, character.orders.worn());
            let on_foot = activity == Activity::Travel && effort == Effort::Walk;
            (
                character,
                Situation {
                    activity,
                    on_foot,
                    exposure: exposure.filter(|_| character.is_active()),
                    load,
                },
            )
        })
    }

    pub fn situation(&self, id: CharacterId) -> Result<(&Character, Situation)> {
        let found = self
            .situations(self.group_of(id)?)
            .find(|(character, _)| character.id == id);
        Ok((
            self.character(id)?,
            found.map(|(_, situation)| situation).unwrap_or_default(),
        ))
    }
}
