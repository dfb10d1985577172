//! Quantities. Each is a whole number of a small unit, so nothing is lost to rounding.

use std::{fmt, iter::Sum, ops};

use serde::{Deserialize, Serialize};

use super::number::{MAX_QUANTITY, scaled, split_number};
use crate::{
    input::{Value, value::whole},
    refusal::{Result, refuse},
    rules::saving::saved_as_text,
    wording::{minus, quoted},
};

/// What food and water have in common, so that one piece of code shares out both.
pub trait Quantity:
    Value
    + Copy
    + Ord
    + Default
    + fmt::Display
    + ops::Add<Output = Self>
    + ops::Sub<Output = Self>
    + Sum
{
    fn new(amount: u64) -> Self;
    fn amount(self) -> u64;

    fn is_zero(self) -> bool {
        self.amount() == 0
    }

    /// `self × part ÷ whole`, rounded down.
    fn share(self, part: u64, whole: u64) -> Self {
        if whole == 0 {
            return Self::new(0);
        }
        // Dividing a `u128` is slow, so only a product that needs one gets one.
        if let Some(product) = self.amount().checked_mul(part) {
            return Self::new(product / whole);
        }
        let share = u128::from(self.amount()) * u128::from(part) / u128::from(whole);
        Self::new(u64::try_from(share).unwrap_or(MAX_QUANTITY))
    }

    fn times(self, factor: u64) -> Self {
        Self::new(self.amount().saturating_mul(factor))
    }

    /// In kilograms, litres or kilometres.
    fn thousands(self) -> f64 {
        self.amount() as f64 / 1000.0
    }

    /// As people say it: to a half below ten of the large unit, to a whole below a hundred, then to five.
    fn roughly(self) -> Self {
        let step = match self.amount() {
            0..1_000 => 100,
            1_000..10_000 => 500,
            10_000..100_000 => 1_000,
            _ => 5_000,
        };
        Self::new((self.amount() + step / 2) / step * step)
    }

    /// To a tenth of the large unit, for a glance.
    fn rounded(self) -> Self {
        if self.amount() < 1000 {
            self
        } else {
            Self::new((self.amount() + 50) / 100 * 100)
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grams(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Millilitres(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Metres(pub u64);

/// Money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sp(pub u64);

/// Implements [`Quantity`] and the traits that it needs, which are the same for all four.
macro_rules! impl_quantity {
    ($type:ty) => {
        impl Quantity for $type {
            fn new(amount: u64) -> Self {
                Self(amount.min(MAX_QUANTITY))
            }

            fn amount(self) -> u64 {
                self.0
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.write())
            }
        }

        impl ops::Add for $type {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self::new(self.0 + other.0)
            }
        }

        /// Stops at zero.
        impl ops::Sub for $type {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Sum for $type {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self(0), ops::Add::add)
            }
        }

        saved_as_text!($type);
    };
}

impl_quantity!(Grams);
impl_quantity!(Millilitres);
impl_quantity!(Metres);
impl_quantity!(Sp);

impl Value for Grams {
    fn read(text: &str) -> Result<Self> {
        let grams_in = |unit: &str| match unit {
            "" | "kg" | "kgs" | "kilo" | "kilos" | "kilogram" | "kilograms" => Some(1000),
            "g" | "gram" | "grams" => Some(1),
            "t" | "tonne" | "tonnes" => Some(1_000_000),
            _ => None,
        };
        read_amount(text, grams_in, IMPERIAL_MASSES, "1.5kg or 500g").map(Self)
    }

    fn write(&self) -> String {
        format!("{} kg", thousandths(self.0))
    }
}

impl Value for Millilitres {
    fn read(text: &str) -> Result<Self> {
        let millilitres_in = |unit: &str| match unit {
            "" | "l" | "litre" | "litres" | "liter" | "liters" => Some(1000),
            "ml" => Some(1),
            "cl" => Some(10),
            "dl" => Some(100),
            _ => None,
        };
        read_amount(text, millilitres_in, IMPERIAL_VOLUMES, "1.5L or 500ml").map(Self)
    }

    fn write(&self) -> String {
        format!("{} L", thousandths(self.0))
    }
}

impl Value for Metres {
    fn read(text: &str) -> Result<Self> {
        let metres_in = |unit: &str| match unit {
            "" | "km" | "km/h" | "kph" | "kilometre" | "kilometer" | "kilometres"
            | "kilometers" => Some(1000),
            "m" | "metre" | "meter" | "metres" | "meters" => Some(1),
            _ => None,
        };
        read_amount(text, metres_in, IMPERIAL_LENGTHS, "120km or 800m").map(Self)
    }

    fn write(&self) -> String {
        format!("{} km", thousandths(self.0))
    }
}

impl Value for Sp {
    fn read(text: &str) -> Result<Self> {
        let sp_in = |unit: &str| match unit {
            "" | "sp" => Some(1),
            _ => None,
        };
        read_amount(text, sp_in, &[], "15sp").map(Self)
    }

    fn write(&self) -> String {
        format!("{} sp", self.0)
    }
}

/// A unit's names, and how many millionths of a gram, millilitre or metre it holds.
type Imperial = (&'static [&'static str], u64);

const IMPERIAL_MASSES: &[Imperial] = &[
    (&["lb", "lbs", "pound", "pounds"], 453_592_370),
    (&["oz", "ounce", "ounces"], 28_349_523),
    (&["stone"], 6_350_293_180),
];
/// As in the United States.
const IMPERIAL_VOLUMES: &[Imperial] = &[
    (&["gal", "gals", "gallon", "gallons"], 3_785_411_784),
    (&["qt", "quart", "quarts"], 946_352_946),
    (&["pt", "pint", "pints"], 473_176_473),
    (&["oz", "floz", "fl oz"], 29_573_530),
];
const IMPERIAL_LENGTHS: &[Imperial] = &[
    (&["mi", "mile", "miles", "mph"], 1_609_344_000),
    (&["yd", "yds", "yard", "yards"], 914_400),
    (&["ft", "foot", "feet"], 304_800),
];

/// `scale_of` says how many of the smallest unit a typed unit holds, if it knows that unit.
fn read_amount(
    text: &str,
    scale_of: fn(&str) -> Option<u64>,
    imperial: &[Imperial],
    example: &str,
) -> Result<u64> {
    if text.trim_start().starts_with(['-', '−']) {
        return refuse(
            format!("{} is negative", quoted(text)),
            "give an amount of 0 or more",
        );
    }
    let (number, unit) = split_number(text);
    let unit = unit.trim().to_lowercase();
    if !number.is_empty()
        && let Some((_, millionths)) = imperial
            .iter()
            .find(|(names, _)| names.contains(&unit.as_str()))
    {
        let thousandths = u128::from(scaled(number, 1000)?);
        let amount = (thousandths * u128::from(*millionths) + 500_000_000) / 1_000_000_000;
        return scaled(&amount.to_string(), 1);
    }
    match scale_of(&unit) {
        Some(scale) if !number.is_empty() => scaled(number, scale),
        _ => refuse(
            format!("{} is not an amount of the right kind", quoted(text)),
            format!("write it like {example}"),
        ),
    }
}

/// `1500` thousandths is `1.5`.
fn thousandths(amount: u64) -> String {
    format!("{}.{:03}", amount / 1000, amount % 1000)
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

impl Millilitres {
    pub fn mass(self) -> Grams {
        Grams(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Celsius(pub i16);

impl Default for Celsius {
    fn default() -> Self {
        Self(20)
    }
}

impl Value for Celsius {
    fn read(text: &str) -> Result<Self> {
        if let Some(degrees) = text.trim().strip_suffix(['f', 'F']) {
            let fahrenheit: i16 = whole(degrees.trim_end_matches(['°', ' ']), -459, 1830)?;
            return Ok(Self((f32::from(fahrenheit - 32) / 1.8).round() as i16));
        }
        whole(text.trim_end_matches(['c', 'C', '°', ' ']), -273, 999).map(Self)
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

impl fmt::Display for Celsius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}°C", minus(self.0)))
    }
}

/// Splits `total` in proportion to `weights`, so that the parts add up to it exactly.
pub fn divide<Q: Quantity>(total: Q, weights: &[u64]) -> impl Iterator<Item = Q> {
    let mut left = total;
    let mut weight_left: u64 = weights.iter().sum();
    weights.iter().map(move |weight| {
        let part = left.share(*weight, weight_left);
        left = left - part;
        weight_left -= weight;
        part
    })
}
