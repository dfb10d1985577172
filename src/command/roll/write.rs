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
    let side = |it: &Approach| {
        join(
            it.who
                .map(|id| quote(&name(id)))
                .into_iter()
                .chain(write_approach(it)),
            " ",
        )
    };
    let pools = match &roll.kind {
        RollKind::Dice(notation) => notation.write(),
        RollKind::Test(approach) => side(approach),
        RollKind::Group(who, approach) => format!(
            "{} {}",
            quote(&join(who.iter().map(|id| name(*id)), ",")),
            join(write_approach(approach), " ")
        ),
        RollKind::Contest([first, second]) | RollKind::Pursuit([first, second], Side::Acting) => {
            format!("{} vs {}", side(first), side(second))
        }
        RollKind::Pursuit([first, second], Side::Opposing) => {
            format!("{} vs {} swap", side(first), side(second))
        }
    };
    let label = Some(&roll.label)
        .filter(|it| !it.is_empty())
        .map(|label| format!("for {}", quote(label)));
    join(
        std::iter::once(pools)
            .chain(roll.dv.map(|dv| format!("dv {dv}")))
            .chain(label),
        " ",
    )
}

fn write_approach(it: &Approach) -> impl Iterator<Item = String> {
    let base = join(
        it.stamina_test
            .then(|| "stamina".into())
            .into_iter()
            .chain(it.traits.iter().map(|name| quote(name))),
        "+",
    );
    let numbers = it.numbers.iter().enumerate().map(|(at, n)| {
        if at == 0 && base.is_empty() {
            n.to_string()
        } else {
            format!("{n:+}")
        }
    });
    let flags = [
        (it.environment, "+env"),
        (it.gear, "+gear"),
        (it.stakes == Stakes::Advancement, "advancement"),
        (it.stakes == Stakes::Plain, "plain"),
        (it.required, "required"),
        (it.physical == Some(true), "physical"),
        (it.physical == Some(false), "mental"),
    ];
    let amounts = [
        ("ingenuity", it.ingenuity),
        ("complications", it.complications),
        ("push", it.push),
    ];
    let mut words: Vec<_> = std::iter::once(base.clone())
        .chain(numbers)
        .filter(|word| !word.is_empty())
        .collect();
    words.extend(
        flags
            .iter()
            .filter(|(set, _)| *set)
            .map(|(_, word)| word.to_string()),
    );
    words.extend(
        amounts
            .iter()
            .filter(|(_, n)| *n > 0)
            .map(|(word, n)| format!("{word} {n}")),
    );
    words.extend(
        it.without
            .iter()
            .map(|condition| format!("without {}", quote(condition))),
    );
    words.extend(it.typed.as_ref().map(write_typed));
    words.into_iter()
}

/// A named roll's text with names in place of its `#id`s.
pub fn with_names(text: &str, campaign: &Campaign) -> String {
    let read = Reader {
        campaign,
        selected: None,
    }
    .roll(&CommandLine::new(text).words);
    read.map_or(text.into(), |(roll, _)| {
        write(&roll, &|id| campaign.name(id).into())
    })
}

pub fn write_named(roll: &Roll, campaign: &Campaign) -> String {
    write(roll, &|id| campaign.name(id).into())
}
