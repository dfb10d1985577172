//! The end of the Day: everyone eats and drinks to their orders, and what they had is judged.

use super::reducer::Reducer;
use crate::{
    campaign::{
        derived::portions::Portion,
        happening::{Effect, Happening},
        state::{Campaign, Group, Item, Provision, Today},
    },
    refusal::Result,
    rules::{Grams, Millilitres},
};

/// What one character had of food or water over the Day.
struct DayTotal<Q> {
    index: usize,
    taken: Q,
    need: Q,
}

impl Reducer<'_> {
    /// True if some group is about to fall short for the first time.
    pub(super) fn warn_of_shortfall<Q: Provision>(&mut self) -> bool {
        let Some(reasons) = &mut self.stop_reasons else {
            return false;
        };
        let mut warned = false;
        for group in self.campaign.groups.iter() {
            if group.stores.fell_short(Q::STAPLE) {
                continue;
            }
            let missing: Q = shortfall(&todays_portions(self.campaign, group));
            if !missing.is_zero() {
                reasons.push(format!(
                    "{} is about to fall {} short of {}",
                    group.name,
                    missing.rounded(),
                    Q::STAPLE
                ));
                warned = true;
            }
        }
        warned
    }

    pub(super) fn end_day(&mut self) -> Result<()> {
        for group_index in 0..self.campaign.groups.len() {
            for water in self.hand_out_portions::<Millilitres>(group_index)? {
                self.judge_water(water)?;
            }
        }
        for group_index in 0..self.campaign.groups.len() {
            for food in self.hand_out_portions::<Grams>(group_index)? {
                self.judge_food(food);
            }
        }
        for character in self.campaign.characters.iter_mut() {
            character.today = Today::default();
        }
        Ok(())
    }

    /// Fills a group's orders from its stores, and then from Rations.
    fn hand_out_portions<Q: Provision>(&mut self, group_index: usize) -> Result<Vec<DayTotal<Q>>> {
        let portions = todays_portions::<Q>(self.campaign, &self.campaign.groups[group_index]);
        self.draw_portions(group_index, &portions);

        let mut totals = Vec::with_capacity(portions.len());
        for portion in portions {
            let index = self.campaign.characters.index_of(portion.who)?;
            Q::intake_mut(&mut self.campaign.characters[index].today).taken = portion.total();
            self.make_up_from_rations(index, group_index, portion.ordered)?;
            totals.push(DayTotal {
                index,
                taken: self.taken_today(index),
                need: portion.need,
            });
        }
        Ok(totals)
    }

    fn draw_portions<Q: Provision>(&mut self, group_index: usize, portions: &[Portion<Q>]) {
        let group = &mut self.campaign.groups[group_index];
        let drawn = portions.iter().map(|portion| portion.drawn).sum();
        Q::stock_mut(group).take(drawn);

        let missing = shortfall(portions);
        *group.stores.fell_short_mut(Q::STAPLE) = !missing.is_zero();
        if !missing.is_zero() {
            let happening = Happening::FellShort {
                group: group.id,
                staple: Q::STAPLE,
                by: missing.amount(),
            };
            self.announce(happening);
        }
    }

    /// Opens carried Rations, and then makes Supply Checks for more, until the order is filled.
    fn make_up_from_rations<Q: Provision>(
        &mut self,
        index: usize,
        group_index: usize,
        ordered: Q,
    ) -> Result<()> {
        while self.taken_today::<Q>(index) < ordered {
            let character = &mut self.campaign.characters[index];
            let is_carried_ration = |item: &Item| item.is_ration() && item.qty > 0;
            if let Some(item_index) = character.items.iter().position(is_carried_ration) {
                character.items[item_index].spend(1);
                let wanted = ordered - self.taken_today(index);
                self.open_ration(index, group_index, wanted);
            } else if let Some(item_index) = self.ration_from_sup(index) {
                self.roll_supply_check(index, item_index)?;
                self.eat_whole_ration(index);
            } else {
                break;
            }
        }
        Ok(())
    }

    /// What they do not want of it goes to the group's stores.
    fn open_ration<Q: Provision>(&mut self, index: usize, group_index: usize, wanted: Q) {
        let rules = &self.campaign.rules;
        let group = &mut self.campaign.groups[group_index];
        let taken = wanted.min(Q::in_a_ration(rules));
        group.stores.water.put(rules.ration_water);
        group.stores.food.put(rules.ration_food);
        Q::stock_mut(group).take(taken);
        self.add_to_intake(index, taken);
        self.announce_effect(index, Effect::OpenedRation);
    }

    /// The index of a Ration on their sheet for which they can and will make a Supply Check.
    fn ration_from_sup(&self, index: usize) -> Option<usize> {
        let character = &self.campaign.characters[index];
        if character.orders.spare_sup {
            return None;
        }
        let qualifies = |item: &Item| item.is_ration() && character.bar_to_supply(item).is_none();
        character.items.iter().position(qualifies)
    }

    fn judge_water(&mut self, water: DayTotal<Millilitres>) -> Result<()> {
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
        let DayTotal { index, taken, need } = food;
        let rules = &self.campaign.rules;
        let character = &mut self.campaign.characters[index];
        let old_tier = character.hunger_tier(rules);
        let old_wasted = character.hunger.wasted;
        let sheet = &character.sheet;
        character
            .hunger
            .end_day(need - taken, sheet.end, sheet.total_stamina, rules);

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
fn todays_portions<Q: Provision>(campaign: &Campaign, group: &Group) -> Vec<Portion<Q>> {
    campaign.portions(group, |character| character.today.weather.clone())
}

fn shortfall<Q: Provision>(portions: &[Portion<Q>]) -> Q {
    portions.iter().map(Portion::missing).sum()
}
