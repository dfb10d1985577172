//! Falls and prepared jumps.

use strum::{Display, VariantArray, VariantNames};

use super::{Metres, Ruleset};
use crate::input::Keyword;

/// The usual mitigation Test.
pub const APPROACH: (&str, &str) = ("AGI", "Maneuver");

/// A helpless character makes no Test.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Landing {
    #[default]
    Slip,
    Jump,
    Helpless,
}

impl Keyword for Landing {
    const NOUN: &str = "kind of fall";
}

pub fn damage(height: Metres, landing: Landing, successes: u8, rules: &Ruleset) -> u16 {
    let free = if landing == Landing::Jump {
        rules.jump_allowance
    } else {
        Metres(0)
    };
    let metres = u16::try_from((height - free).0).unwrap_or(u16::MAX);
    metres.saturating_sub(successes.into())
}
