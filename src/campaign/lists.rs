//! A sheet's lists as text, for a form's field or a roster's cell. Setting one adds and changes,
//! and leaves alone what the text does not mention.

use std::collections::BTreeMap;

use super::{
    fields::{ITEM, SHEET},
    naming::{Counted, Look, Stray, strays},
    state::{Character, Item},
};
use crate::{
    input::{
        Value,
        field::Field,
        lookup,
        words::{CommandLine, Word, clauses, in_quotes, quote, spelt, split_outside_quotes},
    },
    refusal::{Result, refuse},
    wording::{capitalized, join, quoted},
};

const BETWEEN_RATINGS: [char; 3] = [';', ',', '\n'];

pub static LISTS: &[Field<Character>] = &[
    Field {
        name: "skills",
        help: "Such as Athletics 2, Stealth 1; a 0 removes one",
        choices: &[],
        get: |character| write_ratings(&character.sheet.skills),
        set: set_skills,
    },
    Field {
        name: "items",
        help: "To add or change, such as Rope; Torch qty=2 consumable. -\"Rope\" removes one",
        choices: &[],
        get: |character| join(character.items.iter().map(write_item), "; "),
        set: set_items,
    },
    Field {
        name: "attributes",
        help: "Beyond the five, such as CHA 3",
        choices: &[],
        get: |character| write_ratings(&character.sheet.attributes),
        set: set_attributes,
    },
];

/// [`SHEET`] with the lists of skills, items and attributes, which follow Stamina.
pub fn whole_sheet() -> impl Iterator<Item = &'static Field<Character>> + Clone {
    let level = SHEET.iter().position(|field| field.name == "level");
    let (before, after) = SHEET.split_at(level.unwrap_or(0));
    before.iter().chain(LISTS).chain(after)
}

pub fn set_skills(character: &mut Character, text: &str) -> Result<()> {
    for (name, dice) in read_ratings(text)? {
        character.set_skill(&name, dice);
    }
    Ok(())
}

fn set_attributes(character: &mut Character, text: &str) -> Result<()> {
    for (name, dice) in read_ratings(text)? {
        character.set_attribute(&name, dice);
    }
    Ok(())
}

/// `Athletics 2; Animal Handling +1`, with commas, colons, equals signs or brackets as well. A name
/// that holds a separator is in quotes.
fn read_ratings(text: &str) -> Result<Vec<(String, u8)>> {
    const BEFORE_DICE: [char; 5] = [' ', ':', '=', '+', '('];

    let mut ratings = Vec::new();
    for rating in split_outside_quotes(text, &BETWEEN_RATINGS) {
        let Some((name, dice)) = rating.trim_end_matches(')').rsplit_once(BEFORE_DICE) else {
            return refuse(
                format!("{} has no dice", quoted(rating)),
                "write it like Athletics 2, or \"Lore, old\" 2",
            );
        };
        let name = name.trim_end_matches(|letter| BEFORE_DICE.contains(&letter) || letter == '-');
        let name = match &CommandLine::new(name).words[..] {
            [word] if word.quoted => capitalized(&word.text),
            _ if holds_number(name) => {
                return refuse(
                    format!("{} has more than one number", quoted(rating)),
                    "write it like Athletics 2; Stealth 1, or \"Area 51\" 2",
                );
            }
            _ => capitalized(name),
        };
        ratings.push((name, u8::read(dice)?));
    }
    Ok(ratings)
}

fn holds_number(name: &str) -> bool {
    name.split(' ').any(|word| word.parse::<i64>().is_ok())
}

fn write_ratings(ratings: &BTreeMap<String, u8>) -> String {
    let written = ratings.iter().map(|(name, dice)| {
        if name.contains(BETWEEN_RATINGS)
            || name.contains('"')
            || holds_number(name)
            || name.ends_with([':', '=', '+', '-', '('])
        {
            format!("{} {dice}", in_quotes(name))
        } else {
            format!("{name} {dice}")
        }
    });
    join(written, "; ")
}

pub fn set_items(character: &mut Character, text: &str) -> Result<()> {
    for clause in clauses(text) {
        if let Some(name) = clause
            .strip_prefix('-')
            .filter(|name| name.starts_with('"'))
        {
            character.remove_item(character.pick_item(name.trim_matches('"'))?);
            continue;
        }
        for item in items_in_clause(clause) {
            set_item(character, item)?;
        }
    }
    Ok(())
}

/// Commas part items too, where there are no fields or quotes that could hold one.
fn items_in_clause(clause: &str) -> impl Iterator<Item = &str> {
    let only_names = !clause.contains(['=', '"']);
    clause
        .split(move |letter| only_names && letter == ',')
        .map(str::trim)
        .filter(|item| !item.is_empty())
}

/// As in the `item` command: `Torch qty=2 consumable=yes`.
fn set_item(character: &mut Character, text: &str) -> Result<()> {
    let words = CommandLine::new(text).words;
    // The first word belongs to the name, whatever it looks like.
    let is_field =
        |word: &Word| word.text.contains('=') || word.is("consumable") || word.is("ammunition");
    let first_field = (1..words.len()).find(|&index| is_field(&words[index]));
    let (name_words, field_words) = words.split_at(first_field.unwrap_or(words.len()));

    let item_index = find_or_add(character, name_words)?;

    for word in field_words {
        let (key, value) = word.text.split_once('=').unwrap_or((&word.text, "yes"));
        let fields = ITEM.iter().map(|field| (field.name, field));
        let field = lookup::pick("item field", key, fields)?;
        (field.set)(&mut character.items[item_index], value)?;
    }
    Ok(())
}

/// The index of the item that a list names, with the count that the list gives it.
fn find_or_add(character: &mut Character, words: &[Word]) -> Result<usize> {
    if let Some(item_index) = character.item_named(&spelt(words)) {
        return Ok(item_index);
    }
    let Counted { name: words, count } = Counted::read(words);
    let name = match character.item_called(words) {
        Some(item) => item.name.clone(),
        None => spelt(words),
    };
    let item_index = match character.item_named(&name) {
        Some(item_index) => item_index,
        None => {
            // A list describes, as in "Rope 50ft". Only what a field could hold is in doubt.
            let could_be_a_field = |stray: &Stray| matches!(stray.look, Look::Number | Look::Mass);
            if let Some(stray) = strays(words).find(could_be_a_field) {
                return Err(stray.refusal(&name));
            }
            character.items.push(Item::new(&name));
            character.items.len() - 1
        }
    };
    if let Some(count) = count {
        character.items[item_index].qty = count;
    }
    Ok(item_index)
}

/// The name, then each field that differs from a new item's.
fn write_item(item: &Item) -> String {
    let mut text = if item
        .name
        .contains(|letter: char| letter == ',' || letter.is_ascii_digit())
    {
        in_quotes(&item.name)
    } else {
        quote(&item.name)
    };
    let new_item = Item::new(&item.name);
    for field in ITEM {
        let value = (field.get)(item);
        if value != (field.get)(&new_item) {
            text += &format!(" {}={}", field.name, quote(&value));
        }
    }
    text
}
