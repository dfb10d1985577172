//! A card's text for the players and its notes for the GM, each in an editor of several lines.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::{
    Frame,
    layout::{Constraint::Fill, Layout, Rect},
};
use ratatui_textarea::{Input, Key as EditorKey, TextArea, WrapMode};

use super::{Context, Overlay, Reply};
use crate::{
    campaign::Card,
    command::{Task, complete::complete_mention},
    refusal::{Refusal, Result},
    tui::{
        keys::{Common, Key, KeySet, Mode, Press, Stroke, key},
        screen::OutsideEditor,
        theme,
        widgets::{Focus, Footer, Spots, panel},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Save,
    EditOutside,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "editor",
    title: "Writing on a card",
    bindings: &[
        key(Action::Save, "Ctrl+s", "save", "Keep it"),
        key(
            Action::EditOutside,
            "Ctrl+o",
            "outside",
            "Write this text in $EDITOR",
        ),
    ],
};

const TITLES: [&str; 2] = ["for the players", "GM notes"];

pub fn mode() -> Mode {
    Mode::typing().with(&KEYS)
}

pub struct CardEditor {
    card: Card,
    /// The text, then the notes.
    editors: [TextArea<'static>; 2],
    active: usize,
    spots: Spots<usize>,
    wants_outside_editor: bool,
}

impl CardEditor {
    /// It starts in the notes, where nothing can reach the players by mistake.
    pub fn new(card: &Card) -> Self {
        let editors = [&card.text, &card.notes].map(|text| {
            let mut editor = TextArea::default();
            editor.insert_str(text);
            editor.set_wrap_mode(WrapMode::WordOrGlyph);
            editor.set_cursor_line_style(theme::PLAIN);
            editor
        });
        Self {
            card: card.clone(),
            editors,
            active: 1,
            spots: Spots::default(),
            wants_outside_editor: false,
        }
    }

    fn texts(&self) -> [String; 2] {
        self.editors
            .each_ref()
            .map(|editor| editor.lines().join("\n"))
    }

    /// True if there was an `@` before the cursor, and a name for it.
    fn complete(&mut self, context: &Context) -> bool {
        let editor = &mut self.editors[self.active];
        let cursor = editor.cursor();
        let before: String = editor.lines()[cursor.0].chars().take(cursor.1).collect();
        let Some((start, name)) = complete_mention(&before, context.campaign()) else {
            return false;
        };
        for _ in before[start..].chars() {
            editor.delete_char();
        }
        editor.insert_str(name)
    }
}

/// The editor's own keys are those of Emacs.
fn input(key: Key) -> Input {
    let code = match key.code {
        KeyCode::Char(letter) => EditorKey::Char(letter),
        KeyCode::Backspace => EditorKey::Backspace,
        KeyCode::Enter => EditorKey::Enter,
        KeyCode::Left => EditorKey::Left,
        KeyCode::Right => EditorKey::Right,
        KeyCode::Up => EditorKey::Up,
        KeyCode::Down => EditorKey::Down,
        KeyCode::Delete => EditorKey::Delete,
        KeyCode::Home => EditorKey::Home,
        KeyCode::End => EditorKey::End,
        KeyCode::PageUp => EditorKey::PageUp,
        KeyCode::PageDown => EditorKey::PageDown,
        _ => EditorKey::Null,
    };
    Input {
        key: code,
        ctrl: key.held == KeyModifiers::CONTROL,
        alt: key.held == KeyModifiers::ALT,
        shift: false,
    }
}

impl Overlay for CardEditor {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .feature(&KEYS, &[Action::Save], "keep")
            .feature(&KEYS, &[Action::EditOutside], "$EDITOR")
            .hint(&[Common::TAB], "other text, or @name")
            .hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if press.action(&KEYS) == Some(Action::EditOutside) {
            self.wants_outside_editor = true;
            return Ok(Reply::Stay);
        }
        if press.action(&KEYS) == Some(Action::Save) {
            let [text, notes] = self.texts();
            return Ok(Reply::run(Task::write_card(&self.card, &text, &notes)));
        }
        match (press.common, press.stroke) {
            (Some(Common::Tab(_)), _) if self.complete(context) => {}
            (Some(Common::Tab(_)), _) => self.active = 1 - self.active,
            (Some(Common::Newline), _) => self.editors[self.active].insert_newline(),
            (_, Stroke::Paste(text)) => {
                self.editors[self.active].insert_str(text);
            }
            (_, Stroke::Key(key)) => {
                self.editors[self.active].input(input(*key));
            }
            (_, Stroke::Click(position)) => {
                self.active = self.spots.at(*position).unwrap_or(self.active)
            }
            (_, Stroke::Wheel(..)) => {}
        }
        Ok(Reply::Stay)
    }

    fn has_writing(&self) -> bool {
        self.texts() != [self.card.text.clone(), self.card.notes.clone()]
    }

    fn edit_outside(&mut self, editor: &mut OutsideEditor) -> Result<bool> {
        if !std::mem::take(&mut self.wants_outside_editor) {
            return Ok(false);
        }
        let edited = editor(&self.texts()[self.active]).map_err(|error| {
            Refusal::new(
                format!("the editor gave no text: {error}"),
                "set EDITOR, or write here",
            )
        })?;
        let area = &mut self.editors[self.active];
        area.select_all();
        area.cut();
        area.insert_str(edited.trim_end());
        Ok(true)
    }

    fn prepare(&mut self, _: Rect, _: &Context) {
        for (index, editor) in self.editors.iter_mut().enumerate() {
            editor.set_cursor_style(if index == self.active {
                theme::CURSOR
            } else {
                theme::PLAIN
            });
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, _: &Context) {
        let areas: [Rect; 2] = Layout::vertical([Fill(2), Fill(3)]).areas(area);
        self.spots.clear();
        for (index, area) in areas.into_iter().enumerate() {
            self.spots.add(area, index);
            let focus = if index == self.active {
                Focus::Here
            } else {
                Focus::Elsewhere
            };
            let inside = panel(
                frame,
                area,
                format!("{} · {}", self.card.name, TITLES[index]),
                focus,
            );
            if !inside.is_empty() {
                frame.render_widget(&self.editors[index], inside);
            }
        }
    }

    fn fills_screen(&self) -> bool {
        true
    }
}
