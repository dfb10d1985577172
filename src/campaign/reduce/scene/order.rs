//! The order of play, and the passing of Turns.
//!
//! The next to act is always the first in the order who has not. So the order can change at any
//! moment, and acting out of turn moves nothing.

use std::cmp::Reverse;

use crate::{
    campaign::{
        Campaign, CharacterId, InitiativeRoll, Stand, TurnSoFar,
        event::{Ordering, Stops},
        reduce::reducer::Reducer,
        report::{Kind, Report},
        roll::Approach,
    },
    refusal::{Result, refuse},
    rules::{
        Duration,
        test::{Pool, Stakes},
    },
    wording::{join, minus},
};

impl Campaign {
    /// Those who are waiting come after all the rest.
    pub(super) fn next_in_order(&self) -> Option<CharacterId> {
        let order = &self.scene.as_ref()?.order;
        let able = order
            .iter()
            .filter(|actor| actor.this_turn.stand != Stand::Acted && !self.is_out_of_action(actor));
        Some(able.min_by_key(|actor| actor.this_turn.stand)?.id)
    }
}

impl Reducer<'_> {
    pub(super) fn set_order(&mut self, ordering: &Ordering) -> Result<()> {
        match ordering {
            Ordering::Numbers(numbers) => {
                for &(id, number) in numbers {
                    self.actor(id)?.initiative = Some(number);
                }
                self.scene()?.each_turn = None;
                self.sort_by_initiative()?;
            }
            Ordering::Rolled { roll, each_turn } => {
                self.scene()?.each_turn = each_turn.then(|| roll.clone());
                self.roll_initiative(roll)?;
            }
            Ordering::Sides { first } => {
                let scene = self.scene()?;
                scene.each_turn = None;
                scene.order.sort_by_key(|actor| actor.side != *first);
                for actor in &mut scene.order {
                    actor.initiative = None;
                }
            }
            Ordering::Nudge { who, by } => {
                self.actor(*who)?;
                let order = &mut self.scene()?.order;
                let place = order.iter().position(|actor| actor.id == *who).unwrap_or(0);
                let Some(other) = place
                    .checked_add_signed((*by).into())
                    .filter(|other| *other < order.len())
                else {
                    return refuse(
                        "they are at that end of the order already",
                        "move someone else",
                    );
                };
                order.swap(place, other);
            }
        }
        if self
            .scene()?
            .order
            .iter()
            .all(|actor| actor.this_turn.stand != Stand::Acted)
        {
            self.scene()?.acting = self.campaign.next_in_order();
        }
        self.report_order();
        Ok(())
    }

    /// The players have the order on their screen, without those whom they have not seen.
    fn report_order(&mut self) {
        let places = self
            .campaign
            .actors()
            .map(|(actor, character)| match actor.initiative {
                Some(number) => format!("{} ({})", character.name(), minus(number)),
                None => character.name().into(),
            });
        self.report(Report::new(Kind::Scene, format!("Order: {}", join(places, ", "))).secretly());
    }

    /// A plain roll: no condition or Hazard Die has a part in it.
    fn roll_initiative(&mut self, roll: &InitiativeRoll) -> Result<()> {
        let who: Vec<_> = self.scene()?.order.iter().map(|actor| actor.id).collect();
        for id in who {
            let approach = Approach {
                who: Some(id),
                traits: roll.traits.clone(),
                without: vec!["conditions".into()],
                stakes: Stakes::Plain,
                ..Approach::default()
            };
            let rating = if roll.traits.is_empty() {
                0
            } else {
                approach.build(self.campaign)?.pool.dice
            };
            let number = match &roll.dice {
                Some(notation) => {
                    i16::try_from(notation.expr.roll(self.dice)?.total + i64::from(rating))
                        .unwrap_or(i16::MAX)
                }
                None => Pool {
                    dice: rating,
                    stakes: Stakes::Plain,
                }
                .roll(self.dice, self.campaign.name(id))?
                .successes
                .into(),
            };
            self.actor(id)?.initiative = Some(number);
        }
        self.sort_by_initiative()
    }

    /// The highest first, and ties by AGI. Those with no number come last.
    fn sort_by_initiative(&mut self) -> Result<()> {
        let mut order = std::mem::take(&mut self.scene()?.order);
        let agi = |id| {
            self.campaign
                .characters
                .find(id)
                .map(|character| character.sheet.agi)
        };
        order.sort_by_key(|actor| Reverse(actor.initiative.map(|number| (number, agi(actor.id)))));
        self.scene()?.order = order;
        Ok(())
    }

    /// After the last, the next Turn begins.
    pub(super) fn next_actor(&mut self) -> Result<()> {
        if let Some(id) = self.scene()?.acting {
            self.actor(id)?.this_turn.stand = Stand::Acted;
            self.bring_into_view(id)?;
        }
        match self.campaign.next_in_order() {
            Some(next) => self.hand_to(next),
            None => self.next_turn(),
        }
    }

    /// A foe who is down takes their turns again.
    pub(super) fn give_the_turn(&mut self, id: CharacterId) -> Result<()> {
        let index = self.index_of_living(id)?;
        let is_down = self.campaign.characters[index].vitals.stamina == 0;
        self.actor(id)?.fights_on = is_down;
        self.hand_to(id)
    }

    pub(super) fn delay(&mut self) -> Result<()> {
        let Some(id) = self.scene()?.acting else {
            return refuse("nobody is acting", "pass the turn on with `act`");
        };
        self.actor(id)?.this_turn.stand = Stand::Waiting;
        let name = self.campaign.name(id).to_owned();
        match self.campaign.next_in_order() {
            Some(next) if next != id => {
                self.scene()?.acting = Some(next);
                self.report_routine(
                    &[id, next],
                    format!("{name} waits, and {} is up", self.campaign.name(next)),
                );
                Ok(())
            }
            _ => refuse(
                format!("nobody is left for {name} to wait for"),
                "end their turn with `act`",
            ),
        }
    }

    fn hand_to(&mut self, id: CharacterId) -> Result<()> {
        self.actor(id)?.this_turn.stand = Stand::Ready;
        self.scene()?.acting = Some(id);
        self.report_routine(&[id], format!("{} is up", self.campaign.name(id)));
        Ok(())
    }

    /// Moves the clock by one Turn. An advance that had stopped goes on waiting.
    pub(super) fn next_turn(&mut self) -> Result<()> {
        self.scene()?;
        let waiting = self.campaign.pending.clone();
        self.advance(self.campaign.now + Duration::TURN, Stops::Nonstop, &[])?;
        if let Some(mut pending) = waiting.filter(|pending| pending.target > self.campaign.now) {
            pending.step = None;
            pending.dying.clear();
            self.campaign.pending = Some(pending);
        }

        let scene = self.scene()?;
        scene.turn = scene.turn.saturating_add(1);
        for actor in &mut scene.order {
            actor.this_turn = TurnSoFar::default();
        }
        let text = format!("Turn {}", scene.turn);
        let each_turn = scene.each_turn.clone();
        self.report_routine(&[], text);
        if let Some(roll) = each_turn {
            self.roll_initiative(&roll)?;
            self.report_order();
        }
        self.scene()?.acting = None;
        self.campaign
            .next_in_order()
            .map_or(Ok(()), |first| self.hand_to(first))
    }
}
