//! An open campaign, and the one place where tasks are carried out. Both front ends go through it.

mod corrections;
mod files;
mod history;
mod plans;
mod preview;
mod town;

use std::rc::Rc;

use chrono::TimeDelta;
pub use plans::Plans;
pub use preview::Preview;

use super::{help, rewording::rewordings, table};
use crate::{
    campaign::{
        Campaign, CharacterId, Event, Request, forecast::Trip, recorder::Recorder, reduce,
        report::Kind,
    },
    command::{Instruction, Operation, Task, roll::check_answered},
    dice::Dice,
    input::words::CommandLine,
    pages::Page,
    refusal::{Refusal, RefusalKind, Result},
    store::{Entry, Store, Writer, library::Library},
};

/// A longer break in real time starts a new session.
const SESSION_GAP: TimeDelta = TimeDelta::hours(6);

pub struct Game {
    pub store: Store,
    pub library: Library,
    pub dice: Dice,
    /// The dashboard's cursor, which supplies a default character and group.
    pub selected: Option<CharacterId>,
}

pub enum Outcome {
    /// It is on the disk.
    Done(Rc<Entry>),
    Page(Page),
    /// What a task would do, and that task.
    Proposal(Page, Box<Task>),
    /// One line about something done outside the campaign.
    Note(String),
    /// The contents of a file, to be shown exactly.
    Text(String),
    /// Slow work, which each front end runs in its own way.
    Forecast(Box<Plans>),
    Routes(Trip),
    /// Each front end draws these.
    Map,
    Charts,
    Suspend,
    Quit,
}

impl Game {
    pub fn new(store: Store, library: Library, seed: Option<u64>) -> Self {
        Self {
            store,
            library,
            dice: Dice::new(seed),
            selected: None,
        }
    }

    pub fn campaign(&self) -> &Campaign {
        self.store.campaign()
    }

    /// The next step will begin a new session.
    pub fn follows_a_break(&self) -> bool {
        follows_a_break(&self.store)
    }

    /// Runs a line for a front end that cannot ask questions.
    pub fn run(&mut self, line: &CommandLine) -> Result<Outcome> {
        let instruction = Instruction::Line(line.clone());
        if let Err(refusal) = check_answered(&line.source) {
            self.store.refresh()?;
            if instruction
                .task(self.campaign(), self.selected)?
                .has_table_dice()
            {
                return Err(refusal);
            }
        }
        self.carry_out(&instruction)
    }

    pub fn carry_out(&mut self, instruction: &Instruction) -> Result<Outcome> {
        let outcome = self.read_and_perform(instruction);
        match instruction {
            Instruction::Line(line) => {
                outcome.map_err(|refusal| self.with_working_line(refusal, line))
            }
            _ => outcome,
        }
    }

    /// If a small change makes a refused line work, that is the best remedy to give.
    fn with_working_line(&self, refusal: Refusal, line: &CommandLine) -> Refusal {
        if refusal.kind != RefusalKind::Input {
            return refusal;
        }
        let works = |text: &String| {
            let preview = self.preview(&Instruction::Line(CommandLine::new(text)));
            preview.is_ok()
        };
        match rewordings(line, self.campaign()).into_iter().find(works) {
            Some(text) => Refusal {
                remedy: format!("did you mean `{text}`?"),
                ..refusal
            },
            None => refusal,
        }
    }

    fn read_and_perform(&mut self, instruction: &Instruction) -> Result<Outcome> {
        if !instruction.is_event(self.campaign()) {
            self.store.refresh()?;
            let task = instruction.task(self.campaign(), self.selected)?;
            return self.perform(&task);
        }
        // An event is read under the lock, in case another program has just changed a name or the time.
        let mut writer = self.store.lock()?;
        let task = instruction.task(writer.campaign(), self.selected)?;
        commit(
            &mut writer,
            Entry::for_step(&task.did),
            |state, recorder| plans::play_task(&task, state, &mut self.dice, recorder),
        )
    }

    fn perform(&mut self, task: &Task) -> Result<Outcome> {
        let draft = Entry::for_step(&task.did);
        match &task.operation {
            Operation::Play { .. } | Operation::RollAmounts(_) => {
                self.carry_out(&task.clone().into())
            }
            Operation::Again => self.again(task),
            Operation::Consequence(text) => self.consequence(task, text),
            Operation::Undo(steps) => self.undo(*steps),
            Operation::Redo(steps) => self.redo(*steps),
            Operation::Restore(moment) => self.restore(draft, moment),
            Operation::Correct { entry, remedy } => {
                let mut writer = self.store.lock()?;
                let mut recorder = Recorder::default();
                let state = corrections::correct(&writer, *entry, remedy, &mut recorder)?;
                // Tidying up between sessions does not begin one.
                writer
                    .append(
                        Entry {
                            reports: recorder.reports,
                            ..draft
                        },
                        state,
                        &[],
                    )
                    .map(Outcome::Done)
            }
            Operation::Fork { name, moment } => self.fork(name, moment),
            Operation::Forecast {
                until,
                group,
                change,
            } => self.forecast(*until, *group, change),
            Operation::Adopt(plan) => commit(&mut self.store.lock()?, draft, |state, recorder| {
                plans::apply(plan, state, self.selected, &mut self.dice, recorder)
            }),
            Operation::Routes(trip) => {
                trip.count_ways(self.campaign())?;
                Ok(Outcome::Routes(trip.clone()))
            }
            Operation::Look(record) => self.look(*record),
            Operation::Ledger(only) => self.ledger(*only),
            Operation::Search(words) => self.search(words),
            Operation::UseDraw(into, group) => self.use_draw(task, *into, *group),
            Operation::ExportCards {
                folder,
                audience,
                overwrite,
            } => self.export_cards(folder, *audience, task.forced || *overwrite),
            Operation::Map => Ok(Outcome::Map),
            Operation::Show(page) => Ok(Outcome::Page(page.clone())),
            Operation::Help(None) => Ok(Outcome::Page(help::overview())),
            Operation::Help(Some(name)) => Ok(Outcome::Page(table::find(name)?.page())),
            Operation::Log {
                filter,
                last,
                rolls,
            } => self.log(filter, *last, *rolls).map(Outcome::Page),
            Operation::Statistics => {
                crate::pages::history::statistics(&self.store).map(Outcome::Page)
            }
            Operation::Charts => Ok(Outcome::Charts),
            Operation::DayByDay(moment) => self.day_by_day(moment).map(Outcome::Page),
            Operation::Compare { from, to } => self.compare(from, to).map(Outcome::Page),
            Operation::Export {
                what,
                audience,
                file,
                overwrite,
            } => {
                let text = self.exported(*what, *audience, file.as_deref())?;
                match file {
                    Some(path) => files::write_export(*what, text, path, task.forced || *overwrite),
                    None => Ok(Outcome::Text(text)),
                }
            }
            Operation::Import(path) => self.import(task, path),
            Operation::PreviewImport(path) => self.preview_import(task, path),
            Operation::SaveHouseRules => self.save_house_rules().map(Outcome::Page),
            Operation::LoadHouseRules => {
                let event = Event::House(self.library.house_rules()?);
                self.play(draft, &task.request_for(event))
            }
            Operation::Suspend => Ok(Outcome::Suspend),
            Operation::Quit => Ok(Outcome::Quit),
        }
    }

    fn play(&mut self, draft: Entry, request: &Request) -> Result<Outcome> {
        commit(&mut self.store.lock()?, draft, |state, recorder| {
            reduce(state, request, &mut self.dice, recorder)
        })
    }
}

/// Records whatever `play` makes of the campaign as one entry, and so one undo step.
fn commit(
    writer: &mut Writer,
    draft: Entry,
    play: impl FnOnce(&Campaign, &mut Recorder) -> Result<Campaign>,
) -> Result<Outcome> {
    let mut recorder = Recorder::default();
    let mut state = play(writer.campaign(), &mut recorder)?;
    let session = &writer.campaign().session;
    if follows_a_break(writer) && state.session.number == session.number {
        // A title given in this very step is the new session's.
        let title = if state.session.title == session.title {
            String::new()
        } else {
            state.session.title.clone()
        };
        let mut opening = Recorder::default();
        state = reduce(
            &state,
            &Event::NewSession(title).into(),
            &mut Dice::new(Some(0)),
            &mut opening,
        )?;
        recorder
            .reports
            .retain(|report| report.kind != Kind::Session);
        recorder.reports.splice(..0, opening.reports);
    }
    let entry = Entry {
        reports: recorder.reports,
        ..draft
    };
    writer
        .append(entry, state, &recorder.samples)
        .map(Outcome::Done)
}

fn follows_a_break(store: &Store) -> bool {
    let latest = store.entries().find(|entry| {
        entry
            .reports
            .iter()
            .any(|report| report.kind != Kind::History)
    });
    latest.is_some_and(|latest| (store.clock)() - latest.real > SESSION_GAP)
}
