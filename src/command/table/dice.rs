//! Commands that roll.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::{Event, roll::Roll},
    command::{
        Args, Command, Offer, Operation, Param,
        param::{text, word},
        roll::{self},
        spec::{Run, command},
    },
    dice::TypedDice,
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

fn as_event((roll, dice): (Roll, Option<TypedDice>)) -> (Event, Option<TypedDice>) {
    (Event::Roll(roll), dice)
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
        Run::EventWithDice(|args| args.reader().roll(args.words("roll")).map(as_event)),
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
        Run::EventWithDice(|args| {
            if args
                .text("roll")
                .is_some_and(|it| it.eq_ignore_ascii_case("end"))
            {
                return Ok((Event::EndPursuit, None));
            }
            args.reader().pursuit(args.words("roll")).map(as_event)
        }),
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
        Run::Event(|args| {
            let text = args
                .has("roll")
                .then(|| args.reader().roll(args.words("roll")))
                .transpose()?;
            let text = text.map(|(roll, _)| {
                roll::write(
                    &Roll {
                        label: String::new(),
                        ..roll
                    },
                    &|id| format!("#{id}"),
                )
            });
            let name: String = args.get("name")?;
            if args
                .campaign
                .characters
                .iter()
                .any(|it| same(it.name(), &name))
            {
                return refuse(
                    format!("{name} is a character"),
                    "choose another name for the roll",
                );
            }
            Ok(Event::NameRoll { name, text })
        }),
    )
    .takes([
        word("name", "Then `roll NAME` rolls it"),
        pool("As for roll; leave it out to forget the name").optional(),
    ])
});

fn odds(args: &Args) -> Result<Page> {
    if args.has("roll") {
        return Ok(Odds::of(
            &args.reader().roll(args.words("roll"))?.0.kind,
            args.campaign,
        )?
        .page(24));
    }
    Ok(success_table())
}
