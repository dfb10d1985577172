//! The fields of a character: the sheet's single values, and the survival clocks.

use crate::{
    campaign::state::{Character, Role},
    field,
    input::{Value, field::Field, value::whole},
    refusal::{Result, refuse},
    rules::{
        Duration, Grams, Instant, Millilitres, animals::Animal, exposure::Tier, hydration::Thirst,
        money::Purse,
    },
};

/// The single values of a sheet.
pub static SHEET: &[Field<Character>] = &[
    field!("name", String, sheet.name, "A new name"),
    field!(
        "kind",
        Role,
        sheet.kind,
        "Animals and vehicles carry provisions, and need nothing unless given"
    ),
    field!("str", u8, sheet.str, "Strength"),
    field!("agi", u8, sheet.agi, "Agility"),
    Field {
        name: "base_end",
        help: "Endurance when undamaged",
        choices: &[],
        get: |character| character.sheet.end.write(),
        set: set_base_end,
    },
    Field {
        name: "end",
        help: "Current Endurance; 0 is death",
        choices: &[],
        get: |character| character.end().write(),
        set: set_end,
    },
    field!("wil", u8, sheet.wil, "Willpower"),
    Field {
        name: "int",
        help: "Intellect; maximum SUP is 1 more",
        choices: &[],
        get: |character| character.sheet.int.write(),
        set: set_int,
    },
    Field {
        name: "total_stamina",
        help: "Full Stamina, before starvation",
        choices: &[],
        get: |character| character.sheet.total_stamina.write(),
        set: set_total_stamina,
    },
    Field {
        name: "stamina",
        help: "Current Stamina",
        choices: &[],
        get: |character| character.vitals.stamina.write(),
        set: set_stamina,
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
    Field {
        name: "like",
        help: "An animal whose estimated load, water and feed it takes",
        choices: Animal::CHOICES,
        get: |character| character.preset().write(),
        set: set_preset,
    },
    field!(
        "fluid",
        Millilitres,
        sheet.fluid,
        "Drink needed a Day; 0 for none"
    ),
    field!("food", Grams, sheet.food, "Food needed a Day; 0 for none"),
    field!(
        "grazes",
        bool,
        sheet.grazes,
        "Finds its own food, so needs none of the group's"
    ),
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
        Option<Purse>,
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
        get: |character| character.thirst.tier.write(),
        set: set_dehydration,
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
        get: |character| character.hunger.deficit.write(),
        set: set_deficit,
    },
    Field {
        name: "wasted",
        help: "Total Stamina lost to starvation",
        choices: &[],
        get: |character| character.hunger.wasted.write(),
        set: set_wasted,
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

/// The fields that it fills come after it, so any that are given as well stand.
fn set_preset(character: &mut Character, text: &str) -> Result<()> {
    let like = Option::<Animal>::read(text)?;
    if like == character.preset() {
        return Ok(());
    }
    let sheet = &mut character.sheet;
    if let Some(animal) = like {
        if sheet.kind != Role::Animal {
            return refuse(
                format!("{} is not an animal", sheet.name),
                format!("write kind=animal like={animal}"),
            );
        }
        let preset = animal.preset();
        sheet.capacity = Some(preset.load);
        sheet.fluid = preset.water;
        sheet.food = preset.feed;
    }
    sheet.like = like;
    Ok(())
}

/// The living stay alive, and the dead stay dead.
fn set_base_end(character: &mut Character, text: &str) -> Result<()> {
    let base = whole(text, 1, 99)?;
    character.vitals.end_damage = if character.is_alive() {
        character.vitals.end_damage.min(base - 1)
    } else {
        base
    };
    character.sheet.end = base;
    Ok(())
}

fn set_end(character: &mut Character, text: &str) -> Result<()> {
    let end = read_up_to(text, character.sheet.end, "base_end")?;
    character.vitals.end_damage = character.sheet.end - end;
    Ok(())
}

fn set_int(character: &mut Character, text: &str) -> Result<()> {
    character.sheet.int = u8::read(text)?;
    character.vitals.sup = character.vitals.sup.min(character.max_sup());
    Ok(())
}

fn set_total_stamina(character: &mut Character, text: &str) -> Result<()> {
    let total = u8::read(text)?;
    character.sheet.total_stamina = total;
    character.hunger.wasted = character.hunger.wasted.min(total);
    character.cap_stamina();
    Ok(())
}

fn set_stamina(character: &mut Character, text: &str) -> Result<()> {
    character.vitals.stamina = read_up_to(text, character.total_stamina(), "total_stamina")?;
    Ok(())
}

fn set_dehydration(character: &mut Character, text: &str) -> Result<()> {
    match Option::<Tier>::read(text)? {
        Some(tier) => character.thirst.tier = Some(tier),
        None => character.thirst = Thirst::default(),
    }
    Ok(())
}

fn set_deficit(character: &mut Character, text: &str) -> Result<()> {
    character.hunger.deficit = Grams::read(text)?;
    character.hunger.refed = false;
    Ok(())
}

fn set_wasted(character: &mut Character, text: &str) -> Result<()> {
    character.hunger.wasted = read_up_to(text, character.sheet.total_stamina, "total_stamina")?;
    character.cap_stamina();
    Ok(())
}

/// `limiting_field` is the field that `most` comes from.
fn read_up_to(text: &str, most: u8, limiting_field: &str) -> Result<u8> {
    let value = u8::read(text)?;
    if value > most {
        return refuse(
            format!("{value} is above the full {most}"),
            format!("raise {limiting_field} first"),
        );
    }
    Ok(value)
}
