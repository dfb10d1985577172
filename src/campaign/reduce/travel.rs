//! Setting out on a journey, changing it, and giving it up.

use super::reducer::Reducer;
use crate::{
    campaign::{
        CardId, GroupId, Journey, Shifts, Spot, Ticket,
        derived::ways::{MOST_WAYS, Way},
        event::Heading,
        report::{Kind, Report},
        telling::group_does,
    },
    input::field::Edits,
    refusal::{Result, refuse},
    rules::{
        Metres, Quantity,
        travel::{Effort, Mode, Route},
    },
    wording::{count, list},
};

impl Reducer<'_> {
    /// Starts a journey, or changes the one under way.
    pub(super) fn set_journey(
        &mut self,
        id: GroupId,
        heading: &Heading,
        edits: &Edits<Journey>,
    ) -> Result<()> {
        let was_at_a_place = self.campaign.group(id)?.spot().is_some();
        let old_goal = self.campaign.group(id)?.journey.as_ref().map(Journey::goal);
        match heading {
            Heading::Same => self.edit_leg(id, edits)?,
            Heading::Direct(name) => self.head_straight_for(id, name, edits)?,
            Heading::ByRoad { itinerary, choice } => {
                let wishes = self.wishes(id, edits)?;
                let own_mode = self.campaign.own_mode(&wishes)?;
                let most = if choice.is_none() && !edits.has("mode") {
                    1
                } else {
                    MOST_WAYS
                };
                let mut ways =
                    self.campaign
                        .ways(self.campaign.group(id)?, itinerary, own_mode, most)?;
                let quickest = || {
                    ways.iter()
                        .position(|way| self.campaign.bears(way, own_mode))
                        .unwrap_or(0)
                };
                let choice = choice.unwrap_or_else(quickest);
                if choice >= ways.len() {
                    return refuse(
                        format!("there is no way {}", choice + 1),
                        "`routes` lists those that there are",
                    );
                }
                self.take_way(id, wishes, ways.swap_remove(choice), edits)?;
            }
            Heading::Back => {
                let group = self.campaign.group(id)?;
                let Some(leg) = self.campaign.leg_back(group).filter(|_| !was_at_a_place) else {
                    return refuse(
                        format!("{} has no place behind it to turn back to", group.name),
                        "name one, like `journey to Kesh`",
                    );
                };
                let wishes = self.wishes(id, edits)?;
                self.take_way(id, wishes, Way { legs: vec![leg] }, edits)?;
            }
        }

        self.campaign.groups.by_id_mut(id)?.halted = None;
        let shoulders_cargo = self.stow_or_shoulder_cargo(id)?;
        self.halt_spent_journeys();
        let journey = self.journey_under_way(id)?.clone();
        let mode = self.campaign.rules.mode(&journey.mode)?.clone();
        if journey.road.is_none()
            || edits.has("route")
            || (edits.has("mode") && matches!(heading, Heading::Same))
        {
            self.check_route_bears(journey.route, &mode)?;
        }
        self.check_shifts(&journey, &mode)?;
        self.check_everyone_can_travel(id, &mode)?;

        self.show_place(id, &journey.goal())?;
        self.report_journey(id, &journey, &mode, old_goal.as_ref())?;
        if shoulders_cargo {
            self.report_cargo(id)?;
        }
        if old_goal.is_none() {
            self.warn_of_uncounted_stock(id)?;
        }
        Ok(())
    }

    /// The journey under way, or a new one, with the mode and the Shifts that the GM has given.
    fn wishes(&self, id: GroupId, edits: &Edits<Journey>) -> Result<Journey> {
        let old = self.campaign.group(id)?.leg().cloned().unwrap_or_default();
        let mut edited = old.clone();
        edits.apply(&mut edited)?;
        let mut journey = old;
        if edits.has("mode") {
            journey.own_mode = Some(self.campaign.rules.mode(&edited.mode)?.key.clone());
            journey.own_shifts = None;
        }
        if edits.has("shifts") {
            journey.own_shifts = Some(edited.shifts);
        }
        Ok(journey)
    }

    fn edit_leg(&mut self, id: GroupId, edits: &Edits<Journey>) -> Result<()> {
        let group = self.campaign.group(id)?;
        if group.journey.is_none() {
            return refuse(
                format!("{} is not on a journey", group.name),
                "start one like `journey to Kesh distance=120km`",
            );
        }
        let old = self.wishes(id, edits)?;
        let mut journey = old.clone();
        edits.apply(&mut journey)?;
        if journey.covered >= journey.distance {
            return refuse(
                "the journey has no distance left to cover",
                "give one like distance=120km",
            );
        }
        let mode = self.campaign.rules.mode(&journey.mode)?;
        journey.mode.clone_from(&mode.key);
        if journey.mode != old.mode {
            journey.moved_today = Shifts::default();
            journey.shifts = journey
                .own_shifts
                .unwrap_or(self.campaign.usual_shifts(group, mode));
        }
        self.campaign.groups.by_id_mut(id)?.journey = Some(journey);
        Ok(())
    }

    /// One leg with no road. To where it is going already, that is only a change of distance.
    fn head_straight_for(&mut self, id: GroupId, name: &str, edits: &Edits<Journey>) -> Result<()> {
        let destination = self.spot_named(name)?;
        let from = self.list_own_place(id)?;
        let group = self.campaign.group(id)?;
        if group
            .journey
            .as_ref()
            .is_some_and(|journey| journey.ahead.is_empty() && journey.destination == destination)
        {
            return self.edit_leg(id, edits);
        }

        let mode = self.campaign.rules.mode(
            &edits
                .applied_to(&Journey {
                    mode: "foot".into(),
                    ..Journey::default()
                })?
                .mode,
        )?;
        let journey = Journey {
            destination,
            from,
            mid_road: group.spot().is_none(),
            mode: mode.key.clone(),
            route: mode.routes.first().copied().unwrap_or_default(),
            shifts: self.campaign.usual_shifts(group, mode),
            ..Journey::default()
        };
        self.campaign.groups.by_id_mut(id)?.journey = Some(journey);
        self.edit_leg(id, edits)
    }

    /// The card of the place where a group is, made now if it had only a name.
    fn list_own_place(&mut self, id: GroupId) -> Result<Option<CardId>> {
        match self.campaign.group(id)?.spot().cloned() {
            Some(Spot::Typed(name)) => Ok(self.spot_named(&name)?.card()),
            spot => Ok(spot.and_then(|spot| spot.card())),
        }
    }

    fn take_way(
        &mut self,
        id: GroupId,
        mut journey: Journey,
        way: Way,
        edits: &Edits<Journey>,
    ) -> Result<()> {
        let Some((&first, ahead)) = way.legs.split_first() else {
            return Ok(());
        };
        if edits.has("mode") {
            self.check_way_bears(&way, &self.campaign.own_mode(&journey)?.clone())?;
        }
        journey.ahead = ahead.into();
        let from = self.campaign.group(id)?.at();
        if from.is_some() {
            journey.behind = Metres(0);
            self.begin_leg(id, journey, first, from)?;
        } else if journey.destination.card() == Some(first.to) {
            self.campaign.groups.by_id_mut(id)?.journey = Some(journey);
        } else {
            // They turn round where they stand, with the same mode and the fare that they have paid.
            let turned = Journey {
                destination: Spot::Listed(first.to),
                from: journey.road.and(journey.destination.card()),
                mid_road: true,
                distance: first.distance,
                covered: Metres(0),
                remainder: 0,
                behind: Metres(0),
                ..journey
            };
            self.campaign.groups.by_id_mut(id)?.journey = Some(turned);
        }

        // A mode is a wish for the whole way, which `begin_leg` has weighed against this road's.
        let mut leg_edits = edits.clone();
        if from.is_some() {
            leg_edits = leg_edits.without("mode").without("shifts");
        }
        self.edit_leg(id, &leg_edits)
    }

    /// A mode that the GM has asked for must serve on some leg.
    fn check_way_bears(&mut self, way: &Way, mode: &Mode) -> Result<()> {
        let first = way
            .legs
            .iter()
            .find_map(|leg| self.campaign.roads.find(leg.road?));
        let Some(first) = first.filter(|_| !self.campaign.bears(way, mode)) else {
            return Ok(());
        };
        let cause = format!(
            "{} cannot use {} ({})",
            mode.name,
            self.campaign.road_name(first),
            self.campaign.road_terms(first)
        );
        self.refuse_unless_forced(cause, "leave out the mode, change the road")
    }

    pub(super) fn check_route_bears(&mut self, route: Route, mode: &Mode) -> Result<()> {
        if mode.routes.contains(&route) {
            return Ok(());
        }
        let cause = format!("{} cannot use a route of the kind {route}", mode.name);
        self.refuse_unless_forced(cause, &format!("choose route={}", list(&mode.routes, "or")))
    }

    fn check_shifts(&mut self, journey: &Journey, mode: &Mode) -> Result<()> {
        if journey.shifts.count() > mode.shifts {
            let most = count(mode.shifts, "Shift");
            self.refuse_unless_forced(
                format!("{} can keep going for only {most} a Day", mode.name),
                "give fewer",
            )?;
        }
        Ok(())
    }

    fn check_everyone_can_travel(&mut self, id: GroupId, mode: &Mode) -> Result<()> {
        let group = self.campaign.group(id)?;
        let overload = self.campaign.overload(group);
        let immobilized = self
            .campaign
            .active(group)
            .find(|member| member.is_immobilized());
        if mode.effort != Effort::Passenger
            && let Some(member) = immobilized
        {
            let cause = format!("{} is immobilized by a burn", member.name());
            self.refuse_unless_forced(cause, "travel as passengers")?;
        }
        if let Some(cause) = overload {
            self.refuse_unless_forced(cause, "lighten the load")?;
        }
        Ok(())
    }

    pub(super) fn journey_under_way(&mut self, id: GroupId) -> Result<&mut Journey> {
        let group = self.campaign.groups.by_id_mut(id)?;
        match &mut group.journey {
            Some(journey) => Ok(journey),
            None => refuse(
                format!("{} is not on a journey", group.name),
                "start one with `journey`",
            ),
        }
    }

    pub(super) fn press_on(&mut self, id: GroupId) -> Result<()> {
        let in_place_of = self.check_may_press_on(id)?;
        let short = self.short_of_the_fare(id)?;
        if self.journey_under_way(id)?.fare != Ticket::Paid && !short.is_empty() {
            self.refuse_unless_forced(
                format!("{} cannot pay the fare", self.names(&short)),
                "find the money",
            )?;
            self.pay_fare(id)?;
        }
        self.journey_under_way(id)?.moving_once = Some(true);
        self.report_on_group(
            Kind::Travel,
            id,
            &[],
            &format!("pressing on for this Shift{in_place_of}"),
        )
    }

    pub(super) fn stop_for_the_shift(&mut self, id: GroupId) -> Result<()> {
        self.journey_under_way(id)?.moving_once = Some(false);
        self.report_on_group(Kind::Travel, id, &[], "stopped for this Shift")
    }

    /// They stay where they are, on the road or off it.
    pub(super) fn abandon_journey(&mut self, id: GroupId) -> Result<()> {
        let journey = self.journey_under_way(id)?.clone();
        let goal = journey.goal();
        let group = self.campaign.groups.by_id_mut(id)?;
        group.halted = group.where_it_would_halt();
        group.journey = None;
        let text = format!(
            "gives up the journey to {} after {}",
            self.campaign.spot_name(&goal),
            journey.whole_covered().rounded()
        );
        let told = format!(
            "{} up the journey to {}",
            group_does(&self.campaign.group(id)?.name, "gives", "give"),
            self.campaign.spot_name(&goal)
        );
        self.report(self.travel_report(id, &text, goal.card())?.told_as(told));
        Ok(())
    }

    /// The players hear it if they know the group, and all the places that it names.
    pub(super) fn travel_report(
        &self,
        id: GroupId,
        text: &str,
        places: impl IntoIterator<Item = CardId>,
    ) -> Result<Report> {
        let text = format!("{}: {text}", self.campaign.group(id)?.name);
        Ok(places
            .into_iter()
            .fold(Report::new(Kind::Travel, text).naming(id), Report::naming))
    }
}
