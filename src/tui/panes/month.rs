//! One Month of the calendar, as a grid of Days.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    rules::{Duration, Instant},
    tui::{board::Board, theme, widgets::Lines},
};

/// A Month's name, the weekdays and five Weeks.
pub const GRID: Size = Size::new(20, 7);

/// The grid of the Month that holds `day`.
pub struct Month<'a> {
    pub board: &'a Board,
    pub day: Instant,
    pub cursor: Option<Instant>,
}

impl Month<'_> {
    fn cell(&self, day: Instant) -> Span<'static> {
        let Board {
            campaign, agenda, ..
        } = self.board;
        let today = campaign.now.floor(Duration::DAY);
        let number = day.date().day;
        let mark = if campaign.is_due_on(agenda, day) {
            '•'
        } else {
            ' '
        };
        let cell = match day.cmp(&today) {
            Ordering::Less => Span::styled(format!(" {number:>2}{mark}"), theme::QUIET),
            Ordering::Equal => Span::styled(format!("[{number:>2}]"), theme::HEADING),
            Ordering::Greater => Span::raw(format!(" {number:>2}{mark}")),
        };
        if self.cursor == Some(day) {
            cell.patch_style(theme::CURSOR)
        } else {
            cell
        }
    }
}

impl Widget for Month<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let first = self.day.floor(Duration::MONTH);
        let mut lines = Vec::new();
        // A short pane does without the Month's name.
        if area.height >= GRID.height {
            lines.push(Line::styled(
                format!("{} {}", first.date().month_name(), first.date().year),
                theme::HEADING,
            ));
        }
        let month_start = self.board.campaign.rules.month_start;
        let weekdays: String = (1..=5)
            .map(|day| format!("{:.3} ", month_start.of_day(day)))
            .collect();
        lines.push(Line::styled(weekdays, theme::QUIET));
        let own_week = lines.len() + usize::from(self.day.date().day - 1) / 5;
        for week in 0..5 {
            let start = first + Duration::WEEK * week;
            let days = (0..5).map(|day| self.cell(start + Duration::DAY * day));
            lines.push(days.collect());
        }
        Lines::new(lines).around(own_week).render(area, buffer);
    }
}

/// The Day at a position, in a whole grid at the corner of `area` that shows the Month of `shown`.
pub fn day_at(position: Position, area: Rect, shown: Instant) -> Option<Instant> {
    let week = position
        .y
        .checked_sub(area.y + 2)
        .filter(|week| *week < 5 && area.height >= GRID.height)?;
    let weekday = position
        .x
        .checked_sub(area.x)
        .filter(|column| *column < GRID.width)?
        / 4;
    Some(shown.floor(Duration::MONTH) + Duration::DAY * i64::from(week * 5 + weekday))
}
