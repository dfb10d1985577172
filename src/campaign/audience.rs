//! Who is looking: the GM, who sees everything, or the players.

use crate::campaign::{Campaign, Id, report::Report};
/// What a secret condition is called in public. Its dice still show, or no pool would add up.
pub const VEILED: &str = "something amiss";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Gm,
    Players,
}

impl Audience {
    pub fn knows<T>(self, id: Id<T>, campaign: &Campaign) -> bool {
        self == Self::Gm || campaign.is_known(id.any()) == Some(true)
    }

    pub fn hears(self, report: &Report) -> bool {
        self == Self::Gm || report.is_public()
    }
}
