//! Commands for notes, undo, review, and files in and out.

use std::path::Path;

use strum::{Display, VariantArray, VariantNames};

use crate::{
    campaign::{
        Event, Request,
        audience::Audience,
        recorder::Recorder,
        reduce,
        report::{Kind, Report},
        view::{PartyView, SheetView},
    },
    command::{Args, Command, Game, Offer, Outcome, spec::*},
    dice::Dice,
    exchange::{
        recap, roster, sheet_file, {self},
    },
    input::{Keyword, value::whole},
    pages::{
        Page,
        history::{
            Rolls, {self},
        },
    },
    refusal::{Refusal, Result, refuse},
    store::{
        chronicle::{Chronicle, Filter},
        write_atomically,
    },
    story,
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Export {
    #[default]
    Recap,
    Chronicle,
    Sheets,
    Roster,
    Character,
}

impl Keyword for Export {
    const NOUN: &str = "export";
}

const MOMENT: &str = "A mark, session 2, a date, #entry, start or now";

fn chronicle(game: &Game) -> Result<Chronicle> {
    Chronicle::read(game.store.folder())
}

fn moment(a: &Args, name: &str, game: &Game) -> Result<u64> {
    match a.text(name) {
        None => Ok(game.store.last()),
        Some(text) => {
            match text
                .strip_prefix('#')
                .and_then(|n| n.parse().ok())
                .filter(|n| *n <= game.store.last())
            {
                Some(n) => Ok(n),
                None => chronicle(game)?.moment(text, a.campaign),
            }
        }
    }
}

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "note",
            "Write in the log; `secret note` keeps it from the players",
            "note the innkeeper's son hides in room #3",
            Run::Event(|a| a.get("text").map(Event::Note)),
        )
        .takes([text("text", "Anything")]),
        command(
            "undo",
            "Take back the last step",
            "undo",
            Run::Game(|_, game| game.store.lock()?.undo().map(Outcome::Done)),
        )
        .alias(&["u"]),
        command(
            "redo",
            "Bring back what was undone, with the same dice",
            "redo",
            Run::Game(|_, game| game.store.lock()?.redo().map(Outcome::Done)),
        ),
        command(
            "session",
            "Start the next session",
            "session The dry well",
            Run::Event(|a| a.or("title", String::new()).map(Event::NewSession)),
        )
        .takes([text("title", "What to call it").optional()]),
        command(
            "title",
            "Give this session a title",
            "title The dry well",
            Run::Event(|a| a.get("title").map(Event::TitleSession)),
        )
        .takes([text("title", "What to call it")]),
        command(
            "mark",
            "Name this moment, to find it again",
            "mark before the ambush",
            Run::Event(|a| a.get("name").map(Event::Mark)),
        )
        .alias(&["snapshot"])
        .takes([text("name", "What to call it")]),
        command(
            "log",
            "Search the log",
            "log who=bram kind=roll",
            Run::Game(log),
        )
        .alias(&["search"])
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
        ]),
        command(
            "stats",
            "Show each character's Tests, luck and Mishaps",
            "stats",
            Run::Game(|a, game| {
                Ok(Outcome::Page(history::statistics(
                    &chronicle(game)?,
                    a.campaign,
                )))
            }),
        ),
        command(
            "charts",
            "Chart Stamina, END, SUP and provisions over game time",
            "charts",
            Run::Game(|a, game| {
                Ok(Outcome::Page(history::charts(
                    &chronicle(game)?.samples(a.campaign)?,
                    a.campaign,
                )))
            }),
        ),
        command(
            "compare",
            "Compare two moments, field by field",
            "compare start to now",
            Run::Game(|a, game| {
                let state = |name| game.store.state_at(moment(a, name, game)?);
                Ok(Outcome::Page(history::comparison(
                    &state("moment")?,
                    &state("to")?,
                )))
            }),
        )
        .takes([
            words("moment", MOMENT),
            after("to", "Another; now unless given"),
        ]),
        command(
            "restore",
            "Bring back the state of a moment; undo reverses it",
            "restore session 1",
            Run::Game(|a, game| {
                let n = moment(a, "moment", game)?;
                game.store.lock()?.restore(n, a.did).map(Outcome::Done)
            }),
        )
        .takes([text("moment", MOMENT)]),
        command(
            "fork",
            "Make a new campaign from a moment",
            "fork What-if session 1",
            Run::Game(|a, game| {
                let folder = game.library.fork(
                    &game.store,
                    moment(a, "moment", game)?,
                    &a.get::<String>("name")?,
                )?;
                Ok(Outcome::Note(format!(
                    "Made the campaign {}",
                    folder.display()
                )))
            }),
        )
        .takes([
            word("name", "The new campaign's name"),
            text("moment", MOMENT).optional(),
        ]),
        command(
            "export",
            "Write Markdown for the players, the roster, or a character",
            "export recap",
            Run::Game(export),
        )
        .takes([
            word(
                "what",
                "The first three are Markdown, the roster is CSV and a character RON",
            )
            .of::<Export>(),
            word(
                "which",
                "A recap's session by number, this one unless given; or a character",
            )
            .optional()
            .offer(Offer::Characters),
            keyed("file", "Where to write it; it is shown, unless given"),
            flag("secrets", "Put in what the players must not see"),
        ]),
        command(
            "import",
            "Read a roster (CSV) or a character (.ron); namesakes are updated",
            "import party.csv preview",
            Run::Game(import),
        )
        .takes([
            words("file", "Its path"),
            flag("preview", "Only show what would change"),
        ])
        .typed_only(&["preview"]),
    ]
}

fn log(a: &Args, game: &mut Game) -> Result<Outcome> {
    let who = a.has("who").then(|| a.who()).transpose()?;
    let filter = Filter {
        words: a.or("words", String::new())?,
        who,
        kind: a.maybe("kind")?,
        session: a.maybe("session")?,
    };
    let detail = if a.has("rolls") {
        Rolls::Shown
    } else {
        Rolls::Folded
    };
    let Some(last) = a.maybe::<u32>("last")? else {
        let chronicle = chronicle(game)?;
        return Ok(Outcome::Page(history::log(
            chronicle
                .search(&filter)
                .into_iter()
                .map(|place| chronicle.report(place)),
            detail,
        )));
    };
    // The latest few are found by reading backwards, however long the history is.
    let matches = filter.matcher();
    let reports = game.store.entries().flat_map(|entry| {
        (0..entry.reports.len())
            .rev()
            .map(move |at| (entry.clone(), at))
    });
    let found: Vec<_> = reports
        .filter(|(entry, at)| {
            matches(
                entry,
                &entry.reports[*at],
                &entry.reports[*at].text.to_lowercase(),
            )
        })
        .take(last as usize)
        .collect();
    Ok(Outcome::Page(history::log(
        found
            .iter()
            .rev()
            .map(|(entry, at)| (&**entry, &entry.reports[*at])),
        detail,
    )))
}

fn export(a: &Args, game: &mut Game) -> Result<Outcome> {
    let (what, audience) = (
        a.get("what")?,
        if a.has("secrets") {
            Audience::Gm
        } else {
            Audience::Players
        },
    );
    let text = match what {
        Export::Recap
            if a.text("which")
                .is_none_or(|which| !which.eq_ignore_ascii_case("all")) =>
        {
            let session = a
                .text("which")
                .map_or(Ok(a.campaign.session.number), |which| {
                    whole(which, 1, 9_999)
                })?;
            recap::sessions(
                &a.campaign.title,
                &story::sessions(&game.store, Some(session), audience)?,
            )
        }
        Export::Recap | Export::Chronicle => recap::sessions(
            &a.campaign.title,
            &story::sessions(&game.store, None, audience)?,
        ),
        Export::Sheets => recap::sheets(
            &PartyView::of(a.campaign, audience),
            &SheetView::all(a.campaign, audience),
        ),
        Export::Roster => roster::write(a.campaign)?,
        Export::Character => sheet_file::write(a.campaign.character(a.character("which")?)?)?,
    };
    let Some(path) = a.text("file").filter(|it| !it.is_empty()).map(Path::new) else {
        return Ok(Outcome::Text(text));
    };
    if path.exists() && !a.forced {
        return Err(Refusal::rule(
            format!("{} already exists", path.display()),
            "choose another file, or overwrite it",
        ));
    }
    // Excel reads a CSV as UTF-8 only if it begins with a byte order mark.
    let mark = if what == Export::Roster {
        "\u{feff}"
    } else {
        ""
    };
    write_atomically(path, format!("{mark}{text}").as_bytes())?;
    Ok(Outcome::Note(format!(
        "Wrote {}",
        std::path::absolute(path).unwrap_or(path.into()).display()
    )))
}

fn import(a: &Args, game: &mut Game) -> Result<Outcome> {
    let path = Path::new(a.text("file").unwrap_or_default());
    let order = |state: &_| {
        exchange::import(path, state).map(|(event, remarks)| {
            (
                Request {
                    forced: a.forced,
                    ..event.into()
                },
                remarks,
            )
        })
    };
    let play = |state: &_, recorder: &mut Recorder| {
        let (order, remarks) = order(state)?;
        recorder.reports.extend(
            remarks
                .into_iter()
                .map(|text| Report::new(Kind::Sheet, text).secretly()),
        );
        reduce(state, &order, &mut Dice::new(None), recorder)
    };
    if !a.has("preview") {
        return game
            .store
            .lock()?
            .commit(a.did, None, play)
            .map(Outcome::Done);
    }
    let (mut page, mut recorder) = (
        Page::new(format!("Importing {} would do this", path.display())),
        Recorder::default(),
    );
    play(a.campaign, &mut recorder)?;
    recorder
        .reports
        .into_iter()
        .for_each(|report| page.bullet(report.text));
    if page.blocks.is_empty() {
        refuse("the file changes nothing", "check that it is the right one")
    } else {
        Ok(Outcome::Page(page))
    }
}
