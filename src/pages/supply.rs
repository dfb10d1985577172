//! SUP, provisions and Supply Sources.

use crate::{
    campaign::{Campaign, Source, view::LoadView},
    pages::{Page, provisions},
    rules::{Grams, Millilitres},
    wording::{join, signed},
};

pub fn remarks(source: &Source) -> Vec<String> {
    let steps = |noun, steps: i8| (steps != 0).then(|| format!("{noun} {}", signed(steps)));
    let conditions = source.conditions.iter().map(|it| {
        format!(
            "{} ({})",
            it.name,
            join(
                [
                    steps("Availability", it.availability),
                    steps("Price", it.price)
                ]
                .into_iter()
                .flatten(),
                ", "
            )
        )
    });
    let flags = [(source.haggled, "haggled"), (!source.visited, "unvisited")];
    flags
        .iter()
        .filter(|(set, _)| *set)
        .map(|(_, flag)| flag.to_string())
        .chain(conditions)
        .collect()
}

pub fn refresh(source: &Source, campaign: &Campaign) -> Option<String> {
    source
        .refreshes
        .map(|at| format!("refreshes {}", at.seen_from(campaign.now)))
}

pub fn sources(page: &mut Page, campaign: &Campaign) {
    let row = |it: &Source| {
        let refresh = it
            .refreshes
            .map_or("never".into(), |at| at.seen_from(campaign.now));
        [
            it.name.clone(),
            it.dice(),
            it.offer(),
            refresh,
            remarks(it).join(", "),
        ]
    };
    page.table(
        ["Source", "Dice", "Offer", "Refresh", "Notes"],
        campaign.sources.iter().map(row),
    );
}

pub fn page(campaign: &Campaign) -> Page {
    let mut page = Page::new("Supply");
    page.heading("Supply Sources");
    if campaign.sources.is_empty() {
        page.text("None yet.");
    }
    sources(&mut page, campaign);
    page.heading("Provisions");
    page.table(
        ["Group", "Water", "Food", "Uses a Day", "Rations"],
        campaign.groups.iter().map(|it| {
            let used = format!(
                "{}, {}",
                campaign.daily_use::<Millilitres>(it),
                campaign.daily_use::<Grams>(it)
            );
            let rations = campaign
                .rations(it)
                .map(|n| n.to_string())
                .unwrap_or_default();
            [
                it.name.clone(),
                provisions::store::<Millilitres>(it, campaign),
                provisions::store::<Grams>(it, campaign),
                used,
                rations,
            ]
        }),
    );
    page.heading("SUP and load");
    let everyone = campaign
        .groups
        .iter()
        .flat_map(|group| campaign.situations(group))
        .filter(|(it, _)| it.is_alive());
    page.table(
        ["Name", "SUP", "Load", "Consumables"],
        everyone.map(|(it, situation)| {
            let consumables = it
                .items
                .iter()
                .filter(|item| it.is_consumable(item))
                .map(|item| format!("{} {}", item.name, item.qty));
            [
                it.name().into(),
                format!("{}/{}", it.vitals.sup, it.max_sup()),
                LoadView::of(it, &situation).to_string(),
                join(consumables, ", "),
            ]
        }),
    );
    page
}
