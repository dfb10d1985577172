//! Food: the deficit, hunger, starvation and Rations.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Grams, Millilitres, Quantity, Ruleset, exposure::Weathered};
use crate::{input::Keyword, rules::saving::is_default};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
pub enum HungerTier {
    #[default]
    Hungry,
    Starving,
}

impl Keyword for HungerTier {
    const NOUN: &str = "hunger";
}

/// What normal eating does to the deficit.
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
pub enum Refeeding {
    #[default]
    Repaid,
    Cleared,
}

impl Keyword for Refeeding {
    const NOUN: &str = "way to refeed";
}

pub fn need(usual: Grams, weather: &Weathered, rules: &Ruleset) -> Grams {
    if weather.cold >= rules.weather_counts_after {
        usual.times(2)
    } else {
        usual
    }
}

/// The whole Rations that loose provisions come to.
pub fn rations(food: Grams, water: Millilitres, rules: &Ruleset) -> u64 {
    (food.0 / rules.ration_food.0).min(water.0 / rules.ration_water.0)
}

impl HungerTier {
    pub fn dice(self) -> u8 {
        self as u8 + 1
    }

    /// The deficit at which it begins, for undamaged `end`.
    pub fn threshold(self, end: u8, rules: &Ruleset) -> Grams {
        rules
            .ration_food
            .times(u64::from(end) * u64::from(self.dice()))
    }
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hunger {
    pub deficit: Grams,
    /// The last Day was one of normal eating, which lifts the penalty.
    pub refed: bool,
    /// Total Stamina lost to starvation.
    pub wasted: u8,
}

impl Hunger {
    pub fn tier(&self, end: u8, rules: &Ruleset) -> Option<HungerTier> {
        if self.refed || self.deficit.is_zero() {
            return None;
        }
        HungerTier::ALL
            .iter()
            .copied()
            .rfind(|tier| self.deficit >= tier.threshold(end, rules))
    }

    /// Judges the Day at midnight. `end` and `total_stamina` are the undamaged values.
    pub fn end_day(&mut self, short: Grams, end: u8, total_stamina: u8, rules: &Ruleset) {
        if short.is_zero() {
            self.deficit = match rules.refeeding {
                Refeeding::Cleared => Grams(0),
                Refeeding::Repaid if self.refed => self.deficit - rules.ration_food,
                Refeeding::Repaid => self.deficit,
            };
            self.refed = !self.deficit.is_zero();
            self.wasted = self.wasted.saturating_sub(1);
        } else {
            let steps = |deficit: Grams| {
                (deficit - HungerTier::Starving.threshold(end, rules)).0 / rules.ration_food.0
            };
            let lost = steps(self.deficit + short) - steps(self.deficit);
            self.wasted = (u64::from(self.wasted) + lost).min(total_stamina.into()) as u8;
            self.deficit = self.deficit + short;
            self.refed = false;
        }
    }
}
