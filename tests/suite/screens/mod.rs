//! The dashboard, by keys.

mod faithful;
mod input;
mod looks;
mod play;
mod shortcuts;
