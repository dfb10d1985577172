//! Which fields of `add` and `set` stand where on the sheet, and what they are called there.

/// One row of fields, after its heading.
pub struct Section {
    pub heading: &'static str,
    pub fields: &'static [Labelled],
}

/// A parameter's name, and its label.
pub type Labelled = (&'static str, &'static str);

const fn section(heading: &'static str, fields: &'static [Labelled]) -> Section {
    Section { heading, fields }
}

/// The fields that take one digit, and then move on.
pub const RATINGS: [&str; 5] = ["str", "agi", "base_end", "wil", "int"];

const WHO: Section = section("Who", &[("name", "Name"), ("kind", "Kind")]);
const FULL: Section = section(
    "Ratings",
    &[
        ("str", "STR"),
        ("agi", "AGI"),
        ("base_end", "END"),
        ("wil", "WIL"),
        ("int", "INT"),
        ("total_stamina", "Stamina"),
    ],
);
const NOW: Section = section(
    "Now",
    &[("stamina", "Stamina"), ("end", "END"), ("sup", "SUP")],
);

/// A new character is unhurt, and has all the SUP that they can carry.
pub const ABOVE_FOR_NEW: &[Section] = &[WHO, FULL];
pub const ABOVE: &[Section] = &[WHO, FULL, NOW];

pub const BELOW: &[Section] = &[
    section(
        "Has",
        &[
            ("purse", "Purse"),
            ("backpack", "Backpack"),
            ("advancements", "Advancements"),
            ("carries", "Carries"),
        ],
    ),
    section(
        "About",
        &[
            ("player", "Player"),
            ("level", "Level"),
            ("born", "Born"),
            ("attributes", "Other attributes"),
        ],
    ),
    section(
        "Body",
        &[
            ("like", "Like"),
            ("fluid", "Water"),
            ("food", "Food"),
            ("grazes", "Grazes"),
            ("capacity", "Max load"),
        ],
    ),
    section(
        "In play",
        &[
            ("table_dice", "Own dice"),
            ("absent", "Absent"),
            ("hidden", "Hidden"),
            ("exempt", "Tireless"),
            ("group", "Group"),
        ],
    ),
    section("Notes", &[("notes", "")]),
];

pub const TIMERS: &[Section] = &[
    section(
        "Rest",
        &[
            ("missed", "Shifts without rest"),
            ("awake", "Shifts since sleep"),
        ],
    ),
    section(
        "Today",
        &[("drunk", "Drunk by hand"), ("eaten", "Eaten by hand")],
    ),
    section(
        "Thirst",
        &[("dehydration", "Dehydration"), ("recovers", "Over it at")],
    ),
    section(
        "",
        &[
            ("dry_days", "Days with no drink"),
            ("near_dry_days", "Days with almost none"),
        ],
    ),
    section(
        "",
        &[
            ("severe_shifts", "Shifts at Severe or worse"),
            ("locked", "Stamina lost to it"),
        ],
    ),
    section(
        "Hunger",
        &[
            ("deficit", "Food missed"),
            ("wasted", "Full Stamina lost to it"),
        ],
    ),
    section(
        "Weather",
        &[
            ("exposed", "Time since the last Test"),
            ("harsher", "Tiers harsher"),
        ],
    ),
    section(
        "",
        &[
            ("heat_today", "Heat today"),
            ("severe_heat_today", "Severe Heat"),
            ("cold_today", "Cold"),
        ],
    ),
    section("Load", &[("marched", "Time walked encumbered")]),
];
