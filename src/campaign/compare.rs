//! Compares two states field by field. It walks their saved form, so no field can be forgotten.

use std::{collections::BTreeMap, fmt};

use serde_json::{Value, json};

use super::state::Campaign;
use crate::{
    campaign::{Actor, CharacterId, RecordId},
    wording::join,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub subject: String,
    pub field: String,
    pub old: String,
    pub new: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {} {} → {}",
            self.subject, self.field, self.old, self.new
        )
    }
}

/// Fields that hold the ids of records.
const REFERENCES: [&str; 17] = [
    "last_target",
    "order",
    "acting",
    "group",
    "place",
    "destination",
    "from",
    "at",
    "ends",
    "climate",
    "road",
    "who",
    "members",
    "leader",
    "navigator",
    "handler",
    "One",
];
/// Records whose names add nothing to the names of their fields.
pub(super) const PLAIN: [&str; 10] = [
    "actors",
    "this_turn",
    "site",
    "profile",
    "sheet",
    "vitals",
    "orders",
    "afflictions",
    "stores",
    "Amount",
];

struct Comparer<'a> {
    old: &'a Campaign,
    new: &'a Campaign,
    found: Vec<Difference>,
}

/// A field of an object, or a record of a list.
struct Child<'a> {
    name: &'a str,
    value: &'a Value,
}

pub fn compare(old: &Campaign, new: &Campaign) -> Vec<Difference> {
    let mut comparer = Comparer {
        old,
        new,
        found: Vec::new(),
    };
    comparer.walk("Campaign", "", &without_records(old), &without_records(new));
    for kind in new.kinds() {
        for id in kind.ids(new) {
            let name = &kind.label(new, id).unwrap_or_default();
            match (kind.saved(old, id), kind.saved(new, id)) {
                (Some(before), Some(after)) => comparer.walk(name, "", &before, &after),
                _ => comparer.note(name, "exists", "no", "yes"),
            }
        }
        for id in kind.ids(old) {
            if kind.name(new, id).is_none() {
                let name = &kind.label(old, id).unwrap_or_default();
                comparer.note(name, "exists", "yes", "no");
            }
        }
    }
    comparer.found
}

fn without_records(campaign: &Campaign) -> Value {
    let mut rest = Campaign {
        last_id: 0,
        corrections: Default::default(),
        ..campaign.clone()
    };
    for kind in campaign.kinds() {
        kind.clear(&mut rest);
    }
    let mut saved = serde_json::to_value(rest).unwrap_or_default();
    // An actor is saved by id, and compared by name.
    if let Some(scene) = &campaign.scene {
        let by_name = scene.order.iter().map(|actor| {
            (
                campaign.name(actor.id),
                Actor {
                    id: CharacterId::default(),
                    ..actor.clone()
                },
            )
        });
        saved["scene"]["actors"] = json!(by_name.collect::<BTreeMap<_, _>>());
        saved["scene"]["order"] = scene.order.iter().map(|actor| json!(actor.id)).collect();
    }
    saved
}

/// What a person would call an item of a list.
pub(super) fn name_in_list(item: &Value) -> Option<&str> {
    let named = item.get("sheet").unwrap_or(item);
    ["name", "location", "text"]
        .iter()
        .find_map(|key| named.get(key)?.as_str())
}

/// An object's fields, or a list's records by name. None for a value that is compared whole.
fn children(value: &Value) -> Option<Vec<Child<'_>>> {
    let mut children = Vec::new();
    match value {
        Value::Null => {}
        Value::Object(fields) => {
            for (name, value) in fields {
                children.push(Child { name, value });
            }
        }
        Value::Array(items) => {
            for value in items {
                let name = name_in_list(value)?;
                children.push(Child { name, value });
            }
        }
        _ => return None,
    }
    Some(children)
}

fn find<'a>(children: &[Child<'a>], name: &str) -> Option<&'a Value> {
    let child = children.iter().find(|child| child.name == name)?;
    Some(child.value)
}

impl Comparer<'_> {
    fn note(&mut self, subject: &str, field: &str, old: &str, new: &str) {
        self.found.push(Difference {
            subject: subject.into(),
            field: field.trim().replace('_', " "),
            old: old.into(),
            new: new.into(),
        });
    }

    fn walk(&mut self, subject: &str, path: &str, old: &Value, new: &Value) {
        if old == new {
            return;
        }
        let (Some(before), Some(after)) = (children(old), children(new)) else {
            let old_text = shown(self.old, path, old, new);
            let new_text = shown(self.new, path, new, old);
            self.note(subject, path, &old_text, &new_text);
            return;
        };
        let added = after
            .iter()
            .filter(|child| find(&before, child.name).is_none());
        for Child { name, .. } in before.iter().chain(added) {
            let path = if PLAIN.contains(name) {
                path.into()
            } else {
                format!("{path} {name}")
            };
            let old = find(&before, name).unwrap_or(&Value::Null);
            let new = find(&after, name).unwrap_or(&Value::Null);
            self.walk(subject, &path, old, new);
        }
    }
}

/// A value of `campaign` in words. A field at its default is not saved, so the `other` side tells
/// what kind of nothing it is.
fn shown(campaign: &Campaign, path: &str, value: &Value, other: &Value) -> String {
    let is_id = path
        .rsplit(' ')
        .next()
        .is_some_and(|field| REFERENCES.contains(&field));
    match value {
        Value::Number(number) if is_id => {
            let id = RecordId(number.as_u64().unwrap_or(0) as u32);
            let label = campaign
                .kinds()
                .into_iter()
                .find_map(|kind| kind.label(campaign, id));
            label.unwrap_or_else(|| "someone".into())
        }
        Value::Null if other.is_number() && !is_id => "0".into(),
        Value::Null if other.is_boolean() => "no".into(),
        Value::Null => "–".into(),
        Value::Bool(false) => "no".into(),
        Value::Bool(true) => "yes".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let words = items.iter().map(|item| shown(campaign, path, item, other));
            join(words, ", ")
        }
        Value::Number(_) | Value::Object(_) => value.to_string(),
    }
}
