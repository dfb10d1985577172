//! Commands for cards.

use std::sync::LazyLock;

use super::{Section, history, present};
use crate::{
    campaign::{
        Card, CardKind, Event, Named, ProgressClock,
        event::{CardChange, TownEvent},
        fields,
    },
    command::{
        Args, Command, InForm, Offer, Operation, Subject,
        param::{flag, keyed, name, word, words},
        spec::{Run, command},
    },
    input::{Keyword, Value, lookup, value::whole, words::spelt},
    pages::notebook,
    refusal::{Result, refuse},
    rules::Duration,
    wording::{list, quoted},
};

pub static SECTION: Section = Section {
    title: "Notebook",
    commands: &[&CARD, &CARDS, &LOOK, &TICK, &SEARCH],
};

pub static CARD: LazyLock<Command> = LazyLock::new(|| {
    command(
        "card",
        "Add or edit a card; with no name, make a person up",
        "card \"Odo Finch\" kind=person at=Kesh text=\"keeps the inn\"",
        Run::Event(card),
    )
    .takes([
        words(
            "card",
            "A new name, or the full name of one to edit; one is made up unless given",
        )
        .offer(Offer::Cards)
        .optional(),
        keyed("kind", "A person, unless given").of::<CardKind>(),
        keyed("at", "A place, or none; a new person is where the party is").offer(Offer::Places),
    ])
    .fields(fields::CARD, &[])
    .in_form(&["text", "notes"], InForm::Long)
    .takes([
        keyed("segments", "Gives it a progress clock; 0 takes that off"),
        keyed("every", "How often the calendar ticks the clock"),
        flag("remove", "Remove it"),
    ])
    .current(present_card)
});

pub static CARDS: LazyLock<Command> = LazyLock::new(|| {
    command(
        "cards",
        "List the cards",
        "cards thread",
        Run::Page(|args| Ok(notebook::cards(args.campaign, args.maybe("kind")?))),
    )
    .alias(&["notebook"])
    .takes([word("kind", "Only of this kind")
        .of::<CardKind>()
        .optional()])
});

pub static LOOK: LazyLock<Command> = LazyLock::new(|| {
    command(
        "look",
        "Show a card, a place, a character or a source, with its mentions",
        "look bram",
        Run::Operation(|args| {
            Ok(Operation::Look(
                args.campaign.pick_record(&args.get::<String>("name")?)?,
            ))
        }),
    )
    .takes([words("name", "With its kind before it, if several share it").offer(Offer::Cards)])
});

pub static TICK: LazyLock<Command> = LazyLock::new(|| {
    command(
        "tick",
        "Move a progress clock",
        "tick siege +1",
        Run::Event(tick),
    )
    .takes([
        name("card", "A card with a clock").offer(Offer::Clocks),
        word("by", "Segments; +1 unless given").optional(),
    ])
});

pub static SEARCH: LazyLock<Command> = LazyLock::new(|| {
    command(
        "search",
        "Search cards, sheets, items, tables, rules and the log; with a filter, the log alone",
        "search torch",
        Run::Operation(search),
    )
    .takes(history::LOG.params.iter().copied())
});

/// The card of that whole name. Of several, the one whose kind is given.
fn existing<'a>(args: &Args<'a>) -> Result<Option<&'a Card>> {
    if let Some(Subject::Card(id)) = args.subject("card") {
        return args.campaign.cards.by_id(*id).map(Some);
    }
    let name = spelt(args.words("card"));
    let kind: Option<CardKind> = args.maybe("kind")?;
    let namesakes: Vec<_> = args
        .campaign
        .cards
        .iter()
        .filter(|card| lookup::alike(&card.name, &name))
        .collect();
    if namesakes.len() > 1 && kind.is_none() {
        let kinds = namesakes.iter().map(|card| format!("kind={}", card.kind));
        return refuse(
            format!("several cards are called {}", quoted(&name)),
            format!("add {}", list(kinds, "or")),
        );
    }
    Ok(Card::meant_among(&namesakes, kind))
}

fn card(args: &Args) -> Result<Event> {
    let card = existing(args)?.map(|card| card.id);
    if args.has("remove") {
        return card
            .map(|card| Event::Town(TownEvent::RemoveCard(card)))
            .ok_or_else(|| args.misused("no card has that whole name".into()));
    }
    if card.is_none() && !args.has("kind") {
        check_is_no_short_name(args)?;
    }
    let segments = args
        .text("segments")
        .map(|text| whole(text, 0, ProgressClock::MOST_SEGMENTS.into()))
        .transpose()?;
    let place = |name: &str| {
        Ok(args
            .campaign
            .pick_place(name)
            .ok()
            .filter(|place| lookup::has_words(args.campaign.card_name(*place), name))
            .map_or(name, |place| args.campaign.card_name(place))
            .to_owned())
    };
    let change = CardChange {
        card,
        name: if args.has("card") {
            Some(args.new_name("card")?)
        } else {
            None
        },
        kind: args
            .maybe("kind")?
            .or((card.is_none() && segments.is_some()).then_some(CardKind::Thread)),
        at: args.new_value("at", place)?,
        edits: args.edits(fields::CARD),
        segments,
        filled: None,
        every: args.new_value("every", Duration::read)?,
    };
    Ok(Event::Town(TownEvent::Card(change.into())))
}

/// `card odo` could edit Odo Finch, or make someone new.
fn check_is_no_short_name(args: &Args) -> Result<()> {
    let Some(typed) = args.text("card") else {
        return Ok(());
    };
    match args
        .campaign
        .cards
        .iter()
        .find(|card| card.kind != CardKind::Place && lookup::has_words(&card.name, typed))
    {
        Some(card) => refuse(
            format!("{} could mean {}", quoted(typed), card.name),
            "write the whole name to edit that card, or give kind= for a new one",
        ),
        None => Ok(()),
    }
}

fn present_card(args: &Args, field: &str) -> Option<String> {
    let Some(card) = existing(args).ok()? else {
        return present(fields::CARD, field, &Card::default());
    };
    let clock = args.campaign.clock_of(card.id);
    match field {
        "kind" => Some(card.kind.word().into()),
        "at" => Some(args.campaign.card_name(card.at?).into()),
        "segments" => Some(clock?.segments.write()),
        "every" => Some(clock?.every.write()),
        _ => present(fields::CARD, field, card),
    }
}

fn tick(args: &Args) -> Result<Event> {
    let typed: String = args.get("card")?;
    let campaign = args.campaign;
    let with_clocks = campaign
        .clocks
        .iter()
        .map(|clock| (campaign.card_name(clock.id), clock.id));
    let card = match (
        lookup::find(&typed, with_clocks.clone())?,
        campaign.pick_record(&typed),
    ) {
        (Some(card), _) | (None, Ok(Named::Card(card))) => card,
        _ => {
            return Err(lookup::unknown(
                "progress clock",
                &typed,
                with_clocks.map(|(name, _)| name),
            ));
        }
    };
    Ok(Event::Town(TownEvent::Tick {
        card,
        by: args.or("by", 1)?,
    }))
}

fn search(args: &Args) -> Result<Operation> {
    let has_filter = ["who", "kind", "session", "last", "rolls"]
        .iter()
        .any(|name| args.has(name));
    match args.text("words") {
        Some(words) if !has_filter => Ok(Operation::Search(words.into())),
        _ => history::log(args),
    }
}
