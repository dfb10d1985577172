//! A session as it is retold afterwards.

use std::rc::Rc;

use crate::{
    campaign::{
        audience::Audience,
        report::{Kind, Report},
        view::{PartyView, ReportView},
    },
    refusal::{Result, refuse},
    store::{Entry, Store, chronicle::Chronicle},
};
pub struct SessionView {
    pub reports: Vec<ReportView>,
    /// Where everyone stood when it ended.
    pub end: PartyView,
}

/// One session or, with none given, all of them.
pub fn sessions(store: &Store, only: Option<u16>, audience: Audience) -> Result<Vec<SessionView>> {
    let entries = match only {
        Some(session) => entries_of(store, session),
        None => Chronicle::read(store.folder())?.entries,
    };
    if entries.is_empty() {
        return refuse(
            "nothing was logged in that session",
            "give another session's number",
        );
    }
    let sessions = entries.chunk_by(|one, next| one.session == next.session);
    sessions
        .map(|entries| retell(entries, store, audience))
        .collect()
}

/// A recap is nearly always of a late session, so it is read from the end.
fn entries_of(store: &Store, session: u16) -> Vec<Entry> {
    let mut entries: Vec<_> = store
        .entries()
        .skip_while(|entry| entry.session != session)
        .take_while(|entry| entry.session == session)
        .map(Rc::unwrap_or_clone)
        .collect();
    entries.reverse();
    entries
}

fn retell(entries: &[Entry], store: &Store, audience: Audience) -> Result<SessionView> {
    let month_start = store.campaign().rules.month_start;
    let mut reports = Vec::new();
    for entry in entries {
        for report in &entry.reports {
            if is_story(report) && audience.hears(report) {
                reports.push(ReportView {
                    time: entry.at,
                    date: entry.at.written(month_start),
                    text: report.text.clone(),
                    secret: !report.is_public(),
                });
            }
        }
    }

    let mut end = store.state_at(entries.last().map_or(0, |entry| entry.n))?;
    if audience == Audience::Players {
        // Someone who has been hidden since is kept out of the past too.
        for character in end.characters.iter_mut() {
            character.sheet.hidden |= !store.is_known(character.id.any());
        }
    }
    Ok(SessionView {
        reports,
        end: PartyView::of(&end, audience),
    })
}

/// Bookkeeping makes a dull read.
fn is_story(report: &Report) -> bool {
    let bookkeeping = matches!(
        report.kind,
        Kind::Sheet | Kind::Rules | Kind::Session | Kind::Time | Kind::Stop
    );
    !bookkeeping && !report.routine
}
