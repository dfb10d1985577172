//! House rules: the figures that a GM can change, and the ones that a campaign has changed.

use std::{collections::BTreeMap, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Duration, Grams, Metres, Quantity, Ruleset, Sp, calendar::Weekday, ruleset::Refeeding,
};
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
        "midsummer",
        super::weather::Midsummer,
        midsummer,
        "~ The warmest Day of a climate's year"
    ),
    field!(
        "weather_effects",
        bool,
        weather_effects,
        "~ Rain worsens Cold, humidity Heat, and a storm the going"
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

/// One figure that can be changed, by its index in the list that holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Ruling(usize),
    SupplyLevel(usize),
    TravelRate(usize),
}

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        let book = Ruleset::book();
        let rulings = (0..RULINGS.len()).map(Self::Ruling);
        let levels = (0..book.supply_levels.len()).map(Self::SupplyLevel);
        let rates = (0..book.modes.len()).map(Self::TravelRate);
        rulings.chain(levels).chain(rates)
    }

    pub fn named(typed: &str) -> Result<Self> {
        let settings: Vec<Self> = Self::all().collect();
        let names: Vec<String> = Self::all().map(Self::name).collect();
        let candidates = names.iter().map(String::as_str).zip(settings);
        lookup::pick("house rule", typed, candidates)
    }

    pub fn name(self) -> String {
        match self {
            Self::Ruling(index) => RULINGS[index].name.into(),
            Self::SupplyLevel(index) => format!("level_{}", index + 1),
            Self::TravelRate(index) => format!("rate_{}", Ruleset::book().modes[index].key),
        }
    }

    pub fn help(self) -> String {
        let book = Ruleset::book();
        match self {
            Self::Ruling(index) => RULINGS[index].help.into(),
            Self::SupplyLevel(index) => {
                format!(
                    "~ Availability/Price dice of a {}",
                    book.supply_levels[index].name
                )
            }
            Self::TravelRate(index) => format!("~ An hour's distance: {}", book.modes[index].name),
        }
    }

    pub fn choices(self) -> &'static [&'static str] {
        if let Self::Ruling(index) = self {
            RULINGS[index].choices
        } else {
            &[]
        }
    }

    pub fn get(self, rules: &Ruleset) -> String {
        match self {
            Self::Ruling(index) => (RULINGS[index].get)(rules),
            Self::SupplyLevel(index) => rules.supply_levels[index].dice.write(),
            Self::TravelRate(index) => rules.modes[index].rate.write(),
        }
    }

    fn set(self, rules: &mut Ruleset, text: &str) -> Result<()> {
        match self {
            Self::Ruling(index) => (RULINGS[index].set)(rules, text)?,
            Self::SupplyLevel(index) => rules.supply_levels[index].dice = Value::read(text)?,
            Self::TravelRate(index) => rules.modes[index].rate = Value::read(text)?,
        }
        Ok(())
    }
}

/// The first figure that play could not go on with, if there is one.
fn fault(rules: &Ruleset) -> Option<&'static str> {
    let up_to_a_week = Duration::MINUTE..=Duration::WEEK;
    let up_to_a_day = Duration::MINUTE..=Duration::DAY;
    let rates = Metres(100)..=Metres(1_000_000);

    if !up_to_a_week.contains(&rules.stripped_interval) {
        return Some("stripped_interval must be from 1m to 5d");
    }
    if !up_to_a_week.contains(&rules.exposure_clears) {
        return Some("exposure_clears must be from 1m to 5d");
    }
    if !up_to_a_day.contains(&rules.weather_counts_after) {
        return Some("weather_counts_after must be from 1m to 1d");
    }
    if rules.near_total_percent >= 50 {
        return Some("near_total_percent must be under 50");
    }
    if rules.check_die < 2 {
        return Some("check_die needs at least 2 sides");
    }
    if !(1..=rules.check_die).contains(&rules.check_dc) {
        return Some("check_dc must be a face of check_die");
    }
    if rules.bulk_mass.is_zero() {
        return Some("bulk_mass must be above 0");
    }
    if rules.price_per_pip.is_zero() {
        return Some("price_per_pip must be above 0");
    }
    if rules.lowest_price > rules.highest_price {
        return Some("lowest_price must not pass highest_price");
    }
    if rules.modes.iter().any(|mode| !rates.contains(&mode.rate)) {
        return Some("a travel rate must be from 0.1 to 1000 km");
    }
    None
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
            let setting = Setting::named(&name)?;
            let rules = Arc::make_mut(&mut house.in_force);
            setting
                .set(rules, &text)
                .map_err(|refusal| refusal.at(name))?;

            let value = setting.get(rules);
            if value != setting.get(Ruleset::book()) {
                house.changed.insert(setting.name(), value);
            }
        }
        match fault(&house) {
            Some(fault) => refuse(fault, "choose another value"),
            None => Ok(house),
        }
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
