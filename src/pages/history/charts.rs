//! Vitals and provisions over game time, from the samples that the clock took.

use crate::{
    campaign::{Campaign, CharacterId, GroupId, sample::Sample},
    pages::{Page, spark},
    rules::{Duration, Instant, Quantity},
};

pub const VITALS: [&str; 3] = ["Stamina", "END", "SUP"];
pub const STORES: [&str; 2] = ["Water, L", "Food, kg"];
/// The cells in a chart.
const WIDTH: i64 = 48;

/// A value over game time. It holds from each point until the next. None is plenty.
pub type Series = Vec<(Instant, Option<f64>)>;

pub fn value_at(series: &Series, time: Instant) -> Option<f64> {
    let points_so_far = series.partition_point(|(when, _)| *when <= time);
    let (_, value) = series[..points_so_far].last()?;
    *value
}

pub fn highest(series: &Series) -> f64 {
    let values = series.iter().filter_map(|(_, value)| *value);
    values.fold(0.0, f64::max)
}

/// In the order of [`VITALS`].
pub fn vitals(samples: &[Sample], who: CharacterId) -> [Series; 3] {
    let mut stamina = Series::new();
    let mut end = Series::new();
    let mut sup = Series::new();
    for sample in samples {
        if let Some(vitals) = sample.vitals.iter().find(|vitals| vitals.who == who) {
            stamina.push((sample.at, Some(vitals.stamina.into())));
            end.push((sample.at, Some(vitals.end.into())));
            sup.push((sample.at, Some(vitals.sup.into())));
        }
    }
    [stamina, end, sup]
}

/// In the order of [`STORES`].
pub fn stores(samples: &[Sample], group: GroupId) -> [Series; 2] {
    let mut water = Series::new();
    let mut food = Series::new();
    for sample in samples {
        if let Some(stores) = sample.stores.iter().find(|stores| stores.group == group) {
            water.push((sample.at, stores.water.map(in_large_units)));
            food.push((sample.at, stores.food.map(in_large_units)));
        }
    }
    [water, food]
}

fn in_large_units(amount: impl Quantity) -> f64 {
    amount.rounded().thousands()
}

pub fn charts(samples: &[Sample], campaign: &Campaign) -> Page {
    let now = campaign.now;
    let from = samples.first().map_or(now, |sample| sample.at);
    let moments: Vec<Instant> = (0..WIDTH)
        .map(|cell| from + Duration((now - from).0 * cell / (WIDTH - 1)))
        .collect();

    let mut rows = Vec::new();
    for character in campaign.roster() {
        for (gauge, series) in VITALS.iter().zip(vitals(samples, character.id)) {
            rows.extend(row(character.name(), gauge, &series, &moments));
        }
    }
    for group in campaign.groups.iter() {
        for (gauge, series) in STORES.iter().zip(stores(samples, group.id)) {
            rows.extend(row(&group.name, gauge, &series, &moments));
        }
    }

    let mut page = Page::new(format!("From {} to {}", from.brief(), now.brief()));
    page.table(["Who", "What", "Now", "Over time"], rows);
    page
}

/// None for a series that never rises above zero.
fn row(name: &str, gauge: &str, series: &Series, moments: &[Instant]) -> Option<[String; 4]> {
    let top = highest(series);
    if top <= 0.0 {
        return None;
    }
    let (_, latest) = series.last()?;
    let latest = match latest {
        Some(value) => format!("{value} of {top}"),
        None => "plenty".into(),
    };
    let chart = moments.iter().map(|&time| match value_at(series, time) {
        Some(value) => spark(value, top),
        None => ' ',
    });
    Some([name.into(), gauge.into(), latest, chart.collect()])
}
