//! Session recaps, the whole chronicle and the sheets, as Markdown to post to the players.

use super::markdown;
use crate::{
    campaign::{
        Campaign,
        audience::Audience,
        report::{Kind, Report},
    },
    pages,
    pages::Page,
    refusal::{Result, refuse},
    rules::Duration,
    store::{Entry, Store, chronicle::Chronicle},
    wording::join,
};

/// Bookkeeping makes a dull read.
fn is_story(report: &Report) -> bool {
    !report.routine
        && !matches!(
            report.kind,
            Kind::Sheet | Kind::Rules | Kind::Session | Kind::Time | Kind::Stop
        )
}

fn session(entries: &[Entry], store: &Store, audience: Audience) -> Result<Page> {
    let end = store.state_at(entries.last().map_or(0, |entry| entry.n))?;
    let (mut page, present) = (Page::new(end.session.heading()), store.campaign());
    let mut day = None;
    for entry in entries {
        for report in entry
            .reports
            .iter()
            .filter(|it| is_story(it) && audience.hears(it, present))
        {
            if day.replace(entry.at.floor(Duration::DAY)) != Some(entry.at.floor(Duration::DAY)) {
                page.heading(entry.at.written(present.rules.month_start));
            }
            let mark = if report.secret { "(secret) " } else { "" };
            page.bullet(format!("{} · {mark}{}", entry.at.time(), report.text));
        }
    }
    let mut end = audience.view(&end);
    let now_known = audience.view(present);
    end.characters = end
        .characters
        .iter()
        .filter(|it| now_known.character(it.id).is_ok() || present.character(it.id).is_err())
        .cloned()
        .collect();
    page.heading(format!(
        "Where they stood at {}, {}",
        end.now.time(),
        end.now.day_and_month()
    ));
    pages::party::vitals(&mut page, &end, &end.groups);
    Ok(page)
}

/// One session, or with none given all of them.
pub fn sessions(store: &Store, only: Option<u16>, audience: Audience) -> Result<String> {
    let entries = match only {
        None => Chronicle::read(store.folder())?.entries,
        // A recap is nearly always of a late session, so it is read from the end.
        Some(only) => {
            let session = store
                .entries()
                .skip_while(|it| it.session != only)
                .take_while(|it| it.session == only);
            session
                .collect::<Vec<_>>()
                .iter()
                .rev()
                .map(|entry| Entry::clone(entry))
                .collect()
        }
    };
    let chosen = entries.chunk_by(|a, b| a.session == b.session);
    let pages = chosen
        .map(|entries| session(entries, store, audience))
        .collect::<Result<Vec<_>>>()?;
    if pages.is_empty() {
        return refuse(
            "nothing was logged in that session",
            "give another session's number",
        );
    }
    Ok(book(&store.campaign().title, pages))
}

pub fn sheets(campaign: &Campaign, audience: Audience) -> Result<String> {
    let view = audience.view(campaign);
    let pages = view
        .roster()
        .map(|it| pages::sheet::page(&view, it.id))
        .collect::<Result<_>>()?;
    Ok(book(&format!("{}: {}", view.title, view.date()), pages))
}

fn book(title: &str, pages: Vec<Page>) -> String {
    join(
        std::iter::once(markdown::write(&Page::new(title), 1))
            .chain(pages.iter().map(|page| markdown::write(page, 2))),
        "\n",
    )
}
