//! What the dashboard says around its panes: the corner, the status line and the footer.

use ratatui::text::Span;

use super::Dashboard;
use crate::{
    campaign::report::{Kind, Report},
    command::table::{characters, dice},
    refusal::{Refusal, RefusalKind},
    store::{Entry, Store},
    tui::{
        board::Board,
        keys::{
            ALWAYS, Common,
            dashboard::{Action, KEYS, form},
        },
        overlays::DiceGrid,
        panes::shared,
        suggestions, theme,
        widgets::{Footer, Status},
    },
    wording::count,
};

/// Where the campaign was left.
pub fn greeting(store: &Store, board: &Board) -> Option<Status> {
    if board.campaign.pending.is_some() {
        return None;
    }
    let mut text = format!("Left on {}.", store.entries().next()?.played());
    if let Some(next) = board.next_due() {
        text += &format!(" {next}");
    }
    Some(Status::new(text, theme::PLAIN))
}

/// Which of an entry's reports makes the status line.
fn weight(report: &Report) -> u8 {
    match report.kind {
        Kind::Death => 5,
        _ if report.is(Kind::Mishap) => 4,
        Kind::Session => 0,
        // The GM has just typed a note, and knows what it says.
        Kind::Time | Kind::Note => 1,
        _ if report.routine => 1,
        Kind::Travel => 3,
        _ => 2,
    }
}

impl Dashboard {
    pub(super) fn complain(&mut self, refusal: &Refusal) {
        let text = self.keymap.worded(refusal);
        self.status = Some(match refusal.kind {
            RefusalKind::Storage => Status::new(format!("NOT DONE: {text}"), theme::ALARM),
            _ => Status::new(format!("✗ {text}"), theme::BAD.bold()),
        });
    }

    /// Says what an entry did, and brings up whatever shows it best.
    pub(super) fn announce(&mut self, entry: &Entry) {
        self.panes.reveal(entry);
        let stopped = entry.is_stopped_leg();
        // The first of those that weigh most. Only a death comes before the reason for a stop.
        let headline = entry
            .reports
            .iter()
            .rev()
            .max_by_key(|report| weight(report));
        self.status = headline
            .filter(|report| !stopped || report.kind == Kind::Death)
            .map(|report| self.headline(report));
        if stopped && let Some(grid) = DiceGrid::awaited(self.game.campaign()) {
            self.open(grid);
        }
    }

    fn headline(&self, report: &Report) -> Status {
        let text = report.shown();
        let text = text.lines().next().unwrap_or_default();
        if !report.prompts().is_empty() {
            let key = self.keymap.key_for(&KEYS, form(&dice::MISHAP));
            return Status::new(
                format!("{text}. {key} names the consequence"),
                theme::NOTICE,
            );
        }
        Status::new(
            text,
            if report.kind == Kind::Death {
                theme::ALARM
            } else {
                theme::PLAIN
            },
        )
    }

    pub(super) fn state(&self) -> Span<'static> {
        if self.is_locked_out() {
            Span::styled(" WAITING ", theme::NOTICE.reversed())
        } else if self.unsaved.is_some() {
            Span::styled(" DISK ERROR ", theme::ALARM)
        } else if self.panes.board.campaign.pending.is_some() {
            Span::styled(" PAUSED ", theme::NOTICE.reversed())
        } else {
            Span::styled("saved", theme::QUIET)
        }
    }

    /// What the status line says when nothing has just happened.
    pub(super) fn standing_status(&self) -> Option<Status> {
        if !self.waiting.is_empty() {
            let steps = count(self.waiting.len() as i64, "step");
            let key = self.keymap.key_for(&ALWAYS, Common::Cancel);
            return Some(Status::new(
                format!(
                    "Waiting for another program to let go of the campaign, with {steps} to do. {key} gives up"
                ),
                theme::NOTICE,
            ));
        }
        if let Some(refusal) = &self.unsaved {
            return Some(Status::new(
                format!("All is in the journal, but campaign.ron is behind: {refusal}"),
                theme::ALARM,
            ));
        }
        if let Some(overlay) = self.overlays.last() {
            return overlay.status();
        }
        let board = &self.panes.board;
        if board.scene.is_some() {
            return None;
        }
        if let Some(pending) = &board.campaign.pending {
            let key = self.keymap.key_for(&KEYS, Action::Continue);
            let now = board.campaign.now;
            let target = if pending.target == now {
                String::new()
            } else {
                format!(" to {}", pending.target.seen_from(now))
            };
            return Some(Status::new(
                format!(
                    "Stopped: {}. {key} goes on{target}",
                    pending.reasons.join("; ")
                ),
                theme::NOTICE,
            ));
        }
        // With room for every pane, the clock's pane says this.
        if self.panes.shows_all() {
            return None;
        }
        Some(Status::new(board.next_due()?, theme::QUIET))
    }

    pub(super) fn footer(&self) -> Footer<'_> {
        let mut footer = Footer::new(&self.keymap, self.mode());
        let board = &self.panes.board;
        if let Some(overlay) = self.overlays.last() {
            overlay.hints(&mut footer);
        } else if board.selected.is_none() {
            footer.feature(&KEYS, &[form(&characters::ADD)], "add a character");
        } else if self.panes.is_paging() {
            footer
                .hint(&[Common::PAGE_UP, Common::PAGE_DOWN], "scroll")
                .feature(&shared::KEYS, &[shared::Action::Zoom], "back");
        } else if board.scene.is_some() {
            footer
                .feature(&KEYS, &[Action::Advance], "attack")
                .feature(&KEYS, &[Action::NextShift], "next")
                .feature(&KEYS, &[Action::Scene], "end");
            self.panes.focused().hints(&mut footer);
        } else if board.campaign.pending.is_some() {
            footer.feature(&KEYS, &[Action::Continue], "go on").feature(
                &KEYS,
                &[Action::Halt],
                "stay here",
            );
            for command in suggestions::remedies(board) {
                footer.offer(
                    Vec::from_iter(self.keymap.key_for_command(&self.mode(), command, false)),
                    command.name,
                );
            }
            footer.feature(&KEYS, &[Action::Menu(None)], "remedies");
        } else {
            self.panes.focused().hints(&mut footer);
        }
        footer
    }
}
