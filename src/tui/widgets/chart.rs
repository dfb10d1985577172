//! A likely value over game time, within a band of the values that most runs had.

use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect},
    symbols::Marker,
    text::Span,
    widgets::{Axis, Chart, Dataset, Widget},
};

use crate::{campaign::view, pages::spread, tui::theme};

pub const BAND: char = '░';
pub const MIDDLE: char = '━';

pub struct BandChart<'a> {
    /// The lowest, the likeliest and the highest, at even steps over the span.
    pub points: &'a [[u8; 3]],
    pub top: u8,
    pub span: view::Span,
}

impl Widget for BandChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // With a whole number of rows to each point, equal steps look equal.
        let rows = area.height.saturating_sub(3);
        let rows = if rows >= self.top.into() {
            rows - rows % u16::from(self.top.max(1))
        } else {
            rows
        };
        let area = Rect {
            height: (rows + 3).min(area.height),
            ..area
        };

        let mut band = Vec::new();
        let mut middle = Vec::new();
        for (&[low, likeliest, high], column) in spread(self.points, area.width.into()).zip(0..) {
            let x = f64::from(column);
            middle.push((x, likeliest.into()));
            for row in 0..=rows {
                let y = f64::from(row) * f64::from(self.top) / f64::from(rows.max(1));
                if (f64::from(low)..=f64::from(high)).contains(&y) {
                    band.push((x, y));
                }
            }
        }
        let datasets = vec![
            Dataset::default()
                .marker(Marker::Custom(BAND))
                .style(theme::ACCENT.dim())
                .data(&band),
            Dataset::default()
                .marker(Marker::Custom(MIDDLE))
                .style(theme::STRONG)
                .data(&middle),
        ];

        let label = |text: String| Span::styled(text, theme::QUIET);
        let times = [0, 1, 2]
            .map(|half| self.span.after(half, 2))
            .map(|time| format!("{} {}", time.abbreviated(), time.time()));
        let steps = (1..=rows.min(self.top.into()))
            .rev()
            .find(|steps| u16::from(self.top) % steps == 0 && rows % steps == 0)
            .unwrap_or(1);
        let levels =
            (0..=steps).map(|step| label(format!("{:>2}", u16::from(self.top) * step / steps)));
        let time = Axis::default()
            .bounds([0.0, f64::from(area.width.saturating_sub(1))])
            .labels(times.map(label))
            .labels_alignment(Alignment::Right);
        let value = Axis::default()
            .bounds([0.0, self.top.into()])
            .labels(levels);
        Chart::new(datasets)
            .x_axis(time.style(theme::BORDER))
            .y_axis(value.style(theme::BORDER))
            .render(area, buffer);
    }
}
