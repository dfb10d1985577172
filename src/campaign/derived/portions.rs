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
    /// One for each active member, in marching order. `weather` gives each character's whole Day.
    pub fn portions<Q: Provision>(
        &self,
        group: &Group,
        weather: impl Fn(&Character) -> Weathered,
    ) -> Vec<Portion<Q>> {
        let mut portions: Vec<_> = self
            .active(group)
            .map(|character| self.full_portion(character, &weather(character)))
            .collect();
        let wanted: Q = portions.iter().map(|portion| portion.drawn).sum();
        let held = Q::stock(group).covers(wanted);
        if held < wanted {
            self.share_out(held, &mut portions, group);
        }
        portions
    }

    /// A character's portion if the stores can fill their order.
    fn full_portion<Q: Provision>(&self, character: &Character, weather: &Weathered) -> Portion<Q> {
        let need = Q::need(character, weather, &self.rules);
        let intake = Q::intake(&character.today);
        let ordered = Q::order_today(character).of(need);
        let covered = part_of_day(ordered, intake.plenty).min(ordered - intake.taken);
        let had = intake.taken + covered;
        Portion {
            who: character.id,
            need,
            ordered,
            had,
            drawn: ordered - had,
        }
    }

    /// Divides stores that fall short, in proportion to what each character would have drawn.
    fn share_out<Q: Provision>(&self, held: Q, portions: &mut [Portion<Q>], group: &Group) {
        let weights: Vec<_> = portions
            .iter()
            .map(|portion| portion.drawn.amount())
            .collect();
        for (portion, share) in portions.iter_mut().zip(divide(held, &weights)) {
            portion.drawn = share;
        }
        // Nobody goes short for the hours in which they were not in play.
        for (portion, character) in portions.iter_mut().zip(self.active(group)) {
            let while_away = part_of_day(portion.ordered, character.today.away);
            portion.had = portion.had + portion.missing().min(while_away);
        }
    }
}

/// How much of a Day's amount falls in `time`.
fn part_of_day<Q: Provision>(daily: Q, time: Duration) -> Q {
    daily.share(time.0 as u64, Duration::DAY.0 as u64)
}
