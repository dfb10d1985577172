//! A screen played by keys, drawn into memory.

use std::rc::Rc;

use ratatui::{Terminal, backend::TestBackend, buffer::Buffer};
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
    pub size: (u16, u16),
    pub dir: TempDir,
}

/// Keys by name, with spaces between. Text in single quotes is typed.
pub fn strokes(keys: &str) -> Vec<Stroke> {
    let names = keys
        .split('\'')
        .enumerate()
        .flat_map(|(at, part)| match at % 2 {
            0 => part
                .split_whitespace()
                .map(String::from)
                .collect::<Vec<_>>(),
            _ => part.chars().map(String::from).collect(),
        });
    names
        .map(|name| Stroke::Key(Key::parse(&name).unwrap()))
        .collect()
}

impl Player {
    pub fn at(table: Table) -> Self {
        Self::of(Dashboard::new(table.game, Keymap::default()), table.dir)
    }

    pub fn campaign(&self) -> &Campaign {
        self.screen.game().campaign()
    }

    pub fn character(&self, name: &str) -> &Character {
        self.campaign()
            .character(self.campaign().pick_character(name).unwrap())
            .unwrap()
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
        self.screen
            .game()
            .store
            .entries()
            .next()
            .map(|entry| entry.did.clone())
            .unwrap_or_default()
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
        strokes(keys)
            .iter()
            .for_each(|stroke| self.screen.press(stroke));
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
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
    }

    pub fn text(&mut self) -> String {
        let buffer = self.buffer();
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells
                .iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        buffer
            .content
            .chunks(self.size.0.max(1).into())
            .map(row)
            .collect()
    }

    #[track_caller]
    pub fn shows(&mut self, part: &str) -> &mut Self {
        has(&self.text(), part);
        self
    }
}
