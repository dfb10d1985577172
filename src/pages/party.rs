//! The party: each group with its members, arrangements and journey.

use crate::{
    campaign::{Campaign, Character, Group, Porter, audience::Audience, view::GroupView},
    input::Value,
    pages::{Page, Tone, glance, provisions},
    rules::{Grams, Millilitres, Quantity},
    wording::{join, list},
};

/// What a group has agreed on, if anything.
pub fn agreements(page: &mut Page, group: &Group, campaign: &Campaign) {
    page.fact("Route", &group.route);
    page.fact("Signals", &group.signals);
    let watch = |shift| {
        Some(list(
            campaign.watchers(group, shift).map(Character::name),
            "and",
        ))
        .filter(|it| !it.is_empty())
        .map(|names| format!("Shift {} {names}", shift + 1))
    };
    page.fact("Watches", join((0..4).filter_map(watch), "; "));
}

/// One group's arrangements, and its members' standing orders.
pub fn group(group: &Group, campaign: &Campaign) -> Page {
    let mut page = Page::new(&group.name);
    arrangements(
        &mut page,
        group,
        &GroupView::of(group, campaign, Audience::Gm),
        campaign,
    );
    let row = |it: &Character| {
        let (orders, routine) = (
            &it.orders,
            join(
                (0..4).map(|shift| format!("{:<6}", campaign.activity_in(it, group, shift))),
                " ",
            ),
        );
        [
            it.name().into(),
            routine,
            orders.water.write(),
            orders.food.write(),
            orders.worn().described(),
        ]
    };
    page.heading("Standing orders");
    page.table(
        [
            "Name",
            "0000   0600   1200   1800",
            "Water",
            "Food",
            "Wearing",
        ],
        campaign.active(group).map(row),
    );
    page
}

/// Where the party stands, and what is about to happen.
pub fn page(campaign: &Campaign) -> Page {
    let mut page = Page::new(format!(
        "{} · {}",
        campaign.title,
        campaign.session.heading()
    ));
    page.text(format!(
        "{} · {} · Shift {}",
        campaign.date(),
        campaign.now.exact_time(),
        campaign.now.shift() + 1
    ));
    if let Some(pending) = &campaign.pending {
        page.toned(
            Tone::Warning,
            format!(
                "Paused on the way to {}: {}",
                pending.target.brief(),
                pending.reasons.join("; ")
            ),
        );
    }
    for group in campaign.groups.iter() {
        page.heading(&group.name);
        let view = GroupView::of(group, campaign, Audience::Gm);
        glance::vitals(&mut page, &view.members);
        arrangements(&mut page, group, &view, campaign);
    }
    if !campaign.sources.is_empty() {
        page.heading("Supply Sources");
        super::supply::sources(&mut page, campaign);
    }
    super::clock::agenda(&mut page, campaign, 8);
    page
}

/// Only what has been recorded.
fn arrangements(page: &mut Page, group: &Group, view: &GroupView, campaign: &Campaign) {
    page.fact("Place", &group.place);
    let mut weather = glance::weather(view);
    if group.weather != [group.weather[0]; 4] {
        weather += &format!(" ({})", join(group.weather, " "));
    }
    page.fact("Weather", weather);
    page.fact("Water", provisions::store::<Millilitres>(group, campaign));
    page.fact("Food", provisions::store::<Grams>(group, campaign));
    if let Some(rations) = campaign.rations(group) {
        page.fact("Rations", format!("{rations} from the loose provisions"));
    }
    match group.porter {
        Porter::Shared => {}
        Porter::Nobody => page.fact("Carried by", "nobody"),
        Porter::One(id) => page.fact("Carried by", campaign.name(id)),
    }
    if let Some(journey) = &view.journey {
        page.fact(
            "Journey",
            format!(
                "{}; {}",
                glance::progress(journey, campaign.now),
                journey.verdict
            ),
        );
    }
    if let Some(journey) = &group.journey {
        let mode = campaign.mode_of(journey).map_or("", |mode| &mode.name);
        let speed = campaign.speed(group).times(6).rounded();
        page.fact(
            "Going",
            format!(
                "{mode}, {}, {} going: ~{speed} a Shift, in Shift {}",
                journey.route,
                journey.pace.write(),
                journey.shifts.write()
            ),
        );
    }
    agreements(page, group, campaign);
    for warning in &view.rota_warnings {
        page.toned(Tone::Warning, format!("! {warning}"));
    }
    for (who, warning) in campaign.midnight_warnings(group) {
        page.toned(
            Tone::Warning,
            format!("! {}: {warning} at midnight", campaign.name(who)),
        );
    }
}
