//! Pages about the past: one entry, the log, a Day, a comparison, dice statistics and charts.

mod charts;
mod comparison;
mod days;
mod entries;
mod statistics;

pub use charts::{chart, charts, range};
pub use comparison::comparison;
pub use days::day;
pub use entries::{Rolls, entry, log, tone, with_gaps};
pub use statistics::statistics;
