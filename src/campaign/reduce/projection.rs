//! Plays the standing orders forward once, with everyone kept alive, to see what they come to.

use super::reducer::{Pretence, Reducer};
use crate::{
    campaign::{
        Campaign, Group, GroupId, Journey, Provision, Staple,
        derived::projection::{HORIZON_DAYS, Lasting, Projection, Prospects, Shortage, Until},
        event::Stops,
        happening::{Happening, Sink},
        report::Report,
    },
    dice::Dice,
    rules::{Duration, Grams, Instant, Millilitres, exposure::Weathered},
};

/// No journey is followed for longer.
const LONGEST_DAYS: u32 = 3_000;

/// Notes the arrivals and shortfalls.
struct Lookout {
    projection: Projection,
    midnights: u32,
}

impl Sink for Lookout {
    fn report(&mut self, _: &Campaign, _: Report) {}

    fn happened(&mut self, campaign: &Campaign, happening: Happening) {
        match happening {
            Happening::Arrived { group } => self.arrive(campaign, group),
            Happening::Reached { group, .. } => {
                self.projection
                    .groups
                    .entry(group)
                    .or_default()
                    .next_stop
                    .get_or_insert(campaign.now);
            }
            Happening::Met([one, other]) => {
                for (group, met) in [(one, other), (other, one)] {
                    self.projection
                        .groups
                        .entry(group)
                        .or_default()
                        .meeting
                        .get_or_insert((met, campaign.now));
                }
            }
            Happening::FellShort {
                group,
                staple,
                by,
                drawn,
            } => {
                let lasting = self
                    .projection
                    .groups
                    .entry(group)
                    .or_default()
                    .lasting_mut(staple);
                if let Lasting::Until(shortage) = lasting {
                    shortage.lacking = shortage.lacking.saturating_add(by);
                } else {
                    let days = f64::from(self.midnights) + drawn as f64 / (drawn + by) as f64;
                    *lasting = Lasting::Until(Shortage {
                        midnight: campaign.now,
                        days,
                        lacking: by,
                    });
                }
            }
            Happening::DayEnded => self.midnights += 1,
            _ => {}
        }
    }
}

impl Lookout {
    /// What has lasted to a place with plenty will never run out.
    fn arrive(&mut self, campaign: &Campaign, id: GroupId) {
        let prospects = self.projection.groups.entry(id).or_default();
        prospects.arrival = Some(campaign.now);
        let place = campaign
            .groups
            .find(id)
            .and_then(|group| campaign.place_of(group));
        for staple in [Staple::Water, Staple::Food] {
            if prospects.lasting(staple) == Lasting::BeyondHorizon
                && place.is_some_and(|place| place.site.has_plenty(staple))
            {
                *prospects.lasting_mut(staple) = Lasting::Always;
            }
        }
    }
}

/// A copy of the campaign, as far as it has been played.
struct Trial {
    campaign: Campaign,
    dice: Dice,
    lookout: Lookout,
    pretence: Pretence,
}

impl Trial {
    fn new(start: &Campaign, ends_at_arrival: bool) -> Self {
        let campaign = Campaign {
            sources: Default::default(),
            reminders: Vec::new(),
            clocks: Vec::new(),
            corrections: Default::default(),
            ..start.without_scene()
        };
        let lookout = Lookout {
            projection: Projection::default(),
            midnights: 0,
        };
        Self {
            campaign,
            dice: Dice::new(Some(0)),
            lookout,
            pretence: Pretence {
                spares_lives: true,
                usual_weather: true,
                ends_at_arrival,
            },
        }
    }

    /// False at the end of the calendar.
    fn play_to(&mut self, time: Instant) -> bool {
        let mut reducer = Reducer::new(&mut self.campaign, &mut self.dice, &mut self.lookout);
        reducer.pretence = self.pretence;
        reducer.advance(time, Stops::Nonstop, &[]).is_ok()
    }

    fn play_a_day(&mut self) -> bool {
        self.play_to(self.campaign.now.next(Duration::DAY))
    }

    /// What is left of all journeys together.
    fn way_to_go(&self) -> u64 {
        self.campaign
            .groups
            .iter()
            .filter_map(|group| group.journey.as_ref())
            .map(|journey| {
                journey.parts_left()
                    + journey
                        .ahead
                        .iter()
                        .map(|leg| leg.distance.0 * Journey::FINE)
                        .sum::<u64>()
            })
            .fold(0, u64::saturating_add)
    }
}

impl Campaign {
    pub fn project(&self) -> Projection {
        let mut start = Projection::default();
        for group in &self.groups {
            let prospects = Prospects {
                water: self.lasting_at_most::<Millilitres>(group),
                food: self.lasting_at_most::<Grams>(group),
                ..Prospects::default()
            };
            if group.journey.is_some()
                || prospects.water != Lasting::Always
                || prospects.food != Lasting::Always
            {
                start.groups.insert(group.id, prospects);
            }
        }
        if start.groups.is_empty() {
            return start;
        }

        let mut trial = Trial::new(self, false);
        trial.lookout.projection = start;
        for day in 1..=LONGEST_DAYS {
            let before = trial.way_to_go();
            if !trial.play_a_day() {
                break;
            }
            // Today may have no Shift of travel left, and a load may yet lighten.
            let is_travelling = trial.way_to_go() > 0 && (day == 1 || trial.way_to_go() < before);
            let mut all = trial.lookout.projection.groups.values();
            let has_stock = all.any(|prospects| {
                [prospects.water, prospects.food].contains(&Lasting::BeyondHorizon)
            });
            if !is_travelling && (!has_stock || day >= HORIZON_DAYS) {
                break;
            }
        }
        trial.lookout.projection
    }

    fn lasting_at_most<Q: Provision>(&self, group: &Group) -> Lasting {
        let is_used = || {
            self.active(group).any(|member| {
                !Q::order(&member.orders)
                    .of(Q::need(member, &Weathered::default(), &self.rules))
                    .is_zero()
            })
        };
        let stock = if group.journey.is_some() {
            Q::stock(group)
        } else {
            self.stock_at_hand(group)
        };
        if stock.amount().is_some() && is_used() {
            Lasting::BeyondHorizon
        } else {
            Lasting::Always
        }
    }

    /// What one group lacks up to a given point.
    pub(in crate::campaign) fn project_for(&self, group: GroupId, until: Until) -> Prospects {
        let mut trial = Trial::new(self, until != Until::NightOfArrival);
        if let Until::Time(time) = until {
            trial.play_to(time);
        } else {
            for day in 1..=LONGEST_DAYS {
                let before = trial.way_to_go();
                if !trial.play_a_day()
                    || trial.lookout.projection.of(group).arrival.is_some()
                    || (day > 1 && trial.way_to_go() == before)
                {
                    break;
                }
            }
        }
        trial.lookout.projection.of(group)
    }
}
