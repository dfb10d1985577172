//! The two sections of a card's file. Only what is plainly for the players goes to them.

use crate::{input::lookup, wording::join};

pub const PLAYERS: &str = "## For the players";
pub const GM: &str = "## GM notes";

/// Each is None where the file does not have it.
#[derive(Default)]
pub struct Sections {
    pub text: Option<String>,
    pub notes: Option<String>,
}

fn is_heading(line: &str, heading: &str) -> bool {
    lookup::same(&join(line.split_whitespace(), " "), heading)
}

pub fn has_notes(file: &str) -> bool {
    file.lines().any(|line| is_heading(line, GM))
}

/// A heading, a callout, a comment or a label: the ways that people set secrets apart.
fn may_begin_a_secret(line: &str) -> bool {
    let start = line
        .trim_start()
        .trim_start_matches(['*', '_', '(', '[', '-', ' '])
        .to_lowercase();
    let is_label = ["gm", "dm", "secret", "secrets"].contains(
        &start
            .split(|letter: char| !letter.is_alphabetic())
            .next()
            .unwrap_or_default(),
    );
    is_label
        || line.trim_start().starts_with('#')
        || ["[!", "%%", "<!--"].iter().any(|mark| line.contains(mark))
}

fn needs_a_guard(line: &str, is_for_players: bool) -> bool {
    let line = line.trim_start_matches('\\');
    is_heading(line, PLAYERS)
        || is_heading(line, GM)
        || (is_for_players && may_begin_a_secret(line))
}

/// A backslash keeps a line of a card from ending its section when the file is read again.
pub fn guarded(text: &str, is_for_players: bool) -> String {
    let guard = |line: &str| {
        if needs_a_guard(line, is_for_players) {
            format!("\\{line}")
        } else {
            line.into()
        }
    };
    join(text.lines().map(guard), "\n")
}

pub fn read(body: &str) -> Sections {
    let mut sections = Sections::default();
    let mut is_for_players = false;
    for line in body.lines() {
        if is_heading(line, PLAYERS) {
            is_for_players = true;
            sections.text.get_or_insert_default();
            continue;
        }
        if is_heading(line, GM) {
            is_for_players = false;
            sections.notes.get_or_insert_default();
            continue;
        }
        let line = match line.strip_prefix('\\') {
            Some(rest) if needs_a_guard(line, is_for_players) => rest,
            _ => {
                is_for_players &= !may_begin_a_secret(line);
                line
            }
        };
        let section = if is_for_players {
            &mut sections.text
        } else {
            &mut sections.notes
        };
        if section.is_some() || !line.trim().is_empty() {
            *section.get_or_insert_default() += &format!("{line}\n");
        }
    }
    sections
}
