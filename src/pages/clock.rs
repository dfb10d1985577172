//! The calendar, what falls due, and lengths of time.

use crate::{
    campaign::{Campaign, derived::agenda::Due},
    input::Keyword,
    pages::Page,
    rules::{Duration, Instant, calendar::DAYS_IN_MONTH},
};

pub fn agenda(page: &mut Page, campaign: &Campaign, most: usize) {
    let agenda = campaign.agenda(&campaign.project());
    if !agenda.is_empty() {
        page.heading("Next");
    }
    for due in agenda.into_iter().take(most) {
        page.fact(due.when(), due.what);
    }
}

/// What falls due in the Month that holds `day`.
pub fn due_in_month(campaign: &Campaign, day: Instant) -> Page {
    let agenda = campaign.agenda(&campaign.project());
    let mut page = Page::new(format!("Due in {}", month_and_year(day)));
    for number in 1..=DAYS_IN_MONTH {
        for due in campaign.agenda_on(&agenda, day_of_month(day, number)) {
            page.fact(due.when(), due.what);
        }
    }
    if page.blocks.is_empty() {
        page.text("Nothing.");
    }
    page
}

/// The Month that holds `day`, and what falls in it.
pub fn month(campaign: &Campaign, day: Instant) -> Page {
    const FIRST_WEEK: [u8; 5] = [1, 2, 3, 4, 5];

    let agenda = campaign.agenda(&campaign.project());
    let weekdays = FIRST_WEEK.map(|number| campaign.rules.month_start.of_day(number).word());
    let mut weeks = Vec::new();
    for days_before in (0..DAYS_IN_MONTH).step_by(FIRST_WEEK.len()) {
        weeks.push(FIRST_WEEK.map(|weekday| cell(campaign, &agenda, day, days_before + weekday)));
    }

    let mut page = Page::new(format!("{} AB", month_and_year(day)));
    page.table(weekdays, weeks);
    page.section(due_in_month(campaign, day));
    page
}

/// A Day's number: in brackets for today, and with a dot if anything falls due.
fn cell(campaign: &Campaign, agenda: &[Due], month: Instant, number: u8) -> String {
    let day = day_of_month(month, number);
    if day == campaign.now.floor(Duration::DAY) {
        format!("[{number}]")
    } else if campaign.is_due_on(agenda, day) {
        format!("{number}•")
    } else {
        number.to_string()
    }
}

/// The start of the Day with this number, from 1, in the Month that holds `time`.
fn day_of_month(time: Instant, number: u8) -> Instant {
    time.floor(Duration::MONTH) + Duration::DAY * i64::from(number - 1)
}

fn month_and_year(time: Instant) -> String {
    let date = time.floor(Duration::MONTH).date();
    format!("{} {}", date.month_name(), date.year)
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
