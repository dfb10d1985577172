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

impl Rating {
    /// How many degrees past the first one Turn of contact burns.
    fn depth(self) -> usize {
        match self {
            Self::One => 0,
            Self::Two => 1,
            Self::Three => 2,
            Self::Four => 3,
        }
    }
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
        // The burn is a degree deeper each time that the contact doubles in length.
        let doublings = self.turns.checked_ilog2()? as usize;
        let mut depth = self.rating.depth() + doublings;
        if self.armoured && self.turns == 1 {
            depth = depth.checked_sub(1)?;
        }

        let degree = Degree::ALL.get(depth).copied().unwrap_or(Degree::Fourth);
        if self.capable || self.rating == Rating::Four {
            Some(degree)
        } else {
            Some(degree.min(Degree::Third))
        }
    }
}

impl Degree {
    /// Lost on every Test, and once on an infection check.
    pub fn dice(self) -> u8 {
        match self {
            Self::First => 0,
            Self::Second => 1,
            Self::Third => 2,
            Self::Fourth => 3,
        }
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
        if self.immobilizes() {
            Some("completely immobilized")
        } else if self.degree == Degree::Fourth {
            Some("the limb is unusable")
        } else {
            None
        }
    }
}
