//! The forecast: the standing orders beside a change of plan. It runs on other threads.

mod view;

use std::sync::{Arc, atomic::Ordering::Relaxed};

use ratatui::{Frame, layout::Rect};

use crate::{
    campaign::{
        Campaign, Staple,
        forecast::{Advice, Forecast, Progress},
    },
    command::{Clause, Plan, Plans, Task},
    refusal::{Result, refuse},
    rules::{Duration, Millilitres},
    tui::{
        job::Job,
        keys::{Common, KeySet, Mode, Press, Way, key},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Footer, Status, TextField},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Night,
    Strip,
    Half,
    MoreWater,
    Type,
    Reach(Way),
}

static KEYS: KeySet<Action> = KeySet {
    scope: "forecast",
    title: "Forecast",
    bindings: &[
        key(Action::Night, "n", "night", "Try travelling by night").footer("night"),
        key(Action::Strip, "s", "strip", "Try stripping").footer("strip"),
        key(Action::Half, "r", "half", "Try half rations").footer("half rations"),
        key(
            Action::MoreWater,
            "w",
            "water",
            "Try as much more water as is lacking",
        )
        .footer("more water"),
        key(Action::Type, "c", "change", "Try any commands").footer("other"),
        key(
            Action::Reach(Way::Forward),
            "+ =",
            "longer",
            "A Day further",
        ),
        key(Action::Reach(Way::Back), "-", "shorter", "A Day less"),
    ],
};

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS])
}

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
        let progress = Arc::new(Progress::default());
        let results = {
            let plans = plans.clone();
            let progress = Arc::clone(&progress);
            Job::start(move || plans.run(&progress))
        };
        Self {
            plans,
            progress,
            results,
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

    fn try_change(&mut self, change: Plan) -> Result<()> {
        self.rerun(Plans {
            change,
            ..self.plans.clone()
        })
    }

    fn toggle(&mut self, clause: &Clause) -> Result<()> {
        self.try_change(self.plans.change.toggled(clause, &self.plans.campaign))
    }

    fn more_water(&mut self) -> Result<()> {
        self.results.wait();
        let mut more = Vec::new();
        if let Some(Ok(results)) = self.results.result()
            && let Some((_, forecast)) = results.last()
        {
            for shortfall in &forecast.shortfalls {
                if shortfall.staple != Staple::Water {
                    continue;
                }
                let Advice::Enough(amount) = shortfall.advice else {
                    return refuse(
                        "they cannot carry enough water",
                        "give them an animal or a vehicle",
                    );
                };
                more.push(Clause::MoreWater {
                    group: shortfall.group,
                    amount: Millilitres(amount),
                });
            }
        }
        if more.is_empty() {
            return refuse("nobody runs short of water", "try another change");
        }
        self.try_change(self.plans.change.with(more, &self.plans.campaign))
    }

    fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Night => self.toggle(&Clause::Night)?,
            Action::Strip => self.toggle(&Clause::Strip)?,
            Action::Half => self.toggle(&Clause::Half)?,
            Action::MoreWater => self.more_water()?,
            Action::Type => self.typing = Some(TextField::new(&self.plans.change.to_string())),
            Action::Reach(way) => {
                let to = self.plans.to + Duration::DAY * way.sign().into();
                if to > self.plans.campaign.now {
                    self.rerun(Plans {
                        to,
                        ..self.plans.clone()
                    })?;
                }
            }
        }
        Ok(())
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
            Mode::typing()
        } else {
            mode()
        }
    }

    fn hints(&self, footer: &mut Footer) {
        if self.typing.is_some() {
            footer
                .hint(&[Common::Accept], "try it")
                .hint(&[Common::Cancel], "cancel");
        } else if self.plans.change.is_empty() {
            footer.hint(&[Common::Cancel], "close").feature(
                &KEYS,
                &[Action::Reach(Way::Forward), Action::Reach(Way::Back)],
                "Day",
            );
        } else {
            footer
                .hint(&[Common::Accept], "adopt")
                .hint(&[Common::Cancel], "close");
        }
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if let Some(field) = &mut self.typing {
            if press.common == Some(Common::Accept) {
                let change = Plan::read(field.text().trim());
                self.try_change(change)?;
            } else {
                field.edit(press.stroke);
            }
            return Ok(Reply::Stay);
        }
        match (press.action(&KEYS), press.common) {
            (Some(action), _) => self.act(action)?,
            (_, Some(Common::Accept)) if !self.plans.change.is_empty() => {
                return Ok(Reply::Finish(Task::adopt(&self.plans.change).into()));
            }
            (_, Some(Common::Move(motion))) => {
                self.cursor =
                    motion.along(self.cursor, context.campaign().forecast_subjects().count())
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

    fn prepare(&mut self, _: Rect, _: &Context) {
        self.results.poll();
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        self.render_plans(frame, area, context.keymap);
    }

    fn status(&self) -> Option<Status> {
        let change = &self.plans.change;
        if change.is_empty() {
            return None;
        }
        Some(Status::new(format!("Trying: {change}"), theme::ACCENT))
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.results.is_running()
    }
}
