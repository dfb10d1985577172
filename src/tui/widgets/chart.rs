//! A chart of block characters, which every terminal font has.

use ratatui::{
    Frame,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::{cell, columns, put, take_bottom};
use crate::{pages::sparkline, tui::theme};

const AXIS: u16 = 6;

/// One column: a bar up to `value`, and a lighter band from `low` to `high`.
#[derive(Clone, Copy, Default)]
pub struct Column {
    pub low: f64,
    pub value: f64,
    pub high: f64,
}

pub struct Chart<'a> {
    pub top: f64,
    /// Under the left and the right end.
    pub ends: [String; 2],
    pub style: Style,
    /// What stands at a share of the way along.
    pub column: &'a dyn Fn(f64) -> Column,
}

impl Chart<'_> {
    pub fn draw(&self, frame: &mut Frame, mut area: Rect) {
        let dates = columns(take_bottom(&mut area, 1), AXIS, 0).1;
        let gap = usize::from(dates.width).saturating_sub(self.ends[1].len());
        put(frame, dates, 0, &Line::styled(cell(&self.ends[0], gap) + &self.ends[1], theme::QUIET));
        let (width, height) = (area.width.saturating_sub(AXIS), usize::from(area.height));
        let points: Vec<_> =
            (0..width).map(|x| (self.column)(f64::from(x) / f64::from(width.max(2) - 1))).collect();
        let step = self.top.max(f64::MIN_POSITIVE) / height as f64;
        for row in 0..height {
            let floor = step * (height - 1 - row) as f64;
            let label = match row {
                0 => format!("{:>4.0} ┤", self.top),
                _ if row == height - 1 => "   0 ┤".into(),
                _ => "     │".into(),
            };
            let middle = floor + step / 2.0;
            let symbol = |it: &Column| match it.value - floor {
                _ if it.low < it.high && (it.low..it.value).contains(&middle) => "▓".into(),
                _ if (it.value..it.high).contains(&middle) => "░".into(),
                above if above > step / 16.0 => sparkline(std::iter::once(above), step),
                _ => String::from(" "),
            };
            let bars = Span::styled(points.iter().map(symbol).collect::<String>(), self.style);
            put(frame, area, row, &Line::from(vec![Span::styled(label, theme::QUIET), bars]));
        }
    }
}
