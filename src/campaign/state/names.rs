//! What can be a name, and finding things by theirs.

use std::collections::BTreeSet;

use super::{Campaign, Character, CharacterId, GroupId, Id, RecordId};
use crate::{
    input::{lookup, words::Word},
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
            return people_present(typed, self.roster());
        }
        match self.find_character_or_group(typed)? {
            Some(Named::Character(id)) => Ok(vec![id]),
            Some(Named::Group(id)) => people_present(typed, self.members(self.group(id)?)),
            None if typed.contains(',') => self.pick_listed(typed),
            None => Ok(vec![self.pick_character(typed)?]),
        }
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

    /// Everyone in a list with commas, each once.
    fn pick_listed(&self, list: &str) -> Result<Vec<CharacterId>> {
        let mut ids = Vec::new();
        for part in list.split(',').map(str::trim) {
            if part.is_empty() {
                continue;
            }
            for id in self.pick_several(part)? {
                if !ids.contains(&id) {
                    ids.push(id);
                }
            }
        }
        if ids.is_empty() {
            return refuse("no one is named", "name someone");
        }
        Ok(ids)
    }

    /// How many of the first words make up the whole name of a character, group or source. At least
    /// one.
    pub fn name_length(&self, words: &[Word]) -> usize {
        let characters = self.characters.iter().map(Character::name);
        let groups = self.groups.iter().map(|group| group.name.as_str());
        let sources = self.sources.iter().map(|source| source.name.as_str());

        let mut longest = 1;
        for name in characters.chain(groups).chain(sources) {
            if name.contains(' ') && begin_with_name(words, name) {
                longest = longest.max(name.split(' ').count());
            }
        }
        longest.min(words.len())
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

/// Whether the first words spell out `name`, with no quotes.
fn begin_with_name(words: &[Word], name: &str) -> bool {
    for (index, part) in name.split(' ').enumerate() {
        let Some(word) = words.get(index) else {
            return false;
        };
        if word.quoted || !lookup::same(&word.text, part) {
            return false;
        }
    }
    true
}
