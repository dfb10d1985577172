//! The rulebook as pure functions on plain values, in the book's own terms.

pub(crate) mod animals;
pub(crate) mod burns;
pub(crate) mod calendar;
pub mod contest;
pub(crate) mod duration;
pub(crate) mod encumbrance;
pub(crate) mod exposure;
pub(crate) mod falls;
pub mod food;
pub(crate) mod house;
pub(crate) mod hydration;
pub(crate) mod mishaps;
pub(crate) mod money;
pub(crate) mod number;
pub(crate) mod rest;
pub mod ruleset;
pub(crate) mod saving;
pub(crate) mod smoke;
pub(crate) mod supply;
mod supply_dice;
pub mod test;
pub(crate) mod time_of_day;
pub(crate) mod travel;
pub(crate) mod units;
pub mod weather;
pub(crate) mod when;

pub use calendar::Instant;
pub use duration::Duration;
pub use ruleset::Ruleset;
pub use units::{Celsius, Grams, Metres, Millilitres, Quantity, Sp};
