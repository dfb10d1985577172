//! Commands for a scene: its cast, its order and its end.

use std::sync::LazyLock;

use super::{Section, fighting, present};
use crate::{
    campaign::{
        Character, CharacterId, Event, InitiativeRoll, Team,
        audience::Audience,
        event::{Entrance, Ordering, SceneEvent},
        lists::whole_sheet,
        naming::Counted,
        roll::Notation,
        view::SceneView,
    },
    command::{
        Args, Command, InForm, Offer, Operation, Span,
        param::{flag, keyed, name, several, text, who, word, words},
        roll::take_typed,
        spec::{Rolled, Run, command},
    },
    dice::has_dice,
    input::{
        Value,
        field::Field,
        lookup,
        value::whole,
        words::{Word, spelt},
    },
    pages::scene,
    refusal::{Result, refuse},
    wording::quoted,
};

pub static SECTION: Section = Section {
    title: "Scenes",
    commands: &[
        &SCENE,
        &FOE,
        &FOES,
        &INITIATIVE,
        &ACT,
        &DELAY,
        &TURN,
        &fighting::ATTACK,
        &fighting::MOVE,
        &ENTER,
        &FLEE,
        &KEEP,
        &fighting::LOOT,
    ],
};

const FOE_FIELDS: [&str; 13] = [
    "str",
    "agi",
    "end",
    "wil",
    "int",
    "stamina",
    "skills",
    "items",
    "attributes",
    "exempt",
    "advancements",
    "notes",
    "name",
];

fn foe_fields() -> impl Iterator<Item = &'static Field<Character>> {
    whole_sheet().filter(|field| FOE_FIELDS.contains(&field.name))
}

pub static SCENE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "scene",
        "Start a scene with those who are here, show it, or `scene end` it",
        "scene Ambush",
        Run::Operation(scene),
    )
    .alias(&["fight", "combat"])
    .takes([
        words("name", "What to call it, or end").optional(),
        keyed("group", "The selected or first one, unless given").offer(Offer::Groups),
    ])
});

pub static FOE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "foe",
        "Bring foes into the scene, and remember them for next time",
        "foe Bandit count=6 agi=3 stamina=5 items=\"Rifle dv=3 pool=agi+firearms\"",
        Run::Event(foe),
    )
    .takes([
        name("foe", "A remembered one, or a new name")
            .offer(Offer::Foes)
            .fresh(),
        keyed("count", "How many; 1 unless given"),
        keyed("hex", "Where they stand on the line"),
    ])
    .fields(foe_fields(), &[])
    .in_form(&["notes"], InForm::Long)
    .takes([
        keyed("side", "Whose side they are on").of::<Team>(),
        flag("prepare", "Only remember them"),
        flag("remove", "Forget them"),
    ])
    .current(present_foe)
});

pub static FOES: LazyLock<Command> = LazyLock::new(|| {
    command(
        "foes",
        "List the remembered foes",
        "foes",
        Run::Page(|args| Ok(scene::foes(args.campaign))),
    )
});

pub static INITIATIVE: LazyLock<Command> = LazyLock::new(|| {
    command("initiative", "Set the order: by numbers, by a roll, by sides, or one place up or down", "initiative agi", Run::EventWithDice(initiative))
        .alias(&["init"])
        .takes([text("order", "bram=5 ysa=7; a roll such as agi or 1d6+agi, with `each` for every Turn; sides [foes]; NAME up").offer(Offer::Roll)])
});

pub static ACT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "act",
        "Pass to the next actor, or to the one named; after the last, the next Turn",
        "act",
        Run::Event(act),
    )
    .takes([word(
        "who",
        "Someone who was waiting, or a foe who is to fight on",
    )
    .offer(Offer::Characters)
    .optional()])
});

pub static DELAY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "delay",
        "The one who is up waits, to act later in the Turn",
        "delay",
        Run::Event(|_| Ok(Event::Scene(SceneEvent::Delay))),
    )
});

pub static TURN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "turn",
        "Begin the next Turn at once",
        "turn",
        Run::Event(|_| Ok(Event::Scene(SceneEvent::NextTurn))),
    )
    .tests()
});

pub static ENTER: LazyLock<Command> = LazyLock::new(|| {
    command(
        "enter",
        "Bring someone with a sheet into the scene, or change an actor's side",
        "enter mule party",
        Run::Event(enter),
    )
    .alias(&["side"])
    .takes([
        several(),
        word("side", "Their group's, unless given")
            .of::<Team>()
            .optional(),
    ])
});

pub static FLEE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "flee",
        "Take someone out of the scene; a foe goes with their gear",
        "flee bandit1",
        Run::Event(|args| Ok(Event::Scene(SceneEvent::Flee(args.several()?)))),
    )
    .takes([several().span(Span::Words)])
});

pub static KEEP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "keep",
        "Make a foe a character of the group, who stays after the scene",
        "keep bandit1",
        Run::Event(|args| Ok(Event::Scene(SceneEvent::Keep(args.who()?)))),
    )
    .takes([who()])
});

fn scene(args: &Args) -> Result<Operation> {
    let event = match (
        args.words("name"),
        SceneView::of(args.campaign, Audience::Gm),
    ) {
        ([], Some(view)) => return Ok(Operation::Show(scene::page(&view))),
        ([only], _) if only.is("end") || only.is("over") => SceneEvent::End,
        (words, _) => {
            let group = args.group_or_first()?;
            let name = if words.is_empty() {
                args.campaign.usual_scene_name(group)
            } else {
                args.new_name("name")?
            };
            SceneEvent::Begin { name, group }
        }
    };
    Ok(Operation::play(Event::Scene(event)))
}

fn foe(args: &Args) -> Result<Event> {
    let words = args.words("foe");
    let Counted { name, count } = match args.campaign.foes.named(&spelt(words)) {
        Some(_) => Counted {
            name: words,
            count: None,
        },
        None => Counted::read(words),
    };
    let name = match remembered(args, name) {
        Some(character) => character.name().into(),
        None => args.unnumbered_name(name)?,
    };
    if args.has("remove") {
        return Ok(Event::Scene(SceneEvent::ForgetFoe(
            args.campaign.foes.pick(&name)?,
        )));
    }

    let typed_count = args
        .text("count")
        .map(String::from)
        .or(count.map(|count| count.write()));
    let entrance = Entrance {
        count: typed_count
            .map(|text| whole(&text, 1, 200).map_err(|refusal| refusal.at("count")))
            .transpose()?,
        hex: args.text("hex").map(fighting::read_hex).transpose()?,
        side: args.maybe("side")?,
    };
    Ok(Event::Scene(SceneEvent::Foe {
        name,
        edits: args.edits(foe_fields()),
        entrance: (!args.has("prepare")).then_some(entrance),
    }))
}

/// By its whole name, or its plural.
fn remembered<'a>(args: &Args<'a>, words: &[Word]) -> Option<&'a Character> {
    let name = spelt(words);
    let foes = &args.campaign.foes;
    let by_plural = || {
        foes.iter()
            .find(|foe| lookup::differ_in_number(foe.character.name(), &name))
    };
    Some(&foes.named(&name).or_else(by_plural)?.character)
}

fn present_foe(args: &Args, field: &str) -> Option<String> {
    let new = Character::from_edits("", &Default::default(), &args.campaign.rules).ok()?;
    present(
        foe_fields(),
        field,
        remembered(args, args.words("foe")).unwrap_or(&new),
    )
}

fn initiative(args: &Args) -> Result<Rolled> {
    let mut words = args.words("order");
    let mut dice = None;
    if let Some(start) = words
        .iter()
        .position(|word| word.is("rolled") || word.is("sixes"))
    {
        let mut typed = &words[start..];
        dice = take_typed(&mut typed)?;
        words = &words[..start];
    }
    let ordering = match words {
        [sides] if sides.is("sides") => Ordering::Sides { first: Team::Party },
        [sides, first] if sides.is("sides") => Ordering::Sides {
            first: Team::read(&first.text)?,
        },
        [who @ .., way] if !who.is_empty() && (way.is("up") || way.is("down")) => Ordering::Nudge {
            who: args.campaign.pick_character(&spelt(who))?,
            by: if way.is("up") { -1 } else { 1 },
        },
        _ if words.iter().any(|word| word.text.contains('=')) => {
            Ordering::Numbers(numbers(args, words)?)
        }
        [roll @ .., each] | [roll @ .., each, _] if each.is("each") => Ordering::Rolled {
            roll: initiative_roll(args, roll)?,
            each_turn: true,
        },
        _ => Ordering::Rolled {
            roll: initiative_roll(args, words)?,
            each_turn: false,
        },
    };
    Ok((Event::Scene(SceneEvent::Order(ordering)), dice))
}

/// `bram=5 bandit 1=7 foes=3`.
fn numbers(args: &Args, words: &[Word]) -> Result<Vec<(CharacterId, i16)>> {
    let mut numbers = Vec::new();
    for part in words
        .split_inclusive(|word| word.text.contains('='))
        .map(spelt)
    {
        let Some((who, number)) = part.rsplit_once('=') else {
            return refuse(
                format!("{} has no number", quoted(&part)),
                "write it like bram=5",
            );
        };
        let number = whole(number.trim_end_matches(','), -999, 999)?;
        numbers.extend(
            args.campaign
                .pick_several(who)?
                .into_iter()
                .map(|id| (id, number)),
        );
    }
    Ok(numbers)
}

/// `agi`, `agi+wil`, `1d20` or `1d6+agi`.
fn initiative_roll(args: &Args, words: &[Word]) -> Result<InitiativeRoll> {
    let text = spelt(words);
    let is_rating = |term: &&str| term.starts_with(char::is_alphabetic) && !has_dice(term);
    let (traits, dice): (Vec<_>, Vec<_>) = text.split('+').map(str::trim).partition(is_rating);
    let sheets = || args.campaign.characters.iter();
    for typed in &traits {
        let ratings =
            sheets().flat_map(|character| character.attributes().chain(character.skills()));
        if !ratings
            .map(|(name, _)| name)
            .chain(args.campaign.known_skills())
            .any(|name| lookup::begins(name, typed))
        {
            return refuse(
                format!("{} is no attribute or skill", quoted(typed)),
                "write it like `initiative agi`, `initiative bram=5 ysa=7` or `initiative sides`",
            );
        }
    }
    let dice = if dice.is_empty() {
        None
    } else {
        Some(Notation::read(&dice.join("+"))?)
    };
    Ok(InitiativeRoll {
        dice,
        traits: traits.into_iter().map(String::from).collect(),
    })
}

fn act(args: &Args) -> Result<Event> {
    let who = if args.has("who") {
        Some(args.who()?)
    } else {
        None
    };
    Ok(Event::Scene(SceneEvent::Act(who)))
}

fn enter(args: &Args) -> Result<Event> {
    Ok(Event::Scene(SceneEvent::Enter {
        who: args.several()?,
        side: args.maybe("side")?,
    }))
}
