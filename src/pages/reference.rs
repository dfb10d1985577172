//! The rules reference. Its figures are filled in from the ruleset in force, so they cannot drift.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    input::{Value, lookup},
    pages::Page,
    refusal::Result,
    rules::{
        Ruleset,
        house::Setting,
        ruleset::asset,
        test::Pool,
        travel::{Effort, Mode},
    },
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

/// How well a topic answers a search, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    Named,
    InName,
    InText,
}

/// The topics that mention `query`, those named for it first.
pub fn search(query: &str) -> Vec<&'static Topic> {
    let query = query.trim().to_lowercase();
    let mut found = Vec::new();
    for topic in TOPICS.iter() {
        if let Some(relevance) = topic.relevance(&query) {
            found.push((relevance, topic));
        }
    }
    found.sort_by_key(|(relevance, _)| *relevance);
    found.into_iter().map(|(_, topic)| topic).collect()
}

pub fn topic(query: &str) -> Result<&'static Topic> {
    // "falling" finds Falls.
    if let Some(best) = search(query)
        .first()
        .or(search(query.trim_end_matches("ing")).first())
    {
        return Ok(best);
    }
    let titles = TOPICS.iter().map(|topic| topic.title.as_str());
    Err(lookup::unknown("rules topic", query, titles))
}

/// The value of each `{name}` that the reference may use.
fn figures(rules: &Ruleset) -> Vec<(String, String)> {
    let mut figures = Vec::new();
    for setting in Setting::all() {
        let mut value = setting.get(rules);
        if value != setting.get(Ruleset::book()) {
            value += " (a house rule)";
        }
        figures.push((setting.name(), value));
    }
    for (name, value) in fixed_figures(rules) {
        figures.push((name.into(), value));
    }
    figures
}

/// The figures that are not house rules.
fn fixed_figures(rules: &Ruleset) -> Vec<(&'static str, String)> {
    let stripped_intervals = rules.test_intervals[1..].iter().map(|time| *time * 2);
    let ration_mass = rules.ration_food + rules.ration_water.mass();
    vec![
        ("shifts_without_rest", rules.shifts_without_rest.to_string()),
        ("heat", join(rules.heat, ", ")),
        ("cold", join(rules.cold, ", ")),
        ("test_intervals", join(rules.test_intervals, ", ")),
        ("stripped_others", join(stripped_intervals, ", ")),
        ("heat_water", rules.heat_water.write()),
        ("severe_heat_water", rules.severe_heat_water.write()),
        ("shifts_before_drain", rules.shifts_before_drain.to_string()),
        ("ration_food", rules.ration_food.write()),
        ("ration_water", rules.ration_water.write()),
        ("ration_mass", ration_mass.write()),
        ("jump_allowance", format!("{} m", rules.jump_allowance.0)),
        ("capacity_per_str", rules.capacity_per_str.write()),
        ("backpack_per_str", rules.backpack_per_str.write()),
        ("deadlift_per_str", rules.deadlift_per_str.write()),
        ("ammunition_pack", rules.ammunition_pack.to_string()),
        ("light_per_sup", rules.light_per_sup.to_string()),
        ("price_step", rules.price_step.write()),
        ("refresh", rules.refresh.write()),
        ("rail_freight", rail_freight(rules)),
    ]
}

fn rail_freight(rules: &Ruleset) -> String {
    let (cents, mass, distance) = rules.rail_freight;
    let dollars = f64::from(cents) / 100.0;
    format!("${dollars:.2} for each {mass} over {distance}")
}

/// Puts its figure in the place of each `{name}`.
fn filled(text: &str, figures: &[(String, String)]) -> String {
    let mut filled = String::new();
    // Cut at every brace, the parts are prose and names by turns.
    for (index, part) in text.split(['{', '}']).enumerate() {
        if index % 2 == 0 {
            filled += part;
        } else if let Some((_, value)) = figures.iter().find(|(name, _)| name == part) {
            filled += value;
        } else {
            filled += "{?}";
        }
    }
    filled
}

impl Topic {
    /// All of them, for a search.
    pub fn words(&self) -> String {
        [&self.also[..], &self.book, &self.ours].concat().join(" ")
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.title).chain(&self.also)
    }

    /// `query` is in lower case.
    fn relevance(&self, query: &str) -> Option<Relevance> {
        let mentions = |text: &String| text.to_lowercase().contains(query);
        if query.is_empty() || self.names().any(|name| lookup::same(name, query)) {
            Some(Relevance::Named)
        } else if self.names().any(mentions) {
            Some(Relevance::InName)
        } else if self.book.iter().chain(&self.ours).any(mentions) {
            Some(Relevance::InText)
        } else {
            None
        }
    }

    pub fn page(&self, rules: &Ruleset) -> Page {
        let figures = figures(rules);
        let mut page = Page::new(&self.title);
        for rule in &self.book {
            page.bullet(filled(rule, &figures));
        }
        for ruling in &self.ours {
            page.bullet(format!("~ Our ruling: {}", filled(ruling, &figures)));
        }
        match self.table {
            Some(Table::Success) => success_table(&mut page),
            Some(Table::SupplyLevels) => supply_table(&mut page, rules),
            Some(Table::Travel) => travel_table(&mut page, rules),
            None => {}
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
            percent(odds.successes.chance(|sixes| sixes > 1)),
            percent(odds.mishap),
        ]
    };
    page.table(
        ["Dice", "Pass", "MoS 1+", "Mishap"],
        (1..=12).chain([15, 20, 25, 30]).map(row),
    );
}

fn supply_table(page: &mut Page, rules: &Ruleset) {
    let mut rows = Vec::new();
    for (index, level) in rules.supply_levels.iter().enumerate() {
        let number = index + 1;
        rows.push([number.to_string(), level.name.clone(), level.dice.write()]);
    }
    page.table(["Level", "Place", "~Availability/Price"], rows);
}

fn travel_table(page: &mut Page, rules: &Ruleset) {
    let row = |mode: &Mode| {
        [
            mode.key.clone(),
            mode.per_shift().write(),
            count(mode.shifts, "Shift"),
            travel_notes(mode),
        ]
    };
    page.table(
        ["Mode", "~A Shift", "~A Day", "Notes"],
        rules.modes.iter().map(row),
    );
}

fn travel_notes(mode: &Mode) -> String {
    let effort = match mode.effort {
        Effort::Walk => "on foot",
        Effort::Work => "work",
        Effort::Passenger => "passengers",
    };
    let mut notes = vec![mode.name.clone(), effort.into()];
    if let Some(cargo) = mode.cargo {
        notes.push(format!("hauls {cargo}"));
    } else if mode.pack.0 > 0 {
        notes.push(format!("hauls {}", mode.pack));
    }
    notes.push(join(&mode.routes, " "));
    notes.join("; ")
}
