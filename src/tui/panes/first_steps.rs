//! What a new campaign has yet to try, so that the screen alone leads to a party, a roll and a journey.

use crate::{
    campaign::{Campaign, report::Kind},
    command::table::{characters, travel},
    store::Store,
    tui::keys::dashboard::{Action, Shape, form},
};

/// After so many entries, a GM knows their way.
const NEW_UNTIL: u64 = 60;

/// The keys to press next, and what for.
pub fn next(campaign: &Campaign, store: &Store) -> Vec<(Action, &'static str)> {
    if store.last() > NEW_UNTIL || campaign.session.number > 1 {
        return Vec::new();
    }
    let has_had = |kind| {
        store
            .entries()
            .any(|entry| entry.reports.iter().any(|report| report.kind == kind))
    };
    let is_travelling = campaign.groups.iter().any(|group| group.journey.is_some());
    if store.entries().any(|entry| entry.is_advance()) {
        Vec::new()
    } else if is_travelling {
        vec![
            (Action::Forecast, "see whether they will make it"),
            (Action::NextShift, "go on to the next Shift"),
        ]
    } else if has_had(Kind::Roll) {
        vec![(
            form(&travel::JOURNEY),
            "set out: a place and a distance are enough",
        )]
    } else {
        vec![
            (form(&characters::ADD), "add another"),
            (Action::Build(Shape::Test), "roll a Test from the sheet"),
        ]
    }
}
