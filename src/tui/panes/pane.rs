//! What a pane is: a cursor, some keys and a way to draw itself. It only reads the campaign.

use ratatui::{
    Frame,
    layout::{Position, Rect},
    text::{Line, Span},
};

use crate::{
    pages::Page,
    refusal::Result,
    store::{Entry, Store},
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{
            AnyKeySet, Keymap, Motion, Press,
            dashboard::{self, Action},
        },
        theme,
        widgets::{Footer, Lines, wrapped},
    },
};

pub trait Pane {
    fn target(&self, board: &Board) -> Target;

    fn move_cursor(&mut self, motion: Motion, board: &mut Board);

    fn render(&self, frame: &mut Frame, area: Rect, view: &View);

    /// What the keys that every pane shares do here.
    fn hints(&self, footer: &mut Footer);

    /// What stands beside it when it is zoomed.
    fn full_page(&self, board: &Board) -> Page {
        self.target(board).explanation(board)
    }

    /// The keys that work only in this pane.
    fn keys(&self) -> Option<&'static dyn AnyKeySet> {
        None
    }

    /// Handles one of [`Self::keys`]. None for any other.
    fn press(&mut self, _press: &Press, _board: &Board) -> Result<Option<Intent>> {
        Ok(None)
    }

    /// What Enter does: the likeliest thing, for what is under the cursor.
    fn open(&self, board: &Board) -> Result<Intent> {
        Ok(Intent::Page(self.target(board).explanation(board)))
    }

    fn remove(&self, board: &Board) -> Result<Intent> {
        self.target(board).remove(board)
    }

    /// The topic of the rules reference for what is under the cursor.
    fn topic(&self, board: &Board) -> &'static str {
        self.target(board).topic()
    }

    /// A title to use in place of its name, where there is room.
    fn title(&self, _board: &Board) -> Option<String> {
        None
    }

    /// The rows of its whole content, if the inside of its border is so wide.
    fn rows_wanted(&self, _board: &Board, _width: u16) -> u16 {
        0
    }

    /// Moves the cursor to what is drawn at a position. `area` is where it was last drawn.
    fn point_at(&mut self, _position: Position, _area: Rect, _board: &mut Board) {}

    /// How much of the screen it keeps when it is zoomed.
    fn zoom(&self, _board: &Board) -> Zoom {
        Zoom::Half
    }

    /// Brings the cursor in line with the board, and reads what it needs to fill `rows`.
    fn catch_up(&mut self, _board: &mut Board, _store: &Store, _rows: u16) {}

    /// It has nothing to show, and so gives up its room unless it has the focus.
    fn is_idle(&self) -> bool {
        false
    }

    /// Takes the cursor back to the present.
    fn rewind(&mut self) {}

    /// Whether it is the best place to see what an entry did.
    fn shows(&self, _entry: &Entry) -> bool {
        false
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Zoom {
    /// The whole width and so many rows, above its page.
    Rows(u16),
    Half,
    /// As `Half`, but it keeps the page keys for its own cursor.
    PagingHalf,
}

/// What a pane is drawn from.
pub struct View<'a> {
    pub board: &'a Board,
    pub keymap: &'a Keymap,
    pub focused: bool,
    pub zoomed: bool,
    /// Its border has the title that it asked for.
    pub titled: bool,
}

impl View<'_> {
    pub fn key(&self, action: Action) -> String {
        self.keymap.key_for(&dashboard::KEYS, action)
    }
}

/// What an empty pane says: the keys to press first.
pub fn invitation(news: &str, keys: &[(String, &'static str)], width: u16) -> Lines<'static> {
    let mut lines = wrapped(news, theme::QUIET, width);
    for (key, what) in keys {
        let key = Span::styled(format!("{key:<3}"), theme::HEADING);
        lines.push(Line::from(vec![key, Span::raw(*what)]));
    }
    Lines::new(lines)
}
