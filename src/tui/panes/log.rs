//! The log, with the latest at the bottom.

use std::mem;

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
};

use super::{
    pane::{Pane, View, Zoom, invitation},
    shared,
};
use crate::{
    campaign::report::Kind,
    pages::page::hang,
    store::{Entry, Store},
    tui::{
        board::{Board, Target},
        keys::{Common, Motion},
        theme,
        widgets::{Footer, Lines, PUBLIC, audience_sign, marker, report_style},
    },
};

/// How many entries are read beyond the cursor, at least.
const READ_AHEAD: u16 = 24;
/// From this width on, a stamp has the date too.
const DATED: u16 = 91;

#[derive(Default)]
pub struct Log {
    /// Counts back from the latest entry.
    cursor: usize,
    /// The board's entry when the cursor was last moved. A new one takes it back to the latest.
    entry: u64,
}

impl Pane for Log {
    fn target(&self, board: &Board) -> Target {
        board
            .feed
            .get(self.cursor)
            .cloned()
            .map_or(Target::Nothing, Target::Entry)
    }

    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        // The log reads downwards, so its cursor counts the other way.
        let last = board.feed.len().saturating_sub(1);
        self.cursor = last - motion.along(last.saturating_sub(self.cursor), last + 1);
    }

    fn rewind(&mut self) {
        self.cursor = 0;
    }

    fn catch_up(&mut self, board: &mut Board, store: &Store, rows: u16) {
        if self.entry != board.entry {
            *self = Self {
                cursor: 0,
                entry: board.entry,
            };
        }
        let wanted = self.cursor + usize::from(rows.max(READ_AHEAD));
        board.read_back(store, |feed| feed.len() < wanted);
    }

    fn shows(&self, entry: &Entry) -> bool {
        entry.reports.iter().any(|report| report.kind == Kind::Time)
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "open")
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
        let feed = &view.board.feed;
        if self.cursor >= feed.len() {
            let news = "Everything that happens is written here, and is saved as it happens.";
            frame.render_widget(invitation(news, &[], area.width), area);
            return;
        }
        let height = usize::from(area.height);
        let lines_of = |index: usize| {
            let cursor = if !view.focused {
                Cursor::Hidden
            } else if index == self.cursor {
                Cursor::Here
            } else {
                Cursor::Elsewhere
            };
            entry_lines(&feed[index], area.width, cursor)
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
            (self.cursor + 1..feed.len()).flat_map(|index| lines_of(index).into_iter().rev());
        let mut lines: Vec<_> = earlier.take(spare - later.len().min(spare / 2)).collect();
        lines.reverse();
        lines.extend(current);
        lines.extend(later);
        frame.render_widget(Lines::new(lines), area);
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

/// An entry's lines. The first opens with its time, and the rest are indented to match.
fn entry_lines(entry: &Entry, width: u16, cursor: Cursor) -> Vec<Line<'static>> {
    let stamp = if width >= DATED {
        format!(
            "{:<14}",
            format!("{} {}", entry.at.day_and_month(), entry.at.time())
        )
    } else {
        entry.at.time()
    };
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
        .extend([Span::styled(stamp, stamp_style), Span::raw(" ")]);
    let indent = lead.width();

    let mut lines = Vec::new();
    for report in &entry.reports {
        let style = report_style(report);
        let mut sign = audience_sign(report);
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
