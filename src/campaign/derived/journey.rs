//! How fast a group moves, and when it will arrive.

use std::fmt;

use super::load::Load;
use crate::{
    campaign::state::{Campaign, Group, Journey, Staple},
    rules::{
        Duration, Grams, Instant, Metres, Millilitres, Quantity,
        travel::{Effort, Mode},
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

    /// None unless the group is on a journey.
    pub(super) fn travel_mode(&self, group: &Group) -> Option<&Mode> {
        self.mode_of(group.journey.as_ref()?)
    }

    /// An hour's distance while under way. On foot, the slowest member sets it.
    pub fn speed(&self, group: &Group) -> Metres {
        let Some(journey) = &group.journey else {
            return Metres(0);
        };
        let Some(mode) = self.mode_of(journey) else {
            return Metres(0);
        };
        let quarters = |load: Load| match mode.effort {
            Effort::Walk => load.encumbrance().quarters(),
            Effort::Work | Effort::Passenger => FULL_SPEED,
        };
        let active = self.loads(group).filter(|(member, _)| member.is_active());
        let slowest = active.map(|(_, load)| quarters(load)).min().unwrap_or(0);
        let percent = u64::from(journey.pace.0);
        mode.rate.share(percent * slowest, 100 * FULL_SPEED)
    }

    /// At the present speed. None if they are not getting anywhere.
    pub fn arrival(&self, group: &Group) -> Option<Instant> {
        let journey = group.journey.as_ref()?;
        let speed = self.speed(group).0;
        if speed == 0 {
            return None;
        }
        // These two and `this_shift` are lengths of time under way.
        let mut left = journey.parts_left().div_ceil(speed) as i64;
        let daily = Duration::SHIFT.0 * i64::from(journey.shifts.count());

        let mut time = self.now;
        let mut moving = journey.is_moving(self.now);
        // After the current Shift, whole Days are skipped at once, so this takes at most five turns.
        for _ in 0..6 {
            let shift_end = time.next(Duration::SHIFT);
            let this_shift = if moving { (shift_end - time).0 } else { 0 };
            if left <= this_shift {
                return Some(time + Duration(left));
            }
            let whole_days = (left - this_shift - 1).checked_div(daily)?;
            left -= this_shift + whole_days * daily;
            time = shift_end + Duration::DAY * whole_days;
            moving = journey.shifts.has(time.shift());
        }
        None
    }

    pub fn provisions_verdict(&self, group: &Group) -> Verdict {
        let Some(arrival) = self.arrival(group) else {
            return Verdict::NotMoving;
        };
        let Some((midnight, staple)) = self.first_shortage(group) else {
            return Verdict::Lasts;
        };
        // Provisions are drawn at midnight, so those of the Day of arrival are needed only after it.
        if midnight <= arrival {
            Verdict::RunsOut { staple, midnight }
        } else if midnight == arrival.next(Duration::DAY) {
            Verdict::RunsOutOnArrival(staple)
        } else {
            Verdict::Lasts
        }
    }

    fn first_shortage(&self, group: &Group) -> Option<(Instant, Staple)> {
        let water = self.runs_short::<Millilitres>(group);
        let food = self.runs_short::<Grams>(group);
        let shortages = [
            water.map(|midnight| (midnight, Staple::Water)),
            food.map(|midnight| (midnight, Staple::Food)),
        ];
        shortages.into_iter().flatten().min()
    }
}

/// Whether a group's provisions will last its journey.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Lasts,
    NotMoving,
    RunsOut { staple: Staple, midnight: Instant },
    RunsOutOnArrival(Staple),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lasts => write!(f, "provisions last"),
            Self::NotMoving => write!(f, "not moving"),
            Self::RunsOut { staple, midnight } => {
                let day = (midnight + Duration(-1)).day_and_month();
                write!(f, "{staple} runs out first, on {day}")
            }
            Self::RunsOutOnArrival(staple) => write!(f, "{staple} runs out on the Day of arrival"),
        }
    }
}
