//! A campaign dashboard for game masters of the HEX role-playing game.
//!
//! Each module imports only from those below it:
//!
//! | Module | Job |
//! |---|---|
//! | [`cli`], [`tui`] | The two front ends |
//! | [`command`] | The command table and its language |
//! | [`exchange`], [`pages`] | Files for other programs, and read-only pages |
//! | [`story`] | What an audience is told of the history |
//! | [`store`] | The journal and snapshots |
//! | [`campaign`] | The state, its events and the reducer |
//! | [`rules`] | The rulebook as pure functions |
//! | [`dice`] | Notation, rolling and odds |
//! | [`input`] | Reading what a person types |
//! | [`refusal`], [`wording`] | Saying no, and saying things in English |

pub mod campaign;
pub mod cli;
pub mod command;
pub mod dice;
pub mod exchange;
pub mod input;
pub mod pages;
pub mod refusal;
pub mod rules;
pub mod store;
pub mod story;
pub mod tui;
pub mod wording;
