//! The dashboard, by keys.

mod faithful;
mod guidance;
mod input;
mod looks;
mod mouse;
mod play;
mod sheet;
mod shortcuts;
mod slips;
