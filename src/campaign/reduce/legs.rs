//! A journey's legs: beginning each, paying its fare, and reaching its end.

use super::reducer::Reducer;
use crate::{
    campaign::{
        CardId, CharacterId, GroupId, Journey, Leg, RoadId, Shifts, Spot, Ticket,
        happening::Happening, payment::Payment,
    },
    refusal::Result,
    rules::{Quantity, Sp, travel::Effort},
};

impl Reducer<'_> {
    /// Makes `leg` the one under way. The Day's travel still counts if the mode stays the same.
    pub(super) fn begin_leg(
        &mut self,
        id: GroupId,
        old: Journey,
        leg: Leg,
        from: Option<CardId>,
    ) -> Result<()> {
        let campaign = &*self.campaign;
        let own_mode = campaign.own_mode(&old)?;
        let road = leg.road.and_then(|road| campaign.roads.find(road));
        let mode = road.map_or(own_mode, |road| campaign.mode_on(road, own_mode));
        let keeps_mode = mode.key == old.mode;
        let own_shifts = old
            .own_shifts
            .filter(|shifts| mode == own_mode || shifts.count() <= mode.shifts);
        let journey = Journey {
            destination: Spot::Listed(leg.to),
            from,
            road: leg.road,
            mid_road: false,
            distance: leg.distance,
            covered: Default::default(),
            remainder: 0,
            mode: mode.key.clone(),
            route: road.map_or(old.route, |road| road.route),
            pace: road.map_or(old.pace, |road| road.pace),
            shifts: own_shifts.unwrap_or(campaign.usual_shifts(campaign.group(id)?, mode)),
            moving_once: old.moving_once.filter(|_| keeps_mode),
            moved_today: if keeps_mode {
                old.moved_today
            } else {
                Shifts::default()
            },
            fare: if road.is_some_and(|road| !road.fare.is_zero()) {
                Ticket::Due
            } else {
                Ticket::Paid
            },
            ..old
        };
        self.campaign.groups.by_id_mut(id)?.journey = Some(journey);
        Ok(())
    }

    /// Cargo stays with a mount or vehicle until they go on on foot. True if they have just taken it up.
    pub(super) fn stow_or_shoulder_cargo(&mut self, id: GroupId) -> Result<bool> {
        let group = self.campaign.group(id)?;
        let mode = group
            .journey
            .as_ref()
            .and_then(|journey| self.campaign.mode_of(journey));
        let is_hauled =
            mode.is_some_and(|mode| mode.effort != Effort::Walk || !mode.pack.is_zero());
        let stowed = &mut self.campaign.groups.by_id_mut(id)?.stores.stowed;
        Ok(std::mem::replace(stowed, is_hauled) && !is_hauled)
    }

    /// After a road is edited, for those who have yet to set out on it.
    pub(super) fn refit_legs_not_begun(&mut self, road: RoadId) -> Result<()> {
        let distance = self.campaign.roads.by_id(road)?.distance;
        for index in 0..self.campaign.groups.len() {
            let group = &self.campaign.groups[index];
            if let Some(journey) = &group.journey
                && journey.road == Some(road)
                && !journey.has_left()
                && let Some(to) = journey.destination.card()
            {
                let id = group.id;
                self.begin_leg(
                    id,
                    journey.clone(),
                    Leg {
                        to,
                        road: Some(road),
                        distance,
                    },
                    journey.from,
                )?;
                self.stow_or_shoulder_cargo(id)?;
            }
        }
        Ok(())
    }

    /// For each group that is about to move on a leg that it has not paid for. True if any tried.
    pub(super) fn collect_fares(&mut self) -> Result<bool> {
        let mut any_tried = false;
        for index in 0..self.campaign.groups.len() {
            let group = &self.campaign.groups[index];
            let Some(journey) = &group.journey else {
                continue;
            };
            if journey.fare == Ticket::Paid
                || self.campaign.scene.is_some()
                || !journey.is_due_to_move(self.campaign.now)
            {
                continue;
            }
            any_tried = true;
            let id = group.id;
            let is_first_try = journey.fare == Ticket::Due;
            let short = self.short_of_the_fare(id)?;
            if short.is_empty() {
                self.pay_fare(id)?;
            } else if is_first_try {
                self.journey_under_way(id)?.fare = Ticket::Lacking;
                let fare = self.fare_of_leg(id)?;
                self.announce(Happening::FareLacking {
                    group: id,
                    fare,
                    short,
                });
            }
        }
        Ok(any_tried)
    }

    pub(super) fn fare_of_leg(&self, id: GroupId) -> Result<Sp> {
        let journey = self.campaign.group(id)?.journey.as_ref();
        let road = journey.and_then(|journey| self.campaign.roads.find(journey.road?));
        Ok(road.map(|road| road.fare).unwrap_or_default())
    }

    /// Those whose purse holds too little.
    pub(super) fn short_of_the_fare(&self, id: GroupId) -> Result<Vec<CharacterId>> {
        Ok(self
            .campaign
            .unable_to_pay(self.campaign.group(id)?, self.fare_of_leg(id)?))
    }

    pub(super) fn pay_fare(&mut self, id: GroupId) -> Result<()> {
        let fare = self.fare_of_leg(id)?;
        let payers = self
            .campaign
            .plan_fares(self.campaign.group(id)?, fare)
            .payers;
        for payer in &payers {
            self.transfer(&Payment::spent(*payer, fare, ""))?;
        }
        let journey = self.journey_under_way(id)?;
        journey.fare = Ticket::Paid;
        let to = journey.destination.clone();
        self.announce(Happening::FarePaid {
            group: id,
            fare,
            to,
            payers,
        });
        Ok(())
    }

    /// True if any group has reached a place.
    pub(super) fn end_finished_legs(&mut self) -> Result<bool> {
        let mut arrivals = Vec::new();
        for index in 0..self.campaign.groups.len() {
            let group = &mut self.campaign.groups[index];
            if let Some(journey) = group.journey.take_if(|journey| journey.parts_left() == 0) {
                group.place = journey.destination.clone();
                arrivals.push((group.id, journey));
            }
        }
        if arrivals.is_empty() {
            return Ok(false);
        }

        self.announce_meetings_at_places(&arrivals)?;
        for (id, mut journey) in arrivals {
            let place = journey.destination.clone();
            self.show_place(id, &place)?;
            if journey.ahead.is_empty() {
                self.arrive(id)?;
                continue;
            }
            let leg = journey.ahead.remove(0);
            journey.behind = journey.behind + journey.distance;
            self.begin_leg(id, journey, leg, place.card())?;
            self.stow_or_shoulder_cargo(id)?;
            self.announce(Happening::Reached { group: id, place });
        }
        self.halt_spent_journeys();
        Ok(true)
    }

    fn arrive(&mut self, id: GroupId) -> Result<()> {
        if self.pretence.ends_at_arrival {
            for member in self.campaign.group(id)?.members.clone() {
                self.campaign.characters.by_id_mut(member)?.sheet.absent = true;
            }
        }
        self.announce(Happening::Arrived { group: id });
        Ok(())
    }
}
