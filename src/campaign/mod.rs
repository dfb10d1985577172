//! The state of a campaign, the events that change it, and the reports that come out.
//!
//! [`reduce`] plays every event on a copy of a [`Campaign`]. It has no I/O and no wall clock.

pub(crate) mod attack;
pub mod audience;
pub(crate) mod change;
mod check;
pub(crate) mod compare;
mod counts;
pub mod derived;
pub(crate) mod event;
pub(crate) mod fields;
pub mod forecast;
pub(crate) mod happening;
mod kinds;
pub(crate) mod lists;
pub(crate) mod merge;
pub(crate) mod naming;
pub mod ordeal;
pub(crate) mod payment;
pub mod recorder;
mod reduce;
pub mod report;
pub mod roll;
pub(crate) mod sample;
pub(crate) mod standing;
pub(crate) mod state;
pub(crate) mod telling;
pub mod view;

pub use event::{Event, Request};
pub use reduce::reduce;
pub use state::*;
