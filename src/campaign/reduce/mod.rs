//! The reducer. It hands each event to the module for its subject.

mod advance;
mod attempt;
mod calendar;
mod hazards;
mod instant;
mod items;
mod meals;
mod notes;
mod orders;
mod party;
mod rolls;
mod roster;
mod sources;
mod travel;
mod vitals;

use super::{
    event::{Event, Request},
    happening::{Effect, Happening, Sink},
    report::{Kind, Report},
    state::{Campaign, Character, CharacterId, GroupId},
    view,
};
use crate::{
    campaign::report::Hazard,
    dice::Dice,
    refusal::{Refusal, Result},
    rules::{Duration, Instant},
    wording::list,
};

/// Carries out an order on a copy of the campaign, so that a refusal leaves nothing half done.
pub fn reduce(
    before: &Campaign,
    order: &Request,
    dice: &mut Dice,
    sink: &mut dyn Sink,
) -> Result<Campaign> {
    let mut campaign = before.clone();
    let (forced, secret) = (order.forced, order.secret);
    // A Contest shares out typed dice between its sides itself.
    let (event, typed) = rolls::hand_out(&order.event, order.typed.as_ref(), before);
    dice.using(typed, |dice| {
        Reducer {
            campaign: &mut campaign,
            dice,
            sink,
            forced,
            secret,
            stops: None,
            awaits_dice: false,
        }
        .dispatch(&event)
    })?;
    campaign.check_since(before)?;
    remember_emptied_groups(before, &mut campaign);
    if secret && !forced && would_show(&order.event, before, &campaign) {
        return Err(Refusal::rule(
            "this change would show to the players",
            "use a secret note or a hidden character, or keep just the log line secret",
        ));
    }
    Ok(campaign)
}

/// A group with no members stays as well known as it was when it last had some.
fn remember_emptied_groups(before: &Campaign, after: &mut Campaign) {
    for group in after.groups.iter_mut() {
        let was_known = || before.is_known(group.id.any()) == Some(true);
        group.remembered = group.members.is_empty() && was_known();
    }
}

/// Whether the players could tell from their own screen what a secret event did.
fn would_show(event: &Event, before: &Campaign, after: &Campaign) -> bool {
    // A secret roll may cost Stamina or SUP, and a secret condition shows veiled.
    let may_show = matches!(
        event,
        Event::Roll(_)
            | Event::Use { .. }
            | Event::Reload { .. }
            | Event::Fall { .. }
            | Event::Condition { .. }
            | Event::Cure { .. }
    );
    !may_show && view::looks_different(before, after)
}

/// Advances in place and without stops, for a forecast's own copy.
pub(super) fn play_forward(
    campaign: &mut Campaign,
    to: Instant,
    dice: &mut Dice,
    sink: &mut dyn Sink,
) -> Result<()> {
    Reducer {
        campaign,
        dice,
        sink,
        forced: false,
        secret: false,
        stops: None,
        awaits_dice: false,
    }
    .dispatch(&Event::Advance {
        to,
        stops: super::event::Stops::Nonstop,
    })
}

struct Reducer<'a> {
    campaign: &'a mut Campaign,
    dice: &'a mut Dice,
    sink: &'a mut dyn Sink,
    forced: bool,
    secret: bool,
    /// Reasons to stop the clock, while an advance that heeds them is running.
    stops: Option<Vec<String>>,
    /// That advance also waits for table dice.
    awaits_dice: bool,
}

impl Reducer<'_> {
    fn dispatch(&mut self, event: &Event) -> Result<()> {
        match event {
            Event::Add { name, group, edits } => self.add(name, *group, edits),
            Event::Edit { who, edits } => self.each(who, |cx, id| cx.edit(id, edits)),
            Event::Adjust { who, gauge, by } => self.adjust(who, *gauge, *by),
            Event::Copy { who, name } => self.copy(*who, name),
            Event::Remove(who) => self.remove(*who),
            Event::Skill { who, name, dice } => self.skill(who, name, *dice),
            Event::Attribute { who, name, dice } => self.attribute(who, name, *dice),
            Event::Import(characters) => self.import(characters),

            Event::Item { who, name, edits } => self.each(who, |cx, id| cx.item(id, name, edits)),
            Event::Drop { who, item } => self.drop_item(*who, item),
            Event::Give {
                from,
                item,
                to,
                qty,
            } => self.give(*from, item, *to, *qty),
            Event::Use { who, item, qty } => self.use_item(*who, item, *qty),
            Event::Reload { who, weapon } => self.reload(*who, weapon),

            Event::Roll(roll) => self.roll(roll),
            Event::EndPursuit => self.end_pursuit(),
            Event::NameRoll { name, text } => self.name_roll(name, text.as_deref()),
            Event::Consequence { mishap, text } => self.consequence(mishap, text),
            Event::Note(text) => self.note(text),
            Event::Mark(name) => self.mark(name),
            Event::NewSession(title) => self.new_session(title),
            Event::TitleSession(title) => self.title_session(title),
            Event::TitleCampaign(title) => self.title_campaign(title),
            Event::House(rules) => self.house(rules),

            Event::HouseRule { setting, value } => {
                self.house(&self.campaign.rules.with(*setting, value.as_deref())?)
            }
            Event::NextShift { stops } => {
                self.advance(self.campaign.now.next(Duration::SHIFT), *stops, &[])
            }
            Event::Advance { to, stops } => self.advance(*to, *stops, &[]),
            Event::Continue { stops, dice } => self.resume(*stops, dice),
            Event::Halt => self.halt(),
            Event::SetDate(to) => self.set_date(*to),
            Event::Remind(reminder) => self.remind(reminder),
            Event::Forget(reminder) => self.forget(reminder),

            Event::Routine { who, routine } => self.routine(who, *routine),
            Event::Doing { who, activity } => self.doing(who, *activity),
            Event::Watch { who, shifts } => self.watch(who, *shifts),
            Event::CountAsRest(who) => self.count_as_rest(who),
            Event::Wear {
                who,
                clothing,
                term,
            } => self.wear(who, *clothing, *term),
            Event::Ration {
                who,
                water,
                food,
                spare_sup,
                term,
            } => self.ration(who, *water, *food, *spare_sup, *term),
            Event::Weather {
                group,
                pattern,
                term,
            } => self.weather(*group, *pattern, *term),
            Event::Stock { group, water, food } => self.stock(*group, *water, *food),
            Event::Drink { who, amount, from } => {
                self.each(who, |cx, id| cx.consume(id, *amount, *from))
            }
            Event::Eat { who, amount, from } => {
                self.each(who, |cx, id| cx.consume(id, *amount, *from))
            }

            Event::Damage { who, amount } => self.each(who, |cx, id| {
                cx.damage(id, *amount, Hazard::Damage, "takes", Vec::new())
            }),
            Event::Fall {
                who,
                height,
                landing,
                test,
            } => self.each(who, |cx, id| cx.fall(id, *height, *landing, test)),
            Event::Burn {
                who,
                location,
                contact,
            } => self.burn(*who, *location, *contact),
            Event::Ignite { who, location } => self.ignite(*who, *location),
            Event::Extinguish { who, test } => self.extinguish(*who, test.as_ref()),
            Event::Care {
                who,
                location,
                heals_in,
            } => self.care(*who, *location, *heals_in),
            Event::Infection {
                who,
                location,
                test,
            } => self.infection(*who, *location, test),
            Event::Smoke {
                who,
                time,
                gas,
                breath,
            } => self.each(who, |cx, id| cx.smoke(id, *time, *gas, *breath)),
            Event::Breath { who, breath } => self.each(who, |cx, id| cx.breath(id, *breath)),
            Event::Condition { who, name, edits } => {
                self.each(who, |cx, id| cx.condition(id, name, edits))
            }
            Event::Cure { who, name } => self.cure(who, name),

            Event::Source { name, level, edits } => self.source(name, *level, edits),
            Event::Find { name, die } => self.find(name, *die),
            Event::Market { source, condition } => self.market(*source, condition),
            Event::Haggle { source, bargain } => self.haggle(*source, bargain),
            Event::Buy { source, shares } => self.buy(*source, shares),
            Event::Refresh { source, at } => self.refresh(*source, *at),
            Event::Close(source) => self.close(*source),

            Event::March { who, place } => self.march(*who, *place),
            Event::Job { group, job, holder } => self.job(*group, *job, *holder),
            Event::Handler { of, handler } => self.handler(*of, *handler),
            Event::Porter { group, porter } => self.porter(*group, *porter),
            Event::Group { group, edits } => self.edit_group(*group, edits),
            Event::Split {
                name,
                who,
                water,
                food,
            } => self.split(name, who, *water, *food),
            Event::Join { who, group } => self.join(who, *group),
            Event::Merge { from, into } => self.merge(*from, *into),

            Event::Journey {
                group,
                destination,
                edits,
            } => self.journey(*group, destination.as_deref(), edits),
            Event::Moving { group, moving } => self.moving(*group, *moving),
            Event::Abandon(group) => self.abandon(*group),
        }
    }

    fn each(
        &mut self,
        who: &[CharacterId],
        mut act: impl FnMut(&mut Self, CharacterId) -> Result<()>,
    ) -> Result<()> {
        who.iter().try_for_each(|id| act(self, *id))
    }

    /// Changes several characters alike, and says so once, after their names.
    fn change(
        &mut self,
        kind: Kind,
        who: &[CharacterId],
        text: &str,
        mut change: impl FnMut(&mut Character),
    ) -> Result<()> {
        for id in who {
            change(self.campaign.characters.by_id_mut(*id)?);
        }
        self.say(kind, who, format!("{}: {text}", self.names(who)))
    }

    fn names(&self, who: &[CharacterId]) -> String {
        list(who.iter().map(|id| self.campaign.name(*id)), "and")
    }

    /// Returns `Ok`, so that it can end a reducer function.
    fn report(&mut self, mut report: Report) -> Result<()> {
        report.secret |= self.secret;
        self.sink.report(self.campaign, report);
        Ok(())
    }

    fn say(&mut self, kind: Kind, who: &[CharacterId], text: impl Into<String>) -> Result<()> {
        self.report(Report::new(kind, text).about(who))
    }

    /// A word for the GM alone.
    fn advise(&mut self, text: &str) -> Result<()> {
        self.report(Report::new(Kind::Rules, text).secretly())
    }

    /// Says something after a group's name. `who` lists anyone whom the text names.
    fn say_of_group(
        &mut self,
        kind: Kind,
        id: GroupId,
        who: &[CharacterId],
        text: &str,
    ) -> Result<()> {
        let group = self.campaign.group(id)?;
        let report = Report::new(kind, format!("{}: {text}", group.name)).about(who);
        self.report(report.naming(id))
    }

    fn happened(&mut self, happening: Happening) {
        if let Some(stops) = self.stops.as_mut().filter(|_| happening.stops_the_clock()) {
            stops.extend(happening.report(self.campaign).map(|report| report.text));
        }
        self.sink.happened(self.campaign, happening);
    }

    /// Something befalls the character at index `at`.
    fn affect(&mut self, at: usize, effect: Effect) {
        self.happened(Happening::To(self.campaign.characters[at].id, effect));
    }

    /// Refuses on the rules' behalf, unless the GM has overridden them, which is logged.
    fn forbid(&mut self, cause: impl Into<String>, remedy: &str) -> Result<()> {
        if self.forced {
            return self.advise(&format!("Overridden by the GM: {}", cause.into()));
        }
        Err(Refusal::rule(cause, format!("{remedy}, or override it")))
    }

    /// The index of a character who must be alive for this.
    fn living(&mut self, id: CharacterId) -> Result<usize> {
        let at = self.campaign.characters.index_of(id)?;
        if !self.campaign.characters[at].is_alive() {
            self.forbid(
                format!("{} is dead", self.campaign.name(id)),
                "choose someone else",
            )?;
        }
        Ok(at)
    }
}
