//! Editing, splitting and merging groups.

use super::reducer::Reducer;
use crate::{
    campaign::{
        fields::GROUP,
        report::{Detail, Kind, Report},
        state::{CharacterId, Group, GroupId, Provision, Stock},
        telling::{as_object, as_subject, group_does},
    },
    input::{
        Value,
        field::{Edits, differences},
    },
    refusal::{Result, refuse},
    rules::{Grams, Millilitres},
    wording::agreeing,
};

impl Reducer<'_> {
    pub(super) fn edit_group(
        &mut self,
        id: GroupId,
        place: Option<&str>,
        edits: &Edits<Group>,
    ) -> Result<()> {
        let group = self.campaign.groups.by_id_mut(id)?;
        let old = group.clone();
        edits.apply(group)?;
        let changes = differences(GROUP, &old, group);
        let has_moved = match place {
            Some(name) => self.put_group_at(id, name)?,
            None => false,
        };
        if !changes.is_empty() {
            self.report_on_group(Kind::Orders, id, &[], &changes.join(", "))?;
        } else if !has_moved {
            return refuse(
                "that changes nothing",
                "give a field, like signals=\"two whistles\"",
            );
        }
        Ok(())
    }

    /// A journey by road ends. One with only a distance goes on from there. False if they are there already.
    fn put_group_at(&mut self, id: GroupId, name: &str) -> Result<bool> {
        let card_count = self.campaign.cards.len();
        let place = self.spot_named(name)?;
        let group = self.campaign.groups.by_id_mut(id)?;
        if group.spot() == Some(&place) {
            return Ok(self.campaign.cards.len() > card_count);
        }
        group.place = place.clone();
        group.halted = None;
        let has_ended = group
            .journey
            .take_if(|journey| journey.roads().next().is_some() || journey.destination == place)
            .is_some();
        if let Some(journey) = &mut group.journey {
            journey.behind = journey.whole_covered();
            journey.distance = journey.distance - std::mem::take(&mut journey.covered);
            journey.remainder = 0;
            journey.mid_road = false;
            journey.from = place.card();
        }
        self.show_place(id, &place)?;
        let mut text = match self.campaign.spot_name(&place) {
            "" => "now at no place".into(),
            name => format!("now at {name}"),
        };
        if has_ended {
            text += ", which ends its journey";
        }
        let mut report = self.travel_report(id, &text, place.card())?;
        if let Some(place) = place.card() {
            let told = format!(
                "{} at {}",
                group_does(&self.campaign.group(id)?.name, "is", "are"),
                self.campaign.card_name(place)
            );
            report = report.with(Detail::At(id, place)).told_as(told);
        }
        self.report(report);
        Ok(true)
    }

    /// The new group keeps the weather and place, but not the journey.
    pub(super) fn split(
        &mut self,
        name: &str,
        who: &[CharacterId],
        water: Option<Millilitres>,
        food: Option<Grams>,
    ) -> Result<()> {
        let first = who.first().copied().unwrap_or_default();
        let old = self.campaign.group_of(first)?.clone();
        if let Some(stray) = who.iter().find(|id| !old.members.contains(id)) {
            return refuse(
                format!("{} is not in {}", self.campaign.name(*stray), old.name),
                "split one group at a time",
            );
        }

        let id = self.campaign.next_id();
        self.campaign.groups.put(Group {
            id,
            name: name.into(),
            weather: old.weather,
            weather_typed: old.weather_typed,
            fronts: old.fronts.clone(),
            halted: old.where_it_would_halt(),
            weather_once: old.weather_once,
            harsher: old.harsher,
            place: old.place.clone(),
            ..Group::default()
        });
        self.move_members(who, id)?;
        let water = self.divide_stock(old.id, id, water)?.write();
        let food = self.divide_stock(old.id, id, food)?.write();

        let text = format!(
            "{name}: {} split from {}, with water {water} and food {food}",
            self.names(who),
            old.name
        );
        let told = format!(
            "{} {} off from {}, as {name}",
            self.names(who),
            agreeing("split", who.len()),
            as_object(&old.name)
        );
        let report = Report::new(Kind::Party, text).about(who).told_as(told);
        self.report(report.naming(id).naming(old.id));
        if old.journey.is_some() {
            self.tell_gm("The new group stays where it is until it has a journey of its own");
        }
        Ok(())
    }

    /// Gives the new group its share, and returns that. With no amount, the share is in proportion
    /// to what each group uses.
    fn divide_stock<Q: Provision>(
        &mut self,
        from: GroupId,
        to: GroupId,
        amount: Option<Q>,
    ) -> Result<Stock<Q>> {
        self.campaign.groups.by_id_mut(to)?.stores.stowed =
            self.campaign.group(from)?.stores.stowed;
        let stock = Q::stock(self.campaign.group(from)?);
        let share = match (amount, stock) {
            (Some(amount), _) => Stock::Amount(amount),
            (None, Stock::Plenty) => Stock::Plenty,
            (None, Stock::Amount(held)) => {
                let stayers_use: Q = self.campaign.daily_use(self.campaign.group(from)?);
                let leavers_use: Q = self.campaign.daily_use(self.campaign.group(to)?);
                let whole_use = stayers_use.amount() + leavers_use.amount();
                Stock::Amount(held.share(leavers_use.amount(), whole_use))
            }
        };

        if let Stock::Amount(amount) = share {
            if stock.covers(amount) < amount {
                return refuse(
                    format!("there is only {} of {} to divide", stock.write(), Q::STAPLE),
                    "take less",
                );
            }
            Q::stock_mut(self.campaign.groups.by_id_mut(from)?).take(amount);
        }
        *Q::stock_mut(self.campaign.groups.by_id_mut(to)?) = share;
        Ok(share)
    }

    pub(super) fn join(&mut self, who: &[CharacterId], group: GroupId) -> Result<()> {
        self.move_members(who, group)?;
        let names = self.names(who);
        let group_name = &self.campaign.group(group)?.name;
        let told = format!(
            "{names} {} {}",
            agreeing("join", who.len()),
            as_object(group_name)
        );
        self.report(
            Report::new(Kind::Party, format!("{group_name}: joined by {names}"))
                .about(who)
                .naming(group)
                .told_as(told),
        );
        self.give_back_jobs(group)
    }

    pub(super) fn merge(&mut self, from: GroupId, into: GroupId) -> Result<()> {
        let old = self.campaign.group(from)?.clone();
        if from == into {
            return refuse(
                format!("{} cannot merge with itself", old.name),
                "name two groups",
            );
        }
        let other = self.campaign.group(into)?;
        if !old.members.is_empty() && !self.campaign.are_together(&old, other) {
            let whereabouts = |group| match self
                .campaign
                .whereabouts(group, |spot| self.campaign.spot_name(spot).into())
            {
                text if text.is_empty() => "elsewhere".into(),
                text => text,
            };
            let cause = format!(
                "{} is {}, and {} is {}",
                old.name,
                whereabouts(&old),
                other.name,
                whereabouts(other)
            );
            self.refuse_unless_forced(cause, "bring them together")?;
        }
        let text = format!(
            "{}: merges into {}",
            old.name,
            self.campaign.group(into)?.name
        );
        let told = format!(
            "{} and {} go on together",
            as_subject(&old.name),
            as_object(&self.campaign.group(into)?.name)
        );
        self.report(
            Report::new(Kind::Party, text)
                .naming(from)
                .naming(into)
                .told_as(told),
        );
        let group = self.campaign.groups.by_id_mut(into)?;
        let split_from_old = group.members.iter().any(|id| old.former.order.contains(id));
        if split_from_old && group.former.order.is_empty() {
            group.former = old.memory();
        }
        self.move_members(&old.members, into)?;
        self.give_back_jobs(into)?;

        let group = self.campaign.groups.by_id_mut(into)?;
        // Plenty is a place, not a load: it does not come along.
        if let Stock::Amount(water) = old.stores.water {
            group.stores.water.put(water);
        }
        if let Stock::Amount(food) = old.stores.food {
            group.stores.food.put(food);
        }
        group.leader = group.leader.or(old.leader);
        group.navigator = group.navigator.or(old.navigator);
        self.campaign.groups.remove(from);
        if let Some(scene) = &mut self.campaign.scene
            && scene.group == from
        {
            scene.group = into;
        }
        Ok(())
    }

    fn move_members(&mut self, who: &[CharacterId], to: GroupId) -> Result<()> {
        if let Some(foe) = who.iter().find(|id| self.campaign.is_foe(**id)) {
            return refuse(
                format!("{} is a foe, and in no group", self.campaign.name(*foe)),
                "`keep` them first",
            );
        }
        for group in self.campaign.groups.iter_mut() {
            if group.id != to {
                group.keep_places_of(who);
            }
        }
        for &id in who {
            if !self.campaign.group(to)?.members.contains(&id) {
                self.leave_group(id);
                self.campaign.groups.by_id_mut(to)?.take_in(id);
            }
        }
        Ok(())
    }

    pub(super) fn leave_group(&mut self, id: CharacterId) {
        self.leave_group_jobs(id);
        for group in self.campaign.groups.iter_mut() {
            group.members.retain(|member| *member != id);
        }
    }
}
