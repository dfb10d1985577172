//! Where each place goes on the map.
//!
//! Places are put down one at a time, in the order in which they and their roads were made, and each
//! goes where its roads to the earlier ones fit best. So a new place never moves an old one.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
    f64::consts::TAU,
};

use pathfinding::prelude::bfs_reach;

use crate::campaign::{Campaign, CardId, RecordId, Road};

/// The bearings that are tried around a neighbour.
const BEARINGS: u32 = 36;
/// A place keeps clear of this many of the latest, which keeps a large map linear.
const CROWD: usize = 64;
/// In kilometres, between places that no road joins, on a map with no roads yet.
const USUAL_GAP: f64 = 50.0;

/// In kilometres east and north.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance_to(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
        }
    }
}

struct Layout<'a> {
    roads_at: HashMap<CardId, Vec<&'a Road>>,
    points: HashMap<CardId, Point>,
    /// In the order that they were put down.
    placed: Vec<Point>,
    /// The roads that lead out of what is put down, the oldest first, each with its far end.
    frontier: BinaryHeap<Reverse<(RecordId, CardId)>>,
    gap: f64,
}

pub fn lay_out(campaign: &Campaign) -> HashMap<CardId, Point> {
    let mut layout = Layout {
        roads_at: HashMap::new(),
        points: HashMap::new(),
        placed: Vec::new(),
        frontier: BinaryHeap::new(),
        gap: campaign.roads.first().map_or(USUAL_GAP, kilometres),
    };
    for road in campaign.roads.iter() {
        for end in road.ends {
            layout.roads_at.entry(end).or_default().push(road);
        }
    }
    let mut given = Vec::new();
    for place in campaign.places() {
        if let (Some(x), Some(y)) = (place.site.x, place.site.y) {
            layout.put(
                place.id,
                Point {
                    x: x.0 as f64 / 1000.0,
                    y: y.0 as f64 / 1000.0,
                },
            );
            given.push(place.id);
        }
    }

    // The oldest place of each network that has no given position begins it, in free space.
    let mut reached: HashSet<_> = HashSet::new();
    for place in given
        .iter()
        .copied()
        .chain(campaign.places().map(|place| place.id))
    {
        if reached.contains(&place) {
            continue;
        }
        reached.extend(bfs_reach(place, |place| {
            layout
                .neighbours(*place)
                .map(|(_, other)| other)
                .collect::<Vec<_>>()
        }));
        layout.frontier.push(Reverse((place.any(), place)));
    }
    while let Some(Reverse((_, place))) = layout.frontier.pop() {
        if !layout.points.contains_key(&place) {
            layout.put(place, layout.best_point(place));
        }
    }
    layout.points
}

/// How near a road from `start` to `end` passes to other places, which would seem to lie on it.
fn grazing(start: Point, end: Point, places: &[Point]) -> f64 {
    const CLEARANCE: f64 = 0.15;
    let length = start.distance_to(end).max(f64::MIN_POSITIVE);
    let nearness = |place: &Point| {
        let along = ((place.x - start.x) * (end.x - start.x)
            + (place.y - start.y) * (end.y - start.y))
            / (length * length);
        if !(0.02..0.98).contains(&along) {
            return 0.0;
        }
        (1.0 - place.distance_to(start.toward(end, along)) / (length * CLEARANCE)).max(0.0)
    };
    places.iter().map(nearness).sum()
}

fn kilometres(road: &Road) -> f64 {
    road.distance.0 as f64 / 1000.0
}

impl Layout<'_> {
    fn neighbours(&self, place: CardId) -> impl Iterator<Item = (&Road, CardId)> {
        let roads = self.roads_at.get(&place).into_iter().flatten();
        roads.filter_map(move |road| Some((*road, road.leads_from(place)?)))
    }

    fn put(&mut self, place: CardId, point: Point) {
        self.points.insert(place, point);
        self.placed.push(point);
        let onward: Vec<_> = self
            .neighbours(place)
            .map(|(road, other)| Reverse((road.id.any(), other)))
            .collect();
        self.frontier.extend(onward);
    }

    fn best_point(&self, place: CardId) -> Point {
        let anchors: Vec<(Point, f64)> = self
            .neighbours(place)
            .filter_map(|(road, other)| Some((*self.points.get(&other)?, kilometres(road))))
            .collect();
        let Some(&(centre, length)) = anchors.first() else {
            return self.free_point();
        };

        let crowd = &self.placed[self.placed.len().saturating_sub(CROWD)..];
        // On a larger map, roads cross whatever is done.
        let obstacles = if self.placed.len() <= CROWD {
            crowd
        } else {
            &[]
        };
        let fault = |point: Point| {
            let misfit: f64 = anchors
                .iter()
                .map(|(anchor, length)| (point.distance_to(*anchor) / length - 1.0).powi(2))
                .sum();
            let crowding: f64 = crowd
                .iter()
                .map(|other| (1.0 - point.distance_to(*other) / length).max(0.0).powi(2))
                .sum();
            // A screen is wider than it is high, and a map that stays compact can be drawn larger.
            let sprawl = (point.x / 2.0).hypot(point.y) / self.gap;
            let grazing: f64 = anchors
                .iter()
                .take(3)
                .map(|(anchor, _)| grazing(point, *anchor, obstacles))
                .sum();
            4.0 * misfit + 2.0 * crowding + grazing + 0.01 * sprawl.min(20.0)
        };
        let candidates = (0..BEARINGS).map(|step| {
            let bearing = TAU * f64::from(step) / f64::from(BEARINGS);
            let point = Point {
                x: centre.x + length * bearing.cos(),
                y: centre.y + length * bearing.sin(),
            };
            (fault(point), point)
        });
        candidates
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(centre, |(_, point)| point)
    }

    /// On a widening spiral, the first point that is clear of the latest places.
    fn free_point(&self) -> Point {
        const GOLDEN_ANGLE: f64 = 2.399_963;

        let crowd = &self.placed[self.placed.len().saturating_sub(CROWD)..];
        let on_spiral = |step: usize| {
            let radius = self.gap * 0.6 * (step as f64).sqrt();
            let bearing = GOLDEN_ANGLE * step as f64;
            Point {
                x: 1.5 * radius * bearing.cos(),
                y: radius * bearing.sin(),
            }
        };
        let is_clear = |point: &Point| {
            crowd
                .iter()
                .all(|other| point.distance_to(*other) > self.gap * 0.6)
        };
        (self.placed.len()..)
            .map(on_spiral)
            .find(is_clear)
            .unwrap_or_default()
    }
}
