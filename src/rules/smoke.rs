//! Smoke, stronger gases and holding one's breath.

use super::Duration;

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

    /// The Stamina that `time` in the gas costs someone who holds their breath for `held` of it.
    pub fn cost(self, time: Duration, held: Duration) -> u16 {
        let doses = (time - held).0.max(0) / self.every.0.max(1);
        u16::try_from(doses * i64::from(self.loss)).unwrap_or(u16::MAX)
    }
}

pub fn breath(stamina: u8) -> Duration {
    Duration::MINUTE * stamina.into()
}
