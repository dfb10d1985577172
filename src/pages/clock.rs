//! The calendar, what falls due, and lengths of time.

use crate::{
    base::page::Page,
    campaign::Campaign,
    rules::{Duration, Instant},
};

pub fn agenda(page: &mut Page, campaign: &Campaign, most: usize) {
    let agenda = campaign.agenda();
    if !agenda.is_empty() {
        page.heading("Next");
    }
    agenda.into_iter().take(most).for_each(|due| page.fact(due.at.seen_from(campaign.now), due.what));
}

/// The Month that holds `day`, and what falls in it.
pub fn month(campaign: &Campaign, day: Instant) -> Page {
    let (first, agenda) = (day.floor(Duration::MONTH), campaign.agenda());
    let mut page = Page::new(format!("{} {} AB", first.date().month_name(), first.date().year));
    let days: Vec<_> = (0..25)
        .map(|n| first + Duration::DAY * n)
        .map(|day| (day, campaign.agenda_on(&agenda, day)))
        .collect();
    let cell = |at: usize| match &days[at] {
        (day, _) if *day == campaign.now.floor(Duration::DAY) => format!("[{}]", at + 1),
        (_, due) => format!("{}{}", at + 1, if due.is_empty() { "" } else { "•" }),
    };
    let columns = [0, 1, 2, 3, 4];
    page.table(
        columns.map(|n| campaign.rules.month_start.of_day(n as u8 + 1).word()),
        (0..5).map(|week| columns.map(|n| cell(week * 5 + n))),
    );
    if days.iter().any(|(_, due)| !due.is_empty()) {
        page.heading("Due");
    }
    days.into_iter().flat_map(|(_, due)| due).for_each(|due| page.fact(due.at.brief(), due.what));
    page
}

pub fn span(time: Duration) -> Page {
    let mut page = Page::new(time.to_string());
    page.fact("Days", format!("{:.2}", time.days()));
    page.fact("Local years", format!("{:.4}", time.years()));
    page.fact("Cycles", format!("{:.4}: {}", time.cycles(), time.galactic()));
    page
}
