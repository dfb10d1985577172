//! Commands for random tables.

use std::sync::LazyLock;

use super::{Section, history::typed_path};
use crate::{
    campaign::{
        Event,
        event::{TownEvent, Use},
    },
    command::{
        Args, Command, InForm, Offer, Operation, Span,
        param::{after, flag, keyed, word, words},
        spec::{Run, command},
    },
    exchange,
    pages::tables,
    refusal::{Result, refuse},
};

pub static SECTION: Section = Section {
    title: "Tables",
    commands: &[&DRAW, &DRAWN, &TABLE],
};

pub static DRAW: LazyLock<Command> = LazyLock::new(|| {
    command(
        "draw",
        "Draw from a table, for the GM's eyes until it is revealed",
        "draw name",
        Run::Event(draw),
    )
    .takes([
        words("table", "One of the campaign's, or of ours").offer(Offer::Tables),
        after("as", "Make something of the result at once")
            .span(Span::One)
            .of::<Use>(),
    ])
    .rolls()
});

pub static DRAWN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "drawn",
        "Make a note, a card or foes of the latest result",
        "drawn card",
        Run::Operation(|args| Ok(Operation::UseDraw(args.get("as")?, args.group_or_first()?))),
    )
    .takes([word("as", "What it becomes").of::<Use>()])
});

pub static TABLE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "table",
        "List the tables or show one; with rows or a file, add or replace some",
        "table Wilds rows=\"1-3 2d6 riders; 4-5 a dust storm; 6 [name]\"",
        Run::Operation(table),
    )
    .alias(&["tables"])
    .takes([
        words("table", "Its name").offer(Offer::Tables).optional(),
        keyed(
            "rows",
            "Typed with ; between, or pasted, with or without their numbers",
        ),
        keyed("file", "Markdown, plain text, CSV or Foundry's JSON"),
        keyed("dice", "What its numbers suggest, unless given"),
        keyed("repeats", "With no, each row comes once until all have").of::<bool>(),
        flag("remove", "Remove it"),
    ])
    .in_form(&["rows"], InForm::Long)
});

fn draw(args: &Args) -> Result<Event> {
    let table = args
        .campaign
        .pick_table(&args.get::<String>("table")?)?
        .name
        .clone();
    Ok(Event::Town(TownEvent::Draw {
        table,
        into: args.maybe("as")?,
        group: args.group_or_first()?,
    }))
}

fn table(args: &Args) -> Result<Operation> {
    let dice: Option<String> = args.maybe("dice")?;
    let no_repeats = args.maybe::<bool>("repeats")?.map(|repeats| !repeats);
    if args.has("rows") || args.has("file") {
        let mut tables = read_tables(args)?;
        for table in &mut tables {
            table.dice = dice.clone().unwrap_or(std::mem::take(&mut table.dice));
            table.no_repeats = no_repeats.unwrap_or_default();
        }
        return Ok(Operation::play(Event::Town(TownEvent::Tables(tables))));
    }

    let Some(name) = args.text("table") else {
        return Ok(Operation::Show(tables::list(args.campaign)));
    };
    let event = if args.has("remove") {
        TownEvent::RemoveTable(args.campaign.tables.pick(name)?)
    } else if dice.is_some() || no_repeats.is_some() {
        TownEvent::EditTable {
            table: args.campaign.tables.pick(name)?,
            dice,
            no_repeats,
        }
    } else {
        return Ok(Operation::Show(tables::table(
            args.campaign.pick_table(name)?,
        )));
    };
    Ok(Operation::play(Event::Town(event)))
}

/// A name that is given is for a text that holds one table.
fn read_tables(args: &Args) -> Result<Vec<crate::campaign::Table>> {
    let name = if args.has("table") {
        Some(args.new_name("table")?)
    } else {
        None
    };
    let mut tables = match (args.text("rows"), args.text("file")) {
        (Some(rows), None) if rows.contains('\n') => {
            exchange::tables::read(rows, name.as_deref().unwrap_or("Table"))?
        }
        (Some(rows), None) => {
            exchange::tables::read(&rows.replace(';', "\n"), name.as_deref().unwrap_or("Table"))?
        }
        (None, Some(path)) => exchange::read_tables(&typed_path(path))?,
        _ => return refuse("both rows and a file are given", "give one or the other"),
    };
    if let ([only], Some(name)) = (&mut tables[..], name) {
        only.name = name;
    }
    Ok(tables)
}
