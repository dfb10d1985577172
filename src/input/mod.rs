//! Reading what a person types: words, values, names and the fields of a record.

pub(crate) mod field;
pub(crate) mod keyword;
pub(crate) mod lookup;
pub(crate) mod value;
pub mod words;

pub use keyword::Keyword;
pub use value::Value;
