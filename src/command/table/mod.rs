//! The command table, one file for each section of the help.

mod characters;
mod clock;
mod dice;
mod hazards;
mod history;
mod orders;
mod party;
mod reference;
mod supply;

use std::sync::LazyLock;

use super::{Args, Command};
use crate::{
    campaign::Character,
    input::{field::Field, lookup},
    refusal::{Refusal, Result},
};

pub static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let sections = [
        ("Dice", dice::commands()),
        ("Clock", clock::commands()),
        ("Orders", orders::commands()),
        ("Characters", characters::commands()),
        ("Supply", supply::commands()),
        ("Party", party::commands()),
        ("Hazards", hazards::commands()),
        ("History", history::commands()),
        ("Reference", reference::commands()),
    ];
    sections
        .into_iter()
        .flat_map(|(section, commands)| {
            commands
                .into_iter()
                .map(move |it| Command { section, ..it })
        })
        .collect()
});

/// By name, alias or unique prefix of a name.
pub fn find(typed: &str) -> Result<&'static Command> {
    let aliased = COMMANDS.iter().find(|it| {
        it.aliases
            .iter()
            .any(|alias| alias.eq_ignore_ascii_case(typed))
    });
    let found = aliased.map_or_else(
        || lookup::find(typed, COMMANDS.iter().map(|it| (it.name, it))),
        |it| Ok(Some(it)),
    )?;
    found.ok_or_else(|| {
        let refusal = lookup::unknown("command", typed, COMMANDS.iter().map(|it| it.name));
        if refusal.remedy.ends_with('?') {
            refusal
        } else {
            Refusal::new(refusal.cause, "`help` lists them")
        }
    })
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

/// The first character that a command names.
fn subject<'a>(args: &Args<'a>) -> Option<&'a Character> {
    args.campaign.character(*args.several().ok()?.first()?).ok()
}
