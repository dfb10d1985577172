//! The manual tells the truth. `UPDATE_DOCS=1 cargo test docs` writes its generated pages anew.

use std::fs;

use veyrath::{
    command::{Command, Outcome, SECTIONS},
    exchange::markdown,
    input::words::CommandLine,
    pages::{Page, reference::TOPICS},
    rules::Ruleset,
    tui::keys::Keymap,
};

use crate::harness::{Player, Table, project};

const MARK: &str = "<!-- The rest is generated: UPDATE_DOCS=1 cargo test docs -->\n";

/// A page's text up to the mark is written by hand.
#[track_caller]
fn check_generated(name: &str, body: &str) {
    let path = project("docs").join(name);
    let old = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let by_hand = old.split(MARK).next().unwrap();
    let new = format!("{by_hand}{MARK}\n{}\n", body.trim());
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
fn as_markdown(page: &Page, depth: usize) -> String {
    markdown::write(page, depth).replace("\\`", "`") + "\n"
}

/// Its help, with its usage under the heading.
fn command_section(command: &Command) -> String {
    let page = Page {
        title: command.name.into(),
        ..command.page()
    };
    let usage = format!("\n\n`{}`\n\n", command.usage());
    as_markdown(&page, 3).replacen("\n\n", &usage, 1)
}

#[test]
fn the_commands_page_lists_every_command() {
    let mut body = String::new();
    for section in SECTIONS {
        body += &format!("## {}\n\n", section.title);
        for command in section.commands {
            body += &command_section(command);
        }
    }
    check_generated("commands.md", &body);
}

#[test]
fn the_keys_page_lists_every_key() {
    let manual = as_markdown(&Keymap::default().manual(), 1);
    let (_title, body) = manual.split_once('\n').unwrap();
    check_generated("keys.md", body);
}

#[test]
fn the_rules_page_holds_every_topic_and_house_rule() {
    let outcome = Table::new(&[]).game.run(&CommandLine::new("house"));
    let Ok(Outcome::Page(house_rules)) = outcome else {
        panic!("`house` lists nothing")
    };

    let mut body = String::new();
    for topic in TOPICS.iter() {
        body += &as_markdown(&topic.page(Ruleset::book()), 2);
    }
    body += &as_markdown(&house_rules, 2);
    check_generated("rules.md", &body);
}

/// A row of a table in the first session.
struct Step<'a> {
    keys: String,
    /// What the keys stand for.
    commands: Vec<&'a str>,
    then_shows: &'a str,
}

impl<'a> Step<'a> {
    /// The commands are in code spans, and what shows is in quotes.
    fn read(row: &'a str) -> Self {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let ["", keys, commands, result, ..] = cells[..] else {
            panic!("this row has too few cells: {row}")
        };
        Self {
            keys: keys
                .replace("<kbd>", " ")
                .replace("</kbd>", " ")
                .replace('`', "'"),
            commands: commands.split('`').skip(1).step_by(2).collect(),
            then_shows: result.split('"').nth(1).unwrap(),
        }
    }
}

fn new_salt_campaign() -> Table {
    Table::made(|library| library.create("Salt", Some("12 Septar 1287 0600")).unwrap())
}

#[test]
fn the_first_session_plays_as_written_by_keys_and_by_commands() {
    let page = fs::read_to_string(project("docs/first-session.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with("| <kbd>"));
    let steps: Vec<_> = rows.map(Step::read).collect();
    assert!(steps.len() > 15);

    let mut by_keys = Player::at(new_salt_campaign());
    let mut by_commands = new_salt_campaign();
    for step in steps {
        by_keys.press(&step.keys).shows(step.then_shows);
        by_commands.play(&step.commands);
        assert_eq!(by_keys.campaign(), by_commands.campaign(), "{}", step.keys);
    }
}

#[test]
fn the_commands_on_the_job_pages_play_as_one_evening() {
    let mut table = new_salt_campaign();
    for job in ["prepare", "travel", "fight", "town", "review"] {
        let page = fs::read_to_string(project(&format!("docs/{job}.md"))).unwrap();
        let blocks = page
            .split("```")
            .filter_map(|block| block.strip_prefix("text"));
        let lines: Vec<_> = blocks
            .flat_map(str::lines)
            .filter(|line| !line.is_empty())
            .collect();
        assert!(lines.len() > 5, "{job}");
        table.play(&lines);
    }
    table.says("export recap", "Odo waves them off");
}
