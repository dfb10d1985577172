//! A session as it is retold afterwards.

use std::collections::HashSet;

use super::{DayView, StandingView, days::days};
use crate::{
    campaign::{
        Campaign, CardId, CardKind, Corrections, GroupId, RecordId, Visibility,
        audience::Audience,
        report::Kind,
        view::{CardView, ChartView, MapView, Stroke},
    },
    pages::history,
    refusal::{Result, refuse},
    rules::{Instant, calendar::Weekday},
    store::{
        Entry, Excerpt, Gap, Step, Store,
        outline::{Outline, Point},
    },
};

/// So many sessions' states are held at once.
const SESSIONS_AT_ONCE: usize = 32;

pub struct Story {
    pub title: String,
    pub month_start: Weekday,
    pub sessions: Vec<SessionView>,
    /// Made only for a page that can show them.
    pub pictures: Option<Pictures>,
}

pub struct SessionView {
    pub heading: String,
    pub from: Instant,
    /// The places that they passed through, in order.
    pub route: Vec<String>,
    pub days: Vec<DayView>,
    /// The people and factions that came into it.
    pub met: Vec<CardView>,
    pub threads: Vec<CardView>,
    pub standing: StandingView,
    pub gaps: Vec<Gap>,
}

pub struct Pictures {
    pub map: MapView,
    /// The way that they came.
    pub trail: Vec<Stroke>,
    pub chart: ChartView,
    pub cards: Vec<CardView>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Text,
    Illustrated,
}

/// What every session of a story is told with.
struct Narrator<'a> {
    store: &'a Store,
    audience: Audience,
    /// As they are now, since the GM may have taken something off one.
    cards: Vec<CardView>,
    /// None for one that can no longer be read.
    hidden: Vec<Option<Step>>,
}

/// The entries of one session or, with none given, of all.
pub fn outline_of(store: &Store, only: Option<u16>) -> Result<Outline> {
    let mut outline =
        store.outline_until(|point| only.is_some_and(|session| point.session < session))?;
    outline
        .points
        .retain(|point| only.is_none_or(|session| point.session == session));
    let (Some(first), Some(last)) = (outline.points.first(), outline.points.last()) else {
        return refuse(
            "nothing was logged in that session",
            "give another session's number",
        );
    };
    if only.is_some() {
        outline
            .gaps
            .retain(|Gap(missing)| missing.end() + 1 >= first.n && *missing.start() <= last.n + 1);
    }
    Ok(outline)
}

pub fn story(
    store: &Store,
    only: Option<u16>,
    audience: Audience,
    medium: Medium,
) -> Result<Story> {
    let Outline { points, mut gaps } = outline_of(store, only)?;
    let [first, last] =
        [points.first(), points.last()].map(|point| point.map_or(1, |point| point.n));
    let mut entries = Excerpt::whole(store.narrative(first, last))?.items;
    entries.reverse();
    let narrator = Narrator::new(store, audience);

    let each_session: Vec<_> = points
        .chunk_by(|one, next| one.session == next.session)
        .collect();
    let mut sessions = Vec::new();
    let mut untold = &entries[..];
    let mut start = store.state_at(first - 1).unwrap_or_default();
    for some in each_session.chunks(SESSIONS_AT_ONCE) {
        let ends: Vec<_> = some
            .iter()
            .map(|points| last_of(points, &store.campaign().corrections))
            .collect();
        for (points, mut end) in some.iter().zip(store.states_at(&ends)?) {
            let last = points.last().map_or(0, |point| point.n);
            let (own, later) = untold.split_at(untold.partition_point(|entry| entry.n <= last));
            untold = later;
            narrator.keep_secrets(&mut end);
            let own_gaps = gaps
                .extract_if(.., |Gap(missing)| *missing.start() <= last + 1)
                .collect();
            sessions.push(SessionView {
                gaps: own_gaps,
                ..narrator.session(points, own, &start, &end)
            });
            start = end;
        }
    }
    if let Some(latest) = sessions.last_mut() {
        latest.gaps.append(&mut gaps);
    }

    let present = store.campaign();
    let pictures = match medium {
        Medium::Text => None,
        Medium::Illustrated => Some(narrator.pictures(&points, &start)?),
    };
    Ok(Story {
        title: present.title.clone(),
        month_start: present.rules.month_start,
        sessions,
        pictures,
    })
}

/// What was rolled back never happened, so the session ended before it.
fn last_of(points: &[Point], corrections: &Corrections) -> u64 {
    let last = points
        .iter()
        .rfind(|point| !corrections.is_rolled_back(point.n));
    last.or(points.last()).map_or(0, |point| point.n)
}

fn hide_every_condition(state: &mut Campaign) {
    for character in state.characters.iter_mut() {
        for condition in &mut character.afflictions.conditions {
            condition.secret = true;
        }
    }
}

impl<'a> Narrator<'a> {
    fn new(store: &'a Store, audience: Audience) -> Self {
        let mut hidden = Vec::new();
        for (n, correction) in &store.campaign().corrections.entries {
            if audience == Audience::Players && correction.visibility == Visibility::Hidden {
                hidden.push(Step::of(store, *n));
            }
        }
        Self {
            store,
            audience,
            cards: CardView::all(store.campaign(), audience),
            hidden,
        }
    }

    /// Whatever has been hidden since is kept out of the past too.
    fn keep_secrets(&self, past: &mut Campaign) {
        if self.audience == Audience::Gm {
            return;
        }
        for step in &self.hidden {
            match step {
                Some(step) => step.set_secrecy(past, Audience::Gm),
                None => hide_every_condition(past),
            }
        }
        for character in past.characters.iter_mut() {
            character.sheet.hidden |= !self.store.is_known(character.id.any());
        }
        let known = past.cards.iter().filter(|card| card.known);
        let forgotten: Vec<_> = known
            .map(|card| card.id)
            .filter(|id| !self.store.is_known(id.any()))
            .collect();
        for id in forgotten {
            if let Ok(card) = past.cards_mut().by_id_mut(id) {
                card.known = false;
            }
        }
    }

    fn session(
        &self,
        points: &[Point],
        entries: &[Entry],
        start: &Campaign,
        end: &Campaign,
    ) -> SessionView {
        let mut session = end.session.clone();
        if let Some(title) = self.corrected_title(points) {
            session.title = title;
        }
        let mut route: Vec<_> = self
            .stops(points)
            .map(|(_, place)| self.store.campaign().card_name(place).to_owned())
            .collect();
        route.dedup();

        let mut mentioned = HashSet::<RecordId>::new();
        for report in entries.iter().flat_map(|entry| &entry.reports) {
            if self.audience.hears(report) {
                mentioned.extend(report.concerns());
            }
        }
        let is_known_in =
            |state: &Campaign, id: CardId| state.cards.find(id).is_some_and(|card| card.known);
        let mut met = Vec::new();
        let mut threads = Vec::new();
        for card in &self.cards {
            let is_new = || is_known_in(end, card.id) && !is_known_in(start, card.id);
            let is_open = || {
                end.cards
                    .find(card.id)
                    .is_some_and(|then| !then.closed && self.audience.knows(card.id, end))
            };
            match card.kind {
                CardKind::Person | CardKind::Faction
                    if mentioned.contains(&card.id.any()) || is_new() =>
                {
                    met.push(card.clone())
                }
                CardKind::Thread if is_open() => threads.push(card.clone()),
                _ => {}
            }
        }

        let days = days(entries, self.audience);
        let began = points.first().map_or(end.now, |point| point.at);
        SessionView {
            heading: session.heading(),
            from: days
                .first()
                .map_or(began, |day| day.start.min(began))
                .min(end.now),
            route,
            days,
            met,
            threads,
            standing: StandingView::of(start, end, self.audience),
            gaps: Vec::new(),
        }
    }

    /// Each place that a group with a player in it came to or left.
    fn stops(&self, points: &[Point]) -> impl Iterator<Item = (GroupId, CardId)> {
        points
            .iter()
            .flat_map(Point::reports)
            .filter_map(|report| report.party_place(self.store.campaign(), self.audience))
    }

    /// A session's title, if the entry that gave it has been hidden, struck or amended.
    fn corrected_title(&self, points: &[Point]) -> Option<String> {
        let gives_title = |point: &&Point| {
            point.reports().next().is_some()
                && point.reports().all(|report| report.kind == Kind::Session)
        };
        let stands = |point: &&Point| {
            point
                .reports()
                .all(|report| !report.is_struck() && self.audience.hears(report))
        };
        let latest = points.iter().rfind(gives_title)?;
        let Some(point) = points.iter().filter(gives_title).rfind(stands) else {
            return Some(String::new());
        };
        let amended = self.store.campaign().corrections.of(point.n).text;
        if amended.is_some() || point.n == latest.n {
            return amended;
        }
        Some(
            self.store
                .state_at(point.n)
                .unwrap_or_default()
                .session
                .title,
        )
    }

    fn pictures(self, points: &[Point], end: &Campaign) -> Result<Pictures> {
        let map = MapView::of(end, self.audience);
        let mut trail = Vec::new();
        let mut last_seen = std::collections::BTreeMap::new();
        for (group, place) in self.stops(points) {
            if let Some(point) = map.point_of(place)
                && let Some(before) = last_seen.insert(group, point)
            {
                trail.push(Stroke(before, point));
            }
        }
        for group in &map.groups {
            trail.extend(
                last_seen
                    .get(&group.id)
                    .map(|before| Stroke(*before, group.point)),
            );
        }
        trail.retain(|Stroke(from, to)| from != to);
        Ok(Pictures {
            chart: history::chart(self.store, points, end, self.audience)?,
            map,
            trail,
            cards: self.cards,
        })
    }
}
