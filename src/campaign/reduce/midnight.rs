//! The end of the Day: everyone eats and drinks to their orders, and what they had is judged.

use super::reducer::Reducer;
use crate::{
    campaign::{
        Fare, StopCause,
        derived::portions::{Course, Meal, Portion},
        happening::{Effect, Happening},
        state::{Campaign, Group, Item, Provision, Today},
    },
    refusal::Result,
    rules::{Grams, Millilitres, units::Quantity},
};

/// What one character had of food or water over the Day.
struct DayTotal<Q> {
    index: usize,
    taken: Q,
    need: Q,
}

impl Reducer<'_> {
    /// True if some group is about to fall short for the first time.
    pub(super) fn warn_of_shortfall(&mut self) -> bool {
        let Some(reasons) = &mut self.stop_reasons else {
            return false;
        };
        let before = reasons.len();
        for group in self.campaign.followed_groups() {
            let meal = todays_meal(self.campaign, group);
            let holders = self.campaign.ration_holders(group, &meal);
            reasons.extend(first_shortfall(group, &meal.water, &holders));
            reasons.extend(first_shortfall(group, &meal.food, &holders));
        }
        let falls_short = reasons.len() > before;
        if falls_short {
            self.stop_causes.push(StopCause::Provisions);
        }
        falls_short
    }

    pub(super) fn end_day(&mut self) -> Result<()> {
        let mut meals = Vec::with_capacity(self.campaign.groups.len());
        for group_index in 0..self.campaign.groups.len() {
            meals.push(self.serve_meal(group_index)?);
        }
        for portion in meals.iter().flat_map(|meal| &meal.water.portions) {
            self.judge_water(self.day_total(portion)?)?;
        }
        for portion in meals.iter().flat_map(|meal| &meal.food.portions) {
            self.judge_food(self.day_total(portion)?);
        }
        for character in self.campaign.characters.iter_mut() {
            character.today = Today::default();
        }
        self.announce(Happening::DayEnded);
        Ok(())
    }

    fn day_total<Q: Provision>(&self, portion: &Portion<Q>) -> Result<DayTotal<Q>> {
        let index = self.campaign.characters.index_of(portion.who)?;
        Ok(DayTotal {
            index,
            taken: self.taken_today(index),
            need: portion.need,
        })
    }

    fn serve_meal(&mut self, group_index: usize) -> Result<Meal> {
        let meal = todays_meal(self.campaign, &self.campaign.groups[group_index]);
        self.open_rations(group_index, &meal.opened)?;
        self.serve(group_index, &meal.water)?;
        self.serve(group_index, &meal.food)?;
        for (water, food) in meal.water.portions.iter().zip(&meal.food.portions) {
            if !water.missing().is_zero() || !food.missing().is_zero() {
                self.make_up_from_sup(*water, *food)?;
            }
        }
        Ok(meal)
    }

    fn serve<Q: Provision>(&mut self, group_index: usize, course: &Course<Q>) -> Result<()> {
        for portion in &course.portions {
            Q::intake_mut(&mut self.campaign.characters.by_id_mut(portion.who)?.today).taken =
                portion.total();
        }
        self.campaign.draw(group_index, course.drawn());
        let group = &mut self.campaign.groups[group_index];
        let missing = course.missing();
        *group.stores.fell_short_mut(Q::STAPLE) = !missing.is_zero();
        if !missing.is_zero() {
            let happening = Happening::FellShort {
                group: group.id,
                staple: Q::STAPLE,
                by: missing.amount(),
                drawn: course.drawn().amount(),
            };
            self.announce(happening);
        }
        Ok(())
    }

    /// Makes Supply Checks for Rations, for as long as the shortfall would do harm. Each makes up
    /// only what is lacking.
    fn make_up_from_sup(
        &mut self,
        mut water: Portion<Millilitres>,
        mut food: Portion<Grams>,
    ) -> Result<()> {
        let index = self.campaign.characters.index_of(water.who)?;
        loop {
            let character = &self.campaign.characters[index];
            let rules = &self.campaign.rules;
            let for_water =
                !water.missing().is_zero() && character.thirst_warning(&water, rules).is_some();
            let for_food = !food.missing().is_zero() && character.is_harmed_by_hunger(&food, rules);
            let helps = |item: &Item| {
                item.fare(rules).filter(|fare| {
                    (for_water && !fare.water.is_zero()) || (for_food && !fare.food.is_zero())
                })
            };
            let mut from_sup = character
                .items
                .iter()
                .enumerate()
                .filter(|(_, item)| !character.orders.spare_sup && item.qty == 0);
            let found = from_sup.find_map(|(item_index, item)| {
                Some((
                    item_index,
                    helps(item).filter(|_| character.bar_to_supply(item).is_none())?,
                ))
            });
            let Some((item_index, fare)) = found else {
                return Ok(());
            };
            self.roll_supply_check(index, item_index)?;
            let taken = Fare {
                water: fare.water.min(water.missing()),
                food: fare.food.min(food.missing()),
            };
            self.take_fare(index, taken);
            water.had = water.had + taken.water;
            food.had = food.had + taken.food;
        }
    }

    /// True for an animal with a preset, whose shortfall is only reported.
    fn leave_to_gm<Q: Provision>(&mut self, total: &DayTotal<Q>) -> bool {
        let has_preset = self.campaign.characters[total.index].preset().is_some();
        if has_preset && total.taken < total.need {
            self.announce_effect(total.index, Effect::WentShort(Q::STAPLE));
        }
        has_preset
    }

    fn judge_water(&mut self, water: DayTotal<Millilitres>) -> Result<()> {
        if self.leave_to_gm(&water) {
            return Ok(());
        }
        let DayTotal { index, taken, need } = water;
        let thirst = &mut self.campaign.characters[index].thirst;
        let old_tier = thirst.tier;
        let old_recovery = thirst.recovers;
        thirst.end_day(taken, need, &self.campaign.rules);
        let new_tier = thirst.tier;

        if thirst.recovers != old_recovery {
            self.announce_effect(index, Effect::RecoveryCancelled);
        }
        if new_tier > old_tier
            && let Some(tier) = new_tier
        {
            self.announce_effect(index, Effect::Dehydrated(tier));
        }
        if taken >= need {
            self.begin_recovery(index)?;
        }
        Ok(())
    }

    fn judge_food(&mut self, food: DayTotal<Grams>) {
        if self.leave_to_gm(&food) {
            return;
        }
        let DayTotal { index, taken, need } = food;
        let rules = &self.campaign.rules;
        let character = &mut self.campaign.characters[index];
        let old_tier = character.hunger_tier(rules);
        let old_wasted = character.hunger.wasted;
        let appetite = character.appetite(rules);
        let sheet = &character.sheet;
        character
            .hunger
            .end_day(need - taken, appetite, sheet.total_stamina, rules);

        let new_tier = character.hunger_tier(rules);
        let has_wasted = character.hunger.wasted > old_wasted;
        let above_total = character
            .vitals
            .stamina
            .saturating_sub(character.total_stamina());
        if new_tier != old_tier {
            self.announce_effect(index, Effect::Hunger(new_tier));
        }
        if has_wasted {
            self.announce_effect(index, Effect::Wasted);
        }
        self.lose_stamina(index, above_total, None);
    }
}

/// By the weather that each character has really had.
fn todays_meal(campaign: &Campaign, group: &Group) -> Meal {
    campaign.meal(group, |character| character.today.weather.clone())
}

fn first_shortfall<Q: Provision>(
    group: &Group,
    course: &Course<Q>,
    holders: &str,
) -> Option<String> {
    if group.stores.fell_short(Q::STAPLE) || course.missing().is_zero() {
        return None;
    }
    Some(format!(
        "{} is about to fall {} short of {}{holders}",
        group.name,
        course.missing().rounded(),
        Q::STAPLE
    ))
}
