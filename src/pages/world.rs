//! Places, roads and climates.

use super::Page;
use crate::{
    campaign::{Campaign, Card, Zone},
    rules::{
        Celsius, Duration, Instant, Ruleset,
        calendar::{DAYS_IN_MONTH, MONTHS},
        exposure::Climate,
        weather::usual_day,
    },
    wording::{join, list},
};

const CHART_WIDTH: i16 = 30;

/// Every road, and the places that no road reaches.
pub fn roads(campaign: &Campaign) -> Page {
    let mut page = Page::new("Roads");
    let rows = campaign
        .roads
        .iter()
        .map(|road| [campaign.road_name(road), campaign.road_terms(road)]);
    page.table(["Between", "Way"], rows);
    if campaign.roads.is_empty() {
        page.text("None yet. Lay one like `road Kesh Tarn distance=120km`.");
    }
    page
}

pub fn place(place: &Card, campaign: &Campaign) -> Page {
    let mut page = Page::new(&place.name);
    page.fact("Place", campaign.features(place));
    let groups = campaign
        .groups
        .iter()
        .filter(|group| group.at() == Some(place.id));
    page.fact("Here", list(groups.map(|group| &group.name), "and"));
    let sources = campaign
        .sources
        .iter()
        .filter(|source| source.at == Some(place.id));
    page.fact(
        "Supply",
        join(
            sources.map(|source| format!("{}: {}", source.name, source.offer())),
            "; ",
        ),
    );
    page.fact(
        "Table",
        place.site.encounters.described().unwrap_or_default(),
    );
    let roads = campaign.roads_from(place.id);
    page.table(
        ["Road to", "Way"],
        roads.map(|(road, to)| [campaign.card_name(to).into(), campaign.road_terms(road)]),
    );

    page
}

pub fn climates(campaign: &Campaign) -> Page {
    let mut page = Page::new("Climates");
    let zones = campaign.climates_and_presets();
    page.table(
        ["Name", "~ Figures"],
        zones
            .iter()
            .map(|zone| [zone.name.clone(), zone.profile.to_string()]),
    );
    page
}

/// The night and the afternoon of a dry Day, in the middle of each Month.
pub fn climate_year(zone: &Zone, rules: &Ruleset) -> Page {
    const NIGHT: usize = 0;
    const AFTERNOON: usize = 2;

    let ranges: Vec<[Celsius; 2]> = (0..MONTHS.len() as i64)
        .map(|month| {
            let day = Instant::default().floor(Duration::YEAR)
                + Duration::DAY * (month * i64::from(DAYS_IN_MONTH) + i64::from(DAYS_IN_MONTH / 2));
            [NIGHT, AFTERNOON].map(|shift| {
                zone.profile
                    .temperature(usual_day(day, None), shift, rules.midsummer)
            })
        })
        .collect();
    let coldest = ranges.iter().map(|[night, _]| night.0).min().unwrap_or(0);
    let hottest = ranges
        .iter()
        .map(|[_, afternoon]| afternoon.0)
        .max()
        .unwrap_or(0);
    let column = |temperature: Celsius| {
        i32::from(temperature.0 - coldest) * i32::from(CHART_WIDTH - 1)
            / i32::from(hottest - coldest).max(1)
    };

    let mut page = Page::new(format!("The year in {}", zone.name));
    page.text(format!(
        "~ {}. Spells add about 3° either way.",
        zone.profile
    ));
    let rows = MONTHS
        .iter()
        .zip(&ranges)
        .map(|(month, &[night, afternoon])| {
            let band = (0..CHART_WIDTH.into()).map(|cell| {
                if (column(night)..=column(afternoon)).contains(&cell) {
                    '■'
                } else {
                    '·'
                }
            });
            let tiers = [night, afternoon].map(|temperature| Climate::at(temperature, 0, rules));
            let mut tiers: Vec<_> = tiers.into_iter().flatten().collect();
            tiers.dedup();
            [
                month.to_string(),
                night.to_string(),
                band.collect(),
                afternoon.to_string(),
                join(tiers, ", "),
            ]
        });
    page.table(["Month", "Night", "", "Day", ""], rows);
    page
}
