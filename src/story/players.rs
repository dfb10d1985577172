//! All that the player screen shows.

use std::path::Path;

use crate::{
    campaign::{
        audience::Audience,
        view::{MapView, PartyView, RollView, SceneView},
    },
    refusal::Result,
    store::{Access, Store},
};
/// How many entries back the latest public roll may lie.
const ROLL_WITHIN: usize = 400;
/// How many entries the news is drawn from.
const NEWS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub party: PartyView,
    pub map: MapView,
    pub scene: Option<SceneView>,
    pub roll: Option<RollView>,
    /// The latest public reports, oldest first.
    pub news: Vec<String>,
}

impl PlayerView {
    pub fn of(store: &Store) -> Self {
        let roll = store.entries().take(ROLL_WITHIN).find_map(|entry| {
            entry
                .rolls()
                .find(|report| report.is_public())
                .map(RollView::of)
        });
        let latest: Vec<_> = store.entries().take(NEWS).collect();
        let reports = latest.iter().rev().flat_map(|entry| &entry.reports);
        let news = reports
            .filter(|report| report.is_public())
            .map(|report| report.text.clone());
        Self {
            party: PartyView::of(
                store.campaign(),
                &store.campaign().project(),
                Audience::Players,
            ),
            scene: SceneView::of(store.campaign(), Audience::Players),
            map: MapView::of(store.campaign(), Audience::Players),
            roll,
            news: news.collect(),
        }
    }
}

/// A campaign's files, of which nothing but the players' view can be had.
pub struct PlayerFeed(Store);

impl PlayerFeed {
    pub fn open(folder: &Path) -> Result<Self> {
        Store::open(folder, Access::Read).map(Self)
    }

    pub fn view(&self) -> PlayerView {
        PlayerView::of(&self.0)
    }

    /// True if there was anything new.
    pub fn refresh(&mut self) -> Result<bool> {
        self.0.refresh()
    }
}
