//! The pool builder's keys.

use super::part::Part;
use crate::tui::keys::{KeySet, Way, key};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    TableDice,
    Dice(Way),
    Change(Part),
    Label,
    OtherSide,
    Defence,
    Swap,
    EndPursuit,
}

pub static KEYS: KeySet<Action> = KeySet {
    scope: "builder",
    title: "Pool builder",
    bindings: &[
        key(
            Action::TableDice,
            "d",
            "table_dice",
            "Type the dice rolled at the table",
        )
        .footer("table dice"),
        key(Action::Dice(Way::Forward), "+ =", "more", "One more die"),
        key(Action::Dice(Way::Back), "-", "fewer", "One die fewer"),
        key(
            Action::Change(Part::Environment),
            "e",
            "environment",
            "Environment on or off",
        ),
        key(Action::Change(Part::Gear), "g", "gear", "Gear on or off"),
        key(
            Action::Change(Part::Ingenuity),
            "i",
            "ingenuity",
            "Ingenuity on or off",
        ),
        key(
            Action::Change(Part::Complications),
            "x",
            "complication",
            "One more complication",
        ),
        key(Action::Change(Part::Push), "p", "push", "Push one more die"),
        key(
            Action::Change(Part::Advancement),
            "a",
            "advancement",
            "Declare an Advancement",
        ),
        key(
            Action::Change(Part::Required),
            "r",
            "required",
            "A required Test fails if nullified",
        ),
        key(
            Action::Change(Part::Secret),
            "s",
            "secret",
            "Keep it from the players",
        ),
        key(Action::Change(Part::Who), "c", "who", "Someone else rolls"),
        key(
            Action::Change(Part::Armour),
            "o",
            "armour",
            "An attack: one more point of armour",
        ),
        key(
            Action::Defence,
            "v",
            "defence",
            "An attack: give the target a defence, or none",
        ),
        key(
            Action::Label,
            "f",
            "label",
            "Say what the roll is for, which puts it in the recap",
        ),
        key(Action::OtherSide, "Tab Shift+Tab", "side", "The other side"),
        key(Action::Swap, "w", "swap", "Swap which side acts"),
        key(Action::EndPursuit, "E", "end_pursuit", "End the pursuit"),
    ],
};
