//! Those who come back to a group get their places in its marching order, and any job still vacant.

use super::reducer::Reducer;
use crate::{
    campaign::{
        event::Job,
        state::{CharacterId, Former, Group, GroupId, Porter},
    },
    refusal::Result,
};

impl Group {
    /// Notes what any of `who` have here, before they leave.
    pub(super) fn keep_places_of(&mut self, who: &[CharacterId]) {
        if !who.iter().any(|id| self.members.contains(id)) {
            return;
        }
        let former = &mut self.former;
        former.order = whole_order(&self.members, &former.order);
        let jobs = [
            (self.leader, &mut former.leaders),
            (self.navigator, &mut former.navigators),
            (self.porter.character(), &mut former.porters),
        ];
        for (holder, former_holders) in jobs {
            if let Some(holder) = holder
                && who.contains(&holder)
            {
                former_holders.push(holder);
            }
        }
    }

    /// In their old place if they had one, or else at the back.
    pub(super) fn take_in(&mut self, id: CharacterId) {
        put_in_place(&mut self.members, id, &self.former.order);
    }

    /// What a group needs to remember of this one, to take it in as though it were coming home.
    pub(super) fn memory(&self) -> Former {
        let mut former = self.former.clone();
        former.order = whole_order(&self.members, &former.order);
        // Whoever holds a job now has the first claim to it.
        former.leaders.splice(..0, self.leader);
        former.navigators.splice(..0, self.navigator);
        former
    }
}

impl Reducer<'_> {
    pub(super) fn give_back_jobs(&mut self, id: GroupId) -> Result<()> {
        let group = self.campaign.group(id)?.clone();
        let mut former = group.former.clone();
        let leader = self.take_returned(&mut former.leaders, &group);
        let navigator = self.take_returned(&mut former.navigators, &group);
        let porter = self.take_returned(&mut former.porters, &group);
        if former.order.iter().all(|id| group.members.contains(id)) {
            former.order.clear();
        }
        self.campaign.groups.by_id_mut(id)?.former = former;

        if group.leader.is_none() && leader.is_some() {
            self.assign_job(id, Job::Leader, leader)?;
        }
        if group.navigator.is_none() && navigator.is_some() {
            self.assign_job(id, Job::Navigator, navigator)?;
        }
        if group.porter == Porter::Shared
            && let Some(porter) = porter
        {
            self.assign_porter(id, Porter::One(porter))?;
        }
        Ok(())
    }

    /// Strikes off a job's former holders who are back, and gives the first who is alive.
    fn take_returned(&self, holders: &mut Vec<CharacterId>, group: &Group) -> Option<CharacterId> {
        let returned: Vec<_> = holders
            .extract_if(.., |id| group.members.contains(id))
            .collect();
        returned.into_iter().find(|id| {
            self.campaign
                .character(*id)
                .is_ok_and(|holder| holder.is_alive())
        })
    }
}

/// The members as they march now, with those who are away put back among them.
fn whole_order(members: &[CharacterId], old_order: &[CharacterId]) -> Vec<CharacterId> {
    let mut order = members.to_vec();
    for &id in old_order {
        if !members.contains(&id) {
            put_in_place(&mut order, id, old_order);
        }
    }
    order
}

/// Behind the nearest of `members` who was ahead of them in `old_order`.
fn put_in_place(members: &mut Vec<CharacterId>, id: CharacterId, old_order: &[CharacterId]) {
    let Some(old_place) = old_order.iter().position(|other| *other == id) else {
        members.push(id);
        return;
    };
    let mut were_ahead = old_order[..old_place].iter().rev();
    match were_ahead.find_map(|ahead| members.iter().position(|member| member == ahead)) {
        Some(place) => members.insert(place + 1, id),
        None => members.insert(0, id),
    }
}
