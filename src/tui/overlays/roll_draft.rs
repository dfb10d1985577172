//! A roll that the builder has made, and the task that it becomes with or without table dice.

use crate::{
    campaign::{
        Campaign, SourceId,
        roll::{Roll, RollKind},
    },
    command::Task,
    dice::TypedDice,
    refusal::Result,
    rules::test::HAZARD_DICE,
};

#[derive(Clone)]
pub struct RollDraft {
    pub roll: Roll,
    pub secret: bool,
    /// The source, if the roll is the Contest of a Haggle.
    pub haggle: Option<SourceId>,
}

impl RollDraft {
    /// `dice` has the table's dice for some of the pools, each with that pool's place in the roll.
    pub fn task(&self, dice: Vec<(usize, Option<TypedDice>)>, campaign: &Campaign) -> Result<Task> {
        let mut roll = self.roll.clone();
        let mut shared = None;
        match &mut roll.kind {
            RollKind::Contest(sides) | RollKind::Pursuit(sides, _) => {
                for (side, typed) in dice {
                    sides[side].typed = typed;
                }
            }
            _ => {
                let pools: Vec<_> = dice.into_iter().map(|(_, typed)| typed).collect();
                shared = TypedDice::joined(&pools, HAZARD_DICE);
            }
        }
        let task = match (self.haggle, &roll.kind) {
            (Some(source), RollKind::Contest(sides)) => {
                Task::haggle(campaign.source(source)?, sides.clone(), campaign)
            }
            _ => Task::roll(roll, shared, campaign),
        };
        Ok(if self.secret { task.secretly() } else { task })
    }
}
