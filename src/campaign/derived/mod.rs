//! What follows from the state and is never stored: penalties, loads, pools, days of supply.

pub mod agenda;
mod explanation;
pub mod journey;
pub mod load;
pub mod notebook;
pub mod outlook;
mod pedalling;
pub mod penalty;
pub mod pool;
pub mod portions;
pub mod projection;
pub mod rota;
pub mod situation;
pub mod stride;
pub mod ways;
mod weather;
pub mod whereabouts;
