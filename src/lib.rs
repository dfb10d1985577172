pub mod base;
pub mod dice;
pub mod rules;
