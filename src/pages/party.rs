//! The party: each group with its members, arrangements and journey.

use super::bar;
use crate::{
    campaign::{
        Campaign, Character, Group, Porter, Provision,
        derived::{penalty::TestKind, situation::Situation},
    },
    input::Value,
    pages::{Page, Tone},
    rules::{Duration, Grams, Millilitres, Quantity, exposure::Climate},
    wording::{join, list, minus},
};

/// The dice lost on an ordinary Test, or nothing.
pub fn penalty(character: &Character, situation: &Situation, campaign: &Campaign) -> String {
    Some(character.penalty(TestKind::Mental, situation, &campaign.rules))
        .filter(|dice| *dice > 0)
        .map(|dice| minus(-dice))
        .unwrap_or_default()
}

/// What ails them, worst news first.
pub fn conditions(
    character: &Character,
    situation: &Situation,
    campaign: &Campaign,
) -> Vec<String> {
    if !character.is_alive() {
        return vec!["dead".into()];
    }
    let fire = character
        .afflictions
        .on_fire
        .iter()
        .map(|_| "ON FIRE".into());
    fire.chain(
        character
            .penalties(situation, &campaign.rules)
            .map(|it| it.ailment.name()),
    )
    .collect()
}

pub fn jobs(character: &Character, group: &Group, campaign: &Campaign) -> Vec<String> {
    let id = Some(character.id);
    let plain = [
        (character.sheet.absent, "absent"),
        (character.sheet.hidden, "hidden"),
        (group.leader == id, "leader"),
        (group.navigator == id, "navigator"),
    ];
    let handled = campaign
        .characters
        .iter()
        .filter(|it| it.sheet.handler == id)
        .map(|it| format!("handles {}", it.name()));
    let carries = Some(&character.sheet.carries)
        .filter(|it| !it.is_empty())
        .map(|it| format!("carries {it}"));
    plain
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, job)| job.to_string())
        .chain(handled)
        .chain(carries)
        .collect()
}

/// `42°C Severe Heat`.
pub fn weather(group: &Group, campaign: &Campaign) -> String {
    let temperature = group.temperature(campaign.now);
    Climate::at(temperature, group.harsher.into(), &campaign.rules)
        .map_or(temperature.to_string(), |it| format!("{temperature} {it}"))
}

pub fn held<Q: Provision>(group: &Group) -> String {
    Q::stock(group)
        .amount()
        .map_or("plenty".into(), |held| held.rounded().to_string())
}

/// `44 L (1.6 d)`.
pub fn store<Q: Provision>(group: &Group, campaign: &Campaign) -> String {
    held::<Q>(group)
        + &campaign
            .days_left::<Q>(group)
            .map(|days| format!(" ({})", days_left(days)))
            .unwrap_or_default()
}

/// Rounded down, so that it never promises too much.
pub fn days_left(days: f64) -> String {
    if days < 10.0 {
        format!("{:.1} d", (days * 10.0 + 1e-9).floor() / 10.0)
    } else {
        format!("{} d", days.floor())
    }
}

/// `to Kesh ■■■··· 48/120 km, due 15 Septar 1400`.
pub fn progress(group: &Group, campaign: &Campaign) -> Option<String> {
    let journey = group.journey.as_ref()?;
    let due = campaign
        .arrival(group)
        .map(|at| {
            format!(
                ", due {}",
                at.floor(Duration::MINUTE).seen_from(campaign.now)
            )
        })
        .unwrap_or_default();
    let bar = bar(
        journey.covered.thousands() / journey.distance.thousands(),
        8,
    );
    Some(format!(
        "to {} {bar} {}/{}{due}",
        journey.destination,
        journey.covered.thousands().floor(),
        journey.distance.rounded()
    ))
}

pub fn vitals(page: &mut Page, campaign: &Campaign, groups: &[Group]) {
    let row = |(group, (it, situation)): (&Group, (&Character, Situation))| {
        [
            it.name().into(),
            format!("{}/{}", it.vitals.stamina, it.total_stamina()),
            if it.vitals.end_damage > 0 {
                format!("{}/{}", it.end(), it.sheet.end)
            } else {
                it.end().to_string()
            },
            penalty(it, &situation, campaign),
            if it.max_sup() > 0 {
                format!("{}/{}", it.vitals.sup, it.max_sup())
            } else {
                String::new()
            },
            [
                conditions(it, &situation, campaign),
                jobs(it, group, campaign),
            ]
            .concat()
            .join(", "),
        ]
    };
    let everyone = groups
        .iter()
        .flat_map(|group| campaign.situations(group).map(move |it| (group, it)));
    page.table(
        ["Name", "Stamina", "END", "Dice", "SUP", "Notes"],
        everyone.map(row),
    );
}

/// Only what has been recorded.
pub fn arrangements(page: &mut Page, group: &Group, campaign: &Campaign) {
    page.fact("Place", &group.place);
    let pattern = if group.weather == [group.weather[0]; 4] {
        String::new()
    } else {
        format!(" ({})", join(group.weather, " "))
    };
    page.fact("Weather", weather(group, campaign) + &pattern);
    page.fact("Water", store::<Millilitres>(group, campaign));
    page.fact("Food", store::<Grams>(group, campaign));
    page.fact(
        "Rations",
        campaign
            .rations(group)
            .map(|n| format!("{n} from the loose provisions"))
            .unwrap_or_default(),
    );
    page.fact(
        "Carried by",
        match group.porter {
            Porter::Shared => "",
            Porter::Nobody => "nobody",
            Porter::One(id) => campaign.name(id),
        },
    );
    if let Some((journey, progress)) = group.journey.as_ref().zip(progress(group, campaign)) {
        page.fact(
            "Journey",
            format!(
                "{progress}; {}",
                campaign
                    .provisions_verdict(group)
                    .map_or_else(|it| it, String::from)
            ),
        );
        let (mode, speed) = (
            campaign.mode_of(journey).map_or("", |mode| &mode.name),
            campaign.speed(group).times(6).rounded(),
        );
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
    let midnight = campaign
        .midnight_warnings(group)
        .into_iter()
        .map(|(who, warning)| format!("{}: {warning} at midnight", campaign.name(who)));
    campaign
        .rota_warnings(group)
        .into_iter()
        .chain(midnight)
        .for_each(|warning| page.toned(Tone::Warning, format!("! {warning}")));
}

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
    arrangements(&mut page, group, campaign);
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
        vitals(&mut page, campaign, std::slice::from_ref(group));
        arrangements(&mut page, group, campaign);
    }
    if !campaign.sources.is_empty() {
        page.heading("Supply Sources");
        super::supply::sources(&mut page, campaign);
    }
    super::clock::agenda(&mut page, campaign, 8);
    page
}
