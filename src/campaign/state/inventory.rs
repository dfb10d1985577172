//! The items on a sheet: finding them, what holds them, and whether SUP can provide them.

use crate::{
    campaign::{Character, Item},
    input::{
        lookup,
        words::{Word, spelt},
    },
    refusal::Result,
};

impl Character {
    /// The index of the item that `typed` names or begins.
    pub fn find_item(&self, typed: &str) -> Result<Option<usize>> {
        lookup::find(typed, self.item_names())
    }

    /// As [`Self::find_item`], but an unknown name is refused.
    pub fn pick_item(&self, typed: &str) -> Result<usize> {
        lookup::pick("item", typed, self.item_names()).map_err(|refusal| refusal.at(self.name()))
    }

    /// Each with its index.
    fn item_names(&self) -> impl Iterator<Item = (&str, usize)> + Clone {
        self.items.iter().map(|item| item.name.as_str()).zip(0..)
    }

    /// The index of the item whose whole name this is, in any case.
    pub fn item_named(&self, name: &str) -> Option<usize> {
        lookup::position(self.items.iter().map(|item| item.name.as_str()), name)
    }

    /// The item that these words name in full. Without quotes, they may be its plural or its singular.
    pub fn item_called(&self, words: &[Word]) -> Option<&Item> {
        let name = spelt(words);
        if let Some(item_index) = self.item_named(&name) {
            return self.items.get(item_index);
        }
        if words.iter().any(|word| word.quoted) {
            return None;
        }
        self.items
            .iter()
            .find(|item| lookup::differ_in_number(&item.name, &name))
    }

    /// Takes an item off the sheet. What it held falls loose.
    pub(in crate::campaign) fn remove_item(&mut self, item_index: usize) -> Item {
        let item = self.items.remove(item_index);
        self.rename_references(&item.name, None);
        item
    }

    /// Points every reference to the item `old` at `new`, or at nothing.
    pub(in crate::campaign) fn rename_references(&mut self, old: &str, new: Option<&str>) {
        for item in &mut self.items {
            item.rename_reference(old, new);
        }
    }

    fn container_of(&self, item: &Item) -> Option<&Item> {
        let name = item.inside.as_ref()?;
        let item_index = self.item_named(name)?;
        self.items.get(item_index)
    }

    /// What holds an item, then what holds that. It ends even if they hold each other.
    pub fn containers<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        let nearest = self.container_of(item);
        let outwards = std::iter::successors(nearest, |inner| self.container_of(inner));
        outwards.take(self.items.len())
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
        let name = &item.name;
        let owner = self.name();
        if !self.is_consumable(item) {
            return Some(format!("{name} lacks the consumable trait"));
        }
        let level = self.level_of(item);
        let own_level = self.sheet.level;
        if level > own_level {
            return Some(format!(
                "{name} is level {level}, above {owner}'s level {own_level}"
            ));
        }
        if item.qty > 0 {
            return Some(format!("{owner} still carries {} of {name}", item.qty));
        }
        if self.vitals.sup == 0 {
            return Some(format!("{owner} has no SUP left"));
        }
        None
    }
}
