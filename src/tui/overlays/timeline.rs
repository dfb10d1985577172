//! The history as a line of sessions and Days, and the job that reads it.

use std::sync::Arc;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    campaign::report::Kind,
    refusal::Result,
    rules::Duration,
    store::{Entry, Store, chronicle::Chronicle},
    tui::{
        Canvas,
        job::Job,
        keys::Way,
        theme,
        widgets::{columns, put},
    },
};

pub type Reading = Job<Result<Arc<Chronicle>>>;

impl Reading {
    pub fn of(store: &Store) -> Self {
        let folder = store.folder().to_owned();
        Self::start(move || Chronicle::read(&folder).map(Arc::new))
    }

    pub fn chronicle(&self) -> Option<&Arc<Chronicle>> {
        self.result()?.as_ref().ok()
    }
}

impl<T: Send + 'static> Job<Result<T>> {
    /// What to show while the history is being read, or if it cannot be.
    pub fn state(&self) -> Line<'static> {
        match self.result() {
            Some(Err(refusal)) => Line::styled(refusal.to_string(), theme::BAD),
            _ => Line::styled("Reading the history…", theme::QUIET),
        }
    }
}

pub fn same_session(a: &Entry, b: &Entry) -> bool {
    a.session == b.session
}

pub fn same_day(a: &Entry, b: &Entry) -> bool {
    same_session(a, b) && a.at.floor(Duration::DAY) == b.at.floor(Duration::DAY)
}

/// The run of entries around `at` that are alike.
fn run(entries: &[Entry], at: usize, alike: fn(&Entry, &Entry) -> bool) -> std::ops::Range<usize> {
    let like = |entry: &&Entry| alike(entry, &entries[at]);
    at - entries[..at].iter().rev().take_while(like).count()
        ..at + entries[at..].iter().take_while(like).count()
}

/// The last entry of the run before, or the next end of a run.
pub fn skip(entries: &[Entry], at: usize, way: Way, alike: fn(&Entry, &Entry) -> bool) -> usize {
    match way {
        Way::Back => run(entries, at, alike).start.saturating_sub(1),
        Way::On => run(entries, (at + 1).min(entries.len() - 1), alike).end - 1,
    }
}

/// Every session, Day and mark, newest first, with its entry.
pub fn landmarks(entries: &[Entry]) -> Vec<(u64, String)> {
    let mut marks = Vec::new();
    for session in entries.chunk_by(same_session) {
        for day in session.chunk_by(same_day) {
            let named = day.iter().flat_map(|entry| {
                entry
                    .reports
                    .iter()
                    .filter(|it| it.kind == Kind::Mark)
                    .map(|it| (entry.n, format!("    Mark: {}", it.text)))
            });
            marks.extend(named.chain(day.last().map(|last| {
                (
                    last.n,
                    format!("  {}, in session {}", last.at.with_year(), last.session),
                )
            })));
        }
        let title = session
            .iter()
            .flat_map(|entry| &entry.reports)
            .rfind(|it| it.kind == Kind::Session)
            .map(|it| it.text.clone());
        marks.extend(session.last().map(|last| {
            (
                last.n,
                format!(
                    "{}, played {}",
                    title.unwrap_or(format!("Session {}", last.session)),
                    last.played()
                ),
            )
        }));
    }
    marks.reverse();
    marks
}

/// Two rules: the sessions of the campaign, and the Days of the session that holds entry `at`.
pub fn draw(canvas: &mut Canvas, area: Rect, entries: &[Entry], at: usize) {
    let (labels, bars) = columns(area, 10, 0);
    let session = run(entries, at, same_session);
    put(canvas, labels, 0, &Line::styled(" Sessions", theme::QUIET));
    put(canvas, labels, 1, &Line::styled(" Days", theme::QUIET));
    let width = usize::from(bars.width.saturating_sub(1));
    put(
        canvas,
        bars,
        0,
        &rule(entries, at, width, |entry| entry.session.to_string()),
    );
    put(
        canvas,
        bars,
        1,
        &rule(
            &entries[session.clone()],
            at - session.start,
            width,
            |entry| entry.at.abbreviated(),
        ),
    );
}

/// The entries spread over `width` columns, with a label wherever it changes and there is room.
fn rule(
    entries: &[Entry],
    at: usize,
    width: usize,
    label: impl Fn(&Entry) -> String,
) -> Line<'static> {
    let labels: Vec<_> = (0..width)
        .map(|x| label(&entries[x * entries.len() / width]))
        .collect();
    let segment = |run: &[String]| match run[0].len() + 2 <= run.len() {
        true => format!("├{:─<1$}", run[0], run.len() - 1),
        false => format!("├{}", "─".repeat(run.len() - 1)),
    };
    let text: Vec<char> = labels
        .chunk_by(|a, b| a == b)
        .map(segment)
        .collect::<String>()
        .chars()
        .collect();
    let here = (((at + 1) * width).div_ceil(entries.len()))
        .saturating_sub(1)
        .min(text.len());
    let (before, after) = (
        String::from_iter(&text[..here]),
        String::from_iter(text.iter().skip(here + 1)),
    );
    vec![
        Span::styled(before, theme::ACCENT),
        Span::styled("●", theme::WARNING),
        Span::styled(after, theme::QUIET),
    ]
    .into()
}
