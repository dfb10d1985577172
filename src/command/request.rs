//! A roll as something to ask for: recalled from the journal, or written out as a command.

use super::roll;
use crate::{
    campaign::{
        Campaign,
        roll::{Roll, RollKind},
    },
    store::Entry,
};

pub struct RollRequest {
    pub roll: Roll,
    pub secret: bool,
}

impl RollRequest {
    pub fn recall(entry: &Entry, _: &Campaign) -> Option<Self> {
        entry.reports.iter().find_map(|report| {
            Some(Self {
                roll: report.recipe()?.clone(),
                secret: report.secret,
            })
        })
    }

    pub fn line(&self, campaign: &Campaign) -> String {
        self.after(
            if matches!(self.roll.kind, RollKind::Pursuit(..)) {
                "pursuit"
            } else {
                "roll"
            },
            campaign,
        )
    }

    /// As the end of a command that begins with `start`.
    pub fn after(&self, start: &str, campaign: &Campaign) -> String {
        format!(
            "{}{start} {}",
            if self.secret { "secret " } else { "" },
            roll::write(&self.roll, &|id| campaign.name(id).into())
        )
    }
}
