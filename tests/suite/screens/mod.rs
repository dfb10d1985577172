//! The dashboard, by keys.

mod input;
mod looks;
mod play;
