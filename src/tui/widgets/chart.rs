//! A step chart of box-drawing characters, which every terminal font has.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::{cell, columns, put, take_bottom};
use crate::tui::{Canvas, theme};

const AXIS: u16 = 6;

/// One column: a line at `value`, in a band from `low` to `high`.
#[derive(Clone, Copy)]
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
    /// What stands at a share of the way along. None leaves a gap.
    pub column: &'a dyn Fn(f64) -> Option<Column>,
}

impl Chart<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let dates = columns(take_bottom(&mut area, 1), AXIS, 0).1;
        let gap = usize::from(dates.width).saturating_sub(self.ends[1].len());
        put(
            canvas,
            dates,
            0,
            &Line::styled(cell(&self.ends[0], gap) + &self.ends[1], theme::QUIET),
        );
        let (width, height) = (area.width.saturating_sub(AXIS), usize::from(area.height));
        let points: Vec<_> = (0..width)
            .map(|x| (self.column)(f64::from(x) / f64::from(width.max(2) - 1)))
            .collect();
        // Small whole numbers get the same number of rows each, so that their steps are even.
        let levels = height.saturating_sub(1) as f64;
        let levels = if self.top.fract() == 0.0 && (1.0..=levels).contains(&self.top) {
            levels - levels % self.top
        } else {
            levels
        };
        let level =
            |value: f64| (value / self.top.max(f64::MIN_POSITIVE) * levels).round() as usize;
        for at in (0..=levels as usize).take(height) {
            let marked = [self.top, 0.0, (self.top / 2.0).floor()]
                .into_iter()
                .find(|value| level(*value) == at);
            let axis = Span::styled(
                marked.map_or("     │".into(), |value| format!("{value:>4.0} ┤")),
                theme::QUIET,
            );
            let symbol = |(x, it): (usize, &Option<Column>)| {
                let Some(it) = it else { return " " };
                let (here, before) = (
                    level(it.value),
                    level(points[x.saturating_sub(1)].unwrap_or(*it).value),
                );
                match at {
                    _ if at == here => {
                        if here == before {
                            "━"
                        } else if here > before {
                            "┏"
                        } else {
                            "┗"
                        }
                    }
                    _ if at == before => {
                        if here > before {
                            "┛"
                        } else {
                            "┓"
                        }
                    }
                    _ if (here.min(before)..here.max(before)).contains(&at) => "┃",
                    _ if (level(it.low)..=level(it.high)).contains(&at) => "░",
                    _ => " ",
                }
            };
            let line = Span::styled(
                points.iter().enumerate().map(symbol).collect::<String>(),
                self.style,
            );
            put(canvas, area, height - 1 - at, &Line::from(vec![axis, line]));
        }
    }
}
