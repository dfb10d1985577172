//! Dice, drawn as dice. A six stands out most. A Hazard Die has a colour and a border of its own.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Paragraph, Widget},
};

use crate::{
    rules::test::TestRoll,
    tui::{
        theme,
        widgets::{cells, widest},
    },
};

/// Of a plain roll, no more dice than this are drawn.
const MOST_DICE: usize = 200;
const BOX_HEIGHT: u16 = 3;

pub struct Faces {
    dice: Vec<Die>,
    /// Of the longest face.
    digits: u16,
    /// Each die is a box of three rows, and not a number in a row.
    boxed: bool,
}

#[derive(Clone, Copy)]
struct Die {
    face: u32,
    look: Look,
}

#[derive(Clone, Copy)]
enum Look {
    Hazard,
    Success,
    Plain,
}

impl Faces {
    pub fn of_test(roll: &TestRoll) -> Self {
        let die = |(index, &face): (usize, &u8)| {
            let look = if index < roll.hazard_dice() {
                Look::Hazard
            } else if face == 6 {
                Look::Success
            } else {
                Look::Plain
            };
            Die {
                face: face.into(),
                look,
            }
        };
        Self::new(roll.faces.iter().enumerate().map(die).collect())
    }

    pub fn plain(faces: &[u32]) -> Self {
        Self::new(
            faces
                .iter()
                .take(MOST_DICE)
                .map(|&face| Die {
                    face,
                    look: Look::Plain,
                })
                .collect(),
        )
    }

    fn new(dice: Vec<Die>) -> Self {
        let digits = widest(dice.iter().map(|die| die.face.to_string())).max(1);
        Self {
            dice,
            digits,
            boxed: false,
        }
    }

    /// As boxes if those fit in `room`, and as small dice otherwise.
    pub fn within(mut self, room: Size) -> Self {
        self.boxed = true;
        if self.height(room.width) > room.height {
            self.boxed = false;
        }
        self
    }

    pub fn height(&self, width: u16) -> u16 {
        let rows = self.dice.len().div_ceil(self.in_a_row(width).into());
        cells(rows) * self.die_size().height
    }

    /// In one line, as small dice.
    pub fn small(&self) -> Line<'static> {
        self.dice.iter().map(|die| die.small(self.digits)).collect()
    }

    fn die_size(&self) -> Size {
        if self.boxed {
            Size::new(self.digits + 4, BOX_HEIGHT)
        } else {
            Size::new(self.digits + 2, 1)
        }
    }

    fn gap(&self) -> u16 {
        if self.boxed { 1 } else { 0 }
    }

    fn in_a_row(&self, width: u16) -> u16 {
        (width.saturating_add(self.gap()) / (self.die_size().width + self.gap())).max(1)
    }
}

impl Widget for Faces {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = self.die_size();
        let in_a_row = self.in_a_row(area.width);
        for (index, die) in (0..).zip(&self.dice) {
            let x = area.x + index % in_a_row * (size.width + self.gap());
            let y = area.y + index / in_a_row * size.height;
            let place = Rect::new(x, y, size.width, size.height).intersection(area);
            if self.boxed {
                die.boxed(self.digits).render(place, buffer);
            } else {
                Line::from(die.small(self.digits)).render(place, buffer);
            }
        }
    }
}

impl Die {
    fn face_style(self) -> Style {
        match (self.look, self.face) {
            (Look::Success, _) | (Look::Hazard, 6) => theme::GOOD.bold().reversed(),
            (Look::Hazard, 1) => theme::BAD.bold(),
            (Look::Hazard, _) => theme::HAZARD,
            (Look::Plain, _) => theme::PLAIN,
        }
    }

    fn boxed(self, digits: u16) -> Paragraph<'static> {
        let (border, style) = match self.look {
            Look::Hazard => (BorderType::Double, theme::HAZARD),
            Look::Success => (BorderType::Thick, theme::GOOD),
            Look::Plain => (BorderType::Rounded, theme::BORDER),
        };
        let face = format!(" {:>1$} ", self.face, usize::from(digits));
        Paragraph::new(Span::styled(face, self.face_style()))
            .block(Block::bordered().border_type(border).border_style(style))
    }

    fn small(self, digits: u16) -> Span<'static> {
        let face = format!("{:>1$}", self.face, usize::from(digits));
        let face = if matches!(self.look, Look::Hazard) {
            format!("[{face}]")
        } else {
            format!(" {face} ")
        };
        Span::styled(face, self.face_style())
    }
}
