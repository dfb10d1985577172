//! A change of plan: a few commands that a forecast tries, and that the GM may then adopt.

use super::game::play;
use crate::{
    campaign::{
        Campaign, CharacterId, Group,
        forecast::{Forecast, Progress, RUNS},
        recorder::Recorder,
    },
    dice::Dice,
    input::words::{CommandLine, clauses, quote},
    refusal::Result,
    rules::Instant,
};

/// The standing orders, and perhaps a change to set beside them.
#[derive(Clone)]
pub struct Plans {
    pub campaign: Campaign,
    pub selected: Option<CharacterId>,
    pub to: Instant,
    pub change: String,
    /// Both plans meet the same dice, so that a difference comes from the change.
    pub seed: u64,
}

/// `night`, `strip` and `half` stand for the commands that they need. Anything else is a command.
fn expand(clause: &str, campaign: &Campaign) -> Vec<String> {
    let by_night = |group: &Group| {
        let name = quote(&group.name);
        let journey = group
            .journey
            .as_ref()
            .filter(|it| it.shifts.count() < 4)
            .map(|_| format!("journey {name} shifts=1,4"));
        [
            format!("routine {name} travel sleep rest travel"),
            format!("watch {name} none"),
        ]
        .into_iter()
        .chain(journey)
    };
    let peopled = |group: &&Group| campaign.active(group).any(|it| it.sheet.kind.is_person());
    match clause.to_lowercase().as_str() {
        "night" => campaign
            .groups
            .iter()
            .filter(peopled)
            .flat_map(by_night)
            .collect(),
        "strip" => vec!["wear all stripped".into()],
        "half" => vec!["ration all water=half food=half".into()],
        _ => vec![clause.into()],
    }
}

/// Plays the clauses of `change`, with semicolons between them, in order.
pub fn apply(
    change: &str,
    campaign: &Campaign,
    selected: Option<CharacterId>,
    dice: &mut Dice,
    recorder: &mut Recorder,
) -> Result<Campaign> {
    clauses(change).try_fold(campaign.clone(), |state, clause| {
        expand(clause, &state)
            .iter()
            .try_fold(state, |state, line| {
                play(&CommandLine::new(line), &state, selected, dice, recorder)
            })
    })
}

impl Plans {
    pub fn changed(&self) -> Result<Option<Campaign>> {
        let change = Some(&self.change).filter(|it| !it.is_empty());
        change
            .map(|it| {
                apply(
                    it,
                    &self.campaign,
                    self.selected,
                    &mut Dice::new(Some(self.seed)),
                    &mut Recorder::default(),
                )
            })
            .transpose()
    }

    /// Each plan's starting state and forecast.
    pub fn run(&self, progress: &Progress) -> Result<Vec<(Campaign, Forecast)>> {
        let starts = std::iter::once(self.campaign.clone()).chain(self.changed()?);
        starts
            .map(|start| {
                start
                    .forecast(self.to, RUNS, self.seed, progress)
                    .map(|forecast| (start, forecast))
            })
            .collect()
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
