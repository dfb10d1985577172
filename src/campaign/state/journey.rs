//! A journey: the leg under way, and the legs that lie ahead.

use serde::{Deserialize, Serialize};

use super::{CardId, RoadId, Shifts, Spot};
use crate::rules::{
    Instant, Metres,
    saving::is_default,
    travel::{Pace, Route},
};

/// Its fields up to `fare` are those of the leg under way.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Journey {
    /// Where this leg ends.
    pub destination: Spot,
    /// The place at its other end.
    pub from: Option<CardId>,
    /// None if it was given only a distance.
    pub road: Option<RoadId>,
    /// It began between places.
    pub mid_road: bool,
    pub distance: Metres,
    pub covered: Metres,
    /// Progress short of a whole metre, in the units of [`Journey::FINE`].
    pub remainder: u32,
    pub mode: String,
    pub route: Route,
    pub pace: Pace,
    pub shifts: Shifts,
    /// Whether they move in the current Shift, if not as `shifts` says.
    pub moving_once: Option<bool>,
    /// The Shifts of this Day in which they have been under way by this mode.
    pub moved_today: Shifts,
    pub fare: Ticket,
    /// The length of the legs that are done.
    pub behind: Metres,
    pub ahead: Vec<Leg>,
    /// How the GM has said that they travel, wherever a road allows it.
    pub own_mode: Option<String>,
    pub own_shifts: Option<Shifts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub to: CardId,
    pub road: Option<RoadId>,
    pub distance: Metres,
}

/// Whether a leg's fare is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ticket {
    #[default]
    Paid,
    /// It is paid when they first move.
    Due,
    /// Someone could not pay, so they wait.
    Lacking,
}

impl Journey {
    /// Progress is counted in this many parts of a metre, so a speed in metres an hour is also
    /// the parts covered each second, and no step of the clock rounds.
    pub const FINE: u64 = 3600;

    pub fn is_moving(&self, now: Instant) -> bool {
        self.fare != Ticket::Lacking && self.is_due_to_move(now)
    }

    pub fn is_due_to_move(&self, now: Instant) -> bool {
        self.moving_once.unwrap_or(self.shifts.has(now.shift()))
    }

    /// They are no longer at the place where the leg began.
    pub fn has_left(&self) -> bool {
        self.mid_road || self.covered.0 > 0 || self.remainder > 0
    }

    /// Of this leg.
    pub fn parts_left(&self) -> u64 {
        let metres_left = self.distance - self.covered;
        (metres_left.0 * Self::FINE).saturating_sub(self.remainder.into())
    }

    pub fn cover(&mut self, parts: u64) {
        self.set_parts_left(self.parts_left().saturating_sub(parts));
    }

    pub fn set_parts_left(&mut self, left: u64) {
        let done = (self.distance.0 * Self::FINE).saturating_sub(left);
        self.covered = Metres(done / Self::FINE);
        self.remainder = (done % Self::FINE) as u32;
    }

    /// Where the last leg ends.
    pub fn goal(&self) -> Spot {
        match self.ahead.last() {
            Some(leg) => Spot::Listed(leg.to),
            None => self.destination.clone(),
        }
    }

    pub fn whole_distance(&self) -> Metres {
        self.behind + self.distance + self.ahead.iter().map(|leg| leg.distance).sum()
    }

    pub fn whole_covered(&self) -> Metres {
        self.behind + self.covered
    }

    /// This leg's and the later ones'.
    pub fn roads(&self) -> impl Iterator<Item = RoadId> {
        self.road
            .into_iter()
            .chain(self.ahead.iter().filter_map(|leg| leg.road))
    }

    /// Every place that it names.
    pub fn places(&self) -> impl Iterator<Item = CardId> {
        let ends = [self.from, self.destination.card()].into_iter().flatten();
        ends.chain(self.ahead.iter().map(|leg| leg.to))
    }
}
