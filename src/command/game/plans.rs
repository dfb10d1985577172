//! Forecasts the standing orders beside a change of plan, and makes that change for real.

use super::{Game, Outcome};
use crate::{
    campaign::{
        Allowance, Campaign, CharacterId, Event, Group, GroupId, Journey, Request, Shifts,
        event::{Heading, Restock, Term},
        forecast::{Forecast, Progress, RUNS},
        recorder::Recorder,
        reduce,
    },
    command::{Clause, Operation, Plan, Task, bind::parse},
    dice::Dice,
    input::{field::Edits, words::CommandLine},
    refusal::{Result, refuse},
    rules::{Duration, Instant, exposure::Clothing, rest::Activity},
};

/// The standing orders, and perhaps a change to set beside them.
#[derive(Clone)]
pub struct Plans {
    pub campaign: Campaign,
    pub selected: Option<CharacterId>,
    pub to: Instant,
    pub change: Plan,
    /// Both plans meet the same dice, so that a difference comes from the change.
    pub seed: u64,
}

impl Plans {
    /// The campaign after the change, if there is one.
    pub fn changed(&self) -> Result<Option<Campaign>> {
        if self.change.is_empty() {
            return Ok(None);
        }
        let mut dice = Dice::new(Some(self.seed));
        apply(
            &self.change,
            &self.campaign,
            self.selected,
            &mut dice,
            &mut Recorder::default(),
        )
        .map(Some)
    }

    /// Each plan's starting state and forecast.
    pub fn run(&self, progress: &Progress) -> Result<Vec<(Campaign, Forecast)>> {
        let mut results = Vec::new();
        for start in [Some(self.campaign.clone()), self.changed()?]
            .into_iter()
            .flatten()
        {
            let forecast = start.forecast(self.to, RUNS, self.seed, progress)?;
            results.push((start, forecast));
        }
        Ok(results)
    }

    pub fn title(&self, plan: usize) -> String {
        if plan == 0 {
            "As ordered".into()
        } else {
            format!("With {}", self.change)
        }
    }

    pub fn total_runs(&self) -> u32 {
        if self.change.is_empty() {
            RUNS
        } else {
            2 * RUNS
        }
    }
}

impl Game {
    pub(super) fn forecast(
        &mut self,
        until: Option<Instant>,
        group: Option<GroupId>,
        change: &Plan,
    ) -> Result<Outcome> {
        let now = self.campaign().now;
        let mut plans = Plans {
            campaign: self.campaign().clone(),
            selected: self.selected,
            to: now + Duration::WEEK,
            change: change.clone(),
            seed: self.dice.seed(),
        };
        let changed_arrival = plans
            .changed()?
            .and_then(|changed| arrival(&changed, group));
        if let Some(until) = until {
            plans.to = until;
        } else if let Some(arrival) = arrival(&plans.campaign, group).max(changed_arrival) {
            plans.to = plans.campaign.with_time_to_spare(arrival);
        }
        Ok(Outcome::Forecast(plans.into()))
    }
}

fn arrival(campaign: &Campaign, group: Option<GroupId>) -> Option<Instant> {
    let projection = campaign.project();
    match group.and_then(|id| campaign.groups.find(id)) {
        Some(group) if group.journey.is_some() => projection.of(group.id).arrival,
        _ => campaign
            .followed_groups()
            .filter_map(|group| projection.of(group.id).arrival)
            .max(),
    }
}

/// Plays the clauses of a plan in order.
pub(super) fn apply(
    plan: &Plan,
    campaign: &Campaign,
    selected: Option<CharacterId>,
    dice: &mut Dice,
    recorder: &mut Recorder,
) -> Result<Campaign> {
    let mut state = campaign.clone();
    for clause in plan.clauses() {
        for request in requests(clause, &state, selected)? {
            state = reduce(&state, &request, dice, recorder)?;
        }
    }
    Ok(state)
}

pub(super) fn play_task(
    task: &Task,
    state: &Campaign,
    dice: &mut Dice,
    recorder: &mut Recorder,
) -> Result<Campaign> {
    if let Operation::RollAmounts(unrolled) = &task.operation {
        let settled = unrolled.roll(state, dice)?;
        recorder.reports.extend(settled.reports);
        let request = Request {
            typed: settled.typed,
            ..task.request_for(settled.event)
        };
        return reduce(state, &request, dice, recorder);
    }
    match task.request() {
        Some(request) => reduce(state, &request, dice, recorder),
        None => Ok(state.clone()),
    }
}

fn requests(
    clause: &Clause,
    campaign: &Campaign,
    selected: Option<CharacterId>,
) -> Result<Vec<Request>> {
    let events = match clause {
        Clause::Night => campaign
            .followed_groups()
            .flat_map(|group| by_night(group, campaign))
            .collect(),
        Clause::Strip => vec![Event::Wear {
            who: campaign.pick_several("all")?,
            clothing: Clothing::Stripped,
            term: Term::Standing,
        }],
        Clause::Half => vec![Event::Ration {
            who: campaign.pick_several("all")?,
            water: Some(Allowance::Half),
            food: Some(Allowance::Half),
            spare_sup: None,
            term: Term::Standing,
        }],
        Clause::MoreWater { group, amount } => vec![Event::Stock {
            group: *group,
            water: Some(Restock::By(*amount)),
            food: None,
        }],
        Clause::Typed(text) => {
            let parsed = parse(&CommandLine::new(text), campaign, selected)?;
            let command = parsed.command;
            return match parsed.task()?.request() {
                Some(request) if command.is_event() => Ok(vec![request]),
                _ => refuse(
                    format!("{} cannot be part of a plan", command.name),
                    "run it on its own",
                ),
            };
        }
    };
    Ok(events.into_iter().map(Request::from).collect())
}

fn by_night(group: &Group, campaign: &Campaign) -> Vec<Event> {
    const NIGHT: Shifts = Shifts([true, false, false, true]);
    let who: Vec<_> = campaign.people(group).map(|person| person.id).collect();
    if who.is_empty() {
        return Vec::new();
    }
    let routine = [
        Activity::Travel,
        Activity::Sleep,
        Activity::Rest,
        Activity::Travel,
    ];
    let mut events = vec![
        Event::Routine {
            who: who.clone(),
            routine,
        },
        Event::Watch {
            who,
            shifts: Shifts::default(),
        },
    ];
    // What moves round the clock goes on doing so.
    if group
        .journey
        .as_ref()
        .is_some_and(|journey| journey.shifts.count() < 4)
    {
        let edits = Edits::default().with("shifts", |journey: &mut Journey| journey.shifts = NIGHT);
        events.push(Event::Journey {
            group: group.id,
            heading: Heading::Same,
            edits,
        });
    }
    events
}
