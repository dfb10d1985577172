//! Every test, in one binary so that it links once.

// A helper that fails is a test that fails.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod amounts;
mod commands;
mod completion;
mod corrections;
mod dice;
mod docs;
mod exchange;
mod forecast;
mod future;
mod harness;
mod names;
mod properties;
mod review;
mod rosters;
mod rules;
mod rulings;
mod saves;
mod scenes;
mod screens;
mod secrets;
mod shell;
#[cfg(unix)]
mod terminal;
mod town;
mod world;
