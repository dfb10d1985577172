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
        Bulk(
            self.items
                .iter()
                .map(|item| item.total_bulk(rules).0)
                .sum::<u64>()
                + Bulk::of_sup(self.vitals.sup, rules).0,
        )
    }

    /// Without any of the group's provisions.
    fn own_load(&self, rules: &Ruleset) -> Load {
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
    ///
    /// Animals and vehicles take provisions up to their capacity. People share the rest in
    /// proportion to theirs, or the animals do if there are no people.
    pub fn loads<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = (&'a Character, Load)> {
        let rules = &self.rules;
        let mode = group.journey.as_ref().and_then(|it| self.mode_of(it));
        let aboard = mode.is_some_and(|mode| mode.effort != Effort::Walk);
        let stores = group.stores.food.amount().unwrap_or_default()
            + group.stores.water.amount().unwrap_or_default().mass();
        let mut for_beasts = if group.porter == Porter::Shared && !aboard {
            stores
        } else {
            Grams(0)
        };
        let (mut room, mut people, mut beasts) = (Grams(0), 0, 0);
        for member in self.active(group).filter(|_| !for_beasts.is_zero()) {
            if member.sheet.kind.is_person() {
                people += member.capacity(rules).0;
            } else {
                let own = member.own_load(rules);
                (room, beasts) = (room + (own.capacity - own.total()), beasts + own.capacity.0);
            }
        }
        if beasts == 0 {
            room = mode.map(|it| it.pack).unwrap_or_default();
        }
        let (mut rest, mut weight_left) =
            (for_beasts - room, if people > 0 { people } else { beasts });
        self.members(group).map(move |member| {
            let (mut load, is_person) = (member.own_load(rules), member.sheet.kind.is_person());
            if group.porter == Porter::One(member.id) {
                load.provisions = stores;
            } else if member.is_active() {
                if !is_person {
                    load.provisions = for_beasts.min(load.capacity - load.total());
                    for_beasts = for_beasts - load.provisions;
                }
                if is_person == (people > 0) && weight_left > 0 {
                    let share = rest.share(load.capacity.0, weight_left);
                    (rest, weight_left) = (rest - share, weight_left - load.capacity.0);
                    load.provisions = load.provisions + share;
                }
            }
            (member, load)
        })
    }
}
