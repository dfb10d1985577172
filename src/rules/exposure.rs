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
        match self {
            Self::Moderate => 1,
            Self::Severe => 2,
            Self::Deadly => 3,
        }
    }

    fn of_rank(rank: i16) -> Option<Self> {
        match rank {
            ..=0 => None,
            1 => Some(Self::Moderate),
            2 => Some(Self::Severe),
            3.. => Some(Self::Deadly),
        }
    }

    fn one_worse(self) -> Self {
        match self {
            Self::Moderate => Self::Severe,
            Self::Severe | Self::Deadly => Self::Deadly,
        }
    }

    fn test_interval(self, rules: &Ruleset) -> Duration {
        let [moderate, severe, deadly] = rules.test_intervals;
        match self {
            Self::Moderate => moderate,
            Self::Severe => severe,
            Self::Deadly => deadly,
        }
    }
}

impl Clothing {
    pub fn cold_rating(self) -> Option<Tier> {
        match self {
            Self::Normal | Self::Stripped => None,
            Self::Moderate => Some(Tier::Moderate),
            Self::Severe => Some(Tier::Severe),
            Self::Deadly => Some(Tier::Deadly),
        }
    }

    pub fn described(self) -> String {
        match self.cold_rating() {
            Some(tier) => format!("{tier} cold gear"),
            None if self == Self::Stripped => "stripped".into(),
            None => "normal clothes".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        if temperature.0 > rules.heat[0].0 - HUMID_REACH {
            let reached = rules.heat.iter().filter(|&&from| temperature >= from);
            Tier::of_rank(reached.count() as i16 + harsher).map(Self::Heat)
        } else if temperature.0 < rules.cold[0].0 + HUMID_REACH {
            let reached = rules.cold.iter().filter(|&&from| temperature <= from);
            Tier::of_rank(reached.count() as i16 + harsher).map(Self::Cold)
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
        match climate {
            Climate::Cold(tier) if clothing.cold_rating() >= Some(tier) => Self {
                climate,
                dice: 0,
                interval: None,
            },
            Climate::Cold(_) => Self::in_full(climate, rules),
            Climate::Heat(tier) => match clothing {
                Clothing::Normal => Self::in_full(climate, rules),
                Clothing::Stripped => Self::stripped_in_heat(tier, rules),
                Clothing::Moderate | Clothing::Severe | Clothing::Deadly => {
                    Self::in_full(Climate::Heat(tier.one_worse()), rules)
                }
            },
        }
    }

    fn in_full(climate: Climate, rules: &Ruleset) -> Self {
        let (Climate::Heat(tier) | Climate::Cold(tier)) = climate;
        Self {
            climate,
            dice: tier.dice(),
            interval: Some(tier.test_interval(rules)),
        }
    }

    fn stripped_in_heat(tier: Tier, rules: &Ruleset) -> Self {
        let interval = match tier {
            Tier::Moderate => rules.stripped_interval,
            Tier::Severe | Tier::Deadly => tier.test_interval(rules) * 2,
        };
        Self {
            climate: Climate::Heat(tier),
            dice: tier.dice() - 1,
            interval: Some(interval),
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
    /// The same fraction, of another interval.
    fn endured_of(&self, interval: Duration) -> Duration {
        if self.interval == interval || self.interval == Duration::ZERO {
            return self.endured;
        }
        let product = i128::from(self.endured.0) * i128::from(interval.0);
        Duration((product / i128::from(self.interval.0)) as i64)
    }

    pub fn until_test(&self, interval: Duration) -> Duration {
        (interval - self.endured_of(interval)).max(Duration(1))
    }

    pub fn pass(&mut self, time: Duration, exposure: Option<Exposure>, rules: &Ruleset) {
        if let Some(exposure) = exposure
            && let Some(interval) = exposure.interval
        {
            let endured = Duration(self.endured_of(interval).0 + time.0).min(interval);
            *self = Self {
                endured,
                interval,
                sheltered: Duration::ZERO,
                climate: Some(exposure.climate),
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
