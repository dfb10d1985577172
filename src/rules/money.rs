//! Money. The book gives no rate between sp and dollars, so the two are never converted.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Sp, number::scaled, saving::saved_as_text};
use crate::{
    input::Value,
    refusal::{Result, refuse},
    wording::quoted,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coin {
    Sp,
    Cent,
}

/// So many of one coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub coin: Coin,
    pub coins: u64,
}

impl From<Sp> for Sum {
    fn from(sp: Sp) -> Self {
        Self {
            coin: Coin::Sp,
            coins: sp.0,
        }
    }
}

impl Sum {
    pub fn times(self, factor: usize) -> Self {
        Self {
            coins: self.coins.saturating_mul(factor as u64),
            ..self
        }
    }

    /// Equal shares in whole coins. The first has the remainder too.
    pub fn shares(self, among: usize) -> impl Iterator<Item = Self> {
        let among = among.max(1) as u64;
        (0..among).map(move |place| Self {
            coins: self.coins / among + if place == 0 { self.coins % among } else { 0 },
            ..self
        })
    }
}

/// A bare number is sp.
impl Value for Sum {
    fn read(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let after_number = ["$", "dollars", "dollar"]
            .iter()
            .find_map(|unit| lower.strip_suffix(unit));
        let dollars = lower.strip_prefix('$').or(after_number);
        let decimals = lower
            .split_once('.')
            .map_or("", |(_, rest)| rest)
            .chars()
            .take_while(char::is_ascii_digit);
        if decimals
            .skip(if dollars.is_some() { 2 } else { 0 })
            .any(|digit| digit != '0')
        {
            return refuse(
                format!("{} is not in whole coins", quoted(text)),
                "write it like 12sp or $2.50",
            );
        }
        match dollars {
            Some(number) => Ok(Self {
                coin: Coin::Cent,
                coins: scaled(number.trim(), 100)?,
            }),
            None => Sp::read(lower.trim_end_matches(" silver"))
                .map(Self::from)
                .or_else(|_| {
                    refuse(
                        format!("{} is no sum of money", quoted(text)),
                        "write it like 12sp or $2.50",
                    )
                }),
        }
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.coin {
            Coin::Sp => Sp(self.coins).fmt(f),
            Coin::Cent => write!(f, "${}.{:02}", self.coins / 100, self.coins % 100),
        }
    }
}

saved_as_text!(Sum);

/// What someone holds of each coin. Less than nothing is a debt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    pub sp: i64,
    pub cents: i64,
}

impl Purse {
    /// Of either sign. A sum can be read back only up to this.
    pub const MOST_COINS: i64 = 1_000_000_000;

    fn held(self, coin: Coin) -> i64 {
        match coin {
            Coin::Sp => self.sp,
            Coin::Cent => self.cents,
        }
    }

    fn change(&mut self, coin: Coin, by: i64) {
        let held = match coin {
            Coin::Sp => &mut self.sp,
            Coin::Cent => &mut self.cents,
        };
        *held = held.saturating_add(by);
    }

    pub fn covers(self, sum: impl Into<Sum>) -> bool {
        let sum = sum.into();
        sum.coins == 0 || u64::try_from(self.held(sum.coin)).is_ok_and(|held| held >= sum.coins)
    }

    pub fn put(&mut self, sum: Sum) {
        self.change(sum.coin, sum.coins.try_into().unwrap_or(i64::MAX));
    }

    pub fn take(&mut self, sum: Sum) {
        self.change(sum.coin, -sum.coins.try_into().unwrap_or(i64::MAX));
    }

    pub fn is_within_limits(self) -> bool {
        [self.sp, self.cents]
            .iter()
            .all(|held| held.unsigned_abs() <= Self::MOST_COINS.unsigned_abs())
    }
}

/// `140 sp`, `12 sp and $3.50`, `owes 5 sp`.
impl Value for Purse {
    fn read(text: &str) -> Result<Self> {
        let mut purse = Self::default();
        let parted = text
            .to_lowercase()
            .replace(", $", " and $")
            .replace("sp $", "sp and $");
        for part in parted.split(" and ") {
            match part.trim().strip_prefix("owes ") {
                Some(debt) => purse.take(Sum::read(debt)?),
                None => purse.put(Sum::read(part)?),
            }
        }
        Ok(purse)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Purse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |coin| {
            let held = self.held(coin);
            format!(
                "{}{}",
                if held < 0 { "owes " } else { "" },
                Sum {
                    coin,
                    coins: held.unsigned_abs()
                }
            )
        };
        match (self.sp, self.cents) {
            (_, 0) => f.write_str(&part(Coin::Sp)),
            (0, _) => f.write_str(&part(Coin::Cent)),
            _ => write!(f, "{} and {}", part(Coin::Sp), part(Coin::Cent)),
        }
    }
}

saved_as_text!(Purse);

/// Why money changed hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terms {
    #[default]
    Outright,
    Loan,
    Repayment,
}
