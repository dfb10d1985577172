//! Standing orders, and eating, drinking and waking by hand.

use super::subject;
use crate::{
    campaign::{
        Allowance, Event, Shifts, Stock,
        event::{Origin, Restock, Term},
    },
    command::{Args, Command, spec::*},
    input::Value,
    refusal::Result,
    rules::{Grams, Quantity, exposure::Clothing, rest::Activity},
};

fn once(help: &'static str) -> Param {
    flag("once", help)
}

fn term(a: &Args) -> Term {
    if a.has("once") {
        Term::Once
    } else {
        Term::Standing
    }
}

fn restock<Q: Quantity>(a: &Args, name: &str) -> Result<Option<Restock<Q>>> {
    match a.text(name).and_then(|text| text.strip_prefix('+')) {
        Some(more) => Q::read(more).map(|more| Some(Restock::By(more))),
        None => Ok(a.maybe(name)?.map(Restock::To)),
    }
}

fn origin(a: &Args) -> Origin {
    if a.has("found") {
        Origin::Found
    } else {
        Origin::Stores
    }
}

fn helping() -> [Param; 3] {
    [
        several(),
        words("amount", "The rest of the Day's need, unless given").optional(),
        flag("found", "It does not come from the group's provisions"),
    ]
}

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "routine",
            "Set the activity for each Shift of the Day",
            "routine all sleep travel travel work",
            Run::Event(|a| {
                Ok(Event::Routine {
                    who: a.several()?,
                    routine: a.get("activities")?,
                })
            }),
        )
        .takes([
            several(),
            words("activities", "Four, or one for the whole Day").of::<Activity>(),
        ])
        .current(|a, name| {
            Some(subject(a)?.orders.routine.write()).filter(|_| name == "activities")
        }),
        command(
            "doing",
            "Change the activity for this Shift only",
            "doing bram rest",
            Run::Event(|a| {
                Ok(Event::Doing {
                    who: a.several()?,
                    activity: a.maybe("activity")?,
                })
            }),
        )
        .takes([
            several(),
            word("activity", "Back to the routine, unless given")
                .of::<Activity>()
                .optional(),
        ]),
        command(
            "wake",
            "Get someone up to work, which spoils this Shift's rest once time moves",
            "wake bram",
            Run::Event(|a| {
                Ok(Event::Doing {
                    who: a.several()?,
                    activity: Some(Activity::Work),
                })
            }),
        )
        .takes([several()]),
        command(
            "rested",
            "Count this Shift as rest, whatever happened in it",
            "rested bram",
            Run::Event(|a| a.several().map(Event::CountAsRest)),
        )
        .takes([several()]),
        command(
            "watch",
            "Put someone on the watch rota",
            "watch ysa 4",
            Run::Event(|a| {
                Ok(Event::Watch {
                    who: a.several()?,
                    shifts: a.get("shifts")?,
                })
            }),
        )
        .takes([
            several(),
            words("shifts", "The Shifts that they watch").of::<Shifts>(),
        ]),
        command(
            "temp",
            "Set a group's temperature",
            "temp 20 33 42 25",
            Run::Event(|a| {
                Ok(Event::Weather {
                    group: a.group()?,
                    pattern: a.get("celsius")?,
                    term: term(a),
                })
            }),
        )
        .alias(&["weather"])
        .takes([
            group(),
            words("celsius", "One, or one for each Shift"),
            once("For this Shift only"),
        ])
        .current(|a, name| {
            Some(a.campaign.group(a.group().ok()?).ok()?.weather.write())
                .filter(|_| name == "celsius")
        }),
        command(
            "wear",
            "Set clothing",
            "wear bram stripped",
            Run::Event(|a| {
                Ok(Event::Wear {
                    who: a.several()?,
                    clothing: a.get("clothing")?,
                    term: term(a),
                })
            }),
        )
        .takes([
            several(),
            word("clothing", "The last three are ratings of cold gear").of::<Clothing>(),
            once("For this Shift only"),
        ]),
        command(
            "stock",
            "Set or add to a group's provisions",
            "stock water=90L food=plenty",
            Run::Event(|a| {
                Ok(Event::Stock {
                    group: a.group()?,
                    water: restock(a, "water")?,
                    food: restock(a, "food")?,
                })
            }),
        )
        .takes([
            group(),
            keyed("water", "Litres; +10L adds").of::<Stock<Grams>>(),
            keyed("food", "Kilograms; +3kg adds").of::<Stock<Grams>>(),
        ])
        .current(|a, name| {
            let stores = &a.campaign.group(a.group().ok()?).ok()?.stores;
            [
                ("water", stores.water.write()),
                ("food", stores.food.write()),
            ]
            .into_iter()
            .find(|it| it.0 == name)
            .map(|it| it.1)
        }),
        command(
            "ration",
            "Set how much someone drinks and eats each Day",
            "ration bram water=1.5L food=full",
            Run::Event(|a| {
                let spare_sup = a.maybe("sup")?.map(|uses: bool| !uses);
                Ok(Event::Ration {
                    who: a.several()?,
                    water: a.maybe("water")?,
                    food: a.maybe("food")?,
                    spare_sup,
                    term: term(a),
                })
            }),
        )
        .takes([
            several(),
            keyed("water", "An amount, or a share of the need").of::<Allowance<Grams>>(),
            keyed("food", "An amount, or a share of the need").of::<Allowance<Grams>>(),
            keyed("sup", "When short, make Supply Checks for Rations").of::<bool>(),
            once("For today only"),
        ]),
        command(
            "drink",
            "Drink now; it counts towards the Day",
            "drink bram 3L",
            Run::Event(|a| {
                Ok(Event::Drink {
                    who: a.several()?,
                    amount: a.maybe("amount")?,
                    from: origin(a),
                })
            }),
        )
        .takes(helping())
        .rolls(),
        command(
            "eat",
            "Eat now; it counts towards the Day",
            "eat bram 500g",
            Run::Event(|a| {
                Ok(Event::Eat {
                    who: a.several()?,
                    amount: a.maybe("amount")?,
                    from: origin(a),
                })
            }),
        )
        .takes(helping()),
    ]
}
