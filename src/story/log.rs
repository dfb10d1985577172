//! Every line of the log that an audience hears, session by session.

use super::sessions::outline_of;
use crate::{
    campaign::{audience::Audience, view::ReportView},
    refusal::Result,
    store::{Excerpt, Gap, Store, search::Filter},
};

pub struct LogView {
    pub title: String,
    /// Oldest first.
    pub reports: Vec<ReportView>,
    pub gaps: Vec<Gap>,
}

/// Of one session or, with none given, of all.
pub fn log(store: &Store, session: Option<u16>, audience: Audience) -> Result<LogView> {
    let gaps = outline_of(store, session)?.gaps;
    let found = Excerpt::whole(store.search(&Filter {
        session,
        ..Filter::default()
    }))?;
    let campaign = store.campaign();
    let mut reports = Vec::new();
    for finding in found.items.iter().rev() {
        let report = finding.report();
        if audience.hears(report) && !report.is_struck() {
            reports.push(ReportView {
                session: finding.entry.session,
                time: finding.entry.at,
                date: finding.entry.at.written(campaign.rules.month_start),
                text: report.text.clone(),
                secret: !report.is_public(),
            });
        }
    }
    Ok(LogView {
        title: campaign.title.clone(),
        reports,
        gaps,
    })
}
