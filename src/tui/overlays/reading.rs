//! Searches the history on another thread, which hands over what it finds as it goes.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::Duration,
};

use crate::{
    refusal::{Refusal, Result},
    store::{
        Excerpt, Gap, Store,
        search::{Filter, Finding},
    },
    tui::{theme, widgets::Status},
    wording::join,
};

/// The newest part is nearly always read this soon, and so shows in the same frame.
const MOMENT: Duration = Duration::from_micros(700);

type Part = Result<Excerpt<Finding>>;

/// The thread ends once it has found enough, or when this is dropped.
pub struct Reading {
    /// None once there is no more.
    parts: Option<Receiver<Part>>,
    pub found: Excerpt<Finding>,
    pub fault: Option<Refusal>,
    pub wanted: usize,
}

fn search(store: &Store, filter: &Filter, wanted: usize, sender: &Sender<Part>) {
    let mut found = 0;
    for part in store.search(filter) {
        found += part.as_ref().map_or(wanted, |part| part.items.len());
        if sender.send(part).is_err() || found >= wanted {
            break;
        }
    }
}

impl Reading {
    pub fn start(store: &Store, filter: Filter, wanted: usize) -> Self {
        let bookmark = store.bookmark();
        let (sender, parts) = channel();
        thread::spawn(move || match bookmark.open() {
            Ok(store) => search(&store, &filter, wanted, &sender),
            Err(refusal) => sender.send(Err(refusal)).unwrap_or(()),
        });
        let mut reading = Self {
            parts: Some(parts),
            found: Excerpt::default(),
            fault: None,
            wanted,
        };
        reading.take_part(MOMENT);
        reading
    }

    /// False if nothing came in time.
    fn take_part(&mut self, patience: Duration) -> bool {
        let Some(parts) = &self.parts else {
            return false;
        };
        match parts.recv_timeout(patience) {
            Ok(Ok(part)) => self.found.add_earlier(part),
            Ok(Err(refusal)) => self.fault = Some(refusal),
            Err(RecvTimeoutError::Disconnected) => self.parts = None,
            Err(RecvTimeoutError::Timeout) => return false,
        }
        true
    }

    /// Takes what is ready. True if there was anything.
    pub fn poll(&mut self) -> bool {
        let mut has_news = false;
        while self.take_part(Duration::ZERO) {
            has_news = true;
        }
        has_news
    }

    /// For a key that means nothing until there are so many findings.
    pub fn wait_for(&mut self, findings: usize) {
        while self.found.items.len() < findings && self.take_part(Duration::MAX) {}
    }

    pub fn is_running(&self) -> bool {
        self.parts.is_some()
    }

    /// It has come to the start of the history.
    pub fn is_whole(&self) -> bool {
        !self.is_running() && self.found.items.len() < self.wanted
    }
}

/// A warning, if the history lacks anything.
pub fn gaps(gaps: &[Gap]) -> Option<Status> {
    if gaps.is_empty() {
        return None;
    }
    Some(Status::one_row(join(gaps, ". "), theme::BAD))
}
