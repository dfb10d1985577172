//! Commands to attack, to move and to take loot.

use std::sync::LazyLock;

use crate::{
    campaign::{
        Character, Event,
        attack::Attack,
        event::{Destination, SceneEvent},
        name_length_among,
        naming::Counted,
        roll::Approach,
    },
    command::{
        Args, Command, Offer, Operation,
        param::{keyed, text, who, word, words},
        spec::{Run, command},
    },
    input::{
        Value, lookup,
        value::whole,
        words::{Word, spelt},
    },
    pages::scene,
    refusal::{Result, refuse},
    wording::quoted,
};

pub static ATTACK: LazyLock<Command> = LazyLock::new(|| {
    command(
        "attack",
        "Roll an attack, spend its round and deal its damage",
        "attack bram bandit2 with revolver +gear armour 1",
        Run::Event(attack),
    )
    .takes([
        who(),
        word("target", "Whom they attack").offer(Offer::Characters),
        text(
            "how",
            "with WEAPON, a pool or modifiers, dv N, vs POOL, armour N, sixes N",
        )
        .offer(Offer::Roll)
        .optional(),
    ])
});

pub static MOVE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "move",
        "Move along the scene's line of hexes",
        "move bram +1",
        Run::Event(move_actor),
    )
    .takes([
        who(),
        words(
            "where",
            "+2 or -1, to a hex or an actor, or at a hex to put them there freely",
        ),
    ])
});

pub static LOOT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "loot",
        "Show what the last scene's foes left, or take it",
        "loot",
        Run::Operation(loot),
    )
    .takes([
        who()
            .optional()
            .described_as("Who takes it, or none to leave it behind"),
        words("item", "All of it, unless given")
            .offer(Offer::Loot)
            .optional(),
        keyed("qty", "All of them, unless given"),
    ])
});

pub(super) fn read_hex(text: &str) -> Result<i16> {
    whole(text, -999, 999)
}

fn attack(args: &Args) -> Result<Event> {
    let attacker = args.campaign.character(args.who()?)?;
    let target = args.character("target")?;
    let mut words = args.words("how").to_vec();
    let dv = take_number(&mut words, &["dv"])?;
    let armour = take_number(&mut words, &["armour", "armor"])?.unwrap_or(0);
    let weapon = take_weapon(&mut words, attacker)?;

    let mut sides = words.split(|word| word.is("vs"));
    let approach = Approach {
        who: Some(attacker.id),
        ..args.reader().approach(sides.next().unwrap_or_default())?
    };
    let defence = match (sides.next(), sides.next()) {
        (None, _) => None,
        (Some(words @ [first, ..]), None) => {
            let name_length = args.campaign.name_length(words);
            let names_the_target = args.campaign.pick_character(&spelt(&words[..name_length]))
                == Ok(target)
                && first.text.len() > 3;
            let mut defence = args
                .reader()
                .approach(&words[if names_the_target { name_length } else { 0 }..])?;
            // A bare number is the whole pool.
            defence.who = (!defence.traits.is_empty() || defence.stamina_test).then_some(target);
            if !defence.has_base() {
                return refuse(
                    "the defence has no pool",
                    "write it like `vs agi+athletics` or `vs 4`",
                );
            }
            Some(defence)
        }
        _ => {
            return refuse(
                "an attack has one defence",
                "write it like `vs agi+athletics` or `vs 4`",
            );
        }
    };
    Ok(Event::Scene(SceneEvent::Attack(
        Attack {
            approach,
            target,
            weapon,
            defence,
            dv,
            armour,
        }
        .into(),
    )))
}

/// Takes out `dv 3` or `dv=3`.
fn take_number(words: &mut Vec<Word>, keywords: &[&str]) -> Result<Option<u8>> {
    let is_keyword = |word: &Word| {
        keywords.iter().any(|keyword| {
            word.text
                .split('=')
                .next()
                .is_some_and(|key| lookup::same(key, keyword))
        })
    };
    let Some(index) = words
        .iter()
        .position(|word| !word.quoted && is_keyword(word))
    else {
        return Ok(None);
    };
    let word = words.remove(index);
    let number = match word.text.split_once('=') {
        Some((_, number)) => number.to_owned(),
        None if index < words.len() => words.remove(index).text,
        None => String::new(),
    };
    u8::read(&number)
        .map(Some)
        .map_err(|refusal| refusal.at(keywords[0]))
}

/// Takes out `with revolver`. With none named, it is the one in hand; `with none` is no weapon.
fn take_weapon(words: &mut Vec<Word>, attacker: &Character) -> Result<Option<String>> {
    let Some(index) = words.iter().position(|word| word.is("with")) else {
        return Ok(attacker.weapon_in_hand()?.map(|weapon| weapon.name.clone()));
    };
    let after = &words[index + 1..];
    let names = attacker.items.iter().map(|item| item.name.as_str());
    let length = name_length_among(names, after);
    let name = spelt(&after[..length]);
    words.drain(index..=index + length);
    if attacker.item_named(&name).is_none()
        && ["none", "fists", "fist"]
            .iter()
            .any(|word| lookup::same(word, &name))
    {
        return Ok(None);
    }
    Ok(Some(
        attacker.items[attacker.pick_item(&name)?].name.clone(),
    ))
}

fn move_actor(args: &Args) -> Result<Event> {
    let words: Vec<_> = args
        .words("where")
        .iter()
        .filter(|word| !word.is("hex") && !word.is("hexes"))
        .cloned()
        .collect();
    let to = match &words[..] {
        [step] if step.text.starts_with(['+', '-', '−']) => {
            Destination::By(read_hex(&step.text)?)
        }
        [at, hex] if at.is("at") => Destination::Placed(read_hex(&hex.text)?),
        [to, place @ ..] if to.is("to") && !place.is_empty() => match read_hex(&spelt(place)) {
            Ok(hex) => Destination::Hex(hex),
            Err(_) => Destination::Beside(args.campaign.pick_character(&spelt(place))?),
        },
        name if !name.is_empty()
            && let Ok(other) = args.campaign.pick_character(&spelt(name))
            && read_hex(&spelt(name)).is_err() =>
        {
            Destination::Beside(other)
        }
        _ => {
            return refuse(
                format!("{} is no move", quoted(&spelt(&words))),
                "write +2 or -1 for hexes along the line, `to 4`, `to NAME`, or `at 4`",
            );
        }
    };
    Ok(Event::Scene(SceneEvent::Move {
        who: args.who()?,
        to,
    }))
}

fn loot(args: &Args) -> Result<Operation> {
    if !args.has("who") {
        return Ok(Operation::Show(scene::loot(args.campaign)));
    }
    let Some(who) = args.holder("who")? else {
        return Ok(Operation::play(Event::Scene(SceneEvent::LeaveLoot)));
    };
    let words = args.words("item");
    let is_listed = args
        .campaign
        .loot
        .iter()
        .any(|item| lookup::alike(&item.name, &spelt(words)));
    let counted = if is_listed {
        Counted {
            name: words,
            count: None,
        }
    } else {
        Counted::read(words)
    };
    let item =
        Some(spelt(counted.name)).filter(|name| !name.is_empty() && !lookup::same(name, "all"));
    let qty = args
        .text("qty")
        .map(|text| whole(text, 1, 9_999))
        .transpose()?
        .or(counted.count);
    Ok(Operation::play(Event::Scene(SceneEvent::Loot {
        who,
        item,
        qty,
    })))
}
