//! Trouble ahead: how long the provisions last, and what midnight will bring.

use super::portions::Portion;
use crate::{
    campaign::state::{Campaign, Character, CharacterId, Group, Provision},
    rules::{
        Duration, Grams, Instant, Millilitres, Quantity, exposure::Weathered, food, hydration,
    },
};

impl Campaign {
    /// The weather of the whole Day, if the rest of it goes as ordered.
    pub fn expected_weather(&self, character: &Character, group: &Group) -> Weathered {
        let (mut weather, now) = (character.today.weather.clone(), self.now);
        if self.pending.as_ref().is_some_and(|it| it.step.is_some()) && now.begins(Duration::DAY) {
            return weather;
        }
        let current = (
            now.next(Duration::SHIFT) - now,
            group.temperature(now),
            character.orders.worn(),
        );
        let later = group.weather[now.shift() + 1..]
            .iter()
            .map(|it| (Duration::SHIFT, *it, character.orders.clothing));
        for (time, temperature, clothing) in std::iter::once(current).chain(later) {
            if let Some(exposure) = self.exposure(character, group, temperature, clothing) {
                weather.pass(time, exposure.climate);
            }
        }
        weather
    }

    pub fn tonight<Q: Provision>(&self, group: &Group) -> Vec<Portion<Q>> {
        self.portions(group, |character| self.expected_weather(character, group))
    }

    /// What a group's standing orders use in a Day like today.
    pub fn daily_use<Q: Provision>(&self, group: &Group) -> Q {
        let order = |it: &Character| {
            Q::order(&it.orders).of(Q::need(it, &self.expected_weather(it, group), &self.rules))
        };
        self.active(group).map(order).sum()
    }

    /// None if it will never run out.
    pub fn days_left<Q: Provision>(&self, group: &Group) -> Option<f64> {
        let held = Q::stock(group).amount()?;
        Some(self.daily_use::<Q>(group))
            .filter(|used| !used.is_zero())
            .map(|used| held.thousands() / used.thousands())
    }

    /// The first midnight at which the stores will not fill the orders.
    pub fn runs_short<Q: Provision>(&self, group: &Group) -> Option<Instant> {
        let (held, tonight) = (Q::stock(group).amount()?, self.tonight::<Q>(group));
        let midnight = self.now.next(Duration::DAY);
        if tonight.iter().any(|it| !it.missing().is_zero()) {
            return Some(midnight);
        }
        let left = held - tonight.iter().map(|it| it.drawn).sum();
        let days = left
            .amount()
            .checked_div(self.daily_use::<Q>(group).amount())?;
        Some(midnight + Duration::DAY * (days as i64 + 1))
    }

    /// The whole Rations that the stores come to, if neither part is plenty.
    pub fn rations(&self, group: &Group) -> Option<u64> {
        Some(food::rations(
            group.stores.food.amount()?,
            group.stores.water.amount()?,
            &self.rules,
        ))
    }

    /// What each character will have had by midnight, their own Rations included.
    fn expected<Q: Provision>(&self, group: &Group) -> impl Iterator<Item = (&Character, Q, Q)> {
        self.tonight::<Q>(group).into_iter().filter_map(|portion| {
            let character = &self.characters[self.characters.index_of(portion.who).ok()?];
            let rations = character
                .items
                .iter()
                .filter(|item| item.is_ration())
                .map(|item| u64::from(item.qty))
                .sum();
            Some((
                character,
                portion.total()
                    + portion
                        .missing()
                        .min(Q::in_a_ration(&self.rules).times(rations)),
                portion.need,
            ))
        })
    }

    /// For each character whom midnight will make worse, what would avoid it.
    pub fn midnight_warnings(&self, group: &Group) -> Vec<(CharacterId, String)> {
        let (rules, mut warnings) = (&self.rules, Vec::new());
        for (character, drunk, need) in self.expected::<Millilitres>(group) {
            let mut thirst = character.thirst.clone();
            thirst.end_day(drunk, need, rules);
            let more = hydration::safe_minimum(need) - drunk;
            match thirst.tier {
                Some(tier) if thirst.tier > character.thirst.tier => {
                    warnings.push((
                        character.id,
                        format!("{} more avoids {tier} Dehydration", rounded_up(more)),
                    ));
                }
                _ if thirst.recovers != character.thirst.recovers => {
                    warnings.push((
                        character.id,
                        format!("{} more keeps the recovery going", rounded_up(more)),
                    ));
                }
                _ => {}
            }
        }
        for (character, eaten, need) in self.expected::<Grams>(group) {
            let (mut hunger, end) = (character.hunger.clone(), character.sheet.end);
            hunger.end_day(need - eaten, end, character.sheet.total_stamina, rules);
            if let Some(tier) = hunger
                .tier(end, rules)
                .filter(|tier| Some(*tier) > character.hunger_tier(rules))
            {
                let more =
                    (hunger.deficit + Grams(1) - tier.threshold(end, rules)).min(need - eaten);
                warnings.push((
                    character.id,
                    format!("{} more avoids {tier}", rounded_up(more)),
                ));
            }
        }
        warnings
    }
}

fn rounded_up<Q: Quantity>(amount: Q) -> Q {
    Q::new(amount.amount().next_multiple_of(100))
}
