//! The state of a campaign, the events that change it, and the reports that come out.
//!
//! [`reduce`] plays every event on a copy of a [`Campaign`]. It has no I/O and no wall clock.

pub mod attack;
pub mod audience;
pub mod change;
mod check;
pub mod compare;
mod counts;
pub mod derived;
pub mod event;
pub mod fields;
pub mod forecast;
pub mod happening;
mod kinds;
pub mod lists;
pub mod merge;
pub mod naming;
pub mod payment;
pub mod recorder;
mod reduce;
pub mod report;
pub mod roll;
pub mod sample;
pub mod standing;
pub mod state;
pub mod view;

pub use event::{Event, Request};
pub use reduce::reduce;
pub use state::*;
