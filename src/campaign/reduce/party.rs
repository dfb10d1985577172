//! Marching order, jobs, and splitting and merging groups.

use super::Reducer;
use crate::{
    campaign::{
        event::{Job, MarchPosition},
        fields::GROUP,
        report::{Kind, Report},
        state::{CharacterId, Group, GroupId, Porter, Provision, Stock},
    },
    input::{
        Value,
        field::{Edits, differences},
    },
    refusal::{Result, refuse},
    rules::{Grams, Millilitres},
};

impl Reducer<'_> {
    pub(super) fn march(&mut self, id: CharacterId, place: MarchPosition) -> Result<()> {
        let group = self.campaign.group_of(id)?.id;
        let members = &mut self.campaign.groups.by_id_mut(group)?.members;
        let from = members.iter().position(|member| *member == id).unwrap_or(0);
        let to = match place {
            MarchPosition::At(place) => place.saturating_sub(1),
            MarchPosition::Forward => from.saturating_sub(1),
            MarchPosition::Back => from + 1,
        };
        let (to, of) = (to.min(members.len() - 1), members.len());
        members.remove(from);
        members.insert(to, id);
        if to == from {
            return refuse(
                format!(
                    "{} already marches in place {} of {of}",
                    self.campaign.name(id),
                    to + 1
                ),
                "choose another place",
            );
        }
        self.say(
            Kind::Orders,
            &[id],
            format!(
                "{} marches in place {} of {of}",
                self.campaign.name(id),
                to + 1
            ),
        )
    }

    pub(super) fn job(
        &mut self,
        group: GroupId,
        job: Job,
        holder: Option<CharacterId>,
    ) -> Result<()> {
        holder.map(|id| self.living(id)).transpose()?;
        let it = self.campaign.groups.by_id_mut(group)?;
        *(if job == Job::Leader {
            &mut it.leader
        } else {
            &mut it.navigator
        }) = holder;
        let text = format!(
            "the {job} is {}",
            holder.map_or("nobody", |id| self.campaign.name(id))
        );
        self.say_of_group(Kind::Party, group, holder.as_slice(), &text)
    }

    pub(super) fn handler(&mut self, of: CharacterId, handler: Option<CharacterId>) -> Result<()> {
        handler.map(|id| self.living(id)).transpose()?;
        if handler.is_some() && self.campaign.character(of)?.sheet.kind.is_person() {
            return refuse(
                format!("{} is not an animal or a vehicle", self.campaign.name(of)),
                "name what is handled first, then the handler",
            );
        }
        self.campaign.characters.by_id_mut(of)?.sheet.handler = handler;
        let text = format!(
            "{} is handled by {}",
            self.campaign.name(of),
            handler.map_or("nobody", |id| self.campaign.name(id))
        );
        self.say(Kind::Party, &[&[of], handler.as_slice()].concat(), text)
    }

    pub(super) fn porter(&mut self, group: GroupId, porter: Porter) -> Result<()> {
        self.campaign.groups.by_id_mut(group)?.porter = porter;
        match porter {
            Porter::Shared => {
                self.say_of_group(Kind::Orders, group, &[], "the provisions are shared out")
            }
            Porter::Nobody => {
                self.say_of_group(Kind::Orders, group, &[], "nobody carries the provisions")
            }
            Porter::One(id) => self.say_of_group(
                Kind::Orders,
                group,
                &[id],
                &format!("{} carries the provisions", self.campaign.name(id)),
            ),
        }
    }

    pub(super) fn edit_group(&mut self, id: GroupId, edits: &Edits<Group>) -> Result<()> {
        let group = self.campaign.groups.by_id_mut(id)?;
        let old = group.clone();
        edits.apply(group)?;
        match differences(GROUP, &old, group).join(", ") {
            changes if changes.is_empty() => refuse(
                "that changes nothing",
                "give a field, like signals=\"two whistles\"",
            ),
            changes => self.say_of_group(Kind::Orders, id, &[], &changes),
        }
    }

    /// The new group keeps the weather and place, but not the journey.
    pub(super) fn split(
        &mut self,
        name: &str,
        who: &[CharacterId],
        water: Option<Millilitres>,
        food: Option<Grams>,
    ) -> Result<()> {
        let from = self
            .campaign
            .group_of(who.first().copied().unwrap_or_default())?
            .clone();
        if let Some(stray) = who.iter().find(|id| !from.members.contains(id)) {
            return refuse(
                format!("{} is not in {}", self.campaign.name(*stray), from.name),
                "split one group at a time",
            );
        }
        let id = self.campaign.next_id();
        let Group {
            weather,
            weather_once,
            harsher,
            place,
            ..
        } = from;
        self.campaign.groups.put(Group {
            id,
            name: name.into(),
            weather,
            weather_once,
            harsher,
            place,
            ..Group::default()
        });
        self.transfer(who, id)?;
        let (water, food) = (
            self.divide(from.id, id, water)?,
            self.divide(from.id, id, food)?,
        );
        let text = format!(
            "{name}: {} split from {}, with water {water} and food {food}",
            self.names(who),
            from.name
        );
        self.report(
            Report::new(Kind::Party, text)
                .about(who)
                .naming(id)
                .naming(from.id),
        )?;
        from.journey.map_or(Ok(()), |_| {
            self.advise("The new group stays where it is until it has a journey of its own")
        })
    }

    /// With no amount, in proportion to what each group uses.
    fn divide<Q: Provision>(
        &mut self,
        from: GroupId,
        to: GroupId,
        amount: Option<Q>,
    ) -> Result<String> {
        let usage = |id| {
            self.campaign
                .group(id)
                .map(|group| self.campaign.daily_use::<Q>(group).amount())
        };
        let (kept, taken, stock) = (
            usage(from)?,
            usage(to)?,
            Q::stock(self.campaign.group(from)?),
        );
        let amount = amount.or(stock.amount().map(|held| held.share(taken, kept + taken)));
        if let Some(amount) = amount {
            if stock.covers(amount) < amount {
                return refuse(
                    format!("there is only {} of {} to divide", stock.write(), Q::STAPLE),
                    "take less",
                );
            }
            Q::stock_mut(self.campaign.groups.by_id_mut(from)?).take(amount);
        }
        let share = amount.map_or(Stock::Plenty, Stock::Amount);
        *Q::stock_mut(self.campaign.groups.by_id_mut(to)?) = share;
        Ok(share.write())
    }

    fn transfer(&mut self, who: &[CharacterId], to: GroupId) -> Result<()> {
        for id in who {
            if !self.campaign.group(to)?.members.contains(id) {
                self.leave_group_jobs(*id);
                self.campaign
                    .groups
                    .iter_mut()
                    .for_each(|group| group.members.retain(|member| member != id));
                self.campaign.groups.by_id_mut(to)?.members.push(*id);
            }
        }
        Ok(())
    }

    pub(super) fn join(&mut self, who: &[CharacterId], group: GroupId) -> Result<()> {
        self.transfer(who, group)?;
        self.say_of_group(
            Kind::Party,
            group,
            who,
            &format!("joined by {}", self.names(who)),
        )
    }

    pub(super) fn merge(&mut self, from: GroupId, into: GroupId) -> Result<()> {
        let old = self.campaign.group(from)?.clone();
        if from == into {
            return refuse(
                format!("{} cannot merge with itself", old.name),
                "name two groups",
            );
        }
        let text = format!(
            "{}: merges into {}",
            old.name,
            self.campaign.group(into)?.name
        );
        self.report(Report::new(Kind::Party, text).naming(from).naming(into))?;
        self.transfer(&old.members, into)?;
        let group = self.campaign.groups.by_id_mut(into)?;
        // Plenty is a place, not a load: it does not come along.
        group
            .stores
            .water
            .put(old.stores.water.amount().unwrap_or_default());
        group
            .stores
            .food
            .put(old.stores.food.amount().unwrap_or_default());
        (group.leader, group.navigator) = (
            group.leader.or(old.leader),
            group.navigator.or(old.navigator),
        );
        self.campaign.groups.remove(from);
        Ok(())
    }
}
