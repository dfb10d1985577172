//! Progress clocks. They are kept apart from their cards, so that a tick copies no notebook.

use serde::{Deserialize, Serialize};

use super::{Campaign, CardId};
use crate::rules::{Duration, Instant, saving::is_default};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProgressClock {
    /// Its card's.
    pub id: CardId,
    pub segments: u8,
    pub filled: u8,
    /// How often the calendar ticks it.
    pub every: Option<Duration>,
    /// None while it is full or closed, or if it is ticked only by hand.
    pub next: Option<Instant>,
}

impl ProgressClock {
    pub const MOST_SEGMENTS: u8 = 24;

    pub fn is_full(&self) -> bool {
        self.filled >= self.segments
    }

    /// `●●○○○○ 2/6`.
    pub fn face(&self) -> String {
        let segments: String = (0..self.segments)
            .map(|segment| if segment < self.filled { '●' } else { '○' })
            .collect();
        format!("{segments} {}/{}", self.filled, self.segments)
    }
}

impl Campaign {
    pub fn clock_of(&self, card: CardId) -> Option<&ProgressClock> {
        self.clocks.iter().find(|clock| clock.id == card)
    }
}
