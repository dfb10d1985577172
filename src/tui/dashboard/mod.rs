//! The dashboard: the panes of the present moment, a stack of overlays, and the line that says
//! what has just happened.

mod telling;

use ratatui::{layout::Rect, style::Style};

use super::{
    Canvas, Screen,
    board::Board,
    keys::{Action, Keymap, Mode, Stroke},
    overlays::{Context, ForecastView, HazardQuestion, Overlay, Pager, Reply},
    panes::{
        header, {self},
    },
    theme,
    widgets::{footer, take_top},
};
use crate::{
    command::{Game, Outcome},
    input::words::CommandLine,
    pages::{Page, Tone},
    refusal::{Refusal, RefusalKind, Result},
};

pub struct Dashboard {
    game: Game,
    keymap: Keymap,
    board: Board,
    overlays: Vec<Box<dyn Overlay>>,
    status: Option<(String, Style)>,
    /// The line that a rule has just refused, which one key can force.
    refused: Option<String>,
    /// Why the last write failed, until one succeeds.
    unsaved: Option<String>,
    /// The lines run since it opened, for the command line to recall.
    typed: Vec<String>,
    done: bool,
}

impl Dashboard {
    pub fn new(mut game: Game, keymap: Keymap) -> Self {
        game.store.notices.extend(keymap.faults.iter().cloned());
        let board = Board::new(&game.store);
        let status = board.feed.first().map(|entry| {
            let next = board.next_due().map(|next| format!(" {next}"));
            (
                format!("Left on {}.{}", entry.played(), next.unwrap_or_default()),
                theme::PLAIN,
            )
        });
        let status = status.filter(|_| board.campaign.pending.is_none());
        let mut it = Self {
            game,
            keymap,
            board,
            overlays: Vec::new(),
            status,
            refused: None,
            unsaved: None,
            typed: Vec::new(),
            done: false,
        };
        it.catch_up();
        it
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn context(&self) -> Context<'_> {
        Context {
            game: &self.game,
            board: &self.board,
            keymap: &self.keymap,
            typed: &self.typed,
        }
    }

    /// Runs `work` on the overlays, which may read everything else meanwhile.
    fn with_overlays<T>(
        &mut self,
        work: impl FnOnce(&mut Vec<Box<dyn Overlay>>, &Context) -> T,
    ) -> T {
        let mut overlays = std::mem::take(&mut self.overlays);
        let result = work(&mut overlays, &self.context());
        self.overlays = overlays;
        result
    }

    fn mode(&self) -> Mode {
        self.overlays
            .last()
            .map_or(Mode::Dashboard(self.board.cursors.focus), |it| it.mode())
    }

    fn act(&mut self, action: Action, stroke: &Stroke) -> Result<Reply> {
        let (refused, forced) = (self.refused.take(), |line| {
            Reply::Run(format!("force {line}"))
        });
        match action {
            Action::Quit => self.done = true,
            Action::Help => return Ok(Reply::open(Pager::new(self.keymap.help(self.mode())))),
            Action::Force if refused.is_some() || self.overlays.is_empty() => {
                return Ok(refused.map_or(Reply::Stay, forced));
            }
            Action::Force => {
                return self.act(Action::Accept, stroke).map(|reply| {
                    if let Reply::Run(line) = reply {
                        forced(line)
                    } else {
                        reply
                    }
                });
            }
            Action::Cancel => match self.overlays.last_mut().map(|it| it.back()) {
                Some(reply) => return Ok(reply),
                None => self.board.back(),
            },
            _ if self.overlays.is_empty() && self.board.navigate(action, &self.game.store) => {}
            _ => {
                return self.with_overlays(|overlays, cx| match overlays.last_mut() {
                    Some(overlay) => overlay.press(action, stroke, cx),
                    None => super::actions::perform(action, stroke, cx),
                });
            }
        }
        Ok(Reply::Stay)
    }

    fn follow(&mut self, reply: Reply) {
        match reply {
            Reply::Stay => {}
            Reply::Close => drop(self.overlays.pop()),
            Reply::Open(overlay) => self.overlays.push(overlay),
            Reply::Replace(overlay) => {
                self.overlays.pop();
                self.overlays.push(overlay);
            }
            Reply::Run(line) => {
                let kept = self
                    .overlays
                    .iter()
                    .rposition(|it| it.outlives_commands())
                    .map_or(0, |at| at + 1);
                self.run(line, kept);
            }
            Reply::Finish(line) => self.run(line, 0),
        }
    }

    /// If the line is done, only the first `kept` overlays stay open. If it is refused, all do.
    fn run(&mut self, text: String, kept: usize) {
        let line = CommandLine::new(&text);
        if let Some(question) = HazardQuestion::about(&line, &self.context()) {
            return self.overlays.push(Box::new(question));
        }
        let outcome = self.game.run(&line);
        if outcome.is_ok() {
            self.overlays.truncate(kept);
            self.typed.push(text.clone());
        }
        self.catch_up();
        match outcome {
            Ok(Outcome::Done(entry)) => self.announce(&entry),
            Ok(Outcome::Page(page)) => self
                .overlays
                .push(Box::new(Pager::new(page).confirming(&line))),
            Ok(Outcome::Note(text)) => self.status = Some((text, theme::PLAIN)),
            Ok(Outcome::Text(text)) => self
                .overlays
                .push(Box::new(Pager::of_text(&line.source, text))),
            Ok(Outcome::Forecast(plans)) => self.overlays.push(Box::new(ForecastView::new(*plans))),
            Ok(Outcome::Quit) => self.done = true,
            Err(refusal) => {
                self.refused = (refusal.kind == RefusalKind::Rule).then_some(text);
                self.complain(&refusal);
            }
        }
    }

    /// Brings the panes up to the store, and passes on what it has to tell.
    fn catch_up(&mut self) {
        let store = &self.game.store;
        if self.board.at != store.last() || self.board.campaign != *store.campaign() {
            // Someone who has just been added takes the cursor.
            let added = store
                .campaign()
                .characters
                .last()
                .filter(|it| it.id.any().0 > self.board.campaign.last_id);
            added.into_iter().for_each(|it| self.board.select(it.id));
            self.board
                .show(store, store.last(), store.campaign().clone());
        }
        self.game.selected = self.board.cursors.selected;
        if !self.game.store.notices.is_empty() {
            let mut page = Page::new("Take note");
            self.game.store.notices.dedup();
            self.game
                .store
                .notices
                .drain(..)
                .for_each(|notice| page.toned(Tone::Warning, notice));
            self.overlays.push(Box::new(Pager::new(page)));
        }
    }
}

impl Screen for Dashboard {
    fn press(&mut self, stroke: &Stroke) {
        self.status = None;
        match self.act(self.keymap.action(self.mode(), stroke), stroke) {
            Ok(reply) => self.follow(reply),
            Err(refusal) => self.complain(&refusal),
        }
        self.game.selected = self.board.cursors.selected;
    }

    fn reload(&mut self) -> bool {
        let refreshed = self
            .game
            .store
            .refresh_unless_saving()
            .inspect_err(|refusal| self.complain(refusal));
        if refreshed == Ok(true) {
            self.status = None;
            self.catch_up();
        }
        refreshed != Ok(false)
    }

    fn cannot_watch(&mut self, refusal: &Refusal) {
        self.complain(refusal);
    }

    fn fit(&mut self, screen: Rect) {
        let mut panes = footer::body(screen);
        take_top(&mut panes, 1);
        self.board.fit(panes, &self.game.store, &self.keymap);
        self.with_overlays(|overlays, cx| {
            overlays
                .iter_mut()
                .for_each(|it| it.fit(footer::body(screen), cx))
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (body, cx) = (footer::body(canvas.area()), self.context());
        let cover = self.overlays.iter().rposition(|it| it.fills_screen());
        if cover.is_none() {
            header::draw(canvas, body, &self.board.campaign, self.state());
            panes::draw(canvas, &self.board);
        }
        self.overlays[cover.unwrap_or(0)..]
            .iter()
            .for_each(|it| it.draw(canvas, body, &cx));
        if let Some((text, style)) = self.status.clone().or_else(|| self.standing_status()) {
            footer::status(canvas, &text, style);
        }
        footer::keys(canvas, &self.keymap, self.mode(), self.hints());
    }

    fn settle(&mut self) -> bool {
        let fault =
            self.game.store.settle().err().map(|refusal| {
                format!("All is in the journal, but campaign.ron is behind: {refusal}")
            });
        let changed = fault != self.unsaved
            || self.board.at != self.game.store.last()
            || !self.game.store.notices.is_empty();
        self.unsaved = fault;
        if changed {
            self.catch_up();
        }
        changed
    }

    fn is_busy(&self) -> bool {
        self.overlays.iter().any(|it| it.is_busy())
    }

    fn is_done(&self) -> bool {
        self.done
    }
}
