//! A way to read a campaign's history on another thread.

use std::path::PathBuf;

use rayon::prelude::*;

use super::{Access, Gap, Store, history::History};
use crate::{campaign::Campaign, refusal::Result};

/// Where a store stood.
pub struct Bookmark {
    folder: PathBuf,
    base: u64,
    campaign: Campaign,
    missing_end: Option<Gap>,
}

impl Bookmark {
    pub fn open(&self) -> Result<Store> {
        Ok(Store {
            history: History::up_to(&self.folder, self.base)?,
            campaign: self.campaign.clone(),
            missing_end: self.missing_end.clone(),
            ..Store::unread(&self.folder, Access::Read)
        })
    }
}

impl Store {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            folder: self.folder.clone(),
            base: self.history.base(),
            campaign: self.campaign.clone(),
            missing_end: self.missing_end.clone(),
        }
    }

    /// The state after each of some entries, worked out on every core.
    pub fn states_at(&self, entries: &[u64]) -> Result<Vec<Campaign>> {
        if let [only] = entries {
            return Ok(vec![self.state_at(*only)?]);
        }
        let folder = self.folder();
        let base = self.history.base();
        entries
            .par_iter()
            .map_init(
                || History::up_to(folder, base),
                |history, n| history.as_ref().map_err(Clone::clone)?.state_at(*n),
            )
            .collect()
    }
}
