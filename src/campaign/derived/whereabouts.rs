//! Where each group is, and what is there with it.

use crate::{
    campaign::{
        Campaign, Card, CardId, Group, Journey, Provision, Road, Role, Source, Spot, Stock,
    },
    rules::Metres,
};

/// Groups on one road are together within this distance.
const WITHIN_HAIL: Metres = Metres(100);

impl Group {
    /// The leg that it is on, whether it is going on or has halted there.
    pub fn leg(&self) -> Option<&Journey> {
        self.journey.as_ref().or(self.halted.as_ref())
    }

    /// None between places.
    pub fn spot(&self) -> Option<&Spot> {
        match self.leg() {
            Some(leg) if leg.has_left() => None,
            _ => Some(&self.place),
        }
    }

    pub fn at(&self) -> Option<CardId> {
        self.spot()?.card()
    }
}

/// A group's point on a road.
#[derive(Clone, Copy)]
pub struct OnRoad<'a> {
    pub road: &'a Road,
    /// From the road's first end, in the units of [`Journey::FINE`]. Lost distance can put it outside.
    pub along: i64,
    /// 1 if it faces the second end, and −1 if the first.
    pub facing: i64,
}

impl OnRoad<'_> {
    pub fn gap_to(self, other: Self) -> Option<Metres> {
        let parts = self.along.abs_diff(other.along);
        (self.road.id == other.road.id).then_some(Metres(parts / Journey::FINE))
    }
}

impl Campaign {
    fn has_a_player(&self, group: &Group) -> bool {
        self.members(group)
            .any(|member| member.sheet.kind == Role::Player && !member.sheet.hidden)
    }

    /// Whether the story is with this group: it has a player in it, or no group has. The clock does
    /// not stop for the others, and they raise no warnings.
    pub fn is_followed(&self, group: &Group) -> bool {
        self.has_a_player(group) || !self.groups.iter().any(|other| self.has_a_player(other))
    }

    pub fn followed_groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| self.is_followed(group))
    }

    pub fn place_of(&self, group: &Group) -> Option<&Card> {
        self.cards.find(group.at()?)
    }

    pub fn on_road(&self, group: &Group) -> Option<OnRoad<'_>> {
        let leg = group.leg()?;
        let road = self.roads.find(leg.road?)?;
        let left = leg.parts_left() as i64;
        Some(if leg.destination.card() == Some(road.ends[0]) {
            OnRoad {
                road,
                along: left,
                facing: -1,
            }
        } else {
            OnRoad {
                road,
                along: (road.distance.0 * Journey::FINE) as i64 - left,
                facing: 1,
            }
        })
    }

    /// The length between a leg's two places, without any distance that was lost.
    pub fn span_of(&self, leg: &Journey) -> Metres {
        let road = leg.road.and_then(|id| self.roads.find(id));
        road.map_or(leg.distance, |road| road.distance)
    }

    /// Those that are nowhere in particular are with any that is at a place.
    pub fn are_together(&self, one: &Group, other: &Group) -> bool {
        if let (Some(here), Some(there)) = (one.spot(), other.spot()) {
            return here == there || *here == Spot::default() || *there == Spot::default();
        }
        if let (Some(here), Some(there)) = (self.on_road(one), self.on_road(other)) {
            return here.gap_to(there).is_some_and(|gap| gap <= WITHIN_HAIL);
        }
        let (Some(here), Some(there)) = (one.leg(), other.leg()) else {
            return false;
        };
        let gap = Metres(here.parts_left().abs_diff(there.parts_left()) / Journey::FINE);
        here.destination == there.destination && here.from == there.from && gap <= WITHIN_HAIL
    }

    /// `at Kesh`, `40 km from Tarn`, or nothing. `name` words a place.
    pub fn whereabouts(&self, group: &Group, name: impl Fn(&Spot) -> String) -> String {
        use crate::rules::Quantity;

        match (group.spot(), group.leg()) {
            (None, Some(leg)) => format!(
                "{} from {}",
                (leg.distance - leg.covered).rounded(),
                name(&leg.destination)
            ),
            (Some(spot), _) if *spot != Spot::default() => format!("at {}", name(spot)),
            _ => String::new(),
        }
    }

    /// What a group draws on: the place's plenty, or else its own stock.
    pub fn stock_at_hand<Q: Provision>(&self, group: &Group) -> Stock<Q> {
        match self.place_of(group) {
            Some(place) if place.site.has_plenty(Q::STAPLE) => Stock::Plenty,
            _ => Q::stock(group),
        }
    }

    /// Takes from a group's own stock, unless the place covers it.
    pub(in crate::campaign) fn draw<Q: Provision>(&mut self, group_index: usize, amount: Q) {
        if self.stock_at_hand::<Q>(&self.groups[group_index]) != Stock::Plenty {
            Q::stock_mut(&mut self.groups[group_index]).take(amount);
        }
    }

    /// A source with no place is open to any group that is followed.
    pub fn can_reach(&self, group: &Group, source: &Source) -> bool {
        match source.at {
            Some(place) => group.at() == Some(place),
            None => self.is_followed(group),
        }
    }

    pub fn is_near(&self, source: &Source) -> bool {
        source.at.is_none()
            || self
                .followed_groups()
                .any(|group| self.can_reach(group, source))
    }

    /// Whether anyone is told of its refresh.
    pub fn is_watched(&self, source: &Source) -> bool {
        source.visited && self.is_near(source)
    }
}
