//! Named, editable fields. One table of them serves a command, its form, its help and a CSV column.

use std::sync::Arc;

use crate::refusal::{Result, refuse};

pub struct Field<T> {
    pub name: &'static str,
    pub help: &'static str,
    pub choices: &'static [&'static str],
    pub get: fn(&T) -> String,
    pub set: fn(&mut T, &str) -> Result<()>,
}

impl<T: Clone> Field<T> {
    /// A field that can hold the text as it is, sign and all, is simply set.
    fn change(&self, record: &mut T, text: &str) -> Result<()> {
        let Err(refusal) = (self.set)(record, text) else {
            return Ok(());
        };
        let Some(size) = text.strip_prefix(['+', '-', '−']) else {
            return Err(refusal);
        };
        // A copy reads the size, which puts it in the same unit as the present value.
        let mut copy = record.clone();
        (self.set)(&mut copy, size)?;
        let (present, size) = ((self.get)(record), (self.get)(&copy));
        if present.is_empty() && text.starts_with('+') {
            return (self.set)(record, &size);
        }
        let (Some((old, unit)), Some((step, _))) =
            (number_and_unit(&present), number_and_unit(&size))
        else {
            return refuse(
                "there is no amount to change",
                "give the new value, with no sign",
            );
        };
        let new = if text.starts_with('+') {
            old + step
        } else {
            old - step
        };
        if new < 0.0 {
            return refuse(
                format!("{present} is less than {size}"),
                format!("write {}=0", self.name),
            );
        }
        (self.set)(
            record,
            &format!("{}{unit}", (new * 1000.0).round() / 1000.0),
        )
    }
}

/// Of a value that is written like `3` or `1.5 kg`.
fn number_and_unit(written: &str) -> Option<(f64, &str)> {
    let (number, unit) = written.split_once(' ').unwrap_or((written, ""));
    Some((number.parse().ok()?, unit))
}

/// A [`Field`] that reads and writes one place of type `$type` as a [`crate::input::Value`].
#[macro_export]
macro_rules! field {
    ($name:literal, $type:ty, $($place:ident).+, $help:literal) => {
        $crate::input::field::Field {
            name: $name,
            help: $help,
            choices: <$type as $crate::input::Value>::CHOICES,
            get: |record| $crate::input::Value::write(&record.$($place).+),
            set: |record, text| {
                record.$($place).+ = <$type as $crate::input::Value>::read(text)?;
                Ok(())
            },
        }
    };
}

/// New values for some fields, applied in order.
pub struct Edits<T: 'static>(Vec<Edit<T>>);

enum Edit<T: 'static> {
    /// As a person typed it. It is read against the record, since one field can limit another.
    Text(&'static Field<T>, String),
    /// As `Text`, where `+1` or `-2kg` changes the value that the record has.
    Change(&'static Field<T>, String),
    /// A value that is known already, for the field of this name.
    Known(&'static str, Arc<dyn Fn(&mut T) + Send + Sync>),
}

impl<T> Edit<T> {
    fn name(&self) -> &'static str {
        match self {
            Self::Text(field, _) | Self::Change(field, _) => field.name,
            Self::Known(name, _) => name,
        }
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Edit<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Text(field, text) => Self::Text(field, text.clone()),
            Self::Change(field, text) => Self::Change(field, text.clone()),
            Self::Known(name, set) => Self::Known(name, set.clone()),
        }
    }
}

impl<T> Default for Edits<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Clone for Edits<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Edits<T> {
    /// Each of the `fields` for which `text` has something.
    pub fn typed<'a>(
        fields: impl IntoIterator<Item = &'static Field<T>>,
        text: impl Fn(&str) -> Option<&'a str>,
    ) -> Self {
        let edit = |field: &'static Field<T>| Some(Edit::Text(field, text(field.name)?.into()));
        Self(fields.into_iter().filter_map(edit).collect())
    }

    /// Sets one field to a value that needs no reading, in place of any text for it.
    pub fn with(self, name: &'static str, set: impl Fn(&mut T) + Send + Sync + 'static) -> Self {
        let mut edits = self.without(name);
        edits.0.push(Edit::Known(name, Arc::new(set)));
        edits
    }

    /// For a record that exists already: an amount with a sign is a change to it.
    pub fn or_changes(self) -> Self {
        let as_change = |edit| match edit {
            Edit::Text(field, text) => Edit::Change(field, text),
            other => other,
        };
        Self(self.0.into_iter().map(as_change).collect())
    }

    /// With one more typed field, which applies before the rest.
    pub fn first(
        mut self,
        fields: impl IntoIterator<Item = &'static Field<T>>,
        name: &str,
        text: &str,
    ) -> Self {
        if let Some(field) = fields.into_iter().find(|field| field.name == name) {
            self.0.insert(0, Edit::Text(field, text.into()));
        }
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|edit| edit.name() != name);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|edit| edit.name() == name)
    }

    /// What was typed for a field.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find_map(|edit| match edit {
            Edit::Text(field, text) | Edit::Change(field, text) if field.name == name => {
                Some(text.as_str())
            }
            _ => None,
        })
    }

    pub fn applied_to(&self, record: &T) -> Result<T>
    where
        T: Clone,
    {
        let mut copy = record.clone();
        self.apply(&mut copy)?;
        Ok(copy)
    }

    pub fn apply(&self, record: &mut T) -> Result<()>
    where
        T: Clone,
    {
        for edit in &self.0 {
            match edit {
                Edit::Text(field, text) => {
                    (field.set)(record, text).map_err(|refusal| refusal.at(field.name))?
                }
                Edit::Change(field, text) => field
                    .change(record, text)
                    .map_err(|refusal| refusal.at(field.name))?,
                Edit::Known(_, set) => set(record),
            }
        }
        Ok(())
    }
}

/// `name old → new` for each field that differs.
pub fn differences<'a, T: 'a>(
    fields: impl IntoIterator<Item = &'a Field<T>>,
    old: &T,
    new: &T,
) -> Vec<String> {
    let shown = |text: String| if text.is_empty() { "none".into() } else { text };
    let mut differences = Vec::new();
    for field in fields {
        let (before, after) = ((field.get)(old), (field.get)(new));
        if before != after {
            let name = field.name.replace('_', " ");
            differences.push(format!("{name} {} → {}", shown(before), shown(after)));
        }
    }
    differences
}
