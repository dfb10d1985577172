//! The numbers and timers that the GM can edit by name. Edits apply in the order listed here.

mod character;
mod town;
mod world;

pub use character::{SHEET, TIMERS};
pub use town::CARD;
pub use world::{CLIMATE, PLACE, ROAD};

use super::state::{Condition, Group, Item, Journey, Scope, Shifts, Source};
use crate::{
    field,
    input::{Value, field::Field},
    refusal::{Result, refuse},
    rules::{
        Grams, Instant, Metres, Millilitres, Sp,
        supply::{Bulk, SupplyDie},
        travel::{Pace, Route},
    },
    wording::quoted,
};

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
        "food",
        Option<Grams>,
        food,
        "The adequate food in one, if not a Ration's"
    ),
    field!(
        "water",
        Option<Millilitres>,
        water,
        "The drink in one, if not a Ration's"
    ),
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
    field!("dv", Option<u8>, dv, "A weapon's damage, before MoS"),
    field!(
        "pool",
        String,
        pool,
        "What a weapon is rolled with, such as agi+firearms"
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
        get: |condition| condition.dice.write(),
        set: set_dice_lost,
    },
    Field {
        name: "bonus",
        help: "Dice gained, in place of a loss",
        choices: &[],
        get: |condition| condition.bonus.write(),
        set: set_bonus,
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
    field!(
        "distance",
        Metres,
        distance,
        "Of a journey with no road, or of this leg; +12km is lost distance"
    ),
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
        "The going on this leg, or a percentage of the usual rate"
    ),
    field!(
        "shifts",
        Shifts,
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

fn set_dice_lost(condition: &mut Condition, text: &str) -> Result<()> {
    if let Some(number) = text.strip_prefix(['+', '-', '−']) {
        return refuse(
            format!("{} could be a loss or a gain", quoted(text)),
            format!("write dice={number} for dice lost, or bonus={number} for dice gained"),
        );
    }
    condition.dice = u8::read(text)?;
    if condition.dice > 0 {
        condition.bonus = 0;
    }
    Ok(())
}

fn set_bonus(condition: &mut Condition, text: &str) -> Result<()> {
    condition.bonus = u8::read(text.trim_start_matches('+'))?;
    if condition.bonus > 0 {
        condition.dice = 0;
    }
    Ok(())
}
