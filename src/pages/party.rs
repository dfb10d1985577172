//! The party: each group with its members, arrangements and journey.

use crate::{
    campaign::{
        Campaign, Character, Group, Porter,
        audience::Audience,
        view::{GroupView, SceneView},
    },
    input::Value,
    pages::{Page, Tone, clock, glance, provisions, supply},
    rules::{Grams, Millilitres, Quantity},
    wording::{join, list},
};

/// How many of the things that fall due are listed.
const AGENDA_LENGTH: usize = 8;

/// Where the party stands, and what is about to happen.
pub fn page(campaign: &Campaign) -> Page {
    let projection = campaign.project();
    let session = campaign.session.heading();
    let mut page = Page::new(format!("{} · {session}", campaign.title));
    time(&mut page, campaign);
    if let Some(scene) = SceneView::of(campaign, Audience::Gm) {
        page.section(super::scene::page(&scene));
    }
    for group in campaign.groups.iter() {
        page.heading(&group.name);
        let view = GroupView::of(group, campaign, &projection, Audience::Gm);
        if !view.followed {
            page.text(glance::folded(&view, campaign.now));
            continue;
        }
        glance::vitals(&mut page, &view.members);
        arrangements(&mut page, group, &view, campaign);
    }
    if campaign.fund != Default::default() {
        page.fact("Fund", campaign.fund.to_string());
    }
    if campaign
        .sources
        .iter()
        .any(|source| campaign.is_near(source))
    {
        page.heading("Supply Sources");
        supply::sources(&mut page, campaign, |source| campaign.is_near(source));
    }
    clock::agenda(&mut page, campaign, AGENDA_LENGTH);
    page
}

/// One group's arrangements, and its members' standing orders.
pub fn group(group: &Group, campaign: &Campaign) -> Page {
    let mut page = Page::new(&group.name);
    let view = GroupView::of(group, campaign, &campaign.project(), Audience::Gm);
    arrangements(&mut page, group, &view, campaign);
    standing_orders(&mut page, group, campaign);
    page
}

fn time(page: &mut Page, campaign: &Campaign) {
    let date = campaign.date();
    let time = campaign.now.exact_time();
    let shift = campaign.now.shift() + 1;
    page.text(format!("{date} · {time} · Shift {shift}"));
    if let Some(pending) = &campaign.pending {
        let target = pending.target.brief();
        let reasons = pending.reasons.join("; ");
        page.toned(
            Tone::Warning,
            format!("Paused on the way to {target}: {reasons}"),
        );
    }
}

fn standing_orders(page: &mut Page, group: &Group, campaign: &Campaign) {
    const SHIFT_STARTS: &str = "0000   0600   1200   1800";

    let row = |member: &Character| {
        let activities = (0..4).map(|shift| campaign.activity_in(member, group, shift));
        let routine = join(activities.map(|activity| format!("{activity:<6}")), " ");
        [
            member.name().into(),
            routine,
            member.orders.water.write(),
            member.orders.food.write(),
            member.orders.worn().described(),
        ]
    };
    page.heading("Standing orders");
    page.table(
        ["Name", SHIFT_STARTS, "Water", "Food", "Wearing"],
        campaign.active(group).map(row),
    );
}

/// Only what has been recorded.
fn arrangements(page: &mut Page, group: &Group, view: &GroupView, campaign: &Campaign) {
    page.fact(
        "Place",
        if group.spot().is_some() {
            &view.place
        } else {
            &view.whereabouts
        },
    );
    page.fact("Weather", weather(group, view, campaign));
    stores(page, group, view, campaign);
    journey(page, group, view, campaign);
    agreements(page, group, campaign);
    for warning in &view.rota_warnings {
        page.toned(Tone::Warning, format!("! {warning}"));
    }
    for (who, warning) in campaign.midnight_warnings(group) {
        let name = campaign.name(who);
        page.toned(Tone::Warning, format!("! {name}: {warning} at midnight"));
    }
}

/// As it is now, and in each Shift if it varies.
fn weather(group: &Group, view: &GroupView, campaign: &Campaign) -> String {
    let mut text = glance::weather(view);
    let temperatures = [0, 1, 2, 3].map(|shift| campaign.weather_in(group, shift).temperature);
    if temperatures != [temperatures[0]; 4] {
        text += &format!(" ({})", join(temperatures, " "));
    }
    text
}

fn stores(page: &mut Page, group: &Group, view: &GroupView, campaign: &Campaign) {
    page.fact(
        "Water",
        provisions::store::<Millilitres>(group, view.water_days),
    );
    page.fact("Food", provisions::store::<Grams>(group, view.food_days));
    if let Some(rations) = campaign.rations(group) {
        page.fact("Rations", format!("{rations} from the loose provisions"));
    }
    match group.porter {
        Porter::Shared if group.stores.stowed && group.journey.is_none() => {
            page.fact("Carried by", "nobody, until they set out on foot")
        }
        Porter::Shared => {}
        Porter::Nobody => page.fact("Carried by", "nobody"),
        Porter::One(id) => page.fact("Carried by", campaign.name(id)),
    }
}

fn journey(page: &mut Page, group: &Group, view: &GroupView, campaign: &Campaign) {
    if let Some(journey) = &view.journey {
        let progress = glance::progress(journey, campaign.now);
        page.fact("Journey", format!("{progress}; {}", journey.verdict));
    }
    if let Some(gap) = &view.gap {
        page.fact(&gap.other, glance::gap(gap, campaign.now));
    }
    if let Some(journey) = &group.journey {
        if !journey.ahead.is_empty() {
            page.fact("Legs", campaign.legs_in_words(journey).join(", then "));
        }
        let mode = campaign.mode_of(journey).map_or("", |mode| &mode.name);
        let route = &journey.route;
        let pace = journey.pace.write();
        let speed = campaign.speed(group).times(6).rounded();
        let shifts = journey.shifts.write();
        page.fact(
            "Going",
            format!("{mode}, {route}, {pace} going: ~{speed} a Shift, in Shift {shifts}"),
        );
    }
}

/// What a group has agreed on, if anything.
pub fn agreements(page: &mut Page, group: &Group, campaign: &Campaign) {
    page.fact("Route", &group.route);
    page.fact("Signals", &group.signals);
    let mut watches = Vec::new();
    for shift in 0..4 {
        let names = list(campaign.watchers(group, shift).map(Character::name), "and");
        if !names.is_empty() {
            watches.push(format!("Shift {} {names}", shift + 1));
        }
    }
    page.fact("Watches", watches.join("; "));
}
