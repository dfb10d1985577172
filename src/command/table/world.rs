//! Commands for places, roads and climates.

use std::sync::LazyLock;

use super::{Section, present, travel::split_off_distance};
use crate::{
    campaign::{
        Card, Event, Road, Zone,
        event::{NewValue, WorldEvent},
        fields,
    },
    command::{
        Args, Command, InForm, Offer, Operation, Param, Subject,
        param::{flag, keyed, word, words},
        spec::{Run, command},
    },
    input::{
        Value,
        field::Edits,
        lookup,
        words::{Word, spelt},
    },
    pages::{notebook::card, world},
    refusal::{Result, refuse},
    rules::weather::Preset,
    wording::{list, quoted},
};

pub static SECTION: Section = Section {
    title: "World",
    commands: &[&MAP, &PLACE, &ROAD, &CLIMATE],
};

pub static MAP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "map",
        "Show the map, or one place with its roads",
        "map",
        Run::Operation(map),
    )
    .alias(&["places", "roads"])
    .takes([words("place", "A place").offer(Offer::Places).optional()])
});

pub static PLACE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "place",
        "Add or edit a place; only the name is needed",
        "place Kesh climate=desert water=plenty food=plenty",
        Run::Event(place),
    )
    .takes([
        words("place", "A new name, or the full name of one to edit")
            .offer(Offer::Places)
            .fresh(),
        keyed("climate", "One of ours or your own, or none").offer(Offer::Climates),
    ])
    .fields(fields::PLACE, &[])
    .offering("table", Offer::Tables)
    .in_form(&["text", "notes"], InForm::Long)
    .takes([flag("remove", "Remove it, and its roads")])
    .current(present_place)
});

pub static ROAD: LazyLock<Command> = LazyLock::new(|| {
    let end = |param: Param| param.offer(Offer::Places).fresh();
    command(
        "road",
        "Add or edit a road, which runs both ways; a new name makes a place",
        "road Kesh Tarn distance=120km route=trail",
        Run::Event(road),
    )
    .takes([end(word("from", "A place")), end(words("to", "Another"))])
    .fields(fields::ROAD, &[])
    .offering("table", Offer::Tables)
    .offering("mode", Offer::Modes)
    .takes([
        flag("another", "Add it beside a road that joins them already"),
        flag("remove", "Remove it"),
    ])
    .current(present_road)
});

pub static CLIMATE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "climate",
        "Chart a climate's year; with any figure, add or edit one",
        "climate Flats like=desert summer=36 swing=18",
        Run::Operation(climate),
    )
    .alias(&["climates"])
    .takes([
        words("climate", "One of ours, or any name")
            .offer(Offer::Climates)
            .optional(),
        keyed("like", "Start from the figures of one of ours").of::<Preset>(),
    ])
    .fields(fields::CLIMATE, &[])
    .current(|args, field| present(fields::CLIMATE, field, &zone(args).ok()?))
});

fn map(args: &Args) -> Result<Operation> {
    if !args.has("place") {
        return Ok(Operation::Map);
    }
    let place = args.campaign.cards.by_id(args.place("place")?)?;
    Ok(Operation::Show(card(place, args.campaign)))
}

fn place(args: &Args) -> Result<Event> {
    if args.has("remove") {
        return Ok(Event::World(WorldEvent::RemovePlace(args.place("place")?)));
    }
    Ok(Event::World(WorldEvent::Place {
        name: args.new_name("place")?,
        climate: args.new_value("climate", String::read)?,
        edits: args.edits(fields::PLACE),
    }))
}

fn present_place(args: &Args, field: &str) -> Option<String> {
    let blank = Card::default();
    let place = args
        .campaign
        .place_named(args.text("place")?)
        .unwrap_or(&blank);
    if field == "climate" {
        return Some(
            args.campaign
                .climates
                .find(place.site.climate?)?
                .name
                .clone(),
        );
    }
    present(fields::PLACE, field, place)
}

fn road(args: &Args) -> Result<Event> {
    let mut edits = args.edits(fields::ROAD).or_changes();
    let mut words = args.words("to");
    if !edits.has("distance")
        && let Some((before, distance)) = split_off_distance(words)
    {
        words = before;
        edits = edits.with("distance", move |road| road.distance = distance);
    }
    let ends = ends(args, words)?;

    let existing = if args.has("another") {
        None
    } else {
        road_between(args, &ends, &edits)?
    };
    let event = match existing {
        Some(road) if args.has("remove") => WorldEvent::RemoveRoad(road.id),
        Some(road) => WorldEvent::EditRoad {
            road: road.id,
            edits,
        },
        None if args.has("remove") => {
            return refuse(
                format!("no road joins {}", list(&ends, "and")),
                "`map` lists the roads",
            );
        }
        None => WorldEvent::NewRoad { ends, edits },
    };
    Ok(Event::World(event))
}

/// A name of several words must be known, in quotes, or parted from the other by `to`.
fn ends(args: &Args, rest: &[Word]) -> Result<[String; 2]> {
    let first = args.words("from");
    let is_known = |words: &[Word]| args.campaign.place_named(&spelt(words)).is_some();
    if args.is_from_a_form {
        return Ok([args.name_from(first)?, args.name_from(rest)?]);
    }

    let words = [first, rest].concat();
    let parts = |word: &Word| word.is("to") || word.is("-") || word.is("–");
    let (from, to) = if let Some(index) = words
        .iter()
        .skip(first.len())
        .position(parts)
        .filter(|_| !is_known(rest))
    {
        (
            &words[..first.len() + index],
            &words[first.len() + index + 1..],
        )
    } else if rest.len() == 1 || is_known(first) || first.iter().all(Word::is_literal) {
        (first, rest)
    } else if let Some(index) = (1..words.len()).find(|index| is_known(&words[*index..])) {
        words.split_at(index)
    } else {
        return refuse(
            format!(
                "it is not plain where {} parts into two places",
                quoted(&spelt(&words))
            ),
            "put `to` between them",
        );
    };
    Ok([args.name_from(from)?, args.name_from(to)?])
}

/// Of several, the one whose route or mode is given.
fn road_between<'a>(
    args: &Args<'a>,
    names: &[String; 2],
    edits: &Edits<Road>,
) -> Result<Option<&'a Road>> {
    let campaign = args.campaign;
    let [Some(from), Some(to)] = names.each_ref().map(|name| campaign.place_named(name)) else {
        return Ok(None);
    };
    let mut roads: Vec<_> = campaign
        .roads_from(from.id)
        .filter(|(_, end)| *end == to.id)
        .map(|(road, _)| road)
        .collect();
    if let Some(Subject::Road(id)) = args.subject("to") {
        roads.retain(|road| road.id == *id);
    }
    if roads.len() > 1 {
        let routes = list(
            roads.iter().map(|road| format!("route={}", road.route)),
            "or",
        );
        let is_given = |road: &Road, field| {
            edits.text(field).is_some_and(|typed| {
                present(fields::ROAD, field, road).is_some_and(|own| lookup::begins(&own, typed))
            })
        };
        roads.retain(|road| is_given(road, "route") || is_given(road, "mode"));
        if roads.len() != 1 {
            return refuse(
                format!("several roads join {}", list(names, "and")),
                format!("say which with {routes}, or choose it in the Here pane"),
            );
        }
    }
    Ok(roads.pop())
}

fn present_road(args: &Args, field: &str) -> Option<String> {
    let names = [args.text("from")?.into(), args.text("to")?.into()];
    let road = road_between(args, &names, &Edits::default())
        .ok()?
        .filter(|_| !args.has("another"));
    if road.is_none() && field == "distance" {
        return None;
    }
    present(fields::ROAD, field, road.unwrap_or(&Road::default()))
}

fn climate(args: &Args) -> Result<Operation> {
    if !args.has("climate") {
        return Ok(Operation::Show(world::climates(args.campaign)));
    }
    let edits = args.edits(fields::CLIMATE);
    if edits.is_empty() && !args.has("like") {
        return Ok(Operation::Show(world::climate_year(
            &zone(args)?,
            &args.campaign.rules,
        )));
    }
    Ok(Operation::play(Event::World(WorldEvent::Climate {
        name: args.new_name("climate")?,
        like: args.maybe("like")?,
        edits,
    })))
}

/// The campaign's own of that name, or else one of ours.
fn zone(args: &Args) -> Result<Zone> {
    let zones = args.campaign.climates_and_presets();
    let candidates = zones.iter().map(|zone| (zone.name.as_str(), zone));
    lookup::pick(
        "climate",
        args.text("climate").unwrap_or_default(),
        candidates,
    )
    .cloned()
}

impl Args<'_> {
    /// Of a `name=` that `none` clears.
    pub(super) fn new_value<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<NewValue<T>>> {
        Ok(match self.maybe::<Option<String>>(name)? {
            None => None,
            Some(None) => Some(NewValue::Cleared),
            Some(Some(text)) => Some(NewValue::To(read(&text)?)),
        })
    }
}
