//! SUP, provisions and Supply Sources.

use crate::{
    campaign::{Campaign, Character, Group, Source, view::LoadView},
    pages::{Page, provisions},
    rules::{Grams, Millilitres},
    wording::{join, signed},
};

pub fn remarks(source: &Source) -> Vec<String> {
    let mut remarks = Vec::new();
    if source.haggled {
        remarks.push("haggled".into());
    }
    if !source.visited {
        remarks.push("unvisited".into());
    }
    for condition in &source.conditions {
        let mut steps = Vec::new();
        if condition.availability != 0 {
            steps.push(format!("Availability {}", signed(condition.availability)));
        }
        if condition.price != 0 {
            steps.push(format!("Price {}", signed(condition.price)));
        }
        remarks.push(format!("{} ({})", condition.name, steps.join(", ")));
    }
    remarks
}

pub fn refresh(source: &Source, campaign: &Campaign) -> Option<String> {
    let time = source.refreshes?;
    Some(format!("refreshes {}", time.seen_from(campaign.now)))
}

pub fn page(campaign: &Campaign) -> Page {
    let mut page = Page::new("Supply");
    page.heading("Supply Sources");
    if campaign.sources.is_empty() {
        page.text("None yet.");
    }
    sources(&mut page, campaign, |_| true);
    page.heading("Provisions");
    stores(&mut page, campaign);
    page.heading("SUP and load");
    loads(&mut page, campaign);
    page
}

pub fn sources(page: &mut Page, campaign: &Campaign, is_shown: impl Fn(&Source) -> bool) {
    let row = |source: &Source| {
        let refresh = match source.refreshes {
            Some(time) => time.seen_from(campaign.now),
            None => "never".into(),
        };
        let mut notes = remarks(source);
        if let Some(place) = source.at
            && !campaign.is_near(source)
        {
            notes.push(format!("far off at {}", campaign.card_name(place)));
        }
        [
            source.name.clone(),
            source.dice(),
            source.offer(),
            refresh,
            notes.join(", "),
        ]
    };
    page.table(
        ["Source", "Dice", "Offer", "Refresh", "Notes"],
        campaign
            .sources
            .iter()
            .filter(|source| is_shown(source))
            .map(row),
    );
}

fn stores(page: &mut Page, campaign: &Campaign) {
    let projection = campaign.project();
    let row = |group: &Group| {
        let prospects = projection.of(group.id);
        let water_used = campaign.daily_use::<Millilitres>(group);
        let food_used = campaign.daily_use::<Grams>(group);
        let rations = match campaign.rations(group) {
            Some(rations) => rations.to_string(),
            None => String::new(),
        };
        [
            group.name.clone(),
            provisions::store::<Millilitres>(group, prospects.water.days()),
            provisions::store::<Grams>(group, prospects.food.days()),
            format!("{water_used}, {food_used}"),
            rations,
        ]
    };
    page.table(
        ["Group", "Water", "Food", "Uses a Day", "Rations"],
        campaign.groups.iter().map(row),
    );
}

fn loads(page: &mut Page, campaign: &Campaign) {
    let mut rows = Vec::new();
    for group in campaign.groups.iter() {
        for (character, situation) in campaign.situations(group) {
            if character.is_alive() {
                rows.push([
                    character.name().into(),
                    format!("{}/{}", character.vitals.sup, character.max_sup()),
                    LoadView::of(character, &situation).to_string(),
                    consumables(character),
                ]);
            }
        }
    }
    page.table(["Name", "SUP", "Load", "Consumables"], rows);
}

fn consumables(character: &Character) -> String {
    let items = character
        .items
        .iter()
        .filter(|item| character.is_consumable(item));
    join(
        items.map(|item| format!("{} {}", item.name, item.qty)),
        ", ",
    )
}
