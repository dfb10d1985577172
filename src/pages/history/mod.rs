//! Pages about the past: one entry, the log, a comparison, dice statistics and charts.

mod charts;
mod comparison;
mod entries;
mod statistics;

pub use charts::{STORES, Series, VITALS, charts, highest, stores, value_at, vitals};
pub use comparison::comparison;
pub use entries::{Rolls, entry, log, tone, with_gaps};
pub use statistics::statistics;
