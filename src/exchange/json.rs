//! JSON for scripts. Fields may be added, and none is removed or renamed.

use serde_json::{Value, json};

use crate::{
    campaign::{
        Actor, Campaign, Character, Group, Item, Journey, Scene, Source, Spot,
        derived::{penalty::TestKind, situation::Situation},
        report::Report,
    },
    input::Keyword,
    pages::odds::Odds,
    rules::{Quantity, contest, test::TestRoll},
};

pub fn campaign(campaign: &Campaign) -> Value {
    let mut characters = Vec::new();
    for group in campaign.groups.iter() {
        for (member, situation) in campaign.situations(group) {
            characters.push(character(member, &situation, group, campaign));
        }
    }
    let groups: Vec<Value> = campaign
        .groups
        .iter()
        .map(|each| group(each, campaign))
        .collect();
    let sources: Vec<Value> = campaign.sources.iter().map(source).collect();
    json!({
        "title": campaign.title,
        "date": campaign.date(),
        "time": campaign.now.time(),
        "session": campaign.session.number,
        "paused": campaign.pending.as_ref().map(|pending| &pending.reasons),
        "characters": characters,
        "groups": groups,
        "sources": sources,
        "fund_sp": campaign.fund.sp,
        "cards": campaign.cards.iter().map(|card| json!({"name": card.name, "kind": card.kind.word(), "known": card.known})).collect::<Value>(),
        "tables": campaign.tables.iter().map(|table| json!({"name": table.name})).collect::<Value>(),
        "scene": campaign.scene.as_ref().map(|each| scene(each, campaign)),
        "places": place_names(campaign).into_iter().map(|name| json!({"name": name})).collect::<Value>(),
    })
}

fn character(
    character: &Character,
    situation: &Situation,
    group: &Group,
    campaign: &Campaign,
) -> Value {
    let rules = &campaign.rules;
    let penalties = character.penalties(situation, rules);
    let conditions: Vec<String> = penalties.map(|penalty| penalty.ailment.name()).collect();
    let items: Vec<Value> = character.items.iter().map(item).collect();
    json!({
        "name": character.name(),
        "kind": character.sheet.kind.word(),
        "group": group.name,
        "alive": character.is_alive(),
        "present": !character.sheet.absent,
        "stamina": character.vitals.stamina,
        "total_stamina": character.total_stamina(),
        "end": character.end(),
        "base_end": character.sheet.end,
        "penalty": character.penalty(TestKind::Mental, situation, rules),
        "stamina_test_pool": character.stamina_pool(situation, rules),
        "sup": character.vitals.sup,
        "max_sup": character.max_sup(),
        "advancements": character.vitals.advancements,
        "purse_sp": character.vitals.purse.map(|purse| purse.sp),
        "load_kg": situation.load.total().thousands(),
        "capacity_kg": situation.load.capacity.thousands(),
        "conditions": conditions,
        "skills": character.sheet.skills,
        "items": items,
    })
}

fn item(item: &Item) -> Value {
    json!({"name": item.name, "qty": item.qty})
}

fn group(group: &Group, campaign: &Campaign) -> Value {
    json!({
        "name": group.name,
        "food_kg": group.stores.food.amount().map(Quantity::thousands),
        "water_l": group.stores.water.amount().map(Quantity::thousands),
        "temperature_c": campaign.weather(group).temperature.0,
        "sky": campaign.weather(group).sky_word(),
        "place": group.spot().map(|spot| campaign.spot_name(spot)).filter(|name| !name.is_empty()),
        "journey": group.journey.as_ref().map(|each| journey(each, campaign)),
    })
}

/// Those that a group has only as a name are places too.
fn place_names(campaign: &Campaign) -> Vec<&str> {
    let mut names: Vec<_> = campaign.places().map(|place| place.name.as_str()).collect();
    for group in campaign.groups.iter() {
        for spot in [Some(&group.place), group.leg().map(|leg| &leg.destination)] {
            if let Some(Spot::Typed(name)) = spot
                && !name.is_empty()
                && !names.contains(&name.as_str())
            {
                names.push(name);
            }
        }
    }
    names
}

fn journey(journey: &Journey, campaign: &Campaign) -> Value {
    json!({
        "destination": campaign.spot_name(&journey.goal()),
        "distance_km": journey.whole_distance().thousands(),
        "covered_km": journey.whole_covered().thousands(),
    })
}

fn scene(scene: &Scene, campaign: &Campaign) -> Value {
    let actor = |(actor, character): (&Actor, &Character)| json!({"name": character.name(), "stamina": character.vitals.stamina, "side": actor.side.word(), "hex": actor.hex});
    json!({
        "name": scene.name,
        "turn": scene.turn,
        "acting": scene.acting.map(|id| campaign.name(id)),
        "order": campaign.actors().map(actor).collect::<Value>(),
    })
}

fn source(source: &Source) -> Value {
    json!({
        "name": source.name,
        "available": source.available,
        "price_sp": source.price.0,
    })
}

fn test(roll: &TestRoll) -> Value {
    json!({
        "success": roll.passed(),
        "successes": roll.successes,
        "mos": roll.margin().unwrap_or(0),
        "mishap": roll.mishap,
        "faces": roll.faces,
    })
}

pub fn roll(report: &Report) -> Value {
    match &report.tests[..] {
        [single] => test(&single.roll),
        [acting, opposing] => {
            let win = contest::winner(&acting.roll, &opposing.roll);
            json!({
                "winner": win.map_or("neither", |win| win.side.word()),
                "mos": win.map_or(0, |win| win.margin),
                "acting": test(&acting.roll),
                "opposing": test(&opposing.roll),
            })
        }
        _ => json!({"total": report.total, "faces": report.faces}),
    }
}

pub fn odds(odds: &Odds) -> Value {
    match odds {
        Odds::Dice(_, spread) => json!({"mean": spread.mean(), "distribution": spread.outcomes()}),
        Odds::Test(built) => {
            let odds = built.pool.odds();
            json!({
                "success": odds.success,
                "mishap": odds.mishap,
                "successes": odds.successes.outcomes(),
            })
        }
        Odds::Contest(_, odds) => {
            json!({"acting": odds.acting, "opposing": odds.opposing, "neither": odds.neither})
        }
        Odds::Group(pools) => pools
            .iter()
            .map(|(name, built)| json!({"name": name, "success": built.pool.chance()}))
            .collect(),
    }
}
