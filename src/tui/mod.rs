//! The terminal front end: the picker, the dashboard and the player screen.
//!
//! Each is a [`Screen`]. A key becomes an [`keys::Action`] through the keymap. An action changes
//! what is on screen, or becomes a command line that goes the same way as one from the shell.

mod actions;
mod board;
mod canvas;
mod dashboard;
mod job;
pub mod keys;
mod overlays;
mod panes;
mod picker;
mod player;
mod runtime;
mod terminal;
mod theme;
mod widgets;

use std::path::Path;

use canvas::Ink;
pub use canvas::{Canvas, Display};
pub use dashboard::Dashboard;
pub use picker::Picker;
pub use player::PlayerScreen;
pub use runtime::{Runtime, Screen};

use crate::{
    command::Game,
    refusal::Result,
    store::{Access, library::Library},
    story::PlayerFeed,
};

/// Opens a campaign in the dashboard. With none named, the GM picks one first.
pub fn run(library: Library, campaign: Option<&str>, seed: Option<u64>) -> Result<()> {
    let named = campaign
        .map(|name| library.open(name, Access::Write))
        .transpose()?;
    let (keymap, mut runtime) = (keys::Keymap::load(), Runtime::start()?);
    let store = match named {
        Some(store) => store,
        None => {
            let mut picker = Picker::new(library.clone(), keymap.clone());
            runtime.show(&mut picker, None);
            let Some(store) = picker.opened else {
                return Ok(());
            };
            store
        }
    };
    let folder = store.folder().to_owned();
    runtime.show(
        &mut Dashboard::new(Game::new(store, library, seed), keymap),
        Some(&folder),
    );
    Ok(())
}

pub fn watch(folder: &Path) -> Result<()> {
    let feed = PlayerFeed::open(folder)?;
    Runtime::start()?.show(
        &mut PlayerScreen::new(feed, keys::Keymap::load()),
        Some(folder),
    );
    Ok(())
}

/// The terminal's width, for the shell forms to wrap to.
pub fn columns() -> Option<usize> {
    crossterm::terminal::size()
        .ok()
        .map(|(columns, _)| columns.into())
        .filter(|columns| *columns > 0)
}
