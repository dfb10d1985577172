//! Dice notation, rolling and exact odds. Nothing here knows the rules of HEX.

mod distribution;
mod expr;
mod notation;
mod odds;
mod roll;
mod source;
mod typed;

pub use distribution::{Distribution, binomial};
pub use expr::Expr;
pub use notation::has_dice;
pub use roll::{Face, Rolled};
pub use source::{Dice, Thrown};
pub use typed::{Count, TypedDice};
