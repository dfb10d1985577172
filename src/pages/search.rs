//! One search over all that a campaign holds now, and the rules.

use memchr::memmem::Finder;

use super::{Page, notebook, reference, tables};
use crate::{
    campaign::{Campaign, Named},
    input::{Keyword, lookup::folded},
    store::{Excerpt, search::Finding},
    wording::join,
};

/// Something that can be found.
#[derive(Clone)]
pub struct Hit {
    pub kind: &'static str,
    pub name: String,
    pub gist: String,
    pub target: Found,
}

#[derive(Clone)]
pub enum Found {
    Record(Named),
    Table(String),
    Foes,
    Topic(&'static str),
}

/// Each thing with all its words, folded once.
pub struct Index(Vec<Indexed>);

struct Indexed {
    hit: Hit,
    /// Its name comes first.
    words: String,
    name_length: usize,
}

impl Index {
    pub fn of_cards(campaign: &Campaign) -> Self {
        let mut index = Self(Vec::new());
        for card in campaign.cards.iter() {
            let place = card.at.map_or("", |place| campaign.card_name(place));
            let hit = Hit {
                kind: card.kind.word(),
                name: card.name.clone(),
                gist: card.gist(),
                target: Found::Record(Named::Card(card.id)),
            };
            index.add(hit, &[card.kind.word(), place, &card.text, &card.notes]);
        }
        index
    }

    pub fn of(campaign: &Campaign) -> Self {
        let mut index = Self::of_cards(campaign);
        let hit = |kind, name: &str, gist: String, target| Hit {
            kind,
            name: name.into(),
            gist,
            target,
        };
        for character in campaign.lineup() {
            let sheet = &character.sheet;
            let target = || Found::Record(Named::Character(character.id));
            index.add(
                hit(
                    "sheet",
                    &sheet.name,
                    sheet.notes.lines().next().unwrap_or_default().into(),
                    target(),
                ),
                &[
                    &sheet.notes,
                    &sheet.carries,
                    &sheet.player,
                    &join(sheet.skills.keys(), " "),
                ],
            );
            for item in &character.items {
                index.add(
                    hit(
                        "item",
                        &item.name,
                        format!("{} has {}", sheet.name, item.qty),
                        target(),
                    ),
                    &[&item.traits],
                );
            }
        }
        for source in campaign.sources.iter() {
            index.add(
                hit(
                    "source",
                    &source.name,
                    source.offer(),
                    Found::Record(Named::Source(source.id)),
                ),
                &[],
            );
        }
        for (name, _) in campaign.foes.names() {
            index.add(hit("foe", name, String::new(), Found::Foes), &[]);
        }
        for table in campaign.all_tables() {
            // The rows of ours would answer to almost any name.
            let is_own = campaign.tables.find(table.id).is_some();
            let rows = if is_own {
                join(table.rows.iter().map(|row| &row.2), " ")
            } else {
                String::new()
            };
            index.add(
                hit(
                    "table",
                    &table.name,
                    tables::summary(table),
                    Found::Table(table.name.clone()),
                ),
                &[&rows],
            );
        }
        for topic in reference::TOPICS.iter() {
            index.add(
                hit(
                    "rule",
                    &topic.title,
                    String::new(),
                    Found::Topic(&topic.title),
                ),
                &[&topic.words()],
            );
        }
        index
    }

    fn add(&mut self, hit: Hit, texts: &[&str]) {
        let name = folded(&hit.name);
        self.0.push(Indexed {
            name_length: name.len(),
            words: format!("{name} {}", folded(&texts.join(" "))),
            hit,
        });
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn hit(&self, place: usize) -> &Hit {
        &self.0[place].hit
    }

    /// The places of those that have every word: by the start of their name, by their name, then the rest.
    pub fn find(&self, query: &str) -> Vec<usize> {
        let query = folded(query.trim());
        let finders: Vec<_> = query.split_whitespace().map(Finder::new).collect();
        let has_all = |text: &str| {
            finders
                .iter()
                .all(|finder| finder.find(text.as_bytes()).is_some())
        };
        let mut places: Vec<_> = (0..self.0.len())
            .filter(|place| has_all(&self.0[*place].words))
            .collect();
        places.sort_by_cached_key(|place| {
            let name = &self.0[*place].words[..self.0[*place].name_length];
            (name != query, !name.starts_with(&query), !has_all(name))
        });
        places
    }
}

impl Found {
    pub fn page(&self, campaign: &Campaign, mentions: Option<&Excerpt<Finding>>) -> Page {
        match self {
            Self::Record(record) => notebook::look(*record, campaign, mentions),
            Self::Table(name) => campaign
                .table_named(name)
                .map(tables::table)
                .unwrap_or_default(),
            Self::Foes => super::scene::foes(campaign),
            Self::Topic(title) => {
                super::rules::page(Some(title), &campaign.rules).unwrap_or_default()
            }
        }
    }
}

/// `log` is what the same words find there.
pub fn page(query: &str, campaign: &Campaign, log: Page) -> Page {
    let index = Index::of(campaign);
    let hits = index.find(query).into_iter().map(|place| index.hit(place));
    let mut page = Page::new("Search");
    page.table(
        ["What", "Name", ""],
        hits.map(|hit| [hit.kind.into(), hit.name.clone(), hit.gist.clone()]),
    );
    page.section(log);
    page
}
