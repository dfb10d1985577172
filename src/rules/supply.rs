//! SUP, the Supply Check, Bulk, and the prices of a Supply Source.

pub use super::supply_dice::{SourceDice, SupplyDie};
use super::{Grams, Quantity, Ruleset, Sp};
use crate::{
    input::{Value, value::whole},
    refusal::Result,
    rules::saving::saved_as_text,
};

const LIGHT_PER_BULK: u64 = 10;

pub fn max_sup(intellect: u8) -> u8 {
    intellect.saturating_add(1)
}

pub fn difficulty(item_level: u8, rules: &Ruleset) -> u8 {
    rules.check_dc + item_level / 2
}

/// Bulk, counted in light items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bulk(pub u64);

impl Bulk {
    pub fn of_sup(sup: u8, rules: &Ruleset) -> Self {
        Self(u64::from(sup) * u64::from(rules.light_per_sup))
    }

    pub fn whole(self) -> u64 {
        self.0 / LIGHT_PER_BULK
    }

    pub fn estimated_mass(self, rules: &Ruleset) -> Grams {
        rules.bulk_mass.share(self.0, LIGHT_PER_BULK)
    }
}

impl Value for Bulk {
    const CHOICES: &'static [&'static str] = &["light", "1", "2", "3"];

    fn read(text: &str) -> Result<Self> {
        if text.eq_ignore_ascii_case("light") || text.eq_ignore_ascii_case("l") {
            return Ok(Self(1));
        }
        let bulk: u64 = whole(text, 0, 9_999)?;
        Ok(Self(bulk * LIGHT_PER_BULK))
    }

    fn write(&self) -> String {
        if self.0 == 1 {
            "light".into()
        } else {
            self.whole().to_string()
        }
    }
}

saved_as_text!(Bulk);

/// `from`, moved by some price steps. It may lie outside the normal range, but not below zero.
pub fn step_price(from: Sp, steps: i64, rules: &Ruleset) -> Sp {
    let change = rules.price_step.times(steps.unsigned_abs());
    if steps < 0 {
        from - change
    } else {
        from + change
    }
}

pub fn normal_price(price: Sp, rules: &Ruleset) -> Sp {
    price.max(rules.lowest_price).min(rules.highest_price)
}
