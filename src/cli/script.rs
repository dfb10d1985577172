//! Runs lines against a campaign, and prints what comes of each.

use std::{io::Read, path::Path};

use super::output::{Exit, Output, pass_on_notices, warn};
use crate::{
    campaign::{audience::Audience, forecast::Progress, view::MapView},
    command::{Game, Outcome},
    exchange::decode,
    input::words::CommandLine,
    pages::{
        forecast,
        history::{
            Rolls, {self},
        },
        routes, world,
    },
    refusal::{OnFile, Result, refuse},
    store::read_limited,
    tui::map_lines,
};

const MAX_MEGABYTES: u64 = 64;

pub fn read(file: Option<&Path>) -> Result<String> {
    if let Some(path) = file
        && path != Path::new("-")
    {
        return Ok(decode(&read_limited(path, MAX_MEGABYTES)?));
    }
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    std::io::stdin()
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .on("read", Path::new("standard input"))?;
    if bytes.len() as u64 > limit {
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

pub fn run(
    mut game: Game,
    lines: impl IntoIterator<Item = (Option<usize>, CommandLine)>,
    out: &mut Output,
) -> Result<Exit> {
    let result = run_until_stopped(&mut game, lines, out);
    if let Err(refusal) = game.store.settle() {
        warn(&format!(
            "everything is in the journal, but campaign.ron is behind: {refusal}"
        ));
    }
    pass_on_notices(&mut game.store);
    result
}

fn run_until_stopped(
    game: &mut Game,
    lines: impl IntoIterator<Item = (Option<usize>, CommandLine)>,
    out: &mut Output,
) -> Result<Exit> {
    for (number, line) in lines {
        let outcome = game.run(&line);
        pass_on_notices(&mut game.store);
        let exit = match (outcome, number) {
            (Ok(Outcome::Quit), _) => break,
            (Ok(outcome), _) => show(outcome, game, out)?,
            (Err(refusal), Some(number)) => return Err(refusal.at(format!("line {number}"))),
            (Err(refusal), None) => return Err(refusal),
        };
        if exit == Exit::Stopped {
            if let Some(number) = number {
                warn(&format!(
                    "line {number}: the advance stopped early; go on with `continue`, or add `nonstop`"
                ));
            }
            return Ok(exit);
        }
    }
    Ok(Exit::Done)
}

fn show(outcome: Outcome, game: &Game, out: &mut Output) -> Result<Exit> {
    let campaign = game.campaign();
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
        Outcome::Routes(trip) => out.page(&routes::page(
            &trip.compare(campaign, &Progress::default())?,
            &trip,
            campaign,
        )),
        Outcome::Map => {
            const WIDTH: u16 = 78;
            let map = MapView::of(campaign, Audience::Gm);
            if !map.places.is_empty() {
                out.line(&map_lines(&map, WIDTH).join("\n"));
            }
            out.page(&world::roads(campaign));
        }
        Outcome::Charts => out.page(&game.charts()?),
        Outcome::Suspend | Outcome::Quit => {}
    }
    Ok(Exit::Done)
}
