//! What can be asked of a scene.

use super::Several;
use crate::{
    campaign::{Character, CharacterId, FoeId, GroupId, InitiativeRoll, Team, attack::Attack},
    input::field::Edits,
};

#[derive(Clone)]
pub enum SceneEvent {
    Begin {
        name: String,
        group: GroupId,
    },
    End,
    /// Remembers a sheet, or edits the one of that name, and brings some in if there is a scene.
    Foe {
        name: String,
        edits: Edits<Character>,
        entrance: Option<Entrance>,
    },
    ForgetFoe(FoeId),
    /// They join the scene, or change sides in it.
    Enter {
        who: Several,
        side: Option<Team>,
    },
    Flee(Several),
    /// A foe becomes a character of the scene's group.
    Keep(CharacterId),
    Order(Ordering),
    /// The next actor, or the one who is named.
    Act(Option<CharacterId>),
    /// The one who is acting waits, to act later in the Turn.
    Delay,
    NextTurn,
    Move {
        who: CharacterId,
        to: Destination,
    },
    Attack(Box<Attack>),
    /// With no item, all of it. With no `qty`, all of that item.
    Loot {
        who: CharacterId,
        item: Option<String>,
        qty: Option<u16>,
    },
    LeaveLoot,
}

/// How foes come into a scene.
#[derive(Clone, Copy, Default)]
pub struct Entrance {
    /// With a count they are numbered, even if there is only one.
    pub count: Option<u16>,
    pub hex: Option<i16>,
    pub side: Option<Team>,
}

#[derive(Clone)]
pub enum Ordering {
    Numbers(Vec<(CharacterId, i16)>),
    Rolled {
        roll: InitiativeRoll,
        each_turn: bool,
    },
    Sides {
        first: Team,
    },
    /// One place up the order for −1, or down it for 1.
    Nudge {
        who: CharacterId,
        by: i8,
    },
}

#[derive(Clone, Copy)]
pub enum Destination {
    By(i16),
    Hex(i16),
    Beside(CharacterId),
    /// Put there by the GM, which takes no Movement.
    Placed(i16),
}
