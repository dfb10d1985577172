//! How values are written in a save, so that it is short and reads like the screen.

/// Saves a [`crate::input::Value`] as the text that the GM would type.
macro_rules! saved_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
            where
                S: serde::Serializer,
            {
                serializer.serialize_str(&$crate::input::Value::write(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                let text = String::deserialize(deserializer)?;
                $crate::input::Value::read(&text).map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use saved_as_text;

/// Keeps saves short: a field at its default is left out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
