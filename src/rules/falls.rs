//! Falls and prepared jumps.

use super::{Metres, Ruleset};
use crate::keywords;

/// The usual mitigation Test.
pub const APPROACH: (&str, &str) = ("AGI", "Maneuver");

keywords! {
    /// A helpless character makes no Test.
    Landing, "kind of fall" { Slip = "slip", Jump = "jump", Helpless = "helpless" }
}

pub fn damage(height: Metres, landing: Landing, successes: u8, rules: &Ruleset) -> u16 {
    let free = if landing == Landing::Jump {
        rules.jump_allowance
    } else {
        Metres(0)
    };
    u16::try_from((height - free).0)
        .unwrap_or(u16::MAX)
        .saturating_sub(successes.into())
}
