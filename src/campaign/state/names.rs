//! What can be a name, and finding things by theirs.

use std::collections::BTreeSet;

use super::{Campaign, Character, CharacterId, GroupId, Id, RecordId};
use crate::{
    input::{
        lookup,
        words::{CommandLine, Word, spelt},
    },
    refusal::{Result, refuse},
    wording::quoted,
};

const MAX_NAME: usize = 80;

/// Words that the command language would not read as a name.
const KEYWORDS: &[&str] = &[
    "all",
    "vs",
    "rolled",
    "sixes",
    "push",
    "force",
    "secret",
    "nonstop",
    "to",
    "for",
    "without",
    "once",
    "none",
    "plenty",
    "stamina",
    "advancement",
    "required",
    "plain",
    "dv",
    "swap",
    "shared",
    "nobody",
];

/// The rules for the name of anything: a character, group, source, item, skill or roll.
pub fn check_name(name: &str) -> Result<()> {
    let fault = if name.is_empty() {
        "is empty"
    } else if name.chars().nth(MAX_NAME).is_some() {
        "is over 80 characters long"
    } else if name.contains(['"', '=']) || name.contains(char::is_control) {
        "holds a \", an = or a line break"
    } else if name.starts_with(['+', '-', '#'])
        || name.chars().all(|letter| letter.is_ascii_digit())
    {
        "reads as a number"
    } else if KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(name)) {
        "is a word of the command language"
    } else {
        return Ok(());
    };
    refuse(
        format!("the name {} {fault}", quoted(name)),
        "choose another",
    )
}

#[derive(Clone, Copy)]
enum Named {
    Character(CharacterId),
    Group(GroupId),
}

impl Campaign {
    /// By name, unique prefix or `#id`.
    pub fn pick_character(&self, typed: &str) -> Result<CharacterId> {
        if let Some(digits) = typed.strip_prefix('#')
            && let Ok(number) = digits.parse()
        {
            let character = self.character(Id::new(RecordId(number)))?;
            return Ok(character.id);
        }
        self.characters.pick(typed)
    }

    /// One character, several with commas between, a group, or `all`. The last two mean the people
    /// who are present and alive.
    pub fn pick_several(&self, typed: &str) -> Result<Vec<CharacterId>> {
        if typed.eq_ignore_ascii_case("all") {
            // Rivals may be a long way off.
            let members = self.followed_groups().flat_map(|group| self.members(group));
            return people_present(typed, members);
        }
        if let Some(foes) = self.foes_called(typed) {
            return Ok(foes);
        }
        match self.find_character_or_group(typed)? {
            Some(Named::Character(id)) => Ok(vec![id]),
            Some(Named::Group(id)) => people_present(typed, self.members(self.group(id)?)),
            None if typed.contains([',', ' ']) => self.pick_listed(typed),
            None if ["everyone", "everybody"]
                .iter()
                .any(|word| lookup::same(word, typed)) =>
            {
                self.pick_several("all")
            }
            None => Ok(vec![self.pick_character(typed)?]),
        }
    }

    /// What `all` means where money is concerned: nobody hidden, and nobody from a group with no player in it.
    pub fn the_party(&self) -> Result<Vec<CharacterId>> {
        let people = self.followed_groups().flat_map(|group| self.people(group));
        people_present("all", people.filter(|person| !person.sheet.hidden))
    }

    /// `foes` is the other side of the scene, and `bandits` is every Bandit in it. Those who are down are left out.
    fn foes_called(&self, typed: &str) -> Option<Vec<CharacterId>> {
        if self.characters.named(typed).is_some() || self.groups.named(typed).is_some() {
            return None;
        }
        let mut ids = Vec::new();
        for (actor, character) in self
            .actors()
            .filter(|(actor, _)| !self.is_out_of_action(actor))
        {
            let kind = character.unnumbered_name();
            let is_plural =
                actor.is_foe && typed.len() > kind.len() && lookup::differ_in_number(kind, typed);
            if is_plural || (actor.side == super::Team::Foes && lookup::same(typed, "foes")) {
                ids.push(actor.id);
            }
        }
        (!ids.is_empty()).then_some(ids)
    }

    fn find_character_or_group(&self, typed: &str) -> Result<Option<Named>> {
        let characters = self
            .characters
            .names()
            .map(|(name, id)| (name, Named::Character(id)));
        let groups = self
            .groups
            .names()
            .map(|(name, id)| (name, Named::Group(id)));
        lookup::find(typed, characters.chain(groups))
    }

    /// Everyone in a list, each once. Commas, `and` or spaces part the names, and those after `except` are left out.
    fn pick_listed(&self, list: &str) -> Result<Vec<CharacterId>> {
        let words = CommandLine::new(&list.replace(',', " , ")).words;
        let mut rest = &words[..];
        let mut ids = Vec::new();
        let mut is_excepting = false;
        while let Some(first) = rest.first() {
            let (name, after) = rest.split_at(self.name_length(rest));
            rest = after;
            if is_separator(first) {
                is_excepting |= is_exception(first);
                continue;
            }
            let name = spelt(name);
            let named = match self.find_character_or_group(&name)? {
                None if name.contains([',', ' ']) => vec![self.pick_character(&name)?],
                _ => self.pick_several(&name)?,
            };
            for id in named {
                if is_excepting {
                    ids.retain(|other| *other != id);
                } else if !ids.contains(&id) {
                    ids.push(id);
                }
            }
        }
        if ids.is_empty() {
            return refuse("no one is named", "name someone");
        }
        Ok(ids)
    }

    /// How many of the first words belong to one name, of a character, group or source. At least one.
    pub fn name_length(&self, words: &[Word]) -> usize {
        let characters = self.characters.names().map(|(name, _)| name);
        let groups = self.groups.names().map(|(name, _)| name);
        let sources = self.sources.names().map(|(name, _)| name);
        name_length_among(characters.chain(groups).chain(sources), words)
    }

    /// As [`Self::name_length`], for names with commas or `and` between them.
    pub fn list_length(&self, words: &[Word]) -> usize {
        let mut length = self.name_length(words);
        while let Some(next) = words.get(length) {
            if is_separator(next) && length + 1 < words.len() {
                length += 1;
            } else if !words[length - 1].text.ends_with(',') {
                break;
            }
            length += self.name_length(&words[length..]);
        }
        length
    }

    /// Every skill that the rules or any sheet names.
    pub fn known_skills(&self) -> BTreeSet<&str> {
        let mut skills: BTreeSet<_> = self.rules.skills.iter().map(String::as_str).collect();
        for character in self.characters.iter() {
            skills.extend(character.sheet.skills.keys().map(String::as_str));
        }
        skills
    }
}

/// The people among `characters` who are present and alive. `typed` is what the GM called them.
fn people_present<'a>(
    typed: &str,
    characters: impl Iterator<Item = &'a Character>,
) -> Result<Vec<CharacterId>> {
    let people =
        characters.filter(|character| character.is_active() && character.sheet.kind.is_person());
    let ids: Vec<_> = people.map(|person| person.id).collect();
    if ids.is_empty() {
        return refuse(
            format!("{} holds nobody present", quoted(typed)),
            "add a character first",
        );
    }
    Ok(ids)
}

fn is_separator(word: &Word) -> bool {
    word.is(",") || word.is("and") || word.is("&") || is_exception(word)
}

fn is_exception(word: &Word) -> bool {
    word.is("except") || word.is("but")
}

/// How many of the first words belong to one of these names. At least one.
pub fn name_length_among<'a>(names: impl Iterator<Item = &'a str>, words: &[Word]) -> usize {
    const MOST_WORDS: usize = 12;

    let unquoted = words
        .iter()
        .take(MOST_WORDS)
        .take_while(|word| !word.quoted)
        .count();
    // Only the names that hold the first word can hold them all.
    let first = words
        .first()
        .map(|word| lookup::folded(word.text.trim_end_matches(',')))
        .unwrap_or_default();
    let names: Vec<_> = names
        .filter(|name| lookup::folded(name).contains(&first))
        .collect();
    let is_whole = |length: &usize| {
        let typed = spelt(&words[..*length]);
        names.iter().any(|name| {
            lookup::alike(name, &typed) || lookup::alike(name, typed.trim_end_matches(','))
        })
    };
    let is_part = |length: &usize| {
        let typed = spelt(&words[..*length]);
        let is_one_name =
            !typed.trim_end_matches(',').contains(',') && words[length - 1].text != ",";
        is_one_name && names.iter().any(|name| lookup::has_words(name, &typed))
    };
    let length = (1..=unquoted)
        .rfind(is_whole)
        .or_else(|| (2..=unquoted).rfind(is_part));
    length.unwrap_or(1).min(words.len())
}
