//! The command language. One table gives each command's arguments, and parsing, completion, help,
//! the dashboard's forms and the reference page all come from it.

mod args;
mod bind;
pub mod complete;
mod game;
pub mod help;
pub mod plan;
mod request;
pub mod roll;
mod spec;
mod stakes;
mod table;

pub use args::Args;
pub use bind::{Parsed, parse};
pub use game::{Game, Outcome, Preview};
pub use request::RollRequest;
pub use spec::{Command, Offer, Param, SECRET, Slot, Span};
pub use table::{COMMANDS, find};
