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

/// What hunger is measured against. The book's figures are for a Ration a Day, and scale with it.
#[derive(Clone, Copy, Debug)]
pub struct Appetite {
    end: u8,
    /// Never zero.
    daily: Grams,
}

impl Appetite {
    /// `end` is undamaged, and `usual` is the need on an ordinary Day.
    pub fn new(end: u8, usual: Grams, rules: &Ruleset) -> Self {
        let daily = if usual.is_zero() {
            rules.ration_food
        } else {
            usual
        };
        Self { end, daily }
    }
}

impl HungerTier {
    pub fn dice(self) -> u8 {
        match self {
            Self::Hungry => 1,
            Self::Starving => 2,
        }
    }

    /// The deficit at which it begins.
    pub fn threshold(self, appetite: Appetite) -> Grams {
        let Appetite { end, daily } = appetite;
        let days_of_food = match self {
            Self::Hungry => u64::from(end),
            Self::Starving => u64::from(end) * 2,
        };
        daily.times(days_of_food)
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
    pub fn tier(&self, appetite: Appetite) -> Option<HungerTier> {
        if self.refed || self.deficit.is_zero() {
            return None;
        }
        let worst_first = [HungerTier::Starving, HungerTier::Hungry];
        worst_first
            .into_iter()
            .find(|tier| self.deficit >= tier.threshold(appetite))
    }

    /// Judges the Day at midnight. `total_stamina` is the value before starvation.
    pub fn end_day(
        &mut self,
        short: Grams,
        appetite: Appetite,
        total_stamina: u8,
        rules: &Ruleset,
    ) {
        if short.is_zero() {
            self.refeed(appetite, rules);
        } else {
            self.go_short(short, appetite, total_stamina);
        }
    }

    fn refeed(&mut self, appetite: Appetite, rules: &Ruleset) {
        self.deficit = match rules.refeeding {
            Refeeding::Cleared => Grams(0),
            Refeeding::Repaid if self.refed => self.deficit - appetite.daily,
            Refeeding::Repaid => self.deficit,
        };
        self.refed = !self.deficit.is_zero();
        self.wasted = self.wasted.saturating_sub(1);
    }

    /// Each whole Day's food of deficit past Starving wastes a point of Stamina.
    fn go_short(&mut self, short: Grams, appetite: Appetite, total_stamina: u8) {
        let starving = HungerTier::Starving.threshold(appetite);
        let days_past_starving = |deficit: Grams| (deficit - starving).0 / appetite.daily.0;
        let deficit = self.deficit + short;
        let lost = days_past_starving(deficit) - days_past_starving(self.deficit);

        self.wasted = (u64::from(self.wasted) + lost).min(total_stamina.into()) as u8;
        self.deficit = deficit;
        self.refed = false;
    }
}
