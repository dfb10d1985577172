//! The shell forms. Each goes through the same commands as the dashboard.

mod arguments;
mod output;
mod script;

use std::{io::IsTerminal, process::ExitCode};

use arguments::{Arguments, Form};
use clap::CommandFactory;
use output::Output;

use crate::{
    campaign::{Campaign, Event, Request, recorder::Recorder, reduce},
    command::{
        Game, {self},
    },
    dice::Dice,
    exchange::json,
    input::words::CommandLine,
    pages,
    pages::{
        Page,
        history::{
            Rolls, {self},
        },
        odds::{Odds, success_table},
    },
    refusal::{Result, refuse},
    rules::{Instant, Ruleset},
    store::{
        Access, Entry, Store,
        library::{Library, Section},
    },
    tui,
    wording::join,
};

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Done = 0,
    Refused = 1,
    /// An advance stopped short of its target. 2 is clap's, for a bad flag.
    Stopped = 3,
}

pub fn main() -> ExitCode {
    let mut out = Output::new();
    let exit = run(Arguments::read(), &mut out).and_then(|exit| out.finish().map(|()| exit));
    let exit = exit.unwrap_or_else(|refusal| {
        out.warn(&refusal.to_string());
        Exit::Refused
    });
    ExitCode::from(exit as u8)
}

fn run(
    Arguments {
        campaign,
        form,
        dir,
        seed,
        json,
    }: Arguments,
    out: &mut Output,
) -> Result<Exit> {
    let library = || Library::new(dir.clone());
    let game = |name: &str| {
        Ok(Game::new(
            library()?.open(name, Access::Write)?,
            library()?,
            seed,
        ))
    };
    let line = |verb: &str, words: Vec<String>| {
        CommandLine::from_arguments(&[vec![verb.into()], words].concat())
    };
    let Some(form) = form else {
        need_terminal()?;
        return tui::run(library()?, campaign.as_deref(), seed).map(|()| Exit::Done);
    };
    match form {
        Form::New { campaign, start } => out.line(&format!(
            "Made the campaign {}",
            library()?.create(&campaign, start.as_deref())?.display()
        )),
        Form::Do { campaign, words } => {
            return script::run(
                game(&campaign)?,
                [(None, CommandLine::from_arguments(&words))],
                out,
            );
        }
        Form::Run { campaign, file } => {
            let game = game(&campaign)?;
            return script::run(game, script::lines(&script::read(file.as_deref())?), out);
        }
        Form::Show { campaign } if json => {
            let mut game = game(&campaign)?;
            out.notices(&mut game.store);
            out.line(&json::campaign(game.campaign()).to_string());
        }
        Form::Show { campaign } => {
            return script::run(game(&campaign)?, [(None, CommandLine::new("show"))], out);
        }
        Form::Log { campaign, words } => {
            return script::run(game(&campaign)?, [(None, line("log", words))], out);
        }
        Form::Roll { words } => roll(&line("roll", words), seed, json, out)?,
        Form::Odds { words } => odds(&line("odds", words), json, out)?,
        Form::Rules { topic } => out.page(&pages::rules::page(
            Some(topic.join(" ")).filter(|it| !it.is_empty()).as_deref(),
            Ruleset::book(),
        )?),
        Form::Commands { name } => {
            out.page(&name.map_or(Ok(command::help::overview()), |name| {
                command::find(&name).map(|it| it.page())
            })?)
        }
        Form::List { archived } => out.page(&list(
            &library()?,
            if archived {
                Section::Archived
            } else {
                Section::Active
            },
        )),
        Form::Rename { campaign, name } => out.line(&format!(
            "Renamed to {}",
            library()?
                .rename(&library()?.locate(&campaign)?, &name)?
                .display()
        )),
        Form::Copy { campaign, name } => {
            let Game { store, library, .. } = game(&campaign)?;
            out.line(&format!(
                "Copied to {}",
                library.fork(&store, store.last(), &name)?.display()
            ));
        }
        Form::Archive { campaign, restore } => {
            let section = if restore {
                Section::Active
            } else {
                Section::Archived
            };
            out.line(&format!(
                "Moved to {}",
                library()?.file_under(&campaign, section)?.display()
            ));
        }
        Form::Check { campaign } => out.line(&Store::verify(&library()?.locate(&campaign)?)?),
        Form::Watch { campaign } => {
            need_terminal()?;
            tui::watch(&library()?.locate(&campaign)?)?;
        }
        Form::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "veyrath", &mut script);
            out.raw(&script);
        }
    }
    Ok(Exit::Done)
}

fn need_terminal() -> Result<()> {
    if std::io::stdin().is_terminal() && std::io::stdout().is_terminal() {
        return Ok(());
    }
    refuse(
        "the dashboard needs a terminal",
        "use the shell forms: veyrath new, do, run, show and roll (see --help)",
    )
}

/// Rolls in a campaign that is never saved.
fn roll(line: &CommandLine, seed: Option<u64>, json: bool, out: &mut Output) -> Result<()> {
    let (campaign, mut recorder) = (
        Campaign::new("", Instant::CAMPAIGN_START),
        Recorder::default(),
    );
    let (roll, typed) = command::roll::Reader {
        campaign: &campaign,
        selected: None,
    }
    .roll(&line.words[1..])?;
    reduce(
        &campaign,
        &Request {
            typed,
            ..Event::Roll(roll).into()
        },
        &mut Dice::new(seed),
        &mut recorder,
    )?;
    match recorder.reports.first() {
        Some(report) if json => out.line(&json::roll(report).to_string()),
        _ => out.body(&history::entry(
            &Entry {
                reports: recorder.reports,
                ..Entry::default()
            },
            Rolls::Shown,
        )),
    }
    Ok(())
}

fn odds(line: &CommandLine, json: bool, out: &mut Output) -> Result<()> {
    let campaign = Campaign::new("", Instant::CAMPAIGN_START);
    if line.words.len() == 1 && !json {
        out.page(&success_table());
        return Ok(());
    }
    let odds = Odds::of(
        &command::roll::Reader {
            campaign: &campaign,
            selected: None,
        }
        .roll(&line.words[1..])?
        .0
        .kind,
        &campaign,
    )?;
    if json {
        out.line(&json::odds(&odds).to_string())
    } else {
        out.page(&odds.page(24))
    }
    Ok(())
}

fn list(library: &Library, section: Section) -> Page {
    let mut page = Page::default();
    let rows = library.list(section).into_iter().map(|it| {
        let played = it.last_played();
        match it.campaign {
            Ok(state) => [
                it.name,
                played,
                state.session.number.to_string(),
                state.date(),
                join(state.roster().map(|it| it.name()), ", "),
            ],
            Err(refusal) => [
                it.name,
                played,
                String::new(),
                String::new(),
                refusal.to_string(),
            ],
        }
    });
    page.table(
        ["Campaign", "Last played", "Sessions", "Game date", "Party"],
        rows,
    );
    if page.blocks.is_empty() {
        page.text("There are none. `veyrath new NAME` makes one, and `veyrath example` opens the example.");
    }
    page
}
