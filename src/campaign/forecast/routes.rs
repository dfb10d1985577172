//! The ways to a place side by side. Each is set out on and played forward, so its figures are the
//! clock's own.

use super::Progress;
use crate::{
    campaign::{
        Campaign, Event, Fare, GroupId, Journey, Records, Request, Stock,
        derived::{
            projection::Until,
            ways::{Itinerary, MOST_WAYS},
        },
        event::Heading,
        recorder::Recorder,
        reduce,
    },
    dice::Dice,
    input::field::Edits,
    refusal::Result,
    rules::{Duration, Instant, Metres, Sp},
};

/// For each way, as provisioned and again stocked up. A chance is then good to a few points.
const ROUTE_RUNS: u32 = 400;
const SEED: u64 = 0;

/// Which group would go where, and how.
#[derive(Clone)]
pub struct Trip {
    pub group: GroupId,
    pub itinerary: Itinerary,
    pub edits: Edits<Journey>,
}

#[derive(Clone, Debug)]
pub struct RouteForecast {
    /// As it would begin.
    pub journey: Journey,
    pub distance: Metres,
    /// For each traveller.
    pub fares: Sp,
    /// None if they would not get there.
    pub arrival: Option<Instant>,
    /// The loose provisions that are enough up to the night of their arrival, beside their Rations. None if they cannot carry that.
    pub carry: Option<Fare>,
    /// The chances that everyone arrives alive, with what they have and with `carry`.
    pub as_they_are: f64,
    pub stocked_up: Option<f64>,
}

impl Trip {
    /// `choice` counts from 0.
    pub fn setting_out(&self, choice: usize) -> Event {
        Event::Journey {
            group: self.group,
            heading: Heading::ByRoad {
                itinerary: self.itinerary.clone(),
                choice: Some(choice),
            },
            edits: self.edits.clone(),
        }
    }

    /// How many ways there are. It is refused if there is none.
    pub fn count_ways(&self, campaign: &Campaign) -> Result<usize> {
        let group = campaign.group(self.group)?;
        let mode = match self.edits.text("mode") {
            Some(typed) => campaign.rules.mode(typed)?,
            None => campaign.own_mode(group.leg().unwrap_or(&Journey::default()))?,
        };
        Ok(campaign
            .ways(group, &self.itinerary, mode, MOST_WAYS)?
            .len())
    }

    /// Every way meets the same dice, each time that it is asked, so that a difference comes from the way.
    pub fn compare(&self, campaign: &Campaign, progress: &Progress) -> Result<Vec<RouteForecast>> {
        let alone = campaign.with_only(self.group);
        let choices = 0..self.count_ways(&alone)?;
        choices
            .map(|choice| self.forecast(&alone, choice, progress))
            .collect()
    }

    fn forecast(
        &self,
        campaign: &Campaign,
        choice: usize,
        progress: &Progress,
    ) -> Result<RouteForecast> {
        let request = Request {
            forced: true,
            ..self.setting_out(choice).into()
        };
        let start = reduce(
            campaign,
            &request,
            &mut Dice::new(Some(SEED)),
            &mut Recorder::default(),
        )?;
        let group = start.group(self.group)?;
        let journey = group.journey.clone().unwrap_or_default();

        let empty = start.with_stock(self.group, Fare::default(), Stocking::Exactly);
        let mut carry = empty.enough(self.group, Fare::default(), Until::NightOfArrival);
        let mut stocked_up = None;
        if let Some(carry) = &mut carry {
            let stocked = start.with_stock(self.group, *carry, Stocking::AtLeast);
            let trial = stocked.arrive_alive(self.group, progress)?;
            // Weather may ask for more than the usual Days do.
            if trial.more != Fare::default() {
                *carry = stocked.loose_provisions(self.group).plus(trial.more, 1);
                let stocked = start.with_stock(self.group, *carry, Stocking::AtLeast);
                stocked_up = Some(stocked.arrive_alive(self.group, progress)?.chance);
            } else {
                stocked_up = Some(trial.chance);
            }
        }
        Ok(RouteForecast {
            distance: journey.whole_distance() - journey.whole_covered(),
            fares: start.fares_ahead(group),
            arrival: start.project_for(self.group, Until::Arrival).arrival,
            carry,
            as_they_are: start.arrive_alive(self.group, progress)?.chance,
            stocked_up,
            journey,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stocking {
    Exactly,
    AtLeast,
}

struct Trial {
    chance: f64,
    /// What would have been enough in every run, beyond what they had.
    more: Fare,
}

impl Campaign {
    /// Other groups would only slow the runs, and their deaths are not this group's.
    fn with_only(&self, id: GroupId) -> Self {
        let groups: Records<_> = self
            .groups
            .iter()
            .filter(|group| group.id == id)
            .cloned()
            .collect();
        let members = groups.iter().flat_map(|group| self.members(group)).cloned();
        let mut alone = Self {
            characters: members.collect(),
            groups,
            sources: Default::default(),
            reminders: Vec::new(),
            scene: None,
            ..self.clone()
        };
        for character in alone.characters.iter_mut() {
            character.sheet.handler = None;
            // The figures hold once the fares are found.
            character.vitals.purse = None;
        }
        alone
    }

    fn loose_provisions(&self, id: GroupId) -> Fare {
        let stores = self
            .groups
            .find(id)
            .map(|group| group.stores.clone())
            .unwrap_or_default();
        Fare {
            water: stores.water.amount().unwrap_or_default(),
            food: stores.food.amount().unwrap_or_default(),
        }
    }

    /// What a group would hold after stocking up to `wanted`. Nothing that it has is left behind.
    pub fn topped_up(&self, id: GroupId, wanted: Fare) -> Fare {
        let held = self.loose_provisions(id);
        Fare {
            water: wanted.water.max(held.water),
            food: wanted.food.max(held.food),
        }
    }

    fn with_stock(&self, id: GroupId, wanted: Fare, stocking: Stocking) -> Self {
        let stock = if stocking == Stocking::AtLeast {
            self.topped_up(id, wanted)
        } else {
            wanted
        };
        let mut campaign = self.clone();
        if let Ok(group) = campaign.groups.by_id_mut(id) {
            group.stores.water = Stock::Amount(stock.water);
            group.stores.food = Stock::Amount(stock.food);
        }
        campaign
    }

    fn arrive_alive(&self, id: GroupId, progress: &Progress) -> Result<Trial> {
        let mut trial = Trial {
            chance: 0.0,
            more: Fare::default(),
        };
        let Some(arrival) = self.project_for(id, Until::Arrival).arrival else {
            return Ok(trial);
        };
        let forecast =
            self.forecast(self.with_time_to_spare(arrival), ROUTE_RUNS, SEED, progress)?;
        let arrived = forecast
            .arrivals
            .first()
            .map_or(0.0, |arrival| arrival.chance);
        trial.chance = arrived.min(1.0 - forecast.any_death);
        for shortfall in &forecast.shortfalls {
            if let super::Advice::Enough(more) = shortfall.advice {
                trial.more.add(shortfall.staple, more);
            }
            if let Some((other, more)) = shortfall.also {
                trial.more.add(other, more);
            }
        }
        Ok(trial)
    }

    /// When a forecast of a journey should end: a death or a storm on the way may slow the rest.
    pub fn with_time_to_spare(&self, arrival: Instant) -> Instant {
        let spare = if self.climates.is_empty() {
            Duration::ZERO
        } else {
            Duration((arrival - self.now).0 / 3 + Duration::DAY.0)
        };
        (arrival + spare)
            .next(Duration::SHIFT)
            .min(self.now + Duration::YEAR)
    }
}
