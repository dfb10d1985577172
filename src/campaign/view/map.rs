//! The map as an audience knows it: places, the roads between them, and where each group is.

use std::collections::HashMap;

use super::layout::{Point, lay_out};
use crate::campaign::{Campaign, CardId, Group, GroupId, Journey, Leg, audience::Audience};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapView {
    pub places: Vec<PlaceMark>,
    pub roads: Vec<Stroke>,
    /// What is left of each journey.
    pub routes: Vec<Stroke>,
    pub groups: Vec<GroupMark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlaceMark {
    pub id: CardId,
    pub name: String,
    pub point: Point,
    /// To the players.
    pub known: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke(pub Point, pub Point);

#[derive(Clone, Debug, PartialEq)]
pub struct GroupMark {
    pub id: GroupId,
    pub name: String,
    pub point: Point,
    pub at: Option<CardId>,
    pub followed: bool,
}

impl MapView {
    pub fn of(campaign: &Campaign, audience: Audience) -> Self {
        if !campaign
            .places()
            .any(|place| audience.knows(place.id, campaign))
        {
            return Self::default();
        }
        let mut points = lay_out(campaign);
        points.retain(|id, _| audience.knows(*id, campaign));
        let stroke =
            |from: CardId, to: CardId| Some(Stroke(*points.get(&from)?, *points.get(&to)?));

        let mut map = Self::default();
        for place in campaign.places() {
            if let Some(&point) = points.get(&place.id) {
                map.places.push(PlaceMark {
                    id: place.id,
                    name: place.name.clone(),
                    point,
                    known: place.known,
                });
            }
        }
        map.roads = campaign
            .roads
            .iter()
            .filter_map(|road| stroke(road.ends[0], road.ends[1]))
            .collect();
        for group in campaign
            .groups
            .iter()
            .filter(|group| audience.knows(group.id, campaign) && !group.members.is_empty())
        {
            let followed = campaign.is_followed(group);
            let Some(point) = point_of(group, campaign, &points) else {
                continue;
            };
            map.groups.push(GroupMark {
                id: group.id,
                name: group.name.clone(),
                point,
                at: group.at(),
                followed,
            });
            if let Some(journey) = &group.journey
                && followed
            {
                let stops = journey
                    .destination
                    .card()
                    .into_iter()
                    .chain(journey.ahead.iter().map(|leg| leg.to));
                map.routes.extend(strokes_through(
                    point,
                    stops.map_while(|stop| points.get(&stop).copied()),
                ));
            }
        }
        map
    }

    /// The least and the greatest of the places' x, and of their y.
    pub fn bounds(&self) -> [[f64; 2]; 2] {
        let bounds = |axis: fn(Point) -> f64| {
            let values = self.places.iter().map(|place| axis(place.point));
            [values.clone().reduce(f64::min), values.reduce(f64::max)]
                .map(Option::unwrap_or_default)
        };
        [bounds(|point| point.x), bounds(|point| point.y)]
    }

    pub fn point_of(&self, place: CardId) -> Option<Point> {
        let index = self
            .places
            .binary_search_by_key(&place, |mark| mark.id)
            .ok()?;
        Some(self.places[index].point)
    }

    /// The line of a way that a group would take.
    pub fn strokes_along(&self, group: GroupId, legs: &[Leg]) -> Vec<Stroke> {
        let Some(start) = self.groups.iter().find(|mark| mark.id == group) else {
            return Vec::new();
        };
        strokes_through(
            start.point,
            legs.iter().map_while(|leg| self.point_of(leg.to)),
        )
    }
}

fn strokes_through(mut from: Point, stops: impl Iterator<Item = Point>) -> Vec<Stroke> {
    stops
        .map(|to| Stroke(std::mem::replace(&mut from, to), to))
        .collect()
}

/// On a road to or from a place that is not on this map, it is at the other end.
fn point_of(group: &Group, campaign: &Campaign, points: &HashMap<CardId, Point>) -> Option<Point> {
    let point = |place: Option<CardId>| points.get(&place?).copied();
    let Some(leg) = group.leg().filter(|leg| leg.has_left()) else {
        return point(group.at());
    };
    let (from, to) = (
        point(leg.from.or(group.place.card())),
        point(leg.destination.card()),
    );
    let (Some(start), Some(end)) = (from, to) else {
        return from.or(to);
    };
    let share_left =
        leg.parts_left() as f64 / (campaign.span_of(leg).0 * Journey::FINE).max(1) as f64;
    Some(end.toward(start, share_left.min(1.0)))
}
