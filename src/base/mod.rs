//! The vocabulary that every layer shares: refusals, typed values and wording.

pub mod field;
pub mod line;
pub mod lookup;
pub mod page;
pub mod refusal;
pub mod value;
pub mod wording;

pub use refusal::{Refusal, Result, refuse};
pub use value::Value;
