//! The last row of every screen: the keys that work here.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    tui::{
        keys::{Common, KeySet, Keymap, Mode},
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
struct Hint {
    keys: String,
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
            .map(|action| arrow(self.keymap.common_key(&self.mode, *action)));
        self.hints.push(Hint {
            keys: join(keys, "/"),
            word,
        });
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
        self.hints.push(Hint {
            keys: join(keys, "/"),
            word,
        });
        self
    }

    /// Those whose rows ask for a place in the footer.
    fn standing_hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        for set in self.mode.sets() {
            for label in set.labels() {
                if let Some(word) = label.footer {
                    let keys = self.keymap.first_key(set, label);
                    hints.push(Hint { keys, word });
                }
            }
        }
        hints.retain(|hint| {
            !hint.keys.is_empty() && self.hints.iter().all(|featured| featured.keys != hint.keys)
        });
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
        for Hint { keys, word } in self.hints.iter().chain(&self.standing_hints()) {
            let hint = hint_line(keys, word);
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
