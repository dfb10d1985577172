//! Food: the deficit, hunger, starvation and Rations.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Grams, Millilitres, Quantity, Ruleset, exposure::Weathered, ruleset::Refeeding};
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
        match self {
            Self::Hungry => 1,
            Self::Starving => 2,
        }
    }

    /// The deficit at which it begins, for undamaged `end`.
    pub fn threshold(self, end: u8, rules: &Ruleset) -> Grams {
        let days_of_food = match self {
            Self::Hungry => u64::from(end),
            Self::Starving => u64::from(end) * 2,
        };
        rules.ration_food.times(days_of_food)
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
        let worst_first = [HungerTier::Starving, HungerTier::Hungry];
        worst_first
            .into_iter()
            .find(|tier| self.deficit >= tier.threshold(end, rules))
    }

    /// Judges the Day at midnight. `end` and `total_stamina` are the undamaged values.
    pub fn end_day(&mut self, short: Grams, end: u8, total_stamina: u8, rules: &Ruleset) {
        if short.is_zero() {
            self.refeed(rules);
        } else {
            self.go_short(short, end, total_stamina, rules);
        }
    }

    fn refeed(&mut self, rules: &Ruleset) {
        self.deficit = match rules.refeeding {
            Refeeding::Cleared => Grams(0),
            Refeeding::Repaid if self.refed => self.deficit - rules.ration_food,
            Refeeding::Repaid => self.deficit,
        };
        self.refed = !self.deficit.is_zero();
        self.wasted = self.wasted.saturating_sub(1);
    }

    /// Each whole Ration of deficit past Starving wastes a point of Stamina.
    fn go_short(&mut self, short: Grams, end: u8, total_stamina: u8, rules: &Ruleset) {
        let starving = HungerTier::Starving.threshold(end, rules);
        let rations_past_starving = |deficit: Grams| (deficit - starving).0 / rules.ration_food.0;
        let deficit = self.deficit + short;
        let lost = rations_past_starving(deficit) - rations_past_starving(self.deficit);

        self.wasted = (u64::from(self.wasted) + lost).min(total_stamina.into()) as u8;
        self.deficit = deficit;
        self.refed = false;
    }
}
