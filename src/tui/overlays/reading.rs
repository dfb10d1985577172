//! Reads the whole history on another thread.

use std::sync::Arc;

use ratatui::text::Line;

use crate::{
    refusal::Result,
    store::{Store, chronicle::Chronicle},
    tui::{
        job::Job,
        theme,
        widgets::{Lines, Status},
    },
    wording::join,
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

/// What to show while the history is being read, or if it cannot be.
pub fn progress<T: Send + 'static>(job: &Job<Result<T>>) -> Lines<'static> {
    Lines::one(match job.result() {
        Some(Err(refusal)) => Line::styled(refusal.to_string(), theme::BAD),
        _ => Line::styled("Reading the history…", theme::QUIET),
    })
}

/// A warning, if the history lacks anything.
pub fn gaps(chronicle: &Chronicle) -> Option<Status> {
    if chronicle.gaps.is_empty() {
        return None;
    }
    Some(Status::one_row(join(&chronicle.gaps, ". "), theme::WARNING))
}
