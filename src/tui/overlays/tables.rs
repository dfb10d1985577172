//! The random tables: each with its rows and their chances, and Enter draws.

use ratatui::{Frame, layout::Rect};

use super::{Context, Overlay, Reply, browser::Browser};
use crate::{
    campaign::{Campaign, event::Use},
    command::{FilledForm, Given, Task, table::tables::TABLE},
    input::{lookup::folded, words::quote},
    pages::{Page, tables},
    refusal::Result,
    tui::{
        intent::Intent,
        keys::{Common, KeySet, Mode, Press, key},
        theme,
        widgets::{Footer, Status},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Use(Use),
    TableDice,
    New,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "tables",
    title: "Tables",
    bindings: &[
        key(
            Action::Use(Use::Note),
            "Ctrl+t",
            "note",
            "Tell the players the latest result, as a note",
        )
        .footer("note"),
        key(
            Action::Use(Use::Card),
            "Ctrl+p",
            "card",
            "Make a card of the latest result",
        )
        .footer("card"),
        key(
            Action::Use(Use::Foes),
            "Ctrl+o",
            "foes",
            "Bring the latest result into a scene as foes",
        )
        .footer("foes"),
        key(
            Action::New,
            "Ctrl+n",
            "new",
            "Paste, type or import a table",
        )
        .footer("new"),
        key(
            Action::TableDice,
            "Ctrl+d",
            "table_dice",
            "Draw with dice rolled at the table",
        )
        .footer("table dice"),
    ],
};

pub fn mode() -> Mode {
    Mode::typing().with(&KEYS)
}

pub struct Tables {
    /// The entry that the list follows.
    entry: u64,
    /// By name.
    browser: Browser<String>,
    latest: Option<String>,
}

/// Those that begin with the query come first.
fn found(query: &str, campaign: &Campaign) -> Vec<String> {
    let query = folded(query);
    let mut names: Vec<_> = campaign
        .all_tables()
        .map(|table| table.name.clone())
        .filter(|name| folded(name).contains(&query))
        .collect();
    names.sort_by_key(|name| (folded(name) != query, !folded(name).starts_with(&query)));
    names
}

impl Tables {
    pub fn new(context: &Context) -> Self {
        Self {
            entry: context.board().entry,
            browser: Browser::new(found("", context.campaign())),
            latest: context.game.last_draw(),
        }
    }
}

impl Overlay for Tables {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "draw")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        let group = context
            .board()
            .home_group()
            .map(|group| group.id)
            .unwrap_or_default();
        Ok(
            match (
                press.action(&KEYS),
                press.common,
                self.browser.finder.chosen(),
            ) {
                (Some(Action::Use(Use::Foes)), ..) => {
                    Reply::Finish(Task::use_draw(Use::Foes, group).into())
                }
                (Some(Action::Use(into)), ..) => Reply::run(Task::use_draw(into, group)),
                (Some(Action::New), ..) | (None, Some(Common::Accept), None) => Reply::form(
                    FilledForm::new(&TABLE).with("table", Given::text(self.browser.query())),
                ),
                (Some(Action::TableDice), _, Some(table)) => {
                    Reply::Follow(Intent::Prompt(format!("draw {} rolled ", quote(table))))
                }
                (None, Some(Common::Accept), Some(table)) => Reply::run(Task::draw(table, group)),
                _ => {
                    if self.browser.press(press) {
                        self.browser
                            .finder
                            .show(found(&self.browser.query(), context.campaign()));
                    }
                    Reply::Stay
                }
            },
        )
    }

    fn prepare(&mut self, area: Rect, context: &Context) {
        let campaign = context.campaign();
        if std::mem::replace(&mut self.entry, context.board().entry) != self.entry {
            self.latest = context.game.last_draw();
            let names = found(&self.browser.query(), campaign);
            let finder = &mut self.browser.finder;
            if names != finder.found {
                let new = names.iter().position(|name| !finder.found.contains(name));
                finder.show(names);
                finder.cursor = new.unwrap_or(0);
            }
            self.browser.forget_page();
        }
        self.browser.prepare(area, |name| {
            match name.and_then(|name| campaign.table_named(name)) {
                Some(table) => tables::table(table),
                None => Page::new("Enter makes a table of this name"),
            }
        });
    }

    fn render(&self, frame: &mut Frame, area: Rect, _: &Context) {
        self.browser
            .render(frame, area, "Tables", |name| name.as_str().into());
    }

    fn status(&self) -> Option<Status> {
        Some(Status::new(
            format!("Latest: {}", self.latest.as_ref()?),
            theme::ACCENT,
        ))
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn outlives_commands(&self) -> bool {
        true
    }
}
