//! The records that differ between two states. History is made of these, never of events, so a
//! fix to a rule cannot rewrite an old campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::state::*;
use crate::rules::{
    Duration, Instant, exposure::ExposureClock, food::Hunger, house::HouseRules, hydration::Thirst,
    rest::RestClock,
};

macro_rules! changes {
    (
        whole { $($whole:ident($field:ident: $whole_type:ty),)* }
        character { $($part:ident($part_field:ident: $part_type:ty),)* }
    ) => {
        /// A record's new value. A part of a character lists everyone who now has that value.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Change {
            $($whole($whole_type),)*
            $($part(Vec<CharacterId>, $part_type),)*
            Group(Box<Group>),
            Source(Source),
            Removed(u32),
        }

        impl Campaign {
            fn changes_to_fields(&self, new: &Self, changes: &mut Vec<Change>) {
                $(if self.$field != new.$field {
                    changes.push(Change::$whole(new.$field.clone()));
                })*
                let blank = Character::default();
                let old = |id| self.index_of(id).map_or(&blank, |at| &self.characters[at]);
                let changed: Vec<_> = new.characters.iter().map(|it| (old(it.id), it)).filter(|(old, new)| old != new).collect();
                $(for (_, character) in changed.iter().filter(|(old, new)| old.$part_field != new.$part_field) {
                    let shared = changes.iter_mut().rev().take(SHARING_WINDOW).find_map(|change| match change {
                        Change::$part(ids, value) if *value == character.$part_field => Some(ids),
                        _ => None,
                    });
                    match shared {
                        Some(ids) => ids.push(character.id),
                        None => changes.push(Change::$part(vec![character.id], character.$part_field.clone())),
                    }
                })*
            }

            pub fn apply(&mut self, changes: &[Change]) {
                for change in changes {
                    match change {
                        $(Change::$whole(value) => self.$field = value.clone(),)*
                        $(Change::$part(ids, value) => for &id in ids {
                            let character = slot(&mut self.characters, |it| it.id.cmp(&id));
                            (character.id, character.$part_field) = (id, value.clone());
                        })*
                        Change::Group(group) => *slot(&mut self.groups, |it| it.id.cmp(&group.id)) = (**group).clone(),
                        Change::Source(source) => *slot(&mut self.sources, |it| it.id.cmp(&source.id)) = source.clone(),
                        Change::Removed(id) => {
                            self.characters.retain(|it| it.id.0 != *id);
                            self.groups.retain(|it| it.id.0 != *id);
                            self.sources.retain(|it| it.id.0 != *id);
                        }
                    }
                }
            }
        }
    };
}

/// How far back to look for someone whose record changed in the same way.
const SHARING_WINDOW: usize = 16;

changes! {
    whole {
        Title(title: String),
        Now(now: Instant),
        Session(session: Session),
        Pending(pending: Option<Pending>),
        Pursuit(pursuit: Option<Pursuit>),
        Reminders(reminders: Vec<Reminder>),
        NamedRolls(named_rolls: BTreeMap<String, String>),
        Rules(rules: HouseRules),
        LastId(last_id: u32),
    }
    character {
        Sheet(sheet: Sheet),
        Vitals(vitals: Vitals),
        Orders(orders: Orders),
        Items(items: Vec<Item>),
        Afflictions(afflictions: Afflictions),
        Rest(rest: RestClock),
        Thirst(thirst: Thirst),
        Hunger(hunger: Hunger),
        Exposure(exposure: ExposureClock),
        Marched(marched: Duration),
        Today(today: Today),
    }
}

/// The record that `order` finds in a sorted list, made blank if it is not there.
fn slot<T: Default>(list: &mut Vec<T>, order: impl Fn(&T) -> std::cmp::Ordering) -> &mut T {
    let at = list.binary_search_by(order).unwrap_or_else(|at| {
        list.insert(at, T::default());
        at
    });
    &mut list[at]
}

impl Campaign {
    /// What [`Self::apply`] needs to turn this state into `new`.
    pub fn changes_to(&self, new: &Self) -> Vec<Change> {
        let characters = self
            .characters
            .iter()
            .filter(|it| new.index_of(it.id).is_err())
            .map(|it| it.id.0);
        let groups = self
            .groups
            .iter()
            .filter(|it| new.group(it.id).is_err())
            .map(|it| it.id.0);
        let sources = self
            .sources
            .iter()
            .filter(|it| new.source(it.id).is_err())
            .map(|it| it.id.0);
        let mut changes: Vec<_> = characters
            .chain(groups)
            .chain(sources)
            .map(Change::Removed)
            .collect();
        self.changes_to_fields(new, &mut changes);
        changes.extend(
            new.groups
                .iter()
                .filter(|it| !self.groups.contains(it))
                .map(|it| Change::Group(it.clone().into())),
        );
        changes.extend(
            new.sources
                .iter()
                .filter(|it| !self.sources.contains(it))
                .cloned()
                .map(Change::Source),
        );
        changes
    }

    /// Restores the order by id that an edit by hand may have upset.
    pub fn sort(&mut self) {
        self.characters.sort_by_key(|it| it.id);
        self.groups.sort_by_key(|it| it.id);
        self.sources.sort_by_key(|it| it.id);
    }
}
