//! All that the player screen shows.

use std::path::Path;

use crate::{
    campaign::{
        audience::Audience,
        report::Report,
        view::{MapView, PartyView, RollView, SceneView},
    },
    refusal::Result,
    store::{Access, Store},
};

/// How many entries back the latest public roll, and the news, may lie.
const LOOK_BACK: usize = 400;
/// How many entries the news is drawn from.
const NEWS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub party: PartyView,
    pub map: MapView,
    pub scene: Option<SceneView>,
    pub roll: Option<RollView>,
    /// The log in short, oldest first.
    pub news: Vec<News>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Day(String),
    Line(String),
}

impl PlayerView {
    pub fn of(store: &Store) -> Self {
        let roll = store.entries().take(LOOK_BACK).find_map(|entry| {
            entry
                .rolls()
                .find(|report| report.is_public())
                .map(|report| RollView::of(report, store.campaign()))
        });

        Self {
            party: PartyView::of(
                store.campaign(),
                &store.campaign().project(),
                Audience::Players,
            ),
            scene: SceneView::of(store.campaign(), Audience::Players),
            map: MapView::of(store.campaign(), Audience::Players),
            roll,
            news: news(store),
        }
    }
}

fn news(store: &Store) -> Vec<News> {
    let is_news = |report: &Report| report.is_public() && !report.is_bookkeeping();
    let heard = store
        .entries()
        .take(LOOK_BACK)
        .filter(|entry| entry.reports.iter().any(is_news));
    let mut news = Vec::new();
    let mut day = None;
    for entry in heard.take(NEWS).collect::<Vec<_>>().iter().rev() {
        let date = entry.at.written(store.campaign().rules.month_start);
        if day.replace(date.clone()).as_ref() != Some(&date) {
            news.push(News::Day(date));
        }
        for report in super::news::in_short(entry)
            .iter()
            .filter(|report| is_news(report))
        {
            news.push(News::Line(report.text.clone()));
        }
    }
    news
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
