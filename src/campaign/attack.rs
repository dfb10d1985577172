//! An attack as it is asked for, and what its weapon brings to it.

use serde::{Deserialize, Serialize};

use super::{Campaign, Character, CharacterId, Item, roll::Approach};
use crate::{
    input::words::quote,
    refusal::{Result, refuse},
    rules::saving::is_default,
    wording::list,
};

/// A report keeps this, so that the attack can be made again.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// It names the attacker. With no pool of its own, it adds to the weapon's.
    pub approach: Approach,
    pub target: CharacterId,
    /// An item on the attacker's sheet, by its whole name.
    pub weapon: Option<String>,
    pub defence: Option<Approach>,
    /// In place of the weapon's.
    pub dv: Option<u8>,
    pub armour: u8,
}

impl Item {
    pub fn is_weapon(&self) -> bool {
        self.dv.is_some() || !self.pool.is_empty() || self.capacity > 0
    }

    /// `pool` read as a pool: `agi+firearms`, with any number of dice added.
    pub fn approach(&self) -> Approach {
        let mut approach = Approach::default();
        for term in self
            .pool
            .replace('-', "+-")
            .split('+')
            .map(str::trim)
            .filter(|term| !term.is_empty())
        {
            match (term.parse(), approach.traits.last_mut()) {
                (Ok(dice), _) => approach.numbers.push(dice),
                // The hyphen was part of a skill's name.
                (Err(_), Some(skill)) if term.starts_with('-') => *skill += term,
                (Err(_), _) => approach.traits.push(term.into()),
            }
        }
        approach
    }
}

impl Character {
    pub fn weapons(&self) -> impl Iterator<Item = &Item> + Clone {
        self.items
            .iter()
            .filter(|item| item.qty > 0 && item.is_weapon())
    }

    /// The one that they last attacked with, or their only one.
    pub fn usual_weapon(&self) -> Option<&Item> {
        let last = self
            .orders
            .weapon
            .as_ref()
            .and_then(|name| self.weapons().find(|weapon| weapon.name == *name));
        last.or_else(|| {
            self.weapons()
                .next()
                .filter(|_| self.weapons().count() == 1)
        })
    }

    /// For an attack that names none. None if they have no weapon at all.
    pub fn weapon_in_hand(&self) -> Result<Option<&Item>> {
        let weapon = self.usual_weapon();
        if weapon.is_none() && self.weapons().next().is_some() {
            let choices = self
                .weapons()
                .map(|weapon| format!("`with {}`", quote(&weapon.name)));
            return refuse(
                format!("{} has several weapons", self.name()),
                format!("add {}", list(choices, "or")),
            );
        }
        Ok(weapon)
    }
}

impl Attack {
    pub fn attacker(&self) -> CharacterId {
        self.approach.who.unwrap_or_default()
    }

    pub fn weapon<'a>(&self, campaign: &'a Campaign) -> Result<Option<&'a Item>> {
        let attacker = campaign.character(self.attacker())?;
        let Some(name) = &self.weapon else {
            return Ok(None);
        };
        Ok(attacker.items.get(attacker.pick_item(name)?))
    }

    /// What gives it a pool and a DV: its weapon, or how this foe has attacked without one.
    fn means<'a>(&self, campaign: &'a Campaign) -> Result<Option<&'a Item>> {
        let bare = || campaign.actor(self.attacker())?.bare_attack.as_ref();
        Ok(self.weapon(campaign)?.or_else(bare))
    }

    /// The attacker's whole pool.
    pub fn pool(&self, campaign: &Campaign) -> Result<Approach> {
        let mut approach = self.approach.clone();
        if approach.traits.is_empty() {
            let own = self
                .means(campaign)?
                .map(Item::approach)
                .unwrap_or_default();
            if own == Approach::default() {
                return refuse(
                    format!(
                        "{} has no pool",
                        self.weapon.as_deref().unwrap_or("the attack")
                    ),
                    "add one and a DV, like `agi+firearms dv 3`",
                );
            }
            approach.traits = own.traits;
            approach.numbers.splice(..0, own.numbers);
        }
        Ok(approach)
    }

    pub fn dv(&self, campaign: &Campaign) -> Result<u8> {
        match self
            .dv
            .or(self.means(campaign)?.and_then(|weapon| weapon.dv))
        {
            Some(dv) => Ok(dv),
            None => refuse(
                format!(
                    "{} has no DV",
                    self.weapon.as_deref().unwrap_or("the attack")
                ),
                "give one, like `dv 3`",
            ),
        }
    }

    /// The same, with no dice from the table.
    pub fn recipe(&self) -> Self {
        let mut recipe = self.clone();
        for approach in recipe.defence.iter_mut().chain([&mut recipe.approach]) {
            approach.typed = None;
        }
        recipe
    }
}
