//! What follows from the state and is never stored: penalties, loads, pools, days of supply.

pub(crate) mod agenda;
mod explanation;
pub(crate) mod journey;
pub(crate) mod load;
pub(crate) mod notebook;
pub(crate) mod outlook;
mod pedalling;
pub(crate) mod penalty;
pub(crate) mod pool;
pub(crate) mod portions;
pub(crate) mod projection;
pub(crate) mod rota;
pub(crate) mod situation;
pub(crate) mod stride;
pub mod ways;
mod weather;
pub(crate) mod whereabouts;
