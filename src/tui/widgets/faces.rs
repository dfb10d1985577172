//! Dice, drawn as dice. Hazard Dice are black on yellow, and have a border of their own.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use crate::{rules::test::TestRoll, tui::theme};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Hazard,
    Success,
    Plain,
}

pub struct Faces(Vec<(u32, Look)>);

impl Look {
    fn style(self) -> Style {
        match self {
            Self::Hazard => theme::HAZARD,
            Self::Success => theme::GOOD.patch(theme::STRONG),
            Self::Plain => theme::PLAIN,
        }
    }

    /// The corners from top left, then the level and the upright edge.
    fn border(self) -> [&'static str; 6] {
        match self {
            Self::Hazard => ["╔", "╗", "╚", "╝", "═", "║"],
            Self::Success => ["┏", "┓", "┗", "┛", "━", "┃"],
            Self::Plain => ["╭", "╮", "╰", "╯", "─", "│"],
        }
    }
}

impl Faces {
    pub fn of_test(roll: &TestRoll) -> Self {
        let look = |at, face| match face {
            _ if at < roll.hazard_dice() => Look::Hazard,
            6 => Look::Success,
            _ => Look::Plain,
        };
        Self(
            roll.faces
                .iter()
                .enumerate()
                .map(|(at, face)| ((*face).into(), look(at, *face)))
                .collect(),
        )
    }

    pub fn plain(faces: &[u32]) -> Self {
        Self(
            faces
                .iter()
                .take(200)
                .map(|face| (*face, Look::Plain))
                .collect(),
        )
    }

    /// Boxes if they fit in `rows`, and small dice otherwise.
    pub fn lines(&self, width: u16, rows: usize) -> Vec<Line<'static>> {
        let digits = self
            .0
            .iter()
            .map(|(face, _)| face.to_string().len())
            .max()
            .unwrap_or(1);
        let in_a_row = |each: usize| ((usize::from(width) + 1) / (each + 1)).max(1);
        if self.0.len().div_ceil(in_a_row(digits + 4)) * 3 <= rows {
            return self
                .0
                .chunks(in_a_row(digits + 4))
                .flat_map(|dice| boxes(dice, digits))
                .collect();
        }
        self.0
            .chunks((usize::from(width) / (digits + 2)).max(1))
            .map(|dice| small(dice, digits).collect())
            .collect()
    }

    pub fn small(&self) -> impl Iterator<Item = Span<'static>> {
        small(&self.0, 1)
    }
}

fn boxes(dice: &[(u32, Look)], digits: usize) -> [Line<'static>; 3] {
    [0, 1, 2].map(|row| {
        let die = |(face, look): &(u32, Look)| {
            let [
                top_left,
                top_right,
                bottom_left,
                bottom_right,
                level,
                upright,
            ] = look.border();
            let (edge, lit) = (
                level.repeat(digits + 2),
                theme::only(theme::STRONG, *face == 6),
            );
            match row {
                0 => Span::styled(format!("{top_left}{edge}{top_right}"), look.style()),
                1 => Span::styled(
                    format!("{upright} {face:>digits$} {upright}"),
                    look.style().patch(lit),
                ),
                _ => Span::styled(format!("{bottom_left}{edge}{bottom_right}"), look.style()),
            }
        };
        let mut spans: Vec<_> = dice
            .iter()
            .flat_map(|it| [die(it), Span::raw(" ")])
            .collect();
        spans.pop();
        Line::from(spans)
    })
}

fn small(dice: &[(u32, Look)], digits: usize) -> impl Iterator<Item = Span<'static>> {
    dice.iter().map(move |(face, look)| match look {
        Look::Hazard => Span::styled(format!("[{face}]"), look.style()),
        Look::Success => Span::styled(format!(" {face} "), look.style().patch(theme::CURSOR)),
        Look::Plain => Span::raw(format!(" {face:>digits$} ")),
    })
}
