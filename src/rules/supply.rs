//! SUP, the Supply Check, Bulk, and the dice of a Supply Source.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Grams, Quantity, Ruleset, Sp};
use crate::{
    input::{Keyword, Value, value::whole},
    refusal::{Result, refuse},
    rules::saving::saved_as_text,
    wording::quoted,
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
        whole(text, 0, 9_999).map(|bulk: u64| Self(bulk * LIGHT_PER_BULK))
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
pub enum SupplyDie {
    #[default]
    D4,
    D6,
    D8,
    D10,
    D12,
}

impl Keyword for SupplyDie {
    const NOUN: &str = "die";
}

impl SupplyDie {
    pub fn sides(self) -> u32 {
        4 + 2 * self as u32
    }

    /// Steps along the chain, stopping at its ends.
    pub fn stepped(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).clamp(0, 4) as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SupplyLevel {
    pub name: String,
    pub dice: SourceDice,
}

/// An Availability Die and a Price Die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceDice(pub SupplyDie, pub SupplyDie);

impl Value for SourceDice {
    fn read(text: &str) -> Result<Self> {
        match text.split_once(['/', ' ']) {
            Some((availability, price)) => {
                Ok(Self(Value::read(availability)?, Value::read(price)?))
            }
            None => refuse(
                format!("{} is not two dice", quoted(text)),
                "write Availability/Price, like d8/d6",
            ),
        }
    }

    fn write(&self) -> String {
        format!("{}/{}", self.0, self.1)
    }
}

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
