//! The only code that changes a campaign. `dispatch` hands each event to its subject's module.

mod advance;
mod attempt;
mod broken_rest;
mod burns;
mod calendar;
mod circumstances;
mod conditions;
mod damage;
mod dispatch;
mod endurance;
mod giving;
mod groups;
mod instant;
mod items;
mod legs;
mod meals;
mod meetings;
mod midnight;
mod notes;
mod orders;
mod party;
mod places;
mod projection;
mod pursuit;
mod recovery;
mod reducer;
mod rejoining;
mod reminders;
mod rolls;
mod roster;
mod scene;
mod smoke;
mod sources;
mod supply;
mod timers;
mod town;
mod trade;
mod travel;
mod travel_reports;
mod typed_dice;
mod vitals;
mod weather;

use self::reducer::Reducer;
use super::{
    event::{Event, Request, SceneEvent, Stops},
    happening::Sink,
    state::Campaign,
    view,
};
use crate::{
    dice::Dice,
    refusal::{Refusal, Result},
    rules::Instant,
};

/// Carries out a request on a copy of the campaign, so that a refusal leaves nothing half done.
pub fn reduce(
    before: &Campaign,
    request: &Request,
    dice: &mut Dice,
    sink: &mut dyn Sink,
) -> Result<Campaign> {
    let mut campaign = before.clone();
    let contest = typed_dice::give_to_last_side(request, before);
    let (event, typed) = match &contest {
        Some(contest) => (contest, None),
        None => (&request.event, request.typed.as_ref()),
    };
    dice.using(typed, |dice| {
        let mut reducer = Reducer::new(&mut campaign, dice, sink);
        reducer.forced = request.forced;
        reducer.secret = request.secret;
        reducer.dispatch(event)?;
        reducer.question_new_skills(before);
        // Halfway through an instant, the Day's weather waits for its step.
        if reducer
            .campaign
            .pending
            .as_ref()
            .is_none_or(|pending| pending.step.is_none())
        {
            reducer.roll_weather();
        }
        Ok(())
    })?;

    campaign.check_since(before)?;
    campaign.check_new_names(before)?;
    remember_emptied_groups(before, &mut campaign);
    if request.secret && !request.forced && would_show(&request.event, before, &campaign) {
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
        group.remembered =
            group.members.is_empty() && before.is_known(group.id.any()) == Some(true);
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
    ) || matches!(event, Event::Scene(event) if !matches!(event, SceneEvent::Begin { .. } | SceneEvent::Loot { .. }));
    !may_show && view::looks_different(before, after)
}

/// Advances in place and without stops, for a forecast's own copy.
pub(super) fn play_forward(
    campaign: &mut Campaign,
    to: Instant,
    dice: &mut Dice,
    sink: &mut dyn Sink,
) -> Result<()> {
    let mut reducer = Reducer::new(campaign, dice, sink);
    reducer.pretence.ends_at_arrival = true;
    reducer.advance(to, Stops::Nonstop, &[])
}
