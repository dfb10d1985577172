//! The terminal front end: the picker, the dashboard and the player screen.
//!
//! Each is a [`Screen`], which [`Runtime`] feeds with keys and draws with ratatui. A key changes what
//! is on screen, or becomes an instruction that goes the same way as one from the shell.
//!
//! To learn how it uses ratatui, read in this order:
//!
//! 1. `screen`, `runtime` and `terminal`: the event loop, and taking the terminal over.
//! 2. `picker`: a small, whole screen, with its keys, layout and drawing.
//! 3. `keys`: how a key becomes an action, a line of help and a hint in the footer.
//! 4. `widgets`: `header` is a plain `Widget`, and `window` scrolls a `List` or a `Table`.
//! 5. `dashboard`, with its `panes` and the `overlays` that open over them.
//!
//! A key in a pane gives an `Intent`, and one in an overlay a `Reply`. The dashboard acts on both.

mod backend;
mod board;
mod dashboard;
mod input;
mod intent;
mod job;
pub mod keys;
mod overlays;
mod panes;
mod picker;
mod player;
mod rebinding;
mod runtime;
mod screen;
mod suggestions;
mod terminal;
mod theme;
mod widgets;

use std::path::Path;

pub use dashboard::Dashboard;
pub use picker::Picker;
pub use player::PlayerScreen;
pub use rebinding::all_modes;
pub use runtime::Runtime;
pub use screen::Screen;
pub use widgets::map_lines;

use crate::{
    command::Game,
    refusal::Result,
    store::{Access, library::Library},
    story::PlayerFeed,
    tui::keys::Keymap,
};

/// Opens a campaign in the dashboard. With none named, the GM picks one first.
pub fn run(
    library: Library,
    campaign: Option<&str>,
    seed: Option<u64>,
    has_mouse: bool,
) -> Result<()> {
    // A campaign that will not open is refused before the terminal is taken.
    let mut store = match campaign {
        Some(name) => Some(library.open(name, Access::Write)?),
        None => None,
    };
    let keymap = Keymap::load();
    let mut runtime = Runtime::start()?;
    if store.is_none() {
        let mut picker = Picker::new(library.clone(), keymap.clone());
        runtime.show(&mut picker, None);
        store = picker.opened;
    }
    if let Some(store) = store {
        let folder = store.folder().to_owned();
        let mut dashboard = Dashboard::new(Game::new(store, library, seed), keymap);
        dashboard.has_mouse = has_mouse;
        runtime.show(&mut dashboard, Some(&folder));
    }
    Ok(())
}

/// Shows the player screen of the campaign in `folder`.
pub fn watch(folder: &Path) -> Result<()> {
    let mut screen = PlayerScreen::new(PlayerFeed::open(folder)?, Keymap::load());
    Runtime::start()?.show(&mut screen, Some(folder));
    Ok(())
}

/// The terminal's width, for the shell forms to wrap to.
pub fn columns() -> Option<usize> {
    match crossterm::terminal::size() {
        Ok((columns, _rows)) if columns > 0 => Some(columns.into()),
        _ => None,
    }
}
