//! What a character carries.

use serde::{Deserialize, Serialize};

use crate::rules::{Grams, Quantity, Ruleset, saving::is_default, supply::Bulk};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    pub name: String,
    pub qty: u16,
    pub level: u8,
    /// Of one.
    pub mass: Option<Grams>,
    pub bulk: Option<Bulk>,
    pub consumable: bool,
    /// SUP refills it a pack at a time.
    pub ammunition: bool,
    pub traits: String,
    /// The item on the same sheet that holds it.
    pub inside: Option<String>,
    /// For a weapon: the rounds that it takes, the rounds in it, and the item that it fires.
    pub capacity: u16,
    pub loaded: u16,
    pub fires: Option<String>,
    /// How many of `qty` came from SUP, and so cannot be handed over.
    pub from_sup: u16,
    /// Some of the rounds in it did.
    pub loaded_from_sup: bool,
}

impl Item {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            qty: 1,
            ..Self::default()
        }
    }

    pub fn is_ration(&self) -> bool {
        self.name.eq_ignore_ascii_case("ration") || self.name.eq_ignore_ascii_case("rations")
    }

    /// Of one. With neither mass nor Bulk listed, it is light.
    pub fn bulk(&self, rules: &Ruleset) -> Bulk {
        if let Some(bulk) = self.bulk {
            return bulk;
        }
        let Some(mass) = self.mass else {
            return Bulk(1);
        };
        // A `Bulk` counts light items, of which ten make a whole one.
        let whole_bulk = mass.0 / rules.bulk_mass.0;
        Bulk((whole_bulk * 10).max(1))
    }

    /// Of them all. Ammunition counts by the pack.
    pub fn total_bulk(&self, rules: &Ruleset) -> Bulk {
        let pieces = if self.ammunition {
            self.qty.div_ceil(rules.ammunition_pack)
        } else {
            self.qty
        };
        Bulk(self.bulk(rules).0 * u64::from(pieces))
    }

    pub fn total_mass(&self, rules: &Ruleset) -> Grams {
        if let Some(mass) = self.mass {
            return mass.times(self.qty.into());
        }
        if self.is_ration() {
            let mass = rules.ration_food + rules.ration_water.mass();
            return mass.times(self.qty.into());
        }
        self.total_bulk(rules).estimated_mass(rules)
    }

    /// Its mass is our estimate.
    pub fn is_estimated(&self) -> bool {
        self.mass.is_none() && self.qty > 0 && !self.is_ration()
    }

    /// Uses some up, those from SUP first.
    pub fn spend(&mut self, qty: u16) {
        self.qty = self.qty.saturating_sub(qty);
        self.from_sup = self.from_sup.saturating_sub(qty);
    }
}
