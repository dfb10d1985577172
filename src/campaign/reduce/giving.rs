//! Handing items from one character to another.

use super::reducer::Reducer;
use crate::{
    campaign::{
        report::Kind,
        state::{Character, CharacterId, Item},
    },
    refusal::{Result, refuse},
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
        let text = format!("{giver_name} gives {name} ×{qty} to {taker_name}");

        let mut gifts = vec![Item {
            qty,
            inside: None,
            ..item.clone()
        }];
        if qty == item.qty {
            gifts.extend(contents(giver, item));
        } else {
            // The rounds stay in the weapons that are kept.
            gifts[0].loaded = 0;
        }
        if includes_sup(item, qty, &gifts[1..]) {
            self.refuse_unless_forced(
                format!("what SUP provided cannot be handed over, and {name} holds some"),
                "give only the rest",
            )?;
        }

        for gift in &gifts {
            take_away(self.campaign.characters.by_id_mut(from)?, gift, &gifts);
            receive(self.campaign.characters.by_id_mut(to)?, gift, &gifts);
        }
        self.report_text(Kind::Supply, &[from, to], text);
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
    let stays_listed = left.consumable && gifts.len() == 1;
    if left.qty == 0 && !stays_listed {
        giver.remove_item(item_index);
    }
}

/// A weapon keeps its link to ammunition that the taker has, or that is among the `gifts`.
fn receive(taker: &mut Character, gift: &Item, gifts: &[Item]) {
    if let Some(item_index) = taker.item_named(&gift.name) {
        let held = &mut taker.items[item_index];
        held.qty = held.qty.saturating_add(gift.qty);
        return;
    }

    let mut item = Item {
        from_sup: 0,
        loaded_from_sup: false,
        ..gift.clone()
    };
    if let Some(ammunition) = &gift.fires {
        let comes_along = gifts.iter().any(|other| other.name == *ammunition);
        if !comes_along && taker.item_named(ammunition).is_none() {
            item.fires = None;
        }
    }
    taker.items.push(item);
}
