//! Commands for help, the rules and house rules.

use crate::{
    campaign::Event,
    command::{Args, Command, Game, Offer, Outcome, help, spec::*},
    pages::Page,
    refusal::Result,
    rules::{Ruleset, house::Setting},
};

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "help",
            "List the commands, or explain one",
            "help roll",
            Run::Page(|a| {
                a.text("command").map_or(Ok(help::overview()), |name| {
                    super::find(name).map(Command::page)
                })
            }),
        )
        .takes([word("command", "Its name")
            .optional()
            .offer(Offer::Commands)]),
        command(
            "rules",
            "Look up a rule, with the figures in force",
            "rules heat",
            Run::Page(|a| help::rules(a.text("topic"), &a.campaign.rules)),
        )
        .takes([words("topic", "A topic or any word")
            .optional()
            .offer(Offer::Topics)]),
        command(
            "house",
            "List or change house rules; `save` keeps them for new campaigns, `load` takes those",
            "house stripped_interval 12h",
            Run::Game(house),
        )
        .alias(&["settings"])
        .takes([
            word("rule", "A house rule, save or load")
                .optional()
                .offer(Offer::Settings),
            words("value", "Its new value, or default").optional(),
        ])
        .current(|a, name| {
            Some(Setting::named(a.text("rule")?).ok()?.get(&a.campaign.rules))
                .filter(|_| name == "value")
        }),
        command(
            "quit",
            "Leave the dashboard; everything is already saved",
            "quit",
            Run::Game(|_, _| Ok(Outcome::Quit)),
        )
        .alias(&["q", "exit"]),
    ]
}

fn house(a: &Args, game: &mut Game) -> Result<Outcome> {
    let mut page = Page::new("House rules");
    let rules = &a.campaign.rules;
    let shown: Vec<_> = match (
        a.text("rule").map(str::to_lowercase).as_deref(),
        a.text("value"),
    ) {
        (Some("save"), None) => {
            page.text(format!(
                "New campaigns will start with these rules, kept in {}",
                game.library.save_house_rules(rules)?.display()
            ));
            Setting::all().filter(|it| rules.is_changed(*it)).collect()
        }
        (Some("load"), None) => {
            let saved = game.library.house_rules()?;
            return game.commit(a.did, None, |_| Ok(Event::House(saved).into()));
        }
        (Some(name), Some(value)) => {
            let (setting, value) = (
                Setting::named(name)?,
                Some(value).filter(|it| !it.eq_ignore_ascii_case("default")),
            );
            return game.commit(a.did, None, |state| {
                Ok(Event::House(state.rules.with(setting, value)?).into())
            });
        }
        (Some(name), None) => vec![Setting::named(name)?],
        (None, _) => Setting::all().collect(),
    };
    page.table(
        ["Rule", "Value", "Default", "Meaning"],
        shown
            .into_iter()
            .map(|it| [it.name(), it.get(rules), it.get(Ruleset::book()), it.help()]),
    );
    Ok(Outcome::Page(page))
}
