//! The keys that work in every pane of the dashboard. Empty panes point to them, so they live here.

use std::sync::LazyLock;

use crate::{
    campaign::SourceId,
    command::{
        Command, Section,
        table::{
            characters, clock, dice, hazards, history, items, money, notebook, orders, party,
            supply, travel, weather,
        },
    },
    tui::keys::{KeySet, key},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Opens the command line, with some words typed.
    Prompt(&'static str),
    Form(TableRow),
    /// The commands of one section, or all of them.
    Menu(Option<&'static Section>),
    Build(Shape),
    Navigate,
    Rota,
    Advance,
    Scene,
    Notebook,
    Tables,
    NextShift,
    Continue,
    Halt,
    Undo,
    Redo,
    Again,
    Stamina(i8),
    Edit,
    Remove,
    SecretNote,
    Shop,
    Forecast,
    Review,
    Players,
    Settings,
    Quit,
}

/// The kinds of roll that the pool builder makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Test,
    Contest,
    Group,
    Pursuit,
    Attack,
    Haggle(SourceId),
}

/// A command, which is not built until it is needed.
#[derive(Clone, Copy)]
pub struct TableRow(pub &'static LazyLock<Command>);

impl PartialEq for TableRow {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

pub const fn form(command: &'static LazyLock<Command>) -> Action {
    Action::Form(TableRow(command))
}

const fn menu(section: &'static Section) -> Action {
    Action::Menu(Some(section))
}

pub const ROLL: Action = Action::Prompt("roll ");

pub static KEYS: KeySet<Action> = KeySet {
    scope: "dashboard",
    title: "Dashboard",
    bindings: &[
        key(ROLL, "r", "roll", "Roll a pool or any dice")
            .does(&["roll"])
            .footer("roll"),
        key(
            Action::Build(Shape::Test),
            "t",
            "test",
            "Build a Test from the sheet",
        )
        .footer("Test"),
        key(
            Action::NextShift,
            "n",
            "next",
            "Go to the next Shift; in a scene, to the next actor",
        )
        .does(&["next"])
        .footer("next Shift"),
        key(Action::Undo, "u Ctrl+z", "undo", "Undo")
            .does(&["undo"])
            .footer("undo"),
        key(Action::Redo, "U Ctrl+r", "redo", "Redo").does(&["redo"]),
        key(Action::Menu(None), "m", "menu", "Every command, as a form").footer("menu"),
        key(Action::Prompt(""), ":", "command", "Type a command").footer("command"),
        key(
            Action::Advance,
            "a",
            "advance",
            "Advance by a duration or to a time; in a scene, attack",
        )
        .does(&["advance"])
        .footer("advance"),
        key(Action::Continue, "Space", "continue", "Go on after a stop").does(&["continue"]),
        key(
            Action::Halt,
            "H",
            "halt",
            "Give up the rest of a stopped advance",
        )
        .does(&["halt"]),
        key(Action::Stamina(1), "+ =", "raise", "Stamina up by 1").does(&["heal", "adjust"]),
        key(Action::Stamina(-1), "-", "lower", "Stamina down by 1"),
        key(Action::Edit, "e", "edit", "Edit what is under the cursor")
            .does(&["set"])
            .footer("edit"),
        key(
            Action::Remove,
            "x",
            "remove",
            "Remove what is under the cursor",
        )
        .does(&["remove"]),
        key(
            Action::Build(Shape::Contest),
            "c",
            "contest",
            "Build a Contest",
        )
        .footer("Contest"),
        key(
            Action::Build(Shape::Group),
            "T",
            "group_test",
            "Build a group Test",
        ),
        key(
            Action::Build(Shape::Pursuit),
            "P",
            "pursuit",
            "Build a stage of a pursuit",
        )
        .does(&["pursuit"]),
        key(Action::Again, ".", "again", "Repeat the last roll").does(&["again"]),
        key(
            form(&dice::MISHAP),
            "M",
            "mishap",
            "Name the last Mishap's consequence",
        )
        .does(&["mishap"]),
        key(
            form(&items::USE),
            "s",
            "use",
            "Use an item, or make a Supply Check",
        )
        .does(&["use"])
        .footer("Supply Check"),
        key(Action::Shop, "b", "shop", "Buy SUP at a source")
            .does(&["buy"])
            .footer("buy"),
        key(form(&characters::ADD), "A", "add", "Add a character").does(&["add"]),
        key(form(&characters::SKILL), "L", "skill", "Set a skill").does(&["skill"]),
        key(form(&items::ITEM), "I", "item", "Add an item").does(&["item"]),
        key(form(&hazards::DAMAGE), "D", "damage", "Deal damage").does(&["damage"]),
        key(form(&weather::TEMP), "C", "weather", "Set the temperature").does(&["temp"]),
        key(form(&orders::STOCK), "S", "stock", "Set the provisions").does(&["stock"]),
        key(
            form(&travel::JOURNEY),
            "p",
            "journey",
            "Plan or change a journey",
        )
        .does(&["journey"]),
        key(
            Action::Scene,
            "E",
            "scene",
            "Start a scene with those who are here, or end it",
        )
        .does(&["scene"])
        .footer("scene"),
        key(
            Action::Navigate,
            "Y",
            "navigate",
            "Build a Navigation Test for the navigator",
        )
        .does(&["navigate"]),
        key(Action::Notebook, "9", "notebook", "The notebook").does(&["cards"]),
        key(Action::Tables, "0", "tables", "Random tables").does(&["draw", "table"]),
        key(
            form(&notebook::CARD),
            "@",
            "card",
            "A new card; with no name, a person is made up",
        )
        .does(&["card"]),
        key(form(&money::PAY), ";", "pay", "Pay").does(&["pay"]),
        key(form(&clock::REMIND), "R", "remind", "Set a reminder").does(&["remind"]),
        key(
            menu(&orders::SECTION),
            "o",
            "orders",
            "Orders: routine, watches, rations, clothing",
        )
        .footer("orders"),
        key(Action::Rota, "*", "rota", "Routines and watches, as a grid")
            .does(&["routine", "watch"]),
        key(
            menu(&party::SECTION),
            "g",
            "groups",
            "Groups: jobs, splitting, merging",
        ),
        key(
            menu(&hazards::SECTION),
            "!",
            "hazards",
            "Hazards: falls, fire, smoke, conditions",
        )
        .footer("hazards"),
        key(
            menu(&supply::SECTION),
            "$",
            "sources",
            "Supply Sources and finds",
        ),
        key(form(&history::NOTE), "w", "note", "Write a note")
            .does(&["note"])
            .footer("note"),
        key(
            Action::SecretNote,
            "W",
            "secret_note",
            "Write a secret note",
        ),
        key(
            Action::Forecast,
            "f",
            "forecast",
            "Forecast the journey, or the next 5 Days",
        )
        .does(&["forecast"])
        .footer("forecast"),
        key(
            Action::Review,
            "v",
            "review",
            "Review the campaign's history",
        )
        .footer("review"),
        key(Action::Players, "V", "players", "See what the players see"),
        key(
            form(&history::EXPORT),
            "X",
            "export",
            "Export a recap, sheets or the roster",
        )
        .does(&["export"]),
        key(Action::Settings, ",", "settings", "House rules").does(&["house"]),
        key(
            Action::Quit,
            "q",
            "quit",
            "Quit; everything is already saved",
        )
        .does(&["quit"]),
    ],
};
