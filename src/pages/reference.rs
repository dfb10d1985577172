//! The rules reference. Its figures are filled in from the ruleset in force, so they cannot drift.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    input::{Value, lookup},
    pages::Page,
    refusal::Result,
    rules::{Ruleset, house::Setting, ruleset::asset, test::Pool, travel::Effort},
    wording::{count, join, percent},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub title: String,
    /// Other words that lead here.
    also: Vec<String>,
    book: Vec<String>,
    #[serde(default)]
    ours: Vec<String>,
    #[serde(default)]
    table: Option<Table>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Table {
    Success,
    SupplyLevels,
    Travel,
}

pub static TOPICS: LazyLock<Vec<Topic>> =
    LazyLock::new(|| asset(include_str!("../../assets/reference.ron")));

/// The topics that mention `query`, those named for it first.
pub fn search(query: &str) -> Vec<&'static Topic> {
    let query = query.trim().to_lowercase();
    let rank = |topic: &Topic| {
        let names = || std::iter::once(&topic.title).chain(&topic.also);
        let mentions = |text: &String| text.to_lowercase().contains(&query);
        let tests = [
            query.is_empty() || names().any(|name| lookup::same(name, &query)),
            names().any(mentions),
            topic.book.iter().chain(&topic.ours).any(mentions),
        ];
        tests.iter().position(|met| *met)
    };
    let mut found: Vec<_> = TOPICS
        .iter()
        .filter_map(|topic| Some((rank(topic)?, topic)))
        .collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, topic)| topic).collect()
}

pub fn topic(query: &str) -> Result<&'static Topic> {
    let titles = TOPICS.iter().map(|topic| topic.title.as_str());
    search(query)
        .first()
        .copied()
        .ok_or_else(|| lookup::unknown("rules topic", query, titles))
}

/// The value of each `{name}` that the reference may use.
fn figures(rules: &Ruleset) -> Vec<(String, String)> {
    let (cents, mass, distance) = rules.rail_freight;
    let fixed = [
        ("shifts_without_rest", rules.shifts_without_rest.to_string()),
        ("heat", join(rules.heat, ", ")),
        ("cold", join(rules.cold, ", ")),
        ("test_intervals", join(rules.test_intervals, ", ")),
        (
            "stripped_others",
            join(rules.test_intervals[1..].iter().map(|time| *time * 2), ", "),
        ),
        ("heat_water", rules.heat_water.write()),
        ("severe_heat_water", rules.severe_heat_water.write()),
        ("shifts_before_drain", rules.shifts_before_drain.to_string()),
        ("ration_food", rules.ration_food.write()),
        ("ration_water", rules.ration_water.write()),
        (
            "ration_mass",
            (rules.ration_food + rules.ration_water.mass()).write(),
        ),
        ("jump_allowance", format!("{} m", rules.jump_allowance.0)),
        ("capacity_per_str", rules.capacity_per_str.write()),
        ("backpack_per_str", rules.backpack_per_str.write()),
        ("deadlift_per_str", rules.deadlift_per_str.write()),
        ("ammunition_pack", rules.ammunition_pack.to_string()),
        ("light_per_sup", rules.light_per_sup.to_string()),
        ("price_step", rules.price_step.write()),
        ("refresh", rules.refresh.write()),
        (
            "rail_freight",
            format!(
                "${:.2} for each {mass} over {distance}",
                f64::from(cents) / 100.0
            ),
        ),
    ];
    let marked = |setting: Setting| match setting.get(rules) {
        value if value == setting.get(Ruleset::book()) => value,
        value => format!("{value} (a house rule)"),
    };
    let settings = Setting::all().map(|setting| (setting.name(), marked(setting)));
    settings
        .chain(fixed.map(|(name, value)| (name.into(), value)))
        .collect()
}

impl Topic {
    pub fn page(&self, rules: &Ruleset) -> Page {
        let figures = figures(rules);
        let fill = |text: &String| -> String {
            let figure = |name| {
                figures
                    .iter()
                    .find(|(known, _)| known == name)
                    .map(|(_, value)| value.as_str())
            };
            text.split(['{', '}'])
                .enumerate()
                .map(|(at, part)| {
                    if at % 2 == 0 {
                        part
                    } else {
                        figure(part).unwrap_or("{?}")
                    }
                })
                .collect()
        };
        let mut page = Page::new(&self.title);
        self.book.iter().for_each(|text| page.bullet(fill(text)));
        self.ours
            .iter()
            .for_each(|text| page.bullet(format!("~ Our ruling: {}", fill(text))));
        if let Some(table) = self.table {
            table.add_to(&mut page, rules);
        }
        page
    }
}

pub fn success_table(page: &mut Page) {
    let row = |dice| {
        let odds = Pool::ordinary(dice).odds();
        [
            dice.to_string(),
            percent(odds.success),
            percent(odds.successes.chance(|n| n > 1)),
            percent(odds.mishap),
        ]
    };
    page.table(
        ["Dice", "Pass", "MoS 1+", "Mishap"],
        (1..=12).chain([15, 20, 25, 30]).map(row),
    );
}

impl Table {
    fn add_to(self, page: &mut Page, rules: &Ruleset) {
        match self {
            Self::Success => success_table(page),
            Self::SupplyLevels => page.table(
                ["Level", "Place", "~Availability/Price"],
                (1..).zip(&rules.supply_levels).map(|(n, level): (u8, _)| {
                    [n.to_string(), level.name.clone(), level.dice.write()]
                }),
            ),
            Self::Travel => page.table(
                ["Mode", "~A Shift", "~A Day", "Notes"],
                rules.modes.iter().map(|mode| {
                    let effort = match mode.effort {
                        Effort::Walk => "on foot",
                        Effort::Work => "work",
                        Effort::Passenger => "passengers",
                    };
                    let cargo = mode
                        .cargo
                        .or(Some(mode.pack).filter(|pack| pack.0 > 0))
                        .map(|cargo| format!("; hauls {cargo}"))
                        .unwrap_or_default();
                    let notes = format!(
                        "{}; {effort}{cargo}; {}",
                        mode.name,
                        join(&mode.routes, " ")
                    );
                    [
                        mode.key.clone(),
                        mode.per_shift().write(),
                        count(mode.shifts, "Shift"),
                        notes,
                    ]
                }),
            ),
        }
    }
}
