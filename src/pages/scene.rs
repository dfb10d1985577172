//! A scene, its loot and the remembered foes, in words.

use super::Page;
use crate::{
    campaign::{
        Campaign, Stand,
        derived::stride::METRES_IN_A_HEX,
        view::{ActorView, SceneView},
    },
    wording::{dice_change, join, minus},
};

/// `▸` for the one who is acting, `✓` after their turn and `…` while they wait.
pub fn sign(actor: &ActorView) -> &'static str {
    match actor.stand {
        _ if actor.is_acting => "▸",
        Stand::Acted => "✓",
        Stand::Waiting => "…",
        Stand::Ready => " ",
    }
}

/// Nothing unless both stand on the line.
pub fn distance(from: Option<&ActorView>, to: &ActorView) -> String {
    match from
        .filter(|from| from.id != to.id)
        .and_then(|from| from.hex.zip(to.hex))
    {
        Some((from, to)) => format!("{} m", u32::from(from.abs_diff(to)) * METRES_IN_A_HEX),
        None => String::new(),
    }
}

pub fn notes(actor: &ActorView) -> String {
    let is_down = actor
        .figures
        .as_ref()
        .is_some_and(|figures| figures.stamina.now == 0 || actor.is_out);
    let state = is_down.then(|| actor.state.to_owned());
    join(state.iter().chain(&actor.notes), ", ")
}

pub fn page(scene: &SceneView) -> Page {
    let mut page = Page::new(format!("{} · Turn {}", scene.name, scene.turn));
    let row = |actor: &ActorView| {
        let figures = actor.figures.as_ref();
        let reach = actor
            .hex
            .and(figures)
            .map(|figures| format!("{} or {} hexes", figures.reach[0], figures.reach[1]));
        [
            format!("{} {}", sign(actor), actor.name),
            actor.side.to_string(),
            figures
                .and_then(|figures| figures.initiative)
                .map(minus)
                .unwrap_or_default(),
            figures.map_or(actor.state.into(), |figures| figures.stamina.to_string()),
            figures
                .filter(|figures| figures.penalty != 0)
                .map(|figures| dice_change(figures.penalty))
                .unwrap_or_default(),
            figures
                .map(|figures| figures.weapon.clone())
                .unwrap_or_default(),
            actor.hex.map(minus).unwrap_or_default(),
            reach.unwrap_or_default(),
            distance(scene.acting(), actor),
            notes(actor),
        ]
    };
    page.table(
        [
            "  Name", "Side", "Order", "Stamina", "Dice", "Weapon", "Hex", "Can move", "Away",
            "Notes",
        ],
        scene.actors.iter().map(row),
    );
    page
}

pub fn loot(campaign: &Campaign) -> Page {
    let mut page = Page::new("Loot");
    page.table(
        ["Item", "Qty"],
        campaign
            .loot
            .iter()
            .map(|item| [item.name.clone(), item.qty.to_string()]),
    );
    if campaign.loot.is_empty() {
        page.text("None. Foes leave theirs when a scene ends.");
    }
    page
}

pub fn foes(campaign: &Campaign) -> Page {
    let mut page = Page::new("Remembered foes");
    let rows = campaign.foes.iter().map(|foe| {
        let character = &foe.character;
        let ratings = character
            .attributes()
            .chain(character.skills())
            .map(|(name, dice)| format!("{name} {dice}"));
        [
            character.name().into(),
            character.total_stamina().to_string(),
            join(character.weapons().map(|weapon| &weapon.name), ", "),
            join(ratings, ", "),
        ]
    });
    page.table(["Name", "Stamina", "Weapons", "Ratings"], rows);
    if campaign.foes.is_empty() {
        page.text("None yet. Make one like `foe Bandit agi=3 stamina=5`.");
    }
    page
}
