//! What an audience is told: the players' screen, the log in short, and the sessions of a recap.
//!
//! This is the last place that holds the whole campaign. The player screen and the exports get only
//! the views that come out of it.

mod days;
mod last_time;
mod log;
pub mod news;
mod players;
mod sessions;
mod standing;

pub use days::DayView;
pub use last_time::last_time;
pub use log::{LogView, log};
pub use players::{News, PlayerFeed, PlayerView};
pub use sessions::{Medium, Pictures, SessionView, Story, story};
pub use standing::StandingView;
