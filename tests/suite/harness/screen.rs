//! A screen played by keys, drawn into memory.

use std::{rc::Rc, thread, time::Duration};

use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::{Buffer, Cell},
};
use tempfile::TempDir;
use veyrath::{
    campaign::{Campaign, Character},
    store::Entry,
    tui::{
        Dashboard, Screen,
        keys::{Key, Keymap, Stroke},
    },
};

use super::{Table, has};

pub struct Player<S = Dashboard> {
    pub screen: S,
    /// Columns, then rows.
    pub size: (u16, u16),
    pub dir: TempDir,
}

/// Keys by name, with spaces between. Text in single quotes is typed.
pub fn strokes(keys: &str) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for (index, part) in keys.split('\'').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            strokes.extend(part.chars().map(|letter| stroke(&letter.to_string())));
        } else {
            strokes.extend(part.split_whitespace().map(stroke));
        }
    }
    strokes
}

fn stroke(key_name: &str) -> Stroke {
    Stroke::Key(Key::parse(key_name).unwrap())
}

impl Player {
    pub fn at(table: Table) -> Self {
        Self::of(Dashboard::new(table.game, Keymap::default()), table.dir)
    }

    pub fn campaign(&self) -> &Campaign {
        self.screen.game().campaign()
    }

    pub fn character(&self, name: &str) -> &Character {
        let id = self.campaign().pick_character(name).unwrap();
        self.campaign().character(id).unwrap()
    }

    pub fn last_entry_number(&self) -> u64 {
        self.screen.game().store.last()
    }

    /// The latest entry that stands.
    pub fn latest_entry(&self) -> Rc<Entry> {
        self.screen.game().store.entries().next().unwrap()
    }

    /// The command behind the latest entry that stands.
    pub fn did(&self) -> String {
        match self.screen.game().store.entries().next() {
            Some(entry) => entry.did.clone(),
            None => String::new(),
        }
    }
}

impl<S: Screen> Player<S> {
    pub fn of(screen: S, dir: TempDir) -> Self {
        let mut player = Self {
            screen,
            size: (120, 40),
            dir,
        };
        player.frame();
        player
    }

    /// With no frame between them, as when they are typed ahead.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for stroke in strokes(keys) {
            self.screen.press(&stroke);
        }
        self
    }

    /// A terminal with one frame drawn on it.
    pub fn frame(&mut self) -> Terminal<TestBackend> {
        let (width, height) = self.size;
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal
            .draw(|frame| {
                self.screen.prepare(frame.area());
                self.screen.render(frame);
            })
            .unwrap();
        terminal
    }

    /// Once any work on other threads is done.
    pub fn buffer(&mut self) -> Buffer {
        loop {
            let terminal = self.frame();
            if !self.screen.is_busy() {
                return terminal.backend().buffer().clone();
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn text(&mut self) -> String {
        let buffer = self.buffer();
        let width = usize::from(buffer.area.width).max(1);
        let mut text = String::new();
        for cells in buffer.content.chunks(width) {
            let row: String = cells.iter().map(Cell::symbol).collect();
            text += row.trim_end();
            text.push('\n');
        }
        text
    }

    #[track_caller]
    pub fn shows(&mut self, part: &str) -> &mut Self {
        has(&self.text(), part);
        self
    }
}
