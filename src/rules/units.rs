//! Quantities. Each is a whole number of a small unit, so nothing is lost to rounding.

use std::{fmt, iter::Sum, ops};

use crate::{
    input::{Value, value::whole},
    refusal::{Result, refuse},
    rules::saving::saved_as_text,
    wording::{minus, quoted},
};

/// Sums stop here, so that whatever play produces can be read back from a save.
const MAX_QUANTITY: u64 = 1_000_000_000_000;

/// Splits `1.5 kg` into its number and its unit.
pub(super) fn split_number(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(
        text.find(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ','))
            .unwrap_or(text.len()),
    )
}

/// `number × scale`, rounded. A comma or a point may mark the decimals.
pub(super) fn scaled(number: &str, scale: u64) -> Result<u64> {
    let unreadable = || {
        refuse(
            format!("{} is not a number", quoted(number)),
            "write it like 2 or 1.5",
        )
    };
    let (units, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    if decimals.len() == 3 && !units.trim_start_matches('0').is_empty() {
        // The smallest unit has no fractions, so there the mark can only group thousands.
        if scale == 1 {
            return scaled(&format!("{units}{decimals}"), scale);
        }
        if number.contains(',') {
            let remedy = format!("write {units}{decimals} or {units}.{decimals}");
            return refuse(
                format!("the comma in {number} could mark thousands or decimals"),
                remedy,
            );
        }
    }
    let Ok(digits) = format!("{units}{decimals}").parse::<u128>() else {
        return unreadable();
    };
    let Some(divisor) = 10u128.checked_pow(decimals.len() as u32) else {
        return unreadable();
    };
    match u64::try_from(
        digits
            .saturating_mul(scale.into())
            .saturating_add(divisor / 2)
            / divisor,
    ) {
        Ok(amount) if amount <= MAX_QUANTITY => Ok(amount),
        _ => refuse(
            format!("{} is too large", quoted(number)),
            "give a smaller amount",
        ),
    }
}

fn read_amount(text: &str, units: &[(&[&str], u64)], example: &str) -> Result<u64> {
    if text.trim_start().starts_with(['-', '−']) {
        return refuse(
            format!("{} is negative", quoted(text)),
            "give an amount of 0 or more",
        );
    }
    let (number, unit) = split_number(text);
    let unit = unit.trim().to_lowercase();
    match units
        .iter()
        .find(|(names, _)| names.contains(&unit.as_str()))
    {
        Some((_, scale)) if !number.is_empty() => scaled(number, *scale),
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
        let exact = match self.amount().checked_mul(part) {
            Some(product) => product.checked_div(whole).map(u128::from),
            None => (u128::from(self.amount()) * u128::from(part)).checked_div(whole.into()),
        };
        Self::new(exact.unwrap_or(0).min(MAX_QUANTITY.into()) as u64)
    }

    fn times(self, n: u64) -> Self {
        Self::new(self.amount().saturating_mul(n))
    }

    /// In kilograms, litres or kilometres.
    fn thousands(self) -> f64 {
        self.amount() as f64 / 1000.0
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

macro_rules! quantity {
    ($name:ident, $example:literal, $units:expr, $write:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub u64);

        impl Quantity for $name {
            fn new(amount: u64) -> Self {
                Self(amount.min(MAX_QUANTITY))
            }
            fn amount(self) -> u64 {
                self.0
            }
        }

        impl Value for $name {
            fn read(text: &str) -> Result<Self> {
                read_amount(text, $units, $example).map(Self)
            }
            fn write(&self) -> String {
                $write(self.0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.write())
            }
        }

        impl ops::Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self::new(self.0 + other.0)
            }
        }

        /// Stops at zero.
        impl ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self(0), ops::Add::add)
            }
        }

        saved_as_text!($name);
    };
}

quantity!(
    Grams,
    "1.5kg or 500g",
    &[
        (
            &["", "kg", "kgs", "kilo", "kilos", "kilogram", "kilograms"],
            1000
        ),
        (&["g", "gram", "grams"], 1),
        (&["t", "tonne", "tonnes"], 1_000_000)
    ],
    |grams| format!("{} kg", thousandths(grams))
);
quantity!(
    Millilitres,
    "1.5L or 500ml",
    &[
        (&["", "l", "litre", "litres", "liter", "liters"], 1000),
        (&["ml"], 1),
        (&["cl"], 10),
        (&["dl"], 100)
    ],
    |millilitres| format!("{} L", thousandths(millilitres))
);
quantity!(
    Metres,
    "120km or 800m",
    &[
        (&["", "km", "km/h", "kph", "kilometres", "kilometers"], 1000),
        (&["m", "metres", "meters"], 1)
    ],
    |metres| format!("{} km", thousandths(metres))
);
quantity!(Sp, "15sp", &[(&["", "sp"], 1)], |sp| format!("{sp} sp"));

impl Millilitres {
    pub fn mass(self) -> Grams {
        Grams(self.0)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(transparent)]
pub struct Celsius(pub i16);

impl Default for Celsius {
    fn default() -> Self {
        Self(20)
    }
}

impl Value for Celsius {
    fn read(text: &str) -> Result<Self> {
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
    let (mut left, mut weight_left) = (total, weights.iter().sum::<u64>());
    weights.iter().map(move |weight| {
        let part = left.share(*weight, weight_left);
        (left, weight_left) = (left - part, weight_left - weight);
        part
    })
}
