//! The history as a line of sessions and Days.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    rules::Duration,
    store::Entry,
    tui::{keys::Way, theme, widgets::Lines},
};

/// A stretch of entries that the review can leap over.
#[derive(Clone, Copy, PartialEq)]
pub enum Stretch {
    Day,
    Session,
}

impl Stretch {
    pub fn joins(self, one: &Entry, other: &Entry) -> bool {
        let same_day = one.at.floor(Duration::DAY) == other.at.floor(Duration::DAY);
        one.session == other.session && (same_day || self == Self::Session)
    }

    fn around(self, index: usize, entries: &[Entry]) -> Range<usize> {
        let is_in = |entry: &&Entry| self.joins(entry, &entries[index]);
        let before = entries[..index].iter().rev().take_while(is_in).count();
        let after = entries[index..].iter().take_while(is_in).count();
        index - before..index + after
    }

    /// The last entry of the stretch before, or the next end of a stretch.
    pub fn leap(self, index: usize, way: Way, entries: &[Entry]) -> usize {
        match way {
            Way::Back => self.around(index, entries).start.saturating_sub(1),
            Way::Forward => self.around((index + 1).min(entries.len() - 1), entries).end - 1,
        }
    }
}

/// Two rules: the sessions of the campaign, and the Days of the session that holds entry `here`.
pub struct Timeline<'a> {
    pub entries: &'a [Entry],
    pub here: usize,
}

impl Widget for Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [labels, rules, _] = Layout::horizontal([Length(10), Fill(1), Length(1)]).areas(area);
        Lines::new(vec![
            Line::styled(" Sessions", theme::QUIET),
            Line::styled(" Days", theme::QUIET),
        ])
        .render(labels, buffer);
        let width = rules.width.into();
        let session = Stretch::Session.around(self.here, self.entries);
        let sessions = rule(self.entries, self.here, width, |entry| {
            entry.session.to_string()
        });
        let days = rule(
            &self.entries[session.clone()],
            self.here - session.start,
            width,
            |entry| entry.at.abbreviated(),
        );
        Lines::new(vec![sessions, days]).render(rules, buffer);
    }
}

/// The entries spread over `width` columns, with a label wherever it changes and there is room.
fn rule(
    entries: &[Entry],
    here: usize,
    width: usize,
    label: impl Fn(&Entry) -> String,
) -> Line<'static> {
    let labels: Vec<_> = (0..width)
        .map(|column| label(&entries[column * entries.len() / width]))
        .collect();
    let mut text = String::new();
    for run in labels.chunk_by(|one, other| one == other) {
        let label = if run[0].len() + 2 <= run.len() {
            run[0].as_str()
        } else {
            ""
        };
        text += &format!("├{label:─<0$}", run.len() - 1);
    }
    let column = ((here + 1) * width)
        .div_ceil(entries.len())
        .saturating_sub(1);
    let before: String = text.chars().take(column).collect();
    let after: String = text.chars().skip(column + 1).collect();
    vec![
        Span::styled(before, theme::ACCENT),
        Span::styled("●", theme::WARNING),
        Span::styled(after, theme::QUIET),
    ]
    .into()
}
