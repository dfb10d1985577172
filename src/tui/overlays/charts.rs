//! The whole party over game time, with a cursor that reads off the values.

use ratatui::{Frame, layout::Rect, text::Line};

use super::{gradual::Gradual, reading};
use crate::{
    campaign::{
        audience::Audience,
        view::{ChartView, Measure, Span},
    },
    pages::history,
    refusal::{Result, refuse},
    rules::{Duration, Instant},
    store::{Store, outline::Outline},
    tui::{
        intent::Intent,
        keys::{Common, KeySet, Mode, Motion, Press, Way, key},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Focus, Footer, Lanes, Status, panel},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Gauge(Way),
    Closer,
    Wider,
    Mark(Way),
}

static KEYS: KeySet<Action> = KeySet {
    scope: "charts",
    title: "Charts",
    bindings: &[
        key(
            Action::Gauge(Way::Forward),
            "Tab",
            "gauge",
            "Stamina, END or SUP",
        )
        .footer("END, SUP"),
        key(
            Action::Gauge(Way::Back),
            "Shift+Tab",
            "last_gauge",
            "The gauge before",
        ),
        key(Action::Closer, "+ =", "closer", "Show less time"),
        key(Action::Wider, "-", "wider", "Show more time"),
        key(
            Action::Mark(Way::Back),
            "<",
            "last_mark",
            "To the place, scene or session before",
        ),
        key(
            Action::Mark(Way::Forward),
            ">",
            "next_mark",
            "To the next place, scene or session",
        ),
    ],
};

pub fn mode() -> Mode {
    Mode::reading().with(&KEYS)
}

/// How much time shows at first, if there is that much.
const FIRST_LENGTH: Duration = Duration(30 * Duration::DAY.0);

pub struct Charts {
    past: Gradual<Past>,
    /// Among [`Measure::GAUGES`].
    gauge: usize,
    cursor: Instant,
    /// The most time that shows, and where that ends.
    length: Duration,
    end: Instant,
    first_lane: usize,
}

#[derive(Default)]
struct Past {
    outline: Outline,
    chart: ChartView,
}

impl Past {
    fn of(store: &Store, outline: Outline) -> Result<Self> {
        let chart = history::chart(store, &outline.points, store.campaign(), Audience::Gm)?;
        Ok(Self { outline, chart })
    }
}

impl Charts {
    pub fn new(store: &Store, cursor: Instant) -> Self {
        let end = store.campaign().now;
        Self {
            past: Gradual::start(store, Past::of),
            gauge: 0,
            cursor: cursor.min(end),
            length: FIRST_LENGTH,
            end,
            first_lane: 0,
        }
    }

    fn span(&self) -> Span {
        Span {
            from: (self.end + Duration(-self.length.0)).max(self.past.value.chart.span.from),
            to: self.end,
        }
    }

    /// A Shift or, where those are too narrow to see, some Days.
    fn step(&self) -> Duration {
        let least = Duration(self.span().length().0 / 120);
        if least <= Duration::SHIFT {
            Duration::SHIFT
        } else {
            Duration::DAY * (least.0 / Duration::DAY.0 + 1)
        }
    }

    fn move_cursor(&mut self, motion: Motion) {
        let chart = &self.past.value.chart;
        let step = self.step();
        match motion {
            Motion::Column(Way::Back) => self.cursor = (self.cursor + Duration(-1)).floor(step),
            Motion::Column(Way::Forward) => self.cursor = self.cursor.next(step),
            Motion::Page(way) => self.cursor = self.cursor + step * (10 * i64::from(way.sign())),
            Motion::End(Way::Back) => self.cursor = self.past.whole().chart.span.from,
            Motion::End(Way::Forward) => self.cursor = chart.span.to,
            Motion::Row(_) => {
                self.first_lane = motion.along(
                    self.first_lane,
                    chart.lanes_with(Measure::GAUGES[self.gauge]).count(),
                )
            }
        }
    }

    fn act(&mut self, action: Action) {
        let chart = &self.past.value.chart;
        let mut times = chart.marks.iter().map(|mark| mark.at);
        match action {
            Action::Gauge(way) => self.gauge = way.around(self.gauge, Measure::GAUGES.len()),
            Action::Closer => self.length = Duration(self.span().length().0 / 2).max(Duration::DAY),
            Action::Wider => {
                self.length = (self.length * 2).min(chart.span.length().max(self.length))
            }
            Action::Mark(Way::Back) => {
                self.cursor = times
                    .rfind(|time| *time < self.cursor)
                    .unwrap_or(chart.span.from)
            }
            Action::Mark(Way::Forward) => {
                self.cursor = times
                    .find(|time| *time > self.cursor)
                    .unwrap_or(chart.span.to)
            }
        }
    }

    fn keep_cursor_in_view(&mut self) {
        let whole = self.past.value.chart.span;
        if !self.past.is_running() {
            self.cursor = self.cursor.max(whole.from);
        }
        self.cursor = self.cursor.min(whole.to);
        let latest_end = self.cursor.max(whole.from) + self.length;
        self.end = self
            .end
            .max(self.cursor)
            .max(whole.from + self.length)
            .min(latest_end)
            .min(whole.to);
    }
}

impl Overlay for Charts {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::LEFT, Common::RIGHT], "time")
            .hint(&[Common::Accept], "open it")
            .feature(
                &KEYS,
                &[Action::Mark(Way::Back), Action::Mark(Way::Forward)],
                "mark",
            )
            .feature(&KEYS, &[Action::Closer, Action::Wider], "zoom")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, _: &Context) -> Result<Reply> {
        match (press.action(&KEYS), press.common) {
            (Some(action), _) => self.act(action),
            (_, Some(Common::Move(motion))) => self.move_cursor(motion),
            (_, Some(Common::Accept)) => {
                let Some(entry) = self.past.whole().outline.entry_at(self.cursor) else {
                    return refuse("nothing was logged by then", "move the cursor on");
                };
                return Ok(Reply::Follow(Intent::Review {
                    entry,
                    time: Some(self.cursor),
                }));
            }
            _ => {}
        }
        self.keep_cursor_in_view();
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, _: Rect, _: &Context) {
        self.past.poll();
        self.keep_cursor_in_view();
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let gauge = Measure::GAUGES[self.gauge];
        let date = self.cursor.written(context.campaign().rules.month_start);
        let inside = panel(
            frame,
            area,
            format!("{gauge} and provisions · {date}, {}", self.cursor.time()),
            Focus::Here,
        );
        let chart = &self.past.value.chart;
        if chart.lanes.is_empty() || chart.span.length() == Duration::ZERO {
            return frame.render_widget(
                Line::styled(
                    "There is nothing to chart until the clock has run for someone.",
                    theme::QUIET,
                ),
                inside,
            );
        }
        let lanes = chart.lanes_with(gauge).collect();
        frame.render_widget(
            Lanes {
                lanes,
                first: self.first_lane,
                marks: &chart.marks,
                span: self.span(),
                cursor: self.cursor,
            },
            inside,
        );
    }

    fn status(&self) -> Option<Status> {
        match &self.past.fault {
            Some(refusal) => Some(Status::new(refusal.to_string(), theme::BAD)),
            None => reading::gaps(&self.past.value.outline.gaps),
        }
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.past.is_running()
    }
}
