//! The command language, and the open campaign that carries commands out.
//!
//! A typed line, a form and a key all come down to a [`Task`], which [`Game`] performs. One table
//! gives each command's parameters, and parsing, completion, forms, help and the manual come from it.

mod amounts;
mod args;
mod bind;
pub mod complete;
mod form;
mod game;
pub(crate) mod help;
mod instruction;
pub(crate) mod near_misses;
mod new_name;
mod param;
mod plan;
mod rewording;
pub mod roll;
mod shortcuts;
mod spec;
pub(crate) mod table;
mod task;

pub use args::{Args, Given, Subject};
pub use bind::parse;
pub use form::FilledForm;
pub use game::{Game, Outcome, Plans, Preview};
pub use instruction::Instruction;
pub use param::{InForm, Offer, Param, Preset, SECRET, Slot, Span};
pub use plan::{Clause, Plan};
pub use spec::Command;
pub use table::{COMMANDS, SECTIONS, Section, find};
pub use task::{Moment, Operation, Remedy, Task};
