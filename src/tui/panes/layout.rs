//! Where the panes go. A large terminal shows them all, and a small one the party above one other.

use ratatui::layout::{Margin, Rect};

use crate::tui::{
    board::Cursors,
    keys::Pane,
    widgets::{columns, take_top},
};

const ALL_FROM: (u16, u16) = (110, 28);
/// A Month's grid, the Shifts and a border.
const CLOCK_ROWS: usize = 11;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    /// In the order of [`Pane`]. One that is not shown is empty.
    pub panes: [Rect; 6],
    /// Beside or under a zoomed pane.
    pub detail: Option<Rect>,
}

impl Layout {
    pub fn new(mut area: Rect, cursors: &Cursors, party_rows: usize) -> Self {
        let (mut panes, mut detail, height) = ([Rect::ZERO; 6], None, usize::from(area.height));
        let wide = area.width >= ALL_FROM.0;
        if cursors.zoomed {
            let (pane, rest) = match cursors.focus {
                Pane::Party => (
                    take_top(
                        &mut area,
                        (party_rows + 2).clamp(4, (height * 3 / 5).max(4)),
                    ),
                    area,
                ),
                _ if wide => columns(
                    area,
                    area.width * if cursors.focus == Pane::Sheet { 2 } else { 3 } / 6,
                    0,
                ),
                Pane::Sheet => (take_top(&mut area, height / 3), area),
                _ => (take_top(&mut area, height.div_ceil(2)), area),
            };
            (panes[cursors.focus as usize], detail) = (pane, Some(rest));
        } else if wide && area.height >= ALL_FROM.1 {
            let right = (area.width / 5 * 2).min(72);
            let top = take_top(
                &mut area,
                (party_rows + 2)
                    .min(height - 17)
                    .max(CLOCK_ROWS)
                    .max(height / 3),
            );
            let rows = (usize::from(area.height) * 3 / 5).min(20);
            let ((party, clock), (middle, dice)) = (
                columns(top, area.width - right, 0),
                columns(take_top(&mut area, rows), area.width - right, 0),
            );
            let (sheet, supply) = columns(middle, middle.width / 2 + 2, 0);
            panes = [party, sheet, supply, clock, dice, area];
        } else {
            panes[Pane::Party as usize] = take_top(
                &mut area,
                (party_rows + 2).max(7).min(height.saturating_sub(6)),
            );
            panes[cursors.lower as usize] = area;
        }
        Self { panes, detail }
    }

    pub fn shows_all(&self) -> bool {
        self.panes.iter().all(|area| !area.is_empty())
    }

    pub fn log_rows(&self) -> usize {
        self.panes[Pane::Log as usize].height.into()
    }

    pub fn detail_inside(&self) -> Option<Rect> {
        self.detail.map(|area| area.inner(Margin::new(2, 1)))
    }
}
