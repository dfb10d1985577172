//! The full page behind each pane, and the rule behind each cursor.

use crate::{
    campaign::{
        Campaign,
        report::{Detail, Hazard, Kind, Report},
        view::SheetView,
    },
    command::{RollRequest, roll},
    pages::{
        Page, clock,
        history::{
            Rolls, {self},
        },
        odds::{Odds, success_table},
        party, sheet, supply,
    },
    rules::Duration,
    store::Entry,
    tui::{
        board::{Board, Target},
        keys::Pane,
    },
};

/// What the focused pane's page is about. The page is made again only when this changes.
pub fn subject(board: &Board) -> Target {
    match board.cursors.focus {
        Pane::Party => board
            .character()
            .and_then(|it| board.campaign.group_of(it.id).ok())
            .map_or(Target::Nothing, |it| Target::Group(it.id)),
        Pane::Sheet => board
            .cursors
            .selected
            .map_or(Target::Nothing, Target::Character),
        Pane::Supply => Target::Nothing,
        Pane::Clock => Target::Day(board.day().floor(Duration::MONTH)),
        Pane::Dice | Pane::Log => board.target(),
    }
}

pub fn page(board: &Board) -> Page {
    match (board.cursors.focus, subject(board)) {
        (Pane::Supply, _) => supply::page(&board.campaign),
        (Pane::Dice, target) => odds(&target, &board.campaign),
        (_, Target::Day(day)) => clock::due_in_month(&board.campaign, day),
        (_, target) => explain(&target, board),
    }
}

/// Where the numbers of whatever is under the cursor come from.
pub fn explain(target: &Target, board: &Board) -> Page {
    let campaign = &board.campaign;
    match target {
        Target::Entry(entry) => history::entry(entry, Rolls::Shown),
        Target::Day(day) => clock::month(campaign, *day),
        Target::Source(_) => supply::page(campaign),
        Target::Group(id) => campaign
            .group(*id)
            .map(|group| party::group(group, campaign))
            .unwrap_or_default(),
        _ => board
            .cursors
            .selected
            .and_then(|id| SheetView::of(campaign, id).ok().as_ref().map(sheet::page))
            .unwrap_or_else(|| Page::new("Nothing is here yet")),
    }
}

/// The odds of rolling it again, the named rolls, and the success table.
fn odds(target: &Target, campaign: &Campaign) -> Page {
    let request = if let Target::Entry(entry) = target {
        RollRequest::recall(entry, campaign)
    } else {
        None
    };
    let mut page = Page::new("Odds");
    request
        .and_then(|it| Odds::of(&it.roll.kind, campaign).ok())
        .into_iter()
        .for_each(|odds| page.section(odds.page(12)));
    if !campaign.named_rolls.is_empty() {
        page.heading("Named rolls");
    }
    campaign
        .named_rolls
        .iter()
        .for_each(|(name, text)| page.fact(name, roll::with_names(text, campaign)));
    page.section(success_table());
    page
}

/// The topic of the rules reference that a cursor leads to.
pub fn topic(target: &Target, pane: Pane) -> &'static str {
    match target {
        Target::Ailment { topic, .. } => topic,
        Target::Item(_) => "SUP",
        Target::Character(_) if pane == Pane::Supply => "SUP",
        Target::Character(_) if pane == Pane::Sheet => "Encumbrance",
        Target::Character(_) | Target::Nothing => "Party",
        Target::Source(_) => "Supply Sources",
        Target::Group(_) => "Rations",
        Target::Day(_) => "Time",
        Target::Entry(entry) => entry_topic(entry),
    }
}

fn entry_topic(entry: &Entry) -> &'static str {
    let topic = |report: &Report| match report.kind {
        _ if report.is(Kind::Mishap) => Some("Mishaps"),
        Kind::Pursuit => Some("Pursuit"),
        Kind::Roll => Some(if report.contest { "Contests" } else { "Tests" }),
        Kind::Survival if !report.tests.is_empty() => Some("Stamina Tests"),
        Kind::Hazard => match report.detail {
            Some(Detail::Hazard(Hazard::Fall)) => Some("Falls"),
            Some(Detail::Hazard(Hazard::Fire)) => Some("Burns"),
            Some(Detail::Hazard(Hazard::Smoke | Hazard::Breath)) => Some("Smoke and Breath"),
            _ => Some("Stamina Tests"),
        },
        Kind::Supply => Some(if report.source.is_some() {
            "Supply Sources"
        } else {
            "SUP"
        }),
        Kind::Travel => Some("Travel"),
        Kind::Orders => Some("Rest"),
        Kind::Party => Some("Party"),
        _ => None,
    };
    entry.reports.iter().find_map(topic).unwrap_or("Time")
}
