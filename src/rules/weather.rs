//! Climates, and the weather that they make. The book has neither, so all of this is ours.
//!
//! A Day's mean follows a cosine through the year. A spell lies on top of that, and fades by the Day.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{
    Celsius, Duration, Instant,
    saving::{is_default, saved_as_text},
};
use crate::{
    dice::Dice,
    input::{Keyword, Value},
    refusal::{Result, refuse},
    wording::quoted,
};

/// How much of yesterday's spell is left today.
const SPELL_CARRIES: f64 = 0.7;
/// Of spells in the long run, in degrees.
const SPELL_DEVIATION: f64 = 3.0;
/// How much likelier a wet Day is after a wet one than after a dry one.
const RAIN_CARRIES: f64 = 0.4;
const STORMS_AMONG_WET_DAYS: f64 = 1.0 / 6.0;
/// Each Shift's difference from the Day's mean, as a share of the swing.
const SHIFT_SHARES: [f64; 4] = [-0.45, 0.05, 0.5, -0.1];

/// The figures of a climate.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// The Day's mean at midsummer, and at midwinter.
    pub summer: Celsius,
    pub winter: Celsius,
    /// The degrees from a dry Day's night to its afternoon.
    pub swing: u8,
    /// The percentage of Days that are wet.
    pub wet: u8,
    pub humid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    Desert,
    Steppe,
    Temperate,
    Coast,
    Jungle,
    Mountain,
    Tundra,
}

impl Keyword for Preset {
    const NOUN: &str = "climate";
}

impl Preset {
    pub fn profile(self) -> Profile {
        let of = |summer, winter, swing, wet| Profile {
            summer: Celsius(summer),
            winter: Celsius(winter),
            swing,
            wet,
            humid: self == Self::Jungle,
        };
        match self {
            Self::Desert => of(33, 14, 16, 3),
            Self::Steppe => of(22, -8, 13, 15),
            Self::Temperate => of(18, 2, 8, 40),
            Self::Coast => of(17, 7, 5, 50),
            Self::Jungle => of(27, 25, 8, 60),
            Self::Mountain => of(8, -10, 10, 35),
            Self::Tundra => of(7, -26, 6, 25),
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
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Sky {
    #[default]
    Dry,
    Rain,
    Storm,
}

impl Keyword for Sky {
    const NOUN: &str = "sky";
}

/// What chance has made of one Day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RolledDay {
    /// When it begins.
    pub day: Instant,
    /// Tenths of a degree above the season's mean.
    pub spell: i16,
    pub sky: Sky,
}

/// The Day of the year that is warmest, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Midsummer(i64);

impl Value for Midsummer {
    fn read(text: &str) -> Result<Self> {
        match Instant::read(&format!("{text} 1287")) {
            Ok(day) => Ok(Self(day_of_year(day))),
            Err(_) => refuse(
                format!("{} is not a Day of the year", quoted(text)),
                "write it like 1 Sextar",
            ),
        }
    }

    fn write(&self) -> String {
        (Instant::default().floor(Duration::YEAR) + Duration::DAY * self.0).day_and_month()
    }
}

saved_as_text!(Midsummer);

fn day_of_year(time: Instant) -> i64 {
    (time - time.floor(Duration::YEAR)).0 / Duration::DAY.0
}

impl Profile {
    /// The mean of a Day with no spell.
    pub fn seasonal_mean(&self, day: Instant, midsummer: Midsummer) -> f64 {
        let days_in_year = Duration::YEAR.0 / Duration::DAY.0;
        let since_midsummer = day_of_year(day) - midsummer.0;
        let warmth = (TAU * since_midsummer as f64 / days_in_year as f64).cos();
        let summer = f64::from(self.summer.0);
        let winter = f64::from(self.winter.0);
        (summer + winter) / 2.0 + warmth * (summer - winter) / 2.0
    }

    pub fn temperature(&self, rolled: RolledDay, shift: usize, midsummer: Midsummer) -> Celsius {
        let mean = self.seasonal_mean(rolled.day, midsummer) + f64::from(rolled.spell) / 10.0;
        let swing = match rolled.sky {
            Sky::Dry => f64::from(self.swing),
            Sky::Rain | Sky::Storm => f64::from(self.swing) / 2.0,
        };
        Celsius((mean + SHIFT_SHARES[shift] * swing).round() as i16)
    }

    /// `earlier` is the latest Day that was rolled, however long ago. It counts for less with each Day.
    pub fn roll(&self, day: Instant, earlier: Option<RolledDay>, dice: &mut Dice) -> RolledDay {
        let usual = usual_day(day, earlier);
        let spell_left = carried(SPELL_CARRIES, day, earlier);
        let noise = dice.normal() * SPELL_DEVIATION * (1.0 - spell_left * spell_left).sqrt();

        let wet = f64::from(self.wet) / 100.0;
        let was_wet = if earlier.is_some_and(|earlier| earlier.sky != Sky::Dry) {
            1.0
        } else {
            0.0
        };
        let sky = if !dice.happens(wet + (was_wet - wet) * carried(RAIN_CARRIES, day, earlier)) {
            Sky::Dry
        } else if dice.happens(STORMS_AMONG_WET_DAYS) {
            Sky::Storm
        } else {
            Sky::Rain
        };
        RolledDay {
            day,
            spell: usual.spell.saturating_add((noise * 10.0).round() as i16),
            sky,
        }
    }
}

/// The Day that is to be expected: dry, with what is left of the last spell.
pub fn usual_day(day: Instant, earlier: Option<RolledDay>) -> RolledDay {
    let spell = earlier.map_or(0.0, |earlier| f64::from(earlier.spell));
    RolledDay {
        day,
        spell: (spell * carried(SPELL_CARRIES, day, earlier)).round() as i16,
        sky: Sky::Dry,
    }
}

fn carried(each_day: f64, day: Instant, earlier: Option<RolledDay>) -> f64 {
    let Some(earlier) = earlier else {
        return 0.0;
    };
    let days = (day.max(earlier.day) - day.min(earlier.day)).0 / Duration::DAY.0;
    each_day.powi(days.clamp(1, 1_000) as i32)
}

/// What a group is out in, for one Shift.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weather {
    pub temperature: Celsius,
    /// None unless a climate makes it.
    pub sky: Option<Sky>,
    pub humid: bool,
}

impl Weather {
    pub fn typed(temperature: Celsius) -> Self {
        Self {
            temperature,
            sky: None,
            humid: false,
        }
    }

    pub fn is_wet(self) -> bool {
        matches!(self.sky, Some(Sky::Rain | Sky::Storm))
    }

    /// `dry`, `rain`, `snowstorm`.
    pub fn sky_word(self) -> Option<&'static str> {
        let freezes = self.temperature.0 <= 0;
        Some(match self.sky? {
            Sky::Dry if self.humid => "humid",
            Sky::Dry => "dry",
            Sky::Rain if freezes => "snow",
            Sky::Rain => "rain",
            Sky::Storm if freezes => "snowstorm",
            Sky::Storm => "storm",
        })
    }
}

impl Preset {
    /// Only by its whole name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|preset| preset.word().eq_ignore_ascii_case(name))
    }
}

impl std::fmt::Display for Profile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            summer,
            winter,
            swing,
            wet,
            humid,
        } = self;
        write!(
            f,
            "summer {summer}, winter {winter}, swing {swing}°, wet {wet}%{}",
            if *humid { ", humid" } else { "" }
        )
    }
}
