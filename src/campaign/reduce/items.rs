//! Adding, editing and dropping items.

use super::reducer::{Reducer, list_changes};
use crate::{
    campaign::{
        event::Deal,
        fields::ITEM,
        payment::Holder,
        report::Kind,
        state::{Character, CharacterId, Item},
    },
    input::{
        Value,
        field::{Edits, differences},
        lookup,
    },
    refusal::{Result, refuse},
    rules::{
        Ruleset,
        money::{Sum, Terms},
    },
    wording::count,
};

impl Reducer<'_> {
    /// Adds an item, or edits the one of that name.
    pub(super) fn set_item(
        &mut self,
        id: CharacterId,
        name: &str,
        edits: &Edits<Item>,
    ) -> Result<()> {
        let character = self.campaign.character(id)?;
        let known = character.item_named(name);
        let old = match known {
            Some(item_index) => character.items[item_index].clone(),
            // `qty=+2` of what they lack makes two.
            None if edits.has("qty") => Item {
                qty: 0,
                ..Item::new(name)
            },
            None => Item::new(name),
        };
        let item = edited_item(character, &old, edits)?;

        let resized = edits.has("inside") || edits.has("bulk") || edits.has("mass");
        if resized
            && let Some(cause) = nesting_fault(character, &old.name, &item, &self.campaign.rules)
        {
            self.refuse_unless_forced(cause, "choose a larger container")?;
        }

        let character = self.campaign.characters.by_id_mut(id)?;
        let owner = character.name();
        let text;
        if let Some(item_index) = known {
            let changes = list_changes(&differences(ITEM, &old, &item));
            text = format!("{owner}'s {}: {changes}", old.name);
            character.rename_references(&old.name, Some(&item.name));
            character.items[item_index] = item;
        } else {
            let consumable = if item.consumable { ", consumable" } else { "" };
            text = format!("{owner} has {} ×{}{consumable}", item.name, item.qty);
            character.items.push(item);
        }
        self.report_text(Kind::Sheet, &[id], text);
        Ok(())
    }

    /// One that they have already is one more, unless a quantity is given.
    pub(super) fn buy_item(
        &mut self,
        id: CharacterId,
        name: &str,
        edits: &Edits<Item>,
        price: Sum,
    ) -> Result<()> {
        let mut edits = edits.clone();
        if self.campaign.character(id)?.item_named(name).is_some() && !edits.has("qty") {
            edits = edits.with("qty", |item| item.qty = item.qty.saturating_add(1));
        }
        self.set_item(id, name, &edits)?;
        self.pay(&Deal {
            from: vec![Holder::Character(id)],
            to: Vec::new(),
            sum: price,
            each: false,
            terms: Terms::Outright,
            card: None,
            reason: name.into(),
        })
    }

    pub(super) fn drop_item(
        &mut self,
        id: CharacterId,
        typed: &str,
        qty: Option<u16>,
    ) -> Result<()> {
        let character = self.campaign.characters.by_id_mut(id)?;
        let item_index = character.pick_item(typed)?;
        let owner = character.sheet.name.clone();
        let item = &mut character.items[item_index];
        let text = match qty {
            Some(qty) if qty > item.qty => {
                return refuse(
                    format!("{owner} has only {} of {}", item.qty, item.name),
                    "drop fewer",
                );
            }
            // A consumable stays on the sheet at 0, for SUP.
            Some(qty) if qty < item.qty || item.consumable => {
                item.spend(qty);
                format!("{owner} drops {} ×{qty}: {} left", item.name, item.qty)
            }
            _ => {
                let item = character.remove_item(item_index);
                format!("{} is struck from {owner}'s sheet", item.name)
            }
        };
        self.report_text(Kind::Sheet, &[id], text);
        Ok(())
    }
}

/// A copy of `old` with the edits made, and with the items that it refers to named in full.
fn edited_item(owner: &Character, old: &Item, edits: &Edits<Item>) -> Result<Item> {
    let mut item = old.clone();
    edits.apply(&mut item)?;
    item.from_sup = item.from_sup.min(item.qty);
    for (field, reference) in [("inside", &mut item.inside), ("fires", &mut item.fires)] {
        if let Some(typed) = reference
            && edits.has(field)
        {
            let item_index = owner.pick_item(typed)?;
            *reference = Some(owner.items[item_index].name.clone());
        }
    }
    if item.loaded > item.capacity {
        return refuse(
            format!("{} holds only {}", item.name, count(item.capacity, "round")),
            "raise its capacity",
        );
    }
    Ok(item)
}

/// Says so if `item` is too big for its container, or too small for its contents, which still
/// know it as `old_name`.
fn nesting_fault(
    owner: &Character,
    old_name: &str,
    item: &Item,
    rules: &Ruleset,
) -> Option<String> {
    if let Some(container) = owner.containers(item).next()
        && !fits(item, container, rules)
    {
        return Some(does_not_fit(item, container, rules));
    }
    for other in &owner.items {
        if let Some(holder) = &other.inside
            && lookup::same(holder, old_name)
            && !fits(other, item, rules)
        {
            return Some(does_not_fit(other, item, rules));
        }
    }
    None
}

/// A container with no listed Bulk holds anything.
fn fits(inner: &Item, outer: &Item, rules: &Ruleset) -> bool {
    outer.bulk.is_none_or(|room| inner.bulk(rules) <= room)
}

fn does_not_fit(inner: &Item, outer: &Item, rules: &Ruleset) -> String {
    let with_bulk = |item: &Item| format!("{} (Bulk {})", item.name, item.bulk(rules).write());
    format!("{} does not fit in {}", with_bulk(inner), with_bulk(outer))
}
