//! Each character's Stamina, END and SUP, and each group's provisions, over game time.

use std::sync::Arc;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{CLOSE, Context, Overlay, Reply, UP_DOWN};
use crate::{
    campaign::Campaign,
    pages::history::{
        Series, {self},
    },
    refusal::Result,
    rules::{Duration, Instant},
    store::chronicle::Chronicle,
    tui::{
        Canvas,
        job::Job,
        keys::{Action, Mode, Stroke},
        theme,
        widgets::{
            chart::{Chart, Column},
            columns,
            footer::Hint,
            framed, list, marker, put, take_top,
        },
    },
};

pub struct Charts {
    plots: Job<Result<Plots>>,
    cursor: usize,
}

struct Plots {
    span: [Instant; 2],
    subjects: Vec<(String, Vec<Gauge>)>,
}

struct Gauge {
    name: &'static str,
    series: Series,
    top: f64,
}

impl Plots {
    fn of(chronicle: &Chronicle, campaign: &Campaign) -> Result<Self> {
        let samples = chronicle.samples(campaign)?;
        let gauges = |names: &[&'static str], all: Vec<Series>| {
            let gauge = |(name, series): (&&'static str, Series)| Gauge {
                name,
                top: history::highest(&series),
                series,
            };
            names
                .iter()
                .zip(all)
                .map(gauge)
                .filter(|it| it.top > 0.0)
                .collect()
        };
        let people = campaign.roster().map(|it| {
            (
                it.name().into(),
                gauges(&history::VITALS, history::vitals(&samples, it.id).into()),
            )
        });
        let groups = campaign.groups.iter().map(|it| {
            (
                it.name.clone(),
                gauges(&history::STORES, history::stores(&samples, it.id).into()),
            )
        });
        Ok(Self {
            span: [
                samples.first().map_or(campaign.now, |it| it.at),
                campaign.now,
            ],
            subjects: people.chain(groups).collect(),
        })
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, gauges: &[Gauge]) {
        let ([from, to], rows) = (self.span, usize::from(area.height) / gauges.len().max(1));
        if gauges.is_empty() {
            put(
                canvas,
                area,
                0,
                &Line::styled("There has always been plenty.", theme::QUIET),
            );
        }
        for (Gauge { name, series, top }, style) in
            gauges.iter().zip([theme::GOOD, theme::BAD, theme::ACCENT])
        {
            let mut area = take_top(&mut area, rows);
            let now = Span::raw(format!(
                "  now {}",
                history::value_at(series, to).map_or("plenty".into(), |value| value.to_string())
            ));
            put(
                canvas,
                take_top(&mut area, 1),
                0,
                &vec![Span::styled(*name, theme::HEADING), now].into(),
            );
            let column = |share: f64| {
                let at = from + Duration(((to - from).0 as f64 * share) as i64);
                history::value_at(series, at).map(|value| Column {
                    low: value,
                    value,
                    high: value,
                })
            };
            Chart {
                top: *top,
                ends: self.span.map(Instant::with_year),
                style,
                column: &column,
            }
            .draw(canvas, area);
        }
    }
}

impl Charts {
    pub fn new(chronicle: Arc<Chronicle>, cx: &Context) -> Self {
        let (campaign, selected) = (cx.campaign().clone(), cx.board.cursors.selected);
        let cursor = campaign
            .roster()
            .position(|it| Some(it.id) == selected)
            .unwrap_or(0);
        Self {
            plots: Job::start(move || Plots::of(&chronicle, &campaign)),
            cursor,
        }
    }
}

impl Overlay for Charts {
    fn mode(&self) -> Mode {
        Mode::Reading
    }

    fn hints(&self) -> &[Hint] {
        &[(UP_DOWN, "who"), CLOSE]
    }

    fn press(&mut self, action: Action, _: &Stroke, cx: &Context) -> Result<Reply> {
        if let Action::Move(motion) = action {
            self.cursor = motion.along(
                self.cursor,
                cx.campaign().characters.len() + cx.campaign().groups.len(),
            );
        }
        Ok(Reply::Stay)
    }

    fn fit(&mut self, _: Rect, _: &Context) {
        self.plots.poll();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (left, right) = columns(area, (area.width / 4).min(26), 0);
        let (left, right) = (
            framed(canvas, left, "Charts".into(), true),
            framed(canvas, right, "Over game time".into(), false),
        );
        match self.plots.result() {
            Some(Ok(plots)) => {
                let name = |at: usize| {
                    Span::styled(
                        &plots.subjects[at].0,
                        theme::only(theme::CURSOR, at == self.cursor),
                    )
                };
                list(canvas, left, plots.subjects.len(), self.cursor, |at| {
                    vec![marker(at == self.cursor), name(at)].into()
                });
                plots
                    .subjects
                    .get(self.cursor)
                    .into_iter()
                    .for_each(|(_, gauges)| plots.draw(canvas, right, gauges));
            }
            _ => put(canvas, right, 0, &self.plots.state()),
        }
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.plots.is_running()
    }
}
