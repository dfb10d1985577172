//! A value over game time, perhaps within a band of likely values.

use std::mem;

use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect},
    style::Style,
    symbols::Marker,
    text::Span,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use crate::tui::theme;

/// A value, and the lowest and highest that it is likely to be.
#[derive(Clone, Copy)]
pub struct Point {
    pub low: f64,
    pub value: f64,
    pub high: f64,
}

pub struct TimeChart<'a> {
    pub top: f64,
    /// Under the left and the right end.
    pub ends: [String; 2],
    pub style: Style,
    /// What stands at a share of the way along. None leaves a gap.
    pub point: &'a dyn Fn(f64) -> Option<Point>,
}

impl TimeChart<'_> {
    /// The stretches between gaps, sampled once for each of `steps`.
    fn stretches(&self, steps: u16, level: fn(Point) -> f64) -> Vec<Vec<(f64, f64)>> {
        let mut stretches = Vec::new();
        let mut stretch = Vec::new();
        for step in 0..=steps {
            let share = f64::from(step) / f64::from(steps.max(1));
            match (self.point)(share) {
                Some(point) => stretch.push((share, level(point))),
                None => stretches.push(mem::take(&mut stretch)),
            }
        }
        stretches.push(stretch);
        stretches.retain(|stretch| !stretch.is_empty());
        stretches
    }
}

impl Widget for TimeChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let band = Dataset::default()
            .marker(Marker::Dot)
            .graph_type(GraphType::Scatter);
        // Half blocks are in every terminal font, which braille is not.
        let line = Dataset::default()
            .marker(Marker::HalfBlock)
            .graph_type(GraphType::Line);
        let layers = [
            (
                band.clone().style(theme::BORDER),
                self.stretches(area.width, |point| point.low),
            ),
            (
                band.style(theme::BORDER),
                self.stretches(area.width, |point| point.high),
            ),
            (
                line.style(self.style),
                self.stretches(area.width.saturating_mul(2), |point| point.value),
            ),
        ];
        let mut datasets = Vec::new();
        for (dataset, stretches) in &layers {
            datasets.extend(stretches.iter().map(|points| dataset.clone().data(points)));
        }
        let label = |text: String| Span::styled(text, theme::QUIET);
        let levels = [0.0, self.top / 2.0, self.top]
            .map(|level| format!("{:>4}", (level * 10.0).round() / 10.0));
        let time = Axis::default()
            .bounds([0.0, 1.0])
            .labels(self.ends.map(label))
            .labels_alignment(Alignment::Right);
        let value = Axis::default()
            .bounds([0.0, self.top])
            .labels(levels.map(label));
        Chart::new(datasets)
            .x_axis(time.style(theme::BORDER))
            .y_axis(value.style(theme::BORDER))
            .render(area, buffer);
    }
}
