//! The rulebook as pure functions on plain values, in the book's own terms.

pub mod animals;
pub mod burns;
pub mod calendar;
pub mod contest;
pub mod duration;
pub mod encumbrance;
pub mod exposure;
pub mod falls;
pub mod food;
pub mod house;
pub mod hydration;
pub mod mishaps;
pub mod money;
pub mod number;
pub mod rest;
pub mod ruleset;
pub mod saving;
pub mod smoke;
pub mod supply;
mod supply_dice;
pub mod test;
pub mod time_of_day;
pub mod travel;
pub mod units;
pub mod weather;
pub mod when;

pub use calendar::Instant;
pub use duration::Duration;
pub use ruleset::Ruleset;
pub use units::{Celsius, Grams, Metres, Millilitres, Quantity, Sp};
