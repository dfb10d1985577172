//! Nothing is ever lost.

mod crashes;
mod damage;
mod formats;
mod gaps;
mod history;
mod lines;
mod locks;
#[cfg(unix)]
mod paths;
