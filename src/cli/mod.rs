//! The shell forms. Each goes through the same commands as the dashboard.

mod arguments;
mod completion;
mod dice;
mod output;
mod script;

use std::{io::IsTerminal, path::PathBuf, process::ExitCode};

use self::{
    arguments::{Arguments, Form},
    output::{Exit, Output},
};
use crate::{
    command::{self, Game},
    exchange::json,
    input::words::CommandLine,
    pages::{self, Page},
    refusal::{Result, refuse},
    rules::Ruleset,
    store::{
        Access, Patience, Store,
        library::{Library, Section},
    },
    tui,
    wording::join,
};

const PATIENCE: Patience = Patience {
    on_waiting: |lock| {
        output::warn(&format!(
            "Waiting for another program to let go of {}",
            lock.display()
        ))
    },
    ..Patience::USUAL
};

pub fn main() -> ExitCode {
    completion::answer_if_asked();
    let Arguments {
        campaign,
        form,
        dir,
        seed,
        json,
        no_mouse,
    } = Arguments::read();
    let dir = dir.filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let mut shell = Shell {
        dir,
        seed,
        json,
        out: Output::new(),
    };
    let ran = match form {
        Some(form) => shell.run(form),
        None => shell.dashboard(campaign.as_deref(), !no_mouse),
    };
    match ran.and_then(|exit| shell.out.finish().map(|()| exit)) {
        Ok(exit) => exit.into(),
        Err(refusal) => {
            output::warn(&refusal.to_string());
            Exit::Refused.into()
        }
    }
}

/// The flags that hold for every form, and where the results go.
struct Shell {
    dir: Option<PathBuf>,
    seed: Option<u64>,
    json: bool,
    out: Output,
}

impl Shell {
    fn library(&self) -> Result<Library> {
        Library::new(self.dir.clone())
    }

    fn game(&self, campaign: &str) -> Result<Game> {
        let library = self.library()?;
        let mut store = library.open(campaign, Access::Write)?;
        store.patience = PATIENCE;
        output::pass_on_notices(&mut store);
        Ok(Game::new(store, library, self.seed))
    }

    fn dashboard(&self, campaign: Option<&str>, has_mouse: bool) -> Result<Exit> {
        need_terminal()?;
        tui::run(self.library()?, campaign, self.seed, has_mouse)?;
        Ok(Exit::Done)
    }

    fn run_one(&mut self, campaign: &str, line: CommandLine) -> Result<Exit> {
        script::run(self.game(campaign)?, [(None, line)], &mut self.out)
    }

    fn run(&mut self, form: Form) -> Result<Exit> {
        match form {
            Form::Do { campaign, words } => {
                return self.run_one(&campaign, CommandLine::from_arguments(&words));
            }
            Form::Log { campaign, words } => return self.run_one(&campaign, line("log", words)),
            Form::Run { campaign, file } => {
                let game = self.game(&campaign)?;
                let text = script::read(file.as_deref())?;
                return script::run(game, script::lines(&text), &mut self.out);
            }
            Form::Show { campaign } if self.json => self
                .out
                .line(&json::campaign(self.game(&campaign)?.campaign()).to_string()),
            Form::Show { campaign } => return self.run_one(&campaign, CommandLine::new("show")),
            Form::Roll { words } => self.roll(&line("roll", words))?,
            Form::Odds { words } => self.odds(&line("odds", words))?,
            Form::Rules { topic } => {
                let topic = (!topic.concat().is_empty()).then(|| topic.join(" "));
                self.out
                    .page(&pages::rules::page(topic.as_deref(), Ruleset::book())?);
            }
            Form::Commands { name: Some(name) } => self.out.page(&command::find(&name)?.page()),
            Form::Commands { name: None } => self.out.page(&command::help::overview()),
            Form::List { archived } => {
                let section = if archived {
                    Section::Archived
                } else {
                    Section::Active
                };
                self.out.page(&list(&self.library()?, section));
            }
            Form::New { campaign, start } => {
                let folder = self.library()?.create(&campaign, start.as_deref())?;
                self.out
                    .line(&format!("Made the campaign {}", folder.display()));
            }
            Form::Rename { campaign, name } => {
                let Game { store, library, .. } = self.game(&campaign)?;
                self.out.line(&format!(
                    "Renamed to {}",
                    library.rename(store.folder(), &name)?.display()
                ));
            }
            Form::Copy { campaign, name } => {
                let Game { store, library, .. } = self.game(&campaign)?;
                self.out.line(&format!(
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
                self.out.line(&format!(
                    "Moved to {}",
                    self.library()?.file_under(&campaign, section)?.display()
                ));
            }
            Form::Check { campaign, mend } => {
                let folder = self.library()?.locate(&campaign)?;
                if mend {
                    for notice in Store::mend_whole(&folder, PATIENCE)? {
                        output::warn(&notice);
                    }
                }
                self.out.line(&Store::verify(&folder, PATIENCE)?);
            }
            Form::Watch { campaign } => {
                need_terminal()?;
                tui::watch(&self.library()?.locate(&campaign)?)?;
            }
            Form::Completions { shell } => self.out.raw(&completion::script(shell)?),
        }
        Ok(Exit::Done)
    }
}

fn line(verb: &str, mut words: Vec<String>) -> CommandLine {
    words.insert(0, verb.into());
    CommandLine::from_arguments(&words)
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

fn list(library: &Library, section: Section) -> Page {
    let mut rows = Vec::new();
    for listing in library.list(section) {
        let played = listing.last_played();
        rows.push(match listing.campaign {
            Ok(state) => [
                listing.name,
                played,
                state.session.number.to_string(),
                state.date(),
                join(state.roster().map(|character| character.name()), ", "),
            ],
            Err(refusal) => [
                listing.name,
                played,
                String::new(),
                String::new(),
                refusal.to_string(),
            ],
        });
    }
    let mut page = Page::default();
    if rows.is_empty() {
        page.text("There are none. `veyrath new NAME` makes one, and `veyrath example` opens the example.");
    }
    page.table(
        ["Campaign", "Last played", "Sessions", "Game date", "Party"],
        rows,
    );
    page
}
