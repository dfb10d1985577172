//! The figures in force. The defaults are embedded from `assets/`.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use strum::{Display, VariantArray, VariantNames};

use super::{
    Celsius, Duration, Grams, Metres, Millilitres, Quantity, Sp, calendar::Weekday,
    supply_dice::SupplyLevel, travel::Mode,
};
use crate::{
    input::{Keyword, lookup},
    refusal::Result,
};

/// Each figure is explained where `assets/rules.ron` gives it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    pub month_start: Weekday,
    pub shifts_without_rest: u8,
    pub heat: [Celsius; 3],
    pub cold: [Celsius; 3],
    pub test_intervals: [Duration; 3],
    pub stripped_interval: Duration,
    pub exposure_clears: Duration,
    pub weather_counts_after: Duration,
    pub heat_water: Millilitres,
    pub severe_heat_water: Millilitres,
    pub near_total_percent: u8,
    pub shifts_before_drain: u8,
    pub ration_food: Grams,
    pub ration_water: Millilitres,
    pub refeeding: Refeeding,
    pub jump_allowance: Metres,
    pub capacity_per_str: Grams,
    pub backpack_per_str: Grams,
    pub deadlift_per_str: Grams,
    pub check_die: u8,
    pub check_dc: u8,
    pub ammunition_pack: u16,
    pub light_per_sup: u8,
    pub bulk_mass: Grams,
    pub price_per_pip: Sp,
    pub price_step: Sp,
    pub lowest_price: Sp,
    pub highest_price: Sp,
    pub refresh: Duration,
    pub supply_levels: Vec<SupplyLevel>,
    /// Cents, for this mass, over this distance.
    pub rail_freight: (u16, Grams, Metres),
    pub skills: Vec<String>,
    pub midsummer: super::weather::Midsummer,
    pub weather_effects: bool,
    #[serde(skip)]
    pub modes: Vec<Mode>,
}

/// What normal eating does to the deficit.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Refeeding {
    #[default]
    Repaid,
    Cleared,
}

impl Keyword for Refeeding {
    const NOUN: &str = "way to refeed";
}

#[expect(
    clippy::expect_used,
    reason = "assets are compiled in, and the tests read each one"
)]
pub(crate) fn asset<T: DeserializeOwned>(text: &'static str) -> T {
    ron::from_str(text).expect("an embedded asset is valid")
}

static BOOK: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    let modes = asset(include_str!("../../assets/travel.ron"));
    Arc::new(Ruleset {
        modes,
        ..asset(include_str!("../../assets/rules.ron"))
    })
});

impl Ruleset {
    /// The book's figures and our estimates, with no house rules.
    pub fn book() -> &'static Arc<Self> {
        &BOOK
    }

    pub fn mode(&self, typed: &str) -> Result<&Mode> {
        let modes = self.modes.iter().map(|mode| (mode.key.as_str(), mode));
        let key = match typed.to_lowercase().as_str() {
            "horseback" | "ride" | "riding" => "horse",
            "train" => "rail",
            "walk" | "walking" => "foot",
            "bike" => "bicycle",
            _ => typed,
        };
        lookup::pick("mode of travel", key, modes)
    }

    /// In dollars, which never convert to sp.
    pub fn rail_freight(&self, cargo: Grams, distance: Metres) -> f64 {
        let (cents, per_mass, per_distance) = self.rail_freight;
        let dollars = f64::from(cents) / 100.0;
        let for_this_cargo = dollars * cargo.thousands() / per_mass.thousands();
        for_this_cargo * distance.thousands() / per_distance.thousands()
    }
}
