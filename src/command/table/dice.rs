//! Commands that roll.

use crate::{
    campaign::{Event, Request, roll::Roll},
    command::{
        Args, Command, Game, Offer, Outcome, RollRequest,
        roll::{
            Reader, {self},
        },
        spec::*,
    },
    dice::TypedDice,
    input::{lookup::same, words::CommandLine},
    pages::{
        Page,
        odds::{Odds, success_table},
    },
    refusal::{Result, refuse},
};

/// How far back `again` and `mishap` look, in entries.
const RECENT: usize = 400;

fn pool(help: &'static str) -> Param {
    text("roll", help).offer(Offer::Roll)
}

fn order((roll, typed): (Roll, Option<TypedDice>)) -> Request {
    Request {
        typed,
        ..Event::Roll(roll).into()
    }
}

impl Args<'_> {
    pub fn reader(&self) -> Reader<'_> {
        Reader {
            campaign: self.campaign,
            selected: self.selected,
        }
    }
}

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "roll",
            "Roll a Test, a Contest, a group Test or other dice",
            "roll bram agi+athletics +gear push 1",
            Run::Request(|a| a.reader().roll(a.words("roll")).map(order)),
        )
        .alias(&["r", "test"])
        .takes([pool(
            "5 · bram agi+athletics -1 · 7 vs 5 · all stamina · 3d6+2; end with rolled … or sixes …",
        )]),
        command(
            "odds",
            "Show the exact odds of a roll, or the success table",
            "odds 7 vs 5",
            Run::Page(odds),
        )
        .takes([pool("As for roll").optional()]),
        command("again", "Repeat the last roll with new dice", "again", Run::Game(again)),
        command(
            "pursuit",
            "Roll the next stage of a chase, evader first",
            "pursuit ysa foot vs 5 for the rooftops",
            Run::Request(|a| {
                if a.text("roll").is_some_and(|it| it.eq_ignore_ascii_case("end")) {
                    return Ok(Event::EndPursuit.into());
                }
                a.reader().pursuit(a.words("roll")).map(order)
            }),
        )
        .alias(&["chase"])
        .takes([pool(
            "Two sides, each a pool or foot, mounted, vehicle, route, terrain or hiding; swap; or end",
        )]),
        command(
            "mishap",
            "Record what the last Mishap led to",
            "mishap the rope frays through",
            Run::Game(consequence),
        )
        .takes([text("consequence", "One line for the log")]),
        command(
            "name",
            "Save a roll under a name, or forget the name",
            "name climb bram agi+athletics",
            Run::Event(|a| {
                let text = a.has("roll").then(|| a.reader().roll(a.words("roll"))).transpose()?;
                let text = text.map(|(roll, _)| {
                    roll::write(&Roll { label: String::new(), ..roll }, &|id| format!("#{id}"))
                });
                let name: String = a.get("name")?;
                if a.campaign.characters.iter().any(|it| same(it.name(), &name)) {
                    return refuse(format!("{name} is a character"), "choose another name for the roll");
                }
                Ok(Event::NameRoll { name, text })
            }),
        )
        .takes([
            word("name", "Then `roll NAME` rolls it"),
            pool("As for roll; leave it out to forget the name").optional(),
        ]),
    ]
}

fn odds(a: &Args) -> Result<Page> {
    if a.has("roll") {
        return Ok(Odds::of(&a.reader().roll(a.words("roll"))?.0.kind, a.campaign)?.page(24));
    }
    Ok(success_table())
}

fn again(a: &Args, game: &mut Game) -> Result<Outcome> {
    let last = game
        .store
        .entries()
        .take(RECENT)
        .find_map(|entry| RollRequest::recall(&entry, a.campaign));
    let Some(last) = last.map(|it| it.line(a.campaign)) else {
        return refuse("there is no recent roll to repeat", "roll something first");
    };
    game.run(&CommandLine::new(&format!(
        "{}{}{last}",
        if a.forced { "force " } else { "" },
        if a.secret { "secret " } else { "" }
    )))
}

fn consequence(a: &Args, game: &mut Game) -> Result<Outcome> {
    let mishap = game.store.entries().take(RECENT).find_map(|entry| {
        let report = entry
            .reports
            .iter()
            .find(|report| !report.prompts().is_empty())?;
        Some((entry.n, report.clone()))
    });
    let Some((n, report)) = mishap else {
        return refuse("there is no recent Mishap", "write a `note` instead");
    };
    let event = Event::Consequence {
        mishap: report.into(),
        text: a.get("consequence")?,
    };
    game.commit(a.did, Some(n), |_| {
        Ok(Request {
            secret: a.secret,
            ..event.into()
        })
    })
}
