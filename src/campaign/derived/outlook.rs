//! Trouble ahead: what the Day needs, and what midnight will bring.

use super::portions::Portion;
use crate::{
    campaign::{
        derived::portions::Meal,
        state::{Campaign, Character, CharacterId, Group, Provision},
    },
    rules::{
        Duration, Grams, Millilitres, Quantity, Ruleset, exposure::Weathered, food, food::Hunger,
        hydration,
    },
    wording::list,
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
        if let Some(exposure) = self.exposure(character, group, self.weather(group), orders.worn())
        {
            weather.pass(now.next(Duration::SHIFT) - now, exposure.climate);
        }
        for shift in now.shift() + 1..4 {
            if let Some(exposure) = self.exposure(
                character,
                group,
                self.weather_in(group, shift),
                orders.clothing,
            ) {
                weather.pass(Duration::SHIFT, exposure.climate);
            }
        }
        weather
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

    /// For each character whom midnight will make worse, what would avoid it.
    pub fn midnight_warnings(&self, group: &Group) -> Vec<(CharacterId, String)> {
        if !self.is_followed(group) {
            return Vec::new();
        }
        let meal = self.meal(group, |character| self.expected_weather(character, group));
        let thirst = self
            .active(group)
            .zip(&meal.water.portions)
            .map(|(character, water)| (character.id, character.thirst_warning(water, &self.rules)));
        let hunger = self
            .active(group)
            .zip(&meal.food.portions)
            .map(|(character, food)| (character.id, character.hunger_warning(food, &self.rules)));
        let holders = self.ration_holders(group, &meal);
        thirst
            .chain(hunger)
            .filter_map(|(who, warning)| Some((who, warning? + &holders)))
            .collect()
    }

    /// ` (Bram has Rations)`, of those who will still have some after a meal. Nobody's are taken for
    /// another, so the GM must be told.
    pub fn ration_holders(&self, group: &Group, meal: &Meal) -> String {
        let has_more = |member: &&Character| {
            let carried: u64 = member
                .items
                .iter()
                .filter(|item| item.is_ration())
                .map(|item| u64::from(item.qty))
                .sum();
            let opened = meal
                .opened
                .iter()
                .filter(|opening| opening.owner == member.id)
                .map(|opening| u64::from(opening.count));
            carried > opened.sum()
        };
        let names: Vec<_> = self
            .active(group)
            .filter(has_more)
            .map(Character::name)
            .collect();
        match names.len() {
            0 => String::new(),
            1 => format!(" ({} has Rations)", names[0]),
            several @ 4.. => format!(" ({several} others have Rations)"),
            _ => format!(" ({} have Rations)", list(names, "and")),
        }
    }

    /// The whole Rations that the stores come to, if neither part is plenty.
    pub fn rations(&self, group: &Group) -> Option<u64> {
        let food = group.stores.food.amount()?;
        let water = group.stores.water.amount()?;
        Some(food::rations(food, water, &self.rules))
    }
}

impl Character {
    pub fn thirst_warning(&self, water: &Portion<Millilitres>, rules: &Ruleset) -> Option<String> {
        if self.preset().is_some() {
            return None;
        }
        let mut thirst = self.thirst.clone();
        thirst.end_day(water.total(), water.need, rules);
        let more = rounded_up(hydration::safe_minimum(water.need) - water.total());
        if thirst.tier > self.thirst.tier {
            Some(format!("{more} more avoids {} Dehydration", thirst.tier?))
        } else if thirst.recovers != self.thirst.recovers {
            Some(format!("{more} more keeps the recovery going"))
        } else {
            None
        }
    }

    fn hunger_after(&self, food: &Portion<Grams>, rules: &Ruleset) -> Hunger {
        let mut hunger = self.hunger.clone();
        if self.preset().is_some() {
            return hunger;
        }
        hunger.end_day(
            food.need - food.total(),
            self.appetite(rules),
            self.sheet.total_stamina,
            rules,
        );
        hunger
    }

    pub fn is_harmed_by_hunger(&self, food: &Portion<Grams>, rules: &Ruleset) -> bool {
        self.hunger_warning(food, rules).is_some()
            || self.hunger_after(food, rules).wasted > self.hunger.wasted
    }

    fn hunger_warning(&self, food: &Portion<Grams>, rules: &Ruleset) -> Option<String> {
        let appetite = self.appetite(rules);
        let hunger = self.hunger_after(food, rules);
        let tier = hunger.tier(appetite)?;
        if Some(tier) <= self.hunger_tier(rules) {
            return None;
        }
        let to_stay_under = hunger.deficit + Grams(1) - tier.threshold(appetite);
        let more = rounded_up(to_stay_under.min(food.need - food.total()));
        Some(format!("{more} more avoids {tier}"))
    }
}

fn rounded_up<Q: Quantity>(amount: Q) -> Q {
    Q::new(amount.amount().next_multiple_of(100))
}
