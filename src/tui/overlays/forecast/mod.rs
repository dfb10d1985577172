//! The forecast: the standing orders beside a change of plan. It runs on other threads.

mod view;

use std::sync::{Arc, atomic::Ordering::Relaxed};

use ratatui::layout::Rect;

use super::{CANCEL, CLOSE, Context, Overlay, Reply, STEPS};
use crate::{
    campaign::{
        Campaign, Staple,
        forecast::{Forecast, Progress},
    },
    command::plan::Plans,
    input::words::{clauses, quote},
    refusal::{Result, refuse},
    rules::Duration,
    tui::{
        Canvas,
        job::Job,
        keys::{Action, Mode, Stroke},
        widgets::{TextField, footer::Hint},
    },
    wording::join,
};

pub struct ForecastView {
    plans: Plans,
    progress: Arc<Progress>,
    /// Each plan's starting state and forecast.
    results: Job<Result<Vec<(Campaign, Forecast)>>>,
    cursor: usize,
    /// The change, while it is being typed.
    typing: Option<TextField>,
}

impl ForecastView {
    pub fn new(plans: Plans) -> Self {
        let progress = Arc::<Progress>::default();
        let (work, watched) = (plans.clone(), progress.clone());
        Self {
            plans,
            progress,
            results: Job::start(move || work.run(&watched)),
            cursor: 0,
            typing: None,
        }
    }

    fn rerun(&mut self, plans: Plans) -> Result<()> {
        plans.changed()?;
        let cursor = self.cursor;
        *self = Self::new(plans);
        self.cursor = cursor;
        Ok(())
    }

    fn try_change(&mut self, change: String) -> Result<()> {
        self.rerun(Plans {
            change,
            ..self.plans.clone()
        })
    }

    /// Puts a clause into the change, or takes it out again.
    fn toggle(&mut self, clause: &str) -> Result<()> {
        let (same, others): (Vec<_>, Vec<_>) =
            clauses(&self.plans.change).partition(|it| *it == clause);
        self.try_change(join(
            others.into_iter().chain(same.is_empty().then_some(clause)),
            "; ",
        ))
    }

    fn more_water(&mut self) -> Result<()> {
        self.results.wait();
        let last = self
            .results
            .result()
            .and_then(|results| results.as_ref().ok()?.last());
        let more = last.into_iter().flat_map(|(campaign, forecast)| {
            forecast
                .shortfalls
                .iter()
                .filter(|it| it.staple == Staple::Water)
                .filter_map(|it| {
                    Some(format!(
                        "stock {} water=+{}",
                        quote(&campaign.group(it.group).ok()?.name),
                        it.enough().replace(' ', "")
                    ))
                })
        });
        match more.collect::<Vec<_>>() {
            more if more.is_empty() => refuse("nobody runs short of water", "try another change"),
            more => self.try_change(join(
                clauses(&self.plans.change).chain(more.iter().map(String::as_str)),
                "; ",
            )),
        }
    }
}

/// Closing or changing the forecast stops its threads.
impl Drop for ForecastView {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Relaxed);
    }
}

impl Overlay for ForecastView {
    fn mode(&self) -> Mode {
        if self.typing.is_some() {
            Mode::Typing
        } else {
            Mode::Forecast
        }
    }

    fn hints(&self) -> &[Hint] {
        match (&self.typing, self.plans.change.is_empty()) {
            (Some(_), _) => &[(&[Action::Accept], "try it"), CANCEL],
            (_, true) => &[CLOSE, (STEPS, "Day")],
            _ => &[(&[Action::Accept], "adopt"), CLOSE],
        }
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        match (action, &mut self.typing) {
            (Action::Accept, Some(field)) => {
                let change = field.text().trim().into();
                self.try_change(change)?;
            }
            (_, Some(field)) => drop(field.edit(stroke)),
            (Action::Accept, _) if !self.plans.change.is_empty() => {
                return Ok(Reply::Finish(format!("adopt {}", self.plans.change)));
            }
            (Action::Edit, _) => self.typing = Some(TextField::new(&self.plans.change)),
            (Action::Try(clause), _) => self.toggle(clause)?,
            (Action::MoreWater, _) => self.more_water()?,
            (Action::Step(way), _) => {
                let to = Some(self.plans.to + Duration::DAY * way.sign().into())
                    .filter(|to| *to > self.plans.campaign.now);
                self.rerun(Plans {
                    to: to.unwrap_or(self.plans.to),
                    ..self.plans.clone()
                })?;
            }
            (Action::Move(motion), _) => {
                self.cursor = motion.along(self.cursor, cx.campaign().forecast_subjects().count())
            }
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn back(&mut self) -> Reply {
        if self.typing.take().is_some() {
            Reply::Stay
        } else {
            Reply::Close
        }
    }

    fn fit(&mut self, _: Rect, _: &Context) {
        self.results.poll();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx);
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.results.is_running()
    }
}
