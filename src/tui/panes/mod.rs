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

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    Canvas,
    board::Board,
    keys::{Action, Keymap, Mode, Pane},
    theme,
    widgets::{framed, put_all, wrapped},
};

/// What a pane is drawn from.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub board: &'a Board,
    pub keymap: &'a Keymap,
    pub pane: Pane,
}

impl View<'_> {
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
            &wrapped(news, theme::QUIET, area.width).chain(keys.iter().map(key)).collect::<Vec<_>>(),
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
        if self.board.layout.shows_all() || (self.pane == Pane::Party && !self.board.cursors.zoomed) {
            return self.name(self.pane).into();
        }
        let tab = |pane: &Pane| match self.name(*pane) {
            name if *pane == self.pane => Span::styled(format!(" {name} "), theme::CURSOR),
            name => Span::styled(
                format!(" {name} "),
                theme::QUIET.remove_modifier(ratatui::style::Modifier::BOLD),
            ),
        };
        if self.board.cursors.zoomed {
            self.name(self.pane).into()
        } else {
            Pane::ALL[1..].iter().map(tab).collect()
        }
    }
}

pub fn draw(canvas: &mut Canvas, board: &Board, keymap: &Keymap) {
    for (pane, area) in Pane::ALL.iter().copied().zip(board.layout.panes).filter(|(_, area)| !area.is_empty())
    {
        let view = View { board, keymap, pane };
        let inside = framed(canvas, area, view.title(), view.is_focused());
        let draw = match pane {
            Pane::Party => party::draw,
            Pane::Sheet => sheet::draw,
            Pane::Supply => supply::draw,
            Pane::Clock => clock::draw,
            Pane::Dice => dice::draw,
            Pane::Log => log::draw,
        };
        if !inside.is_empty() {
            draw(canvas, inside, view);
        }
    }
    if let Some((area, (_, view))) = board.layout.detail.zip(board.detail.as_ref()) {
        let inside = framed(canvas, area, view.page.title.as_str().into(), false);
        view.draw(canvas, inside);
    }
}
