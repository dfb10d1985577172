//! Commands that correct the past, and that hide or reveal a record.

use std::sync::LazyLock;

use crate::{
    campaign::{Character, Event, Named, Source, event::WorldEvent},
    command::{
        Args, Command, Offer, Operation, Remedy, Section, Subject,
        param::{text, word, words},
        spec::{Run, command},
    },
    input::field::Edits,
    refusal::{Result, refuse},
};

pub static SECTION: Section = Section {
    title: "Corrections",
    commands: &[&HIDE, &REVEAL, &STRIKE, &AMEND, &REVERT],
};

const ENTRY: &str = "Its number in the log: #12 or 12";
const ENTRY_OR_NAME: &str = "An entry's number in the log, a character, a place or a source";

pub static HIDE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "hide",
        "Keep an entry, a character, a place or a source from the players",
        "hide #2",
        Run::Operation(|args| entry_or_record(args, Remedy::Hide)),
    )
    .takes([words("entry", ENTRY_OR_NAME).offer(Offer::Characters)])
});

pub static REVEAL: LazyLock<Command> = LazyLock::new(|| {
    command(
        "reveal",
        "Show the players an entry, a character, a place or a source",
        "reveal bram",
        Run::Operation(|args| entry_or_record(args, Remedy::Reveal)),
    )
    .takes([words("entry", ENTRY_OR_NAME).offer(Offer::Characters)])
});

pub static STRIKE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "strike",
        "Take an entry out of the story and the statistics",
        "strike #2",
        Run::Operation(|args| correction(args, Remedy::Strike)),
    )
    .takes([word("entry", ENTRY)])
});

pub static AMEND: LazyLock<Command> = LazyLock::new(|| {
    command(
        "amend",
        "Change the words of an entry",
        "amend #2 they meet the smith",
        Run::Operation(|args| correction(args, Remedy::Amend(args.get("text")?))),
    )
    .takes([word("entry", ENTRY), text("text", "What it should say")])
});

pub static REVERT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "revert",
        "Reverse one old step, and keep the later ones",
        "revert #4",
        Run::Operation(|args| correction(args, Remedy::Revert)),
    )
    .takes([word("entry", ENTRY)])
});

fn entry_number(args: &Args) -> Option<u64> {
    if let Some(Subject::Entry(n)) = args.subject("entry") {
        return Some(*n);
    }
    args.text("entry")?.trim_start_matches('#').parse().ok()
}

fn correction(args: &Args, remedy: Remedy) -> Result<Operation> {
    match entry_number(args) {
        Some(entry) => Ok(Operation::Correct { entry, remedy }),
        None => refuse(
            "no entry's number is given",
            "`log` shows the numbers; in a shell, leave out the #",
        ),
    }
}

fn entry_or_record(args: &Args, remedy: Remedy) -> Result<Operation> {
    let name = args.text("entry").unwrap_or_default();
    if name.is_empty() || entry_number(args).is_some() {
        return correction(args, remedy);
    }
    let hidden = remedy == Remedy::Hide;
    let campaign = args.campaign;
    let event = match campaign.pick_record(name)? {
        Named::Character(id) => Event::Edit {
            who: vec![id],
            edits: Edits::default().with("hidden", move |character: &mut Character| {
                character.sheet.hidden = hidden
            }),
        },
        Named::Card(id) => Event::World(WorldEvent::Show {
            card: id,
            known: !hidden,
        }),
        Named::Source(id) => Event::Source {
            name: campaign.source(id)?.name.clone(),
            level: None,
            at: None,
            edits: Edits::default().with("visited", move |source: &mut Source| {
                source.visited = !hidden
            }),
        },
    };
    Ok(Operation::play(event))
}
