//! The dashboard as it was at any moment, read-only, above a timeline.

use std::sync::Arc;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    CANCEL, Context, Form, Overlay, Pager, Reply, SIDEWAYS, UP_DOWN,
    charts::Charts,
    timeline::{
        Reading, same_day, same_session, {self},
    },
};
use crate::{
    pages::history,
    refusal::Result,
    store::chronicle::Chronicle,
    tui::{
        Canvas,
        actions::look_up,
        board::Board,
        keys::{Action, Mode, Motion, Stroke, Way},
        panes::{
            header, {self},
        },
        theme,
        widgets::{Finder, footer::Hint, popup, put, take_bottom, take_top},
    },
};

const TIMELINE_ROWS: usize = 3;

pub struct Review {
    reading: Reading,
    board: Board,
    /// The entry to show. The board follows once a frame, so held keys do not queue up.
    wanted: u64,
    pinned: Option<u64>,
    /// The list of places to go to, while it is open.
    going: Option<Finder<(u64, String)>>,
    fault: Option<String>,
}

impl Review {
    pub fn new(cx: &Context) -> Self {
        Self::with(Reading::of(&cx.game.store), cx)
    }

    pub fn at(n: u64, chronicle: Arc<Chronicle>, cx: &Context) -> Self {
        Self {
            wanted: n,
            ..Self::with(Reading::Done(Ok(chronicle)), cx)
        }
    }

    fn with(reading: Reading, cx: &Context) -> Self {
        let mut board = Board::new(&cx.game.store);
        board.cursors = cx.board.cursors;
        Self {
            reading,
            wanted: board.feed.first().map_or(board.at, |entry| entry.n),
            board,
            pinned: None,
            going: None,
            fault: None,
        }
    }

    fn catch_up(&mut self, cx: &Context) {
        self.reading.poll();
        if self.wanted != self.board.at {
            let shown = cx
                .game
                .store
                .state_at(self.wanted)
                .map(|state| self.board.show(&cx.game.store, self.wanted, state));
            self.fault = shown.err().map(|refusal| refusal.to_string());
        }
    }

    /// Where the wanted entry stands among those that were not undone.
    fn place(&self, chronicle: &Chronicle) -> usize {
        chronicle
            .entries
            .partition_point(|entry| entry.n <= self.wanted)
            .saturating_sub(1)
    }

    /// False if the action is not a move along the timeline.
    fn travel(&mut self, action: Action, chronicle: &Chronicle) -> bool {
        let (entries, at) = (&chronicle.entries, self.place(chronicle));
        let to = match action {
            _ if entries.is_empty() => return false,
            Action::Move(Motion::Column(_)) => (at + 1).min(entries.len() - 1),
            Action::Move(end @ Motion::End(_)) => end.along(at, entries.len()),
            Action::Leap(way) => timeline::skip(entries, at, way, same_day),
            Action::Bound(way) => timeline::skip(entries, at, way, same_session),
            _ => return false,
        };
        self.wanted = entries[to].n;
        true
    }

    /// What is typed is tried as a moment first, then as a filter on the list.
    fn places(chronicle: &Chronicle, query: &str, cx: &Context) -> Vec<(u64, String)> {
        let named = chronicle
            .moment(query, cx.campaign())
            .ok()
            .filter(|_| !query.is_empty())
            .map(|n| (n, format!("{query} (entry {n})")));
        let listed = timeline::landmarks(&chronicle.entries)
            .into_iter()
            .filter(|(_, text)| text.to_lowercase().contains(&query.to_lowercase()));
        named.into_iter().chain(listed).collect()
    }
}

impl Overlay for Review {
    fn mode(&self) -> Mode {
        if self.going.is_some() {
            Mode::Typing
        } else {
            Mode::Review
        }
    }

    fn hints(&self) -> &[Hint] {
        const DAYS: Hint = (&[Action::Leap(Way::Back), Action::Leap(Way::On)], "Day");
        const SESSIONS: Hint = (
            &[Action::Bound(Way::Back), Action::Bound(Way::On)],
            "session",
        );
        if self.going.is_some() {
            &[(&[Action::Accept], "go"), (UP_DOWN, "move"), CANCEL]
        } else {
            &[(SIDEWAYS, "step"), DAYS, SESSIONS]
        }
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        let store = &cx.game.store;
        // Stepping back needs no chronicle, so it works while that is being read.
        if self.going.is_none() && action == Action::Move(Motion::Column(Way::Back)) {
            self.wanted = store
                .entries_from(self.wanted)
                .nth(1)
                .map_or(self.wanted, |entry| entry.n);
            return Ok(Reply::Stay);
        }
        self.reading.wait();
        let chronicle = self
            .reading
            .result()
            .cloned()
            .unwrap_or_else(|| Ok(Arc::default()))?;
        if let Some(finder) = &mut self.going {
            if finder.press(action, stroke) {
                finder.show(Self::places(&chronicle, finder.query.text().trim(), cx));
            }
            let chosen = self
                .going
                .take_if(|_| action == Action::Accept)
                .and_then(|finder| Some(finder.chosen()?.0));
            self.wanted = chosen.unwrap_or(self.wanted);
            return Ok(Reply::Stay);
        }
        if self.travel(action, &chronicle) {
            return Ok(Reply::Stay);
        }
        self.catch_up(cx);
        match action {
            Action::GoTo => self.going = Some(Finder::new(Self::places(&chronicle, "", cx))),
            Action::Pin => self.pinned = Some(self.wanted).filter(|n| Some(*n) != self.pinned),
            Action::Compare => {
                let other = self
                    .pinned
                    .filter(|n| *n != self.wanted)
                    .unwrap_or(store.last());
                let (old, new) = (
                    store.state_at(other.min(self.wanted))?,
                    store.state_at(other.max(self.wanted))?,
                );
                return Ok(Reply::open(Pager::new(history::comparison(&old, &new))));
            }
            Action::Statistics => {
                return Ok(Reply::open(Pager::new(history::statistics(
                    &chronicle,
                    cx.campaign(),
                ))));
            }
            Action::Charts => return Ok(Reply::open(Charts::new(chronicle, cx))),
            Action::Run(template) => return self.board.fill(template).map(Reply::Finish),
            Action::Form(template) => {
                return Form::new(&self.board.fill(template)?, cx).map(Reply::open);
            }
            _ if self.board.navigate(action, store) => {}
            _ => return Ok(look_up(action, &self.board, cx).unwrap_or(Reply::Stay)),
        }
        Ok(Reply::Stay)
    }

    fn back(&mut self) -> Reply {
        if self.going.take().is_some() || std::mem::take(&mut self.board.cursors.zoomed) {
            Reply::Stay
        } else {
            Reply::Close
        }
    }

    fn fit(&mut self, mut area: Rect, cx: &Context) {
        self.catch_up(cx);
        take_top(&mut area, 1);
        take_bottom(&mut area, TIMELINE_ROWS - 1);
        self.board.fit(area, &cx.game.store, cx.keymap);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        header::draw(
            canvas,
            area,
            &self.board.campaign,
            Span::styled(" PAST · READ-ONLY ", theme::WARNING.patch(theme::CURSOR)),
        );
        panes::draw(canvas, &self.board);
        // The last row is the status line's, while that has nothing to say.
        let rows = take_bottom(
            &mut Rect {
                height: area.height + 1,
                ..area
            },
            TIMELINE_ROWS,
        );
        match self.reading.chronicle() {
            Some(chronicle) if !chronicle.entries.is_empty() => {
                timeline::draw(canvas, rows, &chronicle.entries, self.place(chronicle))
            }
            Some(_) => put(
                canvas,
                rows,
                0,
                &Line::styled(" Nothing has happened yet.", theme::QUIET),
            ),
            None => put(canvas, rows, 0, &self.reading.state()),
        }
        let pinned = self
            .pinned
            .map(|n| format!("pinned #{n} · "))
            .unwrap_or_default();
        let about = self.board.feed.first().map(|entry| {
            format!(
                " {pinned}#{} · {} · {}",
                entry.n,
                entry.played(),
                entry.did.lines().next().unwrap_or_default()
            )
        });
        put(
            canvas,
            rows,
            2,
            &Line::raw(self.fault.clone().or(about).unwrap_or_default()),
        );
        if let Some(finder) = &self.going {
            let inside = popup(
                canvas,
                area,
                "Go to a session, a date, a mark or #entry",
                (64, 18),
            );
            finder.draw(canvas, inside, |(_, text)| {
                Span::styled(text, theme::only(theme::STRONG, !text.starts_with(' '))).into()
            });
        }
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn outlives_commands(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.reading.is_running()
    }
}
