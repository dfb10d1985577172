//! A session as it is retold afterwards.

use std::rc::Rc;

use crate::{
    campaign::{
        Corrections, Visibility,
        audience::Audience,
        derived::projection::Projection,
        report::{Kind, Report},
        view::{PartyView, ReportView},
    },
    refusal::{Result, refuse},
    store::{Entry, Gap, Step, Store, chronicle::Chronicle},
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
    let hidden = match audience {
        Audience::Players => hidden_steps(store),
        Audience::Gm => Vec::new(),
    };
    let mut sessions = Vec::new();
    for entries in entries.chunk_by(|one, next| one.session == next.session) {
        let next = entries.last().map_or(0, |entry| entry.n) + 1;
        let own = gaps
            .extract_if(.., |Gap(missing)| *missing.start() <= next)
            .collect();
        sessions.push(SessionView {
            gaps: own,
            ..retell(entries, store, &hidden, audience)?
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

fn hidden_steps(store: &Store) -> Vec<Step> {
    let corrections = store.campaign().corrections.entries.iter();
    corrections
        .filter(|(_, correction)| correction.visibility == Visibility::Hidden)
        .filter_map(|(n, _)| Step::of(store, *n))
        .collect()
}

fn retell(
    entries: &[Entry],
    store: &Store,
    hidden: &[Step],
    audience: Audience,
) -> Result<SessionView> {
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
    if let Some(title) = corrected_title(entries, &store.campaign().corrections, audience) {
        end.session.title = title;
    }
    for step in hidden {
        step.set_secrecy(&mut end, Audience::Gm);
    }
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

/// A session's title, if the entry that gave it has been hidden, struck or amended.
fn corrected_title(
    entries: &[Entry],
    corrections: &Corrections,
    audience: Audience,
) -> Option<String> {
    let gives_title = |entry: &&Entry| {
        !entry.reports.is_empty()
            && entry
                .reports
                .iter()
                .all(|report| report.kind == Kind::Session)
    };
    let entry = entries.iter().rfind(gives_title)?;
    if entry
        .reports
        .iter()
        .any(|report| report.is_struck() || !audience.hears(report))
    {
        return Some(String::new());
    }
    corrections.of(entry.n).text
}

/// Bookkeeping makes a dull read.
fn is_story(report: &Report) -> bool {
    let bookkeeping = matches!(
        report.kind,
        Kind::Sheet | Kind::Rules | Kind::Session | Kind::Time | Kind::Stop | Kind::History
    );
    !bookkeeping && !report.routine && !report.is_struck()
}
