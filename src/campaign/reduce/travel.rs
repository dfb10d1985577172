//! Journeys.

use super::reducer::Reducer;
use crate::{
    campaign::{
        happening::Happening,
        report::Kind,
        state::{Group, GroupId, Journey, Shifts},
    },
    input::{Value, field::Edits},
    refusal::{Result, refuse},
    rules::{
        Grams, Quantity,
        rest::Activity,
        travel::{Effort, Mode},
    },
    wording::{count, list},
};

const BY_DAY: Shifts = Shifts([false, true, true, false]);
const ROUND_THE_CLOCK: Shifts = Shifts([true; 4]);

impl Reducer<'_> {
    /// Starts a journey, or changes the one under way.
    pub(super) fn set_journey(
        &mut self,
        id: GroupId,
        destination: Option<&str>,
        edits: &Edits<Journey>,
    ) -> Result<()> {
        let group = self.campaign.group(id)?;
        let old = journey_to_change(group, destination, edits);
        if old.is_none() && destination.is_none() {
            return refuse(
                format!("{} is not on a journey", group.name),
                "start one like `journey to Kesh distance=120km`",
            );
        }
        let mut journey = edited_journey(old, destination, edits)?;

        let mode = self.campaign.rules.mode(&journey.mode)?.clone();
        journey.mode.clone_from(&mode.key);
        if old.is_none() && !edits.has("route") {
            journey.route = mode.routes.first().copied().unwrap_or_default();
        }
        let mode_is_new = old.is_none_or(|old| old.mode != journey.mode);
        if mode_is_new {
            journey.moved_today = Shifts::default();
        }
        if mode_is_new && !edits.has("shifts") {
            journey.shifts = self.usual_shifts(group, &mode);
        }

        let group = self.campaign.groups.by_id_mut(id)?;
        group.journey = Some(journey.clone());
        let is_hauled = mode.effort != Effort::Walk || !mode.pack.is_zero();
        let shoulders_cargo = std::mem::replace(&mut group.stores.stowed, is_hauled) && !is_hauled;
        self.halt_spent_journeys();
        self.check_mode_allows(&journey, &mode)?;
        self.check_everyone_can_travel(id, &mode)?;
        self.report_journey(id, &journey, &mode)?;
        if shoulders_cargo {
            self.report_cargo(id)?;
        }
        Ok(())
    }

    fn report_cargo(&mut self, id: GroupId) -> Result<()> {
        let group = self.campaign.group(id)?;
        let carried: Grams = self
            .campaign
            .loads(group)
            .map(|(_, load)| load.provisions)
            .sum();
        if carried.is_zero() {
            return Ok(());
        }
        self.report_on_group(
            Kind::Travel,
            id,
            &[],
            &format!("now carries {} of provisions", carried.rounded()),
        )
    }

    /// Round the clock for passengers who can go on. Otherwise where the routine says travel, or by
    /// day.
    fn usual_shifts(&self, group: &Group, mode: &Mode) -> Shifts {
        if mode.effort == Effort::Passenger && mode.shifts == 4 {
            return ROUND_THE_CLOCK;
        }
        let anyone_travels = |shift: usize| {
            let mut members = self.campaign.active(group);
            members.any(|member| member.orders.routine[shift] == Activity::Travel)
        };
        let routine = Shifts([0, 1, 2, 3].map(anyone_travels));
        if (1..=mode.shifts).contains(&routine.count()) {
            routine
        } else {
            BY_DAY
        }
    }

    fn check_mode_allows(&mut self, journey: &Journey, mode: &Mode) -> Result<()> {
        let name = &mode.name;
        if !mode.routes.contains(&journey.route) {
            let cause = format!("{name} cannot use a route of the kind {}", journey.route);
            let remedy = format!("choose route={}", list(&mode.routes, "or"));
            self.refuse_unless_forced(cause, &remedy)?;
        }
        if journey.shifts.count() > mode.shifts {
            let most = count(mode.shifts, "Shift");
            let cause = format!("{name} can keep going for only {most} a Day");
            self.refuse_unless_forced(cause, "give fewer")?;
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

    fn report_journey(&mut self, id: GroupId, journey: &Journey, mode: &Mode) -> Result<()> {
        let group = self.campaign.group(id)?;
        let left = (journey.distance - journey.covered).rounded();
        let shifts = journey.shifts.write();
        let arrival = match self.campaign.project().of(id).arrival {
            Some(time) => format!("arriving {}", time.brief()),
            None => "not moving".into(),
        };
        let text = format!(
            "{left} to {} ({}, {}), moving in Shift {shifts}, {arrival}",
            journey.destination, mode.name, journey.route
        );
        let members = group.members.clone();
        self.report_on_group(Kind::Travel, id, &[], &text)?;
        self.warn_of_rota(&members);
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
        self.journey_under_way(id)?.moving_once = Some(true);
        let text = format!("pressing on for this Shift{in_place_of}");
        self.report_on_group(Kind::Travel, id, &[], &text)
    }

    pub(super) fn stop_for_the_shift(&mut self, id: GroupId) -> Result<()> {
        self.journey_under_way(id)?.moving_once = Some(false);
        self.report_on_group(Kind::Travel, id, &[], "stopped for this Shift")
    }

    pub(super) fn abandon_journey(&mut self, id: GroupId) -> Result<()> {
        let journey = self.journey_under_way(id)?;
        let text = format!(
            "gives up the journey to {} after {}",
            journey.destination,
            journey.covered.rounded()
        );
        self.campaign.groups.by_id_mut(id)?.journey = None;
        self.report_on_group(Kind::Travel, id, &[], &text)
    }

    /// True if any group has arrived.
    pub(super) fn end_finished_journeys(&mut self) -> bool {
        let mut any_arrived = false;
        for group_index in 0..self.campaign.groups.len() {
            let group = &mut self.campaign.groups[group_index];
            if let Some(journey) = group.journey.take_if(|journey| journey.parts_left() == 0) {
                group.place = journey.destination;
                let arrival = Happening::Arrived { group: group.id };
                if self.pretence.ends_at_arrival {
                    for id in &group.members {
                        if let Ok(member) = self.campaign.characters.by_id_mut(*id) {
                            member.sheet.absent = true;
                        }
                    }
                }
                self.announce(arrival);
                any_arrived = true;
            }
        }
        any_arrived
    }
}

/// The journey under way, unless a new destination with its own distance starts another.
fn journey_to_change<'a>(
    group: &'a Group,
    destination: Option<&str>,
    edits: &Edits<Journey>,
) -> Option<&'a Journey> {
    let journey = group.journey.as_ref()?;
    let goes_elsewhere = destination.is_some_and(|new| new != journey.destination);
    if goes_elsewhere && edits.has("distance") {
        None
    } else {
        Some(journey)
    }
}

/// A copy of `old`, or a new journey on foot, with the edits made.
fn edited_journey(
    old: Option<&Journey>,
    destination: Option<&str>,
    edits: &Edits<Journey>,
) -> Result<Journey> {
    let mut journey = match old {
        Some(old) => old.clone(),
        None => Journey {
            mode: "foot".into(),
            ..Journey::default()
        },
    };
    if let Some(destination) = destination {
        journey.destination = destination.into();
    }
    edits.apply(&mut journey)?;
    if journey.covered >= journey.distance {
        return refuse(
            "the journey has no distance left to cover",
            "give one like distance=120km",
        );
    }
    Ok(journey)
}
