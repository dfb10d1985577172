//! Supply Sources, each group's provisions, and each person's SUP.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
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
        widgets::{Columns, Footer, Window, cells, widest},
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
        key(Action::NewSource, "N", "source", "Open a Supply Source").footer("new source"),
        key(
            Action::Find,
            "F",
            "find",
            "Roll something foraged or scavenged",
        )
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
    fn name(self) -> Span<'a> {
        match self {
            Self::Source(source) => Span::styled(&source.name, theme::STRONG),
            Self::Group(group) => Span::styled(&group.name, theme::ACCENT),
            Self::Person(person) => Span::raw(person.name()),
        }
    }

    fn holding(self) -> String {
        match self {
            Self::Source(source) => source.offer(),
            Self::Group(group) => match (group.stores.water, group.stores.food) {
                (Stock::Plenty, Stock::Plenty) => "water and food in plenty".into(),
                _ => format!(
                    "{}, {}",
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
                    .map(|rations| format!("{rations} Rations"));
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

impl Pane for Supply {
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
        if let Target::Character(id) = self.target(board) {
            board.selected = Some(id);
        }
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
        let holders = holders(campaign);
        let [area, spare] = Layout::vertical([Length(cells(holders.len())), Fill(1)]).areas(area);
        let window = Window::with_cursor(view.focused.then_some(self.cursor), holders.len(), area);

        let names = widest(holders.iter().map(|holder| holder.name().content))
            .min(area.width.saturating_mul(3) / 8);
        let holdings = widest(holders[window.rows()].iter().map(|holder| holder.holding()));
        // A narrow pane would show only the first letters of the details.
        let has_details = names + holdings + 12 < area.width;
        let widths = if has_details {
            [Length(names), Length(holdings + 1), Fill(1)]
        } else {
            [Length(names), Fill(1), Length(0)]
        };
        let columns = if view.focused {
            Columns::after_marker(area, widths)
        } else {
            Columns::new(area.width, widths)
        };
        let rows = holders[window.rows()].iter().map(|holder| {
            columns.row([
                holder.name().into(),
                holder.holding().into(),
                Line::styled(holder.details(campaign), theme::QUIET),
            ])
        });
        window.render_table(columns.table(rows), 0, area, frame.buffer_mut());

        if campaign.sources.is_empty() && spare.height > 3 {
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
