//! Water: the Day's need, dehydration, its drain and its recovery.

use serde::{Deserialize, Serialize};

use super::{
    Duration, Instant, Millilitres, Quantity, Ruleset,
    exposure::{Tier, Weathered},
};
use crate::rules::saving::is_default;

/// A need of zero exempts its owner, in any weather.
pub fn need(usual: Millilitres, weather: &Weathered, rules: &Ruleset) -> Millilitres {
    match usual {
        Millilitres(0) => usual,
        _ if weather.severe_heat >= rules.weather_counts_after => {
            usual.max(rules.severe_heat_water)
        }
        _ if weather.heat >= rules.weather_counts_after => usual.max(rules.heat_water),
        _ => usual,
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
        let short = drunk < safe_minimum(need);
        let run = |days: u8, goes_on: bool| {
            if short && goes_on {
                days.saturating_add(1).min(3)
            } else {
                0
            }
        };
        self.dry_days = run(self.dry_days, drunk.is_zero());
        self.near_dry_days = run(
            self.near_dry_days,
            drunk.0 * 100 <= need.0 * u64::from(rules.near_total_percent),
        );
        if short {
            let tier = match (self.dry_days, self.near_dry_days) {
                (3.., _) => Tier::Deadly,
                (1.., _) | (_, 2..) => Tier::Severe,
                _ => Tier::Moderate,
            };
            self.tier = self.tier.max(Some(tier));
            self.recovers = None;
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
