//! The manual tells the truth. `UPDATE_DOCS=1 cargo test docs` writes its generated pages anew.

use std::fs;

use veyrath::{
    command::SECTIONS,
    exchange::markdown,
    pages::{Page, reference::TOPICS},
    rules::Ruleset,
    tui::keys::Keymap,
};

use crate::harness::{Player, Table, project};

const MARK: &str = "<!-- The rest is generated: UPDATE_DOCS=1 cargo test docs -->\n";

/// A page's text up to the mark is written by hand.
#[track_caller]
fn generated(name: &str, body: &str) {
    let path = project("docs").join(name);
    let old = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let new = format!(
        "{}{MARK}\n{}\n",
        old.split(MARK).next().unwrap(),
        body.trim()
    );
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, new).unwrap();
    } else {
        assert!(
            old == new,
            "docs/{name} is out of date; run UPDATE_DOCS=1 cargo test docs"
        );
    }
}

/// Code spans in the help's own text stay code spans.
fn written(page: &Page, depth: usize) -> String {
    markdown::write(page, depth).replace("\\`", "`") + "\n"
}

#[test]
fn the_commands_page_lists_every_command() {
    let command = |it: &veyrath::command::Command| {
        written(
            &Page {
                title: it.name.into(),
                ..it.page()
            },
            3,
        )
        .replacen("\n\n", &format!("\n\n`{}`\n\n", it.usage()), 1)
    };
    let sections = SECTIONS.iter().map(|section| {
        let commands: String = section.commands.iter().map(|row| command(row)).collect();
        format!("## {}\n\n{commands}", section.title)
    });
    generated("commands.md", &sections.collect::<String>());
}

#[test]
fn the_keys_page_lists_every_key() {
    generated(
        "keys.md",
        written(&Keymap::default().manual(), 1)
            .split_once('\n')
            .unwrap()
            .1,
    );
}

#[test]
fn the_rules_page_holds_every_topic_and_house_rule() {
    let house = Table::new(&[])
        .game
        .run(&veyrath::input::words::CommandLine::new("house"));
    let Ok(veyrath::command::Outcome::Page(house)) = house else {
        panic!("`house` lists nothing")
    };
    generated(
        "rules.md",
        &TOPICS
            .iter()
            .map(|topic| topic.page(Ruleset::book()))
            .chain([house])
            .map(|page| written(&page, 2))
            .collect::<String>(),
    );
}

/// Each row of its tables has keys to press, the command that they stand for, and what then shows.
#[test]
fn the_first_session_plays_as_written_by_keys_and_by_commands() {
    let new =
        || Table::made(|library| library.create("Salt", Some("12 Septar 1287 0600")).unwrap());
    let (mut by_keys, mut by_commands) = (Player::at(new()), new());
    let page = fs::read_to_string(project("docs/first-session.md")).unwrap();
    let rows: Vec<Vec<_>> = page
        .lines()
        .filter(|line| line.starts_with("| <kbd>"))
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    assert!(rows.len() > 15);
    for row in rows {
        let keys = row[1]
            .replace("<kbd>", " ")
            .replace("</kbd>", " ")
            .replace('`', "'");
        by_keys
            .press(&keys)
            .shows(row[3].split('"').nth(1).unwrap());
        row[2]
            .split('`')
            .skip(1)
            .step_by(2)
            .for_each(|line| drop(by_commands.run(line)));
        assert_eq!(by_keys.campaign(), by_commands.campaign(), "{keys}");
    }
}
