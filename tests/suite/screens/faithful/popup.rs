//! Reads a popup off the screen, as the GM would.

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use crate::harness::Player;

/// Large enough that no popup has to shrink, and no status line has to wrap.
pub const ROOMY: (u16, u16) = (200, 44);

/// A border and its padding, on either side.
const EDGE: u16 = 2;

pub struct Popup {
    pub title: String,
    /// The rows above the dividing line.
    pub body: Vec<Row>,
    /// The rows below it.
    pub foot: Vec<Row>,
}

pub struct Row {
    pub text: String,
    /// That of its first letter.
    pub colour: Color,
    pub is_bold: bool,
}

impl Popup {
    pub fn on(gm: &mut Player) -> Self {
        let buffer = gm.buffer();
        let (left, top) = corner(&buffer, "┏");
        let (right, bottom) = corner(&buffer, "┛");
        let row_at = |y| {
            let first = &buffer[(left + EDGE, y)];
            let columns = left + EDGE..=right - EDGE;
            Row {
                text: columns.map(|x| buffer[(x, y)].symbol()).collect(),
                colour: first.fg,
                is_bold: first.modifier.contains(Modifier::BOLD),
            }
        };

        let divider = (top..bottom).find(|y| row_at(*y).text.starts_with("──"));
        let divider = divider.expect("the popup has no foot");
        Self {
            title: row_at(top).text.trim_end_matches('━').trim().into(),
            body: (top + 1..divider).map(row_at).collect(),
            foot: (divider + 1..bottom).map(row_at).collect(),
        }
    }

    /// What follows `label`, in the first row of the body that has it.
    pub fn after(&self, label: &str) -> Option<&str> {
        let (_, rest) = self
            .body
            .iter()
            .find_map(|row| row.text.split_once(label))?;
        Some(rest.trim())
    }
}

/// Whatever lies behind a popup is grey, so only its own corners are in colour.
fn corner(buffer: &Buffer, symbol: &str) -> (u16, u16) {
    let is_corner = |cell: &Cell| cell.symbol() == symbol && cell.fg == Color::Cyan;
    let index = buffer.content.iter().position(is_corner);
    buffer.pos_of(index.expect("no popup is open"))
}

/// The row above the keys.
pub fn status_line(gm: &mut Player) -> String {
    gm.text().lines().nth_back(1).unwrap().into()
}

/// Text without its spaces, so that it is the same wherever it was wrapped.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
