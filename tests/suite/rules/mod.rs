//! The rulebook, one file for each part of it.

mod calendar;
mod hazards;
mod party;
mod reference;
mod rolls;
mod stops;
mod supply;
mod survival;
