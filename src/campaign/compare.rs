//! Compares two states field by field. It walks their saved form, so no field can be forgotten.

use serde::Serialize;
use serde_json::Value;

use super::state::{Campaign, CharacterId};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub subject: String,
    pub field: String,
    pub old: String,
    pub new: String,
}

/// Fields that hold the ids of characters.
const PEOPLE: [&str; 5] = ["members", "leader", "navigator", "handler", "One"];
/// Records whose names add nothing to the names of their fields.
const PLAIN: [&str; 6] = [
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
    let rest = |it: &Campaign| {
        json(&Campaign {
            characters: Vec::new(),
            groups: Vec::new(),
            sources: Vec::new(),
            last_id: 0,
            ..it.clone()
        })
    };
    comparer.walk("Campaign", "", [&rest(old), &rest(new)]);
    comparer.records(&old.characters, &new.characters, |it| (it.id.0, it.name()));
    comparer.records(&old.groups, &new.groups, |it| (it.id.0, &it.name));
    comparer.records(&old.sources, &new.sources, |it| (it.id.0, &it.name));
    comparer.found
}

fn json(record: &impl Serialize) -> Value {
    serde_json::to_value(record).unwrap_or_default()
}

/// An object's fields, or a list's records by name.
fn children(value: &Value) -> Option<Vec<(&str, &Value)>> {
    let name = |item| {
        ["name", "location", "text"]
            .iter()
            .find_map(|key| Value::get(item, key)?.as_str())
    };
    match value {
        Value::Null => Some(Vec::new()),
        Value::Object(fields) => Some(
            fields
                .iter()
                .map(|(key, value)| (key.as_str(), value))
                .collect(),
        ),
        Value::Array(items) => items.iter().map(|item| Some((name(item)?, item))).collect(),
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

    fn records<T: Serialize + PartialEq>(
        &mut self,
        old: &[T],
        new: &[T],
        key: impl Fn(&T) -> (u32, &str),
    ) {
        for record in new {
            match old.iter().find(|it| key(it).0 == key(record).0) {
                Some(before) if before == record => {}
                Some(before) => self.walk(key(record).1, "", [&json(before), &json(record)]),
                None => self.note(key(record).1, "exists", ["no".into(), "yes".into()]),
            }
        }
        for gone in old
            .iter()
            .filter(|record| new.iter().all(|it| key(it).0 != key(record).0))
        {
            self.note(key(gone).1, "exists", ["yes".into(), "no".into()]);
        }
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
                .name(CharacterId(id.as_u64().unwrap_or(0) as u32))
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
