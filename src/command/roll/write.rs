//! Writes a roll as the words that read back as it.

use super::{Reader, write_typed};
use crate::{
    campaign::{
        Campaign, CharacterId,
        roll::{Approach, Roll, RollKind},
    },
    input::{
        value::Value,
        words::{CommandLine, quote},
    },
    rules::{contest::Side, test::Stakes},
    wording::join,
};

/// The words that [`Reader`] reads back as `roll`, without table dice. `name` spells a character.
pub fn write(roll: &Roll, name: &dyn Fn(CharacterId) -> String) -> String {
    let mut words = vec![write_kind(&roll.kind, name)];
    if let Some(dv) = roll.dv {
        words.push(format!("dv {dv}"));
    }
    if !roll.label.is_empty() {
        words.push(format!("for {}", quote(&roll.label)));
    }
    words.join(" ")
}

pub fn write_named(roll: &Roll, campaign: &Campaign) -> String {
    write(roll, &|id| campaign.name(id).into())
}

/// A named roll's text with names in place of its `#id`s.
pub fn with_names(text: &str, campaign: &Campaign) -> String {
    let reader = Reader {
        campaign,
        selected: None,
    };
    match reader.roll(&CommandLine::new(text).words) {
        Ok((roll, _)) => write_named(&roll, campaign),
        Err(_) => text.into(),
    }
}

fn write_kind(kind: &RollKind, name: &dyn Fn(CharacterId) -> String) -> String {
    match kind {
        RollKind::Dice(notation) => notation.write(),
        RollKind::Test(approach) => write_side(approach, name),
        RollKind::Group(who, approach) => {
            let names = join(who.iter().map(|id| name(*id)), ",");
            format!("{} {}", quote(&names), approach_words(approach).join(" "))
        }
        RollKind::Contest(sides) | RollKind::Pursuit(sides, Side::Acting) => {
            write_contest(sides, name)
        }
        RollKind::Pursuit(sides, Side::Opposing) => format!("{} swap", write_contest(sides, name)),
    }
}

fn write_contest(sides: &[Approach; 2], name: &dyn Fn(CharacterId) -> String) -> String {
    let [first, second] = sides;
    format!(
        "{} vs {}",
        write_side(first, name),
        write_side(second, name)
    )
}

fn write_side(approach: &Approach, name: &dyn Fn(CharacterId) -> String) -> String {
    let mut words = Vec::new();
    if let Some(id) = approach.who {
        words.push(quote(&name(id)));
    }
    words.extend(approach_words(approach));
    words.join(" ")
}

/// Everything about one side but who it is.
fn approach_words(approach: &Approach) -> Vec<String> {
    let mut words = pool_words(approach);
    words.extend(flag_words(approach).into_iter().map(String::from));
    let amounts = [
        ("ingenuity", approach.ingenuity),
        ("complications", approach.complications),
        ("push", approach.push),
    ];
    for (keyword, amount) in amounts {
        if amount > 0 {
            words.push(format!("{keyword} {amount}"));
        }
    }
    for condition in &approach.without {
        words.push(format!("without {}", quote(condition)));
    }
    if let Some(typed) = &approach.typed {
        words.push(write_typed(typed));
    }
    words
}

/// `agi+athletics -1`, or `5 +1`: only a number that opens the pool goes without a sign.
fn pool_words(approach: &Approach) -> Vec<String> {
    let mut base = Vec::new();
    if approach.stamina_test {
        base.push("stamina".to_string());
    }
    base.extend(approach.traits.iter().map(|name| quote(name)));

    let mut words = Vec::new();
    if !base.is_empty() {
        words.push(base.join("+"));
    }
    for number in &approach.numbers {
        if words.is_empty() {
            words.push(number.to_string());
        } else {
            words.push(format!("{number:+}"));
        }
    }
    words
}

fn flag_words(approach: &Approach) -> Vec<&'static str> {
    let mut words = Vec::new();
    if approach.environment {
        words.push("+env");
    }
    if approach.gear {
        words.push("+gear");
    }
    if approach.stakes == Stakes::Advancement {
        words.push("advancement");
    }
    if approach.stakes == Stakes::Plain {
        words.push("plain");
    }
    if approach.required {
        words.push("required");
    }
    if let Some(is_physical) = approach.physical {
        words.push(if is_physical { "physical" } else { "mental" });
    }
    words
}
