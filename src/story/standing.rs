//! Where everyone stood at the end of a session, and what they had gained in it.

use std::collections::BTreeMap;

use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        audience::Audience,
        derived::projection::Projection,
        telling::group_does,
        view::{GroupView, PartyView},
    },
    rules::units::Quantity,
    wording::{count, list},
};

pub struct StandingView {
    pub party: PartyView,
    /// A sentence for each group with a player in it, and one for a scene that was left unfinished.
    pub whereabouts: Vec<String>,
    /// Money and banked Advancements.
    pub holdings: BTreeMap<CharacterId, String>,
    pub fund: Option<String>,
    /// By name: new gear, and skills that have risen.
    pub gains: Vec<(String, String)>,
}

impl StandingView {
    pub fn of(start: &Campaign, end: &Campaign, audience: Audience) -> Self {
        // A recap tells nothing of what lay ahead.
        let mut party = PartyView::of(end, &Projection::default(), audience);
        party
            .groups
            .retain(|group| group.followed && !group.members.is_empty());

        let mut whereabouts = Vec::from_iter(
            party
                .groups
                .iter()
                .filter_map(|group| situation(group, end)),
        );
        // Its name may have been hidden or amended since.
        if end
            .scene
            .as_ref()
            .is_some_and(|scene| audience.knows(scene.group, end))
        {
            whereabouts.push("A scene is still under way.".into());
        }

        let mut holdings = BTreeMap::new();
        let mut gains = Vec::new();
        for character in party
            .members()
            .filter_map(|member| end.characters.find(member.id))
        {
            holdings.insert(character.id, held(character));
            if let Some(before) = start.characters.find(character.id) {
                gains.push((character.name().into(), gained(before, character)));
            }
        }

        Self {
            party,
            whereabouts,
            holdings,
            fund: (end.fund != Default::default()).then(|| end.fund.to_string()),
            gains,
        }
    }
}

/// `Caravan is at Kesh, with 45 L of water and 20 kg of food.`
fn situation(view: &GroupView, end: &Campaign) -> Option<String> {
    let stores = &end.groups.named(&view.name)?.stores;
    let mut stock = Vec::new();
    stock.extend(stores.water.amount().map(|water| amount_of(water, "water")));
    stock.extend(stores.food.amount().map(|food| amount_of(food, "food")));
    let stock = list(stock, "and");

    let place = match &view.journey {
        Some(journey) => format!(
            "{} short of {}",
            (journey.distance - journey.covered).roughly(),
            journey.destination
        ),
        None => view.whereabouts.clone(),
    };
    let is = group_does(&view.name, "is", "are");
    let has = group_does(&view.name, "has", "have");
    match (place.is_empty(), stock.is_empty()) {
        (true, true) => None,
        (true, false) => Some(format!("{has} {stock}.")),
        (false, true) => Some(format!("{is} {place}.")),
        (false, false) => Some(format!("{is} {place}, with {stock}.")),
    }
}

fn amount_of(amount: impl Quantity, what: &str) -> String {
    if amount.roughly().is_zero() {
        format!("no {what}")
    } else {
        format!("{} of {what}", amount.roughly())
    }
}

fn held(character: &Character) -> String {
    let mut held = Vec::from_iter(character.vitals.purse.map(|purse| purse.to_string()));
    if character.vitals.advancements > 0 {
        held.push(count(character.vitals.advancements, "Advancement"));
    }
    held.join(", ")
}

fn gained(before: &Character, after: &Character) -> String {
    let mut gained = Vec::new();
    for item in &after.items {
        if item.qty > 0 && before.item_named(&item.name).is_none() {
            gained.push(crate::wording::so_many(&item.name, item.qty.into()));
        }
    }
    let old: Vec<_> = before.attributes().chain(before.skills()).collect();
    for (name, dice) in after.attributes().chain(after.skills()) {
        if !old
            .iter()
            .any(|(old_name, old_dice)| *old_name == name && *old_dice >= dice)
        {
            gained.push(format!("{name} {dice}"));
        }
    }
    gained.join(", ")
}
