//! Smoke, stronger gases and holding one's breath.

use serde::{Deserialize, Serialize};

use super::{Duration, Instant, saving::is_default};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gas {
    pub loss: u8,
    pub every: Duration,
}

impl Gas {
    pub const SMOKE: Self = Self {
        loss: 1,
        every: Duration::MINUTE,
    };
}

/// Smoke that has been breathed, but not yet for long enough to cost Stamina.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Inhaled {
    pub time: Duration,
    /// How long that gas takes to cost Stamina. Another gas takes over the same fraction.
    pub out_of: Duration,
    /// When a minute will have passed in clean air.
    pub clears: Option<Instant>,
}

impl Inhaled {
    /// Adds `time` of breathing the gas, and returns the Stamina that it costs.
    pub fn breathe(&mut self, gas: Gas, time: Duration, now: Instant) -> u16 {
        let every = gas.every.0.max(1);
        let earlier = self.time.0.saturating_mul(every) / self.out_of.0.max(1);
        let total = earlier.saturating_add(time.0).max(0);

        *self = match total % every {
            0 => Self::default(),
            part => Self {
                time: Duration(part),
                out_of: gas.every,
                clears: Some(now + Duration::MINUTE),
            },
        };
        let cost = (total / every).saturating_mul(gas.loss.into());
        u16::try_from(cost).unwrap_or(u16::MAX)
    }
}

pub fn breath(stamina: u8) -> Duration {
    Duration::MINUTE * stamina.into()
}
