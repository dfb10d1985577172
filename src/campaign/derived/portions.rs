//! How a group's food or water is shared out at midnight.

use crate::{
    campaign::state::{Campaign, Character, CharacterId, Group, Provision},
    rules::{Duration, exposure::Weathered, units::divide},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portion<Q> {
    pub who: CharacterId,
    pub need: Q,
    pub ordered: Q,
    /// Taken by hand, or covered by time at plenty.
    pub had: Q,
    /// What the group's stores give.
    pub drawn: Q,
}

impl<Q: Provision> Portion<Q> {
    pub fn total(&self) -> Q {
        self.had + self.drawn
    }

    pub fn missing(&self) -> Q {
        self.ordered - self.total()
    }
}

impl Campaign {
    /// `weather` gives each character's whole Day.
    pub fn portions<Q: Provision>(
        &self,
        group: &Group,
        weather: impl Fn(&Character) -> Weathered,
    ) -> Vec<Portion<Q>> {
        let portion = |character: &Character| {
            let (need, intake) = (
                Q::need(character, &weather(character), &self.rules),
                Q::intake(&character.today),
            );
            let ordered = Q::order_today(character).of(need);
            let covered = ordered
                .share(intake.plenty.0 as u64, Duration::DAY.0 as u64)
                .min(ordered - intake.taken);
            let had = intake.taken + covered;
            Portion {
                who: character.id,
                need,
                ordered,
                had,
                drawn: ordered - had,
            }
        };
        let mut portions: Vec<_> = self.active(group).map(portion).collect();
        let wanted: Q = portions.iter().map(|it| it.drawn).sum();
        let held = Q::stock(group).covers(wanted);
        if held < wanted {
            let weights: Vec<_> = portions.iter().map(|it| it.drawn.amount()).collect();
            for ((portion, share), character) in portions
                .iter_mut()
                .zip(divide(held, &weights))
                .zip(self.active(group))
            {
                portion.drawn = share;
                // Nobody goes short for the hours in which they were not in play.
                portion.had = portion.had
                    + portion.missing().min(
                        portion
                            .ordered
                            .share(character.today.away.0 as u64, Duration::DAY.0 as u64),
                    );
            }
        }
        portions
    }
}
