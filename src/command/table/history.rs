//! Commands for notes, undo, review, and files in and out.

use std::{path::PathBuf, sync::LazyLock};

use strum::{Display, VariantArray, VariantNames};

use super::Section;
use crate::{
    campaign::{Event, audience::Audience, report::Kind},
    command::{
        Args, Command, InForm, Moment, Offer, Operation, Span, Subject,
        param::{after, flag, keyed, text, word, words},
        spec::{Run, command},
        task::Export,
    },
    input::{Keyword, value::whole},
    pages::history::Rolls,
    refusal::{Refusal, Result},
    store::search::Filter,
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Exportable {
    #[default]
    Recap,
    Chronicle,
    Log,
    Sheets,
    Roster,
    Character,
    Cards,
}

impl Keyword for Exportable {
    const NOUN: &str = "export";
}

const MOMENT: &str = "A mark, session 2, a date, #entry, start or now";

fn moment(args: &Args, name: &str) -> Moment {
    match (args.subject(name), args.text(name)) {
        (Some(Subject::Entry(n)), _) => Moment::AfterEntry(*n),
        (_, Some(text)) => Moment::Named(text.into()),
        (_, None) => Moment::Now,
    }
}

pub static SECTION: Section = Section {
    title: "History",
    commands: &[
        &NOTE, &UNDO, &REDO, &SESSION, &TITLE, &MARK, &LOG, &DAY, &STATS, &CHARTS, &COMPARE,
        &RESTORE, &FORK, &EXPORT, &IMPORT,
    ],
};

pub static NOTE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "note",
        "Write in the log; `secret note` keeps it from the players",
        "note the innkeeper's son hides in room #3",
        Run::Event(|args| {
            args.get("text").map(if args.verbatim {
                Event::PlainNote
            } else {
                Event::Note
            })
        }),
    )
    .takes([text(
        "text",
        "Anything; @NAME links to a card, or makes one",
    )])
});

pub static UNDO: LazyLock<Command> = LazyLock::new(|| {
    command(
        "undo",
        "Take back the last step",
        "undo",
        Run::Operation(|args| steps(args).map(Operation::Undo)),
    )
    .takes([word("steps", "How many; 1 unless given").optional()])
    .alias(&["u"])
});

pub static REDO: LazyLock<Command> = LazyLock::new(|| {
    command(
        "redo",
        "Bring back what was undone, with the same dice",
        "redo",
        Run::Operation(|args| steps(args).map(Operation::Redo)),
    )
    .takes([word("steps", "How many; 1 unless given").optional()])
});

pub static SESSION: LazyLock<Command> = LazyLock::new(|| {
    command(
        "session",
        "Start the next session",
        "session The dry well",
        Run::Event(|args| args.or("title", String::new()).map(Event::NewSession)),
    )
    .takes([text("title", "What to call it").optional()])
});

pub static TITLE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "title",
        "Give this session a title",
        "title The dry well",
        Run::Event(|args| args.get("title").map(Event::TitleSession)),
    )
    .takes([text("title", "What to call it")])
});

pub static MARK: LazyLock<Command> = LazyLock::new(|| {
    command(
        "mark",
        "Name this moment, to find it again",
        "mark before the ambush",
        Run::Event(|args| args.get("name").map(Event::Mark)),
    )
    .alias(&["snapshot"])
    .takes([text("name", "What to call it")])
});

pub static LOG: LazyLock<Command> = LazyLock::new(|| {
    command(
        "log",
        "Search the log",
        "log who=bram kind=roll",
        Run::Operation(log),
    )
    .takes([
        keyed("who", "Only about this character")
            .offer(Offer::Characters)
            .span(Span::One),
        keyed("kind", "Only of this kind")
            .of::<Kind>()
            .span(Span::One),
        keyed("session", "Only in this session").span(Span::One),
        keyed("last", "Only so many of the latest").span(Span::One),
        flag("rolls", "Show the dice of each Test"),
        words("words", "Each must occur").optional(),
    ])
});

pub static DAY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "day",
        "Read a Day or an advance: each cause, its result, and Stamina before and after",
        "day",
        Run::Operation(|args| Ok(Operation::DayByDay(moment(args, "when")))),
    )
    .takes([words("when", "A date or #entry; the latest advance, unless given").optional()])
});

pub static STATS: LazyLock<Command> = LazyLock::new(|| {
    command(
        "stats",
        "Show each character's Tests, luck and Mishaps",
        "stats",
        Run::Operation(|_| Ok(Operation::Statistics)),
    )
});

pub static CHARTS: LazyLock<Command> = LazyLock::new(|| {
    command(
        "charts",
        "Chart Stamina, END, SUP and provisions over game time",
        "charts",
        Run::Operation(|_| Ok(Operation::Charts)),
    )
});

pub static COMPARE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "compare",
        "Compare two moments, field by field",
        "compare start to now",
        Run::Operation(|args| {
            Ok(Operation::Compare {
                from: moment(args, "moment"),
                to: moment(args, "to"),
            })
        }),
    )
    .takes([
        words("moment", MOMENT),
        after("to", "Another; now unless given"),
    ])
});

pub static RESTORE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "restore",
        "Bring back the state of a moment; undo reverses it",
        "restore session 1",
        Run::Operation(|args| Ok(Operation::Restore(moment(args, "moment")))),
    )
    .takes([text("moment", MOMENT)])
});

pub static FORK: LazyLock<Command> = LazyLock::new(|| {
    command(
        "fork",
        "Make a new campaign from a moment",
        "fork What-if session 1",
        Run::Operation(|args| {
            Ok(Operation::Fork {
                name: args.get("name")?,
                moment: moment(args, "moment"),
            })
        }),
    )
    .takes([
        word("name", "The new campaign's name"),
        text("moment", MOMENT).optional(),
    ])
});

pub static EXPORT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "export",
        "Write the story for the players, or the log, sheets, roster or cards",
        "export recap",
        Run::Operation(export),
    )
    .takes([
        word(
            "what",
            "The first four are Markdown, the roster is CSV, a character RON, and the cards a folder",
        )
        .of::<Exportable>(),
        word(
            "which",
            "A session by number (this one for a recap, all for the log); or a character",
        )
        .optional()
        .offer(Offer::Characters),
        keyed("file", "Where to write it, as a web page if it ends in .html; it is shown, unless given"),
        flag("secrets", "Put in what the players must not see"),
        flag("force", "Overwrite the file"),
    ])
    .in_form(&["force"], InForm::LeftOut)
});

pub static IMPORT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "import",
        "Read a roster (CSV), a character (.ron) or a folder of cards (.md); namesakes are updated",
        "import party.csv preview",
        Run::Operation(import),
    )
    .takes([
        words("file", "Its path"),
        flag("preview", "Only show what would change"),
    ])
    .in_form(&["preview"], InForm::AlwaysSet)
});

pub(super) fn log(args: &Args) -> Result<Operation> {
    let who = if args.has("who") {
        Some(args.who()?)
    } else {
        None
    };
    let filter = Filter {
        words: args.or("words", String::new())?,
        who,
        kind: args.maybe("kind")?,
        session: args.maybe("session")?,
        ..Filter::default()
    };
    let rolls = if args.has("rolls") {
        Rolls::Shown
    } else {
        Rolls::Folded
    };
    Ok(Operation::Log {
        filter,
        last: args.maybe("last")?,
        rolls,
    })
}

fn export(args: &Args) -> Result<Operation> {
    let what = match args.get("what")? {
        Exportable::Cards => None,
        Exportable::Recap => Some(Export::Sessions(match args.text("which") {
            None => Some(args.campaign.session.number),
            Some(all) if all.eq_ignore_ascii_case("all") => None,
            Some(number) => Some(whole(number, 1, 9_999)?),
        })),
        Exportable::Log => Some(Export::Log(match args.text("which") {
            Some(number) if !number.eq_ignore_ascii_case("all") => Some(whole(number, 1, 9_999)?),
            _ => None,
        })),
        Exportable::Chronicle => Some(Export::Sessions(None)),
        Exportable::Sheets => Some(Export::Sheets),
        Exportable::Roster => Some(Export::Roster),
        Exportable::Character => Some(Export::Character(args.character("which")?)),
    };
    let audience = if args.has("secrets") {
        Audience::Gm
    } else {
        Audience::Players
    };
    let file = args
        .text("file")
        .filter(|path| !path.is_empty())
        .map(typed_path);
    let Some(what) = what else {
        let folder =
            file.ok_or_else(|| Refusal::new("cards go to a folder", "give one like file=vault"))?;
        return Ok(Operation::ExportCards {
            folder,
            audience,
            overwrite: args.has("force"),
        });
    };
    Ok(Operation::Export {
        what,
        audience,
        file,
        overwrite: args.has("force"),
    })
}

fn import(args: &Args) -> Result<Operation> {
    let path = typed_path(args.text("file").unwrap_or_default());
    Ok(if args.has("preview") {
        Operation::PreviewImport(path)
    } else {
        Operation::Import(path)
    })
}

/// No shell stands between the GM and this path, or none that expands a `~` after `file=`.
pub(super) fn typed_path(text: &str) -> PathBuf {
    match (
        std::path::Path::new(text).strip_prefix("~"),
        std::env::home_dir(),
    ) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

fn steps(args: &Args) -> Result<u8> {
    whole(args.text("steps").unwrap_or("1"), 1, 99)
}
