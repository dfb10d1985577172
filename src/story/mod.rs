//! What an audience is told: the players' screen and the sessions of a recap.
//!
//! This is the last place that holds the whole campaign. The player screen and the exports get only
//! the views that come out of it.

mod players;
mod sessions;

pub use players::{PlayerFeed, PlayerView};
pub use sessions::{SessionView, sessions};
