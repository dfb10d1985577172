//! Something made from the whole history. Its latest part is there at once, and the rest follows.

use crate::{
    refusal::{Refusal, Result},
    store::{Store, outline::Outline},
    tui::job::Job,
};

/// How many entries back the first part reaches, at least.
const RECENT: u64 = 100;

pub struct Gradual<T> {
    pub value: T,
    pub fault: Option<Refusal>,
    /// None once the value is whole.
    rest: Option<Job<Result<T>>>,
}

impl<T: Default + Send + 'static> Gradual<T> {
    pub fn start(store: &Store, make: fn(&Store, Outline) -> Result<T>) -> Self {
        let mut gradual = Self {
            value: T::default(),
            fault: None,
            rest: None,
        };
        let recent = store.last().saturating_sub(RECENT);
        let outline = store.outline_until(|point| point.n <= recent);
        let is_whole = outline
            .as_ref()
            .is_ok_and(|outline| outline.points.first().is_none_or(|first| first.n == 1));
        gradual.take(outline.and_then(|outline| make(store, outline)));
        if !is_whole {
            let bookmark = store.bookmark();
            gradual.rest = Some(Job::spawn(move || {
                let store = bookmark.open()?;
                make(&store, store.outline()?)
            }));
        }
        gradual
    }

    fn take(&mut self, result: Result<T>) {
        match result {
            Ok(value) => self.value = value,
            Err(refusal) => self.fault = Some(refusal),
        }
    }

    pub fn poll(&mut self) {
        if let Some(job) = &mut self.rest {
            job.poll();
        }
        if let Some(Job::Done(result)) = self.rest.take_if(|job| !job.is_running()) {
            self.take(result);
        }
    }

    /// For a key that means nothing without the whole.
    pub fn whole(&mut self) -> &T {
        if let Some(job) = &mut self.rest {
            job.wait();
        }
        self.poll();
        &self.value
    }

    pub fn is_running(&self) -> bool {
        self.rest.is_some()
    }
}
