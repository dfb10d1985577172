//! Who does what in a group: the marching order and the jobs.

use super::reducer::Reducer;
use crate::{
    campaign::{
        event::{Job, MarchPosition},
        report::Kind,
        state::{CharacterId, GroupId, Porter},
    },
    refusal::{Result, refuse},
};

impl Reducer<'_> {
    pub(super) fn move_in_marching_order(
        &mut self,
        id: CharacterId,
        position: MarchPosition,
    ) -> Result<()> {
        let group_id = self.campaign.group_of(id)?.id;
        let members = &mut self.campaign.groups.by_id_mut(group_id)?.members;
        let from = members.iter().position(|member| *member == id).unwrap_or(0);
        let wanted = match position {
            MarchPosition::At(place) => place.saturating_sub(1),
            MarchPosition::Forward => from.saturating_sub(1),
            MarchPosition::Back => from + 1,
        };
        let to = wanted.min(members.len() - 1);
        members.remove(from);
        members.insert(to, id);

        let place = format!("place {} of {}", to + 1, members.len());
        let name = self.campaign.name(id);
        if to == from {
            return refuse(
                format!("{name} already marches in {place}"),
                "choose another place",
            );
        }
        self.report_text(Kind::Orders, &[id], format!("{name} marches in {place}"));
        Ok(())
    }

    pub(super) fn assign_job(
        &mut self,
        id: GroupId,
        job: Job,
        holder: Option<CharacterId>,
    ) -> Result<()> {
        if let Some(holder) = holder {
            self.index_of_living(holder)?;
        }
        let group = self.campaign.groups.by_id_mut(id)?;
        match job {
            Job::Leader => group.leader = holder,
            Job::Navigator => group.navigator = holder,
        }
        let text = format!("the {job} is {}", self.name_or_nobody(holder));
        self.report_on_group(Kind::Party, id, holder.as_slice(), &text)
    }

    pub(super) fn assign_handler(
        &mut self,
        handled: CharacterId,
        handler: Option<CharacterId>,
    ) -> Result<()> {
        let mut who = vec![handled];
        if let Some(handler) = handler {
            self.index_of_living(handler)?;
            let character = self.campaign.character(handled)?;
            if character.sheet.kind.is_person() {
                return refuse(
                    format!("{} is not an animal or a vehicle", character.name()),
                    "name what is handled first, then the handler",
                );
            }
            who.push(handler);
        }
        self.campaign.characters.by_id_mut(handled)?.sheet.handler = handler;

        let name = self.campaign.name(handled);
        let text = format!("{name} is handled by {}", self.name_or_nobody(handler));
        self.report_text(Kind::Party, &who, text);
        Ok(())
    }

    pub(super) fn assign_porter(&mut self, id: GroupId, porter: Porter) -> Result<()> {
        self.campaign.groups.by_id_mut(id)?.porter = porter;
        let carrier = porter.character();
        let text = if porter == Porter::Shared {
            "the provisions are shared out".into()
        } else {
            format!("{} carries the provisions", self.name_or_nobody(carrier))
        };
        self.report_on_group(Kind::Orders, id, carrier.as_slice(), &text)
    }

    fn name_or_nobody(&self, id: Option<CharacterId>) -> &str {
        match id {
            Some(id) => self.campaign.name(id),
            None => "nobody",
        }
    }

    /// Leaves every job that the character holds vacant.
    pub(super) fn leave_all_jobs(&mut self, id: CharacterId) {
        self.leave_group_jobs(id);
        for character in self.campaign.characters.iter_mut() {
            if character.sheet.handler == Some(id) {
                character.sheet.handler = None;
            }
        }
    }

    pub(super) fn leave_group_jobs(&mut self, id: CharacterId) {
        for group in self.campaign.groups.iter_mut() {
            if group.leader == Some(id) {
                group.leader = None;
            }
            if group.navigator == Some(id) {
                group.navigator = None;
            }
            if group.porter == Porter::One(id) {
                group.porter = Porter::Shared;
            }
        }
    }
}
