//! House rules: the figures that a GM can change, and the ones that a campaign has changed.

use std::{collections::BTreeMap, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Duration, Grams, Metres, Quantity, Ruleset, Sp, calendar::Weekday, food::Refeeding};
use crate::{
    field,
    input::{Value, field::Field, lookup},
    refusal::{Refusal, Result, refuse},
};

static RULINGS: &[Field<Ruleset>] = &[
    field!(
        "month_start",
        Weekday,
        month_start,
        "The weekday on which every Month begins"
    ),
    field!(
        "stripped_interval",
        Duration,
        stripped_interval,
        "Between Tests, stripped in Moderate Heat"
    ),
    field!(
        "weather_counts_after",
        Duration,
        weather_counts_after,
        "Heat or cold this long sets the Day's needs"
    ),
    field!(
        "exposure_clears",
        Duration,
        exposure_clears,
        "Shelter this long clears progress to the next Test"
    ),
    field!(
        "near_total_percent",
        u8,
        near_total_percent,
        "At most this much of the need is near-total thirst"
    ),
    field!(
        "refeeding",
        Refeeding,
        refeeding,
        "Normal eating repays the deficit by Days, or clears it"
    ),
    field!(
        "check_die",
        u8,
        check_die,
        "Sides of the Supply Check's die"
    ),
    field!(
        "check_dc",
        u8,
        check_dc,
        "The Supply Check's DC, before half the item's level"
    ),
    field!(
        "bulk_mass",
        Grams,
        bulk_mass,
        "The mass of 1 Bulk, where none is listed"
    ),
    field!(
        "price_per_pip",
        Sp,
        price_per_pip,
        "What each pip of the Price Die costs"
    ),
    field!(
        "lowest_price",
        Sp,
        lowest_price,
        "The lowest normal price of 1 SUP"
    ),
    field!(
        "highest_price",
        Sp,
        highest_price,
        "The highest normal price of 1 SUP"
    ),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Ruling(usize),
    SupplyLevel(usize),
    TravelRate(usize),
}

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        let book = Ruleset::book();
        let levels = (0..book.supply_levels.len()).map(Self::SupplyLevel);
        (0..RULINGS.len())
            .map(Self::Ruling)
            .chain(levels)
            .chain((0..book.modes.len()).map(Self::TravelRate))
    }

    pub fn named(typed: &str) -> Result<Self> {
        let all: Vec<_> = Self::all()
            .map(|setting| (setting.name(), setting))
            .collect();
        lookup::pick(
            "house rule",
            typed,
            all.iter().map(|(name, setting)| (name.as_str(), *setting)),
        )
    }

    pub fn name(self) -> String {
        match self {
            Self::Ruling(at) => RULINGS[at].name.into(),
            Self::SupplyLevel(at) => format!("level_{}", at + 1),
            Self::TravelRate(at) => format!("rate_{}", Ruleset::book().modes[at].key),
        }
    }

    pub fn help(self) -> String {
        let book = Ruleset::book();
        match self {
            Self::Ruling(at) => RULINGS[at].help.into(),
            Self::SupplyLevel(at) => {
                format!(
                    "~ Availability/Price dice of a {}",
                    book.supply_levels[at].name
                )
            }
            Self::TravelRate(at) => format!("~ An hour's distance: {}", book.modes[at].name),
        }
    }

    pub fn choices(self) -> &'static [&'static str] {
        if let Self::Ruling(at) = self {
            RULINGS[at].choices
        } else {
            &[]
        }
    }

    pub fn get(self, rules: &Ruleset) -> String {
        match self {
            Self::Ruling(at) => (RULINGS[at].get)(rules),
            Self::SupplyLevel(at) => rules.supply_levels[at].dice.write(),
            Self::TravelRate(at) => rules.modes[at].rate.write(),
        }
    }

    fn set(self, rules: &mut Ruleset, text: &str) -> Result<()> {
        match self {
            Self::Ruling(at) => (RULINGS[at].set)(rules, text)?,
            Self::SupplyLevel(at) => rules.supply_levels[at].dice = Value::read(text)?,
            Self::TravelRate(at) => rules.modes[at].rate = Value::read(text)?,
        }
        Ok(())
    }
}

fn check(rules: &Ruleset) -> Result<()> {
    let within = |time: Duration, most: Duration| (Duration::MINUTE..=most).contains(&time);
    let sane_rate = |rate: Metres| (Metres(100)..=Metres(1_000_000)).contains(&rate);
    let faults = [
        (
            !within(rules.stripped_interval, Duration::WEEK),
            "stripped_interval must be from 1m to 5d",
        ),
        (
            !within(rules.exposure_clears, Duration::WEEK),
            "exposure_clears must be from 1m to 5d",
        ),
        (
            !within(rules.weather_counts_after, Duration::DAY),
            "weather_counts_after must be from 1m to 1d",
        ),
        (
            rules.near_total_percent >= 50,
            "near_total_percent must be under 50",
        ),
        (rules.check_die < 2, "check_die needs at least 2 sides"),
        (
            !(1..=rules.check_die).contains(&rules.check_dc),
            "check_dc must be a face of check_die",
        ),
        (rules.bulk_mass.is_zero(), "bulk_mass must be above 0"),
        (
            rules.price_per_pip.is_zero(),
            "price_per_pip must be above 0",
        ),
        (
            rules.lowest_price > rules.highest_price,
            "lowest_price must not pass highest_price",
        ),
        (
            !rules.modes.iter().all(|mode| sane_rate(mode.rate)),
            "a travel rate must be from 0.1 to 1000 km",
        ),
    ];
    faults
        .iter()
        .find(|(found, _)| *found)
        .map_or(Ok(()), |(_, fault)| refuse(*fault, "choose another value"))
}

/// The ruleset in force. Only the changed figures are saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(
    try_from = "BTreeMap<String, String>",
    into = "BTreeMap<String, String>"
)]
pub struct HouseRules {
    changed: BTreeMap<String, String>,
    in_force: Arc<Ruleset>,
}

impl HouseRules {
    /// With no text, the setting goes back to its default.
    pub fn with(&self, setting: Setting, text: Option<&str>) -> Result<Self> {
        let mut changed = self.changed.clone();
        match text {
            Some(text) => changed.insert(setting.name(), text.into()),
            None => changed.remove(&setting.name()),
        };
        changed.try_into()
    }

    pub fn is_changed(&self, setting: Setting) -> bool {
        self.changed.contains_key(&setting.name())
    }
}

impl TryFrom<BTreeMap<String, String>> for HouseRules {
    type Error = Refusal;

    fn try_from(typed: BTreeMap<String, String>) -> Result<Self> {
        let mut house = Self::default();
        for (name, text) in typed {
            let (setting, rules) = (Setting::named(&name)?, Arc::make_mut(&mut house.in_force));
            setting
                .set(rules, &text)
                .map_err(|refusal| refusal.at(name))?;
            if setting.get(rules) != setting.get(Ruleset::book()) {
                house.changed.insert(setting.name(), setting.get(rules));
            }
        }
        check(&house).map(|()| house)
    }
}

impl From<HouseRules> for BTreeMap<String, String> {
    fn from(house: HouseRules) -> Self {
        house.changed
    }
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            changed: BTreeMap::new(),
            in_force: Ruleset::book().clone(),
        }
    }
}

impl PartialEq for HouseRules {
    fn eq(&self, other: &Self) -> bool {
        self.changed == other.changed
    }
}

impl Deref for HouseRules {
    type Target = Ruleset;
    fn deref(&self) -> &Ruleset {
        &self.in_force
    }
}
