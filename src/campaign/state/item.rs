//! What a character carries.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::Staple,
    input::lookup,
    rules::{Grams, Millilitres, Quantity, Ruleset, saving::is_default, supply::Bulk},
};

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
    /// The adequate food and drink in one, if not a Ration's.
    pub food: Option<Grams>,
    pub water: Option<Millilitres>,
    /// The item on the same sheet that holds it.
    pub inside: Option<String>,
    /// For a weapon: its damage before MoS, and the attribute and skill that it is used with.
    pub dv: Option<u8>,
    pub pool: String,
    /// For a weapon: the rounds that it takes, the rounds in it, and the item that it fires, which
    /// its owner may lack.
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

    /// It has the word in its name or among its traits.
    fn is_called_ration(&self) -> bool {
        let mut words = [&self.name, &self.traits]
            .into_iter()
            .flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric()));
        words
            .any(|word| word.eq_ignore_ascii_case("ration") || word.eq_ignore_ascii_case("rations"))
    }

    /// What one gives. None if it is neither food nor drink.
    pub fn fare(&self, rules: &Ruleset) -> Option<Fare> {
        let usual = if self.is_called_ration() {
            Fare {
                water: rules.ration_water,
                food: rules.ration_food,
            }
        } else if self.is_ration() {
            Fare::default()
        } else {
            return None;
        };
        Some(Fare {
            water: self.water.unwrap_or(usual.water),
            food: self.food.unwrap_or(usual.food),
        })
    }

    /// It is eaten or drunk, and opened by the standing orders.
    pub fn is_ration(&self) -> bool {
        self.food.is_some() || self.water.is_some() || self.is_called_ration()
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
        if let Some(fare) = self.fare(rules) {
            let mass = fare.food + fare.water.mass();
            return mass.times(self.qty.into());
        }
        self.total_bulk(rules).estimated_mass(rules)
    }

    /// Its mass is our estimate.
    pub fn is_estimated(&self) -> bool {
        self.mass.is_none() && self.qty > 0 && !self.is_ration()
    }

    /// A weapon remembers what it fires even when that is gone, so that it loads once some is back.
    pub(in crate::campaign) fn rename_reference(&mut self, old: &str, new: Option<&str>) {
        let is_old =
            |name: &Option<String>| name.as_ref().is_some_and(|name| lookup::same(name, old));
        if is_old(&self.inside) {
            self.inside = new.map(String::from);
        }
        if is_old(&self.fires) && new.is_some() {
            self.fires = new.map(String::from);
        }
    }

    /// Uses some up, those from SUP first.
    pub fn spend(&mut self, qty: u16) {
        self.qty = self.qty.saturating_sub(qty);
        self.from_sup = self.from_sup.saturating_sub(qty);
    }
}

/// Some water and some food.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fare {
    pub water: Millilitres,
    pub food: Grams,
}

impl Fare {
    pub fn plus(self, other: Self, times: u16) -> Self {
        Self {
            water: self.water + other.water.times(times.into()),
            food: self.food + other.food.times(times.into()),
        }
    }

    /// In millilitres or grams.
    pub fn of(self, staple: Staple) -> u64 {
        match staple {
            Staple::Water => self.water.0,
            Staple::Food => self.food.0,
        }
    }

    pub fn add(&mut self, staple: Staple, amount: u64) {
        match staple {
            Staple::Water => self.water = self.water + Millilitres(amount),
            Staple::Food => self.food = self.food + Grams(amount),
        }
    }
}
