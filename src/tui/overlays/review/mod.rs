//! The dashboard as it was at any moment, read-only, above a timeline.

mod go_to;
mod keys;
mod landmark;
mod timeline;

use keys::{Action, KEYS};
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
};

use self::{
    go_to::GoTo,
    timeline::{Moment, Stretch, Timeline, Tracks},
};
use super::{MapScreen, charts::Charts, gradual::Gradual};
use crate::{
    campaign::Campaign,
    command::{
        FilledForm, Given, Task,
        table::history::{EXPORT, FORK},
    },
    pages::{Page, history},
    refusal::{Refusal, Result, refuse},
    rules::{Duration, Instant},
    store::Store,
    tui::{
        intent::Intent,
        keys::{Common, Mode, Motion, Press, Stroke, Way},
        overlays::{Context, Overlay, Pager, Reply},
        panes,
        panes::Panes,
        theme,
        widgets::{Footer, Header, PageView, Status},
    },
    wording::count,
};

pub fn mode() -> Mode {
    panes::mode_with(&[&KEYS])
}

pub struct Review {
    timeline: Gradual<Timeline>,
    panes: Panes,
    /// What to show. The panes follow once a frame, so held keys do not queue up.
    wanted: Moment,
    /// A Day that an advance passed over takes the place of the panes.
    day: Option<(Instant, PageView)>,
    pinned: Option<u64>,
    going: Option<GoTo>,
    /// Why the wanted moment cannot be shown.
    fault: Option<Refusal>,
    /// The latest entry when the panes were filled. A later one may have corrected what they show.
    latest: u64,
}

impl Review {
    pub fn new(context: &Context) -> Self {
        let store = &context.game.store;
        Self::at(
            store.entries().next().map_or(store.last(), |entry| entry.n),
            None,
            context,
        )
    }

    /// A `time` on an earlier Day than the entry's own opens that Day.
    pub fn at(entry: u64, time: Option<Instant>, context: &Context) -> Self {
        let store = &context.game.store;
        let own_day = store
            .original_entry(entry)
            .ok()
            .filter(|entry| entry.is_advance())
            .map(|entry| entry.at.floor(Duration::DAY));
        let within = time
            .map(Instant::day_ended)
            .filter(|day| Some(*day) < own_day);
        Self {
            timeline: Gradual::start(store, Timeline::of),
            wanted: Moment { entry, within },
            day: None,
            panes: Panes::like(context.panes, store),
            pinned: None,
            going: None,
            fault: None,
            latest: store.last(),
        }
    }

    fn catch_up(&mut self, store: &Store) {
        self.timeline.poll();
        let is_outdated = std::mem::replace(&mut self.latest, store.last()) != store.last();
        if is_outdated {
            self.timeline = Gradual::start(store, Timeline::of);
        }
        if is_outdated || self.wanted.entry != self.panes.board.entry {
            let state = store.state_at(self.wanted.entry);
            self.fault = state
                .map(|state| self.panes.show(store, self.wanted.entry, state))
                .err();
        }
        if is_outdated || self.wanted.within != self.day.as_ref().map(|(day, _)| *day) {
            self.day = None;
            if let Some(day) = self.wanted.within {
                match self.day_page(day, store) {
                    Ok(page) => self.day = Some((day, PageView::new(page))),
                    Err(refusal) => self.fault = Some(refusal),
                }
            }
        }
    }

    fn day_page(&mut self, day: Instant, store: &Store) -> Result<Page> {
        if self
            .timeline
            .value
            .days
            .first()
            .is_none_or(|first| first.start >= day)
        {
            self.timeline.whole();
        }
        history::day(store, &self.timeline.value.outline, day)
    }

    /// Waits for the whole timeline only if what is there of it has no answer.
    fn travel(&mut self, step: impl Fn(&Timeline, Moment) -> Option<Moment>) {
        let from = self.wanted;
        let is_in_hand = self
            .timeline
            .value
            .outline
            .points
            .first()
            .is_some_and(|first| first.n <= from.entry);
        let at_once = if is_in_hand {
            step(&self.timeline.value, from)
        } else {
            None
        };
        self.wanted = at_once
            .or_else(|| step(self.timeline.whole(), from))
            .unwrap_or(from);
    }

    fn press_going(&mut self, press: &Press, campaign: &Campaign) {
        let Some(going) = &mut self.going else { return };
        if press.common != Some(Common::Accept) {
            return going.press(press, self.timeline.whole(), campaign);
        }
        if let Some(landmark) = going.finder.chosen() {
            self.wanted = landmark.moment;
        }
        self.going = None;
    }

    /// The entry whose state is shown, for a key that acts on that.
    fn state_entry(&self) -> Result<u64> {
        if self.wanted.within.is_some() {
            return refuse(
                "the clock did not stop on this Day, so it has no state of its own",
                "step to the start or the end of the advance",
            );
        }
        Ok(self.wanted.entry)
    }

    fn comparison(&self, store: &Store) -> Result<Page> {
        let shown = self.state_entry()?;
        let other = self
            .pinned
            .filter(|pinned| *pinned != shown)
            .unwrap_or(store.last());
        Ok(history::comparison(
            &store.state_at(other.min(shown))?,
            &store.state_at(other.max(shown))?,
        ))
    }

    fn act(&mut self, action: Action, context: &Context) -> Result<Reply> {
        let store = &context.game.store;
        let shown_time = |review: &mut Self| {
            review.catch_up(store);
            review
                .wanted
                .within
                .unwrap_or(review.panes.board.campaign.now)
        };
        match action {
            Action::Leap(stretch, way) => {
                self.travel(|timeline, from| timeline.leap(from, stretch, way))
            }
            Action::GoTo => self.going = Some(GoTo::new(self.timeline.whole())),
            Action::Pin if self.pinned == Some(self.wanted.entry) => self.pinned = None,
            Action::Pin => self.pinned = Some(self.state_entry()?),
            Action::Compare => return Ok(Reply::open(Pager::new(self.comparison(store)?))),
            Action::Day => {
                let day = shown_time(self).floor(Duration::DAY);
                return Ok(Reply::open(Pager::new(self.day_page(day, store)?)));
            }
            Action::Statistics => return Ok(Reply::open(Pager::new(history::statistics(store)?))),
            Action::Charts => return Ok(Reply::open(Charts::new(store, shown_time(self)))),
            Action::Restore => return Ok(Reply::Finish(Task::restore(self.state_entry()?).into())),
            Action::Fork => {
                return Ok(Reply::form(
                    FilledForm::new(&FORK).with("moment", Given::entry(self.state_entry()?)),
                ));
            }
            Action::Export => {
                let session = store.original_entry(self.wanted.entry)?.session.to_string();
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

    fn browse(&mut self, press: &Press, store: &Store) -> Reply {
        self.catch_up(store);
        if let Some((_, page)) = &mut self.day {
            if let Some(Common::Move(motion)) = press.common {
                page.scroll(motion);
            }
            return Reply::Stay;
        }
        if let Stroke::Click(position) = press.stroke {
            self.panes.click(*position, store);
        }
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
            self.press_going(press, context.campaign());
            return Ok(Reply::Stay);
        }
        let store = &context.game.store;
        match (press.action(&KEYS), press.common) {
            (Some(action), _) => return self.act(action, context),
            // Stepping back needs no timeline, so it never waits for that.
            (_, Some(Common::LEFT)) => {
                self.wanted = store
                    .entries_from(self.wanted.entry)
                    .nth(1)
                    .map_or(self.wanted, |entry| Moment::after(entry.n))
            }
            (_, Some(Common::RIGHT)) if self.wanted != Moment::after(store.last()) => {
                self.travel(Timeline::step_on)
            }
            (_, Some(Common::RIGHT)) => {}
            (_, Some(Common::Move(Motion::End(way)))) => {
                let point = match way {
                    Way::Back => self.timeline.whole().outline.points.first(),
                    Way::Forward => self.timeline.value.outline.points.last(),
                };
                self.wanted = point.map_or(self.wanted, |point| Moment::after(point.n));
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
        self.panes
            .prepare(panes, panes.bottom(), &context.game.store);
        if let Some((_, page)) = &mut self.day {
            page.prepare_panel(panes);
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let [header, middle, below] = areas(area);
        let state = Span::styled(" PAST · READ-ONLY ", theme::NOTICE.reversed());
        if let Some((day, page)) = &self.day {
            let words = format!(
                " The clock ran through {} without a stop",
                day.day_and_month()
            );
            frame.render_widget(Line::styled(words, theme::STRONG), header);
            page.render_panel(frame, middle);
        } else {
            frame.render_widget(
                Header {
                    party: &self.panes.board.party,
                    state,
                },
                header,
            );
            self.panes.render(frame, context.keymap);
        }
        frame.render_widget(
            Tracks {
                timeline: &self.timeline.value,
                moment: self.wanted,
            },
            below,
        );
        if let Some(going) = &self.going {
            going.render(frame, area);
        }
    }

    fn status(&self) -> Option<Status> {
        if let Some(refusal) = self.fault.as_ref().or(self.timeline.fault.as_ref()) {
            return Some(Status::new(refusal.to_string(), theme::BAD));
        }
        let entry = self.panes.board.feed.first()?;
        let pinned = self
            .pinned
            .map(|pinned| format!("pinned #{pinned} · "))
            .unwrap_or_default();
        let gaps = self.timeline.value.outline.gaps.len();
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
        self.timeline.is_running()
    }
}
