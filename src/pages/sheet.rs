//! A character sheet, with every penalty explained.

use crate::{
    campaign::{Campaign, Character, CharacterId, Item, Provision, derived::situation::Situation},
    input::Value,
    pages::{Page, Tone},
    refusal::Result,
    rules::{Duration, Grams, Millilitres, Quantity, Ruleset, encumbrance::Encumbrance},
    wording::{count, join, minus},
};

pub fn ratings<'a>(ratings: impl Iterator<Item = (&'a str, u8)>) -> String {
    join(ratings.map(|(name, dice)| format!("{name} {dice}")), "  ")
}

/// `~` marks a mass that is partly our estimate.
pub fn load(character: &Character, situation: &Situation) -> String {
    let estimated = character.vitals.sup > 0 || character.items.iter().any(Item::is_estimated);
    let load = situation.load;
    format!(
        "{}{}/{}",
        if estimated { "~" } else { "" },
        load.total().rounded().thousands(),
        load.capacity.rounded()
    )
}

/// `15 m (1 hex)` for a move of one stride, with an Action, or of two without.
pub fn movement(character: &Character, strides: u16, tier: Encumbrance) -> String {
    let (metres, hexes) = tier.movement(if character.is_immobilized() {
        0
    } else {
        strides * u16::from(character.sheet.agi)
    });
    format!("{metres} m ({})", count(hexes, "hex"))
}

pub fn age(time: Duration) -> String {
    format!(
        "{:.1} local years, {:.1} Cycles",
        time.years(),
        time.cycles()
    )
}

pub fn item_details(character: &Character, item: &Item, rules: &Ruleset) -> String {
    let parts = [
        character.is_consumable(item).then(|| "consumable".into()),
        item.ammunition.then(|| "ammunition".into()),
        (item.level > 0).then(|| format!("level {}", item.level)),
        item.bulk
            .map(|_| format!("Bulk {}", item.bulk(rules).write())),
        (item.capacity > 0).then(|| format!("{}/{} loaded", item.loaded, item.capacity)),
        item.inside
            .as_ref()
            .map(|container| format!("in {container}")),
        Some(item.traits.clone()).filter(|traits| !traits.is_empty()),
        (item.qty == 0 && character.bar_to_supply(item).is_none())
            .then(|| "SUP can provide it".into()),
    ];
    join(parts.into_iter().flatten(), ", ")
}

fn need<Q: Quantity>(today: Q, usual: Q) -> String {
    if today == usual {
        format!("needs {usual}")
    } else {
        format!("needs {today} in today's weather, {usual} otherwise")
    }
}

pub fn page(campaign: &Campaign, id: CharacterId) -> Result<Page> {
    let ((it, situation), rules) = (campaign.situation(id)?, &campaign.rules);
    let (sheet, vitals, orders) = (&it.sheet, &it.vitals, &it.orders);
    let mut page = Page::new(it.name());
    let flags = [
        (!it.is_alive(), "dead"),
        (sheet.absent, "absent"),
        (sheet.hidden, "hidden"),
        (sheet.exempt, "exempt from rest and weather"),
    ];
    let flags: String = flags
        .iter()
        .filter(|(set, _)| *set)
        .map(|(_, flag)| format!(", {flag}"))
        .collect();
    page.fact(
        "Who",
        format!(
            "{}, level {}, in {}{flags}",
            sheet.kind,
            sheet.level,
            campaign.group_of(id)?.name
        ),
    );
    page.fact(
        "Player",
        sheet.player.clone()
            + if sheet.table_dice {
                " (rolls Stamina Tests at the table)"
            } else {
                ""
            },
    );
    page.fact(
        "Age",
        sheet
            .born
            .map(|born| age(campaign.now - born))
            .unwrap_or_default(),
    );
    page.fact("Attributes", ratings(it.attributes()));
    page.fact("Skills", ratings(it.skills()));
    let wasted = if it.hunger.wasted > 0 {
        format!(" ({} before starvation)", sheet.total_stamina)
    } else {
        String::new()
    };
    page.fact(
        "Stamina",
        format!(
            "{}/{}{wasted}; a Rest Shift restores {}",
            vitals.stamina,
            it.total_stamina(),
            it.end()
        ),
    );
    page.fact(
        "END",
        if vitals.end_damage > 0 {
            format!("{} of {}", it.end(), sheet.end)
        } else {
            String::new()
        },
    );
    page.fact(
        "Stamina Test",
        format!(
            "{}: END + WIL, less hunger and burns",
            count(it.stamina_pool(&situation, rules), "die")
        ),
    );
    page.fact(
        "SUP",
        if it.max_sup() > 0 {
            format!("{}/{} (1 + INT)", vitals.sup, it.max_sup())
        } else {
            String::new()
        },
    );
    page.fact(
        "Advancements",
        if vitals.advancements > 0 {
            vitals.advancements.to_string()
        } else {
            String::new()
        },
    );
    page.fact("Purse", vitals.purse.write());
    page.fact("Carries", &sheet.carries);

    let penalties: Vec<_> = it.penalties(&situation, rules).collect();
    if !penalties.is_empty() || it.afflictions.on_fire.is_some() {
        page.heading("Conditions");
    }
    if let Some(fire) = &it.afflictions.on_fire {
        page.toned(
            Tone::Warning,
            format!(
                "On fire at the {}, until an Action puts it out.",
                fire.location
            ),
        );
    }
    for penalty in penalties {
        let cost = format!(
            "{} on {}",
            minus(-i16::from(penalty.dice)),
            penalty.scope.described()
        );
        page.bullet(format!(
            "{}: {cost}. {}",
            penalty.ailment.name(),
            penalty.ailment.explained(it, &situation, campaign)
        ));
    }

    page.heading("Orders");
    let weather = campaign.expected_weather(it, campaign.group_of(id)?);
    let water = need(Millilitres::need(it, &weather, rules), sheet.fluid);
    let food = need(Grams::need(it, &weather, rules), sheet.food);
    page.fact(
        "Routine",
        format!(
            "{}; now {}",
            join((0..4).map(|shift| orders.standing(shift)), ", "),
            situation.activity
        ),
    );
    page.fact(
        "Without rest",
        if it.rest.missed > 0 {
            format!(
                "{}, of {} free",
                count(it.rest.missed, "Shift"),
                rules.shifts_without_rest
            )
        } else {
            String::new()
        },
    );
    page.fact(
        "Water",
        format!(
            "ordered {} ({water}); {} by hand today",
            orders.water.write(),
            it.today.water.taken
        ),
    );
    let deficit = if it.hunger.deficit.is_zero() {
        String::new()
    } else {
        format!("; deficit {}", it.hunger.deficit)
    };
    page.fact(
        "Food",
        format!(
            "ordered {} ({food}); {} by hand today{deficit}",
            orders.food.write(),
            it.today.food.taken
        ),
    );
    page.fact("Wearing", orders.worn().described());

    page.heading("Load");
    let (carried, tier) = (situation.load, situation.load.encumbrance());
    page.fact(
        "Carried",
        format!(
            "{}, {tier}: items {}, SUP {}, provisions {}",
            load(it, &situation),
            carried.items.rounded(),
            carried.sup,
            carried.provisions.rounded()
        ),
    );
    let [bare, packed] =
        [rules.capacity_per_str, rules.backpack_per_str].map(|each| each.times(sheet.str.into()));
    let pack = if sheet.backpack {
        format!("{packed} with the backpack, {bare} without")
    } else {
        format!("{bare}, or {packed} with a backpack")
    };
    page.fact(
        "Capacity",
        if sheet.capacity.is_some() {
            "as on the sheet; the default is our estimate".into()
        } else {
            format!("{pack}; deadlift {}", rules.deadlift(sheet.str))
        },
    );
    page.fact(
        "Bulk",
        format!("{} ({} light)", it.bulk(rules).whole(), it.bulk(rules).0),
    );
    page.fact(
        "Movement",
        format!(
            "{} a Turn, or {} with no Action",
            movement(it, 1, tier),
            movement(it, 2, tier)
        ),
    );

    if !it.items.is_empty() {
        page.heading("Items");
    }
    let row = |item: &Item| {
        [
            item.name.clone(),
            item.qty.to_string(),
            format!(
                "{}{}",
                if item.is_estimated() { "~" } else { "" },
                item.total_mass(rules)
            ),
            item_details(it, item, rules),
        ]
    };
    page.table(["Item", "Qty", "Mass", "Notes"], it.items.iter().map(row));
    if !sheet.notes.is_empty() {
        page.heading("Notes");
        page.text(&sheet.notes);
    }
    Ok(page)
}
