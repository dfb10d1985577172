//! Journeys.

use super::Reducer;
use crate::{
    campaign::{
        report::Kind,
        state::{GroupId, Journey, Shifts},
    },
    input::{Value, field::Edits},
    refusal::{Result, refuse},
    rules::{
        Grams, Quantity,
        encumbrance::Encumbrance,
        rest::Activity,
        travel::{Effort, Mode},
    },
    wording::{count, list},
};

impl Reducer<'_> {
    /// Starts a journey, or changes the one under way if the destination is the same or not given.
    pub(super) fn journey(
        &mut self,
        id: GroupId,
        destination: Option<&str>,
        edits: &Edits<Journey>,
    ) -> Result<()> {
        let group = self.campaign.group(id)?;
        let old = group.journey.clone().filter(|it| {
            destination.is_none_or(|new| new == it.destination) || !edits.has("distance")
        });
        let mut journey = match (old.clone(), destination) {
            (Some(old), _) => old,
            (None, Some(_)) => Journey {
                mode: "foot".into(),
                ..Journey::default()
            },
            (None, None) => {
                return refuse(
                    format!("{} is not on a journey", group.name),
                    "start one like `journey to Kesh distance=120km`",
                );
            }
        };
        journey.destination = destination.map_or(journey.destination, String::from);
        edits.apply(&mut journey)?;
        if journey.covered >= journey.distance {
            return refuse(
                "the journey has no distance left to cover",
                "give one like distance=120km",
            );
        }
        let mode = self.campaign.rules.mode(&journey.mode)?.clone();
        journey.mode.clone_from(&mode.key);
        if old.as_ref().is_none_or(|old| old.mode != journey.mode) {
            if !edits.has("route") && old.is_none() {
                journey.route = mode.routes.first().copied().unwrap_or_default();
            }
            if !edits.has("shifts") {
                journey.shifts = self.usual_shifts(id, &mode)?;
            }
        }
        self.campaign.groups.by_id_mut(id)?.journey = Some(journey.clone());
        self.check_journey(id, &journey, &mode)?;
        let group = self.campaign.group(id)?;
        let arrival = self
            .campaign
            .arrival(group)
            .map_or("not moving".into(), |at| format!("arriving {}", at.brief()));
        let (left, shifts, members) = (
            (journey.distance - journey.covered).rounded(),
            journey.shifts.write(),
            group.members.clone(),
        );
        let text = format!(
            "{left} to {} ({}, {}), moving in Shift {shifts}, {arrival}",
            journey.destination, mode.name, journey.route
        );
        self.say_of_group(Kind::Travel, id, &[], &text)?;
        self.warn_of_rota(&members)
    }

    /// Round the clock for passengers who can go on. Otherwise where the routine says travel, or by day.
    fn usual_shifts(&self, id: GroupId, mode: &Mode) -> Result<Shifts> {
        let members = self.campaign.active(self.campaign.group(id)?);
        let routine = Shifts([0, 1, 2, 3].map(|shift| {
            members
                .clone()
                .any(|it| it.orders.routine[shift] == Activity::Travel)
        }));
        Ok(match mode.effort {
            Effort::Passenger if mode.shifts == 4 => Shifts([true; 4]),
            _ if (1..=mode.shifts).contains(&routine.count()) => routine,
            _ => Shifts([false, true, true, false]),
        })
    }

    fn check_journey(&mut self, id: GroupId, journey: &Journey, mode: &Mode) -> Result<()> {
        if !mode.routes.contains(&journey.route) {
            let remedy = format!("choose route={}", list(&mode.routes, "or"));
            self.forbid(
                format!(
                    "{} cannot use a route of the kind {}",
                    mode.name, journey.route
                ),
                &remedy,
            )?;
        }
        if journey.shifts.count() > mode.shifts {
            self.forbid(
                format!(
                    "{} can keep going for only {} a Day",
                    mode.name,
                    count(mode.shifts, "Shift")
                ),
                "give fewer",
            )?;
        }
        let helpless = self
            .campaign
            .active(self.campaign.group(id)?)
            .find(|it| it.is_immobilized() && mode.effort != Effort::Passenger);
        if let Some(name) = helpless.map(|it| it.name().to_owned()) {
            self.forbid(
                format!("{name} is immobilized by a burn"),
                "travel as passengers",
            )?;
        }
        let group = self.campaign.group(id)?;
        let loads: Vec<_> = self
            .campaign
            .loads(group)
            .filter(|(it, _)| it.is_active())
            .collect();
        let stuck = loads.iter().find(|(_, load)| {
            mode.effort == Effort::Walk && load.encumbrance() == Encumbrance::Overloaded
        });
        let stores = group.stores.food.amount().unwrap_or_default()
            + group.stores.water.amount().unwrap_or_default().mass();
        let freight = loads.iter().map(|(_, load)| load.items).sum::<Grams>() + stores;
        match (stuck, mode.cargo) {
            (Some((it, load)), _) => {
                let cause = format!(
                    "{} carries {}, over three times their capacity",
                    it.name(),
                    load.total().rounded()
                );
                self.forbid(cause, "lighten the load")
            }
            (_, Some(cargo)) if freight > cargo => self.forbid(
                format!("{} hauls {cargo}, not {freight}", mode.name),
                "lighten the load",
            ),
            _ => Ok(()),
        }
    }

    fn under_way(&mut self, id: GroupId) -> Result<&mut Journey> {
        let group = self.campaign.groups.by_id_mut(id)?;
        let name = &group.name;
        group.journey.as_mut().map_or_else(
            || {
                refuse(
                    format!("{name} is not on a journey"),
                    "start one with `journey`",
                )
            },
            Ok,
        )
    }

    pub(super) fn moving(&mut self, id: GroupId, moving: bool) -> Result<()> {
        self.under_way(id)?.moving_once = Some(moving);
        self.say_of_group(
            Kind::Travel,
            id,
            &[],
            if moving {
                "pressing on for this Shift"
            } else {
                "stopped for this Shift"
            },
        )
    }

    pub(super) fn abandon(&mut self, id: GroupId) -> Result<()> {
        let journey = self.under_way(id)?;
        let text = format!(
            "gives up the journey to {} after {}",
            journey.destination,
            journey.covered.rounded()
        );
        self.campaign.groups.by_id_mut(id)?.journey = None;
        self.say_of_group(Kind::Travel, id, &[], &text)
    }
}
