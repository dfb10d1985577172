//! A session as it is retold afterwards.

use std::rc::Rc;

use crate::{
    campaign::{
        audience::Audience,
        derived::projection::Projection,
        report::{Kind, Report},
        view::{PartyView, ReportView},
    },
    refusal::{Result, refuse},
    store::{Entry, Gap, Store, chronicle::Chronicle},
};
pub struct SessionView {
    pub reports: Vec<ReportView>,
    /// Where everyone stood when it ended.
    pub end: PartyView,
    pub gaps: Vec<Gap>,
}

/// One session or, with none given, all of them.
pub fn sessions(store: &Store, only: Option<u16>, audience: Audience) -> Result<Vec<SessionView>> {
    let (entries, mut gaps) = match only {
        Some(session) => {
            let entries = entries_of(store, session);
            let gaps = match (entries.first(), entries.last()) {
                (Some(first), Some(last)) => store.gaps(first.n, last.n)?,
                _ => Vec::new(),
            };
            (entries, gaps)
        }
        None => {
            let Chronicle { entries, gaps, .. } = Chronicle::read(store.folder())?;
            (entries, gaps)
        }
    };
    if entries.is_empty() {
        return refuse(
            "nothing was logged in that session",
            "give another session's number",
        );
    }
    let mut sessions = Vec::new();
    for entries in entries.chunk_by(|one, next| one.session == next.session) {
        let next = entries.last().map_or(0, |entry| entry.n) + 1;
        let own = gaps
            .extract_if(.., |Gap(missing)| *missing.start() <= next)
            .collect();
        sessions.push(SessionView {
            gaps: own,
            ..retell(entries, store, audience)?
        });
    }
    if let Some(latest) = sessions.last_mut() {
        latest.gaps.append(&mut gaps);
    }
    Ok(sessions)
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

    // What was rolled back never happened, so the session ended before it.
    let corrections = &store.campaign().corrections;
    let last = entries
        .iter()
        .rfind(|entry| !corrections.is_rolled_back(entry.n))
        .or(entries.last());
    let mut end = store.state_at(last.map_or(0, |entry| entry.n))?;
    if audience == Audience::Players {
        // Someone who has been hidden since is kept out of the past too.
        for character in end.characters.iter_mut() {
            character.sheet.hidden |= !store.is_known(character.id.any());
        }
    }
    Ok(SessionView {
        reports,

        // A recap tells nothing of what lay ahead.
        end: PartyView::of(&end, &Projection::default(), audience),
        gaps: Vec::new(),
    })
}

/// Bookkeeping makes a dull read.
fn is_story(report: &Report) -> bool {
    let bookkeeping = matches!(
        report.kind,
        Kind::Sheet | Kind::Rules | Kind::Session | Kind::Time | Kind::Stop | Kind::History
    );
    !bookkeeping && !report.routine && !report.is_struck()
}
