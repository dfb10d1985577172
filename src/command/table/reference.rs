//! Commands for help, the rules and house rules.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::Event,
    command::{
        Args, Command, Offer, Operation,
        param::{word, words},
        spec::{Run, command},
    },
    pages,
    refusal::{Result, refuse},
    rules::house::Setting,
};

pub static SECTION: Section = Section {
    title: "Reference",
    commands: &[&HELP, &RULES, &HOUSE, &SUSPEND, &QUIT],
};

pub static HELP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "help",
        "List the commands, or explain one",
        "help roll",
        Run::Operation(|args| args.maybe("command").map(Operation::Help)),
    )
    .takes([word("command", "Its name")
        .optional()
        .offer(Offer::Commands)])
});

pub static RULES: LazyLock<Command> = LazyLock::new(|| {
    command(
        "rules",
        "Look up a rule, with the figures in force",
        "rules heat",
        Run::Page(|args| pages::rules::page(args.text("topic"), &args.campaign.rules)),
    )
    .takes([words("topic", "A topic or any word")
        .optional()
        .offer(Offer::Topics)])
});

pub static HOUSE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "house",
        "List or change house rules; `save` keeps them for new campaigns, `load` takes those",
        "house stripped_interval 12h",
        Run::Operation(house),
    )
    .alias(&["settings"])
    .takes([
        word("rule", "A house rule, save or load")
            .optional()
            .offer(Offer::Settings),
        words("value", "Its new value, or default").optional(),
    ])
    .current(present_house_rule)
});

pub static SUSPEND: LazyLock<Command> = LazyLock::new(|| {
    command(
        "suspend",
        "Go back to the shell for a while; its `fg` returns",
        "suspend",
        Run::Operation(|_| {
            if cfg!(windows) {
                return refuse(
                    "Windows cannot suspend a program",
                    "open another terminal, or quit: everything is saved",
                );
            }
            Ok(Operation::Suspend)
        }),
    )
});

pub static QUIT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "quit",
        "Leave the dashboard; everything is already saved",
        "quit",
        Run::Operation(|_| Ok(Operation::Quit)),
    )
    .alias(&["q", "exit"])
});

fn house(args: &Args) -> Result<Operation> {
    let rules = &args.campaign.rules;
    let Some(name) = args.text("rule").map(str::to_lowercase) else {
        return Ok(Operation::Show(pages::house::page(Setting::all(), rules)));
    };
    if let Some(value) = args.text("value") {
        return change_house_rule(&name, value);
    }
    match name.as_str() {
        "save" => Ok(Operation::SaveHouseRules),
        "load" => Ok(Operation::LoadHouseRules),
        _ => {
            let setting = Setting::named(&name)?;
            Ok(Operation::Show(pages::house::page([setting], rules)))
        }
    }
}

fn change_house_rule(name: &str, value: &str) -> Result<Operation> {
    let setting = Setting::named(name)?;
    let is_default = value.eq_ignore_ascii_case("default");
    let value = if is_default { None } else { Some(value.into()) };
    Ok(Operation::play(Event::HouseRule { setting, value }))
}

fn present_house_rule(args: &Args, field: &str) -> Option<String> {
    if field != "value" {
        return None;
    }
    let setting = Setting::named(args.text("rule")?).ok()?;
    Some(setting.get(&args.campaign.rules))
}
