//! Finding the ways from where a group is to a place.
//!
//! The search ranks roads by a Day's usual distance on them. The times that the GM is shown come from
//! playing a way forward.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra;

use crate::{
    campaign::{Campaign, CardId, CharacterId, Group, Leg, Road, RoadId, Shifts, Ticket},
    refusal::{Result, refuse},
    rules::{
        Duration, Metres, Sp,
        rest::Activity,
        travel::{Effort, Mode, Pace},
    },
    wording::list,
};

pub const MOST_WAYS: usize = 3;
/// Each search for another way makes the roads of the last one this much dearer.
const DETOUR_FACTOR: u64 = 3;
const MOST_SEARCHES: usize = 9;

const BY_DAY: Shifts = Shifts([false, true, true, false]);
const ROUND_THE_CLOCK: Shifts = Shifts([true; 4]);

/// Where a group is asked to go.
#[derive(Clone, Debug, PartialEq)]
pub struct Itinerary {
    pub via: Vec<CardId>,
    pub to: CardId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub legs: Vec<Leg>,
}

impl Way {
    pub fn distance(&self) -> Metres {
        self.legs.iter().map(|leg| leg.distance).sum()
    }
}

/// A leg that can be taken, with its usual time in seconds.
#[derive(Clone, Copy)]
struct Exit {
    leg: Leg,
    seconds: u64,
}

/// The exits from each place. Those from None lead on or back from the middle of a road.
struct Network {
    exits: HashMap<Option<CardId>, Vec<Exit>>,
    /// How much dearer each road has been made.
    detours: HashMap<Option<RoadId>, u64>,
}

impl Network {
    fn cost(&self, exit: &Exit) -> u64 {
        // Far above any real journey, and far below what a sum of them can hold.
        const DEAREST: u64 = 1 << 44;
        let factor = self.detours.get(&exit.leg.road).copied().unwrap_or(1);
        exit.seconds.saturating_mul(factor).min(DEAREST)
    }

    fn exits_from(&self, place: Option<CardId>) -> &[Exit] {
        self.exits.get(&place).map_or(&[], Vec::as_slice)
    }

    fn places_along(
        &self,
        from: Option<CardId>,
        to: CardId,
        avoiding: &[CardId],
    ) -> Option<Vec<Option<CardId>>> {
        let onward = |place: &Option<CardId>| {
            let exits = self
                .exits_from(*place)
                .iter()
                .filter(|exit| !avoiding.contains(&exit.leg.to));
            exits.map(|exit| (Some(exit.leg.to), self.cost(exit)))
        };
        let (places, _) = dijkstra(&from, onward, |place| *place == Some(to))?;
        Some(places)
    }

    /// The cheapest way through each of `stops` in turn.
    fn search(&self, mut from: Option<CardId>, stops: &[CardId]) -> Option<Vec<Exit>> {
        let mut way = Vec::new();
        let mut passed = Vec::new();
        for (index, &stop) in stops.iter().enumerate() {
            // If it can be helped, the way to a stop neither doubles back nor passes through a later one.
            passed.retain(|place| *place != stop);
            let later = &stops[index + 1..];
            let places = self
                .places_along(from, stop, &[&passed, later].concat())
                .or_else(|| self.places_along(from, stop, later))
                .or_else(|| self.places_along(from, stop, &[]))?;
            passed.extend(places.iter().flatten());
            for pair in places.windows(2) {
                let between = self
                    .exits_from(pair[0])
                    .iter()
                    .filter(|exit| Some(exit.leg.to) == pair[1]);
                way.push(*between.min_by_key(|exit| self.cost(exit))?);
            }
            from = Some(stop);
        }
        Some(way)
    }
}

impl Campaign {
    /// Up to `most` ways that differ, the quickest first. `own_mode` is how the group would travel.
    pub fn ways(
        &self,
        group: &Group,
        itinerary: &Itinerary,
        own_mode: &Mode,
        most: usize,
    ) -> Result<Vec<Way>> {
        let goal = self.card_name(itinerary.to);
        if group.spot().is_some() && group.at().is_none() {
            return refuse(
                format!("{} is at no place on the map", group.name),
                "say where with `group place=NAME`, or give a distance=",
            );
        }
        if group.at() == Some(itinerary.to) && itinerary.via.is_empty() {
            return refuse(
                format!("{} is at {goal} already", group.name),
                "name another place",
            );
        }

        let stops = [&itinerary.via[..], &[itinerary.to]].concat();
        let mut network = self.network(group, own_mode);
        let mut found: Vec<(u64, Way)> = Vec::new();
        for _ in 0..MOST_SEARCHES {
            let Some(exits) = network.search(group.at(), &stops) else {
                break;
            };
            let way = Way {
                legs: exits.iter().map(|exit| exit.leg).collect(),
            };
            for leg in &way.legs {
                let factor = network.detours.entry(leg.road).or_insert(1);
                *factor = factor.saturating_mul(DETOUR_FACTOR);
            }
            if !way.legs.is_empty() && found.iter().all(|(_, other)| *other != way) {
                found.push((exits.iter().map(|exit| exit.seconds).sum(), way));
            }
            if found.len() == most {
                break;
            }
        }
        if found.is_empty() {
            let from = group.at().map_or("here", |place| self.card_name(place));
            let stops = list(stops.iter().map(|stop| self.card_name(*stop)), "and");
            return refuse(
                format!("no road leads from {from} to {stops}"),
                "lay one with `road`, or give a distance=",
            );
        }
        found.sort_by_key(|(seconds, _)| *seconds);
        Ok(found.into_iter().map(|(_, way)| way).collect())
    }

    fn network(&self, group: &Group, own_mode: &Mode) -> Network {
        let mut daily_shifts = HashMap::new();
        let mut exit = |leg: Leg, mode: &Mode, pace: Pace| {
            let shifts = *daily_shifts
                .entry(std::ptr::from_ref(mode))
                .or_insert_with(|| self.usual_shifts(group, mode).count());
            let daily = mode.rate.0 * 6 * u64::from(shifts) * u64::from(pace.0) / 100;
            Exit {
                leg,
                seconds: (leg.distance.0.saturating_mul(Duration::DAY.0 as u64) / daily.max(1))
                    .max(1),
            }
        };

        let mut exits: HashMap<_, Vec<_>> = HashMap::new();
        for road in self.roads.iter() {
            let [first, second] = road.ends;
            let leg = Leg {
                to: second,
                road: Some(road.id),
                distance: road.distance,
            };
            let onward = exit(leg, self.mode_on(road, own_mode), road.pace);
            exits.entry(Some(first)).or_default().push(onward);
            exits.entry(Some(second)).or_default().push(Exit {
                leg: Leg { to: first, ..leg },
                ..onward
            });
        }
        if let Some(present) = group.leg() {
            let mode = self.mode_of(present).unwrap_or(own_mode);
            let legs = [self.leg_onward(group), self.leg_back(group)]
                .into_iter()
                .flatten();
            exits.insert(
                None,
                legs.map(|leg| exit(leg, mode, present.pace)).collect(),
            );
        }
        Network {
            exits,
            detours: HashMap::new(),
        }
    }

    /// The rest of the leg that a group is on.
    fn leg_onward(&self, group: &Group) -> Option<Leg> {
        let leg = group.leg()?;
        Some(Leg {
            to: leg.destination.card()?,
            road: leg.road,
            distance: leg.distance - leg.covered,
        })
    }

    /// To the other end of the leg that a group is on.
    pub fn leg_back(&self, group: &Group) -> Option<Leg> {
        let leg = group.leg()?;
        // Those who are lost retrace their steps.
        let distance = if leg.mid_road {
            self.span_of(leg) - (leg.distance - leg.covered)
        } else {
            leg.covered
        };
        Some(Leg {
            to: leg.from?,
            road: leg.road,
            distance: distance.max(Metres(1)),
        })
    }

    /// The road's own, else the group's if the route allows it, else the first that it does allow.
    pub fn mode_on<'a>(&'a self, road: &Road, own_mode: &'a Mode) -> &'a Mode {
        let mut modes = self.rules.modes.iter();
        let mode = match &road.mode {
            Some(key) => modes.find(|mode| mode.key == *key),
            None if own_mode.routes.contains(&road.route) => None,
            None => modes.find(|mode| mode.routes.contains(&road.route)),
        };
        mode.unwrap_or(own_mode)
    }

    /// Whether a mode serves on any leg of a way.
    pub fn bears(&self, way: &Way, mode: &Mode) -> bool {
        let mut roads = way.legs.iter().filter_map(|leg| self.roads.find(leg.road?));
        roads.any(|road| self.mode_on(road, mode) == mode)
    }

    /// Round the clock for passengers who can go on. Otherwise where the routine says travel, or by day.
    pub fn usual_shifts(&self, group: &Group, mode: &Mode) -> Shifts {
        if mode.effort == Effort::Passenger && mode.shifts == 4 {
            return ROUND_THE_CLOCK;
        }
        let anyone_travels = |shift: usize| {
            self.active(group)
                .any(|member| member.orders.routine[shift] == Activity::Travel)
        };
        let routine = Shifts([0, 1, 2, 3].map(anyone_travels));
        if (1..=mode.shifts).contains(&routine.count()) {
            routine
        } else {
            BY_DAY
        }
    }

    /// Those for whom neither their purse nor the fund can pay a fare.
    pub fn unable_to_pay(&self, group: &Group, fare: Sp) -> Vec<CharacterId> {
        self.plan_fares(group, fare).short
    }

    /// What each traveller has yet to pay on a group's journey.
    pub fn fares_ahead(&self, group: &Group) -> Sp {
        let Some(journey) = &group.journey else {
            return Sp(0);
        };
        let is_paid = journey.road.is_some() && journey.fare == Ticket::Paid;
        let unpaid = journey.roads().skip(usize::from(is_paid));
        unpaid
            .filter_map(|id| self.roads.find(id))
            .map(|road| road.fare)
            .sum()
    }
}
