//! Runs lines against a campaign, and prints what comes of each.

use std::{io::Read, path::Path};

use super::{Exit, output::Output};
use crate::{
    campaign::forecast::Progress,
    command::{Game, Outcome},
    exchange::decode,
    input::words::CommandLine,
    pages::{
        forecast,
        history::{
            Rolls, {self},
        },
    },
    refusal::{OnFile, Result, refuse},
    store::read_limited,
};

const MAX_MEGABYTES: u64 = 64;

/// With no file, or `-`, standard input.
pub fn read(file: Option<&Path>) -> Result<String> {
    let mut bytes = Vec::new();
    match file.filter(|path| *path != Path::new("-")) {
        Some(path) => bytes = read_limited(path, MAX_MEGABYTES)?,
        None => drop(
            std::io::stdin()
                .take((MAX_MEGABYTES << 20) + 1)
                .read_to_end(&mut bytes)
                .on("read", Path::new("standard input"))?,
        ),
    }
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return refuse(
            format!("the script is over {MAX_MEGABYTES} MB"),
            "split it up",
        );
    }
    Ok(decode(&bytes))
}

/// Each command with its line number. `#` begins a comment line, and `>` continues the line above.
pub fn lines(script: &str) -> impl Iterator<Item = (Option<usize>, CommandLine)> {
    let mut lines = script.lines().map(str::trim).zip(1..).peekable();
    std::iter::from_fn(move || {
        let (first, number) = lines.find(|(line, _)| !line.is_empty() && !line.starts_with('#'))?;
        let mut text = first.to_owned();
        while let Some((more, _)) = lines.next_if(|(line, _)| line.starts_with('>')) {
            text.extend(["\n", more[1..].trim_start()]);
        }
        Some((Some(number), CommandLine::new(&text)))
    })
}

/// Each entry is synced as it is made. The snapshot is written once, at the end.
pub fn run(
    mut game: Game,
    lines: impl IntoIterator<Item = (Option<usize>, CommandLine)>,
    out: &mut Output,
) -> Result<Exit> {
    let mut result = Ok(Exit::Done);
    for (number, line) in lines {
        let outcome = game.run(&line);
        out.notices(&mut game.store);
        let place = number.map(|number| format!("line {number}"));
        result = match outcome {
            Ok(Outcome::Quit) => break,
            Ok(outcome) => show(outcome, out),
            Err(refusal) => Err(place
                .iter()
                .fold(refusal, |refusal, place| refusal.at(place))),
        };
        if let (Ok(Exit::Stopped), Some(place)) = (&result, place) {
            out.warn(&format!(
                "{place}: the advance stopped early; go on with `continue`, or add `nonstop`"
            ));
        }
        if result != Ok(Exit::Done) {
            break;
        }
    }
    if let Err(refusal) = game.store.settle() {
        out.warn(&format!(
            "everything is in the journal, but campaign.ron is behind: {refusal}"
        ));
    }
    result
}

fn show(outcome: Outcome, out: &mut Output) -> Result<Exit> {
    match outcome {
        Outcome::Done(entry) => {
            out.body(&history::entry(&entry, Rolls::Folded));
            if entry.is_stopped_leg() {
                return Ok(Exit::Stopped);
            }
        }
        Outcome::Page(page) | Outcome::Proposal(page, _) => out.page(&page),
        Outcome::Note(text) | Outcome::Text(text) => out.line(&text),
        Outcome::Forecast(plans) => {
            for (plan, (start, result)) in plans.run(&Progress::default())?.iter().enumerate() {
                out.page(&forecast::page(&plans.title(plan), result, start));
            }
        }
        Outcome::Quit => {}
    }
    Ok(Exit::Done)
}
