//! Eating and drinking, by hand and at midnight.

use super::Reducer;
use crate::{
    campaign::{
        Item,
        event::{Origin, Restock},
        happening::{Effect, Happening},
        report::Kind,
        state::{Allowance, CharacterId, GroupId, Provision, Staple, Stock, Today},
    },
    input::Value,
    refusal::{Result, refuse},
    rules::{Grams, Millilitres, Quantity},
};

impl Reducer<'_> {
    pub(super) fn stock(
        &mut self,
        id: GroupId,
        water: Option<Restock<Millilitres>>,
        food: Option<Restock<Grams>>,
    ) -> Result<()> {
        let parts: Vec<_> = [self.restock_one(id, water)?, self.restock_one(id, food)?]
            .into_iter()
            .flatten()
            .collect();
        if parts.is_empty() {
            return refuse(
                "no amount is given",
                "write it like `stock water=90L food=plenty`",
            );
        }
        self.say_of_group(Kind::Supply, id, &[], &parts.join(", "))
    }

    fn restock_one<Q: Provision>(
        &mut self,
        id: GroupId,
        change: Option<Restock<Q>>,
    ) -> Result<Option<String>> {
        let group = self.campaign.groups.by_id_mut(id)?;
        let stock = Q::stock_mut(group);
        let old = stock.write();
        match change {
            Some(Restock::To(new)) => *stock = new,
            Some(Restock::By(more)) => {
                *stock = Stock::Amount(stock.amount().unwrap_or_default() + more)
            }
            None => return Ok(None),
        }
        let new = stock.write();
        group.stores.short[Q::STAPLE as usize] = false;
        Ok(Some(format!("{} {old} → {new}", Q::STAPLE)))
    }

    /// With no amount, the rest of the Day's need.
    pub(super) fn consume<Q: Provision>(
        &mut self,
        id: CharacterId,
        amount: Option<Q>,
        from: Origin,
    ) -> Result<()> {
        let at = self.living(id)?;
        let (character, group) = (&self.campaign.characters[at], self.campaign.group_of(id)?);
        let need = Q::need(
            character,
            &self.campaign.expected_weather(character, group),
            &self.campaign.rules,
        );
        let amount = amount.unwrap_or(need - Q::intake(&character.today).taken);
        if from == Origin::Stores {
            let (group_id, held) = (group.id, Q::stock(group).covers(amount));
            if held < amount {
                self.forbid(
                    format!("{} has only {held} of {}", group.name, Q::STAPLE),
                    "take less, add `found` if it comes from elsewhere",
                )?;
            }
            Q::stock_mut(self.campaign.groups.by_id_mut(group_id)?).take(amount);
        }
        let today = self.take_in(at, amount);
        let verb = if Q::STAPLE == Staple::Water {
            "drinks"
        } else {
            "eats"
        };
        self.say(
            Kind::Survival,
            &[id],
            format!(
                "{} {verb} {amount} ({today} of {need} today)",
                self.campaign.name(id)
            ),
        )?;
        self.begin_recovery(at)
    }

    /// Returns the Day's total so far.
    fn take_in<Q: Provision>(&mut self, at: usize, amount: Q) -> Q {
        let intake = Q::intake_mut(&mut self.campaign.characters[at].today);
        intake.taken = intake.taken + amount;
        intake.taken
    }

    pub(super) fn eat_whole_ration(&mut self, at: usize) {
        self.take_in(at, self.campaign.rules.ration_water);
        self.take_in(at, self.campaign.rules.ration_food);
    }

    /// What a dehydrated character must still drink of the whole Day's need, if that would start a recovery.
    fn thirst_for(&self, at: usize) -> Option<Millilitres> {
        let (campaign, character) = (&*self.campaign, &self.campaign.characters[at]);
        let group = character
            .can_recover()
            .then(|| campaign.group_of(character.id))?
            .ok()?;
        Some(
            Millilitres::need(
                character,
                &campaign.expected_weather(character, group),
                &campaign.rules,
            ) - character.today.water.taken,
        )
    }

    pub(super) fn begin_recovery(&mut self, at: usize) -> Result<()> {
        if self.thirst_for(at).is_some_and(Quantity::is_zero) {
            self.recover(at)
        } else {
            Ok(())
        }
    }

    fn recover(&mut self, at: usize) -> Result<()> {
        let character = &mut self.campaign.characters[at];
        if let Some(tier) = character.thirst.tier.filter(|_| character.can_recover()) {
            let faces = self.dice.d6s(
                tier.dice(),
                format_args!("{}'s recovery", character.sheet.name),
            )?;
            character
                .thirst
                .begin_recovery(self.campaign.now, faces.iter().sum());
            self.affect(at, Effect::RecoveryBegan(faces));
        }
        Ok(())
    }

    /// A dehydrated character on a full order does not wait for midnight. True if they drank.
    pub(super) fn drink_if_dehydrated(&mut self, at: usize, group: usize) -> Result<bool> {
        let full = Millilitres::order_today(&self.campaign.characters[at]) == Allowance::Full;
        let water = self.campaign.groups[group].stores.water;
        let Some(wanted) = self
            .thirst_for(at)
            .filter(|it| it.is_zero() || (full && water.covers(*it) == *it))
        else {
            return Ok(false);
        };
        self.campaign.groups[group].stores.water.take(wanted);
        self.take_in(at, wanted);
        self.begin_recovery(at).map(|()| true)
    }

    /// True if some group is about to fall short for the first time.
    pub(super) fn warn_of_shortfall<Q: Provision>(&mut self) -> bool {
        let mut warned = false;
        for group in self
            .campaign
            .groups
            .iter()
            .filter(|group| !group.stores.short[Q::STAPLE as usize])
        {
            let missing: Q = self
                .campaign
                .portions::<Q>(group, |it| it.today.weather.clone())
                .iter()
                .map(|it| it.missing())
                .sum();
            if let Some(stops) = self.stops.as_mut().filter(|_| !missing.is_zero()) {
                stops.push(format!(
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

    pub(super) fn midnight(&mut self) -> Result<()> {
        for group in 0..self.campaign.groups.len() {
            for (at, drunk, need) in self.serve::<Millilitres>(group)? {
                self.judge_water(at, drunk, need)?;
            }
        }
        for group in 0..self.campaign.groups.len() {
            for (at, eaten, need) in self.serve::<Grams>(group)? {
                self.judge_food(at, need - eaten);
            }
        }
        self.campaign
            .characters
            .iter_mut()
            .for_each(|character| character.today = Today::default());
        Ok(())
    }

    /// Fills a group's orders. Returns each character's index, intake and need.
    fn serve<Q: Provision>(&mut self, group: usize) -> Result<Vec<(usize, Q, Q)>> {
        let portions = self
            .campaign
            .portions::<Q>(&self.campaign.groups[group], |it| it.today.weather.clone());
        let missing: Q = portions.iter().map(|it| it.missing()).sum();
        let stores = &mut self.campaign.groups[group];
        Q::stock_mut(stores).take(portions.iter().map(|it| it.drawn).sum());
        stores.stores.short[Q::STAPLE as usize] = !missing.is_zero();
        if !missing.is_zero() {
            let group = stores.id;
            self.happened(Happening::FellShort {
                group,
                staple: Q::STAPLE,
                by: missing.amount(),
            });
        }
        let mut served = Vec::with_capacity(portions.len());
        for portion in portions {
            let at = self.campaign.characters.index_of(portion.who)?;
            Q::intake_mut(&mut self.campaign.characters[at].today).taken = portion.total();
            let had = |cx: &Self| Q::intake(&cx.campaign.characters[at].today).taken;
            while had(self) < portion.ordered
                && self.find_ration(at, group, portion.ordered - had(self))?
            {}
            served.push((at, had(self), portion.need));
        }
        Ok(served)
    }

    /// Opens a carried Ration, or else makes a Supply Check for one. False if neither can be done.
    fn find_ration<Q: Provision>(&mut self, at: usize, group: usize, wanted: Q) -> Result<bool> {
        let character = &mut self.campaign.characters[at];
        if let Some(carried) = character
            .items
            .iter_mut()
            .find(|item| item.is_ration() && item.qty > 0)
        {
            carried.spend(1);
            let (rules, group) = (&self.campaign.rules, &mut self.campaign.groups[group]);
            let taken = wanted.min(Q::in_a_ration(rules));
            group.stores.water.put(rules.ration_water);
            group.stores.food.put(rules.ration_food);
            Q::stock_mut(group).take(taken);
            self.take_in(at, taken);
            self.affect(at, Effect::OpenedRation);
            return Ok(true);
        }
        let qualifies = |item: &Item| item.is_ration() && character.bar_to_supply(item).is_none();
        let Some(item) = character
            .items
            .iter()
            .position(qualifies)
            .filter(|_| !character.orders.spare_sup)
        else {
            return Ok(false);
        };
        self.supply_check(at, item)?;
        self.eat_whole_ration(at);
        Ok(true)
    }

    fn judge_water(&mut self, at: usize, drunk: Millilitres, need: Millilitres) -> Result<()> {
        let thirst = &mut self.campaign.characters[at].thirst;
        let (tier, recovers) = (thirst.tier, thirst.recovers);
        thirst.end_day(drunk, need, &self.campaign.rules);
        let worse = thirst
            .tier
            .filter(|_| thirst.tier > tier)
            .map(Effect::Dehydrated);
        let cancelled = (thirst.recovers != recovers).then_some(Effect::RecoveryCancelled);
        cancelled
            .into_iter()
            .chain(worse)
            .for_each(|effect| self.affect(at, effect));
        if drunk >= need {
            self.recover(at)
        } else {
            Ok(())
        }
    }

    fn judge_food(&mut self, at: usize, short: Grams) {
        let (character, rules) = (&mut self.campaign.characters[at], &self.campaign.rules);
        let (tier, wasted) = (character.hunger_tier(rules), character.hunger.wasted);
        character.hunger.end_day(
            short,
            character.sheet.end,
            character.sheet.total_stamina,
            rules,
        );
        let changed = Some(character.hunger_tier(rules))
            .filter(|new| *new != tier)
            .map(Effect::Hunger);
        let wasted = (character.hunger.wasted > wasted).then_some(Effect::Wasted);
        let excess = character
            .vitals
            .stamina
            .saturating_sub(character.total_stamina());
        changed
            .into_iter()
            .chain(wasted)
            .for_each(|effect| self.affect(at, effect));
        self.lose_stamina(at, excess, |_| None);
    }
}
