//! JSON for scripts. Fields may be added, and none is removed or renamed.

use serde_json::{Value, json};

use crate::{
    campaign::{
        Campaign, Character,
        derived::{penalty::TestKind, situation::Situation},
        report::Report,
    },
    input::Keyword,
    pages::odds::Odds,
    rules::{Quantity, contest, test::TestRoll},
};

fn character(it: &Character, situation: &Situation, group: &str, campaign: &Campaign) -> Value {
    let rules = &campaign.rules;
    json!({
        "name": it.name(),
        "kind": it.sheet.kind.word(),
        "group": group,
        "alive": it.is_alive(),
        "present": !it.sheet.absent,
        "stamina": it.vitals.stamina,
        "total_stamina": it.total_stamina(),
        "end": it.end(),
        "base_end": it.sheet.end,
        "penalty": it.penalty(TestKind::Mental, situation, rules),
        "stamina_test_pool": it.stamina_pool(situation, rules),
        "sup": it.vitals.sup,
        "max_sup": it.max_sup(),
        "advancements": it.vitals.advancements,
        "load_kg": situation.load.total().thousands(),
        "capacity_kg": situation.load.capacity.thousands(),
        "conditions": it.penalties(situation, rules).map(|it| it.ailment.name()).collect::<Vec<_>>(),
        "skills": it.sheet.skills,
        "items": it.items.iter().map(|item| json!({"name": item.name, "qty": item.qty})).collect::<Vec<_>>(),
    })
}

pub fn campaign(campaign: &Campaign) -> Value {
    let everyone = campaign.groups.iter().flat_map(|group| {
        campaign
            .situations(group)
            .map(|(it, situation)| character(it, &situation, &group.name, campaign))
    });
    let groups = campaign.groups.iter().map(|it| {
        json!({
            "name": it.name,
            "food_kg": it.stores.food.amount().map(Quantity::thousands),
            "water_l": it.stores.water.amount().map(Quantity::thousands),
            "temperature_c": it.temperature(campaign.now).0,
            "journey": it.journey.as_ref().map(|journey| json!({
                "destination": journey.destination,
                "distance_km": journey.distance.thousands(),
                "covered_km": journey.covered.thousands(),
            })),
        })
    });
    let sources = campaign
        .sources
        .iter()
        .map(|it| json!({"name": it.name, "available": it.available, "price_sp": it.price.0}));
    json!({
        "title": campaign.title,
        "date": campaign.date(),
        "time": campaign.now.time(),
        "session": campaign.session.number,
        "paused": campaign.pending.as_ref().map(|pending| &pending.reasons),
        "characters": everyone.collect::<Vec<_>>(),
        "groups": groups.collect::<Vec<_>>(),
        "sources": sources.collect::<Vec<_>>(),
    })
}

fn test(roll: &TestRoll) -> Value {
    json!({"success": roll.passed(), "successes": roll.successes, "mos": roll.margin().unwrap_or(0), "mishap": roll.mishap, "faces": roll.faces})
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
            json!({"success": odds.success, "mishap": odds.mishap, "successes": odds.successes.outcomes()})
        }
        Odds::Contest(_, odds) => {
            json!({"acting": odds.acting, "opposing": odds.opposing, "neither": odds.neither})
        }
        Odds::Group(each) => each
            .iter()
            .map(|(name, built)| json!({"name": name, "success": built.pool.chance()}))
            .collect(),
    }
}
