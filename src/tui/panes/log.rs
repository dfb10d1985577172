//! The log, with the latest at the bottom: in short, or with every line.

use std::{borrow::Cow, mem, rc::Rc};

use ratatui::{
    Frame,
    layout::{Position, Rect},
    text::{Line, Span},
};

use super::{
    pane::{Pane, View, Zoom, invitation},
    shared,
};
use crate::{
    campaign::report::Kind,
    pages::page::hang,
    refusal::Result,
    rules::Duration,
    store::{Entry, Store},
    story::news,
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{AnyKeySet, Common, KeySet, Motion, Press, key},
        theme,
        widgets::{Footer, Lines, PUBLIC, Spots, audience_sign, day_heading, marker, report_style},
    },
};

/// How many entries are shown beyond the cursor, at least.
const READ_AHEAD: u16 = 24;
/// No more entries than this are read for each one that shows.
const MOST_FOLDED: usize = 12;

#[derive(Default)]
pub struct Log {
    /// Counts back from the latest entry that shows.
    cursor: usize,
    /// The board's entry when the cursor was last moved. A new one takes it back to the latest.
    entry: u64,
    is_unfolded: bool,
    spots: Spots<usize>,
}

#[derive(Clone, Copy, PartialEq)]
struct Fold;

static KEYS: KeySet<Fold> = KeySet {
    scope: "log",
    title: "In the Log pane",
    bindings: &[key(
        Fold,
        "F",
        "fold",
        "Show the bookkeeping and every line of a digest, or fold them away",
    )],
};

impl Log {
    /// Newest first. The latest always shows, so that each step is seen to be done.
    fn shown<'a>(&self, feed: &'a [Rc<Entry>]) -> impl Iterator<Item = &'a Rc<Entry>> + use<'a> {
        let is_unfolded = self.is_unfolded;
        let places = feed.iter().enumerate();
        places
            .filter(move |(index, entry)| {
                is_unfolded || *index == 0 || !news::is_bookkeeping(entry)
            })
            .map(|(_, entry)| entry)
    }

    /// An entry's lines. The first opens with its time, and the rest are indented to match.
    fn entry_lines(&self, entry: &Entry, width: u16, cursor: Cursor) -> Vec<Line<'static>> {
        let stamp_style = if cursor == Cursor::Here {
            theme::CURSOR
        } else {
            theme::QUIET
        };
        let mut lead = Line::default();
        if cursor != Cursor::Hidden {
            lead.push_span(marker(cursor == Cursor::Here));
        }
        lead.spans
            .extend([Span::styled(entry.at.time(), stamp_style), Span::raw(" ")]);
        let indent = lead.width();

        let reports = if self.is_unfolded {
            entry.reports.iter().map(Cow::Borrowed).collect()
        } else {
            news::in_short(entry)
        };
        let mut lines = Vec::new();
        for report in reports {
            let style = report_style(&report);
            let mut sign = audience_sign(&report);
            let room = usize::from(width).saturating_sub(indent + sign.width());
            for text in hang("", &report.shown(), room) {
                // The stamp and the sign each show once, and leave blanks for the lines after.
                let mut line = mem::replace(&mut lead, " ".repeat(indent).into());
                line.push_span(mem::replace(&mut sign, "  ".into()));
                line.push_span(Span::styled(text, style));
                lines.push(line);
            }
        }
        lines
    }
}

impl Pane for Log {
    fn target(&self, board: &Board) -> Target {
        self.shown(&board.feed)
            .nth(self.cursor)
            .cloned()
            .map_or(Target::Nothing, Target::Entry)
    }

    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        // The log reads downwards, so its cursor counts the other way.
        let last = self.shown(&board.feed).count().saturating_sub(1);
        self.cursor = last - motion.along(last.saturating_sub(self.cursor), last + 1);
    }

    fn point_at(&mut self, position: Position, _: Rect, _: &mut Board) {
        self.cursor = self.spots.at(position).unwrap_or(self.cursor);
    }

    fn rewind(&mut self) {
        self.cursor = 0;
    }

    fn keys(&self) -> Option<&'static dyn AnyKeySet> {
        Some(&KEYS)
    }

    /// The cursor stays on its entry, or on the nearest after it that shows.
    fn press(&mut self, press: &Press, board: &Board) -> Result<Option<Intent>> {
        if press.action(&KEYS).is_none() {
            return Ok(None);
        }
        let n = self
            .shown(&board.feed)
            .nth(self.cursor)
            .map_or(0, |entry| entry.n);
        self.is_unfolded = !self.is_unfolded;
        self.cursor = self
            .shown(&board.feed)
            .take_while(|entry| entry.n >= n)
            .count()
            .saturating_sub(1);
        Ok(Some(Intent::Nothing))
    }

    fn catch_up(&mut self, board: &mut Board, store: &Store, rows: u16) {
        if self.entry != board.entry {
            self.cursor = 0;
            self.entry = board.entry;
        }
        // An entry takes a row or more, and only a cursor that has moved needs any beyond those.
        let ahead = if self.cursor > 0 {
            rows.max(READ_AHEAD)
        } else {
            rows.max(READ_AHEAD / 2)
        };
        let wanted = self.cursor + usize::from(ahead);
        board.read_back(store, |feed| {
            feed.len() < wanted * MOST_FOLDED && self.shown(feed).nth(wanted).is_none()
        });
    }

    fn shows(&self, entry: &Entry) -> bool {
        entry.reports.iter().any(|report| report.kind == Kind::Time)
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "open")
            .feature(
                &KEYS,
                &[Fold],
                if self.is_unfolded {
                    "in short"
                } else {
                    "every line"
                },
            )
            .feature(&shared::KEYS, &[shared::Action::Search], "search")
            .feature(&shared::KEYS, &[shared::Action::Correct], "correct");
    }

    fn title(&self, _: &Board) -> Option<String> {
        Some(format!("Log · the players see lines with {PUBLIC}"))
    }

    fn zoom(&self, _: &Board) -> Zoom {
        Zoom::PagingHalf
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        let shown: Vec<_> = self.shown(&view.board.feed).collect();
        if self.cursor >= shown.len() {
            let news = "Everything that happens is written here, and is saved as it happens.";
            frame.render_widget(invitation(news, &[], area.width), area);
            return;
        }

        let height = usize::from(area.height);
        let day = |entry: &Entry| entry.at.floor(Duration::DAY);
        let lines_of = |index: usize| {
            let cursor = if !view.focused {
                Cursor::Hidden
            } else if index == self.cursor {
                Cursor::Here
            } else {
                Cursor::Elsewhere
            };
            let entry = shown[index];
            let mut lines = self.entry_lines(entry, area.width, cursor);
            if shown
                .get(index + 1)
                .is_none_or(|earlier| day(earlier) != day(entry))
            {
                lines.insert(
                    0,
                    day_heading(&entry.at.written(view.board.campaign.rules.month_start)),
                );
            }
            Vec::from_iter(lines.into_iter().map(|line| (index, line)))
        };

        // The entry under the cursor shows from its top. Later ones take up to half of the rest,
        // earlier ones what is then left, and later ones again whatever those do not need.
        let current = lines_of(self.cursor);
        let spare = height.saturating_sub(current.len());
        let later: Vec<_> = (0..self.cursor)
            .rev()
            .flat_map(lines_of)
            .take(spare + 1)
            .collect();
        let earlier =
            (self.cursor + 1..shown.len()).flat_map(|index| lines_of(index).into_iter().rev());
        let mut lines: Vec<_> = earlier.take(spare - later.len().min(spare / 2)).collect();
        lines.reverse();
        lines.extend(current);
        lines.extend(later);
        self.spots.clear();
        for ((index, _), row) in lines.iter().zip(area.rows()) {
            self.spots.add(row, *index);
        }
        frame.render_widget(
            Lines::new(lines.into_iter().map(|(_, line)| line).collect()),
            area,
        );
    }
}

/// Where the cursor is, as one entry sees it.
#[derive(Clone, Copy, PartialEq)]
enum Cursor {
    Here,
    Elsewhere,
    /// The pane lacks the focus, so no room is kept for a marker.
    Hidden,
}
