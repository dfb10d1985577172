//! Completions and hints for a line that is being typed.

use nucleo_matcher::{
    Config, Matcher,
    pattern::{AtomKind, CaseMatching, Normalization, Pattern},
};

use super::{Args, COMMANDS, Offer, Param, Slot, parse, roll};
use crate::{
    campaign::{Campaign, CharacterId},
    input::{
        lookup,
        words::{CommandLine, quote},
    },
    pages::reference::TOPICS,
    rules::house::Setting,
};

#[derive(Debug, Default, PartialEq)]
pub struct Completion {
    /// Where in the line the word to replace begins.
    pub start: usize,
    pub words: Vec<String>,
    /// The command's usage, then what the present argument is for.
    pub hints: Vec<String>,
}

impl Offer {
    pub fn choices(self, args: &Args) -> Vec<String> {
        let campaign = args.campaign;
        let owner = args
            .several()
            .ok()
            .filter(|_| args.has("who"))
            .and_then(|who| campaign.character(*who.first()?).ok());
        let characters = || campaign.roster().map(|it| it.name().to_owned());
        let groups = || campaign.groups.iter().map(|it| it.name.clone());
        let skills = || campaign.known_skills().into_iter().map(String::from);
        match self {
            Self::Fixed(words) => words.iter().map(|word| word.to_string()).collect(),
            Self::Characters => characters().collect(),
            Self::Several => characters().chain(groups()).chain(["all".into()]).collect(),
            Self::Groups => groups().collect(),
            Self::Sources => campaign.sources.iter().map(|it| it.name.clone()).collect(),
            Self::Items => {
                // What SUP can provide comes first, which makes a Supply Check quick.
                let mut items: Vec<_> = owner
                    .iter()
                    .flat_map(|it| {
                        it.items.iter().map(|item| {
                            (
                                it.bar_to_supply(item).is_some(),
                                !it.is_consumable(item),
                                &item.name,
                            )
                        })
                    })
                    .collect();
                items.sort_by_key(|(barred, lasting, _)| (*barred, *lasting));
                items.into_iter().map(|(.., name)| name.clone()).collect()
            }
            Self::Skills => skills().collect(),
            Self::Curable => owner.iter().flat_map(|it| it.curable()).collect(),
            Self::Modes => campaign
                .rules
                .modes
                .iter()
                .map(|mode| mode.key.clone())
                .collect(),
            Self::Settings => Setting::all().map(Setting::name).collect(),
            Self::Topics => TOPICS.iter().map(|topic| topic.title.clone()).collect(),
            Self::Reminders => campaign
                .reminders
                .iter()
                .map(|it| it.text.clone())
                .collect(),
            Self::Commands => COMMANDS.iter().map(|command| command.name.into()).collect(),
            Self::Roll => {
                let attributes = ["str", "agi", "end", "wil", "int"]
                    .into_iter()
                    .chain(roll::KEYWORDS)
                    .map(String::from);
                campaign
                    .named_rolls
                    .keys()
                    .cloned()
                    .chain(characters())
                    .chain(attributes)
                    .chain(skills())
                    .collect()
            }
        }
    }
}

/// Those that begin with `typed`, or failing that those that match it loosely, best first.
pub fn ranked(typed: &str, candidates: Vec<String>) -> Vec<String> {
    let (begun, others): (Vec<_>, Vec<_>) = candidates
        .into_iter()
        .partition(|it| lookup::begins(it, typed));
    if !begun.is_empty() || typed.len() < 2 {
        return begun;
    }
    let pattern = Pattern::new(
        typed,
        CaseMatching::Ignore,
        Normalization::Smart,
        AtomKind::Fuzzy,
    );
    pattern
        .match_list(others, &mut Matcher::new(Config::DEFAULT))
        .into_iter()
        .map(|(it, _)| it)
        .collect()
}

pub fn complete(text: &str, campaign: &Campaign, selected: Option<CharacterId>) -> Completion {
    let mut line = CommandLine::new(text);
    let open = !text.ends_with(' ') || text.matches('"').count() % 2 == 1;
    let (mut start, mut typed) = line
        .words
        .pop_if(|_| open)
        .map_or((text.len(), String::new()), |word| (word.start, word.text));
    let Ok(parsed) = parse(&line, campaign, selected) else {
        let names = COMMANDS
            .iter()
            .map(|command| command.name)
            .chain(["force", "secret"])
            .map(String::from)
            .collect();
        let is_verb = line
            .words
            .iter()
            .all(|word| word.is("force") || word.is("secret"));
        let words = if is_verb {
            ranked(&typed, names)
        } else {
            Vec::new()
        };
        let command = super::find(&typed)
            .ok()
            .or_else(|| super::find(words.first().filter(|_| !typed.is_empty())?).ok());
        return Completion {
            start,
            words,
            hints: command
                .iter()
                .flat_map(|it| [it.usage(), it.help.into()])
                .collect(),
        };
    };
    let (args, mut param) = (&parsed.args, parsed.next);
    let mut keywords: Vec<&Param> = args
        .command
        .params
        .iter()
        .filter(|it| it.slot != Slot::Bare && !args.has(it.name))
        .collect();
    let separators: &[char] = if param.is_some_and(|it| it.offer == Offer::Roll) {
        &['+', ',']
    } else {
        &['=', ',']
    };
    if let Some((before, after)) = typed.clone().rsplit_once(separators) {
        param = keywords
            .iter()
            .find(|it| it.name.eq_ignore_ascii_case(before))
            .copied()
            .or(param);
        start = text.rfind(separators).map_or(start, |at| at + 1);
        typed = after.into();
        keywords.clear();
    } else if param.is_some_and(|it| it.required && !args.has(it.name)) {
        keywords.clear();
    }
    let values = param.map(|it| it.offer.choices(args)).unwrap_or_default();
    let keys = keywords.iter().map(|it| {
        format!(
            "{}{}",
            it.name,
            if it.slot == Slot::Keyed { "=" } else { "" }
        )
    });
    let words: Vec<_> = ranked(&typed, values.into_iter().chain(keys).collect())
        .iter()
        .map(|word| quote(word))
        .collect();
    let meant = keywords
        .iter()
        .find(|it| !typed.is_empty() && lookup::begins(it.name, &typed))
        .copied()
        .or(param);
    let hint = meant.map_or(args.command.help.into(), |it| {
        format!("{}: {}", it.name, it.help)
    });
    Completion {
        start,
        words,
        hints: vec![args.command.usage(), hint],
    }
}
