//! The fields of places, roads and climates.

use crate::{
    campaign::{Card, Coordinate, Road, Zone},
    field,
    input::{Value, field::Field, value::whole},
    refusal::{Result, refuse},
    rules::{
        Celsius, Metres, Sp,
        travel::{Pace, Route},
    },
    wording::quoted,
};

const PLENTY: &[&str] = &["plenty", "none"];

pub static PLACE: &[Field<Card>] = &[
    Field {
        name: "water",
        help: "Plenty covers the orders of those who are here",
        choices: PLENTY,
        get: |place| write_plenty(place.site.water),
        set: |place, text| read_plenty(text).map(|plenty| place.site.water = plenty),
    },
    Field {
        name: "food",
        help: "Plenty covers the orders of those who are here",
        choices: PLENTY,
        get: |place| write_plenty(place.site.food),
        set: |place, text| read_plenty(text).map(|plenty| place.site.food = plenty),
    },
    field!("text", String, text, "What the players know of it"),
    field!("notes", String, notes, "For the GM's eyes"),
    field!("known", bool, known, "It is on the players' map"),
    Field {
        name: "table",
        help: "A random table that is checked here, or none",
        choices: &[],
        get: |record| record.site.encounters.table.clone(),
        set: |record, text| record.site.encounters.set_table(text),
    },
    Field {
        name: "chance",
        help: "Of a draw at each check, such as 20% or 1/6",
        choices: &[],
        get: |record| record.site.encounters.chance_in_words(),
        set: |record, text| record.site.encounters.set_chance(text),
    },
    Field {
        name: "every",
        help: "How often it is checked",
        choices: &["shift", "day"],
        get: |record| record.site.encounters.period_in_words(),
        set: |record, text| record.site.encounters.set_period(text),
    },
    field!(
        "x",
        Option<Coordinate>,
        site.x,
        "Kilometres east; the roads place it unless given"
    ),
    field!("y", Option<Coordinate>, site.y, "Kilometres north"),
    field!("name", String, name, "A new name"),
];

pub static ROAD: &[Field<Road>] = &[
    field!("distance", Metres, distance, "Its length"),
    field!("route", Route, route, "What it runs over"),
    field!(
        "pace",
        Pace,
        pace,
        "The going, or a percentage of the usual rate"
    ),
    field!(
        "mode",
        Option<String>,
        mode,
        "The one mode that it is travelled by, such as rail"
    ),
    field!("fare", Sp, fare, "For each person"),
    Field {
        name: "table",
        help: "A random table that is checked here, or none",
        choices: &[],
        get: |record| record.encounters.table.clone(),
        set: |record, text| record.encounters.set_table(text),
    },
    Field {
        name: "chance",
        help: "Of a draw at each check, such as 20% or 1/6",
        choices: &[],
        get: |record| record.encounters.chance_in_words(),
        set: |record, text| record.encounters.set_chance(text),
    },
    Field {
        name: "every",
        help: "How often it is checked",
        choices: &["shift", "day"],
        get: |record| record.encounters.period_in_words(),
        set: |record, text| record.encounters.set_period(text),
    },
];

pub static CLIMATE: &[Field<Zone>] = &[
    field!(
        "summer",
        Celsius,
        profile.summer,
        "The Day's mean at midsummer"
    ),
    field!(
        "winter",
        Celsius,
        profile.winter,
        "The Day's mean at midwinter"
    ),
    field!(
        "swing",
        u8,
        profile.swing,
        "Degrees from night to afternoon"
    ),
    Field {
        name: "wet",
        help: "The percentage of Days with rain or snow",
        choices: &[],
        get: |zone| format!("{}%", zone.profile.wet),
        set: |zone, text| {
            whole(text.trim_end_matches('%'), 0, 100).map(|wet| zone.profile.wet = wet)
        },
    },
    field!("humid", bool, profile.humid, "Heat is one tier harsher"),
    field!("name", String, name, "A new name"),
];

fn read_plenty(text: &str) -> Result<bool> {
    match text.trim().to_lowercase().as_str() {
        "plenty" => Ok(true),
        "none" | "" => Ok(false),
        _ => bool::read(text).or_else(|_| {
            refuse(
                format!("a place holds no amount such as {}", quoted(text)),
                "write plenty or none",
            )
        }),
    }
}

fn write_plenty(plenty: bool) -> String {
    let word = if plenty { "plenty" } else { "none" };
    word.into()
}
