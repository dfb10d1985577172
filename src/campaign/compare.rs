//! Compares two states field by field. It walks their saved form, so no field can be forgotten.

use serde_json::Value;

use super::state::Campaign;
use crate::campaign::{Id, RecordId};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub subject: String,
    pub field: String,
    pub old: String,
    pub new: String,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}: {} {} → {}",
            self.subject, self.field, self.old, self.new
        )
    }
}

/// Fields that hold the ids of characters.
const PEOPLE: [&str; 6] = ["who", "members", "leader", "navigator", "handler", "One"];
/// Records whose names add nothing to the names of their fields.
pub(super) const PLAIN: [&str; 6] = [
    "sheet",
    "vitals",
    "orders",
    "afflictions",
    "stores",
    "Amount",
];

struct Comparer<'a> {
    states: [&'a Campaign; 2],
    found: Vec<Difference>,
}

pub fn compare(old: &Campaign, new: &Campaign) -> Vec<Difference> {
    let mut comparer = Comparer {
        states: [old, new],
        found: Vec::new(),
    };
    comparer.walk(
        "Campaign",
        "",
        [&without_records(old), &without_records(new)],
    );
    for kind in new.kinds() {
        for id in kind.ids(new) {
            let name = kind.name(new, id).unwrap_or_default();
            match (kind.saved(old, id), kind.saved(new, id)) {
                (Some(before), Some(after)) => comparer.walk(name, "", [&before, &after]),
                _ => comparer.note(name, "exists", ["no".into(), "yes".into()]),
            }
        }
        for id in kind.ids(old) {
            if kind.name(new, id).is_none() {
                let name = kind.name(old, id).unwrap_or_default();
                comparer.note(name, "exists", ["yes".into(), "no".into()]);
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
        for id in kind.ids(campaign) {
            kind.remove(&mut rest, id);
        }
    }
    serde_json::to_value(rest).unwrap_or_default()
}

/// What a person would call an item of a list.
pub(super) fn name_in_list(item: &Value) -> Option<&str> {
    let named = item.get("sheet").unwrap_or(item);
    ["name", "location", "text"]
        .iter()
        .find_map(|key| named.get(key)?.as_str())
}

/// An object's fields, or a list's records by name.
fn children(value: &Value) -> Option<Vec<(&str, &Value)>> {
    match value {
        Value::Null => Some(Vec::new()),
        Value::Object(fields) => Some(
            fields
                .iter()
                .map(|(key, value)| (key.as_str(), value))
                .collect(),
        ),
        Value::Array(items) => items
            .iter()
            .map(|item| Some((name_in_list(item)?, item)))
            .collect(),
        _ => None,
    }
}

impl Comparer<'_> {
    fn note(&mut self, subject: &str, field: &str, [old, new]: [String; 2]) {
        self.found.push(Difference {
            subject: subject.into(),
            field: field.trim().replace('_', " "),
            old,
            new,
        });
    }

    fn walk(&mut self, subject: &str, path: &str, [old, new]: [&Value; 2]) {
        if old == new {
            return;
        }
        let Some((before, after)) = children(old).zip(children(new)) else {
            return self.note(
                subject,
                path,
                [self.shown(0, path, old, new), self.shown(1, path, new, old)],
            );
        };
        let added = after
            .iter()
            .filter(|(key, _)| before.iter().all(|(known, _)| known != key));
        for (key, _) in before.iter().chain(added) {
            let sides = [&before, &after].map(|side| {
                side.iter()
                    .find(|(known, _)| known == key)
                    .map_or(&Value::Null, |(_, value)| value)
            });
            let path = if PLAIN.contains(key) {
                path.into()
            } else {
                format!("{path} {key}")
            };
            self.walk(subject, &path, sides);
        }
    }

    /// A field at its default is not saved, so the other side tells what kind of nothing it is.
    fn shown(&self, side: usize, path: &str, value: &Value, other: &Value) -> String {
        let is_person = PEOPLE.iter().any(|field| path.ends_with(field));
        match (value, other) {
            (Value::Number(id), _) if is_person => self.states[side]
                .name(Id::new(RecordId(id.as_u64().unwrap_or(0) as u32)))
                .into(),
            (Value::Null, Value::Number(_)) if !is_person => "0".into(),
            (Value::Null, Value::Bool(_)) | (Value::Bool(false), _) => "no".into(),
            (Value::Null, _) => "–".into(),
            (Value::Bool(true), _) => "yes".into(),
            (Value::String(text), _) => text.clone(),
            (Value::Array(items), _) => items
                .iter()
                .map(|item| self.shown(side, path, item, other))
                .collect::<Vec<_>>()
                .join(", "),
            _ => value.to_string(),
        }
    }
}
