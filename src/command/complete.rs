//! Completions and hints for a line that is being typed, and the choices of a form's field.

use nucleo_matcher::{
    Config, Matcher,
    pattern::{AtomKind, CaseMatching, Normalization, Pattern},
};

use super::{
    bind::{Parsed, is_prefix, parse},
    roll,
    table::{self, COMMANDS},
};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    command::{Args, Command, Given, Offer, Slot},
    input::{
        lookup,
        words::{CommandLine, Word, quote},
    },
    pages::reference::TOPICS,
    rules::house::Setting,
};

#[derive(Debug, Default, PartialEq)]
pub struct Completion {
    /// Where in the line the word to replace begins.
    pub start: usize,
    pub words: Vec<String>,
    /// The command's usage line.
    pub usage: Option<String>,
    /// What the present argument is for.
    pub hint: Option<String>,
}

impl Offer {
    pub fn choices(self, args: &Args) -> Vec<Given> {
        let campaign = args.campaign;
        let owner = if args.has("who") {
            args.first_character()
        } else {
            None
        };
        let characters = campaign.lineup().map(Given::character);
        let groups = campaign.groups.iter().map(Given::group);
        let skills = || campaign.known_skills().into_iter().map(Given::text);
        match self {
            Self::Fixed(words) => words.iter().copied().map(Given::text).collect(),
            Self::Characters => characters.collect(),
            Self::Several => characters
                .chain(groups)
                .chain([Given::text("all")])
                .collect(),
            Self::Groups => groups.collect(),
            Self::Sources => campaign.sources.iter().map(Given::source).collect(),
            Self::Places => campaign
                .places()
                .map(|place| Given::text(&place.name))
                .collect(),
            Self::Climates => campaign
                .climates_and_presets()
                .into_iter()
                .map(|zone| Given::text(zone.name))
                .collect(),
            Self::Foes => campaign
                .foes
                .names()
                .map(|(name, _)| Given::text(name))
                .collect(),
            Self::Loot => campaign
                .loot
                .iter()
                .map(|item| Given::text(&item.name))
                .collect(),
            Self::Cards => campaign.cards.iter().map(Given::card).collect(),
            Self::Clocks => campaign
                .clocks
                .iter()
                .map(|clock| Given::text(campaign.card_name(clock.id)))
                .collect(),
            Self::Tables => campaign
                .all_tables()
                .map(|table| Given::text(&table.name))
                .collect(),
            Self::Holders => characters.chain(["all", "fund"].map(Given::text)).collect(),
            Self::Items => owner
                .map(|owner| items(owner, campaign))
                .unwrap_or_default(),
            Self::Skills => skills().collect(),
            Self::Curable => owner
                .into_iter()
                .flat_map(Character::curable)
                .map(Given::text)
                .collect(),
            Self::Modes => campaign
                .rules
                .modes
                .iter()
                .map(|mode| Given::text(&mode.key))
                .collect(),
            Self::Settings => Setting::all().map(Setting::name).map(Given::text).collect(),
            Self::Topics => TOPICS
                .iter()
                .map(|topic| Given::text(&topic.title))
                .collect(),
            Self::Reminders => campaign.reminders.iter().map(Given::reminder).collect(),
            Self::Commands => COMMANDS
                .iter()
                .map(|command| Given::text(command.name))
                .collect(),
            // They come from the journal, which a form has and a line does not.
            Self::MishapPrompts => Vec::new(),
            Self::Roll => {
                let named = campaign.named_rolls.keys().map(Given::text);
                let attributes = ["str", "agi", "end", "wil", "int"];
                let words = attributes
                    .into_iter()
                    .chain(roll::KEYWORDS)
                    .map(Given::text);
                named
                    .chain(characters)
                    .chain(words)
                    .chain(skills())
                    .collect()
            }
        }
    }
}

/// The likeliest to be used comes first: in a scene a weapon, then what SUP can provide, the other consumables and the weapons. Ammunition is spent through its weapon, so it is last.
fn items(owner: &Character, campaign: &Campaign) -> Vec<Given> {
    let mut items: Vec<_> = owner.items.iter().collect();
    items.sort_by_cached_key(|item| {
        let is_weapon = item.capacity > 0 || item.dv.is_some();
        let is_ammunition = item.ammunition
            || owner
                .items
                .iter()
                .any(|weapon| weapon.fires.as_ref() == Some(&item.name));
        let is_in_hand = campaign.actor(owner.id).is_some() && owner.usual_weapon() == Some(item);
        (
            is_ammunition,
            !is_in_hand,
            owner.bar_to_supply(item).is_some(),
            !owner.is_consumable(item),
            !is_weapon,
        )
    });
    items
        .into_iter()
        .map(|item| Given::text(&item.name))
        .collect()
}

/// Those that begin with `typed`, or failing that those that match it loosely, best first.
fn ranked(typed: &str, candidates: Vec<String>) -> Vec<String> {
    let (begun, others): (Vec<_>, Vec<_>) = candidates
        .into_iter()
        .partition(|word| lookup::begins(word, typed));
    if !begun.is_empty() || typed.len() < 2 {
        return begun;
    }
    let pattern = Pattern::new(
        typed,
        CaseMatching::Ignore,
        Normalization::Smart,
        AtomKind::Fuzzy,
    );
    let matches = pattern.match_list(others, &mut Matcher::new(Config::DEFAULT));
    matches.into_iter().map(|(word, _score)| word).collect()
}

pub fn complete(text: &str, campaign: &Campaign, selected: Option<CharacterId>) -> Completion {
    let mut line = CommandLine::new(text);
    let in_quotes = text.matches('"').count() % 2 == 1;
    let unfinished = if in_quotes || !text.ends_with(' ') {
        line.words.pop()
    } else {
        None
    };
    let word = unfinished.unwrap_or(Word {
        text: String::new(),
        start: text.len(),
        quoted: false,
    });
    if let Some(typed) = word.text.strip_prefix('@') {
        return Completion {
            start: word.start + 1,
            words: mentionable(typed, campaign),
            usage: None,
            hint: Some("A card or a character; a new name makes a card".into()),
        };
    }
    match parse(&line, campaign, selected) {
        Ok(parsed) => complete_argument(text, &word, &parsed),
        Err(_) => complete_command(&line, &word),
    }
}

fn complete_command(before: &CommandLine, word: &Word) -> Completion {
    let mut words = Vec::new();
    if before.words.iter().all(is_prefix) {
        let names = COMMANDS
            .iter()
            .map(|command| command.name)
            .chain(["force", "secret"]);
        words = ranked(&word.text, names.map(String::from).collect());
    }
    let mut command = table::find(&word.text).ok();
    if command.is_none() && !word.text.is_empty() {
        command = words
            .first()
            .and_then(|likeliest| table::find(likeliest).ok());
    }
    Completion {
        start: word.start,
        words,
        usage: command.map(Command::usage),
        hint: command.map(|command| command.help.into()),
    }
}

fn complete_argument(text: &str, word: &Word, parsed: &Parsed) -> Completion {
    let Parsed { command, args, .. } = parsed;
    let mut param = parsed.next;
    let mut start = word.start;
    let mut typed = word.text.as_str();
    let mut keywords: Vec<_> = command
        .params
        .iter()
        .filter(|param| param.slot != Slot::Bare && !args.has(param.name))
        .collect();

    // Only the part after the last separator is completed: `mode=ra`, `agi+ath`, `bram,y`.
    let in_a_roll = param.is_some_and(|param| param.offer == Offer::Roll);
    let separators = if in_a_roll { ['+', ','] } else { ['=', ','] };
    if let Some((key, part)) = typed.rsplit_once(separators) {
        let keyed = keywords
            .iter()
            .find(|keyword| keyword.name.eq_ignore_ascii_case(key));
        param = keyed.copied().or(param);
        start = text.rfind(separators).map_or(start, |index| index + 1);
        typed = part;
        keywords.clear();
    } else if param.is_some_and(|param| param.required && !args.has(param.name)) {
        keywords.clear();
    }

    let values = param
        .map(|param| param.offer.choices(args))
        .unwrap_or_default();
    let mut candidates: Vec<_> = values.into_iter().map(|value| value.text).collect();
    for keyword in &keywords {
        let sign = if keyword.slot == Slot::Keyed { "=" } else { "" };
        candidates.push(format!("{}{sign}", keyword.name));
    }
    let begun = keywords
        .iter()
        .find(|keyword| !typed.is_empty() && lookup::begins(keyword.name, typed));
    let hint = match begun.copied().or(param) {
        Some(meant) => format!("{}: {}", meant.name, meant.help),
        None => command.help.into(),
    };
    Completion {
        start,
        words: ranked(typed, candidates)
            .iter()
            .map(|word| quote(word))
            .collect(),
        usage: Some(command.usage()),
        hint: Some(hint),
    }
}

/// The names that begin with `typed`, or have a word that does.
fn mentionable(typed: &str, campaign: &Campaign) -> Vec<String> {
    const MOST: usize = 50;
    let typed = lookup::folded(typed);
    let names = campaign
        .linkable()
        .into_iter()
        .map(|(name, _)| (lookup::folded(name), name));
    let mut found: Vec<_> = names
        .filter(|(name, _)| name.starts_with(&typed) || name.contains(&format!(" {typed}")))
        .collect();
    found.sort_by_key(|(name, _)| !name.starts_with(&typed));
    found
        .into_iter()
        .take(MOST)
        .map(|(_, name)| name.into())
        .collect()
}

/// For prose that ends in part of an `@name`: where that part begins, and the name to put there.
pub fn complete_mention(text: &str, campaign: &Campaign) -> Option<(usize, String)> {
    let start = text.rfind('@')? + 1;
    let typed = &text[start..];
    let name = mentionable(typed, campaign).into_iter().next()?;
    (!typed.is_empty() && name != typed).then_some((start, name))
}
