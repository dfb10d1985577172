//! Which function carries out each event.

use super::reducer::Reducer;
use crate::{
    campaign::{event::Event, report::Kind, state::CharacterId},
    refusal::Result,
    rules::Duration,
};

impl Reducer<'_> {
    pub(super) fn dispatch(&mut self, event: &Event) -> Result<()> {
        match event {
            Event::Add { name, group, edits } => self.add_character(name, *group, edits)?,
            Event::Edit { who, edits } => {
                self.for_each(who, |reducer, id| reducer.edit_character(id, edits))?
            }
            Event::Adjust { who, gauge, by } => self.adjust(who, *gauge, *by)?,
            Event::Copy { who, name } => self.copy_character(*who, name)?,
            Event::Remove(who) => self.for_each(who, Self::remove_character)?,
            Event::Skill { who, name, dice } => self.set_skill(who, name, *dice)?,
            Event::Attribute { who, name, dice } => self.set_attribute(who, name, *dice)?,
            Event::Import(characters) => self.import(characters)?,

            Event::Item {
                who,
                name,
                edits,
                paid,
            } => self.for_each(who, |reducer, id| match paid {
                Some(price) => reducer.buy_item(id, name, edits, *price),
                None => reducer.set_item(id, name, edits),
            })?,
            Event::Drop { who, item, qty } => self.drop_item(*who, item, *qty)?,
            Event::Give {
                from,
                item,
                to,
                qty,
            } => self.give(*from, item, *to, *qty)?,
            Event::Use { who, item, qty } => self.use_item(*who, item, *qty)?,
            Event::Reload { who, weapon } => self.reload(*who, weapon)?,

            Event::Roll(roll) => self.roll(roll)?,
            Event::EndPursuit => self.end_pursuit()?,
            Event::NameRoll { name, text } => self.name_roll(name, text.as_deref())?,
            Event::Consequence { mishap, text } => self.report_consequence(mishap, text),
            Event::Note(text) => self.write_note(text)?,
            Event::PlainNote(text) => self.report_text(Kind::Note, &[], text),
            Event::Mark(name) => self.report_text(Kind::Mark, &[], name),
            Event::NewSession(title) => self.new_session(title),
            Event::TitleSession(title) => self.title_session(title),
            Event::TitleCampaign(title) => self.title_campaign(title),
            Event::House(rules) => self.set_house_rules(rules)?,
            Event::HouseRule { setting, value } => {
                let rules = self.campaign.rules.with(*setting, value.as_deref())?;
                self.set_house_rules(&rules)?
            }

            Event::NextShift { stops } => {
                let next_shift = self.campaign.now.next(Duration::SHIFT);
                self.advance(next_shift, *stops, &[])?
            }
            Event::Advance { to, stops } => self.advance(*to, *stops, &[])?,
            Event::Continue { stops, dice } => self.resume(*stops, dice)?,
            Event::Halt => self.halt()?,
            Event::SetDate(to) => self.set_date(*to)?,
            Event::Remind(reminder) => self.add_reminder(reminder),
            Event::Forget(reminder) => self.remove_reminder(reminder)?,

            Event::Routine { who, routine } => self.set_routine(who, *routine)?,
            Event::Rota(days) => self.set_rota(days)?,
            Event::Together(events) => {
                for event in events {
                    self.dispatch(event)?;
                }
            }
            Event::Doing { who, activity } => self.set_activity(who, *activity)?,
            Event::Watch { who, shifts } => self.set_watches(who, *shifts)?,
            Event::CountAsRest(who) => self.count_as_rest(who)?,
            Event::Wear {
                who,
                clothing,
                term,
            } => self.wear(who, *clothing, *term)?,
            Event::Ration {
                who,
                water,
                food,
                spare_sup,
                term,
            } => self.set_rations(who, *water, *food, *spare_sup, *term)?,
            Event::Weather {
                group,
                pattern,
                term,
            } => self.set_weather(*group, *pattern, *term)?,
            Event::Stock { group, water, food } => self.set_stores(*group, *water, *food)?,
            Event::Drink { who, amount, from } => {
                self.for_each(who, |reducer, id| reducer.consume(id, *amount, *from))?
            }
            Event::Eat { who, amount, from } => {
                self.for_each(who, |reducer, id| reducer.consume(id, *amount, *from))?
            }

            Event::Damage { who, amount } => {
                self.for_each(who, |reducer, id| reducer.damage(id, *amount))?
            }
            Event::Fall {
                who,
                height,
                landing,
                test,
            } => self.for_each(who, |reducer, id| reducer.fall(id, *height, *landing, test))?,
            Event::Burn {
                who,
                location,
                contact,
            } => self.burn(*who, *location, *contact)?,
            Event::Ignite { who, location } => self.ignite(*who, *location)?,
            Event::Extinguish { who, test } => self.extinguish(*who, test.as_ref())?,
            Event::Care {
                who,
                location,
                heals_in,
            } => self.treat_burn(*who, *location, *heals_in)?,
            Event::Infection {
                who,
                location,
                test,
            } => self.check_infection(*who, *location, test)?,
            Event::Smoke {
                who,
                time,
                gas,
                breath,
            } => self.for_each(who, |reducer, id| {
                reducer.expose_to_smoke(id, *time, *gas, *breath)
            })?,
            Event::Breath { who, breath } => {
                self.for_each(who, |reducer, id| reducer.set_breath(id, *breath))?
            }
            Event::Condition { who, name, edits } => {
                self.for_each(who, |reducer, id| reducer.set_condition(id, name, edits))?
            }
            Event::Cure { who, name } => self.cure(who, name)?,

            Event::Source {
                name,
                level,
                at,
                edits,
            } => self.set_source(name, *level, at.as_ref(), edits)?,
            Event::Find { name, die } => self.open_find(name, *die)?,
            Event::Market { source, condition } => self.set_market_condition(*source, condition)?,
            Event::Haggle { source, bargain } => self.haggle(*source, bargain)?,
            Event::Buy { source, shares } => self.buy(*source, shares)?,
            Event::Refresh { source, at: time } => self.refresh_source(*source, *time)?,
            Event::Close(source) => self.close_source(*source)?,

            Event::March { who, place } => self.move_in_marching_order(*who, *place)?,
            Event::Job { group, job, holder } => self.assign_job(*group, *job, *holder)?,
            Event::Handler { of, handler } => self.assign_handler(*of, *handler)?,
            Event::Porter { group, porter } => self.assign_porter(*group, *porter)?,
            Event::Group {
                group,
                place,
                edits,
            } => self.edit_group(*group, place.as_deref(), edits)?,
            Event::Split {
                name,
                who,
                water,
                food,
            } => self.split(name, who, *water, *food)?,
            Event::Join { who, group } => self.join(who, *group)?,
            Event::Merge { from, into } => self.merge(*from, *into)?,

            Event::Journey {
                group,
                heading,
                edits,
            } => self.set_journey(*group, heading, edits)?,
            Event::Town(event) => self.play_town(event)?,
            Event::Scene(event) => self.play_scene(event)?,
            Event::World(event) => self.change_world(event)?,
            Event::Moving {
                group,
                moving: true,
            } => self.press_on(*group)?,
            Event::Moving {
                group,
                moving: false,
            } => self.stop_for_the_shift(*group)?,
            Event::Abandon(group) => self.abandon_journey(*group)?,
        }
        Ok(())
    }

    fn for_each(
        &mut self,
        who: &[CharacterId],
        mut act: impl FnMut(&mut Self, CharacterId) -> Result<()>,
    ) -> Result<()> {
        for &id in who {
            act(self, id)?;
        }
        Ok(())
    }
}
