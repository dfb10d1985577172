//! A character sheet, with every penalty explained.

use crate::{
    campaign::view::{ItemView, MemberView, Need, SheetView, Strength},
    input::value::Value,
    pages::{Page, Tone},
    rules::Quantity,
    wording::{count, dice_change, join},
};

pub fn page(sheet: &SheetView) -> Page {
    let mut page = Page::new(&sheet.member.name);
    identity(&mut page, sheet);
    page.fact("Attributes", ratings(&sheet.attributes));
    page.fact("Skills", ratings(&sheet.skills));
    gauges(&mut page, sheet);
    if sheet.advancements > 0 {
        page.fact("Advancements", sheet.advancements.to_string());
    }
    page.fact("Purse", sheet.purse.write());
    conditions(&mut page, sheet);
    orders(&mut page, sheet);
    load(&mut page, sheet);
    items(&mut page, sheet);
    if !sheet.notes.is_empty() {
        page.heading("Notes");
        page.text(&sheet.notes);
    }
    page
}

/// What lies behind a sheet's numbers, without the numbers and the lists themselves.
pub fn workings(sheet: &SheetView) -> Page {
    let mut page = Page::new("How it adds up");
    identity(&mut page, sheet);
    gauges(&mut page, sheet);
    conditions(&mut page, sheet);
    orders(&mut page, sheet);
    load(&mut page, sheet);
    page
}

fn identity(page: &mut Page, sheet: &SheetView) {
    let mut who = format!("{}, level {}, in {}", sheet.kind, sheet.level, sheet.group);
    let flags = [
        ("dead", !sheet.member.is_alive()),
        ("absent", sheet.member.absent),
        ("hidden", sheet.hidden),
        ("exempt from rest and weather", sheet.exempt),
    ];
    for (flag, is_set) in flags {
        if is_set {
            who += &format!(", {flag}");
        }
    }
    page.fact("Who", who);
    let table_dice = if sheet.table_dice {
        " (rolls Stamina Tests at the table)"
    } else {
        ""
    };
    page.fact("Player", format!("{}{table_dice}", sheet.player));
    if let Some(age) = sheet.age {
        page.fact(
            "Age",
            format!("{:.1} local years, {:.1} Cycles", age.years(), age.cycles()),
        );
    }
}

fn ratings(ratings: &[(String, u8)]) -> String {
    join(
        ratings.iter().map(|(name, dice)| format!("{name} {dice}")),
        "  ",
    )
}

fn gauges(page: &mut Page, sheet: &SheetView) {
    let MemberView {
        stamina, end, sup, ..
    } = sheet.member;
    let mut text = stamina.to_string();
    if stamina.full < sheet.stamina_before_starvation {
        text += &format!(" ({} before starvation)", sheet.stamina_before_starvation);
    }
    page.fact(
        "Stamina",
        format!("{text}; a Rest Shift restores {}", end.now),
    );
    if end.now < end.full {
        page.fact("END", format!("{} of {}", end.now, end.full));
    }
    let pool = count(sheet.stamina_pool, "die");
    page.fact(
        "Stamina Test",
        format!("{pool}: END + WIL, less hunger and burns"),
    );
    if sup.full > 0 {
        page.fact("SUP", format!("{sup} (1 + INT)"));
    }
    page.fact("Carries", &sheet.carries);
}

fn conditions(page: &mut Page, sheet: &SheetView) {
    if !sheet.explained.is_empty() || sheet.member.on_fire.is_some() {
        page.heading("Conditions");
    }
    if let Some(location) = sheet.member.on_fire {
        page.toned(
            Tone::Warning,
            format!("On fire at the {location}, until an Action puts it out."),
        );
    }
    for (ailment, explanation) in &sheet.explained {
        let dice = dice_change(ailment.dice);
        let tests = ailment.scope.described();
        page.bullet(format!(
            "{}: {dice} on {tests}. {explanation}",
            ailment.name
        ));
    }
}

fn orders(page: &mut Page, sheet: &SheetView) {
    page.heading("Orders");
    page.fact(
        "Routine",
        format!(
            "{}; now {}",
            join(sheet.routine, ", "),
            sheet.member.activity
        ),
    );
    if sheet.shifts_without_rest > 0 {
        let shifts = count(sheet.shifts_without_rest, "Shift");
        page.fact(
            "Without rest",
            format!("{shifts}, of {} free", sheet.free_shifts),
        );
    }
    page.fact("Water", need(sheet.water));
    let mut food = need(sheet.food);
    if !sheet.food_deficit.is_zero() {
        food += &format!("; deficit {}", sheet.food_deficit);
    }
    page.fact("Food", food);
    page.fact("Wearing", sheet.clothing.described());
}

fn need<Q: Quantity>(
    Need {
        ordered,
        today,
        usual,
        taken,
    }: Need<Q>,
) -> String {
    let needs = if today == usual {
        format!("needs {usual}")
    } else {
        format!("needs {today} in today's weather, {usual} otherwise")
    };
    format!(
        "ordered {} ({needs}); {taken} by hand today",
        ordered.write()
    )
}

fn load(page: &mut Page, sheet: &SheetView) {
    page.heading("Load");
    let load = sheet.member.load.load;
    page.fact(
        "Carried",
        format!(
            "{}, {}: items {}, SUP {}, provisions {}",
            sheet.member.load,
            load.encumbrance(),
            load.items.rounded(),
            load.sup,
            load.provisions.rounded()
        ),
    );
    let capacity = match sheet.strength {
        None => "as on the sheet; the default is our estimate".into(),
        Some(Strength {
            has_backpack: true,
            bare,
            packed,
            deadlift,
        }) => format!("{packed} with the backpack, {bare} without; deadlift {deadlift}"),
        Some(Strength {
            has_backpack: false,
            bare,
            packed,
            deadlift,
        }) => format!("{bare}, or {packed} with a backpack; deadlift {deadlift}"),
    };
    page.fact("Capacity", capacity);
    page.fact(
        "Bulk",
        format!("{} ({} light)", sheet.bulk.whole(), sheet.bulk.0),
    );
    page.fact(
        "Movement",
        format!(
            "{} a Turn, or {} with no Action",
            sheet.stride, sheet.full_stride
        ),
    );
}

fn items(page: &mut Page, sheet: &SheetView) {
    if sheet.items.is_empty() {
        return;
    }
    let row = |item: &ItemView| {
        [
            item.name.clone(),
            item.qty.to_string(),
            item.written_mass(),
            item.details.clone(),
        ]
    };
    page.heading("Items");
    page.table(
        ["Item", "Qty", "Mass", "Notes"],
        sheet.items.iter().map(row),
    );
}
