//! The animals that the book names. It gives no figures for them, so these are our estimates.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Grams, Millilitres};
use crate::input::Keyword;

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
pub enum Animal {
    #[default]
    Horse,
    Pony,
    Mule,
    Donkey,
    Ox,
    DustStrider,
    Flatbill,
}

impl Keyword for Animal {
    const NOUN: &str = "animal";
}

/// What an animal carries on its back, and needs in a working Day.
pub struct Preset {
    pub load: Grams,
    pub water: Millilitres,
    pub feed: Grams,
}

impl Animal {
    pub fn preset(self) -> Preset {
        match self {
            Self::Horse => Preset::in_kg_and_litres(100, 30, 10),
            Self::Pony => Preset::in_kg_and_litres(60, 20, 6),
            Self::Mule => Preset::in_kg_and_litres(90, 20, 7),
            Self::Donkey => Preset::in_kg_and_litres(50, 15, 4),
            Self::Ox => Preset::in_kg_and_litres(120, 40, 14),
            Self::DustStrider => Preset::in_kg_and_litres(90, 15, 6),
            Self::Flatbill => Preset::in_kg_and_litres(600, 120, 60),
        }
    }
}

impl Preset {
    fn in_kg_and_litres(load: u64, water: u64, feed: u64) -> Self {
        Self {
            load: Grams(load * 1000),
            water: Millilitres(water * 1000),
            feed: Grams(feed * 1000),
        }
    }
}
