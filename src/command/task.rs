//! What a front end asks of a campaign, as a typed value.

use std::path::PathBuf;

use super::amounts::Unrolled;
use crate::{
    campaign::{
        CharacterId, Event, GroupId, Named, Request,
        audience::Audience,
        event::{Bargain, SceneEvent, Use},
        forecast::Trip,
        payment::Holder,
    },
    command::Plan,
    dice::TypedDice,
    pages::{Page, history::Rolls},
    rules::Instant,
    store::search::Filter,
};
#[derive(Clone)]
pub struct Task {
    pub operation: Operation,
    /// How the journal shows it. This is never read back.
    pub did: String,
    /// Overrides a refusal by the rules.
    pub forced: bool,
    pub secret: bool,
}

#[derive(Clone)]
pub enum Operation {
    Play {
        event: Box<Event>,
        dice: Option<TypedDice>,
    },
    /// Plays an event once the dice of its amounts are rolled.
    RollAmounts(Box<Unrolled>),
    /// Repeats the last roll.
    Again,
    /// Records what the last Mishap led to.
    Consequence(String),
    /// So many steps.
    Undo(u8),
    Redo(u8),
    Restore(Moment),
    Correct {
        entry: u64,
        remedy: Remedy,
    },
    Fork {
        name: String,
        moment: Moment,
    },
    Forecast {
        until: Option<Instant>,
        group: Option<GroupId>,
        change: Plan,
    },
    Adopt(Plan),
    Routes(Trip),
    Look(Named),
    Ledger(Option<Holder>),
    Search(String),
    /// Makes something of the latest result of a table.
    UseDraw(Use, GroupId),
    ExportCards {
        folder: PathBuf,
        audience: Audience,
        overwrite: bool,
    },
    Map,
    Show(Page),
    /// Of one command, or of them all.
    Help(Option<String>),
    Log {
        filter: Filter,
        last: Option<u32>,
        rolls: Rolls,
    },
    Statistics,
    Charts,
    DayByDay(Moment),
    Compare {
        from: Moment,
        to: Moment,
    },
    Export {
        what: Export,
        audience: Audience,
        file: Option<PathBuf>,
        /// `force` was given after the file.
        overwrite: bool,
    },
    Import(PathBuf),
    PreviewImport(PathBuf),
    SaveHouseRules,
    LoadHouseRules,
    Suspend,
    Quit,
}

/// What to do about an earlier entry.
#[derive(Clone, PartialEq)]
pub enum Remedy {
    Hide,
    Reveal,
    Strike,
    Amend(String),
    Revert,
}

/// A point in the history.
#[derive(Clone)]
pub enum Moment {
    Now,
    AfterEntry(u64),
    /// As a person named it: a mark, a session, a date.
    Named(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    /// One session, or all of them.
    Sessions(Option<u16>),
    /// Every line of one session, or of all.
    Log(Option<u16>),
    Sheets,
    Roster,
    Character(CharacterId),
}

impl Operation {
    pub fn play(event: Event) -> Self {
        Self::Play {
            event: event.into(),
            dice: None,
        }
    }

    /// It puts the GM's own words in the log.
    pub(super) fn is_prose(&self) -> bool {
        match self {
            Self::Play { event, .. } => matches!(**event, Event::Note(_)),
            other => matches!(other, Self::Consequence(_)),
        }
    }

    pub(super) fn can_be_secret(&self) -> bool {
        match self {
            Self::Play { event, .. } => !matches!(**event, Event::HouseRule { .. }),
            Self::RollAmounts(_)
            | Self::UseDraw(..)
            | Self::Again
            | Self::Consequence(_)
            | Self::Show(_)
            | Self::Help(_) => true,
            _ => false,
        }
    }
}

impl Task {
    pub fn new(operation: Operation, did: impl Into<String>) -> Self {
        Self {
            operation,
            did: did.into(),
            forced: false,
            secret: false,
        }
    }

    pub fn forced(self) -> Self {
        Self {
            forced: true,
            did: format!("force {}", self.did),
            ..self
        }
    }

    pub fn secretly(self) -> Self {
        Self {
            secret: true,
            did: format!("secret {}", self.did),
            ..self
        }
    }

    pub fn event(&self) -> Option<&Event> {
        match &self.operation {
            Operation::Play { event, .. } => Some(event),
            _ => None,
        }
    }

    /// What the reducer is asked. None if the task is not an event.
    pub fn request(&self) -> Option<Request> {
        let Operation::Play { event, dice } = &self.operation else {
            return None;
        };
        Some(Request {
            typed: dice.clone(),
            ..self.request_for(Event::clone(event))
        })
    }

    /// An event, forced or secret as this task is.
    pub(super) fn request_for(&self, event: Event) -> Request {
        Request {
            event,
            typed: None,
            forced: self.forced,
            secret: self.secret,
        }
    }

    /// Whether it brings any dice from the table.
    pub(super) fn has_table_dice(&self) -> bool {
        let (event, dice) = match &self.operation {
            Operation::Play { event, dice } => (event, dice),
            Operation::RollAmounts(unrolled) => return unrolled.typed.is_some(),
            _ => return false,
        };
        let of_a_side = match &**event {
            Event::Roll(roll) => *roll != roll.recipe(),
            Event::Haggle {
                bargain: Bargain::Contest(sides),
                ..
            } => sides.iter().any(|side| side.typed.is_some()),
            Event::Scene(SceneEvent::Attack(attack)) => **attack != attack.recipe(),
            Event::Continue { dice, .. } => !dice.is_empty(),
            _ => false,
        };
        dice.is_some() || of_a_side
    }
}
