//! What a refused line may have meant. Nothing here is ever carried out: the first rewording that
//! would work is shown as the remedy, for the GM to type or not.

use super::{
    Command, Param, Slot, Span,
    bind::{is_prefix, parse},
    near_misses, table,
};
use crate::{
    campaign::{
        Campaign, Character,
        naming::{self, Look},
    },
    input::{
        lookup,
        words::{CommandLine, Word, quote},
    },
    rules::number::in_words,
};

/// Of a line that is worth rewording.
const MOST_WORDS: usize = 24;
const MOST_REWORDINGS: usize = 120;
const FILLERS: [&str; 21] = [
    "her", "his", "their", "dice", "the", "to", "of", "by", "for", "from", "with", "on", "at",
    "in", "is", "a", "as", "has", "and", "into", "stamina",
];

/// Words as they would be typed, quotes and all.
type Words = Vec<String>;

/// Those with the fewest changes come first.
pub fn rewordings(line: &CommandLine, campaign: &Campaign) -> Vec<String> {
    let prefixes = line.words.iter().take_while(|word| is_prefix(word)).count();
    let typed: Words = line
        .words
        .iter()
        .map(|word| match word.text.split_once('=') {
            _ if word.quoted => format!("\"{}\"", word.text),
            Some((key, value)) if value.contains(' ') => format!("{key}={}", quote(value)),
            _ => quote(&word.text),
        })
        .collect();
    let (prefixes, typed) = typed.split_at(prefixes);
    if typed.is_empty() || typed.len() > MOST_WORDS {
        return Vec::new();
    }

    let mut found = vec![typed.to_vec()];
    let mut next = 0;
    while next < found.len() && found.len() < MOST_REWORDINGS {
        for changed in one_change(&found[next], campaign) {
            if !found.contains(&changed) {
                found.push(changed);
            }
        }
        next += 1;
    }
    let lines = found.iter().skip(1).take(MOST_REWORDINGS);
    let lines = lines.map(|words| [prefixes, words].concat().join(" "));
    lines
        .filter(|line| has_plain_names(line, campaign))
        .collect()
}

/// Almost any words would do as a name, so a rewording must not sweep the rest of a sentence into one.
fn has_plain_names(line: &str, campaign: &Campaign) -> bool {
    const MOST_IN_A_NAME: usize = 3;
    const GRAMMAR: [&str; 7] = ["str", "agi", "end", "wil", "int", "skill", "skills"];

    let Ok(parsed) = parse(&CommandLine::new(line), campaign, None) else {
        return false;
    };
    let is_plain = |word: &Word| {
        let lower = word.text.to_lowercase();
        let is_someone = campaign
            .characters
            .iter()
            .any(|character| lookup::has_words(character.name(), &lower));
        word.quoted
            || !(is_someone
                || GRAMMAR.contains(&lower.as_str())
                || (FILLERS.contains(&lower.as_str()) && lower != "a" && lower != "of"))
    };
    let names = parsed
        .command
        .params
        .iter()
        .filter(|param| matches!(param.span, Span::Name));
    names
        .map(|param| parsed.args.words(param.name))
        .all(|words| words.len() <= MOST_IN_A_NAME && words.iter().all(is_plain))
}

fn one_change(words: &[String], campaign: &Campaign) -> Vec<Words> {
    let Some((verb, rest)) = words.split_first() else {
        return Vec::new();
    };
    let Ok(command) = table::find(verb) else {
        return with_a_verb(words, campaign);
    };
    if command.name == "remind"
        && let [every, number, unit, ..] = rest
        && every == "every"
    {
        let period = if naming::is_number(number) {
            format!("{number} {unit}")
        } else {
            number.clone()
        };
        return vec![[&[verb.clone(), period], rest].concat()];
    }
    // Prose is never reworded.
    if command
        .params
        .iter()
        .any(|param| param.is_free_text() && param.name != "shares")
    {
        return Vec::new();
    }

    let mut changes = Vec::new();
    changes.extend(as_this_command_has_it(command, rest, campaign));
    changes.extend(with_fields(command, rest));
    changes.extend(with_a_choice_as_field(command, rest));
    changes.extend(with_a_tight_amount(rest));
    changes.extend(with_the_usual_preposition(command, rest, campaign));
    changes.extend(without_possessive(rest));
    changes.extend(with_name_first(rest, campaign));
    if command.name != "give" {
        changes.extend(without_a_filler(rest));
    } else {
        changes.extend(without_a_filler(rest).into_iter().filter(|words| {
            words.iter().any(|word| word == "to") == rest.iter().any(|word| word == "to")
        }));
    }
    changes.extend(with_an_amount_as_field(command, rest));
    let mut lines: Vec<Words> = changes
        .into_iter()
        .map(|rest| [vec![command.name.into()], rest].concat())
        .collect();
    lines.splice(..0, as_another_command(command, rest, campaign));
    if let Some(index) = rest.iter().position(|word| lookup::same(word, "secret")) {
        lines.insert(
            0,
            [&rest[index..=index], &words[..=index], &rest[index + 1..]].concat(),
        );
    }
    lines
}

/// For `hurt bram 3`, `bram drinks 2L` or `bram takes 3 damage`.
fn with_a_verb(words: &[String], campaign: &Campaign) -> Vec<Words> {
    let mut lines = Vec::new();
    if let Some(near_miss) = near_misses::find(&words[0]) {
        let rest = &words[1..];
        let (who, rest) = rest.split_at(name_length(rest, campaign));
        let rest = match rest {
            [to, rest @ ..] if lookup::same(to, "to") => rest,
            _ => rest,
        };
        for line in near_miss.lines {
            let line = line
                .replace("WHO", &who.join(" "))
                .replace("REST", &rest.join(" "));
            lines.push(line.split_whitespace().map(String::from).collect());
        }
        return lines;
    }

    let (who, rest) = words.split_at(name_length(words, campaign));
    if campaign.pick_several(&who.join(" ")).is_err() {
        let names = table::COMMANDS.iter().map(|command| command.name);
        if let Some(name) = lookup::misspelt(&words[0], names) {
            lines.push([&[name.into()], &words[1..]].concat());
        }
        return lines;
    }
    match rest {
        [] => lines.push([&["sheet".into()], who].concat()),
        [is, no, longer, condition @ ..] if [is, no, longer] == ["is", "no", "longer"] => {
            return vec![[&["cure".into()], who, condition].concat()];
        }
        [verb, between @ .., last] if lookup::same(last, "damage") && !verb.is_empty() => {
            lines.push([&["damage".into()], who, between].concat());
        }
        [verb, rest @ ..] => {
            let verb = if table::find(verb).is_ok() || near_misses::find(verb).is_some() {
                verb
            } else {
                verb.trim_end_matches('s')
            };
            lines.push([&[verb.into()], who, rest].concat());
        }
    }
    if !rest.is_empty() {
        lines.push([&["set".into()], who, rest].concat());
    }
    lines
}

fn name_length(words: &[String], campaign: &Campaign) -> usize {
    campaign
        .list_length(&CommandLine::new(&words.join(" ")).words)
        .min(words.len())
}

fn field_named(command: &Command, word: &str) -> Option<&'static str> {
    let is_named = |param: &&Param| {
        param.slot == Slot::Keyed && !param.is_yes_or_no() && lookup::same(param.name, word)
    };
    Some(command.params.iter().find(is_named)?.name)
}

/// `str=3` for each `STR:3`, `str 3`, `str = 3`, `str to 3` or `3 str`.
fn with_fields(command: &Command, words: &[String]) -> Vec<Words> {
    let spaced = words.join(" ").replace(" =", "=").replace("= ", "=");
    let words: Vec<&str> = spaced.split(' ').collect();
    let field = |word: &str| field_named(command, word.trim_end_matches(':'));
    let is_value = |word: &str| !word.contains('=') && field(word).is_none();

    let mut lines = Vec::new();
    for value_leads in [false, true] {
        let mut line = Words::new();
        let mut rest = &words[..];
        while let [first, after @ ..] = rest {
            let (word, left) = match (first.split_once(':'), after) {
                (Some((key, value)), _) if field(key).is_some() && !value.is_empty() => {
                    (format!("{}={value}", key.to_lowercase()), after)
                }
                (_, ["to" | "is" | "of", value, left @ ..] | [value, left @ ..])
                    if !value_leads && field(first).is_some() && is_value(value) =>
                {
                    (
                        format!("{}={value}", field(first).unwrap_or_default()),
                        left,
                    )
                }
                (_, ["of", key, left @ ..] | [key, left @ ..])
                    if value_leads
                        && field(key).is_some()
                        && first.contains(char::is_numeric)
                        && is_value(first) =>
                {
                    (format!("{}={first}", field(key).unwrap_or_default()), left)
                }
                _ => (first.to_string(), after),
            };
            line.push(if word.contains('=') {
                word.trim_end_matches(',').into()
            } else {
                word
            });
            rest = left;
        }
        lines.push(line);
    }
    lines
}

/// `level=village` for a final `village`.
fn with_a_choice_as_field(command: &Command, words: &[String]) -> Option<Words> {
    let (last, before) = words.split_last()?;
    let field = command.field_offering(last)?.name;
    Some([without_last_filler(before), &[format!("{field}={last}")]].concat())
}

fn without_last_filler(words: &[String]) -> &[String] {
    match words {
        [before @ .., filler] if FILLERS.contains(&filler.as_str()) => before,
        _ => words,
    }
}

/// `3days` for `3 days`, and `1pint` for `a pint`.
fn with_a_tight_amount(words: &[String]) -> Option<Words> {
    words.windows(2).enumerate().find_map(|(index, pair)| {
        let number = in_words(&pair[0]).map_or(pair[0].clone(), |number| number.to_string());
        let amount = format!("{number}{}", pair[1]);
        let is_amount = naming::is_number(&number) && naming::amount(&amount).is_some();
        is_amount.then(|| [&words[..index], &[amount], &words[index + 2..]].concat())
    })
}

/// Sentences that are common for one command.
fn as_this_command_has_it(command: &Command, words: &[String], campaign: &Campaign) -> Vec<Words> {
    let is_someone = |word: &&String| campaign.pick_several(word).is_ok();
    let text: Vec<&str> = words.iter().map(String::as_str).collect();
    match (command.name, &text[..]) {
        ("add", ["a" | "an", animal, "called" | "named", ..]) => {
            vec![[&words[3..], &[format!("like={animal}")]].concat()]
        }
        ("ration", [.., amount @ ("half" | "full" | "none")]) => vec![
            [
                &words[..words.len() - 1],
                &[format!("water={amount} food={amount}")],
            ]
            .concat(),
        ],
        ("give", _) if words.first().is_some_and(|first| !is_someone(&first)) => {
            let with_giver = |giver: &Character| [&[quote(giver.name())], words].concat();
            campaign.roster().take(MOST_WORDS).map(with_giver).collect()
        }
        ("buy", _) => {
            let named = words
                .iter()
                .find_map(|word| campaign.sources.pick(word).ok());
            let source = named.and_then(|id| campaign.sources.find(id)).or(campaign
                .sources
                .iter()
                .rfind(|source| campaign.is_near(source)));
            let buyer = words
                .iter()
                .filter(|word| !FILLERS.contains(&word.as_str()))
                .find(is_someone);
            match (
                source,
                buyer,
                words.iter().find(|word| naming::is_number(word)),
            ) {
                (Some(source), Some(buyer), Some(sup)) => {
                    vec![vec![quote(&source.name), format!("{buyer}={sup}")]]
                }
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

fn with_the_usual_preposition(
    command: &Command,
    words: &[String],
    campaign: &Campaign,
) -> Option<Words> {
    let position = |wanted: &str| words.iter().position(|word| word == wanted);
    match command.name {
        "journey" | "routes" if position("to").is_none() => Some([&["to".into()], words].concat()),
        "roll" | "odds" => {
            let index = position("to")?;
            Some([&words[..index], &["for".into()], &words[index..]].concat())
        }
        // On whom an item is used is the story's business.
        "use" => Some(words[..position("on")?].into()),
        // `give ysa bram a torch`.
        "give" if position("to").is_none() => {
            let (giver, rest) = words.split_at(name_length(words, campaign));
            let (taker, item) = rest.split_at(name_length(rest, campaign));
            Some([giver, item, &["to".into()], taker].concat())
        }
        "remove" => Some(words[..position("from")?].into()),
        _ => None,
    }
}

fn without_possessive(words: &[String]) -> Option<Words> {
    let owner = words.first()?;
    let name = owner.strip_suffix("'s").or(owner.strip_suffix("’s"))?;
    Some([&[name.into()], &words[1..]].concat())
}

/// `bram 3` for `3 to bram`.
fn with_name_first(words: &[String], campaign: &Campaign) -> Option<Words> {
    let is_name =
        |word: &String| campaign.characters.named(word).is_some() || lookup::same(word, "all");
    let index = words.iter().position(is_name).filter(|index| *index > 0)?;
    let before = without_last_filler(&words[..index]);
    // Two people must not change parts.
    if before
        .first()
        .is_some_and(|word| campaign.pick_character(word).is_ok())
    {
        return None;
    }
    Some([&words[index..=index], before, &words[index + 1..]].concat())
}

fn without_a_filler(words: &[String]) -> Vec<Words> {
    let mut lines = Vec::new();
    for (index, word) in words.iter().enumerate() {
        // Without it, what follows `for` or `to` in a name would still be no part of the name.
        let follows_a_name = index > 1 && words[index - 1].starts_with(char::is_uppercase);
        let leads_a_word = words
            .get(index + 1)
            .is_some_and(|next| !next.contains(char::is_numeric) && !next.contains('='));
        if FILLERS.contains(&word.as_str()) && !(follows_a_name && leads_a_word) && words.len() > 1
        {
            lines.push([&words[..index], &words[index + 1..]].concat());
        }
    }
    lines
}

/// `mass=3kg` for `3kg`, where the command has a field for such an amount.
fn with_an_amount_as_field(command: &Command, words: &[String]) -> Option<Words> {
    let is_in_value = |index: usize| words[..index].iter().any(|word| word.contains('='));
    for index in (0..words.len()).filter(|index| !is_in_value(*index)) {
        let word = words[index].trim_matches(['(', ')', ',']);
        let with_unit = words.get(index + 1).map(|unit| format!("{word} {unit}"));
        let (look, value, length) = match with_unit.as_deref().map(naming::amount) {
            Some(Some(look)) if naming::is_number(word) => {
                (look, with_unit.unwrap_or_default().replace(' ', ""), 2)
            }
            _ => match naming::look_of(word) {
                Some(look) => (look, word.into(), 1),
                None => continue,
            },
        };
        let fields: &[&str] = match look {
            Look::Mass => &["mass", "food"],
            Look::Volume => &["water"],
            Look::Length => &["distance"],
            Look::Money => &["paid", "purse", "sp"],
            Look::Time => &["until"],
            Look::Number | Look::Dice => &["qty", "dice"],
            Look::Modifier if word.starts_with('+') => &["bonus"],
            Look::Modifier => &["dice"],
            _ => continue,
        };
        if let Some(field) = fields.iter().find_map(|field| field_named(command, field)) {
            let value = value.trim_start_matches(['+', '-', '−']);
            let assignment = [format!("{field}={value}")];
            let before = without_last_filler(&words[..index]);
            return Some([before, &words[index + length..], &assignment].concat());
        }
    }
    None
}

/// `item bram rope` for `add rope to bram` or `give bram rope`, and `drop` for `remove rope from bram`.
fn as_another_command(command: &Command, words: &[String], campaign: &Campaign) -> Option<Words> {
    let (verb, preposition) = match command.name {
        "add" if campaign.characters.named(words.first()?).is_some() => {
            return Some([&["item".into()], words].concat());
        }
        "add" => ("item", "to"),
        "remove" => ("drop", "from"),
        "give" if !words.iter().any(|word| word == "to") => {
            return Some([&["item".into()], words].concat());
        }
        "roll" if words.last().is_some_and(|word| word == "initiative") => {
            return Some(vec!["initiative".into(), "agi".into()]);
        }
        "show" => return Some([&["sheet".into()], words].concat()),
        _ => return None,
    };
    let index = words.iter().rposition(|word| word == preposition)?;
    Some([&[verb.into()], &words[index + 1..], &words[..index]].concat())
}
