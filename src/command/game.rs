//! Runs a line against an open campaign. Both front ends go through here.

use std::rc::Rc;

use super::{parse, plan::Plans, spec::Run, stakes::stakes};
use crate::{
    campaign::{Campaign, CharacterId, Event, Request, recorder::Recorder, reduce, report::Report},
    dice::Dice,
    input::words::CommandLine,
    pages::Page,
    refusal::{Result, refuse},
    store::{Entry, Store, library::Library},
};

pub struct Game {
    pub store: Store,
    pub library: Library,
    pub dice: Dice,
    /// The dashboard's cursor, which supplies a default group.
    pub selected: Option<CharacterId>,
}

pub enum Outcome {
    /// It is on the disk.
    Done(Rc<Entry>),
    Page(Page),
    /// One line about something done outside the campaign.
    Note(String),
    /// The contents of a file, to be shown exactly.
    Text(String),
    /// Slow work, which each front end runs in its own way.
    Forecast(Box<Plans>),
    Quit,
}

/// What a line would do.
pub enum Preview {
    Certain(Box<Campaign>, Vec<Report>),
    /// It rolls dice, with this at stake.
    Chance(String),
    /// It is well formed, but it rolls dice, moves the clock or changes nothing.
    Unknown,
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

    pub fn run(&mut self, line: &CommandLine) -> Result<Outcome> {
        match parse(line, self.store.campaign(), self.selected)?
            .args
            .command
            .run
        {
            Run::Event(_) | Run::Request(_) => {
                // Names are looked up under the lock, in case another program has just changed them.
                let (selected, dice) = (self.selected, &mut self.dice);
                let play = |state: &Campaign, recorder: &mut Recorder| {
                    play(line, state, selected, dice, recorder)
                };
                self.store
                    .lock()?
                    .commit(line.source.trim(), None, play)
                    .map(Outcome::Done)
            }
            Run::Page(page) => {
                self.store.refresh()?;
                page(&parse(line, self.store.campaign(), self.selected)?.whole()?)
                    .map(Outcome::Page)
            }
            Run::Game(run) => {
                self.store.refresh()?;
                let campaign = self.campaign().clone();
                let args = parse(line, &campaign, self.selected)?.whole()?;
                if args.secret && args.command.section != "Dice" {
                    return refuse(
                        format!("{} cannot be secret", args.command.name),
                        "leave that out",
                    );
                }
                run(&args, self)
            }
        }
    }

    /// `amends` is the entry that this one adds to.
    pub(super) fn commit(
        &mut self,
        did: &str,
        amends: Option<u64>,
        order: impl FnOnce(&Campaign) -> Result<Request>,
    ) -> Result<Outcome> {
        let dice = &mut self.dice;
        self.store
            .lock()?
            .commit(did, amends, |state, recorder| {
                reduce(state, &order(state)?, dice, recorder)
            })
            .map(Outcome::Done)
    }

    /// Tries a line on a copy, so that a form can show its result or its refusal before Enter.
    pub fn preview(&self, line: &CommandLine) -> Result<Preview> {
        let order = parse(line, self.campaign(), self.selected)?
            .whole()?
            .order()?;
        let Some(order) =
            order.filter(|it| !matches!(it.event, Event::Advance { .. } | Event::Continue { .. }))
        else {
            return Ok(Preview::Unknown);
        };
        let (mut dice, mut recorder) = (Dice::new(Some(0)), Recorder::default());
        let state = reduce(self.campaign(), &order, &mut dice, &mut recorder)?;
        Ok(if dice.has_rolled_since(0) {
            stakes(&order.event, self.campaign()).map_or(Preview::Unknown, Preview::Chance)
        } else {
            Preview::Certain(state.into(), recorder.reports)
        })
    }
}

/// Reduces a line that changes the campaign.
pub(super) fn play(
    line: &CommandLine,
    state: &Campaign,
    selected: Option<CharacterId>,
    dice: &mut Dice,
    recorder: &mut Recorder,
) -> Result<Campaign> {
    let args = parse(line, state, selected)?.whole()?;
    match args.order()? {
        Some(order) => reduce(state, &order, dice, recorder),
        None => refuse(
            format!("{} cannot be part of a plan", args.command.name),
            "run it on its own",
        ),
    }
}
