//! Carries instructions out, in turn if another program holds the lock, and shows what came of them.

use super::Dashboard;
use crate::{
    campaign::RecordId,
    command::{Instruction, Outcome},
    pages::{Page, Tone},
    refusal::{RefusalKind, Result},
    tui::{
        overlays::{Charts, ForecastView, HazardQuestion, MapScreen, Pager, Routes},
        theme,
        widgets::Status,
    },
};

impl Dashboard {
    /// If it is done, only the first `kept` overlays stay open. If it is refused, all do.
    pub(super) fn run(&mut self, instruction: Instruction, kept: usize) {
        if let Some(question) = HazardQuestion::about(&instruction, &self.game) {
            return self.open(question);
        }
        let outcome = if self.waiting.is_empty() {
            self.attempt(&instruction)
        } else {
            None
        };
        let is_refused = matches!(outcome, Some(Err(_)));
        if !is_refused {
            self.overlays.truncate(kept);
            if let Instruction::Line(line) = &instruction {
                self.typed.push(line.source.clone());
            }
        }
        match outcome {
            Some(outcome) => self.show(outcome, instruction),
            None => self.waiting.push_back(instruction),
        }
    }

    /// None if another program holds the lock.
    fn attempt(&mut self, instruction: &Instruction) -> Option<Result<Outcome>> {
        match self.game.carry_out(instruction) {
            Err(refusal) if refusal.kind == RefusalKind::Busy => None,
            outcome => Some(outcome),
        }
    }

    /// True if the first of those that are waiting has had its turn.
    pub(super) fn retry(&mut self) -> bool {
        let Some(instruction) = self.waiting.pop_front() else {
            return false;
        };
        let Some(outcome) = self.attempt(&instruction) else {
            self.waiting.push_front(instruction);
            return false;
        };
        self.show(outcome, instruction);
        true
    }

    fn show(&mut self, outcome: Result<Outcome>, instruction: Instruction) {
        self.catch_up();
        match outcome {
            Ok(Outcome::Done(entry)) => self.announce(&entry),
            Ok(Outcome::Page(page)) => self.open(Pager::new(page)),
            Ok(Outcome::Proposal(page, task)) => self.open(Pager::proposing(page, *task)),
            Ok(Outcome::Note(text)) => self.status = Some(Status::new(text, theme::PLAIN)),
            Ok(Outcome::Text(text)) => self.open(Pager::of_text(text)),
            Ok(Outcome::Forecast(plans)) => self.open(ForecastView::new(*plans)),
            Ok(Outcome::Routes(trip)) => self.open(Routes::new(trip, &self.panes.board)),
            Ok(Outcome::Map) => self.open(MapScreen::new(&self.panes.board)),
            Ok(Outcome::Charts) => {
                self.open(Charts::new(&self.game.store, self.game.campaign().now))
            }
            Ok(Outcome::Suspend) => self.wants_to_suspend = true,
            Ok(Outcome::Quit) => self.done = true,
            Err(refusal) => {
                if refusal.kind == RefusalKind::Rule {
                    self.refused = Some(instruction);
                }
                self.complain(&refusal);
            }
        }
    }

    /// Brings the panes up to the store, and passes on what it has to tell.
    pub(super) fn catch_up(&mut self) {
        let store = &mut self.game.store;
        let board = &mut self.panes.board;
        if board.entry != store.last() || board.campaign != *store.campaign() {
            // Someone who has just been added takes the cursor.
            if let Some(newest) = store.campaign().characters.last()
                && newest.id.any() > RecordId(board.campaign.last_id)
                && store.campaign().scene.is_none()
            {
                board.selected = Some(newest.id);
            }
            self.panes
                .show(store, store.last(), store.campaign().clone());
        }
        self.game.selected = self.panes.board.selected;

        store.notices.dedup();
        if !store.notices.is_empty() {
            let mut page = Page::new("Take note");
            for notice in store.notices.drain(..) {
                page.toned(Tone::Warning, notice);
            }
            self.open(Pager::new(page));
        }
    }
}
