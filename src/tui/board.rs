//! What the panes show, and where their cursors stand. It holds one moment of a campaign, so the
//! dashboard and the review share it.

use std::rc::Rc;

use ratatui::layout::Rect;

use super::{
    keys::{Action, Keymap, Motion, Pane},
    panes::{
        layout::Layout,
        party, sheet, supply, {self},
    },
    widgets::PageView,
};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, GroupId, SourceId, audience::Audience,
        derived::agenda::Due, report::Report, view::PartyView,
    },
    input::{Keyword, Value, words::quote},
    refusal::{Refusal, Result},
    rules::{Duration, Instant},
    store::{Entry, Store},
};

/// How many entries are read ahead of the log's cursor, and at most in search of a roll.
const LOG_AHEAD: usize = 24;
const ROLLS_WITHIN: usize = 120;

/// What a cursor is on.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Nothing,
    Character(CharacterId),
    Ailment {
        name: String,
        topic: &'static str,
        curable: bool,
    },
    Item(String),
    Source(SourceId),
    Group(GroupId),
    Day(Instant),
    Entry(Rc<Entry>),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cursors {
    pub focus: Pane,
    /// The pane under the party, where there is room for only one.
    pub lower: Pane,
    pub zoomed: bool,
    pub selected: Option<CharacterId>,
    pub sheet: usize,
    pub supply: usize,
    /// None follows the clock.
    pub day: Option<Instant>,
    /// These two count back from the latest.
    pub dice: usize,
    pub log: usize,
}

#[derive(Default)]
pub struct Board {
    pub campaign: Campaign,
    /// The entry that this state follows.
    pub at: u64,
    pub cursors: Cursors,
    pub agenda: Vec<Due>,
    pub party: Vec<party::Row>,
    pub supply: Vec<supply::Row>,
    /// The entries that stand, newest first, as far back as anyone has looked.
    pub feed: Vec<Rc<Entry>>,
    pub layout: Layout,
    /// Each pane as it was last drawn.
    pub drawn: panes::Drawn,
    /// A zoomed pane's page, and what it is about.
    pub detail: Option<((Pane, Target), PageView)>,
}

impl Board {
    pub fn new(store: &Store) -> Self {
        let mut board = Self {
            cursors: Cursors {
                lower: Pane::Log,
                ..Cursors::default()
            },
            ..Self::default()
        };
        board.show(store, store.last(), store.campaign().clone());
        board
    }

    /// Turns to the state after entry `at`. The cursors stay where they can.
    pub fn show(&mut self, store: &Store, at: u64, campaign: Campaign) {
        let place = self
            .campaign
            .roster()
            .position(|it| Some(it.id) == self.cursors.selected)
            .unwrap_or(0);
        let kept = self
            .cursors
            .selected
            .filter(|id| campaign.characters.index_of(*id).is_ok());
        let selected = kept.or_else(|| campaign.roster().take(place + 1).last().map(|it| it.id));
        *self = Self {
            cursors: Cursors {
                selected,
                dice: 0,
                log: 0,
                ..self.cursors
            },
            agenda: campaign.agenda(),
            party: party::rows(&PartyView::of(&campaign, Audience::Gm)),
            supply: supply::rows(&campaign),
            layout: self.layout,
            campaign,
            at,
            ..Self::default()
        };
        self.cursors.sheet = self
            .cursors
            .sheet
            .min(sheet::targets(self).len().saturating_sub(1));
        self.cursors.supply = self.cursors.supply.min(self.supply.len().saturating_sub(1));
        self.read_ahead(store);
    }

    fn read_ahead(&mut self, store: &Store) {
        let (from, mut rolls) = (
            self.feed.last().map_or(self.at, |entry| entry.n - 1),
            self.rolls().count(),
        );
        let mut earlier = store.entries_from(from);
        let wanted = self.cursors.log + LOG_AHEAD.max(self.layout.log_rows());
        while self.feed.len() < wanted
            || (rolls <= self.cursors.dice + 1
                && self.feed.len() < ROLLS_WITHIN * (self.cursors.dice + 1))
        {
            let Some(entry) = earlier.next() else { break };
            rolls += entry.rolls().count();
            self.feed.push(entry);
        }
    }

    /// The rolls in the feed, newest first.
    pub fn rolls(&self) -> impl Iterator<Item = (&Rc<Entry>, &Report)> {
        self.feed
            .iter()
            .flat_map(|entry| entry.rolls().map(move |report| (entry, report)))
    }

    pub fn next_due(&self) -> Option<String> {
        self.agenda.first().map(|due| {
            format!(
                "Next, at {}: {}",
                due.at.seen_from(self.campaign.now),
                due.what
            )
        })
    }

    pub fn character(&self) -> Option<&Character> {
        self.campaign.character(self.cursors.selected?).ok()
    }

    pub fn day(&self) -> Instant {
        self.cursors
            .day
            .unwrap_or(self.campaign.now)
            .floor(Duration::DAY)
    }

    pub fn target(&self) -> Target {
        let Cursors {
            focus,
            selected,
            sheet,
            supply,
            dice,
            log,
            ..
        } = self.cursors;
        let target = match focus {
            Pane::Party => selected.map(Target::Character),
            Pane::Sheet => sheet::targets(self).into_iter().nth(sheet),
            Pane::Supply => self.supply.get(supply).map(|row| row.target.clone()),
            Pane::Clock => Some(Target::Day(self.day())),
            Pane::Dice => self
                .rolls()
                .nth(dice)
                .map(|(entry, _)| Target::Entry(entry.clone())),
            Pane::Log => self.feed.get(log).cloned().map(Target::Entry),
        };
        target.unwrap_or(Target::Nothing)
    }

    /// The source under the cursor, or else the latest.
    pub fn source(&self) -> Option<SourceId> {
        let sources = &self.campaign.sources;
        match self.target() {
            Target::Source(id) => Some(id),
            _ => sources
                .iter()
                .rfind(|it| it.visited && it.available > 0)
                .or(sources.last())
                .map(|it| it.id),
        }
    }

    /// Puts what is under the cursor into a command.
    pub fn fill(&self, template: &str) -> Result<String> {
        let word = |name: &str| -> Result<String> {
            let word = match (name, self.target()) {
                ("who", _) => self
                    .character()
                    .map(|it| quote(it.name()))
                    .ok_or(("there is nobody yet", "add a character first")),
                ("item", Target::Item(name) | Target::Ailment { name, .. }) => Ok(quote(&name)),
                ("source", Target::Source(id)) => Ok(quote(&self.campaign.source(id)?.name)),
                ("!absent", _) => Ok(self.character().is_some_and(|it| !it.sheet.absent).write()),
                ("!table_dice", _) => Ok(self
                    .character()
                    .is_some_and(|it| !it.sheet.table_dice)
                    .write()),
                ("moment", _) => Ok(format!("#{}", self.at)),
                ("session", _) => Ok(self.campaign.session.number.to_string()),
                _ => Err((
                    "the cursor is not on the right thing",
                    "move it there first",
                )),
            };
            word.map_err(|(cause, remedy)| Refusal::new(cause, remedy))
        };
        template
            .split(['{', '}'])
            .enumerate()
            .map(|(at, part)| {
                if at % 2 == 0 {
                    Ok(part.into())
                } else {
                    word(part)
                }
            })
            .collect()
    }

    pub fn focus(&mut self, pane: Pane) {
        self.cursors.focus = pane;
        if pane != Pane::Party {
            self.cursors.lower = pane;
        }
    }

    /// Brings a pane into view, if it is not.
    pub fn reveal(&mut self, pane: Pane) {
        if self.cursors.zoomed || (!self.layout.shows_all() && self.cursors.focus != Pane::Party) {
            self.cursors.focus = pane;
        }
        self.cursors.lower = pane;
    }

    pub fn select(&mut self, id: CharacterId) {
        (self.cursors.selected, self.cursors.sheet) = (Some(id), 0);
    }

    /// Carries out an action that only moves a cursor. False for any other.
    pub fn navigate(&mut self, action: Action, store: &Store) -> bool {
        let Cursors { focus, zoomed, .. } = self.cursors;
        match (action, focus) {
            (Action::Focus(pane), _) => self.focus(pane),
            (Action::Tab(way), _) => {
                self.focus(Pane::ALL[way.round(focus as usize, Pane::ALL.len())])
            }
            (Action::Zoom, _) => self.cursors.zoomed = !zoomed,
            (Action::Move(page @ Motion::Page(_)), _) if zoomed && focus != Pane::Log => self
                .detail
                .iter_mut()
                .for_each(|(_, view)| view.scroll(page)),
            (Action::Character(way), _) | (Action::Move(Motion::Column(way)), Pane::Sheet) => {
                self.step_character(|at, len| way.round(at, len))
            }
            (Action::Move(motion), Pane::Party) => {
                self.step_character(|at, len| motion.along(at, len))
            }
            (Action::Move(motion), Pane::Sheet) => {
                self.cursors.sheet = motion.along(self.cursors.sheet, sheet::targets(self).len())
            }
            (Action::Move(motion), Pane::Supply) => {
                self.cursors.supply = motion.along(self.cursors.supply, self.supply.len());
                if let Target::Character(id) = self.target() {
                    self.select(id);
                }
            }
            (Action::Move(Motion::End(_)), Pane::Clock) => self.cursors.day = None,
            (Action::Move(Motion::Column(way)), Pane::Clock) => {
                self.browse(Duration::DAY * way.sign().into())
            }
            (Action::Move(Motion::Row(way)), Pane::Clock) => {
                self.browse(Duration::WEEK * way.sign().into())
            }
            (Action::Move(Motion::Page(way)) | Action::Leap(way), Pane::Clock) => {
                self.browse(Duration::MONTH * way.sign().into())
            }
            (Action::Bound(way), Pane::Clock) => self.browse(Duration::YEAR * way.sign().into()),
            (Action::Move(motion), Pane::Dice) => {
                self.cursors.dice = motion.along(self.cursors.dice, self.rolls().count())
            }
            (Action::Move(motion), Pane::Log) => {
                // The log reads downwards, so its cursor counts the other way.
                let last = self.feed.len().saturating_sub(1);
                self.cursors.log =
                    last - motion.along(last.saturating_sub(self.cursors.log), last + 1);
            }
            _ => return false,
        }
        if matches!(self.cursors.focus, Pane::Dice | Pane::Log) {
            self.read_ahead(store);
        }
        true
    }

    fn step_character(&mut self, step: impl Fn(usize, usize) -> usize) {
        let ids: Vec<_> = self.campaign.roster().map(|it| it.id).collect();
        let at = ids
            .iter()
            .position(|id| Some(*id) == self.cursors.selected)
            .unwrap_or(0);
        ids.get(step(at, ids.len()))
            .into_iter()
            .for_each(|id| self.select(*id));
    }

    fn browse(&mut self, by: Duration) {
        self.cursors.day =
            Some(self.day() + by).filter(|day| *day != self.campaign.now.floor(Duration::DAY));
    }

    /// Leaves the zoom, or else takes the cursors back to the present.
    pub fn back(&mut self) {
        if !std::mem::take(&mut self.cursors.zoomed) {
            self.cursors = Cursors {
                focus: Pane::Party,
                day: None,
                dice: 0,
                log: 0,
                ..self.cursors
            };
        }
    }

    pub fn fit(&mut self, area: Rect, store: &Store, keymap: &Keymap) {
        let before = std::mem::replace(
            &mut self.layout,
            Layout::new(area, &self.cursors, self.party.len()),
        );
        if before.log_rows() < self.layout.log_rows() {
            self.read_ahead(store);
        }
        self.drawn = std::mem::take(&mut self.drawn).refreshed(self, keymap, area);
        let Some(inside) = self.layout.detail_inside() else {
            return;
        };
        let about = (self.cursors.focus, panes::detail::subject(self));
        if self
            .detail
            .as_ref()
            .is_none_or(|(known, _)| *known != about)
        {
            self.detail = Some((about, PageView::new(panes::detail::page(self))));
        }
        self.detail
            .iter_mut()
            .for_each(|(_, view)| view.fit(inside.width, inside.height));
    }
}
