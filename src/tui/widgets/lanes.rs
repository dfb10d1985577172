//! Several values over the same stretch of game time, one under another.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Sparkline, SparklineBar, Widget},
};

use super::{Lines, Window, cells, fit, widest};
use crate::{
    campaign::view::{self, ChartMark, Lane, MarkKind},
    pages::history,
    rules::{Duration, Instant},
    tui::theme,
};

const TALLEST: u16 = 6;
/// A lane's height at its highest value. The rest of the 100 keeps it clear of the lane above.
const FULL: f64 = 88.0;
const READING_WIDTH: u16 = 8;

pub struct Lanes<'a> {
    pub lanes: Vec<&'a Lane>,
    /// The one at the top, if they do not all fit.
    pub first: usize,
    pub marks: &'a [ChartMark],
    pub span: view::Span,
    pub cursor: Instant,
}

impl Lanes<'_> {
    fn column(&self, time: Instant, width: u16) -> u16 {
        ((self.span.share(time) * f64::from(width)) as u16).min(width.saturating_sub(1))
    }

    /// Each label starts at its time, and is cut where the next begins.
    fn render_labels(
        &self,
        labels: Vec<(Instant, String)>,
        sign: char,
        style: Style,
        row: Rect,
        buffer: &mut Buffer,
    ) {
        let mut end = row.width;
        for (time, words) in labels.into_iter().rev() {
            let start = self.column(time, row.width);
            let Some(room) = end.checked_sub(start).filter(|room| *room > 0) else {
                continue;
            };
            let label = format!("{sign}{words}");
            let width = widest([&label]);
            if end == row.width && width > room && width <= start {
                // At the right edge, the words come before their sign.
                end = start + 1 - width;
                Span::styled(format!("{words}{sign}"), style).render(
                    Rect {
                        x: row.x + end,
                        width,
                        ..row
                    },
                    buffer,
                );
                continue;
            }
            let line = if room < 4 {
                Line::from(sign.to_string())
            } else {
                fit(label.as_str(), room)
            };
            line.style(style).render(
                Rect {
                    x: row.x + start,
                    width: room.min(width),
                    ..row
                },
                buffer,
            );
            end = start;
        }
    }

    fn render_marks(&self, names: Rect, plot: Rect, buffer: &mut Buffer) {
        let kinds = [
            (MarkKind::Session, "Sessions", '│', theme::QUIET),
            (MarkKind::Place, "Places", '●', theme::ACCENT),
            (MarkKind::Scene, "Scenes", '▼', theme::BAD),
        ];
        for ((kind, name, sign, style), (name_row, row)) in
            kinds.into_iter().zip(names.rows().zip(plot.rows()))
        {
            let marks = self
                .marks
                .iter()
                .filter(|mark| mark.kind == kind && self.span.holds(mark.at));
            Span::styled(name, theme::QUIET).render(name_row, buffer);
            self.render_labels(
                marks.map(|mark| (mark.at, mark.label.clone())).collect(),
                sign,
                style,
                row,
                buffer,
            );
        }
    }

    /// As many midnights as have room for their dates.
    fn render_axis(&self, row: Rect, buffer: &mut Buffer) {
        let most = i64::from(row.width / 9).max(1);
        let step = Duration::DAY * (self.span.length().0 / Duration::DAY.0 / most + 1);
        let mut labels = Vec::new();
        let mut time = (self.span.from + Duration(-1)).next(Duration::DAY);
        while time < self.span.to && self.column(time, row.width) + 7 <= row.width {
            labels.push((time, time.abbreviated()));
            time = time + step;
        }
        self.render_labels(labels, '└', theme::QUIET, row, buffer);
    }

    fn render_lane(&self, lane: &Lane, [names, readings, plot]: [Rect; 3], buffer: &mut Buffer) {
        let mut label = vec![Line::raw(lane.label())];
        if names.height > 1 {
            label.push(Line::styled(history::range(lane, self.span), theme::QUIET));
        }
        let middle = names.height.saturating_sub(1) / 2;
        let centred = |area: Rect| Rect {
            y: area.y + middle,
            height: area.height - middle,
            ..area
        };
        Lines::new(label).render(centred(names), buffer);
        Line::styled(lane.reading(self.cursor), theme::HEADING)
            .right_aligned()
            .render(centred(readings), buffer);

        let cursor = self.column(self.cursor, plot.width);
        let colour = if lane.measure.is_a_gauge() {
            theme::GOOD
        } else {
            theme::ACCENT
        };
        let bars = lane
            .heights(self.span, plot.width.into())
            .into_iter()
            .zip(0..)
            .map(|(height, column)| {
                // Nothing at all must not look like a little.
                let least = 100 / (8 * u64::from(plot.height.max(1))) + 1;
                let value = height.map(|height| {
                    if height > 0.0 {
                        ((height * FULL) as u64).max(least)
                    } else {
                        0
                    }
                });
                SparklineBar::from(value).style(if column == cursor {
                    theme::PLAIN
                } else {
                    colour
                })
            });
        Sparkline::default()
            .max(100)
            .data(bars)
            .render(plot, buffer);
        for row in plot.rows() {
            if let Some(cell) = buffer
                .cell_mut((row.x + cursor, row.y))
                .filter(|cell| cell.symbol() == " ")
            {
                cell.set_char('┊').set_style(theme::PLAIN);
            }
        }
    }
}

impl Widget for Lanes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let names = widest(self.lanes.iter().map(|lane| lane.label()))
            .max(8)
            .min(area.width / 5);
        let columns =
            Layout::horizontal([Length(names), Length(READING_WIDTH), Fill(1)]).spacing(1);
        let room = area.height.saturating_sub(4);
        let height = (room / cells(self.lanes.len()).max(1)).clamp(1, TALLEST);
        let shown = usize::from(room / height).min(self.lanes.len());
        let [marks, body, axis] =
            Layout::vertical([Length(3), Length(cells(shown) * height), Length(1)]).areas(area);

        let [mark_names, _, mark_plot] = columns.areas(marks);
        if mark_plot.is_empty() {
            return;
        }
        self.render_marks(mark_names, mark_plot, buffer);
        self.render_axis(columns.areas::<3>(axis)[2], buffer);
        let first = self.first.min(self.lanes.len() - shown);
        let rows = Layout::vertical(vec![height; shown]).split(body);
        for (lane, row) in self.lanes[first..].iter().zip(rows.iter()) {
            self.render_lane(lane, columns.areas(*row), buffer);
        }
        if shown < self.lanes.len() {
            Window::starting_at(first, self.lanes.len(), body).render(body, buffer);
        }
    }
}
