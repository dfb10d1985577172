//! The campaign as an audience sees it.
//!
//! These types are the allow-list. Each field is filled in by name, from records that the audience
//! knows of, so whatever is added to the state stays secret until it is added here too. The figures
//! come from the whole campaign, so they are true even where a hidden character has a part in them.

mod card;
mod chart;
mod layout;
mod map;
mod party;
mod report;
mod scene;
mod sheet;

pub use card::{CardView, KnownNames};
pub use chart::{ChartMark, ChartView, Lane, MarkKind, Measure, Span};
pub use layout::Point;
pub use map::{GroupMark, MapView, PlaceMark, Stroke};
pub use party::{
    AilmentView, GapView, GroupView, JourneyView, Level, LoadView, MemberView, PartyView,
};
pub use report::{Arrangement, ReportView, RollView};
pub use scene::{ActorView, Figures, SceneView};
pub use sheet::{ItemView, Need, SheetView, Strength};

use crate::campaign::{Campaign, RecordId, audience::Audience};

/// Whether the players could tell two states apart, leaving aside how much the hidden carry and drink.
pub(super) fn looks_different(before: &Campaign, after: &Campaign) -> bool {
    before != after && all_that_shows(before) != all_that_shows(after)
}

fn all_that_shows(
    campaign: &Campaign,
) -> (PartyView, Vec<SheetView>, Option<SceneView>, Vec<RecordId>) {
    let known = campaign
        .ids()
        .filter(|id| campaign.is_known(*id) == Some(true))
        .collect();
    let mut seen = campaign.clone();
    for group in seen.groups.iter_mut() {
        group
            .members
            .retain(|id| Audience::Players.knows(*id, campaign));
    }
    (
        PartyView::of(&seen, &seen.project(), Audience::Players),
        SheetView::all(&seen, Audience::Players),
        SceneView::of(campaign, Audience::Players),
        known,
    )
}
