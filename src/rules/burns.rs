//! Burns: how deep, what they cost and how they heal.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::Instant;
use crate::{input::Keyword, rules::saving::is_default};

pub const BURNING_CLOTHING: Rating = Rating::Three;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Location {
    #[default]
    Torso,
    Head,
    Neck,
    LeftArm,
    RightArm,
    LeftLeg,
    RightLeg,
}

impl Keyword for Location {
    const NOUN: &str = "Hit Location";
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
pub enum Rating {
    #[default]
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "4")]
    Four,
}

impl Keyword for Rating {
    const NOUN: &str = "Burn Rating";
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Degree {
    #[default]
    First,
    Second,
    Third,
    Fourth,
}

impl Keyword for Degree {
    const NOUN: &str = "degree";
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub rating: Rating,
    pub turns: u16,
    pub armoured: bool,
    /// The source can destroy to the fourth degree, whatever its rating.
    pub capable: bool,
}

impl Contact {
    /// None if armour took all of it.
    pub fn degree(self) -> Option<Degree> {
        let deepened = self.rating as usize + self.turns.checked_ilog2()?.min(3) as usize;
        let deepest = if self.capable || self.rating == Rating::Four {
            Degree::Fourth
        } else {
            Degree::Third
        };
        let depth = deepened.checked_sub((self.armoured && self.turns == 1).into())?;
        Some(Degree::ALL[depth.min(deepest as usize)])
    }
}

impl Degree {
    /// Lost on every Test, and once on an infection check.
    pub fn dice(self) -> u8 {
        self as u8
    }

    /// How many d6 Days it takes to heal, if it heals without definitive care.
    pub fn healing_dice(self) -> Option<u8> {
        match self {
            Self::First => Some(1),
            Self::Second => Some(3),
            Self::Third | Self::Fourth => None,
        }
    }
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Burn {
    pub location: Location,
    pub degree: Degree,
    pub heals: Option<Instant>,
}

impl Burn {
    pub fn immobilizes(&self) -> bool {
        self.degree == Degree::Fourth
            && matches!(
                self.location,
                Location::Head | Location::Neck | Location::Torso
            )
    }

    pub fn disability(&self) -> Option<&'static str> {
        (self.degree == Degree::Fourth).then_some(if self.immobilizes() {
            "completely immobilized"
        } else {
            "the limb is unusable"
        })
    }
}
