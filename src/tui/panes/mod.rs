//! The panes. Each only reads the [`Board`].

mod clock;
pub mod detail;
pub mod dice;
pub mod header;
pub mod layout;
mod log;
pub mod party;
pub mod sheet;
pub mod supply;

use layout::Layout;
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    Canvas,
    board::{Board, Cursors},
    keys::{Action, Keymap, Mode, Pane},
    theme,
    widgets::{framed, put_all, wrapped},
};
use crate::input::Keyword;

/// What a pane is drawn from.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub board: &'a Board,
    pub keymap: &'a Keymap,
    pub pane: Pane,
}

impl View<'_> {
    fn basis(&self) -> Basis {
        let Cursors {
            focus,
            zoomed,
            selected,
            sheet,
            supply,
            day,
            dice,
            log,
            ..
        } = self.board.cursors;
        let shared = Cursors {
            focus,
            zoomed,
            ..Cursors::default()
        };
        let (cursors, read) = match self.pane {
            Pane::Party => (Cursors { selected, ..shared }, 0),
            Pane::Sheet => (
                Cursors {
                    selected,
                    sheet,
                    ..shared
                },
                0,
            ),
            Pane::Supply => (Cursors { supply, ..shared }, 0),
            Pane::Clock => (
                Cursors {
                    selected,
                    day,
                    ..shared
                },
                0,
            ),
            Pane::Dice => (Cursors { dice, ..shared }, self.board.feed.len()),
            Pane::Log => (Cursors { log, ..shared }, self.board.feed.len()),
        };
        (self.board.layout, cursors, read)
    }

    fn draw(self, canvas: &mut Canvas) {
        let inside = framed(
            canvas,
            self.board.layout.panes[self.pane as usize],
            self.title(),
            self.is_focused(),
        );
        let draw = match self.pane {
            Pane::Party => party::draw,
            Pane::Sheet => sheet::draw,
            Pane::Supply => supply::draw,
            Pane::Clock => clock::draw,
            Pane::Dice => dice::draw,
            Pane::Log => log::draw,
        };
        if !inside.is_empty() {
            draw(canvas, inside, self);
        }
    }

    fn is_focused(&self) -> bool {
        self.board.cursors.focus == self.pane
    }

    fn key(&self, action: Action) -> String {
        self.keymap.key(Mode::Dashboard(self.pane), action)
    }

    /// What an empty pane says: the keys to press first.
    fn invite(&self, canvas: &mut Canvas, area: Rect, news: &str, keys: &[(Action, &'static str)]) {
        let key = |(action, what): &(Action, &'static str)| {
            Line::from(vec![
                Span::styled(format!("{:<3}", self.key(*action)), theme::HEADING),
                Span::raw(*what),
            ])
        };
        put_all(
            canvas,
            area,
            &wrapped(news, theme::QUIET, area.width)
                .chain(keys.iter().map(key))
                .collect::<Vec<_>>(),
        );
    }

    fn name(&self, pane: Pane) -> String {
        let name = self
            .board
            .character()
            .filter(|_| pane == Pane::Sheet && self.board.layout.shows_all())
            .map_or(pane.word(), |it| it.name());
        format!("{} {name}", self.key(Action::Focus(pane)))
    }

    /// Where one pane stands for several, its title lists them all.
    fn title(&self) -> Line<'static> {
        if self.board.layout.shows_all() || self.board.cursors.zoomed || self.pane == Pane::Party {
            return self.name(self.pane).into();
        }
        let tab = |pane: &Pane| match self.name(*pane) {
            name if *pane == self.pane => Span::styled(format!(" {name} "), theme::CURSOR),
            name => Span::styled(
                format!(" {name} "),
                theme::QUIET.remove_modifier(ratatui::style::Modifier::BOLD),
            ),
        };
        Pane::ALL[1..].iter().map(tab).collect()
    }
}

/// Each pane's drawing, with all that it depends on besides the campaign. A new state starts afresh.
#[derive(Default)]
pub struct Drawn([Option<(Basis, Canvas)>; 6]);

type Basis = (Layout, Cursors, usize);

impl Drawn {
    /// Draws again the panes whose cursors or places have changed.
    pub fn refreshed(mut self, board: &Board, keymap: &Keymap, area: Rect) -> Self {
        for (pane, drawn) in Pane::ALL.iter().copied().zip(&mut self.0) {
            let view = View {
                board,
                keymap,
                pane,
            };
            if drawn
                .as_ref()
                .is_none_or(|(basis, _)| *basis != view.basis())
            {
                let mut canvas = Canvas::new(Rect::new(0, 0, area.right(), area.bottom()));
                view.draw(&mut canvas);
                *drawn = Some((view.basis(), canvas));
            }
        }
        self
    }
}

pub fn draw(canvas: &mut Canvas, board: &Board) {
    board
        .drawn
        .0
        .iter()
        .flatten()
        .for_each(|(_, pane)| canvas.lay(pane));
    if let Some((area, (_, view))) = board.layout.detail.zip(board.detail.as_ref()) {
        let inside = framed(canvas, area, view.page.title.as_str().into(), false);
        view.draw(canvas, inside);
    }
}
