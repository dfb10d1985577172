//! The sessions, Days and marks that the review can go to.

use ratatui::text::Line;

use super::timeline::Stretch;
use crate::{
    campaign::{Campaign, report::Kind},
    input::lookup::folded,
    store::{Entry, chronicle::Chronicle},
    tui::theme,
};

pub struct Landmark {
    pub entry: u64,
    text: String,
    level: Level,
}

/// The list is an outline: Days within sessions, and marks within Days.
#[derive(Clone, Copy)]
enum Level {
    Top,
    Day,
    Mark,
}

impl Landmark {
    pub fn line(&self) -> Line<'_> {
        match self.level {
            Level::Top => Line::styled(&self.text, theme::STRONG),
            Level::Day => Line::raw(format!("  {}", self.text)),
            Level::Mark => Line::raw(format!("    {}", self.text)),
        }
    }
}

/// Every session, Day and mark, newest first.
pub fn landmarks(entries: &[Entry]) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    let mut title = None;
    for (index, entry) in entries.iter().enumerate() {
        let mut add = |level, text| {
            landmarks.push(Landmark {
                entry: entry.n,
                text,
                level,
            })
        };
        let next = entries.get(index + 1);
        let ends = |stretch: Stretch| next.is_none_or(|next| !stretch.joins(entry, next));
        for report in &entry.reports {
            match report.kind {
                Kind::Mark => add(Level::Mark, format!("Mark: {}", report.text)),
                Kind::Session => title = Some(report.text.clone()),
                _ => {}
            }
        }
        if ends(Stretch::Day) {
            let day = entry.at.with_year();
            add(Level::Day, format!("{day}, in session {}", entry.session));
        }
        if ends(Stretch::Session) {
            let title = title
                .take()
                .unwrap_or_else(|| format!("Session {}", entry.session));
            add(Level::Top, format!("{title}, played {}", entry.played()));
        }
    }
    landmarks.reverse();
    landmarks
}

/// What is typed is tried as a moment first, then as a filter on the list.
pub fn places(chronicle: &Chronicle, query: &str, campaign: &Campaign) -> Vec<Landmark> {
    let mut places = landmarks(&chronicle.entries);
    places.retain(|place| folded(&place.text).contains(&folded(query)));
    if !query.is_empty()
        && let Ok(entry) = chronicle.moment(query, campaign)
    {
        places.insert(
            0,
            Landmark {
                entry,
                text: format!("{query} (entry {entry})"),
                level: Level::Top,
            },
        );
    }
    places
}
