//! The fields that count something. Reverting a step gives each the opposite change, where any
//! other field would go back to its old value.

use super::{Campaign, Character, Item};
use crate::{campaign::Stock, rules::money::Purse};

/// Rewrites each count so that going from `after` to `before` starts at its present value, and
/// ends at that with the step's change taken off.
pub fn rebase(before: &mut Campaign, after: &mut Campaign, present: &Campaign) {
    for present in &present.characters {
        if let (Ok(before), Ok(after)) = (
            before.characters.by_id_mut(present.id),
            after.characters.by_id_mut(present.id),
        ) {
            rebase_character(before, after, present);
        }
    }
    rebase_purse(&mut before.fund, &mut after.fund, present.fund);
    for present in &present.clocks {
        let is_same = |clock: &&mut super::ProgressClock| clock.id == present.id;
        if let (Some(before), Some(after)) = (
            before.clocks.iter_mut().find(is_same),
            after.clocks.iter_mut().find(is_same),
        ) {
            count(&mut before.filled, &mut after.filled, present.filled);
        }
    }
    for present in &present.sources {
        if let (Ok(before), Ok(after)) = (
            before.sources.by_id_mut(present.id),
            after.sources.by_id_mut(present.id),
        ) {
            // A later purchase sets the price and makes the source known, as this one did.
            if present.bought && present.available < after.available {
                before.bought = after.bought;
                before.visited = after.visited;
            }
            count(
                &mut before.available,
                &mut after.available,
                present.available,
            );
        }
    }
    for present in &present.groups {
        let (Ok(before), Ok(after)) = (
            before.groups.by_id_mut(present.id),
            after.groups.by_id_mut(present.id),
        ) else {
            continue;
        };
        if let (Stock::Amount(before), Stock::Amount(after), Stock::Amount(present)) = (
            &mut before.stores.water,
            &mut after.stores.water,
            present.stores.water,
        ) {
            count(&mut before.0, &mut after.0, present.0);
        }
        if let (Stock::Amount(before), Stock::Amount(after), Stock::Amount(present)) = (
            &mut before.stores.food,
            &mut after.stores.food,
            present.stores.food,
        ) {
            count(&mut before.0, &mut after.0, present.0);
        }
    }
}

fn rebase_character(before: &mut Character, after: &mut Character, present: &Character) {
    count(
        &mut before.vitals.stamina,
        &mut after.vitals.stamina,
        present.vitals.stamina,
    );
    count(
        &mut before.vitals.end_damage,
        &mut after.vitals.end_damage,
        present.vitals.end_damage,
    );
    count(
        &mut before.vitals.sup,
        &mut after.vitals.sup,
        present.vitals.sup,
    );
    count(
        &mut before.vitals.advancements,
        &mut after.vitals.advancements,
        present.vitals.advancements,
    );
    if let (Some(before), Some(after), Some(present)) = (
        &mut before.vitals.purse,
        &mut after.vitals.purse,
        present.vitals.purse,
    ) {
        rebase_purse(before, after, present);
    }
    for present in &present.items {
        let is_same = |item: &&mut Item| item.name == present.name;
        if let (Some(before), Some(after)) = (
            before.items.iter_mut().find(is_same),
            after.items.iter_mut().find(is_same),
        ) {
            count(&mut before.qty, &mut after.qty, present.qty);
            count(&mut before.from_sup, &mut after.from_sup, present.from_sup);
            count(&mut before.loaded, &mut after.loaded, present.loaded);
        }
    }
}

/// A purse has no lower bound, since a debt shows.
fn rebase_purse(before: &mut Purse, after: &mut Purse, present: Purse) {
    *before = Purse {
        sp: present.sp + before.sp - after.sp,
        cents: present.cents + before.cents - after.cents,
    };
    *after = present;
}

fn count<N: Copy + Into<i128> + TryFrom<i128>>(before: &mut N, after: &mut N, present: N) {
    let reverted = present.into() + (*before).into() - (*after).into();
    *before = N::try_from(reverted.max(0)).unwrap_or(present);
    *after = present;
}

/// Brings each count within its bounds.
pub fn bound(campaign: &mut Campaign) {
    for character in campaign.characters.iter_mut() {
        character.vitals.sup = character.vitals.sup.min(character.max_sup());
        character.vitals.stamina = character.vitals.stamina.min(character.total_stamina());
        character.vitals.end_damage = character.vitals.end_damage.min(character.sheet.end);
        for item in &mut character.items {
            item.loaded = item.loaded.min(item.capacity);
            item.from_sup = item.from_sup.min(item.qty);
        }
    }
}
