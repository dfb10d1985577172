//! Handing items from one character to another.

use super::reducer::Reducer;
use crate::{
    campaign::{
        report::{Kind, Report},
        state::{Character, CharacterId, Item},
    },
    input::lookup,
    refusal::{Result, refuse},
    wording::so_many,
};

impl Reducer<'_> {
    /// With no `qty`, all of them. A container goes with its contents.
    pub(super) fn give(
        &mut self,
        from: CharacterId,
        typed: &str,
        to: CharacterId,
        qty: Option<u16>,
    ) -> Result<()> {
        let giver = self.campaign.character(from)?;
        let item = &giver.items[giver.pick_item(typed)?];
        let qty = qty.unwrap_or(item.qty);
        let giver_name = giver.name();
        let taker_name = self.campaign.name(to);
        let name = &item.name;
        if from == to || qty == 0 || qty > item.qty {
            return refuse(
                format!("{giver_name} cannot hand over {qty} of {name} to {taker_name}"),
                format!("give someone else up to the {} carried", item.qty),
            );
        }
        let mut text = format!("{giver_name} gives {name} ×{qty} to {taker_name}");

        let told = format!(
            "{giver_name} gives {} to {taker_name}",
            so_many(name, qty.into())
        );
        let mut gifts = vec![Item {
            qty,
            inside: None,
            // It keeps what its kit gave it.
            consumable: giver.is_consumable(item),
            level: giver.level_of(item),
            ..item.clone()
        }];
        if qty == item.qty {
            gifts.extend(contents(giver, item));
        } else {
            // The rounds stay in the weapons that are kept.
            gifts[0].loaded = 0;
            gifts[0].loaded_from_sup = false;
        }
        if includes_sup(item, qty, &gifts[1..]) {
            self.refuse_unless_forced(
                format!("what SUP provided cannot be handed over, and {name} holds some"),
                "give only the rest",
            )?;
        }

        let giver = self.campaign.characters.by_id_mut(from)?;
        for gift in &gifts {
            take_away(giver, gift, &gifts);
        }
        let new_name = receive(self.campaign.characters.by_id_mut(to)?, gifts);
        if let Some(new_name) = new_name {
            text += &format!(", who lists it as {new_name}");
        }
        self.report(
            Report::new(Kind::Supply, text)
                .about(&[from, to])
                .told_as(told),
        );
        Ok(())
    }
}

/// Everything in a container, however deep.
fn contents(owner: &Character, container: &Item) -> Vec<Item> {
    let is_inside = |item: &Item| {
        owner
            .containers(item)
            .any(|outer| outer.name == container.name)
    };
    owner
        .items
        .iter()
        .filter(|item| is_inside(item))
        .cloned()
        .collect()
}

/// Whether giving `qty` of `item`, and its contents, would pass on something that SUP provided.
fn includes_sup(item: &Item, qty: u16, contents: &[Item]) -> bool {
    let has_sup_rounds = |weapon: &Item| weapon.loaded_from_sup && weapon.loaded > 0;
    let free_to_give = item.qty.saturating_sub(item.from_sup);
    qty > free_to_give
        || has_sup_rounds(item)
        || contents
            .iter()
            .any(|inner| inner.from_sup > 0 || has_sup_rounds(inner))
}

/// A used-up consumable stays on the giver's sheet, if it is the only one of the `gifts`.
fn take_away(giver: &mut Character, gift: &Item, gifts: &[Item]) {
    let Some(item_index) = giver.item_named(&gift.name) else {
        return;
    };
    let left = &mut giver.items[item_index];
    left.qty -= gift.qty;
    left.from_sup = left.from_sup.min(left.qty);
    left.loaded -= gift.loaded;
    let stays_listed = left.consumable && gifts.len() == 1;
    if left.qty == 0 && !stays_listed {
        giver.remove_item(item_index);
    }
}

/// Only like items stack. Another of the same name gets a number, and the first gift's is returned.
pub(super) fn receive(taker: &mut Character, mut gifts: Vec<Item>) -> Option<String> {
    let given_name = gifts.first()?.name.clone();
    for index in 0..gifts.len() {
        let old_name = gifts[index].name.clone();
        let new_name = name_on_sheet(taker, &gifts[index], &gifts);
        gifts[index].name = new_name.clone();
        for gift in &mut gifts {
            gift.rename_reference(&old_name, Some(&new_name));
        }
    }

    let listed_name = gifts[0].name.clone();
    for gift in gifts {
        match taker.item_named(&gift.name) {
            Some(item_index) => taker.items[item_index].qty += gift.qty,
            None => taker.items.push(Item {
                from_sup: 0,
                loaded_from_sup: false,
                ..gift
            }),
        }
    }
    (listed_name != given_name).then_some(listed_name)
}

/// `Sword`, `Sword 2`, `Sword 3`: the first name that is free, or that a like item has.
fn name_on_sheet(taker: &Character, gift: &Item, gifts: &[Item]) -> String {
    let mut name = gift.name.clone();
    for number in 2.. {
        let fits = match taker.item_named(&name) {
            Some(item_index) => stacks_with(gift, &taker.items[item_index]),
            None => {
                name == gift.name || !gifts.iter().any(|other| lookup::alike(&other.name, &name))
            }
        };
        if fits {
            break;
        }
        name = format!("{} {number}", gift.name);
    }
    name
}

/// They differ only in how many there are and where they are kept. Weapons never stack, since each
/// has its own rounds.
fn stacks_with(gift: &Item, held: &Item) -> bool {
    let as_if_held = Item {
        name: held.name.clone(),
        qty: held.qty,
        from_sup: held.from_sup,
        inside: gift.inside.clone().or(held.inside.clone()),
        ..gift.clone()
    };
    gift.capacity == 0 && as_if_held == *held
}
