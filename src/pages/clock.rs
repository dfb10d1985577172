//! The calendar, what falls due, and lengths of time.

use crate::{
    campaign::Campaign,
    input::Keyword,
    pages::Page,
    rules::{Duration, Instant},
};

pub fn agenda(page: &mut Page, campaign: &Campaign, most: usize) {
    let agenda = campaign.agenda();
    if !agenda.is_empty() {
        page.heading("Next");
    }
    agenda
        .into_iter()
        .take(most)
        .for_each(|due| page.fact(due.when(), due.what));
}

/// What falls due in the Month that holds `day`.
pub fn due_in_month(campaign: &Campaign, day: Instant) -> Page {
    let (first, agenda) = (day.floor(Duration::MONTH), campaign.agenda());
    let mut page = Page::new(format!(
        "Due in {} {}",
        first.date().month_name(),
        first.date().year
    ));
    let due = (0..25).flat_map(|n| campaign.agenda_on(&agenda, first + Duration::DAY * n));
    due.for_each(|due| page.fact(due.when(), due.what));
    if page.blocks.is_empty() {
        page.text("Nothing.");
    }
    page
}

/// The Month that holds `day`, and what falls in it.
pub fn month(campaign: &Campaign, day: Instant) -> Page {
    let (first, agenda) = (day.floor(Duration::MONTH), campaign.agenda());
    let mut page = Page::new(format!(
        "{} {} AB",
        first.date().month_name(),
        first.date().year
    ));
    let cell = |at: i64| match first + Duration::DAY * at {
        day if day == campaign.now.floor(Duration::DAY) => format!("[{}]", at + 1),
        day => format!(
            "{}{}",
            at + 1,
            if campaign.is_due_on(&agenda, day) {
                "•"
            } else {
                ""
            }
        ),
    };
    let columns = [0, 1, 2, 3, 4];
    page.table(
        columns.map(|n| campaign.rules.month_start.of_day(n as u8 + 1).word()),
        (0..5).map(|week| columns.map(|n| cell(week * 5 + n))),
    );
    page.section(due_in_month(campaign, day));
    page
}

pub fn span(time: Duration) -> Page {
    let mut page = Page::new(time.to_string());
    page.fact("Days", format!("{:.2}", time.days()));
    page.fact("Local years", format!("{:.4}", time.years()));
    page.fact(
        "Cycles",
        format!("{:.4}: {}", time.cycles(), time.galactic()),
    );
    page
}
