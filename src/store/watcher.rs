//! Hears when another program writes to a campaign. It sleeps in between.

use std::path::{Path, PathBuf};

use notify::{RecommendedWatcher, RecursiveMode::NonRecursive, Watcher as _};

use super::files::HISTORY;
use crate::refusal::{OnFile, Result};

/// Watches until it is dropped.
pub struct Watcher {
    inner: RecommendedWatcher,
    folder: PathBuf,
}

impl Watcher {
    pub fn start(folder: &Path, changed: impl Fn() + Send + 'static) -> Result<Self> {
        let heard = move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                changed();
            }
        };
        let mut inner = notify::recommended_watcher(heard).on("watch", folder)?;
        let folder = folder.canonicalize().on("watch", folder)?;
        inner.watch(&folder, NonRecursive).on("watch", &folder)?;
        // Only its parent hears of a folder that is put in this one's place.
        if let Some(parent) = folder.parent() {
            inner.watch(parent, NonRecursive).ok();
        }
        let mut watcher = Self { inner, folder };
        watcher.renew();
        Ok(watcher)
    }

    /// A watch stays with a folder that is moved or deleted, so this watches whatever now has the
    /// name. If nothing has, reading the campaign will say so.
    pub fn renew(&mut self) {
        for folder in [self.folder.clone(), self.folder.join(HISTORY)] {
            self.inner.watch(&folder, NonRecursive).ok();
        }
    }
}
