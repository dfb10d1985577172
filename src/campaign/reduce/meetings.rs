//! Groups that meet, on a road or at a place.
//!
//! The clock moves in whole seconds, so two who meet on a road may pass by a step. One is put back
//! beside the other, which is why a meeting happens once, however an advance is split.

use super::{circumstances::Circumstances, reducer::Reducer};
use crate::{
    campaign::{Campaign, Group, GroupId, Journey, happening::Happening},
    refusal::Result,
    rules::Duration,
};

/// Two groups on one road, by their places among the groups, that are getting closer.
pub(super) struct Closing {
    pair: [usize; 2],
    pub time_left: Duration,
}

impl Campaign {
    /// Meetings matter only to a group that is followed, and only if there is someone to meet.
    fn would_notice(&self, one: &Group, other: &Group) -> bool {
        let has_anyone = |group| self.active(group).next().is_some();
        has_anyone(one) && has_anyone(other) && (self.is_followed(one) || self.is_followed(other))
    }

    pub(super) fn closing_pairs(&self, circumstances: &Circumstances) -> Vec<Closing> {
        let mut pairs = Vec::new();
        if self.roads.is_empty() {
            return pairs;
        }
        let mut travellers = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            if let Some(point) = self.on_road(group) {
                travellers.push((
                    index,
                    point,
                    point.facing * circumstances.groups[index].speed.0 as i64,
                ));
            }
        }
        travellers.sort_by_key(|(_, point, _)| point.road.id);

        for on_one_road in
            travellers.chunk_by(|(_, one, _), (_, next, _)| one.road.id == next.road.id)
        {
            for (rear, behind, rear_speed) in on_one_road {
                for (front, ahead, front_speed) in on_one_road {
                    let gap = ahead.along - behind.along;
                    let closing_speed = rear_speed - front_speed;
                    if gap > 0
                        && closing_speed > 0
                        && self.would_notice(&self.groups[*rear], &self.groups[*front])
                    {
                        let seconds = gap.unsigned_abs().div_ceil(closing_speed.unsigned_abs());
                        pairs.push(Closing {
                            pair: [*rear, *front],
                            time_left: Duration(seconds as i64),
                        });
                    }
                }
            }
        }
        pairs
    }
}

impl Reducer<'_> {
    /// `closing` is as it was before `passed` went by. A meeting at either end is one at that place.
    pub(super) fn meet_on_roads(
        &mut self,
        closing: &[Closing],
        passed: Duration,
        circumstances: &Circumstances,
    ) {
        for Closing { pair, .. } in closing.iter().filter(|closing| closing.time_left == passed) {
            let [mut mover, mut other] = *pair;
            if circumstances.groups[mover].speed < circumstances.groups[other].speed {
                (mover, other) = (other, mover);
            }
            let groups = &self.campaign.groups;
            let is_between_places = |group: &Group| {
                group
                    .leg()
                    .is_some_and(|leg| leg.has_left() && leg.parts_left() > 0)
            };
            if is_between_places(&groups[mover])
                && is_between_places(&groups[other])
                && let Some(here) = self.campaign.on_road(&groups[mover])
                && let Some(there) = self.campaign.on_road(&groups[other])
            {
                let overshoot = (here.along - there.along) * here.facing;
                let met = [groups[pair[0]].id, groups[pair[1]].id];
                if let Some(journey) = &mut self.campaign.groups[mover].journey {
                    journey.set_parts_left(journey.parts_left().saturating_add_signed(overshoot));
                }
                self.announce(Happening::Met(met));
            }
        }
    }

    /// Those who came along one road together have met already.
    pub(super) fn announce_meetings_at_places(
        &mut self,
        arrivals: &[(GroupId, Journey)],
    ) -> Result<()> {
        let mut meetings = Vec::new();
        for (index, (id, journey)) in arrivals.iter().enumerate() {
            let group = self.campaign.group(*id)?;
            for other in self
                .campaign
                .groups
                .iter()
                .filter(|other| other.spot() == Some(&group.place))
            {
                let is_news = match arrivals
                    .iter()
                    .position(|(arrived, _)| *arrived == other.id)
                {
                    Some(other_index) => {
                        other_index < index && arrivals[other_index].1.from != journey.from
                    }
                    None => true,
                };
                if is_news && self.campaign.would_notice(group, other) {
                    meetings.push([*id, other.id]);
                }
            }
        }
        for met in meetings {
            self.announce(Happening::Met(met));
        }
        Ok(())
    }
}
