//! When each group arrives and when it runs short. `Campaign::project` finds this by playing the
//! real rules forward, so it cannot disagree with the clock.

use std::{collections::BTreeMap, fmt};

use crate::{
    campaign::{GroupId, Staple},
    rules::{Duration, Instant},
};

/// How far ahead provisions are followed, unless a journey takes longer.
pub const HORIZON_DAYS: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Projection {
    pub groups: BTreeMap<GroupId, Prospects>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospects {
    /// None if it is not getting anywhere.
    pub arrival: Option<Instant>,
    /// When it reaches the end of this leg, if more legs follow.
    pub next_stop: Option<Instant>,
    /// Whom it meets first, and when.
    pub meeting: Option<(GroupId, Instant)>,
    pub water: Lasting,
    pub food: Lasting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lasting {
    /// There is plenty, or nobody uses any.
    #[default]
    Always,
    BeyondHorizon,
    Until(Shortage),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortage {
    /// The first at which the orders are not filled.
    pub midnight: Instant,
    /// The midnights before it, and the part of that one which is covered.
    pub days: f64,
    /// What is lacking, then and at each later midnight that was played.
    pub lacking: u64,
}

impl Projection {
    pub fn of(&self, group: GroupId) -> Prospects {
        self.groups.get(&group).copied().unwrap_or_default()
    }
}

impl Lasting {
    pub fn shortage(self) -> Option<Shortage> {
        match self {
            Self::Until(shortage) => Some(shortage),
            _ => None,
        }
    }

    /// None if it will never run out.
    pub fn days(self) -> Option<f64> {
        match self {
            Self::Always => None,
            Self::BeyondHorizon => Some(f64::INFINITY),
            Self::Until(shortage) => Some(shortage.days),
        }
    }
}

impl Prospects {
    pub fn lasting(&self, staple: Staple) -> Lasting {
        match staple {
            Staple::Water => self.water,
            Staple::Food => self.food,
        }
    }

    pub fn lasting_mut(&mut self, staple: Staple) -> &mut Lasting {
        match staple {
            Staple::Water => &mut self.water,
            Staple::Food => &mut self.food,
        }
    }

    pub fn verdict(&self) -> Verdict {
        let Some(arrival) = self.arrival else {
            return if self.next_stop.is_some() {
                Verdict::HeldUp
            } else {
                Verdict::NotMoving
            };
        };
        let shortages = [Staple::Water, Staple::Food]
            .map(|staple| Some((self.lasting(staple).shortage()?.midnight, staple)));
        // Provisions are drawn at midnight, so those of the Day of arrival are needed only after it.
        match shortages.into_iter().flatten().min() {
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

/// How far ahead to look for one group.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    Time(Instant),
    Arrival,
    /// Provisions are drawn at midnight, so those for the Day of arrival are needed after it.
    NightOfArrival,
}

/// Whether a group's provisions will last its journey.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Lasts,
    NotMoving,
    HeldUp,
    RunsOut {
        staple: Staple,
        midnight: Instant,
    },
    RunsOutOnArrival(Staple),
    /// There is none, though they arrive before more is due.
    IsGone(Staple),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lasts => write!(f, "provisions last"),
            Self::HeldUp => write!(f, "a fare or their load will stop them on the way"),
            Self::IsGone(staple) => write!(f, "no {staple} is left"),
            Self::NotMoving => write!(f, "not moving"),
            Self::RunsOut { staple, midnight } => {
                let day = (midnight + Duration(-1)).day_and_month();
                write!(f, "{staple} runs out first, on {day}")
            }
            Self::RunsOutOnArrival(staple) => write!(f, "{staple} runs out on the Day of arrival"),
        }
    }
}
