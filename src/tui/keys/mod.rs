//! Keys, and what they mean.
//!
//! Each pane and overlay declares its own actions and a [`KeySet`] for them. One row of it gives a
//! key's default, its name in `keys.ron`, its help and its word in the footer.

mod common;
pub(super) mod dashboard;
mod key;
mod keyboard;
mod keymap;
mod motion;
mod set;

pub use common::{ALWAYS, Common, MOVING, Mode, READING, TYPING};
pub use key::{Key, Stroke};
pub use keyboard::{Keyboard, as_paste};
pub use keymap::{Keymap, Press};
pub use motion::{Motion, Way};
pub use set::{AnyKeySet, KeySet, Label, key};
