//! Commands for journeys.

use std::sync::LazyLock;

use super::{Section, orders, present, weather};
use crate::{
    campaign::{
        CardId, Event, Journey, Stock,
        derived::ways::{Itinerary, MOST_WAYS},
        event::Heading,
        fields,
        forecast::Trip,
        roll::{Roll, RollKind},
    },
    command::{
        Args, Command, Offer, Operation, Param,
        param::{after, flag, group, keyed, word, words},
        spec::{Run, command},
    },
    input::{
        Value,
        field::Edits,
        lookup,
        value::whole,
        words::{Word, spelt},
    },
    pages::Page,
    refusal::{Result, refuse},
    rules::{Grams, Metres},
};

fn via() -> Param {
    after("via", "Places to pass through, with commas between").offer(Offer::Places)
}

pub static SECTION: Section = Section {
    title: "Travel",
    commands: &[&JOURNEY, &ROUTES, &NAVIGATE, &MOVING, &ABANDON, &FREIGHT],
};

pub static JOURNEY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "journey",
        "Set out by the quickest roads or over a bare distance, or change the journey under way",
        "journey to Kesh distance=120km mode=horse",
        Run::Event(journey),
    )
    .alias(&["travel"])
    .takes([
        group(),
        after("to", "A place on the roads, or any name with a distance").offer(Offer::Places),
    ])
    .fields(&fields::JOURNEY[..1], &[])
.takes([
 keyed("water", "What they carry, such as 90L or 4 days; plenty is not counted").of::<Stock<Grams>>(),
 keyed("food", "What they carry, such as 30kg or 4 days; plenty is not counted").of::<Stock<Grams>>(),
 keyed("temp", "The heat or cold: one temperature, or one for each Shift such as 20 33 42 25; or climate").offer(Offer::Fixed(&["climate"])),
])
.fields(&fields::JOURNEY[1..], &[]).offering("mode", Offer::Modes)
    .takes([
        via(),
        keyed("way", "Which of the `routes`; 1 is the quickest"),
        flag("back", "Turn back to the place that they last left"),
    ])
    .current(present_journey)
});

pub static ROUTES: LazyLock<Command> = LazyLock::new(|| {
    command(
        "routes",
        "Compare up to three ways: days, fares, provisions and the chance to arrive alive",
        "routes to Tarn",
        Run::Operation(routes),
    )
    .alias(&["route"])
    .takes([
        group(),
        after("to", "A place").offer(Offer::Places).required(),
        via(),
    ])
    .fields(fields::JOURNEY, &["distance", "route", "pace", "covered"])
    .offering("mode", Offer::Modes)
});

pub static NAVIGATE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "navigate",
        "Roll a Navigation Test for a group's navigator, or else its best",
        "navigate",
        Run::Event(navigate),
    )
    .takes([group()])
    .tests()
});

pub static MOVING: LazyLock<Command> = LazyLock::new(|| {
    command(
        "moving",
        "Press on, or stop and make camp, for this Shift only",
        "moving no",
        Run::Event(set_moving),
    )
    .takes([
        group(),
        word("moving", "Whether they travel in this Shift").of::<bool>(),
    ])
});

pub static ABANDON: LazyLock<Command> = LazyLock::new(|| {
    command(
        "abandon",
        "Give up a journey",
        "abandon",
        Run::Event(|args| args.group().map(Event::Abandon)),
    )
    .takes([group()])
});

pub static FREIGHT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "freight",
        "Work out the cost of rail freight",
        "freight 900kg 320km",
        Run::Page(show_freight),
    )
    .takes([word("cargo", "Its mass"), words("distance", "How far")])
});

fn journey(args: &Args) -> Result<Event> {
    let (place, edits) = place_and_edits(args)?;
    let is_lost_distance = edits
        .text("distance")
        .is_some_and(|text| text.starts_with(['+', '-', '−']));
    let journey = args.found_group().and_then(|group| group.journey.as_ref());
    let keeps_its_goal = journey.is_some_and(|journey| {
        lookup::alike(args.campaign.spot_name(&journey.goal()), &spelt(place))
    });
    let names_a_way = args.has("via") || args.has("way");

    let heading = if args.has("back") {
        if args.has("to") || names_a_way {
            return refuse(
                "turning back leads to the place that they last left",
                "leave out `back`, or the rest",
            );
        }
        Heading::Back
    } else if !names_a_way
        && (place.is_empty()
            || (keeps_its_goal && journey.is_some_and(|journey| journey.road.is_none())))
    {
        Heading::Same
    } else if edits.has("distance") && !is_lost_distance {
        if names_a_way {
            return refuse(
                "a bare distance follows no road",
                "leave out the distance, or `via` and `way`",
            );
        }
        Heading::Direct(args.name_from(place)?)
    } else {
        let number: Option<usize> = args
            .text("way")
            .map(|text| whole(text, 1, MOST_WAYS as i64))
            .transpose()?;
        Heading::ByRoad {
            itinerary: itinerary(args, place)?,
            choice: number.map(|number| number - 1),
        }
    };
    // What they carry and the weather come first, since the arrival depends on them.
    let mut events = Vec::new();
    if args.has("temp") {
        events.push(weather::standing_weather(args, "temp")?);
    }
    if args.has("water") || args.has("food") {
        events.push(orders::set_stock(args)?);
    }
    let journey = Event::Journey {
        group: args.group()?,
        heading,
        edits,
    };
    if events.is_empty() {
        return Ok(journey);
    }
    events.push(journey);
    Ok(Event::Together(events))
}

/// The mode and the distance may follow the place in either order.
fn place_and_edits<'a>(args: &'a Args) -> Result<(&'a [Word], Edits<Journey>)> {
    let mut edits = args.edits(fields::JOURNEY).or_changes();
    let mut place = args.words("to");
    if ["to", "via"].iter().any(|name| args.text(name) == Some("")) {
        return refuse(
            "a place is missing",
            "put a name such as Via or Back in quotes",
        );
    }
    for _ in 0..2 {
        if args.campaign.place_named(&spelt(place)).is_some() {
            break;
        }
        if !edits.has("mode")
            && let Some((before, mode)) = split_off_mode(place, args)?
        {
            place = before;
            edits = edits.first(fields::JOURNEY, "mode", &mode);
        }
        if !edits.has("distance")
            && let Some((before, distance)) = split_off_distance(place)
        {
            place = before;
            edits = edits.with("distance", move |journey| journey.distance = distance);
        }
    }
    Ok((place, edits))
}

/// With no place given, to where the group is going already.
fn itinerary(args: &Args, place: &[Word]) -> Result<Itinerary> {
    let goal = args
        .found_group()
        .and_then(|group| group.journey.as_ref()?.goal().card());
    let to = match goal {
        Some(goal) if place.is_empty() => goal,
        _ => args.campaign.pick_place(&spelt(place))?,
    };
    Ok(Itinerary {
        via: stops(args)?,
        to,
    })
}

fn stops(args: &Args) -> Result<Vec<CardId>> {
    let Some(text) = args.text("via") else {
        return Ok(Vec::new());
    };
    if let Some(place) = args.campaign.place_named(text) {
        return Ok(vec![place.id]);
    }
    let names = text
        .split(',')
        .flat_map(|part| part.split(" and "))
        .map(str::trim);
    names
        .filter(|name| !name.is_empty())
        .map(|name| args.campaign.pick_place(name))
        .collect()
}

fn routes(args: &Args) -> Result<Operation> {
    let (place, edits) = place_and_edits(args)?;
    Ok(Operation::Routes(Trip {
        group: args.group()?,
        itinerary: itinerary(args, place)?,
        edits,
    }))
}

fn navigate(args: &Args) -> Result<Event> {
    let approach = args
        .campaign
        .navigation_test(args.campaign.group(args.group()?)?)?;
    Ok(Event::Roll(Roll {
        kind: RollKind::Test(approach),
        label: "Navigation".into(),
        dv: None,
    }))
}

fn present_journey(args: &Args, field: &str) -> Option<String> {
    match field {
        "water" | "food" => return orders::present_stock(args, field),
        "temp" => return weather::present_pattern(args),
        _ => {}
    }
    let journey = args.found_group()?.journey.as_ref()?;
    if field == "to" {
        Some(args.campaign.spot_name(&journey.goal()).into())
    } else {
        present(fields::JOURNEY, field, journey)
    }
}

/// The place and the mode of `Kesh by horse` or `Kesh on foot`. `Stoke on Trent` is a place.
fn split_off_mode<'a>(words: &'a [Word], args: &Args) -> Result<Option<(&'a [Word], String)>> {
    let [place @ .., preposition, mode] = words else {
        return Ok(None);
    };
    if place.is_empty() || !(preposition.is("by") || preposition.is("on")) {
        return Ok(None);
    }
    match args.campaign.rules.mode(&mode.text) {
        Ok(mode) => Ok(Some((place, mode.key.clone()))),
        Err(_) if mode.text.starts_with(char::is_uppercase) => Ok(None),
        Err(refusal) => Err(refusal),
    }
}

/// The place and the distance of `Kesh 120km` or `Kesh 30 miles`. A bare number is part of a name.
pub(super) fn split_off_distance(words: &[Word]) -> Option<(&[Word], Metres)> {
    (1..words.len()).find_map(|start| {
        let (place, rest) = words.split_at(start);
        let text = spelt(rest);
        if rest[0].quoted || !text.ends_with(char::is_alphabetic) {
            return None;
        }
        let distance = Metres::read(&text).ok()?;
        Some((place, distance))
    })
}

fn set_moving(args: &Args) -> Result<Event> {
    Ok(Event::Moving {
        group: args.group()?,
        moving: args.get("moving")?,
    })
}

fn show_freight(args: &Args) -> Result<Page> {
    let cargo = args.get("cargo")?;
    let distance = args.get("distance")?;
    let cost = args.campaign.rules.rail_freight(cargo, distance);
    let mut page = Page::new("Rail freight");
    page.text(format!("{cargo} over {distance} costs about ${cost:.2}"));
    Ok(page)
}
