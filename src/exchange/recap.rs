//! Session recaps, the whole chronicle and the sheets, as Markdown to post to the players.
//!
//! It is given views and never the campaign, so it cannot write what its audience must not see.

use super::markdown;
use crate::{
    campaign::view::{PartyView, SheetView},
    pages::{Page, glance, sheet},
    story::SessionView,
};

pub fn sessions(title: &str, sessions: &[SessionView]) -> String {
    book(title, sessions.iter().map(session))
}

pub fn sheets(party: &PartyView, sheets: &[SheetView]) -> String {
    book(
        &format!("{}: {}", party.title, party.date),
        sheets.iter().map(sheet::page),
    )
}

fn session(SessionView { reports, end, gaps }: &SessionView) -> Page {
    let mut page = Page::new(&end.session);
    for gap in gaps {
        page.text(format!("{gap}."));
    }
    for day in reports.chunk_by(|one, next| one.date == next.date) {
        page.heading(&day[0].date);
        for report in day {
            let mark = if report.secret { "(secret) " } else { "" };
            page.bullet(format!("{} · {mark}{}", report.time.time(), report.text));
        }
    }
    page.heading(format!(
        "Where they stood at {}, {}",
        end.now.time(),
        end.now.day_and_month()
    ));
    glance::vitals(&mut page, end.members());
    page
}

fn book(title: &str, pages: impl Iterator<Item = Page>) -> String {
    let mut text = markdown::write(&Page::new(title), 1);
    for page in pages {
        text.push('\n');
        text += &markdown::write(&page, 2);
    }
    text
}
