//! What can be asked of the notebook, the purses and the tables.

use super::{NewValue, Several};
use crate::{
    campaign::{Card, CardId, CardKind, GroupId, Table, TableId, payment::Holder},
    input::{Keyword, field::Edits},
    rules::{
        Duration,
        money::{Sum, Terms},
    },
};

#[derive(Clone)]
pub enum TownEvent {
    Card(Box<CardChange>),
    RemoveCard(CardId),
    ImportCards(Vec<CardChange>),
    Tick {
        card: CardId,
        by: i8,
    },
    Pay(Box<Deal>),
    Award {
        who: Several,
        advancements: u8,
    },
    /// Each replaces its namesake.
    Tables(Vec<Table>),
    EditTable {
        table: TableId,
        dice: Option<String>,
        no_repeats: Option<bool>,
    },
    RemoveTable(TableId),
    Draw {
        table: String,
        into: Option<Use>,
        group: GroupId,
    },
    UseDraw {
        result: String,
        into: Use,
        group: GroupId,
    },
}

/// A new card, or what is to change on one.
#[derive(Clone, Default)]
pub struct CardChange {
    /// None makes a new one.
    pub card: Option<CardId>,
    /// Of a new one. With none, one is made up.
    pub name: Option<String>,
    pub kind: Option<CardKind>,
    /// By the place's name. One that is new is made.
    pub at: Option<NewValue<String>>,
    pub edits: Edits<Card>,
    /// 0 takes the clock off.
    pub segments: Option<u8>,
    pub filled: Option<u8>,
    pub every: Option<NewValue<Duration>>,
}

/// Money from some to some others. Either list may be empty, for the world outside.
#[derive(Clone)]
pub struct Deal {
    pub from: Vec<Holder>,
    pub to: Vec<Holder>,
    pub sum: Sum,
    /// The sum is for each of several, and is not shared among them.
    pub each: bool,
    pub terms: Terms,
    /// Whoever outside the party is on the other end.
    pub card: Option<CardId>,
    pub reason: String,
}

/// What a table's result becomes.
#[derive(
    Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Use {
    Note,
    Card,
    Foes,
}

impl Keyword for Use {
    const NOUN: &str = "use for a result";
}
