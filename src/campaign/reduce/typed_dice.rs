//! Whose dice they are, when faces are typed at the end of a Contest.

use crate::{
    campaign::{
        event::{Bargain, Event, Request},
        roll::{Approach, RollKind},
        state::Campaign,
    },
    dice::TypedDice,
};

/// The request's Contest with the typed dice on its last side, if there are just enough for that
/// side or the first has its own. Otherwise None, and they serve the whole command, in order.
pub(super) fn give_to_last_side(request: &Request, campaign: &Campaign) -> Option<Event> {
    let typed = request.typed.as_ref()?;
    let mut event = request.event.clone();
    let [first, last] = contest_sides(&mut event)?;
    if first.typed.is_none() && !are_just_enough(typed, last, campaign) {
        return None;
    }
    last.typed = Some(typed.clone());
    Some(event)
}

fn contest_sides(event: &mut Event) -> Option<&mut [Approach; 2]> {
    match event {
        Event::Roll(roll) => match &mut roll.kind {
            RollKind::Contest(sides) | RollKind::Pursuit(sides, _) => Some(sides),
            _ => None,
        },
        Event::Haggle {
            bargain: Bargain::Contest(sides),
            ..
        } => Some(sides),
        _ => None,
    }
}

fn are_just_enough(typed: &TypedDice, side: &Approach, campaign: &Campaign) -> bool {
    // A side that cannot be built is refused later, when it is rolled.
    let dice = match side.build(campaign) {
        Ok(built) => usize::from(built.pool.rolled_dice()),
        Err(_) => 0,
    };
    match typed {
        TypedDice::Faces(faces) => faces.len() == dice,
        TypedDice::Sixes(counts) => counts.len() == 1 && dice > 0,
    }
}
