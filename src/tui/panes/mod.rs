//! The panes, and which of them has the focus. To add one, write its file and its row in [`PANES`].

mod clock;
mod dice;
mod first_steps;
mod here;
mod layout;
mod log;
mod month;
mod pane;
mod party;
mod scene;
pub(crate) mod shared;
mod sheet;
mod supply;

use std::mem;

use layout::{Areas, Place};
use pane::{Pane, View, Zoom};
use ratatui::{
    Frame,
    layout::{Layout, Margin, Position, Rect},
    text::Span,
    widgets::Tabs,
};
use shared::Action;

use super::keys::dashboard;
use crate::{
    campaign::Campaign,
    refusal::Result,
    store::{Entry, Store},
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{AnyKeySet, Common, KeySet, Keymap, Mode, Motion, Press, key},
        theme,
        widgets::{Focus, PageView, Spots, cells, panel},
    },
};

#[derive(Clone, Copy)]
struct PaneRow {
    new: fn() -> Box<dyn Pane>,
    place: Place,
}

const fn pane<P: Pane + Default + 'static>(place: Place) -> PaneRow {
    PaneRow {
        new: || Box::new(P::default()),
        place,
    }
}

/// Each pane, with the key that focuses it. The first is in view unless another is zoomed.
/// A key's help serves as its pane's name.
static PANES: KeySet<PaneRow> = KeySet {
    scope: "panes",
    title: "Panes",
    bindings: &[
        key(pane::<party::Party>(Place::Top), "1", "party", "Party"),
        key(
            pane::<sheet::Sheet>(Place::MiddleLeft),
            "2",
            "sheet",
            "Sheet",
        ),
        key(
            pane::<supply::Supply>(Place::Middle),
            "3",
            "supply",
            "Supply",
        ),
        key(pane::<clock::Clock>(Place::TopRight), "4", "clock", "Clock"),
        key(pane::<dice::Dice>(Place::MiddleRight), "5", "dice", "Dice"),
        key(pane::<log::Log>(Place::Bottom), "6", "log", "Log"),
        key(pane::<here::Here>(Place::BottomRight), "7", "here", "Here"),
    ],
};

/// The mode of a screen that shows the panes, and has these keys of its own.
pub fn mode_with(own: &[&'static dyn AnyKeySet]) -> Mode {
    Mode::moving(own).with(&PANES).with(&shared::KEYS)
}

fn dashboard_mode(pane: &dyn Pane) -> Mode {
    match pane.keys() {
        Some(keys) => mode_with(&[keys, &dashboard::KEYS]),
        None => mode_with(&[&dashboard::KEYS]),
    }
}

/// One for each pane.
pub fn dashboard_modes() -> Vec<Mode> {
    let mut panes = new_panes();
    panes.push(Box::new(scene::Scene));
    panes
        .iter()
        .map(|pane| dashboard_mode(pane.as_ref()))
        .collect()
}

fn new_panes() -> Vec<Box<dyn Pane>> {
    PANES
        .bindings
        .iter()
        .map(|row| (row.action.new)())
        .collect()
}

pub struct Panes {
    pub board: Board,
    panes: Vec<Box<dyn Pane>>,
    focus: usize,
    /// The pane under the first, where there is room for only one.
    second: usize,
    zoomed: bool,
    areas: Areas,
    /// The zoomed pane's page. None once a cursor has moved, until the next frame.
    page: Option<PageView>,
    tabs: Spots<usize>,
}

impl Panes {
    /// Of the present.
    pub fn new(store: &Store) -> Self {
        let panes = new_panes();
        let mut new = Self {
            board: Board::default(),
            focus: 0,
            second: PANES
                .bindings
                .iter()
                .position(|row| row.action.place == Place::Bottom)
                .unwrap_or(0),
            panes,
            zoomed: false,
            areas: Areas::default(),
            page: None,
            tabs: Spots::default(),
        };
        new.show(store, store.last(), store.campaign().clone());
        new
    }

    /// Of the present, focused as `other` is.
    pub fn like(other: &Self, store: &Store) -> Self {
        let mut new = Self {
            focus: other.focus,
            second: other.second,
            zoomed: other.zoomed,
            ..Self::new(store)
        };
        new.board.selected = other.board.selected;
        new
    }

    /// Turns to the state after an entry.
    pub fn show(&mut self, store: &Store, entry: u64, campaign: Campaign) {
        let had_a_scene = self.board.scene.is_some();
        self.board.show(entry, campaign);
        match (had_a_scene, self.board.scene.is_some()) {
            (false, true) => {
                self.panes[0] = Box::new(scene::Scene);
                self.focus = 0;
            }
            (true, false) => self.panes[0] = Box::new(party::Party::default()),
            _ => {}
        }
        self.page = None;
        self.catch_up(store);
    }

    fn catch_up(&mut self, store: &Store) {
        for (index, pane) in self.panes.iter_mut().enumerate() {
            let rows = self.areas.panes.get(index).map_or(0, |area| area.height);
            pane.catch_up(&mut self.board, store, rows);
        }
    }

    pub fn focused(&self) -> &dyn Pane {
        &*self.panes[self.focus]
    }

    pub fn target(&self) -> Target {
        self.focused().target(&self.board)
    }

    pub fn shows_all(&self) -> bool {
        self.areas.shows_all
    }

    pub fn dashboard_mode(&self) -> Mode {
        dashboard_mode(self.focused())
    }

    /// Whether the page keys scroll a zoomed pane's page.
    pub fn is_paging(&self) -> bool {
        self.zoomed && self.focused().zoom(&self.board) != Zoom::PagingHalf
    }

    /// A scene takes the whole top band.
    fn is_shown(&self, pane: usize) -> bool {
        let is_beside_a_scene =
            self.board.scene.is_some() && PANES.bindings[pane].action.place == Place::TopRight;
        pane == self.focus || !(is_beside_a_scene || self.panes[pane].is_idle())
    }

    fn set_focus(&mut self, pane: usize) {
        self.focus = pane;
        if pane > 0 {
            self.second = pane;
        }
    }

    /// Brings into view the pane that best shows what an entry did, if any does.
    pub fn reveal(&mut self, entry: &Entry) {
        let Some(pane) = self.panes.iter().position(|pane| pane.shows(entry)) else {
            return;
        };
        let focus_would_be_hidden = self.zoomed || (!self.shows_all() && self.focus > 0);
        if focus_would_be_hidden {
            self.focus = pane;
        }
        self.second = pane;
        self.page = None;
    }

    /// False if it was not zoomed.
    pub fn leave_zoom(&mut self) -> bool {
        mem::take(&mut self.zoomed)
    }

    /// Takes the focus back to the first pane, and the cursors to the present.
    pub fn rewind(&mut self) {
        self.focus = 0;
        for pane in &mut self.panes {
            pane.rewind();
        }
    }

    /// Handles a key that only moves a cursor or looks something up. None for any other.
    pub fn browse(&mut self, press: &Press, store: &Store) -> Option<Intent> {
        if let Some(Common::Move(motion)) = press.common {
            if matches!(motion, Motion::Page(_)) && self.is_paging() {
                if let Some(page) = &mut self.page {
                    page.scroll(motion);
                }
                return Some(Intent::Nothing);
            }
            self.panes[self.focus].move_cursor(motion, &mut self.board);
        } else if let Some(pane) = press.position(&PANES) {
            self.set_focus(pane);
        } else {
            match press.action(&shared::KEYS)? {
                Action::NextPane(way) => {
                    let mut next = way.around(self.focus, self.panes.len());
                    while !self.is_shown(next) {
                        next = way.around(next, self.panes.len());
                    }
                    self.set_focus(next)
                }
                Action::NextCharacter(way) => {
                    self.board.select_by(|place, len| way.around(place, len))
                }
                Action::Zoom => self.zoomed = !self.zoomed,
                Action::Explain => {
                    return Some(Intent::Page(self.target().explanation(&self.board)));
                }
                Action::Rules => return Some(Intent::Rules(self.focused().topic(&self.board))),
                Action::Map => return Some(Intent::Map),
                Action::Search => return Some(Intent::Search),
                Action::Correct => {
                    return match self.target() {
                        Target::Entry(entry) => Some(Intent::Correct(entry)),
                        _ => self.board.feed.first().cloned().map(Intent::Correct),
                    };
                }
            }
        }
        self.page = None;
        self.catch_up(store);
        Some(Intent::Nothing)
    }

    fn pane_at(&self, position: Position) -> Option<usize> {
        self.areas
            .panes
            .iter()
            .position(|area| area.contains(position))
    }

    /// Focuses the pane or the tab at a position, and takes its cursor to what is there.
    pub fn click(&mut self, position: Position, store: &Store) {
        if let Some(pane) = self.tabs.at(position) {
            self.set_focus(pane);
        } else if let Some(pane) = self.pane_at(position) {
            let inside = self.areas.panes[pane].inner(Margin::new(2, 1));
            if inside.contains(position) {
                self.panes[pane].point_at(position, inside, &mut self.board);
            }
            self.set_focus(pane);
        }
        self.page = None;
        self.catch_up(store);
    }

    /// Scrolls the page or the pane at a position.
    pub fn wheel(&mut self, motion: Motion, position: Position, store: &Store) {
        if let Some(pane) = self.pane_at(position) {
            self.set_focus(pane);
            self.panes[pane].move_cursor(motion, &mut self.board);
            self.page = None;
            self.catch_up(store);
        } else if let Some(page) = &mut self.page {
            page.scroll(motion);
        }
    }

    /// Handles one of the focused pane's own keys. None for any other.
    pub fn press(&mut self, press: &Press) -> Result<Option<Intent>> {
        let intent = self.panes[self.focus].press(press, &self.board)?;
        if intent.is_some() {
            self.page = None;
        }
        Ok(intent)
    }

    /// The rows from `bottom` down are kept free, for a long message.
    pub fn prepare(&mut self, area: Rect, bottom: u16, store: &Store) {
        let rows_wanted = |pane: usize, width: u16| {
            self.panes[pane]
                .rows_wanted(&self.board, width.saturating_sub(4))
                .saturating_add(2)
        };
        self.areas = if self.zoomed {
            Areas::zoomed(
                area,
                self.panes.len(),
                self.focus,
                self.focused().zoom(&self.board),
            )
        } else {
            let places: Vec<_> = (0..self.panes.len())
                .map(|pane| {
                    self.is_shown(pane)
                        .then_some(PANES.bindings[pane].action.place)
                })
                .collect();
            Areas::tiled(area, &places, rows_wanted, self.second)
        };
        self.areas.end_at(bottom);
        self.catch_up(store);
        if self.zoomed {
            let page = self.page.get_or_insert_with(|| {
                PageView::new(self.panes[self.focus].full_page(&self.board))
            });
            page.prepare_panel(self.areas.page);
        }
    }

    pub fn render(&self, frame: &mut Frame, keymap: &Keymap) {
        self.tabs.clear();
        for (index, area) in self.areas.panes.iter().enumerate() {
            if !area.is_empty() {
                self.render_pane(index, frame, *area, keymap);
            }
        }
        if self.zoomed
            && let Some(page) = &self.page
        {
            page.render_panel(frame, self.areas.page);
        }
    }

    fn render_pane(&self, index: usize, frame: &mut Frame, area: Rect, keymap: &Keymap) {
        let pane = &self.panes[index];
        let focused = index == self.focus;
        let focus = if focused {
            Focus::Here
        } else {
            Focus::Elsewhere
        };
        let has_tabs = !self.shows_all() && !self.zoomed && index > 0;
        let own_title = if self.shows_all() || index == 0 {
            pane.title(&self.board)
        } else {
            None
        };

        let title = if has_tabs {
            String::new()
        } else {
            numbered(index, own_title.as_deref(), keymap)
        };
        let inside = panel(frame, area, title, focus);
        if has_tabs {
            self.render_tabs(index, frame, area, keymap);
        }
        if !inside.is_empty() {
            let view = View {
                board: &self.board,
                keymap,
                focused,
                zoomed: self.zoomed,
                titled: own_title.is_some(),
            };
            pane.render(frame, inside, &view);
        }
    }

    /// Names every pane but the first along the top border of `area`, where they take turns.
    fn render_tabs(&self, shown: usize, frame: &mut Frame, area: Rect, keymap: &Keymap) {
        let tabbed: Vec<_> = (1..self.panes.len())
            .filter(|pane| *pane == shown || self.is_shown(*pane))
            .collect();
        let titles = tabbed.iter().map(|&pane| {
            let title = format!(" {} ", numbered(pane, None, keymap));
            Span::styled(title, theme::ON_BORDER.dim())
        });
        let border = Rect { height: 1, ..area }.inner(Margin::new(2, 0));
        let places =
            Layout::horizontal(titles.clone().map(|title| cells(title.width()))).split(border);
        for (pane, place) in tabbed.iter().zip(places.iter()) {
            self.tabs.add(*place, *pane);
        }
        let tabs = Tabs::new(titles)
            .select(tabbed.iter().position(|pane| *pane == shown))
            .padding("", "")
            .divider("")
            .highlight_style(theme::CURSOR.not_dim().bold());
        frame.render_widget(tabs, border);
    }
}

/// A pane's name, or `title`, after the key that focuses it.
fn numbered(pane: usize, title: Option<&str>, keymap: &Keymap) -> String {
    let label = &PANES.bindings[pane].label;
    format!(
        "{} {}",
        keymap.first_key(&PANES, label),
        title.unwrap_or(label.help)
    )
}
