//! What an event that rolls dice puts at stake, for a form to show first.

use crate::{
    campaign::{Campaign, Character, Event, Item},
    pages::odds::chances,
    rules::supply,
    wording::{count, percent},
};

pub fn stakes(event: &Event, campaign: &Campaign) -> Option<String> {
    match event {
        Event::Use { who, item, .. } | Event::Reload { who, weapon: item } => {
            let owner = campaign.character(*who).ok()?;
            let item = &owner.items[owner.pick_item(item).ok()?];
            let item = item
                .fires
                .as_ref()
                .and_then(|name| owner.items.get(owner.item_named(name)?))
                .unwrap_or(item);
            (item.qty == 0).then(|| supply_check(owner, item, campaign))
        }
        Event::Fall { who, test, .. } => {
            let built = test.for_a_fall(*who.first()?).build(campaign).ok()?;
            Some(format!(
                "Each six negates 1 damage. {}: {}",
                built.how(),
                chances(built.pool)
            ))
        }
        Event::Burn { contact, .. } => {
            let degree = contact.degree()?;
            Some(format!(
                "A {degree}-degree burn, which costs {} and heals in {}d6 Days",
                count(degree.dice(), "die"),
                degree.healing_dice()?
            ))
        }
        _ => None,
    }
}

fn supply_check(owner: &Character, item: &Item, campaign: &Campaign) -> String {
    let (sides, dc) = (
        campaign.rules.check_die,
        supply::difficulty(owner.level_of(item), &campaign.rules),
    );
    let risk = percent((f64::from(dc - 1) / f64::from(sides)).min(1.0));
    format!(
        "No {} is left, so this is a Supply Check: d{sides} against DC {dc}, with a {risk} chance to lose 1 of {} SUP",
        item.name, owner.vitals.sup
    )
}
