//! A campaign on disk, played by command lines.

use std::path::PathBuf;

use chrono::DateTime;
use tempfile::TempDir;
use veyrath::{
    campaign::{Campaign, Character, forecast::Progress},
    command::{Game, Outcome, Plans},
    input::words::CommandLine,
    pages::{
        Page, forecast,
        history::{self, Rolls},
        routes, world,
    },
    refusal::Result,
    store::{Access, Store, library::Library},
};

use super::{copy_folder, has};

pub struct Table {
    pub game: Game,
    pub dir: TempDir,
}

fn page_text(page: &Page) -> String {
    let lines = page.lines(usize::MAX);
    lines.into_iter().map(|(_, line)| line + "\n").collect()
}

fn forecast_text(plans: &Plans) -> Result<String> {
    let mut text = String::new();
    for (start, outcome) in plans.run(&Progress::default())? {
        text += &page_text(&forecast::page("", &outcome, &start));
    }
    Ok(text)
}

impl Table {
    /// It starts at 0000 on 12 Septar 1287, with these lines played.
    pub fn new(lines: &[&str]) -> Self {
        let mut table =
            Self::made(|library| library.create("Test", Some("12 Septar 1287 0000")).unwrap());
        table.play(lines);
        table
    }

    pub fn example() -> Self {
        Self::made(|library| library.locate("example").unwrap())
    }

    /// Real time stands still, so that no session begins on its own.
    pub fn made(make: impl FnOnce(&Library) -> PathBuf) -> Self {
        let dir = TempDir::new().unwrap();
        let library = Library::new(Some(dir.path().into())).unwrap();
        let mut store = Store::open(&make(&library), Access::Write).unwrap();
        store.clock = || DateTime::UNIX_EPOCH;
        Self {
            game: Game::new(store, library, Some(1)),
            dir,
        }
    }

    /// A copy in a folder of its own, which is quicker than playing the same lines again.
    pub fn duplicate(&self) -> Self {
        Self::made(|library| {
            let folder = library.create("Test", None).unwrap();
            std::fs::remove_dir_all(&folder).unwrap();
            copy_folder(&self.folder(), &folder);
            folder
        })
    }

    pub fn campaign(&self) -> &Campaign {
        self.game.campaign()
    }

    pub fn character(&self, name: &str) -> &Character {
        let id = self.campaign().pick_character(name).unwrap();
        self.campaign().character(id).unwrap()
    }

    pub fn folder(&self) -> PathBuf {
        self.game.store.folder().into()
    }

    /// The campaign as another program would find it.
    pub fn reopen(&self) -> Result<Store> {
        Store::open(&self.folder(), Access::Write)
    }

    /// What the GM sees.
    pub fn attempt(&mut self, line: &str) -> Result<String> {
        let text = match self.game.run(&CommandLine::new(line))? {
            Outcome::Done(entry) => page_text(&history::entry(&entry, Rolls::Folded)),
            Outcome::Page(page) | Outcome::Proposal(page, _) => {
                format!("{}\n{}", page.title, page_text(&page))
            }
            Outcome::Note(text) | Outcome::Text(text) => text,
            Outcome::Forecast(plans) => forecast_text(&plans)?,
            Outcome::Routes(trip) => {
                let ways = trip.compare(self.campaign(), &Progress::default())?;
                page_text(&routes::page(&ways, &trip, self.campaign()))
            }
            Outcome::Map => page_text(&world::roads(self.campaign())),
            Outcome::Charts => page_text(&self.game.charts()?),
            Outcome::Suspend | Outcome::Quit => String::new(),
        };
        Ok(text)
    }

    #[track_caller]
    pub fn run(&mut self, line: &str) -> String {
        match self.attempt(line) {
            Ok(text) => text,
            Err(refusal) => panic!("`{line}` was refused: {refusal}"),
        }
    }

    #[track_caller]
    pub fn play(&mut self, lines: &[&str]) {
        for line in lines {
            self.run(line);
        }
    }

    #[track_caller]
    pub fn says(&mut self, line: &str, part: &str) {
        has(&self.run(line), part);
    }

    /// The refusal is one line that holds `cause`, and nothing changes.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, cause: &str) {
        let entry_before = self.game.store.last();
        let campaign_before = self.campaign().clone();

        let refusal = self.attempt(line).expect_err(line).to_string();
        has(&refusal, cause);
        assert_eq!(refusal.lines().count(), 1, "{refusal}");
        assert_eq!(self.game.store.last(), entry_before);
        assert_eq!(*self.campaign(), campaign_before);
    }

    /// All that the players can be sent of the whole campaign.
    pub fn exports(&mut self) -> String {
        let page = self.dir.path().join("chronicle.html");
        self.run(&format!(
            "export chronicle file=\"{}\" force",
            page.display()
        ));
        self.run("export chronicle")
            + &self.run("export log")
            + &std::fs::read_to_string(page).unwrap()
    }

    /// Each line and what came of it, refusals included.
    pub fn transcript(&mut self, script: &str) -> String {
        let mut transcript = String::new();
        for line in script.lines().map(str::trim) {
            if line.is_empty() {
                continue;
            }
            let reply = match self.attempt(line) {
                Ok(text) => text,
                Err(refusal) => format!("refused: {refusal}\n"),
            };
            transcript += &format!("> {line}\n{reply}");
        }
        transcript
    }
}
