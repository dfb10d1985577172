//! What the dashboard says around its panes: the corner, the status line and the footer's hints.

use ratatui::{style::Style, text::Span};

use super::Dashboard;
use crate::{
    campaign::report::{Kind, Report},
    refusal::{Refusal, RefusalKind},
    store::Entry,
    tui::{
        keys::{
            Action, Mode,
            Motion::{Column, Page},
            Pane, Way,
        },
        overlays::TableDice,
        theme,
        widgets::footer,
    },
};

impl Dashboard {
    pub(super) fn complain(&mut self, refusal: &Refusal) {
        let text = self.keymap.worded(refusal);
        self.status = Some(match refusal.kind {
            RefusalKind::Storage => (format!("NOT DONE: {text}"), theme::ALARM),
            _ => (format!("✗ {text}"), theme::BAD.patch(theme::STRONG)),
        });
    }

    /// Says what an entry did, and brings up whatever shows it best.
    pub(super) fn announce(&mut self, entry: &Entry) {
        let has = |kind| entry.reports.iter().any(|it| it.is(kind));
        if has(Kind::Time) {
            self.board.reveal(Pane::Log);
        } else if entry.rolls().any(|it| it.kind != Kind::Supply) {
            self.board.reveal(Pane::Dice);
        }
        let stopped = entry.is_stopped_leg();
        let rank = |it: &&Report| {
            [
                it.kind == Kind::Death,
                it.is(Kind::Mishap),
                !it.routine && ![Kind::Time, Kind::Session].contains(&it.kind),
                it.kind != Kind::Session,
            ]
        };
        let headline = entry
            .reports
            .iter()
            .rev()
            .max_by_key(rank)
            .filter(|it| !stopped || it.kind == Kind::Death);
        self.status = headline.map(|report| {
            let text = report.shown();
            let text = text.lines().next().unwrap_or_default();
            match report.prompts() {
                [] => (
                    text.into(),
                    theme::only(theme::ALARM, report.kind == Kind::Death),
                ),
                _ => (
                    format!(
                        "{text}. {} names the consequence",
                        self.keymap.key(self.mode(), Action::Form("mishap"))
                    ),
                    theme::WARNING,
                ),
            }
        });
        if stopped {
            self.overlays
                .extend(TableDice::awaited(self.game.campaign()).map(|it| Box::new(it) as _));
        }
    }

    pub(super) fn state(&self) -> Span<'static> {
        match (&self.unsaved, &self.board.campaign.pending) {
            (Some(_), _) => Span::styled(" DISK ERROR ", theme::ALARM),
            (_, Some(_)) => Span::styled(" PAUSED ", theme::WARNING.patch(theme::CURSOR)),
            _ => Span::styled("saved", theme::QUIET),
        }
    }

    /// What the status line says when nothing has just happened.
    pub(super) fn standing_status(&self) -> Option<(String, Style)> {
        let campaign = &self.board.campaign;
        let go = self
            .keymap
            .key(Mode::Dashboard(Pane::Party), Action::Continue);
        let paused = campaign.pending.as_ref().map(|it| {
            let (reasons, target) = (it.reasons.join("; "), it.target.seen_from(campaign.now));
            (
                format!("Stopped: {reasons}. {go} goes on to {target}"),
                theme::WARNING.patch(theme::STRONG),
            )
        });
        let next = self
            .board
            .next_due()
            .filter(|_| !self.board.layout.shows_all())
            .map(|next| (next, theme::QUIET));
        self.unsaved
            .clone()
            .map(|why| (why, theme::ALARM))
            .or(paused.or(next).filter(|_| self.overlays.is_empty()))
    }

    pub(super) fn hints(&self) -> &[footer::Hint] {
        match (self.overlays.last(), self.board.cursors.focus) {
            (Some(overlay), _) => overlay.hints(),
            _ if self.board.cursors.selected.is_none() => {
                &[(&[Action::Form("add")], "add a character")]
            }
            (_, focus) if self.board.cursors.zoomed && focus != Pane::Log => &[
                (
                    &[Action::Move(Page(Way::Back)), Action::Move(Page(Way::On))],
                    "scroll",
                ),
                (&[Action::Zoom], "back"),
            ],
            _ if self.board.campaign.pending.is_some() => &[
                (&[Action::Continue], "go on"),
                (&[Action::Run("halt")], "stay here"),
            ],
            (_, Pane::Party) => &[(
                &[
                    Action::Run("adjust {who} stamina +1"),
                    Action::Run("adjust {who} stamina -1"),
                ],
                "Stamina",
            )],
            (_, Pane::Sheet) => &[
                (&[Action::Accept], "use"),
                (&[Action::Remove], "remove"),
                (&[Action::Form("item")], "item"),
                (&[Action::Form("skill")], "skill"),
                (&[Action::Rules], "rule"),
            ],
            (_, Pane::Supply) => &[(&[Action::Accept], "buy or use")],
            (_, Pane::Clock) => &[
                (
                    &[
                        Action::Move(Column(Way::Back)),
                        Action::Move(Column(Way::On)),
                    ],
                    "Day",
                ),
                (&[Action::Accept], "advance to it"),
                (&[Action::Form("remind")], "remind"),
            ],
            (_, Pane::Dice) => &[
                (&[Action::Accept], "alter and roll"),
                (&[Action::Run("again")], "again"),
            ],
            (_, Pane::Log) => &[(&[Action::Accept], "open"), (&[Action::Search], "search")],
        }
    }
}
