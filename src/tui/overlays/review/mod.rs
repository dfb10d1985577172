//! The dashboard as it was at any moment, read-only, above a timeline.

use std::sync::Arc;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::{Line, Span},
};

use super::{
    MapScreen,
    charts::Charts,
    landmark::{Landmark, landmarks, places},
    reading::{self, Reading},
    timeline::{Stretch, Timeline},
};
use crate::{
    campaign::Campaign,
    command::{
        FilledForm, Given, Task,
        table::history::{EXPORT, FORK},
    },
    pages::{Page, history},
    refusal::{Refusal, Result},
    store::{Entry, Store, chronicle::Chronicle},
    tui::{
        intent::Intent,
        keys::{Common, KeySet, Mode, Motion, Press, Way, key},
        overlays::{Context, Overlay, Pager, Reply},
        panes,
        panes::Panes,
        theme,
        widgets::{Finder, Footer, Header, Status, popup},
    },
    wording::count,
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Leap(Stretch, Way),
    GoTo,
    Compare,
    Restore,
    Fork,
    Charts,
    Statistics,
    Export,
    Pin,
    Close,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "review",
    title: "Review",
    bindings: &[
        key(
            Action::Leap(Stretch::Day, Way::Back),
            "<",
            "last_day",
            "A Day back",
        ),
        key(
            Action::Leap(Stretch::Day, Way::Forward),
            ">",
            "next_day",
            "A Day on",
        ),
        key(
            Action::Leap(Stretch::Session, Way::Back),
            "{",
            "last_session",
            "A session back",
        ),
        key(
            Action::Leap(Stretch::Session, Way::Forward),
            "}",
            "next_session",
            "A session on",
        ),
        key(Action::GoTo, "g", "go", "Go to a session, a date or a mark").footer("go to"),
        key(
            Action::Compare,
            "c",
            "compare",
            "Compare with the pinned moment, or with now",
        )
        .footer("compare"),
        key(
            Action::Restore,
            "R",
            "restore",
            "Restore this moment; undo reverses it",
        )
        .footer("restore"),
        key(
            Action::Fork,
            "F",
            "fork",
            "Make a new campaign from this moment",
        )
        .footer("fork"),
        key(Action::Charts, "C", "charts", "Charts over game time").footer("charts"),
        key(Action::Statistics, "S", "statistics", "Dice statistics").footer("dice"),
        key(Action::Export, "X", "export", "Export this session's recap").footer("export"),
        key(Action::Pin, "p", "pin", "Pin this moment, to compare with").footer("pin"),
        key(Action::Close, "q v", "close", "Close the review"),
    ],
};

pub fn mode() -> Mode {
    panes::mode_with(&[&KEYS])
}

pub struct Review {
    reading: Reading,
    panes: Panes,
    /// The entry to show. The panes follow once a frame, so held keys do not queue up.
    wanted: u64,
    pinned: Option<u64>,
    /// The list of places to go to, while it is open.
    going: Option<Finder<Landmark>>,
    /// Why the wanted entry cannot be shown.
    fault: Option<Refusal>,
    /// The latest entry when the panes were filled. A later one may have corrected what they show.
    latest: u64,
}

impl Review {
    pub fn new(context: &Context) -> Self {
        Self::reading(Reading::of(&context.game.store), context)
    }

    pub fn at(entry: u64, chronicle: Arc<Chronicle>, context: &Context) -> Self {
        Self {
            wanted: entry,
            ..Self::reading(Reading::Done(Ok(chronicle)), context)
        }
    }

    fn reading(reading: Reading, context: &Context) -> Self {
        let store = &context.game.store;
        let wanted = store.entries().next().map_or(store.last(), |entry| entry.n);
        Self {
            reading,
            wanted,
            panes: Panes::like(context.panes, store),
            pinned: None,
            going: None,
            fault: None,
            latest: store.last(),
        }
    }

    fn catch_up(&mut self, store: &Store) {
        self.reading.poll();
        if self.wanted == self.panes.board.entry && self.latest == store.last() {
            return;
        }
        if self.latest != store.last() {
            self.latest = store.last();
            self.reading = Reading::of(store);
        }
        self.fault = None;
        match store.state_at(self.wanted) {
            Ok(state) => self.panes.show(store, self.wanted, state),
            Err(refusal) => self.fault = Some(refusal),
        }
    }

    /// Waits for the history, for a key that needs it.
    fn chronicle(&mut self) -> Result<Arc<Chronicle>> {
        self.reading.wait();
        self.reading
            .result()
            .cloned()
            .unwrap_or_else(|| Ok(Arc::default()))
    }

    /// Where the wanted entry stands among those that were not undone.
    fn place(&self, entries: &[Entry]) -> usize {
        entries
            .partition_point(|entry| entry.n <= self.wanted)
            .saturating_sub(1)
    }

    /// Moves along the timeline. `step` takes the present place and the entries.
    fn travel(&mut self, step: impl FnOnce(usize, &[Entry]) -> usize) -> Result<()> {
        let entries = &self.chronicle()?.entries;
        if !entries.is_empty()
            && let Some(entry) = entries.get(step(self.place(entries), entries))
        {
            self.wanted = entry.n;
        }
        Ok(())
    }

    fn press_going(&mut self, press: &Press, campaign: &Campaign) -> Result<()> {
        let chronicle = self.chronicle()?;
        let Some(finder) = &mut self.going else {
            return Ok(());
        };
        if press.common == Some(Common::Accept) {
            if let Some(landmark) = finder.chosen() {
                self.wanted = landmark.entry;
            }
            self.going = None;
        } else if finder.press(press) {
            finder.show(places(&chronicle, finder.query.text().trim(), campaign));
        }
        Ok(())
    }

    fn comparison(&self, store: &Store) -> Result<Page> {
        let other = self
            .pinned
            .filter(|pinned| *pinned != self.wanted)
            .unwrap_or(store.last());
        let old = store.state_at(other.min(self.wanted))?;
        let new = store.state_at(other.max(self.wanted))?;
        Ok(history::comparison(&old, &new))
    }

    fn act(&mut self, action: Action, context: &Context) -> Result<Reply> {
        let store = &context.game.store;
        match action {
            Action::Leap(stretch, way) => {
                self.travel(|place, entries| stretch.leap(place, way, entries))?
            }
            Action::GoTo => self.going = Some(Finder::new(landmarks(&self.chronicle()?.entries))),
            Action::Pin if self.pinned == Some(self.wanted) => self.pinned = None,
            Action::Pin => self.pinned = Some(self.wanted),
            Action::Compare => return Ok(Reply::open(Pager::new(self.comparison(store)?))),
            Action::Statistics => {
                return Ok(Reply::open(Pager::new(history::statistics(
                    &*self.chronicle()?,
                    context.campaign(),
                ))));
            }
            Action::Charts => return Ok(Reply::open(Charts::new(self.chronicle()?, context))),
            Action::Restore => return Ok(Reply::Finish(Task::restore(self.wanted).into())),
            Action::Fork => {
                return Ok(Reply::form(
                    FilledForm::new(&FORK).with("moment", Given::entry(self.wanted)),
                ));
            }
            Action::Export => {
                let session = store.state_at(self.wanted)?.session.number.to_string();
                return Ok(Reply::form(
                    FilledForm::new(&EXPORT)
                        .with("what", Given::text("recap"))
                        .with("which", Given::text(&session)),
                ));
            }
            Action::Close => return Ok(Reply::Close),
        }
        Ok(Reply::Stay)
    }

    fn render_timeline(&self, frame: &mut Frame, area: Rect) {
        let Some(chronicle) = self.reading.chronicle() else {
            frame.render_widget(reading::progress(&self.reading), area);
            return;
        };
        let entries = &chronicle.entries;
        if entries.is_empty() {
            let nothing = Line::styled(" Nothing has happened yet.", theme::QUIET);
            frame.render_widget(nothing, area);
        } else {
            let here = self.place(entries);
            frame.render_widget(Timeline { entries, here }, area);
        }
    }

    fn browse(&mut self, press: &Press, store: &Store) -> Reply {
        self.catch_up(store);
        if press.common == Some(Common::Accept) {
            return Reply::Follow(Intent::Page(
                self.panes.target().explanation(&self.panes.board),
            ));
        }
        match self.panes.browse(press, store) {
            Some(Intent::Map) => Reply::open(MapScreen::of_the_past(&self.panes.board)),
            Some(intent) => Reply::Follow(intent),
            None => Reply::Stay,
        }
    }
}

/// The header, the panes and the timeline.
fn areas(area: Rect) -> [Rect; 3] {
    Layout::vertical([Length(1), Fill(1), Length(2)]).areas(area)
}

impl Overlay for Review {
    fn mode(&self) -> Mode {
        if self.going.is_some() {
            Mode::typing()
        } else {
            mode()
        }
    }

    fn hints(&self, footer: &mut Footer) {
        if self.going.is_some() {
            footer
                .hint(&[Common::Accept], "go")
                .hint(&[Common::UP, Common::DOWN], "move")
                .hint(&[Common::Cancel], "cancel");
            return;
        }
        let leaps = |stretch| {
            [
                Action::Leap(stretch, Way::Back),
                Action::Leap(stretch, Way::Forward),
            ]
        };
        footer
            .hint(&[Common::LEFT, Common::RIGHT], "step")
            .feature(&KEYS, &leaps(Stretch::Day), "Day")
            .feature(&KEYS, &leaps(Stretch::Session), "session");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if self.going.is_some() {
            self.press_going(press, context.campaign())?;
            return Ok(Reply::Stay);
        }
        let store = &context.game.store;
        match (press.action(&KEYS), press.common) {
            (Some(action), _) => return self.act(action, context),
            // Stepping back needs no chronicle, so it works while that is being read.
            (_, Some(Common::LEFT)) => {
                self.wanted = store
                    .entries_from(self.wanted)
                    .nth(1)
                    .map_or(self.wanted, |entry| entry.n)
            }
            (_, Some(Common::RIGHT)) => self.travel(|place, _| place + 1)?,
            (_, Some(Common::Move(end @ Motion::End(_)))) => {
                self.travel(|place, entries| end.along(place, entries.len()))?
            }
            _ => return Ok(self.browse(press, store)),
        }
        Ok(Reply::Stay)
    }

    fn back(&mut self) -> Reply {
        if self.going.take().is_some() || self.panes.leave_zoom() {
            Reply::Stay
        } else {
            Reply::Close
        }
    }

    fn prepare(&mut self, area: Rect, context: &Context) {
        let [_, panes, _] = areas(area);
        self.catch_up(&context.game.store);
        self.panes.prepare(panes, &context.game.store);
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let [header, _, below] = areas(area);
        let state = Span::styled(" PAST · READ-ONLY ", theme::WARNING.reversed());
        frame.render_widget(
            Header {
                party: &self.panes.board.party,
                state,
            },
            header,
        );
        self.panes.render(frame, context.keymap);
        self.render_timeline(frame, below);
        if let Some(finder) = &self.going {
            let inside = popup(
                frame,
                area,
                "Go to a session, a date, a mark or #entry",
                Size::new(64, 18),
            );
            finder.render_list(frame, inside, Landmark::line);
        }
    }

    fn status(&self) -> Option<Status> {
        if let Some(refusal) = &self.fault {
            return Some(Status::new(refusal.to_string(), theme::BAD));
        }
        let entry = self.panes.board.feed.first()?;
        let pinned = self
            .pinned
            .map(|pinned| format!("pinned #{pinned} · "))
            .unwrap_or_default();
        let gaps = self
            .reading
            .chronicle()
            .map_or(0, |chronicle| chronicle.gaps.len());
        let warning = if gaps > 0 {
            format!("The history has {} · ", count(gaps as i64, "gap"))
        } else {
            String::new()
        };
        let did = entry.did.lines().next().unwrap_or_default();
        Some(Status::one_row(
            format!("{warning}{pinned}#{} · {} · {did}", entry.n, entry.played()),
            theme::PLAIN,
        ))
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
