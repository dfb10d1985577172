//! Standing orders, and eating, drinking and waking by hand.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::{
        Allowance, Event, Provision, Shifts, Staple, Stock,
        event::{Origin, Restock, Term},
    },
    command::{
        Args, Command, Param,
        param::{everyone, flag, group, keyed, several, word, words},
        spec::{Run, command},
    },
    input::Value,
    refusal::{Result, refuse},
    rules::{
        Grams, Quantity,
        exposure::Clothing,
        number::{scaled, split_number},
        rest::Activity,
    },
};

fn once(help: &'static str) -> Param {
    flag("once", help)
}

fn meal_params() -> [Param; 3] {
    [
        several(),
        words("amount", "The rest of the Day's need, unless given").optional(),
        flag("found", "It does not come from the group's provisions"),
    ]
}

pub static SECTION: Section = Section {
    title: "Orders",
    commands: &[
        &ROUTINE,
        &DOING,
        &WAKE,
        &RESTED,
        &WATCH,
        &super::weather::TEMP,
        &WEAR,
        &STOCK,
        &RATION,
        &DRINK,
        &EAT,
    ],
};

pub static ROUTINE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "routine",
        "Set who sleeps, rests, works and watches in each Shift",
        "routine all sleep travel travel work",
        Run::Event(set_routine),
    )
    .takes([
        everyone(),
        words("activities", "Four, or one for the whole Day").of::<Activity>(),
    ])
    .current(present_routine)
});

pub static DOING: LazyLock<Command> = LazyLock::new(|| {
    command(
        "doing",
        "Change the activity for this Shift only",
        "doing bram rest",
        Run::Event(set_activity),
    )
    .takes([
        several(),
        word("activity", "Back to the routine, unless given")
            .of::<Activity>()
            .optional(),
    ])
});

pub static WAKE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "wake",
        "Get someone up to work, which spoils this Shift's rest once time moves",
        "wake bram",
        Run::Event(wake),
    )
    .takes([several()])
});

pub static RESTED: LazyLock<Command> = LazyLock::new(|| {
    command(
        "rested",
        "Count this Shift as rest, whatever happened in it",
        "rested bram",
        Run::Event(|args| args.several().map(Event::CountAsRest)),
    )
    .takes([several()])
});

pub static WATCH: LazyLock<Command> = LazyLock::new(|| {
    command(
        "watch",
        "Put someone on the watch rota",
        "watch ysa 4",
        Run::Event(set_watch),
    )
    .takes([
        several(),
        words(
            "shifts",
            "The Shifts that they watch: 1 begins at 0000, 2 at 0600, 3 at 1200 and 4 at 1800",
        )
        .of::<Shifts>(),
    ])
});

pub static WEAR: LazyLock<Command> = LazyLock::new(|| {
    command(
        "wear",
        "Set clothing",
        "wear bram stripped",
        Run::Event(wear),
    )
    .takes([
        everyone(),
        word("clothing", "The last three are ratings of cold gear").of::<Clothing>(),
        once("For this Shift only"),
    ])
});

pub static STOCK: LazyLock<Command> = LazyLock::new(|| {
    command(
        "stock",
        "Set or add to a group's provisions",
        "stock water=90L food=plenty",
        Run::Event(set_stock),
    )
    .takes([
        group(),
        keyed("water", "Litres or rations; +10L adds, -10L takes").of::<Stock<Grams>>(),
        keyed("food", "Kilograms or rations; +3kg adds, -3kg takes").of::<Stock<Grams>>(),
    ])
    .current(present_stock)
});

pub static RATION: LazyLock<Command> = LazyLock::new(|| {
    command(
        "ration",
        "Set how much someone drinks and eats each Day",
        "ration bram water=1.5L food=full",
        Run::Event(set_ration),
    )
    .takes([
        everyone(),
        keyed("water", "An amount, or a share of the need").of::<Allowance<Grams>>(),
        keyed("food", "An amount, or a share of the need").of::<Allowance<Grams>>(),
        keyed("sup", "When short, make Supply Checks for Rations").of::<bool>(),
        once("For today only"),
    ])
});

pub static DRINK: LazyLock<Command> = LazyLock::new(|| {
    command(
        "drink",
        "Drink now; it counts towards the Day",
        "drink bram 3L",
        Run::Event(drink),
    )
    .takes(meal_params())
    .rolls()
});

pub static EAT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "eat",
        "Eat now; it counts towards the Day",
        "eat bram 500g",
        Run::Event(eat),
    )
    .takes(meal_params())
});

fn set_routine(args: &Args) -> Result<Event> {
    Ok(Event::Routine {
        who: args.several()?,
        routine: args.get("activities")?,
    })
}

fn present_routine(args: &Args, field: &str) -> Option<String> {
    if field != "activities" {
        return None;
    }
    Some(args.first_character()?.orders.routine.write())
}

fn set_activity(args: &Args) -> Result<Event> {
    Ok(Event::Doing {
        who: args.several()?,
        activity: args.maybe("activity")?,
    })
}

fn wake(args: &Args) -> Result<Event> {
    Ok(Event::Doing {
        who: args.several()?,
        activity: Some(Activity::Work),
    })
}

fn set_watch(args: &Args) -> Result<Event> {
    Ok(Event::Watch {
        who: args.several()?,
        shifts: args.get("shifts")?,
    })
}

fn term(args: &Args) -> Term {
    if args.has("once") {
        Term::Once
    } else {
        Term::Standing
    }
}

fn wear(args: &Args) -> Result<Event> {
    Ok(Event::Wear {
        who: args.several()?,
        clothing: args.get("clothing")?,
        term: term(args),
    })
}

pub(super) fn set_stock(args: &Args) -> Result<Event> {
    Ok(Event::Stock {
        group: args.group()?,
        water: restock(args, "water")?,
        food: restock(args, "food")?,
    })
}

/// `+10L` adds to the stock, `-10L` takes from it, and `10L` replaces it.
fn restock<Q: Provision>(args: &Args, name: &str) -> Result<Option<Restock<Q>>> {
    let Some(text) = args.text(name) else {
        return Ok(None);
    };
    let read = |text| provision::<Q>(args, text).map_err(|refusal| refusal.at(name));
    if let Some(more) = text.strip_prefix('+') {
        return Ok(Some(Restock::By(read(more)?)));
    }
    let stock = if let Some(less) = text.strip_prefix(['-', '−']) {
        let less = read(less)?;
        match Q::stock(args.campaign.group(args.group()?)?).amount() {
            Some(held) if held >= less => Stock::Amount(held - less),
            Some(held) => {
                return refuse(
                    format!("they have only {held} of {name}"),
                    format!("take less, or write `stock {name}=0`"),
                );
            }
            None => {
                return refuse(
                    format!("their {name} is plenty, and is not counted"),
                    format!("say what is left, like `stock {name}=20`"),
                );
            }
        }
    } else if rations_in(text).is_some() || days_in(text).is_some() {
        Stock::Amount(read(text)?)
    } else {
        args.get(name)?
    };
    Ok(Some(Restock::To(stock)))
}

/// The 10 of `10 rations`.
fn rations_in(text: &str) -> Option<&str> {
    let (number, unit) = split_number(text);
    matches!(unit.trim().to_lowercase().as_str(), "ration" | "rations").then_some(number)
}

/// An amount of water or food, which may be what some Rations hold, or what the group uses in some Days like today.
fn provision<Q: Provision>(args: &Args, text: &str) -> Result<Q> {
    match rations_in(text) {
        Some(number) => {
            let rules = &args.campaign.rules;
            let in_one = match Q::STAPLE {
                Staple::Water => rules.ration_water.amount(),
                Staple::Food => rules.ration_food.amount(),
            };
            scaled(number, in_one).map(Q::new)
        }
        None => match days_in(text) {
            Some(days) => {
                let daily: Q = args.campaign.daily_use(args.campaign.group(args.group()?)?);
                scaled(days, daily.amount()).map(Q::new)
            }
            None => Q::read(text),
        },
    }
}

/// The 3 of `3 days`.
fn days_in(text: &str) -> Option<&str> {
    let (number, unit) = split_number(text);
    matches!(unit.trim().to_lowercase().as_str(), "day" | "days").then_some(number)
}

fn meal<Q: Provision>(args: &Args) -> Result<Option<Q>> {
    let read = |text| {
        if days_in(text).is_some() {
            Q::read(text)
        } else {
            provision(args, text)
        }
    };
    let amount = args.text("amount").map(read);
    amount.transpose().map_err(|refusal| refusal.at("amount"))
}

pub(super) fn present_stock(args: &Args, field: &str) -> Option<String> {
    let stores = &args.found_group()?.stores;
    match field {
        "water" => Some(stores.water.write()),
        "food" => Some(stores.food.write()),
        _ => None,
    }
}

fn set_ration(args: &Args) -> Result<Event> {
    let uses_sup: Option<bool> = args.maybe("sup")?;
    Ok(Event::Ration {
        who: args.several()?,
        water: args.maybe("water")?,
        food: args.maybe("food")?,
        spare_sup: uses_sup.map(|uses| !uses),
        term: term(args),
    })
}

fn drink(args: &Args) -> Result<Event> {
    Ok(Event::Drink {
        who: args.several()?,
        amount: meal(args)?,
        from: origin(args),
    })
}

fn origin(args: &Args) -> Origin {
    if args.has("found") {
        Origin::Found
    } else {
        Origin::Stores
    }
}

fn eat(args: &Args) -> Result<Event> {
    Ok(Event::Eat {
        who: args.several()?,
        amount: meal(args)?,
        from: origin(args),
    })
}
