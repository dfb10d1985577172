//! The notebook: every card, and the chosen one with its mentions.

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
};

use super::{CardEditor, Context, Overlay, Reply, browser::Browser, reading::Reading};
use crate::{
    campaign::{Campaign, Card, CardId, Named},
    command::{FilledForm, Given, Task, table::notebook::CARD},
    pages::{
        Page,
        notebook::{MOST_MENTIONS, mentions_of},
        search::{Found, Index},
    },
    refusal::Result,
    tui::{
        keys::{Common, KeySet, Mode, Press, key},
        theme,
        widgets::Footer,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    New,
    Fields,
    Reveal,
    Pin,
    Tick,
    Close,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "notebook",
    title: "Notebook",
    bindings: &[
        key(
            Action::New,
            "Ctrl+n",
            "new",
            "A new card, with the name that is typed",
        )
        .footer("new"),
        key(
            Action::Fields,
            "Ctrl+e",
            "edit",
            "Edit its name, kind, place or clock",
        )
        .footer("edit"),
        key(
            Action::Reveal,
            "Ctrl+r",
            "reveal",
            "Reveal it to the players, or hide it",
        )
        .footer("reveal"),
        key(Action::Pin, "Ctrl+p", "pin", "Pin it to Here, or unpin it").footer("pin"),
        key(Action::Tick, "Ctrl+t", "tick", "Tick its progress clock").footer("tick"),
        key(
            Action::Close,
            "Ctrl+d",
            "close",
            "Close a thread, or open it again",
        )
        .footer("done"),
    ],
};

pub fn mode() -> Mode {
    Mode::typing().with(&KEYS)
}

pub struct Notebook {
    /// The entry that the index follows.
    entry: u64,
    index: Index,
    /// Places in the index.
    browser: Browser<usize>,
    /// Of the chosen card.
    mentions: Option<(CardId, Reading)>,
}

impl Notebook {
    pub fn new(context: &Context) -> Self {
        let index = Index::of_cards(context.campaign());
        Self {
            entry: context.board().entry,
            browser: Browser::new(index.find("")),
            index,
            mentions: None,
        }
    }

    fn card_at<'a>(&self, place: usize, campaign: &'a Campaign) -> Option<&'a Card> {
        match self.index.hit(place).target {
            Found::Record(Named::Card(id)) => campaign.cards.find(id),
            _ => None,
        }
    }

    fn read_mentions(&mut self, context: &Context) {
        let chosen = self
            .browser
            .finder
            .chosen()
            .and_then(|place| self.card_at(*place, context.campaign()))
            .map(|card| card.id);
        if self.mentions.as_ref().map(|(id, _)| *id) != chosen {
            self.mentions = chosen.map(|id| {
                (
                    id,
                    Reading::start(
                        &context.game.store,
                        mentions_of(Named::Card(id)),
                        MOST_MENTIONS,
                    ),
                )
            });
        }
        if self
            .mentions
            .as_mut()
            .is_some_and(|(_, reading)| reading.poll())
        {
            self.browser.forget_page();
        }
    }

    /// The cursor stays on its card, or goes to one that has just been made.
    fn catch_up(&mut self, context: &Context) {
        if self.entry == context.board().entry {
            return;
        }
        let campaign = context.campaign();
        let newest = campaign
            .cards
            .last()
            .filter(|_| campaign.cards.len() > self.index.count());
        let chosen = newest
            .or(self
                .browser
                .finder
                .chosen()
                .and_then(|place| self.card_at(*place, campaign)))
            .map(|card| card.id);
        self.entry = context.board().entry;
        self.index = Index::of_cards(campaign);
        self.mentions = None;
        self.browser
            .finder
            .show(self.index.find(&self.browser.query()));
        let mut found = self.browser.finder.found.iter();
        self.browser.finder.cursor = found
            .position(|place| self.card_at(*place, campaign).map(|card| card.id) == chosen)
            .unwrap_or(0);
        self.browser.forget_page();
    }
}

impl Overlay for Notebook {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        let enter = if self.browser.finder.found.is_empty() {
            "new card"
        } else {
            "write"
        };
        footer
            .hint(&[Common::Accept], enter)
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        self.catch_up(context);
        let card = self
            .browser
            .finder
            .chosen()
            .and_then(|place| self.card_at(*place, context.campaign()));
        let form = |name| Reply::form(FilledForm::new(&CARD).with("card", name));
        Ok(match (press.action(&KEYS), press.common, card) {
            (Some(Action::New), ..) | (None, Some(Common::Accept), None) => {
                form(Given::text(self.browser.query()))
            }
            (Some(Action::Fields), _, Some(card)) => form(Given::card(card)),
            (Some(Action::Reveal), _, Some(card)) => Reply::run(Task::toggle_known(card)),
            (Some(Action::Pin), _, Some(card)) => Reply::run(Task::toggle_pinned(card)),
            (Some(Action::Tick), _, Some(card)) => Reply::run(Task::tick(card)),
            (Some(Action::Close), _, Some(card)) => Reply::run(Task::toggle_closed(card)),
            (None, Some(Common::Accept), Some(card)) => Reply::open(CardEditor::new(card)),
            _ => {
                if self.browser.press(press) {
                    self.browser
                        .finder
                        .show(self.index.find(&self.browser.query()));
                }
                Reply::Stay
            }
        })
    }

    fn prepare(&mut self, area: Rect, context: &Context) {
        self.catch_up(context);
        self.read_mentions(context);
        let mentions = self
            .mentions
            .as_ref()
            .map(|(_, reading)| reading)
            .filter(|reading| !reading.is_running() || !reading.found.items.is_empty());
        self.browser.prepare(area, |place| match place {
            Some(place) => self.index.hit(*place).target.page(context.campaign(), mentions.map(|reading| &reading.found)),
            None => {
                let mut page = Page::new("A new card");
                page.text("Type a name and press Enter: a person, a place, a faction, a thread or lore. With no name, a person is made up. @NAME in a note makes one too.");
                page
            }
        });
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        self.browser
            .render(frame, area, "Notebook · • known", |place| {
                let hit = self.index.hit(*place);
                let card = self.card_at(*place, context.campaign());
                let sign = if card.is_some_and(|card| card.known) {
                    "• "
                } else {
                    "  "
                };
                let style = if card.is_some_and(|card| card.closed) {
                    theme::QUIET.crossed_out()
                } else {
                    theme::PLAIN
                };
                Line::from(vec![
                    Span::raw(sign),
                    Span::styled(&hit.name, style),
                    Span::styled(format!(" {}", hit.kind), theme::QUIET),
                ])
            });
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn outlives_commands(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.mentions
            .as_ref()
            .is_some_and(|(_, reading)| reading.is_running())
    }
}
