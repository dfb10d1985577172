//! Water: the Day's need, dehydration, its drain and its recovery.

use serde::{Deserialize, Serialize};

use super::{
    Duration, Instant, Millilitres, Quantity, Ruleset,
    exposure::{Tier, Weathered},
};
use crate::rules::saving::is_default;

/// This many dry Days in a row are Deadly, so no run of Days is counted further.
const DEADLY_DAYS: u8 = 3;

/// A need of zero exempts its owner, in any weather.
pub fn need(usual: Millilitres, weather: &Weathered, rules: &Ruleset) -> Millilitres {
    if usual.is_zero() {
        return usual;
    }
    if weather.severe_heat >= rules.weather_counts_after {
        usual.max(rules.severe_heat_water)
    } else if weather.heat >= rules.weather_counts_after {
        usual.max(rules.heat_water)
    } else {
        usual
    }
}

/// The least that keeps Moderate Dehydration away.
pub fn safe_minimum(need: Millilitres) -> Millilitres {
    Millilitres(need.0.div_ceil(2))
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thirst {
    pub tier: Option<Tier>,
    pub dry_days: u8,
    pub near_dry_days: u8,
    /// Whole Shifts spent at Severe or worse.
    pub severe_shifts: u8,
    /// Stamina lost to thirst, which rest cannot bring back until recovery starts.
    pub locked: u8,
    pub recovers: Option<Instant>,
}

impl Thirst {
    /// Judges the Day at midnight.
    pub fn end_day(&mut self, drunk: Millilitres, need: Millilitres, rules: &Ruleset) {
        if drunk >= safe_minimum(need) {
            self.dry_days = 0;
            self.near_dry_days = 0;
            return;
        }

        let one_more = |days: u8| days.saturating_add(1).min(DEADLY_DAYS);
        let near_dry = drunk.0 * 100 <= need.0 * u64::from(rules.near_total_percent);
        self.dry_days = if drunk.is_zero() {
            one_more(self.dry_days)
        } else {
            0
        };
        self.near_dry_days = if near_dry {
            one_more(self.near_dry_days)
        } else {
            0
        };
        self.tier = self.tier.max(Some(self.tier_after_short_day()));
        self.recovers = None;
    }

    fn tier_after_short_day(&self) -> Tier {
        if self.dry_days >= DEADLY_DAYS {
            Tier::Deadly
        } else if self.dry_days >= 1 || self.near_dry_days >= 2 {
            Tier::Severe
        } else {
            Tier::Moderate
        }
    }

    pub fn awaits_water(&self) -> bool {
        self.tier.is_some() && self.recovers.is_none()
    }

    pub fn is_draining(&self, rules: &Ruleset) -> bool {
        self.tier >= Some(Tier::Severe)
            && self.recovers.is_none()
            && self.severe_shifts >= rules.shifts_before_drain
    }

    pub fn end_shift(&mut self) {
        if self.tier >= Some(Tier::Severe) {
            self.severe_shifts = self.severe_shifts.saturating_add(1).min(99);
        }
    }

    pub fn begin_recovery(&mut self, now: Instant, shifts: u8) {
        self.locked = 0;
        self.recovers = Some(now + Duration::SHIFT * shifts.into());
    }
}
