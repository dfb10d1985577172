//! What a key in a pane asks for. Panes hand this back as data, and so need know no overlay.

use std::rc::Rc;

use crate::{
    campaign::{
        Campaign, CardId, CardKind, Reminder, RoadId, SourceId,
        report::{Detail, Hazard, Kind, Report},
        view::SheetView,
    },
    command::{
        Command, FilledForm, Given, Task,
        table::{
            characters, clock, fighting, hazards, items, notebook, party, supply, travel, world,
        },
    },
    pages::{self, Page, history, history::Rolls},
    refusal::{Result, refuse},
    rules::{Duration, Instant},
    store::Entry,
    tui::board::{Board, Target},
};

pub enum Intent {
    /// The key has done its work within the panes.
    Nothing,
    Run(Task),
    /// A form, with some fields filled in.
    Form(FilledForm),
    /// A command from the menu: its own screen if it has one, and otherwise its form.
    Command(&'static Command),
    /// The command line, with some words typed.
    Prompt(String),
    Page(Page),
    /// The rules reference, at a topic.
    Rules(&'static str),
    Search,
    /// The review, at an entry or at a time that it ran through.
    Review {
        entry: u64,
        time: Option<Instant>,
    },
    Map,
    /// The pool builder, on a Navigation Test.
    Navigate,
    Shop(SourceId),
    Correct(Rc<Entry>),
}

impl Intent {
    pub fn form(command: &'static Command) -> Self {
        Self::Form(FilledForm::new(command))
    }
}

impl Target {
    /// Where its numbers come from.
    pub fn explanation(&self, board: &Board) -> Page {
        let campaign = &board.campaign;
        let page = match self {
            Self::Entry(entry) => Some(history::entry(entry, Rolls::Shown)),
            Self::Loot(_) => Some(pages::scene::loot(campaign)),
            Self::Day(day) => Some(pages::clock::month(campaign, *day)),
            Self::Source(_) => Some(pages::supply::page(campaign)),
            Self::Card(id) | Self::Road { to: id, .. } => campaign
                .cards
                .find(*id)
                .map(|place| pages::notebook::card(place, campaign)),
            Self::Group(id) | Self::Journey(id) => campaign
                .groups
                .find(*id)
                .map(|group| pages::party::group(group, campaign)),
            _ => selected_sheet(board),
        };
        page.unwrap_or_else(|| Page::new("Nothing is here yet"))
    }

    /// The form that edits it.
    pub fn edit(&self, board: &Board) -> Result<Intent> {
        let of_selected = |command: &'static Command| -> Result<FilledForm> {
            Ok(FilledForm::new(command).with("who", Given::character(board.needed_character()?)))
        };
        let form = match self {
            Self::Item(name) => of_selected(&items::ITEM)?.with("item", Given::text(name)),
            Self::Condition(name) => {
                of_selected(&hazards::CONDITION)?.with("name", Given::text(name))
            }
            Self::Burn(_) => FilledForm::new(&hazards::CARE),
            Self::Loot(name) => of_selected(&fighting::LOOT)?.with("item", Given::text(name)),
            Self::Source(id) => FilledForm::new(&supply::SOURCE)
                .with("source", Given::source(board.campaign.source(*id)?)),
            Self::Group(id) => FilledForm::new(&party::GROUP)
                .with("group", Given::group(board.campaign.group(*id)?)),
            Self::Card(id) if board.campaign.cards.by_id(*id)?.kind != CardKind::Place => {
                FilledForm::new(&notebook::CARD)
                    .with("card", Given::card(board.campaign.cards.by_id(*id)?))
            }
            Self::Card(id) => FilledForm::new(&world::PLACE)
                .with("place", Given::text(board.campaign.card_name(*id))),
            Self::Road { road, to } => road_form(*road, *to, &board.campaign)?,
            Self::Journey(id) => FilledForm::new(&travel::JOURNEY)
                .with("group", Given::group(board.campaign.group(*id)?)),
            Self::Day(_) => FilledForm::new(&clock::DATE),
            Self::Entry(entry) => return Ok(Intent::Correct(Rc::clone(entry))),
            Self::Nothing | Self::Character(_) | Self::Hardship(_) => {
                of_selected(&characters::SET)?
            }
        };
        Ok(Intent::Form(form))
    }

    pub fn remove(&self, board: &Board) -> Result<Intent> {
        let task = match self {
            Self::Character(_) => Task::remove(board.needed_character()?),
            Self::Item(name) => Task::drop_item(board.needed_character()?, name),
            Self::Condition(name) | Self::Burn(name) => Task::cure(board.needed_character()?, name),
            Self::Entry(entry) => return Ok(Intent::Correct(Rc::clone(entry))),
            Self::Source(id) => Task::close(board.campaign.source(*id)?),
            Self::Day(day) => return Ok(Intent::Form(forget_on(*day, &board.campaign))),
            Self::Road { road, .. } => {
                Task::remove_road(board.campaign.roads.by_id(*road)?, &board.campaign)
            }
            Self::Loot(_) => Task::leave_loot(),
            Self::Journey(id) => Task::abandon(board.campaign.group(*id)?),
            Self::Nothing | Self::Hardship(_) | Self::Group(_) | Self::Card(_) => {
                return cannot_remove();
            }
        };
        Ok(Intent::Run(task))
    }

    /// Its topic in the rules reference.
    pub fn topic(&self) -> &'static str {
        match self {
            Self::Nothing | Self::Character(_) => "Party",
            Self::Condition(_) => "Tests",
            Self::Burn(_) => "Burns",
            Self::Item(_) => "SUP",
            Self::Hardship(topic) => topic,
            Self::Source(_) => "Supply Sources",
            Self::Group(_) => "Rations",
            Self::Card(_) | Self::Road { .. } | Self::Journey(_) => "Places and Roads",
            Self::Loot(_) => "Scenes",
            Self::Day(_) => "Time",
            Self::Entry(entry) => entry
                .reports
                .iter()
                .find_map(report_topic)
                .unwrap_or("Time"),
        }
    }
}

pub fn cannot_remove() -> Result<Intent> {
    refuse(
        "this cannot be removed",
        "edit it, or undo the step that made it",
    )
}

fn road_form(road: RoadId, to: CardId, campaign: &Campaign) -> Result<FilledForm> {
    let from = campaign.roads.by_id(road)?.leads_from(to).unwrap_or(to);
    Ok(FilledForm::new(&world::ROAD)
        .with("from", Given::text(campaign.card_name(from)))
        .with("to", Given::road(road, campaign.card_name(to))))
}

fn selected_sheet(board: &Board) -> Option<Page> {
    let sheet = SheetView::of(&board.campaign, board.selected?).ok()?;
    Some(pages::sheet::page(&sheet))
}

/// The form that removes a reminder, starting on one that falls on `day`.
fn forget_on(day: Instant, campaign: &Campaign) -> FilledForm {
    let form = FilledForm::new(&clock::FORGET);
    let falls_on_the_day = |reminder: &&Reminder| {
        reminder
            .next_from(day)
            .is_some_and(|due| due.floor(Duration::DAY) == day)
    };
    match campaign.reminders.iter().find(falls_on_the_day) {
        Some(reminder) => form.with("reminder", Given::reminder(reminder)),
        None => form,
    }
}

fn report_topic(report: &Report) -> Option<&'static str> {
    if report.is(Kind::Mishap) {
        return Some("Mishaps");
    }
    if let Some(Detail::Hazard(hazard)) = report.detail {
        return Some(match hazard {
            Hazard::Damage => "Stamina Tests",
            Hazard::Fall => "Falls",
            Hazard::Fire => "Burns",
            Hazard::Smoke | Hazard::Breath => "Smoke and Breath",
            Hazard::Condition => "Tests",
        });
    }
    Some(match report.kind {
        Kind::Hazard if matches!(report.detail, Some(Detail::Wounded { .. })) => "Stamina Tests",
        Kind::Pursuit => "Pursuit",
        Kind::Roll if report.contest => "Contests",
        Kind::Roll => "Tests",
        Kind::Survival if !report.tests.is_empty() => "Stamina Tests",
        Kind::Supply if report.source.is_some() => "Supply Sources",
        Kind::Supply => "SUP",
        Kind::Travel => "Travel",
        Kind::Scene => "Scenes",
        Kind::Orders => "Rest",
        Kind::Party => "Party",
        _ => return None,
    })
}
