//! Burns: how deep, what they cost and how they heal.

use super::Instant;
use crate::{keywords, record};

pub const BURNING_CLOTHING: Rating = Rating::Three;

keywords! {
    Location, "Hit Location" {
        Torso = "torso", Head = "head", Neck = "neck",
        LeftArm = "left-arm", RightArm = "right-arm", LeftLeg = "left-leg", RightLeg = "right-leg",
    }
}

keywords! {
    Rating, "Burn Rating" { One = "1", Two = "2", Three = "3", Four = "4" }
}

keywords! {
    Degree, "degree" { First = "first", Second = "second", Third = "third", Fourth = "fourth" }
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

record! {
    pub struct Burn {
        pub location: Location,
        pub degree: Degree,
        pub heals: Option<Instant>,
    }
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
