//! Food and water by hand: stocking a group's stores, eating and drinking.

use super::reducer::Reducer;
use crate::{
    campaign::{
        Fare,
        derived::portions::Opening,
        event::{Origin, Restock},
        happening::Effect,
        report::Kind,
        state::{CharacterId, Group, GroupId, Provision, Staple, Stock},
    },
    input::Value,
    refusal::{Result, refuse},
    rules::{Grams, Millilitres},
};

impl Reducer<'_> {
    pub(super) fn set_stores(
        &mut self,
        id: GroupId,
        water: Option<Restock<Millilitres>>,
        food: Option<Restock<Grams>>,
    ) -> Result<()> {
        let group = self.campaign.groups.by_id_mut(id)?;
        let mut changes = Vec::new();
        if let Some(water) = water {
            changes.push(restock(group, water));
        }
        if let Some(food) = food {
            changes.push(restock(group, food));
        }
        if changes.is_empty() {
            return refuse(
                "no amount is given",
                "write it like `stock water=90L food=plenty`",
            );
        }
        self.report_on_group(Kind::Supply, id, &[], &changes.join(", "))
    }

    /// With no amount, the rest of the Day's need.
    pub(super) fn consume<Q: Provision>(
        &mut self,
        id: CharacterId,
        amount: Option<Q>,
        from: Origin,
    ) -> Result<()> {
        let index = self.index_of_living(id)?;
        let need: Q = self.need_today(index)?;
        let amount = amount.unwrap_or(need - self.taken_today(index));
        if from == Origin::Stores {
            let group_id = self.campaign.group_of(id)?.id;
            self.draw_from_stores(group_id, amount)?;
        }
        self.add_to_intake(index, amount);

        let name = self.campaign.name(id);
        let verb = match Q::STAPLE {
            Staple::Water => "drinks",
            Staple::Food => "eats",
        };
        let taken: Q = self.taken_today(index);
        let text = format!("{name} {verb} {amount} ({taken} of {need} today)");
        self.report_text(Kind::Survival, &[id], text);
        self.recover_if_quenched(index)
    }

    fn draw_from_stores<Q: Provision>(&mut self, id: GroupId, amount: Q) -> Result<()> {
        let group = self.campaign.group(id)?;
        let held = self.campaign.stock_at_hand::<Q>(group).covers(amount);
        if held < amount {
            self.refuse_unless_forced(
                format!("{} has only {held} of {}", group.name, Q::STAPLE),
                "take less, add `found` if it comes from elsewhere",
            )?;
        }
        self.campaign
            .draw(self.campaign.groups.index_of(id)?, amount);
        Ok(())
    }

    /// For the whole Day, in the weather that is expected.
    pub(super) fn need_today<Q: Provision>(&self, index: usize) -> Result<Q> {
        let character = &self.campaign.characters[index];
        let group = self.campaign.group_of(character.id)?;
        let weather = self.campaign.expected_weather(character, group);
        Ok(Q::need(character, &weather, &self.campaign.rules))
    }

    pub(super) fn taken_today<Q: Provision>(&self, index: usize) -> Q {
        Q::intake(&self.campaign.characters[index].today).taken
    }

    pub(super) fn add_to_intake<Q: Provision>(&mut self, index: usize, amount: Q) {
        let intake = Q::intake_mut(&mut self.campaign.characters[index].today);
        intake.taken = intake.taken + amount;
    }

    pub(super) fn take_fare(&mut self, index: usize, fare: Fare) {
        self.add_to_intake(index, fare.water);
        self.add_to_intake(index, fare.food);
    }

    /// What they held joins the group's provisions.
    pub(super) fn open_rations(&mut self, group_index: usize, openings: &[Opening]) -> Result<()> {
        for opening in openings {
            let index = self.campaign.characters.index_of(opening.owner)?;
            let item = &mut self.campaign.characters[index].items[opening.item_index];
            item.spend(opening.count);
            let held = Fare::default().plus(
                item.fare(&self.campaign.rules).unwrap_or_default(),
                opening.count,
            );
            let stores = &mut self.campaign.groups[group_index].stores;
            stores.water.put(held.water);
            stores.food.put(held.food);
            self.announce_effect(index, Effect::OpenedRations(opening.count));
        }
        Ok(())
    }
}

/// Changes one of a group's stocks, and words the change.
fn restock<Q: Provision>(group: &mut Group, change: Restock<Q>) -> String {
    let old = Q::stock(group);
    let new = match change {
        Restock::To(new) => new,
        Restock::By(more) => Stock::Amount(old.amount().unwrap_or_default() + more),
    };
    *Q::stock_mut(group) = new;
    *group.stores.fell_short_mut(Q::STAPLE) = false;
    format!("{} {} → {}", Q::STAPLE, old.write(), new.write())
}
