//! Each character's Stamina, END and SUP, and each group's provisions, over game time.

use std::sync::Arc;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::List,
};

use super::reading;
use crate::{
    campaign::Campaign,
    pages::history::{self, Series},
    refusal::Result,
    rules::{Duration, Instant},
    store::chronicle::Chronicle,
    tui::{
        job::Job,
        keys::{Common, Mode, Press},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Focus, Footer, Lines, Point, Status, TimeChart, Window, fit, panel},
    },
};

pub struct Charts {
    plots: Job<Result<Plots>>,
    cursor: usize,
    gaps: Option<Status>,
}

struct Plots {
    from: Instant,
    to: Instant,
    subjects: Vec<Subject>,
}

/// A character or a group.
struct Subject {
    name: String,
    plots: Vec<Plot>,
}

struct Plot {
    name: &'static str,
    series: Series,
    top: f64,
}

impl Subject {
    /// What has never been above nothing is left out.
    fn new<const N: usize>(name: &str, names: [&'static str; N], all: [Series; N]) -> Self {
        let plots = names.into_iter().zip(all).map(|(name, series)| Plot {
            name,
            top: history::highest(&series),
            series,
        });
        Self {
            name: name.into(),
            plots: plots.filter(|plot| plot.top > 0.0).collect(),
        }
    }
}

impl Plots {
    fn of(chronicle: &Chronicle, campaign: &Campaign) -> Result<Self> {
        let samples = chronicle.samples(campaign)?;
        let mut subjects = Vec::new();
        for character in campaign.roster() {
            subjects.push(Subject::new(
                character.name(),
                history::VITALS,
                history::vitals(&samples, character.id),
            ));
        }
        for group in &campaign.groups {
            subjects.push(Subject::new(
                &group.name,
                history::STORES,
                history::stores(&samples, group.id),
            ));
        }
        Ok(Self {
            from: samples.first().map_or(campaign.now, |sample| sample.at),
            to: campaign.now,
            subjects,
        })
    }

    fn render_subject(&self, subject: &Subject, frame: &mut Frame, area: Rect) {
        if subject.plots.is_empty() {
            frame.render_widget(
                Line::styled("There has always been plenty.", theme::QUIET),
                area,
            );
        }
        let areas = Layout::vertical(subject.plots.iter().map(|_| Fill(1))).split(area);
        let styles = [theme::GOOD, theme::BAD, theme::ACCENT];
        for (index, (plot, style)) in subject.plots.iter().zip(styles).enumerate() {
            let [heading, below] = Layout::vertical([Length(1), Fill(1)]).areas(areas[index]);
            let now = history::value_at(&plot.series, self.to)
                .map_or("plenty".into(), |value| value.to_string());
            frame.render_widget(
                Lines::one(vec![
                    Span::styled(plot.name, theme::HEADING),
                    format!("  now {now}").into(),
                ]),
                heading,
            );
            let ends = [self.from, self.to].map(Instant::with_year);
            frame.render_widget(
                TimeChart {
                    top: plot.top,
                    ends,
                    style,
                    point: &|share| self.point(plot, share),
                },
                below,
            );
        }
    }

    fn point(&self, plot: &Plot, share: f64) -> Option<Point> {
        let time = self.from + Duration(((self.to - self.from).0 as f64 * share) as i64);
        let value = history::value_at(&plot.series, time)?;
        Some(Point {
            low: value,
            value,
            high: value,
        })
    }
}

impl Charts {
    pub fn new(chronicle: Arc<Chronicle>, context: &Context) -> Self {
        let campaign = context.campaign().clone();
        Self {
            gaps: reading::gaps(&chronicle),
            plots: Job::start(move || Plots::of(&chronicle, &campaign)),
            cursor: context.board().selected_place(),
        }
    }
}

impl Overlay for Charts {
    fn mode(&self) -> Mode {
        Mode::reading()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::UP, Common::DOWN], "who")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if let Some(Common::Move(motion)) = press.common {
            let campaign = context.campaign();
            self.cursor = motion.along(
                self.cursor,
                campaign.characters.len() + campaign.groups.len(),
            );
        }
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, _: Rect, _: &Context) {
        self.plots.poll();
    }

    fn render(&self, frame: &mut Frame, area: Rect, _: &Context) {
        let [left, right] =
            Layout::horizontal([Length((area.width / 4).min(26)), Fill(1)]).areas(area);
        let left = panel(frame, left, "Charts", Focus::Here);
        let right = panel(frame, right, "Over game time", Focus::Elsewhere);
        let Some(Ok(plots)) = self.plots.result() else {
            return frame.render_widget(reading::progress(&self.plots), right);
        };
        let window = Window::with_cursor(Some(self.cursor), plots.subjects.len(), left);
        let names = plots.subjects[window.rows()].iter().map(|subject| {
            fit(
                subject.name.as_str(),
                left.width.saturating_sub(Window::MARKER_WIDTH),
            )
        });
        window.render_list(List::new(names), left, frame.buffer_mut());
        if let Some(subject) = plots.subjects.get(self.cursor) {
            plots.render_subject(subject, frame, right);
        }
    }

    fn status(&self) -> Option<Status> {
        self.gaps.clone()
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.plots.is_running()
    }
}
