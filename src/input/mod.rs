//! Reading what a person types: words, values, names and the fields of a record.

pub mod field;
pub mod keyword;
pub mod lookup;
pub mod value;
pub mod words;

pub use keyword::Keyword;
pub use value::Value;
