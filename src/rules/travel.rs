//! Modes of travel, the routes that they can use, and how conditions slow them.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Grams, Metres, Quantity};
use crate::{
    input::{Keyword, Value, lookup, value::whole},
    refusal::Result,
    rules::saving::saved_as_text,
};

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
pub enum Route {
    #[default]
    Road,
    Street,
    Trail,
    Open,
    Rough,
    Track,
    River,
    Lake,
    Coast,
    Ocean,
}

impl Keyword for Route {
    const NOUN: &str = "route";
}

/// What the travellers do while under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Effort {
    /// They walk, so their loads tire and slow them.
    Walk,
    /// They ride, row or pedal: work, but their loads are carried.
    Work,
    /// They keep their own activity, and can sleep.
    Passenger,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub key: String,
    pub name: String,
    /// An hour's distance.
    pub rate: Metres,
    pub effort: Effort,
    /// How many Shifts a Day it can keep going. Four means without a stop.
    pub shifts: u8,
    pub routes: Vec<Route>,
    #[serde(default)]
    pub cargo: Option<Grams>,
    /// The provisions that it takes off the walkers, in a group that lists no animal or vehicle.
    #[serde(default)]
    pub pack: Grams,
    /// Each rider moves their own load, of which the machine takes this much.
    #[serde(default)]
    pub pedalled: Option<Grams>,
}

impl Mode {
    /// A Shift's distance, to the nearest kilometre as the book lists it.
    pub fn per_shift(&self) -> Metres {
        let six_hours = self.rate.0 * 6;
        let kilometres = (six_hours + 500) / 1000;
        Metres::new(kilometres * 1000)
    }
}

/// Progress as a percentage of the listed rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(pub u16);

impl Pace {
    /// Good becomes poor, and so on down to dire.
    pub fn one_step_worse(self) -> Self {
        const STEP: u16 = 25;
        Self(self.0.saturating_sub(STEP).max(STEP).min(self.0))
    }

    /// Each word for the conditions, with the pace that it stands for.
    fn named() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        let paces = [Self(100), Self(75), Self(50), Self(25)];
        Self::CHOICES.iter().copied().zip(paces)
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self(100)
    }
}

impl Value for Pace {
    const CHOICES: &'static [&'static str] = &["good", "poor", "bad", "dire"];

    fn read(text: &str) -> Result<Self> {
        if text.starts_with(char::is_alphabetic) {
            return lookup::pick("condition", text, Self::named());
        }
        whole(text.trim_end_matches('%'), 1, 400).map(Self)
    }

    fn write(&self) -> String {
        match Self::named().find(|(_, pace)| pace == self) {
            Some((word, _)) => word.into(),
            None => format!("{}%", self.0),
        }
    }
}

saved_as_text!(Pace);

/// `on foot`, `by rail`.
pub fn by_mode(key: &str) -> String {
    if key == "foot" {
        "on foot".into()
    } else {
        format!("by {key}")
    }
}
