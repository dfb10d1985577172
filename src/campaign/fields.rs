//! The numbers and timers that the GM can edit by name. Edits apply in the order listed here.

use super::state::{Character, Condition, Group, Item, Journey, Role, Scope, Source};
use crate::{
    field,
    input::{Value, field::Field, value::whole},
    refusal::{Result, refuse},
    rules::{
        Duration, Grams, Instant, Metres, Millilitres, Sp,
        exposure::Tier,
        supply::{Bulk, SupplyDie},
        travel::{Pace, Route},
    },
};

/// The single values of a sheet.
pub static SHEET: &[Field<Character>] = &[
    field!("name", String, sheet.name, "A new name"),
    field!(
        "kind",
        Role,
        sheet.kind,
        "Animals and vehicles carry provisions and need nothing"
    ),
    field!("str", u8, sheet.str, "Strength"),
    field!("agi", u8, sheet.agi, "Agility"),
    Field {
        name: "base_end",
        help: "Endurance when undamaged",
        choices: &[],
        get: |it| it.sheet.end.write(),
        set: |it, text| {
            let base = whole(text, 1, 99)?;
            it.vitals.end_damage = if it.is_alive() {
                it.vitals.end_damage.min(base - 1)
            } else {
                base
            };
            it.sheet.end = base;
            Ok(())
        },
    },
    Field {
        name: "end",
        help: "Current Endurance; 0 is death",
        choices: &[],
        get: |it| it.end().write(),
        set: |it, text| {
            it.vitals.end_damage = it.sheet.end - up_to(text, it.sheet.end, "base_end")?;
            Ok(())
        },
    },
    field!("wil", u8, sheet.wil, "Willpower"),
    Field {
        name: "int",
        help: "Intellect; maximum SUP is 1 more",
        choices: &[],
        get: |it| it.sheet.int.write(),
        set: |it, text| {
            it.sheet.int = u8::read(text)?;
            it.vitals.sup = it.vitals.sup.min(it.max_sup());
            Ok(())
        },
    },
    Field {
        name: "total_stamina",
        help: "Full Stamina, before starvation",
        choices: &[],
        get: |it| it.sheet.total_stamina.write(),
        set: |it, text| {
            it.sheet.total_stamina = u8::read(text)?;
            it.hunger.wasted = it.hunger.wasted.min(it.sheet.total_stamina);
            it.cap_stamina();
            Ok(())
        },
    },
    Field {
        name: "stamina",
        help: "Current Stamina",
        choices: &[],
        get: |it| it.vitals.stamina.write(),
        set: |it, text| {
            it.vitals.stamina = up_to(text, it.total_stamina(), "total_stamina")?;
            Ok(())
        },
    },
    field!(
        "level",
        u8,
        sheet.level,
        "SUP provides items up to this level"
    ),
    field!("sup", u8, vitals.sup, "Current SUP"),
    field!(
        "advancements",
        u8,
        vitals.advancements,
        "Banked Advancements"
    ),
    field!(
        "fluid",
        Millilitres,
        sheet.fluid,
        "Drink needed a Day; 0 for none"
    ),
    field!("food", Grams, sheet.food, "Food needed a Day; 0 for none"),
    field!(
        "backpack",
        bool,
        sheet.backpack,
        "Raises Carrying Capacity by half"
    ),
    field!(
        "capacity",
        Option<Grams>,
        sheet.capacity,
        "Carrying Capacity, in place of STR's"
    ),
    field!(
        "purse",
        Option<Sp>,
        vitals.purse,
        "With a purse, purchases are paid from it"
    ),
    field!(
        "born",
        Option<Instant>,
        sheet.born,
        "Date of birth, with its year"
    ),
    field!("player", String, sheet.player, "Who plays them"),
    field!(
        "table_dice",
        bool,
        sheet.table_dice,
        "The clock waits for their player's Stamina Tests"
    ),
    field!("absent", bool, sheet.absent, "Time stands still for them"),
    field!(
        "hidden",
        bool,
        sheet.hidden,
        "Kept off the player screen and exports"
    ),
    field!(
        "exempt",
        bool,
        sheet.exempt,
        "Untouched by missed rest, heat and cold"
    ),
    field!(
        "carries",
        String,
        sheet.carries,
        "What they carry that matters"
    ),
    field!("notes", String, sheet.notes, "For the GM's eyes"),
];

/// The survival clocks.
pub static TIMERS: &[Field<Character>] = &[
    field!(
        "harsher",
        i8,
        orders.harsher,
        "Tiers of heat or cold: +1 wet, -1 sheltered"
    ),
    field!("missed", u8, rest.missed, "Shifts in a row without rest"),
    field!("awake", u8, rest.awake, "Shifts since the last sleep"),
    field!(
        "drunk",
        Millilitres,
        today.water.taken,
        "Drunk by hand today"
    ),
    field!("eaten", Grams, today.food.taken, "Eaten by hand today"),
    Field {
        name: "dehydration",
        help: "The tier; none cures it at once",
        choices: &["none", "Moderate", "Severe", "Deadly"],
        get: |it| it.thirst.tier.write(),
        set: |it, text| {
            match Option::<Tier>::read(text)? {
                None => it.thirst = Default::default(),
                tier => it.thirst.tier = tier,
            }
            Ok(())
        },
    },
    field!(
        "dry_days",
        u8,
        thirst.dry_days,
        "Days in a row with no drink"
    ),
    field!(
        "near_dry_days",
        u8,
        thirst.near_dry_days,
        "Days in a row with almost none"
    ),
    field!(
        "severe_shifts",
        u8,
        thirst.severe_shifts,
        "Shifts at Severe Dehydration or worse"
    ),
    field!(
        "locked",
        u8,
        thirst.locked,
        "Stamina lost to thirst, which rest cannot restore"
    ),
    field!(
        "recovers",
        Option<Instant>,
        thirst.recovers,
        "When dehydration ends, with the year"
    ),
    Field {
        name: "deficit",
        help: "Food missed so far",
        choices: &[],
        get: |it| it.hunger.deficit.write(),
        set: |it, text| {
            (it.hunger.deficit, it.hunger.refed) = (Grams::read(text)?, false);
            Ok(())
        },
    },
    Field {
        name: "wasted",
        help: "Total Stamina lost to starvation",
        choices: &[],
        get: |it| it.hunger.wasted.write(),
        set: |it, text| {
            it.hunger.wasted = up_to(text, it.sheet.total_stamina, "total_stamina")?;
            it.cap_stamina();
            Ok(())
        },
    },
    field!(
        "exposed",
        Duration,
        exposure.endured,
        "Time endured towards the next Stamina Test"
    ),
    field!(
        "heat_today",
        Duration,
        today.weather.heat,
        "Time in any Heat today"
    ),
    field!(
        "severe_heat_today",
        Duration,
        today.weather.severe_heat,
        "Time in Severe Heat or worse today"
    ),
    field!(
        "cold_today",
        Duration,
        today.weather.cold,
        "Time in any Cold today"
    ),
    field!(
        "marched",
        Duration,
        marched,
        "Time walked encumbered towards the next loss"
    ),
];

pub static ITEM: &[Field<Item>] = &[
    field!(
        "qty",
        u16,
        qty,
        "How many; at 0 it stays on the sheet for SUP"
    ),
    field!(
        "consumable",
        bool,
        consumable,
        "SUP can replace it, or the contents of a kit"
    ),
    field!(
        "level",
        u8,
        level,
        "Raises the Supply Check's DC; SUP provides nothing above its owner's level"
    ),
    field!("mass", Option<Grams>, mass, "Of one"),
    field!(
        "bulk",
        Option<Bulk>,
        bulk,
        "Of one; gives a mass if none is listed"
    ),
    field!("inside", Option<String>, inside, "The item that holds it"),
    field!("traits", String, traits, "Any others"),
    field!(
        "ammunition",
        bool,
        ammunition,
        "SUP refills it a pack at a time"
    ),
    field!("fires", Option<String>, fires, "A weapon's ammunition item"),
    field!("capacity", u16, capacity, "Rounds that a weapon holds"),
    field!("loaded", u16, loaded, "Rounds in it now"),
    field!("name", String, name, "A new name"),
];

pub static CONDITION: &[Field<Condition>] = &[
    Field {
        name: "dice",
        help: "Dice lost; 1 unless given",
        choices: &[],
        get: |it| it.dice.write(),
        set: |it, text| u8::read(text.trim_start_matches(['-', '−'])).map(|dice| it.dice = dice),
    },
    field!(
        "scope",
        Scope,
        scope,
        "Which Tests; ordinary spares Stamina Tests"
    ),
    field!(
        "until",
        Option<Instant>,
        until,
        "A duration, a time, a date, or none"
    ),
    field!(
        "dehydrating",
        bool,
        fluid_loss,
        "Uncontrolled fluid loss, which blocks recovery from thirst"
    ),
];

pub static GROUP: &[Field<Group>] = &[
    field!("name", String, name, "A new name"),
    field!("place", String, place, "Where they are"),
    field!("route", String, route, "The way that they mean to take"),
    field!("signals", String, signals, "The communication plan"),
    field!(
        "harsher",
        i8,
        harsher,
        "Tiers of heat or cold: +1 humid, -1 dry or sheltered"
    ),
];

pub static JOURNEY: &[Field<Journey>] = &[
    field!("distance", Metres, distance, "The whole way"),
    field!(
        "mode",
        String,
        mode,
        "How they travel; on foot unless given"
    ),
    field!("route", Route, route, "What they travel over"),
    field!(
        "pace",
        Pace,
        pace,
        "The going, or a percentage of the usual rate"
    ),
    field!(
        "shifts",
        super::Shifts,
        shifts,
        "The Shifts under way, such as 2,3"
    ),
    field!("covered", Metres, covered, "How far they have come"),
];

pub static SOURCE: &[Field<Source>] = &[
    field!(
        "availability",
        SupplyDie,
        availability_die,
        "The Availability Die"
    ),
    field!("price", Option<SupplyDie>, price_die, "The Price Die"),
    field!("stock", u16, available, "SUP on offer now"),
    field!("sp", Sp, price, "The price of 1 SUP now"),
    field!("haggled", bool, haggled, "The Haggle is spent"),
    field!("visited", bool, visited, "The players know of it"),
    field!("name", String, name, "A new name"),
];

fn up_to(text: &str, most: u8, limit: &str) -> Result<u8> {
    match u8::read(text)? {
        value if value > most => refuse(
            format!("{value} is above the full {most}"),
            format!("raise {limit} first"),
        ),
        value => Ok(value),
    }
}
