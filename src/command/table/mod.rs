//! The command table, one file for each section of the help.

pub(crate) mod characters;
pub(crate) mod clock;
pub(crate) mod corrections;
pub mod dice;
pub(crate) mod fighting;
pub(crate) mod hazards;
pub mod history;
pub(crate) mod items;
pub(crate) mod money;
pub(crate) mod notebook;
pub(crate) mod orders;
pub(crate) mod party;
pub mod reference;
pub(crate) mod scene;
pub(crate) mod supply;
pub(crate) mod tables;
pub(crate) mod travel;
pub mod weather;
pub mod world;

use std::sync::LazyLock;

use crate::{
    command::Command,
    input::{field::Field, lookup},
    refusal::{Result, refuse},
    wording::quoted,
};

pub struct Section {
    pub title: &'static str,
    pub commands: &'static [&'static LazyLock<Command>],
}

pub static SECTIONS: [&Section; 17] = [
    &dice::SECTION,
    &clock::SECTION,
    &orders::SECTION,
    &characters::SECTION,
    &items::SECTION,
    &supply::SECTION,
    &party::SECTION,
    &travel::SECTION,
    &world::SECTION,
    &scene::SECTION,
    &notebook::SECTION,
    &money::SECTION,
    &tables::SECTION,
    &hazards::SECTION,
    &history::SECTION,
    &corrections::SECTION,
    &reference::SECTION,
];

pub static COMMANDS: LazyLock<Vec<&Command>> = LazyLock::new(|| {
    let rows = SECTIONS.iter().flat_map(|section| section.commands);
    rows.map(|row| LazyLock::force(row)).collect()
});

/// By name, alias or unique prefix of a name.
pub fn find(typed: &str) -> Result<&'static Command> {
    for command in COMMANDS.iter() {
        if command
            .aliases
            .iter()
            .any(|alias| alias.eq_ignore_ascii_case(typed))
        {
            return Ok(command);
        }
    }
    if let Some(near_miss) = super::near_misses::find(typed) {
        return refuse(
            format!("there is no command {}", quoted(typed)),
            near_miss.remedy,
        );
    }
    if let Some(command) = lookup::find(
        typed,
        COMMANDS.iter().map(|command| (command.name, *command)),
    )? {
        return Ok(command);
    }
    let remedy = match lookup::misspelt(typed, COMMANDS.iter().map(|command| command.name)) {
        Some(name) => format!("did you mean {name}?"),
        None => "`help` lists them".into(),
    };
    refuse(format!("there is no command {}", quoted(typed)), remedy)
}

/// A field's present value.
fn present<'a, T: 'a>(
    fields: impl IntoIterator<Item = &'a Field<T>>,
    name: &str,
    record: &T,
) -> Option<String> {
    fields
        .into_iter()
        .find(|field| field.name == name)
        .map(|field| (field.get)(record))
}

impl PartialEq for Section {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}
