//! What each character carries, their share of the group's provisions included.

use crate::{
    campaign::state::{Campaign, Character, Group, Porter},
    rules::{Grams, Quantity, Ruleset, encumbrance::Encumbrance, supply::Bulk, travel::Effort},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    pub items: Grams,
    pub sup: Grams,
    pub provisions: Grams,
    pub capacity: Grams,
}

impl Load {
    pub fn total(self) -> Grams {
        self.items + self.sup + self.provisions
    }

    fn room(self) -> Grams {
        self.capacity - self.total()
    }

    pub fn encumbrance(self) -> Encumbrance {
        Encumbrance::of(self.total(), self.capacity)
    }
}

impl Character {
    pub fn capacity(&self, rules: &Ruleset) -> Grams {
        let per_str = if self.sheet.backpack {
            rules.backpack_per_str
        } else {
            rules.capacity_per_str
        };
        self.sheet
            .capacity
            .unwrap_or(per_str.times(self.sheet.str.into()))
    }

    pub fn bulk(&self, rules: &Ruleset) -> Bulk {
        let items: u64 = self.items.iter().map(|item| item.total_bulk(rules).0).sum();
        let sup = Bulk::of_sup(self.vitals.sup, rules);
        Bulk(items + sup.0)
    }

    /// Without any of the group's provisions.
    pub(super) fn own_load(&self, rules: &Ruleset) -> Load {
        Load {
            items: self.items.iter().map(|item| item.total_mass(rules)).sum(),
            sup: Bulk::of_sup(self.vitals.sup, rules).estimated_mass(rules),
            provisions: Grams(0),
            capacity: self.capacity(rules),
        }
    }
}

impl Campaign {
    /// Each member with their load, in marching order.
    pub fn loads<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = (&'a Character, Load)> {
        let stores = group.stores.mass();
        let mut sharing = self.sharing(group, stores);
        self.members(group).map(move |member| {
            let mut load = member.own_load(&self.rules);
            if group.porter == Porter::One(member.id) {
                load.provisions = stores;
            } else if member.is_active() {
                load.provisions = sharing.take(member, load);
            }
            (member, load)
        })
    }

    fn sharing(&self, group: &Group, stores: Grams) -> Sharing {
        let mode = self.travel_mode(group);
        let aboard = mode.map_or(group.stores.stowed, |mode| mode.effort != Effort::Walk);
        if group.porter != Porter::Shared || aboard || stores.is_zero() {
            return Sharing::default();
        }

        let mut capacity_of_people = 0;
        let mut capacity_of_beasts = 0;
        let mut room = Grams(0);
        for member in self.active(group) {
            if member.sheet.kind.is_person() {
                capacity_of_people += member.capacity(&self.rules).0;
            } else {
                let own = member.own_load(&self.rules);
                capacity_of_beasts += own.capacity.0;
                room = room + own.room();
            }
        }
        if capacity_of_beasts == 0 {
            room = mode.map(|mode| mode.pack).unwrap_or_default();
        }

        let people_share = capacity_of_people > 0;
        Sharing {
            for_beasts: stores,
            overflow: stores - room,
            people_share,
            capacity_left: if people_share {
                capacity_of_people
            } else {
                capacity_of_beasts
            },
        }
    }
}

/// A group's provisions, as they are handed out to one member after another.
///
/// Animals and vehicles take provisions up to their capacity. People share the rest in
/// proportion to theirs, or the animals do if there are no people.
#[derive(Default)]
struct Sharing {
    /// What no animal or vehicle has taken yet.
    for_beasts: Grams,
    /// What is left of the part that they have no room for.
    overflow: Grams,
    people_share: bool,
    /// The capacity, in grams, of those who have yet to take their share of the overflow.
    capacity_left: u64,
}

impl Sharing {
    /// The provisions for the next member, who carries `own` already.
    fn take(&mut self, member: &Character, own: Load) -> Grams {
        let is_person = member.sheet.kind.is_person();
        let mut taken = Grams(0);
        if !is_person {
            taken = self.for_beasts.min(own.room());
            self.for_beasts = self.for_beasts - taken;
        }
        let shares_overflow = is_person == self.people_share;
        if shares_overflow && self.capacity_left > 0 {
            let share = self.overflow.share(own.capacity.0, self.capacity_left);
            self.overflow = self.overflow - share;
            self.capacity_left -= own.capacity.0;
            taken = taken + share;
        }
        taken
    }
}
