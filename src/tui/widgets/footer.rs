//! The last row of every screen: the keys that work here.

use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    tui::{
        keys::{Common, Key, KeySet, Keymap, Mode},
        theme,
    },
    wording::join,
};

/// The keys of a mode, for as long as they fit. Help is always there.
pub struct Footer<'a> {
    keymap: &'a Keymap,
    mode: Mode,
    /// The most useful first.
    hints: Vec<Hint>,
}

/// One or more keys, and a word for what they do.
#[derive(Clone)]
struct Hint {
    keys: Vec<Key>,
    word: &'static str,
}

impl<'a> Footer<'a> {
    /// The screen above the footer and the status line.
    pub fn body(screen: Rect) -> Rect {
        Rect {
            height: screen.height.saturating_sub(2),
            ..screen
        }
    }

    pub fn new(keymap: &'a Keymap, mode: Mode) -> Self {
        Self {
            keymap,
            mode,
            hints: Vec::new(),
        }
    }

    /// Says what some of the keys that every screen shares do here.
    pub fn hint(&mut self, actions: &[Common], word: &'static str) -> &mut Self {
        let keys = actions
            .iter()
            .filter_map(|action| {
                self.keymap
                    .common_keys(&self.mode, *action)
                    .first()
                    .copied()
            })
            .collect();
        self.offer(keys, word)
    }

    pub fn offer(&mut self, keys: Vec<Key>, word: &'static str) -> &mut Self {
        if !keys.is_empty() {
            self.hints.push(Hint { keys, word });
        }
        self
    }

    /// Brings some of a screen's own keys forward.
    pub fn feature<A: Copy + PartialEq + Sync>(
        &mut self,
        set: &KeySet<A>,
        actions: &[A],
        word: &'static str,
    ) -> &mut Self {
        let keys = actions
            .iter()
            .filter_map(|action| self.keymap.keys_for(set, *action).first().copied())
            .collect();
        self.offer(keys, word)
    }

    /// Those whose rows ask for a place in the footer.
    fn standing_hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        for set in self.mode.sets() {
            for label in set.labels() {
                if let Some(word) = label.footer {
                    let keys = Vec::from_iter(self.keymap.keys(set, label).first().copied());
                    hints.push(Hint { keys, word });
                }
            }
        }
        hints.retain(|hint| {
            !hint.keys.is_empty() && self.hints.iter().all(|featured| featured.keys != hint.keys)
        });
        hints
    }

    /// As many as fit, and then help.
    fn shown(&self, width: u16) -> Vec<Hint> {
        let help = Hint {
            keys: Vec::from_iter(
                self.keymap
                    .common_keys(&self.mode, Common::Help)
                    .first()
                    .copied(),
            ),
            word: "help",
        };
        let mut room = usize::from(width).saturating_sub(help.line().width());
        let mut shown = Vec::new();
        for hint in self.hints.iter().cloned().chain(self.standing_hints()) {
            let Some(left) = room.checked_sub(hint.line().width()) else {
                break;
            };
            room = left;
            shown.push(hint);
        }
        shown.push(help);
        shown
    }

    /// The key that a click on a column stands for. On the word for two keys, it is the first.
    pub fn key_at(&self, column: u16, width: u16) -> Option<Key> {
        let mut column = usize::from(column);
        for hint in self.shown(width) {
            if let Some(further) = column.checked_sub(hint.line().width()) {
                column = further;
                continue;
            }
            let mut end = 1;
            let under_it = hint.keys.iter().find(|key| {
                end += arrow(**key).width() + 1;
                column < end
            });
            return under_it.or(hint.keys.first()).copied();
        }
        None
    }
}

fn arrow(key: Key) -> String {
    match key.code {
        _ if !key.held.is_empty() => key.to_string(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        _ => key.to_string(),
    }
}

impl Hint {
    fn line(&self) -> Line<'static> {
        let keys = join(self.keys.iter().copied().map(arrow), "/");
        Line::from_iter([
            Span::styled(format!(" {keys} "), theme::HEADING),
            Span::raw(format!("{} ", self.word)),
        ])
    }
}

/// It takes the last row of the area.
impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [_, area] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let line = Line::from_iter(self.shown(area.width).iter().flat_map(Hint::line));
        line.render(area, buffer);
    }
}
