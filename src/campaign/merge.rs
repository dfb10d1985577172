//! Carries the difference between two states over to a third, field by field. It walks their saved
//! form, so no field can be forgotten. A hand edit and `revert` both use it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::{
    Campaign,
    compare::{PLAIN, name_in_list},
    counts,
};
use crate::{
    refusal::{Refusal, Result, refuse},
    wording::join,
};

/// Fields whose absence means that there is none, and not that all of it is at its default.
const OPTIONAL: [&str; 6] = [
    "halted", "scene", "pending", "pursuit", "journey", "on_fire",
];

pub enum Reverted {
    /// It is not yet checked.
    To(Box<Campaign>),
    /// This field has changed again since. It is in words: `Bram str`.
    Clash(String),
}

pub fn with_edit(original: &Campaign, edited: &Campaign, present: &Campaign) -> Result<Campaign> {
    if original == present {
        return Ok(edited.clone());
    }
    for id in edited.ids().filter(|id| original.name_of(*id).is_none()) {
        if let Some(holder) = present.name_of(id)
            && Some(holder) != edited.name_of(id)
        {
            return refuse(
                format!("id {} has been given to {holder} since", id.0),
                "give the new record a higher id",
            );
        }
    }
    let merged = read_back(Merger::default().states(original, edited, present))?;
    merged.check()?;
    Ok(merged)
}

/// The present, without the step that turned `before` into `after`.
pub fn without_step(before: &Campaign, after: &Campaign, present: &Campaign) -> Result<Reverted> {
    let mut before = Campaign {
        last_id: after.last_id,
        ..before.clone()
    };
    let mut after = after.clone();
    // A session that the step happened to open goes on.
    if before.session.number != after.session.number {
        before.session = after.session.clone();
    }
    leave_a_finished_scene_alone(&mut before, &after, present);
    counts::rebase(&mut before, &mut after, present);
    let mut merger = Merger::default();
    let merged = merger.states(&after, &before, present);
    if let Some(field) = merger.clash {
        return Ok(Reverted::Clash(field));
    }
    let mut merged = read_back(merged)?;
    counts::bound(&mut merged);
    // A foe that the fight has gone on around stays seen.
    if after.scene != present.scene {
        for foe in present.foes_in_scene().filter(|foe| !foe.sheet.hidden) {
            if let Ok(kept) = merged.characters.by_id_mut(foe.id) {
                kept.sheet.hidden = false;
            }
        }
    }
    // The players go on knowing the place where they stand.
    for place in present
        .followed_groups()
        .filter_map(|group| present.place_of(group))
    {
        if place.known
            && merged
                .followed_groups()
                .any(|group| group.at() == Some(place.id))
        {
            merged.cards_mut().by_id_mut(place.id)?.known = true;
        }
    }
    Ok(Reverted::To(merged.into()))
}

/// Once a scene is over, only what a step in it did to those who are still here can be taken back.
fn leave_a_finished_scene_alone(before: &mut Campaign, after: &Campaign, present: &Campaign) {
    let (Some(_), Some(then)) = (&before.scene, &after.scene) else {
        return;
    };
    if present
        .scene
        .as_ref()
        .is_some_and(|now| now.name == then.name)
    {
        return;
    }
    before.scene = Some(then.clone());
    for foe in after
        .foes_in_scene()
        .filter(|foe| present.characters.find(foe.id).is_none())
    {
        before.characters.put(foe.clone());
    }
}

fn read_back(merged: Value) -> Result<Campaign> {
    serde_json::from_value(merged).map_err(|error| {
        Refusal::new(
            format!("the changes do not fit together: {error}"),
            "make the change by a command",
        )
    })
}

/// One field in each of the three states. Null is a field that is not saved.
#[derive(Clone, Copy)]
struct Sides<'a> {
    from: &'a Value,
    to: &'a Value,
    present: &'a Value,
}

/// What it means that a value is not saved.
#[derive(Clone, Copy, PartialEq)]
enum Absence {
    NoSuchThing,
    AllDefault,
}

#[derive(Default)]
struct Merger {
    path: Vec<String>,
    /// The first field that had changed on both sides.
    clash: Option<String>,
}

impl Merger {
    /// `present`, changed as `from` was into `to`.
    fn states(&mut self, from: &Campaign, to: &Campaign, present: &Campaign) -> Value {
        let [from, to, present] =
            [from, to, present].map(|state| serde_json::to_value(state).unwrap_or_default());
        self.value(
            Sides {
                from: &from,
                to: &to,
                present: &present,
            },
            Absence::NoSuchThing,
        )
    }

    /// The field in hand, in words.
    fn field(&self) -> String {
        // A record's own name says what kind it is.
        let is_in_record = self.path.len() > 1
            && [
                "characters",
                "groups",
                "sources",
                "cards",
                "climates",
                "tables",
            ]
            .contains(&self.path[0].as_str());
        let path = if is_in_record {
            &self.path[1..]
        } else {
            &self.path
        };
        join(
            path.iter().filter(|word| !PLAIN.contains(&word.as_str())),
            " ",
        )
        .replace('_', " ")
    }

    fn value(&mut self, sides: Sides, absence: Absence) -> Value {
        let Sides { from, to, present } = sides;
        if from == to || to == present {
            return present.clone();
        }
        if from == present {
            return to.clone();
        }
        let all_are = |is: fn(&Value) -> bool| {
            [from, to, present]
                .into_iter()
                .all(|side| is(side) || (side.is_null() && absence == Absence::AllDefault))
        };
        if all_are(Value::is_object) {
            return self.fields(sides);
        }
        let is_members = self.path.last().is_some_and(|field| field == "members");
        if all_are(|side| {
            side.as_array()
                .is_some_and(|items| items.iter().all(Value::is_object))
        }) || is_members
        {
            return self.list(sides);
        }
        if self.clash.is_none() {
            self.clash = Some(self.field());
        }
        to.clone()
    }

    fn within(&mut self, name: &str, sides: Sides, absence: Absence) -> Option<Value> {
        self.path.push(name.into());
        let merged = self.value(sides, absence);
        self.path.pop();
        (!merged.is_null()).then_some(merged)
    }

    fn fields(&mut self, Sides { from, to, present }: Sides) -> Value {
        let keys: BTreeSet<_> = [from, to, present]
            .into_iter()
            .filter_map(Value::as_object)
            .flat_map(Map::keys)
            .collect();
        let mut merged = Map::new();
        for key in keys {
            let absence = if OPTIONAL.contains(&key.as_str()) {
                Absence::NoSuchThing
            } else {
                Absence::AllDefault
            };
            if let Some(value) = self.within(
                key,
                Sides {
                    from: &from[key],
                    to: &to[key],
                    present: &present[key],
                },
                absence,
            ) {
                merged.insert(key.clone(), value);
            }
        }
        merged.into()
    }

    /// The order is the present's, unless only the other side has changed it.
    fn list(&mut self, sides: Sides) -> Value {
        let [from, to, present] = [sides.from, sides.to, sides.present].map(List::of);
        let [first, second] = if from.keys == present.keys {
            [&to, &present]
        } else {
            [&present, &to]
        };
        let mut merged = Vec::new();
        for key in first.keys.iter().chain(
            second
                .keys
                .iter()
                .filter(|key| !first.items.contains_key(*key)),
        ) {
            let sides = Sides {
                from: from.get(key),
                to: to.get(key),
                present: present.get(key),
            };
            let name = [sides.present, sides.to]
                .into_iter()
                .find_map(name_in_list)
                .unwrap_or(key);
            merged.extend(self.within(name, sides, Absence::NoSuchThing));
        }
        merged.into()
    }
}

/// A list's items, each by what tells it from the others.
#[derive(Default)]
struct List<'a> {
    keys: Vec<String>,
    items: BTreeMap<String, &'a Value>,
}

impl<'a> List<'a> {
    fn of(value: &'a Value) -> Self {
        let mut list = Self::default();
        for item in value.as_array().into_iter().flatten() {
            let mut key = match (item.get("id"), item.get("name")) {
                (Some(id), _) => id.to_string(),
                (None, Some(name)) => name.to_string(),
                (None, None) => item.to_string(),
            };
            while list.items.contains_key(&key) {
                key.push('\'');
            }
            list.keys.push(key.clone());
            list.items.insert(key, item);
        }
        list
    }

    fn get(&self, key: &str) -> &'a Value {
        self.items.get(key).copied().unwrap_or(&Value::Null)
    }
}
