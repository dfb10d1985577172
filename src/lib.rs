pub mod base;
pub mod dice;
pub mod rules;
pub mod campaign;
