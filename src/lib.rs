pub mod base;
pub mod dice;
pub mod rules;
pub mod campaign;
pub mod store;
pub mod pages;
pub mod exchange;
