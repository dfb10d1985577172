//! A sheet's lists as text, for a form's field or a roster's cell. Setting one adds and changes,
//! and leaves alone what the text does not mention.

use std::collections::BTreeMap;

use super::{
    fields::ITEM,
    state::{Character, Item},
};
use crate::{
    campaign::fields::SHEET,
    input::{
        Value,
        field::Field,
        lookup,
        words::{CommandLine, clauses, quote},
    },
    refusal::{Result, refuse},
    wording::{capitalized, join, quoted},
};

pub static LISTS: &[Field<Character>] = &[
    Field {
        name: "skills",
        help: "Such as Athletics 2, Stealth 1; a 0 removes one",
        choices: &[],
        get: |it| write_ratings(&it.sheet.skills),
        set: |it, text| {
            ratings(text).map(|all| {
                all.iter()
                    .for_each(|(name, dice)| it.set_skill(name, *dice))
            })
        },
    },
    Field {
        name: "items",
        help: "To add or change, such as Rope; Torch qty=2 consumable",
        choices: &[],
        get: |it| join(it.items.iter().map(write_item), "; "),
        set: |it, text| {
            clauses(text)
                .flat_map(bare_names)
                .try_for_each(|item| read_item(item, it))
        },
    },
    Field {
        name: "attributes",
        help: "Beyond the five, such as CHA 3",
        choices: &[],
        get: |it| write_ratings(&it.sheet.attributes),
        set: |it, text| {
            ratings(text).map(|all| {
                all.iter()
                    .for_each(|(name, dice)| it.set_attribute(name, *dice))
            })
        },
    },
];

fn write_ratings(ratings: &BTreeMap<String, u8>) -> String {
    join(
        ratings.iter().map(|(name, dice)| format!("{name} {dice}")),
        "; ",
    )
}

/// Commas part items too, where there are no fields or quotes that could hold one.
fn bare_names(clause: &str) -> impl Iterator<Item = &str> {
    let bare = !clause.contains(['=', '"']);
    clause
        .split(move |letter| bare && letter == ',')
        .map(str::trim)
        .filter(|name| !name.is_empty())
}

fn write_item(item: &Item) -> String {
    let plain = Item::new(&item.name);
    let name = if item.name.contains(',') {
        format!("\"{}\"", item.name)
    } else {
        quote(&item.name)
    };
    let given = ITEM
        .iter()
        .filter(|field| (field.get)(item) != (field.get)(&plain));
    join(
        std::iter::once(name)
            .chain(given.map(|field| format!("{}={}", field.name, quote(&(field.get)(item))))),
        " ",
    )
}

/// `Athletics 2; Animal Handling 1`, with commas, colons or equals signs as well.
fn ratings(cell: &str) -> Result<Vec<(String, u8)>> {
    let rating = |text: &str| match text.rsplit_once([' ', ':', '=']) {
        Some((name, dice)) => Ok((
            capitalized(name.trim_end_matches([' ', ':', '='])),
            u8::read(dice)?,
        )),
        None => refuse(
            format!("{} has no dice", quoted(text)),
            "write it like Athletics 2",
        ),
    };
    cell.split([';', ',', '\n'])
        .map(str::trim)
        .filter(|text| !text.is_empty())
        .map(rating)
        .collect()
}

/// As in the `item` command: `Torch qty=2 consumable=yes`.
fn read_item(text: &str, character: &mut Character) -> Result<()> {
    let words = CommandLine::new(text).words;
    let named = words
        .iter()
        .skip(1)
        .position(|word| word.text.contains('=') || word.is("consumable"))
        .map_or(words.len(), |at| at + 1);
    let name = join(words[..named].iter().map(|word| &word.text), " ");
    let at = character.item_named(&name).unwrap_or_else(|| {
        character.items.push(Item::new(&name));
        character.items.len() - 1
    });
    words[named..].iter().try_for_each(|word| {
        let (key, value) = word.text.split_once('=').unwrap_or((&word.text, "yes"));
        (lookup::pick(
            "item field",
            key,
            ITEM.iter().map(|field| (field.name, field)),
        )?
        .set)(&mut character.items[at], value)
    })
}

/// [`SHEET`] with the lists of skills, items and attributes, which follow Stamina.
pub fn whole_sheet() -> impl Iterator<Item = &'static Field<Character>> + Clone {
    let (first, rest) = SHEET.split_at(
        SHEET
            .iter()
            .position(|field| field.name == "level")
            .unwrap_or(0),
    );
    first.iter().chain(LISTS).chain(rest)
}
