//! A roll that the builder has made, and the task that it becomes with or without table dice.

use crate::{
    campaign::{
        Campaign, SourceId,
        attack::Attack,
        roll::{Approach, Roll, RollKind},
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
    /// The rest of the attack, if the roll is one.
    pub attack: Option<Attack>,
}

impl RollDraft {
    fn as_attack(
        &self,
        approach: Approach,
        defence: Option<Approach>,
        campaign: &Campaign,
    ) -> Task {
        Task::attack(
            Attack {
                approach,
                defence,
                dv: self.roll.dv,
                ..self.attack.clone().unwrap_or_default()
            },
            campaign,
        )
    }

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
            (_, RollKind::Test(approach)) if self.attack.is_some() => self.as_attack(
                Approach {
                    typed: shared,
                    ..approach.clone()
                },
                None,
                campaign,
            ),
            (_, RollKind::Contest([approach, defence])) if self.attack.is_some() => {
                self.as_attack(approach.clone(), Some(defence.clone()), campaign)
            }
            (Some(source), RollKind::Contest(sides)) => {
                Task::haggle(campaign.source(source)?, sides.clone(), campaign)
            }
            _ => Task::roll(roll, shared, campaign),
        };
        Ok(if self.secret { task.secretly() } else { task })
    }
}
