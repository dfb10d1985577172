//! Supply Sources, and finds.

use serde::{Deserialize, Serialize};

use super::{Id, Record};
use crate::rules::{Instant, Sp, saving::is_default, supply::SupplyDie};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    pub id: SourceId,
    pub name: String,
    /// With no place, it is open to any group with a player in it.
    pub at: Option<super::CardId>,
    pub availability_die: SupplyDie,
    /// A find has none: it is free, and never refreshes.
    pub price_die: Option<SupplyDie>,
    pub conditions: Vec<SourceCondition>,
    pub available: u16,
    pub price: Sp,
    pub haggled: bool,
    /// The price before a Contest moved it. Until they buy, the GM can give other steps from here.
    pub asked: Option<Sp>,
    /// Something was bought since the last refresh, so the price is set.
    pub bought: bool,
    pub refreshes: Option<Instant>,
    pub visited: bool,
}

/// Steps along the chain of dice.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SourceCondition {
    pub name: String,
    pub availability: i8,
    pub price: i8,
}

impl Source {
    /// A find is free, and never refreshes.
    pub fn is_find(&self) -> bool {
        self.price_die.is_none()
    }

    /// The die of the next roll, after conditions.
    pub fn next_availability_die(&self) -> SupplyDie {
        let steps = self
            .conditions
            .iter()
            .map(|condition| i32::from(condition.availability));
        self.availability_die.stepped(steps.sum())
    }

    /// The die of the next roll, after conditions.
    pub fn next_price_die(&self) -> Option<SupplyDie> {
        let steps = self
            .conditions
            .iter()
            .map(|condition| i32::from(condition.price));
        self.price_die.map(|die| die.stepped(steps.sum()))
    }

    /// `d8/d6`, or `d8/d6 → d6/d6` under conditions.
    pub fn dice(&self) -> String {
        let base = write_dice(self.availability_die, self.price_die);
        let effective = write_dice(self.next_availability_die(), self.next_price_die());
        if base == effective {
            base
        } else {
            format!("{base} → {effective}")
        }
    }

    pub fn offer(&self) -> String {
        if self.is_find() {
            format!("{} SUP to take", self.available)
        } else {
            format!("{} SUP at {}", self.available, self.price)
        }
    }
}

fn write_dice(availability: SupplyDie, price: Option<SupplyDie>) -> String {
    match price {
        Some(price) => format!("{availability}/{price}"),
        None => availability.to_string(),
    }
}

pub type SourceId = Id<Source>;

impl Record for Source {
    const NOUN: &str = "source";
    const LIMIT: usize = 1_000;

    fn id(&self) -> SourceId {
        self.id
    }

    fn name(&self) -> &str {
        &self.name
    }
}
