//! Standing orders, and changing them for one Shift.

use std::fmt::Display;

use super::reducer::Reducer;
use crate::{
    campaign::{
        Character,
        event::Term,
        report::Kind,
        state::{Allowance, CharacterId, Group, GroupId, Provision, Shifts},
    },
    input::Value,
    refusal::{Result, refuse},
    rules::{
        Celsius, Grams, Millilitres,
        exposure::{Climate, Clothing, Tier},
        rest::{Activity, Spent},
        travel::Effort,
        weather::Weather,
    },
    wording::join,
};

impl Reducer<'_> {
    pub(super) fn set_routine(
        &mut self,
        who: &[CharacterId],
        routine: [Activity; 4],
    ) -> Result<()> {
        let text = format!("routine {}", join(routine, " "));
        self.change_each(Kind::Orders, who, &text, |character| {
            character.orders.routine = routine;
            character.orders.activity_once = None;
        })?;
        self.warn_of_rota(who);
        Ok(())
    }

    pub(super) fn set_watches(&mut self, who: &[CharacterId], shifts: Shifts) -> Result<()> {
        let text = if shifts.count() == 0 {
            "off the watch rota".into()
        } else {
            format!("on watch in Shift {}", shifts.write())
        };
        self.change_each(Kind::Orders, who, &text, |character| {
            character.orders.watches = shifts;
        })?;
        self.warn_of_rota(who);
        Ok(())
    }

    /// A watch goes on the rota, over whatever the routine had there.
    pub(super) fn set_rota(&mut self, days: &[(CharacterId, [Activity; 4])]) -> Result<()> {
        for &(id, day) in days {
            self.change_each(Kind::Orders, &[id], &join(day, ", "), |character| {
                (character.orders.routine, character.orders.watches) = character.orders.split(day);
                character.orders.activity_once = None;
            })?;
        }
        self.warn_of_rota(&Vec::from_iter(days.iter().map(|(id, _)| *id)));
        Ok(())
    }

    /// Warns of what is amiss in each group to which one of `who` belongs.
    pub(super) fn warn_of_rota(&mut self, who: &[CharacterId]) {
        let mut warnings = Vec::new();
        for group in self.campaign.groups.iter() {
            if who.iter().any(|id| group.members.contains(id)) {
                let members: Vec<_> = self.campaign.members(group).collect();
                warnings.extend(self.campaign.rota_warnings(group, &members));
            }
        }
        for warning in warnings {
            self.report_text(Kind::Stop, &[], warning);
        }
    }

    /// For this Shift only.
    pub(super) fn set_activity(
        &mut self,
        who: &[CharacterId],
        activity: Option<Activity>,
    ) -> Result<()> {
        let text = match activity {
            Some(activity) => format!("{activity} for the rest of this Shift"),
            None => "back to the routine".into(),
        };
        self.change_each(Kind::Orders, who, &text, |character| {
            character.orders.activity_once = activity;
        })?;
        self.halt_where_nobody_travels()
    }

    /// One who rests can be carried, but not everyone.
    fn halt_where_nobody_travels(&mut self) -> Result<()> {
        let campaign = &self.campaign;
        let stays = |person: &Character| {
            person
                .orders
                .activity_once
                .is_some_and(|activity| activity != Activity::Travel)
        };
        let mut halted = Vec::new();
        for group in campaign.groups.iter() {
            let is_under_way = group
                .journey
                .as_ref()
                .is_some_and(|journey| journey.is_due_to_move(campaign.now));
            let are_passengers = campaign.effort(group) == Effort::Passenger;
            let mut people = campaign.people(group).peekable();
            if is_under_way && !are_passengers && people.peek().is_some() && people.all(stays) {
                halted.push(group.id);
            }
        }
        for id in halted {
            self.stop_for_the_shift(id)?;
        }
        Ok(())
    }

    /// Gives back the point that the Shift cost, if it cost one.
    pub(super) fn count_as_rest(&mut self, who: &[CharacterId]) -> Result<()> {
        let shift = self.campaign.now.shift();
        let text = "this Shift counts as rest";
        self.change_each(Kind::Orders, who, text, |character| {
            if character.rest.spent == Spent::Overworked {
                character.vitals.stamina += 1;
            }
            character.cap_stamina();

            let sleeps = character.orders.standing(shift) == Activity::Sleep
                || character.orders.activity_once == Some(Activity::Sleep);
            character.rest.spent = if sleeps {
                Spent::CountedAsSleep
            } else {
                Spent::CountedAsRest
            };
        })
    }

    pub(super) fn wear(
        &mut self,
        who: &[CharacterId],
        clothing: Clothing,
        term: Term,
    ) -> Result<()> {
        let text = with_term(clothing.described(), term, "Shift");
        self.change_each(Kind::Orders, who, &text, |character| match term {
            Term::Once => character.orders.clothing_once = Some(clothing),
            Term::Standing => {
                character.orders.clothing = clothing;
                character.orders.clothing_once = None;
            }
        })?;
        self.warn_of_cold_gear(who)
    }

    /// Cold gear in Deadly Heat is past the end of the book's scale.
    fn warn_of_cold_gear(&mut self, who: &[CharacterId]) -> Result<()> {
        for &id in who {
            let character = self.campaign.character(id)?;
            let group = self.campaign.group_of(id)?;
            let in_cold_gear = character.orders.worn().cold_rating().is_some();
            if in_cold_gear && self.faces_deadly_heat(character, group) {
                let text = format!(
                    "{} wears cold gear in Deadly Heat: it stays Deadly, and anything worse is the GM's call",
                    character.name()
                );
                self.report_text(Kind::Stop, &[id], text);
            }
        }
        Ok(())
    }

    /// In any Shift, and before their clothing counts.
    fn faces_deadly_heat(&self, character: &Character, group: &Group) -> bool {
        let typed = group
            .weather
            .iter()
            .chain(&group.weather_once)
            .map(|temperature| Weather::typed(*temperature));
        let today = (0..4).map(|shift| self.campaign.weather_in(group, shift));
        typed.chain(today).any(|weather| {
            self.campaign
                .exposure(character, group, weather, Clothing::Normal)
                .is_some_and(|exposure| exposure.climate == Climate::Heat(Tier::Deadly))
        })
    }

    pub(super) fn set_rations(
        &mut self,
        who: &[CharacterId],
        water: Option<Allowance<Millilitres>>,
        food: Option<Allowance<Grams>>,
        spare_sup: Option<bool>,
        term: Term,
    ) -> Result<()> {
        let mut parts = Vec::new();
        if let Some(water) = water {
            parts.push(format!("water {}", water.write()));
        }
        if let Some(food) = food {
            parts.push(format!("food {}", food.write()));
        }
        if let Some(spare_sup) = spare_sup {
            let verb = if spare_sup { "no" } else { "uses" };
            parts.push(format!("{verb} SUP for Rations"));
        }
        if parts.is_empty() {
            return refuse(
                "no order is given",
                "write it like `ration all water=half food=full`",
            );
        }

        let text = with_term(parts.join(", "), term, "Day");
        self.change_each(Kind::Orders, who, &text, |character| {
            if let Some(water) = water {
                set_allowance(character, water, term);
            }
            if let Some(food) = food {
                set_allowance(character, food, term);
            }
            if let Some(spare_sup) = spare_sup {
                character.orders.spare_sup = spare_sup;
            }
        })
    }

    pub(super) fn set_weather(
        &mut self,
        id: GroupId,
        pattern: [Celsius; 4],
        term: Term,
    ) -> Result<()> {
        let now = self.campaign.now;
        let group = self.campaign.groups.by_id_mut(id)?;
        let steady = pattern == [pattern[0]; 4];
        if term == Term::Standing {
            group.weather = pattern;
            group.weather_typed = true;
            group.fronts.retain(|front| front.from > now);
            group.weather_once = None;
        } else if steady {
            group.weather_once = Some(pattern[0]);
        } else {
            return refuse(
                "one Shift has one temperature",
                "give one, or leave out `once`",
            );
        }

        let members = group.members.clone();
        let shown = if steady { &pattern[..1] } else { &pattern[..] };
        let text = with_term(join(shown, " "), term, "Shift");
        self.report_on_group(Kind::Orders, id, &[], &text)?;
        self.warn_of_cold_gear(&members)
    }

    pub(super) fn end_one_shift_orders(&mut self) {
        for character in self.campaign.characters.iter_mut() {
            character.orders.activity_once = None;
            character.orders.clothing_once = None;
        }
        for group in self.campaign.groups.iter_mut() {
            group.weather_once = None;
            if let Some(journey) = &mut group.journey {
                journey.moving_once = None;
            }
        }
    }
}

/// An order's text, with how long it lasts unless it stands.
fn with_term(order: impl Display, term: Term, unit: &str) -> String {
    match term {
        Term::Once => format!("{order}, this {unit} only"),
        Term::Standing => order.to_string(),
    }
}

fn set_allowance<Q: Provision>(character: &mut Character, allowance: Allowance<Q>, term: Term) {
    let today = Q::intake_mut(&mut character.today);
    match term {
        Term::Once => today.order = Some(allowance),
        Term::Standing => {
            today.order = None;
            *Q::order_mut(&mut character.orders) = allowance;
        }
    }
}
