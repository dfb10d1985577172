//! Recaps, the log and the sheets as pages to post to the players, for Markdown or HTML.
//!
//! It is given views and never the campaign, so it cannot write what its audience must not see.

use crate::{
    campaign::view::{CardView, MemberView, PartyView, SheetView},
    pages::{Page, Tone, glance, sheet},
    rules::Duration,
    story::{LogView, Pictures, SessionView, StandingView, Story},
    wording::secret_mark,
};

/// A title, and a page for each chapter.
pub struct Book {
    pub title: String,
    pub chapters: Vec<Page>,
    pub pictures: Option<Pictures>,
}

pub fn story(story: Story) -> Book {
    let chapters = story
        .sessions
        .iter()
        .map(|view| session(view, &story))
        .collect();
    Book {
        title: story.title,
        chapters,
        pictures: story.pictures,
    }
}

pub fn sheets(party: &PartyView, sheets: &[SheetView]) -> Book {
    Book {
        title: format!("{}: {}", party.title, party.date),
        chapters: sheets.iter().map(sheet::page).collect(),
        pictures: None,
    }
}

pub fn log(log: LogView) -> Book {
    let mut chapters = Vec::new();
    for session in log
        .reports
        .chunk_by(|one, next| one.session == next.session)
    {
        let mut page = Page::new(format!("Session {}", session[0].session));
        for day in session.chunk_by(|one, next| one.date == next.date) {
            page.heading(&day[0].date);
            for report in day {
                let mark = secret_mark(report.secret);
                page.bullet(format!("{} · {mark}{}", report.time.time(), report.text));
            }
        }
        chapters.push(page);
    }
    if !log.gaps.is_empty() {
        chapters.push(crate::pages::history::with_gaps(
            Page::new("Missing"),
            &log.gaps,
        ));
    }
    Book {
        title: log.title,
        chapters,
        pictures: None,
    }
}

fn session(view: &SessionView, story: &Story) -> Page {
    let mut page = Page::new(&view.heading);
    page.toned(Tone::Quiet, span_and_route(view));
    for gap in &view.gaps {
        page.toned(Tone::Warning, format!("{gap}."));
    }
    for day in &view.days {
        page.heading(day.start.written(story.month_start));
        for line in &day.lines {
            page.bullet(line);
        }
    }

    let mut list = |heading: &str, cards: &[CardView]| {
        if !cards.is_empty() {
            page.heading(heading);
        }
        for card in cards {
            page.bullet(card.in_a_line());
        }
    };
    list("Who came into it", &view.met);
    list("Open threads", &view.threads);
    standing(&view.standing, &mut page);
    page
}

/// `9 Septar to 11 Septar 1287 · Ostry Wells → Karsh`.
fn span_and_route(view: &SessionView) -> String {
    let to = view.standing.party.now;
    let mut text = to.with_year();
    if view.from.floor(Duration::YEAR) != to.floor(Duration::YEAR) {
        text = format!("{} to {text}", view.from.with_year());
    } else if view.from.floor(Duration::DAY) != to.floor(Duration::DAY) {
        text = format!("{} to {text}", view.from.day_and_month());
    }
    if !view.route.is_empty() {
        text += &format!(" · {}", view.route.join(" → "));
    }
    text
}

fn standing(view: &StandingView, page: &mut Page) {
    if view.gains.iter().any(|(_, gains)| !gains.is_empty()) {
        page.heading("Gained");
    }
    for (name, gains) in &view.gains {
        page.fact(name, gains);
    }

    page.heading(format!(
        "Where they stand at {}, {}",
        view.party.now.time(),
        view.party.now.day_and_month()
    ));
    for sentence in &view.whereabouts {
        page.text(sentence);
    }
    for member in view.party.members() {
        let mut parts = state(member);
        parts.extend(
            view.holdings
                .get(&member.id)
                .filter(|held| !held.is_empty())
                .cloned(),
        );
        page.fact(&member.name, parts.join(", "));
    }
    if let Some(fund) = &view.fund {
        page.fact("The fund", fund);
    }
}

/// `Stamina 4/8`, `Twisted ankle`. The weather is no part of it.
fn state(member: &MemberView) -> Vec<String> {
    if !member.is_alive() {
        return vec!["dead".into()];
    }
    let mut parts = vec![format!("Stamina {}", member.stamina)];
    if member.end.now < member.end.full {
        parts.push(format!("END {}", member.end));
    }
    if member.sup.full > 0 {
        parts.push(format!("SUP {}", member.sup));
    }
    let weather = member.ailments.iter().find_map(|ailment| ailment.climate);
    parts.extend(glance::conditions(member, weather));
    if member.absent {
        parts.push("away".into());
    }
    parts
}
