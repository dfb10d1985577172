//! Commands that roll.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::Event,
    command::{
        Args, Command, Offer, Operation, Param,
        param::{text, word},
        roll,
        spec::{Rolled, Run, command},
    },
    input::lookup::same,
    pages::{
        Page,
        odds::{Odds, success_table},
    },
    refusal::{Result, refuse},
};

fn pool(help: &'static str) -> Param {
    text("roll", help).offer(Offer::Roll)
}

pub static SECTION: Section = Section {
    title: "Dice",
    commands: &[&ROLL, &ODDS, &AGAIN, &PURSUIT, &MISHAP, &NAME],
};

pub static ROLL: LazyLock<Command> = LazyLock::new(|| {
    command(
        "roll",
        "Roll a Test, a Contest, a group Test or other dice",
        "roll bram agi+athletics +gear push 1",
        Run::EventWithDice(roll),
    )
    .alias(&["r", "test"])
    .takes([pool(
        "5 · bram agi+athletics -1 · 7 vs 5 · all stamina · 3d6+2; end with rolled … or sixes …",
    )])
});

pub static ODDS: LazyLock<Command> = LazyLock::new(|| {
    command(
        "odds",
        "Show the exact odds of a roll, or the success table",
        "odds 7 vs 5",
        Run::Page(odds),
    )
    .takes([pool("As for roll").optional()])
});

pub static AGAIN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "again",
        "Repeat the last roll with new dice",
        "again",
        Run::Operation(|_| Ok(Operation::Again)),
    )
});

pub static PURSUIT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "pursuit",
        "Roll the next stage of a chase, evader first",
        "pursuit ysa foot vs 5 for the rooftops",
        Run::EventWithDice(pursuit),
    )
    .alias(&["chase"])
    .takes([pool(
        "Two sides, each a pool or foot, mounted, vehicle, route, terrain or hiding; swap; or end",
    )])
});

pub static MISHAP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "mishap",
        "Record what the last Mishap led to",
        "mishap the rope frays through",
        Run::Operation(|args| args.get("consequence").map(Operation::Consequence)),
    )
    .takes([text("consequence", "One line for the log").offer(Offer::MishapPrompts)])
});

pub static NAME: LazyLock<Command> = LazyLock::new(|| {
    command(
        "name",
        "Save a roll under a name, or forget the name",
        "name climb bram agi+athletics",
        Run::Event(name_roll),
    )
    .takes([
        word("name", "Then `roll NAME` rolls it"),
        pool("As for roll; leave it out to forget the name").optional(),
    ])
});

fn roll(args: &Args) -> Result<Rolled> {
    let (roll, dice) = args.reader().roll(args.words("roll"))?;
    Ok((Event::Roll(roll), dice))
}

fn odds(args: &Args) -> Result<Page> {
    if !args.has("roll") {
        return Ok(success_table());
    }
    let (roll, _) = args.reader().roll(args.words("roll"))?;
    let odds = Odds::of(&roll.kind, args.campaign)?;
    Ok(odds.page(24))
}

fn pursuit(args: &Args) -> Result<Rolled> {
    if let Some(text) = args.text("roll")
        && text.eq_ignore_ascii_case("end")
    {
        return Ok((Event::EndPursuit, None));
    }
    let (roll, dice) = args.reader().pursuit(args.words("roll"))?;
    Ok((Event::Roll(roll), dice))
}

fn name_roll(args: &Args) -> Result<Event> {
    let text = if args.has("roll") {
        Some(text_to_save(args)?)
    } else {
        None
    };
    let name: String = args.get("name")?;
    for character in args.campaign.characters.iter() {
        if same(character.name(), &name) {
            return refuse(
                format!("{name} is a character"),
                "choose another name for the roll",
            );
        }
    }
    Ok(Event::NameRoll { name, text })
}

/// The name will be the roll's label. Characters go by id, so that renaming one breaks nothing.
fn text_to_save(args: &Args) -> Result<String> {
    let (mut roll, _) = args.reader().roll(args.words("roll"))?;
    roll.label.clear();
    Ok(roll::write(&roll, &|id| format!("#{id}")))
}
