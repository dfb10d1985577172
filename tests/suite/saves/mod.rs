//! Nothing is ever lost.

mod crashes;
mod damage;
mod formats;
mod history;
