//! Finding items on a sheet, what holds them, and whether SUP can provide them.

use crate::{
    campaign::{Character, Item},
    input::lookup,
    refusal::Result,
};
impl Character {
    /// The place of the item that `typed` names or begins.
    pub fn find_item(&self, typed: &str) -> Result<Option<usize>> {
        lookup::find(
            typed,
            self.items.iter().map(|item| item.name.as_str()).zip(0..),
        )
    }

    pub fn pick_item(&self, typed: &str) -> Result<usize> {
        lookup::pick(
            "item",
            typed,
            self.items.iter().map(|item| item.name.as_str()).zip(0..),
        )
        .map_err(|refusal| refusal.at(self.name()))
    }

    pub fn item_named(&self, name: &str) -> Option<usize> {
        self.items
            .iter()
            .position(|item| lookup::same(&item.name, name))
    }

    /// What holds an item, then what holds that. It ends even if they hold each other.
    pub fn containers<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        let holder = |item: &Item| self.items.get(self.item_named(item.inside.as_ref()?)?);
        std::iter::successors(holder(item), move |item| holder(item)).take(self.items.len())
    }

    /// By its own trait, or as the contents of a consumable kit.
    pub fn is_consumable(&self, item: &Item) -> bool {
        item.consumable || self.containers(item).any(|kit| kit.consumable)
    }

    /// The contents of a consumable kit are at least of its level.
    pub fn level_of(&self, item: &Item) -> u8 {
        self.containers(item)
            .filter(|kit| kit.consumable)
            .map(|kit| kit.level)
            .fold(item.level, u8::max)
    }

    /// Which of the five conditions of a Supply Check fails for an item on the sheet, if any.
    pub fn bar_to_supply(&self, item: &Item) -> Option<String> {
        let (name, owner) = (&item.name, self.name());
        Some(if !self.is_consumable(item) {
            format!("{name} lacks the consumable trait")
        } else if self.level_of(item) > self.sheet.level {
            format!(
                "{name} is level {}, above {owner}'s level {}",
                self.level_of(item),
                self.sheet.level
            )
        } else if item.qty > 0 {
            format!("{owner} still carries {} of {name}", item.qty)
        } else if self.vitals.sup == 0 {
            format!("{owner} has no SUP left")
        } else {
            return None;
        })
    }
}
