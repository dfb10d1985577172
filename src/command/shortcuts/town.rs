//! The tasks that keys make in the notebook and among the tables.

use super::verb_and;
use crate::{
    campaign::{
        Card, Event, GroupId,
        event::{CardChange, TownEvent, Use, WorldEvent},
        fields::CARD,
    },
    command::{Operation, Task},
    input::{Value, field::Edits},
};

impl Task {
    fn edit_card(card: &Card, edits: Edits<Card>, fields: &str) -> Self {
        let change = CardChange {
            card: Some(card.id),
            edits,
            ..CardChange::default()
        };
        Self::play(
            Event::Town(TownEvent::Card(change.into())),
            format!("{} {fields}", verb_and("card", &card.name)),
        )
    }

    pub fn write_card(card: &Card, text: &str, notes: &str) -> Self {
        let edits = Edits::typed(CARD, |field| match field {
            "text" => Some(text),
            "notes" => Some(notes),
            _ => None,
        });
        Self::edit_card(card, edits, "text=… notes=…")
    }

    pub fn toggle_pinned(card: &Card) -> Self {
        let pinned = !card.pinned;
        Self::edit_card(
            card,
            Edits::default().with("pinned", move |card: &mut Card| card.pinned = pinned),
            &format!("pinned={}", pinned.write()),
        )
    }

    pub fn toggle_closed(card: &Card) -> Self {
        let closed = !card.closed;
        Self::edit_card(
            card,
            Edits::default().with("closed", move |card: &mut Card| card.closed = closed),
            &format!("closed={}", closed.write()),
        )
    }

    pub fn toggle_known(card: &Card) -> Self {
        let verb = if card.known { "hide" } else { "reveal" };
        Self::play(
            Event::World(WorldEvent::Show {
                card: card.id,
                known: !card.known,
            }),
            verb_and(verb, &card.name),
        )
    }

    pub fn tick(card: &Card) -> Self {
        Self::play(
            Event::Town(TownEvent::Tick {
                card: card.id,
                by: 1,
            }),
            verb_and("tick", &card.name),
        )
    }

    pub fn draw(table: &str, group: GroupId) -> Self {
        Self::play(
            Event::Town(TownEvent::Draw {
                table: table.into(),
                into: None,
                group,
            }),
            verb_and("draw", table),
        )
    }

    pub fn use_draw(into: Use, group: GroupId) -> Self {
        Self::new(Operation::UseDraw(into, group), format!("drawn {into}"))
    }
}
