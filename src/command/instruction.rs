//! The three ways to ask for something. A line and a form hold what a person typed, and are read
//! against the campaign as it is when they run.

use super::{bind::parse, roll};
use crate::{
    campaign::{Campaign, CharacterId},
    command::{FilledForm, Operation, Task, roll::HazardDice},
    input::words::CommandLine,
    refusal::Result,
};

#[derive(Clone)]
pub enum Instruction {
    Line(CommandLine),
    Form(FilledForm),
    /// From a key, a builder or a grid.
    Task(Task),
    /// The same, overriding a rule that refuses it.
    Forced(Box<Instruction>),
}

impl Instruction {
    pub fn forced(self) -> Self {
        Self::Forced(self.into())
    }

    pub fn task(&self, campaign: &Campaign, selected: Option<CharacterId>) -> Result<Task> {
        match self {
            Self::Line(line) => parse(line, campaign, selected)?.task(),
            Self::Form(form) => form.task(campaign, selected),
            Self::Task(task) => Ok(task.clone()),
            Self::Forced(inner) => inner.task(campaign, selected).map(Task::forced),
        }
    }

    /// Whether it is known to go through the reducer, before its arguments are read.
    pub(super) fn is_event(&self, campaign: &Campaign) -> bool {
        match self {
            Self::Line(line) => {
                parse(line, campaign, None).is_ok_and(|parsed| parsed.command.is_event())
            }
            Self::Form(form) => form.command.is_event(),
            Self::Task(task) => matches!(
                task.operation,
                Operation::Play { .. } | Operation::RollAmounts(_)
            ),
            Self::Forced(inner) => inner.is_event(campaign),
        }
    }

    /// If a person typed a count of no sixes and said nothing of the Hazard Dice, this is what they
    /// typed with the answer put in.
    pub fn answering(
        &self,
        answer: HazardDice,
        campaign: &Campaign,
        selected: Option<CharacterId>,
    ) -> Option<Self> {
        if !self.task(campaign, selected).ok()?.has_table_dice() {
            return None;
        }
        match self {
            Self::Line(line) => {
                let text = roll::with_answer(&line.source, answer)?;
                Some(Self::Line(CommandLine::new(&text)))
            }
            Self::Form(form) => {
                let mut form = form.clone();
                let (given, text) = form.values.iter_mut().find_map(|(param, given)| {
                    let text = if param.name == roll::SIXES {
                        roll::counts_with_answer(&given.text, answer)
                    } else {
                        roll::with_answer(&given.text, answer)
                    };
                    Some((given, text?))
                })?;
                given.text = text;
                Some(Self::Form(form))
            }
            Self::Task(_) => None,
            Self::Forced(inner) => inner
                .answering(answer, campaign, selected)
                .map(Self::forced),
        }
    }
}

impl From<Task> for Instruction {
    fn from(task: Task) -> Self {
        Self::Task(task)
    }
}
