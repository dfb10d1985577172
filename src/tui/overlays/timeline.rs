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
    campaign::report::Kind,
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
    fn joins(self, one: &Entry, other: &Entry) -> bool {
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

/// Somewhere that the review can go.
pub struct Landmark {
    pub entry: u64,
    pub text: String,
    /// 0 for a session, 1 for a Day and 2 for a mark.
    pub depth: usize,
}

/// Every session, Day and mark, newest first.
pub fn landmarks(entries: &[Entry]) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    let mut title = None;
    for (index, entry) in entries.iter().enumerate() {
        let mut add = |depth, text| {
            landmarks.push(Landmark {
                entry: entry.n,
                text,
                depth,
            })
        };
        let ends = |stretch: Stretch| {
            entries
                .get(index + 1)
                .is_none_or(|next| !stretch.joins(entry, next))
        };
        for report in &entry.reports {
            match report.kind {
                Kind::Mark => add(2, format!("Mark: {}", report.text)),
                Kind::Session => title = Some(report.text.clone()),
                _ => {}
            }
        }
        if ends(Stretch::Day) {
            add(
                1,
                format!("{}, in session {}", entry.at.with_year(), entry.session),
            );
        }
        if ends(Stretch::Session) {
            let title = title
                .take()
                .unwrap_or_else(|| format!("Session {}", entry.session));
            add(0, format!("{title}, played {}", entry.played()));
        }
    }
    landmarks.reverse();
    landmarks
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
