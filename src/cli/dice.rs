//! `veyrath roll` and `veyrath odds`, which work in an empty campaign that is never saved.

use super::Shell;
use crate::{
    campaign::{Campaign, Event, Request, recorder::Recorder, reduce},
    command::roll::{Reader, check_answered},
    dice::Dice,
    exchange::json,
    input::words::CommandLine,
    pages::{
        history::{self, Rolls},
        odds::{Odds, success_table},
    },
    refusal::Result,
    rules::Instant,
    store::Entry,
};

impl Shell {
    pub(super) fn roll(&mut self, line: &CommandLine) -> Result<()> {
        let campaign = Campaign::new("", Instant::CAMPAIGN_START);
        let (roll, typed) = Reader {
            campaign: &campaign,
            selected: None,
        }
        .roll(&line.words[1..])?;
        check_answered(&line.source)?;
        let request = Request {
            typed,
            ..Event::Roll(roll).into()
        };
        let mut recorder = Recorder::default();
        reduce(
            &campaign,
            &request,
            &mut Dice::new(self.seed),
            &mut recorder,
        )?;
        if self.json {
            for report in &recorder.reports {
                self.out.line(&json::roll(report).to_string());
            }
        } else {
            let entry = Entry {
                reports: recorder.reports,
                ..Entry::default()
            };
            self.out.body(&history::entry(&entry, Rolls::Shown));
        }
        Ok(())
    }

    pub(super) fn odds(&mut self, line: &CommandLine) -> Result<()> {
        let words = &line.words[1..];
        if words.is_empty() && !self.json {
            self.out.page(&success_table());
            return Ok(());
        }
        let campaign = Campaign::new("", Instant::CAMPAIGN_START);
        let (roll, _) = Reader {
            campaign: &campaign,
            selected: None,
        }
        .roll(words)?;
        let odds = Odds::of(&roll.kind, &campaign)?;
        if self.json {
            self.out.line(&json::odds(&odds).to_string());
        } else {
            self.out.page(&odds.page(24));
        }
        Ok(())
    }
}
