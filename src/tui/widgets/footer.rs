//! The two rows under every screen: what has just happened, and the keys that work here.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use crate::{
    tui::{
        keys::{Common, KeySet, Keymap, Mode},
        theme,
        widgets::{Lines, wrapped},
    },
    wording::join,
};
/// The keys of a mode, for as long as they fit. Help is always there.
pub struct Footer<'a> {
    keymap: &'a Keymap,
    mode: Mode,
    /// Each key and what it does, the most useful first.
    hints: Vec<(String, &'static str)>,
}

impl<'a> Footer<'a> {
    /// The screen above the two rows.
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
            .map(|action| arrow(self.keymap.common_key(&self.mode, *action)));
        self.hints.push((join(keys, "/"), word));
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
            .map(|action| arrow(self.keymap.key_for(set, *action)));
        self.hints.push((join(keys, "/"), word));
        self
    }

    /// Those whose rows ask for a place in the footer.
    fn standing_hints(&self) -> Vec<(String, &'static str)> {
        let mut hints = Vec::new();
        for set in self.mode.sets() {
            for label in set.labels() {
                if let Some(word) = label.footer {
                    hints.push((self.keymap.first_key(set, label), word));
                }
            }
        }
        hints.retain(|(key, _)| !key.is_empty());
        hints
    }
}

fn arrow(key: String) -> String {
    match key.as_str() {
        "Up" => "↑".into(),
        "Down" => "↓".into(),
        "Left" => "←".into(),
        "Right" => "→".into(),
        _ => key,
    }
}

fn hint_line(key: &str, word: &str) -> Line<'static> {
    Line::from_iter([
        Span::styled(format!(" {key} "), theme::HEADING),
        Span::raw(format!("{word} ")),
    ])
}

/// It takes the last row of the area.
impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [_, area] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let help = hint_line(&self.keymap.common_key(&self.mode, Common::Help), "help");
        let mut room = usize::from(area.width).saturating_sub(help.width());
        let mut line = Line::default();
        for (key, word) in self.hints.iter().chain(&self.standing_hints()) {
            let hint = hint_line(key, word);
            if hint.width() > room {
                break;
            }
            room -= hint.width();
            line.spans.extend(hint);
        }
        line.spans.extend(help);
        line.render(area, buffer);
    }
}

/// What has just happened, in the row above the keys.
#[derive(Clone)]
pub struct Status {
    text: String,
    style: Style,
    most_rows: u16,
}

impl Status {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self {
            text: text.into(),
            style,
            most_rows: 3,
        }
    }

    pub fn one_row(text: String, style: Style) -> Self {
        Self {
            text,
            style,
            most_rows: 1,
        }
    }
}

/// A long message grows upwards, so that its remedy is not lost.
impl Widget for &Status {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let lines = Lines::new(wrapped(
            &self.text,
            self.style,
            screen.width.saturating_sub(2),
        ));
        let [_, rows, _keys] = Layout::vertical([
            Fill(1),
            Length(lines.height().min(self.most_rows)),
            Length(1),
        ])
        .areas(screen);
        Clear.render(rows, buffer);
        lines.render(rows.inner(Margin::new(1, 0)), buffer);
    }
}
