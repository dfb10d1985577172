//! Trouble ahead: how long the provisions last, and what midnight will bring.

use super::portions::Portion;
use crate::{
    campaign::state::{Campaign, Character, CharacterId, Group, Provision},
    rules::{
        Duration, Grams, Instant, Millilitres, Quantity, Ruleset, exposure::Weathered, food,
        hydration,
    },
};

impl Campaign {
    /// The weather of the whole Day, if the rest of it goes as ordered.
    pub fn expected_weather(&self, character: &Character, group: &Group) -> Weathered {
        let mut weather = character.today.weather.clone();
        let now = self.now;
        // While the clock is paused among the steps of midnight, `today` is the Day that has ended.
        let mid_step = self
            .pending
            .as_ref()
            .is_some_and(|pending| pending.step.is_some());
        if mid_step && now.begins(Duration::DAY) {
            return weather;
        }

        let orders = &character.orders;
        if let Some(exposure) =
            self.exposure(character, group, group.temperature(now), orders.worn())
        {
            weather.pass(now.next(Duration::SHIFT) - now, exposure.climate);
        }
        for &temperature in &group.weather[now.shift() + 1..] {
            if let Some(exposure) = self.exposure(character, group, temperature, orders.clothing) {
                weather.pass(Duration::SHIFT, exposure.climate);
            }
        }
        weather
    }

    pub fn tonight<Q: Provision>(&self, group: &Group) -> Vec<Portion<Q>> {
        self.portions(group, |character| self.expected_weather(character, group))
    }

    /// What a group's standing orders use in a Day like today.
    pub fn daily_use<Q: Provision>(&self, group: &Group) -> Q {
        let ordered = |character: &Character| {
            let weather = self.expected_weather(character, group);
            let need = Q::need(character, &weather, &self.rules);
            Q::order(&character.orders).of(need)
        };
        self.active(group).map(ordered).sum()
    }

    /// None if it will never run out.
    pub fn days_left<Q: Provision>(&self, group: &Group) -> Option<f64> {
        let held = Q::stock(group).amount()?;
        let used = self.daily_use::<Q>(group);
        if used.is_zero() {
            return None;
        }
        Some(held.thousands() / used.thousands())
    }

    /// The first midnight at which the stores will not fill the orders.
    pub fn runs_short<Q: Provision>(&self, group: &Group) -> Option<Instant> {
        let held = Q::stock(group).amount()?;
        let tonight = self.tonight::<Q>(group);
        let midnight = self.now.next(Duration::DAY);
        if tonight.iter().any(|portion| !portion.missing().is_zero()) {
            return Some(midnight);
        }
        let left = held - tonight.iter().map(|portion| portion.drawn).sum();
        let used = self.daily_use::<Q>(group);
        let full_days = left.amount().checked_div(used.amount())?;
        Some(midnight + Duration::DAY * (full_days as i64 + 1))
    }

    /// The whole Rations that the stores come to, if neither part is plenty.
    pub fn rations(&self, group: &Group) -> Option<u64> {
        let food = group.stores.food.amount()?;
        let water = group.stores.water.amount()?;
        Some(food::rations(food, water, &self.rules))
    }

    /// For each character whom midnight will make worse, what would avoid it.
    pub fn midnight_warnings(&self, group: &Group) -> Vec<(CharacterId, String)> {
        let mut warnings = Vec::new();
        for (character, water) in self.active(group).zip(self.tonight(group)) {
            if let Some(warning) = thirst_warning(character, &water, &self.rules) {
                warnings.push((character.id, warning));
            }
        }
        for (character, food) in self.active(group).zip(self.tonight(group)) {
            if let Some(warning) = hunger_warning(character, &food, &self.rules) {
                warnings.push((character.id, warning));
            }
        }
        warnings
    }
}

/// What a character will have had by midnight, their own Rations included.
fn had_by_midnight<Q: Provision>(
    character: &Character,
    portion: &Portion<Q>,
    rules: &Ruleset,
) -> Q {
    let rations = character.items.iter().filter(|item| item.is_ration());
    let count = rations.map(|item| u64::from(item.qty)).sum();
    let in_rations = Q::in_a_ration(rules).times(count);
    portion.total() + portion.missing().min(in_rations)
}

fn thirst_warning(
    character: &Character,
    water: &Portion<Millilitres>,
    rules: &Ruleset,
) -> Option<String> {
    let drunk = had_by_midnight(character, water, rules);
    let mut thirst = character.thirst.clone();
    thirst.end_day(drunk, water.need, rules);

    let more = rounded_up(hydration::safe_minimum(water.need) - drunk);
    if thirst.tier > character.thirst.tier {
        let tier = thirst.tier?;
        Some(format!("{more} more avoids {tier} Dehydration"))
    } else if thirst.recovers != character.thirst.recovers {
        Some(format!("{more} more keeps the recovery going"))
    } else {
        None
    }
}

fn hunger_warning(character: &Character, food: &Portion<Grams>, rules: &Ruleset) -> Option<String> {
    let end = character.sheet.end;
    let missed = food.need - had_by_midnight(character, food, rules);
    let mut hunger = character.hunger.clone();
    hunger.end_day(missed, end, character.sheet.total_stamina, rules);

    let tier = hunger.tier(end, rules)?;
    if Some(tier) <= character.hunger_tier(rules) {
        return None;
    }
    let to_stay_under = hunger.deficit + Grams(1) - tier.threshold(end, rules);
    let more = rounded_up(to_stay_under.min(missed));
    Some(format!("{more} more avoids {tier}"))
}

fn rounded_up<Q: Quantity>(amount: Q) -> Q {
    Q::new(amount.amount().next_multiple_of(100))
}
