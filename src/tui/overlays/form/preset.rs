//! What a form's fields start on, given what is under the dashboard's cursor.

use crate::{
    command::{Args, Given, Offer, Param, Preset},
    rules::Duration,
    tui::{board::Target, overlays::overlay::Context},
};

/// `args` are the fields so far. `is_first` is whether this one heads the form.
pub fn preset(param: &Param, is_first: bool, args: &Args, context: &Context) -> Option<Given> {
    let board = context.board();
    match param.preset {
        Preset::SelectedCharacter => board.character().map(Given::character),
        Preset::SelectedGroup => board.group().map(Given::group),
        Preset::Day => match context.panes.target() {
            Target::Day(day) if day > board.campaign.now => {
                Some(Given::time(day + Duration::SHIFT))
            }
            _ => None,
        },
        Preset::ByOffer if param.offer == Offer::Groups => {
            let is_split = board.campaign.groups.len() > 1;
            if is_first && is_split {
                board.group().map(Given::group)
            } else {
                None
            }
        }
        Preset::ByOffer if param.required && !param.fresh => by_offer(param.offer, args, context),
        Preset::ByOffer => None,
    }
}

fn by_offer(offer: Offer, args: &Args, context: &Context) -> Option<Given> {
    match (offer, context.panes.target()) {
        (Offer::Items, Target::Item(name))
        | (Offer::Curable, Target::Condition(name) | Target::Burn(name)) => Some(Given::text(name)),
        (Offer::Sources, target) => context.board().likely_source(&target).map(Given::source),
        (Offer::Items | Offer::Curable | Offer::Reminders, _) => {
            offer.choices(args).into_iter().next()
        }
        _ => None,
    }
}
