//! Hears when another program writes to a campaign. It sleeps in between.

use std::path::Path;

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::refusal::{OnFile, Result};

/// Watches until it is dropped.
pub struct Watcher {
    _inner: RecommendedWatcher,
}

impl Watcher {
    pub fn start(folder: &Path, changed: impl Fn() + Send + 'static) -> Result<Self> {
        let heard = move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                changed();
            }
        };
        let mut inner = notify::recommended_watcher(heard).on("watch", folder)?;
        inner
            .watch(folder, RecursiveMode::Recursive)
            .on("watch", folder)?;
        Ok(Self { _inner: inner })
    }
}
