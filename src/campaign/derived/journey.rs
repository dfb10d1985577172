//! How fast a group moves, and when it will arrive.

use std::fmt;

use crate::{
    campaign::state::{Campaign, Group, Journey, Staple},
    rules::{
        Duration, Grams, Instant, Metres, Millilitres, Quantity,
        encumbrance::Encumbrance,
        travel::{Effort, Mode},
    },
};

impl Campaign {
    pub fn mode_of(&self, journey: &Journey) -> Option<&Mode> {
        self.rules
            .modes
            .iter()
            .find(|mode| mode.key == journey.mode)
    }

    /// An hour's distance while under way. On foot, the slowest member sets it.
    pub fn speed(&self, group: &Group) -> Metres {
        let Some((journey, mode)) = group
            .journey
            .as_ref()
            .and_then(|it| Some((it, self.mode_of(it)?)))
        else {
            return Metres(0);
        };
        let quarters = |tier: Encumbrance| {
            if mode.effort == Effort::Walk {
                tier.quarters()
            } else {
                4
            }
        };
        let slowest = self
            .loads(group)
            .filter(|(it, _)| it.is_active())
            .map(|(_, load)| quarters(load.encumbrance()))
            .min();
        mode.rate
            .share(u64::from(journey.pace.0) * slowest.unwrap_or(0), 400)
    }

    /// At the present speed. None if they are not getting anywhere.
    pub fn arrival(&self, group: &Group) -> Option<Instant> {
        let (journey, speed) = (group.journey.as_ref()?, self.speed(group).0);
        let mut left = (speed > 0).then(|| journey.parts_left().div_ceil(speed) as i64)?;
        let (mut at, mut moving) = (self.now, journey.is_moving(self.now));
        let daily = Duration::SHIFT.0 * i64::from(journey.shifts.count());
        // After the current Shift, whole Days are skipped at once, so this takes at most five turns.
        for _ in 0..6 {
            let span = if moving {
                (at.next(Duration::SHIFT) - at).0
            } else {
                0
            };
            if left <= span {
                return Some(at + Duration(left));
            }
            let days = (left - span - 1).checked_div(daily)?;
            left -= span + days * daily;
            at = at.next(Duration::SHIFT) + Duration::DAY * days;
            moving = journey.shifts.has(at.shift());
        }
        None
    }

    pub fn provisions_verdict(&self, group: &Group) -> Verdict {
        let Some(arrival) = self.arrival(group) else {
            return Verdict::NotMoving;
        };
        let water = self
            .runs_short::<Millilitres>(group)
            .map(|time| (time, Staple::Water));
        let food = self
            .runs_short::<Grams>(group)
            .map(|time| (time, Staple::Food));
        // Provisions are drawn at midnight, so those of the Day of arrival are needed only after it.
        match water.into_iter().chain(food).min() {
            Some((midnight, staple)) if midnight <= arrival => {
                Verdict::RunsOut { staple, midnight }
            }
            Some((midnight, staple)) if midnight == arrival.next(Duration::DAY) => {
                Verdict::RunsOutOnArrival(staple)
            }
            _ => Verdict::Lasts,
        }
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
