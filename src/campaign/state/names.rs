//! What can be a name, and finding things by theirs.

use super::{Campaign, CharacterId, GroupId};
use crate::{
    campaign::{Id, RecordId},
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
    } else if name.starts_with(['+', '-', '#']) || !name.contains(|c: char| !c.is_ascii_digit()) {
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
        match typed.strip_prefix('#').and_then(|id| id.parse().ok()) {
            Some(id) => self.character(Id::new(RecordId(id))).map(|it| it.id),
            None => lookup::pick("character", typed, self.characters.names()),
        }
    }

    /// One character, several with commas between, a group, or `all`. The last two mean the people
    /// who are present and alive.
    pub fn pick_several(&self, typed: &str) -> Result<Vec<CharacterId>> {
        let characters = self
            .characters
            .names()
            .map(|(name, id)| (name, Named::Character(id)));
        let named = characters.chain(
            self.groups
                .names()
                .map(|(name, id)| (name, Named::Group(id))),
        );
        let crowd: Vec<_> = match lookup::find(typed, named) {
            _ if typed.eq_ignore_ascii_case("all") => self.roster().collect(),
            Ok(Some(Named::Character(id))) => return Ok(vec![id]),
            Ok(Some(Named::Group(id))) => self.members(self.group(id)?).collect(),
            Ok(None) if typed.contains(',') => {
                let mut ids = Vec::new();
                for part in typed
                    .split(',')
                    .map(str::trim)
                    .filter(|part| !part.is_empty())
                {
                    let new: Vec<_> = self
                        .pick_several(part)?
                        .into_iter()
                        .filter(|id| !ids.contains(id))
                        .collect();
                    ids.extend(new);
                }
                return if ids.is_empty() {
                    refuse("no one is named", "name someone")
                } else {
                    Ok(ids)
                };
            }
            Ok(None) => return self.pick_character(typed).map(|id| vec![id]),
            Err(ambiguous) => return Err(ambiguous),
        };
        let people = crowd
            .into_iter()
            .filter(|it| it.is_active() && it.sheet.kind.is_person());
        match people.map(|it| it.id).collect::<Vec<_>>() {
            ids if ids.is_empty() => refuse(
                format!("{} holds nobody present", quoted(typed)),
                "add a character first",
            ),
            ids => Ok(ids),
        }
    }

    /// How many of the first words make up the whole name of a character, group or source. At least one.
    pub fn name_length(&self, words: &[Word]) -> usize {
        let names = self
            .characters
            .names()
            .map(|it| it.0)
            .chain(self.groups.names().map(|it| it.0))
            .chain(self.sources.iter().map(|it| it.name.as_str()));
        let spelt = |name: &str| {
            name.split(' ').enumerate().all(|(at, part)| {
                words
                    .get(at)
                    .is_some_and(|word| !word.quoted && lookup::same(&word.text, part))
            })
        };
        names
            .filter(|name| name.contains(' ') && spelt(name))
            .map(|name| name.split(' ').count())
            .max()
            .unwrap_or(1)
            .min(words.len())
    }

    /// Every skill that the rules or any sheet names.
    pub fn known_skills(&self) -> std::collections::BTreeSet<&str> {
        let learnt = self.characters.iter().flat_map(|it| it.sheet.skills.keys());
        self.rules
            .skills
            .iter()
            .chain(learnt)
            .map(String::as_str)
            .collect()
    }
}
