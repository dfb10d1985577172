//! Heat and cold: tiers, clothing, and the clock between Stamina Tests.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Celsius, Duration, Ruleset};
use crate::{input::Keyword, rules::saving::is_default};

/// Humidity or wetness starts a tier only this near to its threshold.
const HUMID_REACH: i16 = 10;

/// The three grades of heat, cold and dehydration.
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
pub enum Tier {
    #[default]
    Moderate,
    Severe,
    Deadly,
}

impl Keyword for Tier {
    const NOUN: &str = "tier";
}

/// The last three are ratings of cold-weather gear.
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
pub enum Clothing {
    #[default]
    Normal,
    Stripped,
    Moderate,
    Severe,
    Deadly,
}

impl Keyword for Clothing {
    const NOUN: &str = "clothing";
}

impl Tier {
    /// The dice that it costs, which is also its rank from 1.
    pub fn dice(self) -> u8 {
        self as u8 + 1
    }

    fn of_rank(rank: i16) -> Option<Self> {
        usize::try_from(rank.min(3) - 1)
            .ok()
            .map(|at| Self::ALL[at])
    }
}

impl Clothing {
    pub fn cold_rating(self) -> Option<Tier> {
        Tier::of_rank(self as i16 - 1)
    }

    pub fn described(self) -> String {
        match self.cold_rating() {
            Some(tier) => format!("{tier} cold gear"),
            None if self == Self::Stripped => "stripped".into(),
            None => "normal clothes".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Climate {
    Heat(Tier),
    Cold(Tier),
}

impl fmt::Display for Climate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Heat(tier) => write!(f, "{tier} Heat"),
            Self::Cold(tier) => write!(f, "{tier} Cold"),
        }
    }
}

impl Climate {
    /// `harsher` is the GM's shift for humidity, wetness or shelter.
    pub fn at(temperature: Celsius, harsher: i16, rules: &Ruleset) -> Option<Self> {
        let heat = rules
            .heat
            .iter()
            .filter(|from| temperature >= **from)
            .count() as i16;
        let cold = rules
            .cold
            .iter()
            .filter(|from| temperature <= **from)
            .count() as i16;
        if temperature.0 > rules.heat[0].0 - HUMID_REACH {
            Tier::of_rank(heat + harsher).map(Self::Heat)
        } else if temperature.0 < rules.cold[0].0 + HUMID_REACH {
            Tier::of_rank(cold + harsher).map(Self::Cold)
        } else {
            None
        }
    }
}

/// What a climate does to someone in given clothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exposure {
    pub climate: Climate,
    pub dice: u8,
    /// None if gear keeps the cold out.
    pub interval: Option<Duration>,
}

impl Exposure {
    pub fn of(climate: Climate, clothing: Clothing, rules: &Ruleset) -> Self {
        let bare = |climate, tier: Tier| Self {
            climate,
            dice: tier.dice(),
            interval: Some(rules.test_intervals[tier as usize]),
        };
        match (climate, clothing.cold_rating()) {
            (Climate::Cold(tier), Some(rating)) if rating >= tier => Self {
                climate,
                dice: 0,
                interval: None,
            },
            (Climate::Heat(tier), Some(_)) => {
                let worse = Tier::of_rank(i16::from(tier.dice()) + 1).unwrap_or(tier);
                bare(Climate::Heat(worse), worse)
            }
            (Climate::Heat(tier), None) if clothing == Clothing::Stripped => {
                let interval = match tier {
                    Tier::Moderate => rules.stripped_interval,
                    _ => rules.test_intervals[tier as usize] * 2,
                };
                Self {
                    climate,
                    dice: tier.dice() - 1,
                    interval: Some(interval),
                }
            }
            (Climate::Heat(tier) | Climate::Cold(tier), _) => bare(climate, tier),
        }
    }
}

/// Progress towards the next Stamina Test, as the fraction `endured` of `interval`.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExposureClock {
    pub endured: Duration,
    pub interval: Duration,
    pub sheltered: Duration,
    /// What the Test will be for.
    pub climate: Option<Climate>,
}

impl ExposureClock {
    fn endured_of(&self, interval: Duration) -> Duration {
        if self.interval == interval || self.interval == Duration::ZERO {
            return self.endured;
        }
        Duration(
            (i128::from(self.endured.0) * i128::from(interval.0) / i128::from(self.interval.0))
                as i64,
        )
    }

    pub fn until_test(&self, interval: Duration) -> Duration {
        (interval - self.endured_of(interval)).max(Duration(1))
    }

    pub fn pass(&mut self, time: Duration, exposure: Option<Exposure>, rules: &Ruleset) {
        if let Some(Exposure {
            climate,
            interval: Some(interval),
            ..
        }) = exposure
        {
            let endured = Duration(self.endured_of(interval).0 + time.0).min(interval);
            *self = Self {
                endured,
                interval,
                sheltered: Duration::ZERO,
                climate: Some(climate),
            };
        } else if self.endured > Duration::ZERO {
            self.sheltered += time;
            if self.sheltered >= rules.exposure_clears {
                *self = Self::default();
            }
        }
    }

    pub fn is_due(&self) -> bool {
        self.climate.is_some() && self.endured >= self.interval
    }
}

/// How long each kind of weather has been endured today, which sets the Day's needs.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weathered {
    pub heat: Duration,
    pub severe_heat: Duration,
    pub cold: Duration,
}

impl Weathered {
    pub fn pass(&mut self, time: Duration, climate: Climate) {
        match climate {
            Climate::Cold(_) => self.cold += time,
            Climate::Heat(Tier::Moderate) => self.heat += time,
            Climate::Heat(_) => {
                self.heat += time;
                self.severe_heat += time;
            }
        }
    }
}
