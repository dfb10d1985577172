//! Where the game was left: the end of the story, the open threads, and what is due.

use std::rc::Rc;

use super::days::days;
use crate::{
    campaign::{CardKind, audience::Audience, derived::agenda::Due, report::Report},
    pages::{Page, Tone},
    store::{Entry, Store},
};

/// Of each list.
const MOST_LINES: usize = 6;
/// How many entries back the story is looked for.
const REACH: usize = 150;

/// For the GM. None if there is nothing to say.
pub fn last_time(store: &Store, agenda: &[Due]) -> Option<Page> {
    let campaign = store.campaign();
    let latest = store.entries().next()?;
    let mut page = Page::new(format!("Last time · {}", campaign.session.heading()));

    let this_session = store
        .entries()
        .take(REACH)
        .take_while(|entry| entry.session == latest.session);
    let told = this_session.filter(|entry| entry.reports.iter().any(Report::may_be_story));
    let mut entries: Vec<Entry> = told.take(MOST_LINES).map(Rc::unwrap_or_clone).collect();
    entries.reverse();
    let days = days(&entries, Audience::Gm);
    let lines: Vec<_> = days
        .iter()
        .flat_map(|day| day.lines.iter().map(|line| (day.start, line)))
        .collect();
    for (day, line) in &lines[lines.len().saturating_sub(MOST_LINES)..] {
        page.fact(day.day_and_month(), *line);
    }

    let mut threads: Vec<_> = campaign
        .cards
        .iter()
        .filter(|card| card.kind == CardKind::Thread && !card.closed)
        .collect();
    threads.sort_by_key(|card| (!card.pinned, campaign.clock_of(card.id).is_none()));
    if !threads.is_empty() {
        page.heading("Open threads");
    }
    for card in threads.iter().take(MOST_LINES) {
        let state = campaign
            .clock_of(card.id)
            .map_or_else(|| card.gist(), |clock| campaign.clock_in_words(clock));
        page.fact(
            &card.name,
            if state.is_empty() {
                "open".into()
            } else {
                state
            },
        );
    }
    if threads.len() > MOST_LINES {
        page.toned(
            Tone::Quiet,
            format!("The notebook has {} more.", threads.len() - MOST_LINES),
        );
    }

    if !agenda.is_empty() {
        page.heading("Due");
    }
    for due in agenda.iter().take(MOST_LINES) {
        page.fact(due.when(), &due.what);
    }
    if page.blocks.is_empty() {
        return None;
    }
    page.blocks.insert(
        0,
        crate::pages::page::Block::Text(
            Tone::Quiet,
            format!(
                "Played {}, and left at {}.",
                latest.played(),
                campaign.now.brief()
            ),
        ),
    );
    Some(page)
}
