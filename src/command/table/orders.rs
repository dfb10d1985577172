//! Standing orders, and eating, drinking and waking by hand.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::{
        Allowance, Event, Shifts, Stock,
        event::{Origin, Restock, Term},
    },
    command::{
        Args, Command, Param,
        param::{everyone, flag, group, keyed, several, word, words},
        spec::{Run, command},
    },
    input::Value,
    refusal::Result,
    rules::{Grams, Quantity, exposure::Clothing, rest::Activity},
};

fn once(help: &'static str) -> Param {
    flag("once", help)
}

fn term(args: &Args) -> Term {
    if args.has("once") {
        Term::Once
    } else {
        Term::Standing
    }
}

fn restock<Q: Quantity>(args: &Args, name: &str) -> Result<Option<Restock<Q>>> {
    match args.text(name).and_then(|text| text.strip_prefix('+')) {
        Some(more) => Q::read(more).map(|more| Some(Restock::By(more))),
        None => Ok(args.maybe(name)?.map(Restock::To)),
    }
}

fn origin(args: &Args) -> Origin {
    if args.has("found") {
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

pub static SECTION: Section = Section {
    title: "Orders",
    commands: &[
        &ROUTINE, &DOING, &WAKE, &RESTED, &WATCH, &TEMP, &WEAR, &STOCK, &RATION, &DRINK, &EAT,
    ],
};

pub static ROUTINE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "routine",
        "Set the activity for each Shift of the Day",
        "routine all sleep travel travel work",
        Run::Event(|args| {
            Ok(Event::Routine {
                who: args.several()?,
                routine: args.get("activities")?,
            })
        }),
    )
    .takes([
        everyone(),
        words("activities", "Four, or one for the whole Day").of::<Activity>(),
    ])
    .current(|args, name| {
        Some(args.first_character()?.orders.routine.write()).filter(|_| name == "activities")
    })
});

pub static DOING: LazyLock<Command> = LazyLock::new(|| {
    command(
        "doing",
        "Change the activity for this Shift only",
        "doing bram rest",
        Run::Event(|args| {
            Ok(Event::Doing {
                who: args.several()?,
                activity: args.maybe("activity")?,
            })
        }),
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
        Run::Event(|args| {
            Ok(Event::Doing {
                who: args.several()?,
                activity: Some(Activity::Work),
            })
        }),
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
        Run::Event(|args| {
            Ok(Event::Watch {
                who: args.several()?,
                shifts: args.get("shifts")?,
            })
        }),
    )
    .takes([
        several(),
        words("shifts", "The Shifts that they watch").of::<Shifts>(),
    ])
});

pub static TEMP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "temp",
        "Set a group's temperature",
        "temp 20 33 42 25",
        Run::Event(|args| {
            Ok(Event::Weather {
                group: args.group()?,
                pattern: args.get("celsius")?,
                term: term(args),
            })
        }),
    )
    .alias(&["weather"])
    .takes([
        group(),
        words("celsius", "One, or one for each Shift"),
        once("For this Shift only"),
    ])
    .current(|args, name| Some(args.found_group()?.weather.write()).filter(|_| name == "celsius"))
});

pub static WEAR: LazyLock<Command> = LazyLock::new(|| {
    command(
        "wear",
        "Set clothing",
        "wear bram stripped",
        Run::Event(|args| {
            Ok(Event::Wear {
                who: args.several()?,
                clothing: args.get("clothing")?,
                term: term(args),
            })
        }),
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
        Run::Event(|args| {
            Ok(Event::Stock {
                group: args.group()?,
                water: restock(args, "water")?,
                food: restock(args, "food")?,
            })
        }),
    )
    .takes([
        group(),
        keyed("water", "Litres; +10L adds").of::<Stock<Grams>>(),
        keyed("food", "Kilograms; +3kg adds").of::<Stock<Grams>>(),
    ])
    .current(|args, name| {
        let stores = &args.found_group()?.stores;
        [
            ("water", stores.water.write()),
            ("food", stores.food.write()),
        ]
        .into_iter()
        .find(|it| it.0 == name)
        .map(|it| it.1)
    })
});

pub static RATION: LazyLock<Command> = LazyLock::new(|| {
    command(
        "ration",
        "Set how much someone drinks and eats each Day",
        "ration bram water=1.5L food=full",
        Run::Event(|args| {
            let spare_sup = args.maybe("sup")?.map(|uses: bool| !uses);
            Ok(Event::Ration {
                who: args.several()?,
                water: args.maybe("water")?,
                food: args.maybe("food")?,
                spare_sup,
                term: term(args),
            })
        }),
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
        Run::Event(|args| {
            Ok(Event::Drink {
                who: args.several()?,
                amount: args.maybe("amount")?,
                from: origin(args),
            })
        }),
    )
    .takes(helping())
    .rolls()
});

pub static EAT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "eat",
        "Eat now; it counts towards the Day",
        "eat bram 500g",
        Run::Event(|args| {
            Ok(Event::Eat {
                who: args.several()?,
                amount: args.maybe("amount")?,
                from: origin(args),
            })
        }),
    )
    .takes(helping())
});
