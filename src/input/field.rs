//! Named, editable fields. One table of them serves a command, its form, its help and a CSV column.

use crate::refusal::Result;

pub struct Field<T> {
    pub name: &'static str,
    pub help: &'static str,
    pub choices: &'static [&'static str],
    pub get: fn(&T) -> String,
    pub set: fn(&mut T, &str) -> Result<()>,
}

/// A [`Field`] that reads and writes one place of type `$type` as a [`crate::input::Value`].
#[macro_export]
macro_rules! field {
    ($name:literal, $type:ty, $($place:ident).+, $help:literal) => {
        $crate::input::field::Field {
            name: $name,
            help: $help,
            choices: <$type as $crate::input::Value>::CHOICES,
            get: |it| $crate::input::Value::write(&it.$($place).+),
            set: |it, text| {
                it.$($place).+ = <$type as $crate::input::Value>::read(text)?;
                Ok(())
            },
        }
    };
}

/// New text for some fields, applied in order.
pub struct Edits<T: 'static>(pub Vec<(&'static Field<T>, String)>);

impl<T> Clone for Edits<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Edits<T> {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(field, _)| field.name == name)
    }

    pub fn apply(&self, to: &mut T) -> Result<()> {
        self.0.iter().try_for_each(|(field, text)| {
            (field.set)(to, text).map_err(|refusal| refusal.at(field.name))
        })
    }
}

/// `name old → new` for each field that differs.
pub fn differences<'a, T: 'a>(
    fields: impl IntoIterator<Item = &'a Field<T>>,
    old: &T,
    new: &T,
) -> Vec<String> {
    let shown = |text: String| if text.is_empty() { "none".into() } else { text };
    fields
        .into_iter()
        .map(|field| {
            (
                field.name.replace('_', " "),
                (field.get)(old),
                (field.get)(new),
            )
        })
        .filter(|(_, old, new)| old != new)
        .map(|(name, old, new)| format!("{name} {} → {}", shown(old), shown(new)))
        .collect()
}
