//! Supply Sources, each group's provisions, and each person's SUP.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
    text::Span,
};

use super::pane::{Pane, View, invitation};
use crate::{
    campaign::{Campaign, Character, Group, Source, Stock},
    command::{
        FilledForm, Given,
        table::{items, orders, supply},
    },
    pages,
    pages::{Page, provisions},
    refusal::Result,
    rules::{Grams, Millilitres},
    store::Store,
    tui::{
        board::{Board, Target},
        intent::{Intent, cannot_remove},
        keys::{
            AnyKeySet, Common, KeySet, Motion, Press,
            dashboard::{self, form},
            key,
        },
        theme,
        widgets::{Footer, ListRow, Listing, cells},
    },
    wording::join,
};

#[derive(Default)]
pub struct Supply {
    cursor: usize,
}

#[derive(Clone, Copy)]
enum Action {
    NewSource,
    Find,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "supply",
    title: "In the Supply pane",
    bindings: &[
        key(Action::NewSource, "N", "source", "Open a Supply Source")
            .does(&["source"])
            .footer("new source"),
        key(
            Action::Find,
            "F",
            "find",
            "Roll something foraged or scavenged",
        )
        .does(&["find"])
        .footer("find"),
    ],
};

/// With more SUP than this, the pips would not fit.
const MOST_PIPS: u8 = 8;

#[derive(Clone, Copy)]
enum Holder<'a> {
    Source(&'a Source),
    Group(&'a Group),
    Person(&'a Character),
}

fn holders(campaign: &Campaign) -> Vec<Holder<'_>> {
    let sources = campaign
        .sources
        .iter()
        .filter(|source| campaign.is_near(source))
        .map(Holder::Source);
    let groups = campaign.followed_groups().map(Holder::Group);
    let people = campaign
        .followed_groups()
        .flat_map(|group| campaign.people(group))
        .map(Holder::Person);
    sources.chain(groups).chain(people).collect()
}

impl<'a> Holder<'a> {
    fn row(self, campaign: &Campaign) -> ListRow {
        let name = match self {
            Self::Source(source) => Span::styled(source.name.clone(), theme::STRONG),
            Self::Group(group) => Span::styled(group.name.clone(), theme::ACCENT),
            Self::Person(person) => Span::raw(person.name().to_owned()),
        };
        ListRow {
            name,
            value: self.holding(),
            details: self.details(campaign),
        }
    }

    fn holding(self) -> String {
        match self {
            Self::Source(source) => source.offer(),
            Self::Group(group) => match (group.stores.water, group.stores.food) {
                (Stock::Plenty, Stock::Plenty) => "water, food: plenty".into(),
                _ => format!(
                    "water {}, food {}",
                    provisions::held::<Millilitres>(group),
                    provisions::held::<Grams>(group)
                ),
            },
            Self::Person(person) => {
                let sup = person.vitals.sup;
                let most = person.max_sup();
                let mut text = format!("SUP {sup}/{most} ");
                if most <= MOST_PIPS {
                    text.extend((0..most).map(|pip| if pip < sup { '●' } else { '○' }));
                }
                text
            }
        }
    }

    fn details(self, campaign: &Campaign) -> String {
        match self {
            Self::Source(source) => {
                let mut details = vec![source.dice()];
                details.extend(pages::supply::remarks(source));
                details.extend(pages::supply::refresh(source, campaign));
                details.join(", ")
            }
            Self::Group(group) => {
                let rations = campaign
                    .rations(group)
                    .map(|rations| format!("{rations}\u{a0}Rations"));
                let fund = (campaign.fund != Default::default())
                    .then(|| format!("fund {}", campaign.fund));
                join(fund.into_iter().chain(rations), ", ")
            }
            Self::Person(person) => {
                let consumables = person
                    .items
                    .iter()
                    .filter(|item| person.is_consumable(item));
                join(
                    consumables.map(|item| format!("{} {}", item.name, item.qty)),
                    ", ",
                )
            }
        }
    }
}

impl Supply {
    fn follow_cursor(&self, board: &mut Board) {
        if let Target::Character(id) = self.target(board) {
            board.selected = Some(id);
        }
    }
}

const INVITATION_ROWS: u16 = 3;

fn rows(campaign: &Campaign) -> Vec<ListRow> {
    holders(campaign)
        .into_iter()
        .map(|holder| holder.row(campaign))
        .collect()
}

impl Pane for Supply {
    fn rows_wanted(&self, board: &Board, _: u16) -> u16 {
        let invitation = if board.campaign.sources.is_empty() {
            INVITATION_ROWS
        } else {
            0
        };
        cells(holders(&board.campaign).len()).saturating_add(invitation)
    }

    fn point_at(&mut self, position: Position, area: Rect, board: &mut Board) {
        let rows = rows(&board.campaign);
        self.cursor = Listing {
            rows: &rows,
            cursor: Some(self.cursor),
        }
        .row_at(area, position.y)
        .unwrap_or(self.cursor);
        self.follow_cursor(board);
    }

    fn target(&self, board: &Board) -> Target {
        match holders(&board.campaign).get(self.cursor) {
            Some(Holder::Source(source)) => Target::Source(source.id),
            Some(Holder::Group(group)) => Target::Group(group.id),
            Some(Holder::Person(person)) => Target::Character(person.id),
            None => Target::Nothing,
        }
    }

    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        self.cursor = motion.along(self.cursor, holders(&board.campaign).len());
        self.follow_cursor(board);
    }

    fn catch_up(&mut self, board: &mut Board, _: &Store, _: u16) {
        self.cursor = self
            .cursor
            .min(holders(&board.campaign).len().saturating_sub(1));
    }

    fn keys(&self) -> Option<&'static dyn AnyKeySet> {
        Some(&KEYS)
    }

    fn press(&mut self, press: &Press, _: &Board) -> Result<Option<Intent>> {
        Ok(press.action(&KEYS).map(|action| match action {
            Action::NewSource => Intent::form(&supply::SOURCE),
            Action::Find => Intent::form(&supply::FIND),
        }))
    }

    fn open(&self, board: &Board) -> Result<Intent> {
        Ok(match self.target(board) {
            Target::Source(id) => Intent::Shop(id),
            Target::Group(id) => Intent::Form(
                FilledForm::new(&orders::STOCK)
                    .with("group", Given::group(board.campaign.group(id)?)),
            ),
            _ => Intent::form(&items::USE),
        })
    }

    /// A person's row here stands for their SUP, and not for them.
    fn remove(&self, board: &Board) -> Result<Intent> {
        match self.target(board) {
            Target::Character(_) => cannot_remove(),
            other => other.remove(board),
        }
    }

    fn topic(&self, board: &Board) -> &'static str {
        match self.target(board) {
            Target::Character(_) => "SUP",
            other => other.topic(),
        }
    }

    fn hints(&self, footer: &mut Footer) {
        footer.hint(&[Common::Accept], "buy or use");
    }

    fn full_page(&self, board: &Board) -> Page {
        pages::supply::page(&board.campaign)
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        let campaign = &view.board.campaign;
        let rows = rows(campaign);
        let listing = Listing {
            rows: &rows,
            cursor: view.focused.then_some(self.cursor),
        };
        let [area, spare] =
            Layout::vertical([Length(listing.height(area.width)), Fill(1)]).areas(area);
        frame.render_widget(&listing, area);

        if campaign.sources.is_empty() && spare.height >= INVITATION_ROWS {
            let keys = [
                (
                    view.key(dashboard::Action::Shop),
                    "open a source to buy from",
                ),
                (view.key(form(&orders::STOCK)), "count water and food"),
            ];
            frame.render_widget(invitation("", &keys, spare.width), spare);
        }
    }
}
