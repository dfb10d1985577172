//! Everything that can be asked of a campaign. Events are never saved, so they are free to change.

mod choices;
mod scene;
mod town;
mod world;

pub use choices::{Bargain, Breath, Gauge, Job, MarchPosition, Origin, Restock, Stops, Term};
pub use scene::{Destination, Entrance, Ordering, SceneEvent};
pub use town::{CardChange, Deal, TownEvent, Use};
pub use world::{Heading, NewValue, WeatherChange, WorldEvent};

use super::roll::Approach;
use crate::{
    campaign::{
        Allowance, Character, CharacterId, Condition, Group, GroupId, Item, Journey, Porter,
        Reminder, Shifts, Source, SourceCondition, SourceId, report::Report, roll::Roll,
    },
    dice::TypedDice,
    input::field::Edits,
    rules::{
        Celsius, Duration, Grams, Instant, Metres, Millilitres,
        burns::{Contact, Location},
        exposure::Clothing,
        falls::Landing,
        house::{HouseRules, Setting},
        money::Sum,
        rest::Activity,
        smoke::Gas,
        supply::SupplyDie,
    },
};

/// An event with how it was asked for.
#[derive(Clone)]
pub struct Request {
    pub event: Event,
    /// Dice rolled at the table.
    pub typed: Option<TypedDice>,
    /// Overrides a refusal by the rules.
    pub forced: bool,
    pub secret: bool,
}

impl From<Event> for Request {
    fn from(event: Event) -> Self {
        Self {
            event,
            typed: None,
            forced: false,
            secret: false,
        }
    }
}

pub type Several = Vec<CharacterId>;

#[derive(Clone)]
pub enum Event {
    Add {
        name: String,
        group: GroupId,
        edits: Edits<Character>,
    },
    Edit {
        who: Several,
        edits: Edits<Character>,
    },
    Adjust {
        who: Several,
        gauge: Gauge,
        by: i8,
    },
    Copy {
        who: CharacterId,
        name: String,
    },
    Remove(Several),
    Skill {
        who: Several,
        name: String,
        dice: u8,
    },
    Attribute {
        who: Several,
        name: String,
        dice: u8,
    },
    /// Whole characters, each replacing its namesake or joining the named group.
    Import(Vec<(Character, Option<String>)>),

    Item {
        who: Several,
        name: String,
        edits: Edits<Item>,
        /// By each of them.
        paid: Option<Sum>,
    },
    /// With no `qty`, all of them.
    Drop {
        who: CharacterId,
        item: String,
        qty: Option<u16>,
    },
    Give {
        from: CharacterId,
        item: String,
        to: CharacterId,
        qty: Option<u16>,
    },
    Use {
        who: CharacterId,
        item: String,
        qty: u16,
    },
    Reload {
        who: CharacterId,
        weapon: String,
    },

    Roll(Roll),
    EndPursuit,
    /// With no text, the name is forgotten.
    NameRoll {
        name: String,
        text: Option<String>,
    },
    /// What came of the Mishap that a report told of.
    Consequence {
        mishap: Box<Report>,
        text: String,
    },
    /// An `@` in it is a link.
    Note(String),
    /// It is taken as it is.
    PlainNote(String),
    Mark(String),
    NewSession(String),
    TitleSession(String),
    TitleCampaign(String),
    House(HouseRules),
    /// With no value, back to the default.
    HouseRule {
        setting: Setting,
        value: Option<String>,
    },

    NextShift {
        stops: Stops,
    },
    Advance {
        to: Instant,
        stops: Stops,
    },
    Continue {
        stops: Stops,
        dice: Vec<(CharacterId, TypedDice)>,
    },
    Halt,
    SetDate(Instant),
    Remind(Reminder),
    Forget(Reminder),

    Routine {
        who: Several,
        routine: [Activity; 4],
    },
    Doing {
        who: Several,
        activity: Option<Activity>,
    },
    Watch {
        who: Several,
        shifts: Shifts,
    },
    CountAsRest(Several),
    Wear {
        who: Several,
        clothing: Clothing,
        term: Term,
    },
    Ration {
        who: Several,
        water: Option<Allowance<Millilitres>>,
        food: Option<Allowance<Grams>>,
        spare_sup: Option<bool>,
        term: Term,
    },
    Weather {
        group: GroupId,
        pattern: [Celsius; 4],
        term: Term,
    },
    Stock {
        group: GroupId,
        water: Option<Restock<Millilitres>>,
        food: Option<Restock<Grams>>,
    },
    Drink {
        who: Several,
        amount: Option<Millilitres>,
        from: Origin,
    },
    Eat {
        who: Several,
        amount: Option<Grams>,
        from: Origin,
    },

    Damage {
        who: Several,
        amount: u16,
    },
    Fall {
        who: Several,
        height: Metres,
        landing: Landing,
        test: Approach,
    },
    Burn {
        who: CharacterId,
        location: Location,
        contact: Contact,
    },
    Ignite {
        who: CharacterId,
        location: Location,
    },
    Extinguish {
        who: CharacterId,
        test: Option<Approach>,
    },
    Care {
        who: CharacterId,
        location: Location,
        heals_in: Duration,
    },
    Infection {
        who: CharacterId,
        location: Location,
        test: Approach,
    },
    Smoke {
        who: Several,
        time: Duration,
        gas: Gas,
        breath: Breath,
    },
    Breath {
        who: Several,
        breath: Breath,
    },
    /// Gives a condition, or changes what is given of one that they have.
    Condition {
        who: Several,
        name: String,
        edits: Edits<Condition>,
    },
    Cure {
        who: Several,
        name: String,
    },

    Source {
        name: String,
        level: Option<usize>,
        at: Option<NewValue<super::CardId>>,
        edits: Edits<Source>,
    },
    Find {
        name: String,
        die: SupplyDie,
    },
    Market {
        source: SourceId,
        condition: SourceCondition,
    },
    Haggle {
        source: SourceId,
        bargain: Bargain,
    },
    Buy {
        source: SourceId,
        shares: Vec<(CharacterId, u8)>,
    },
    /// With no time, at once.
    Refresh {
        source: SourceId,
        at: Option<Instant>,
    },
    Close(SourceId),

    March {
        who: CharacterId,
        place: MarchPosition,
    },
    Job {
        group: GroupId,
        job: Job,
        holder: Option<CharacterId>,
    },
    Handler {
        of: CharacterId,
        handler: Option<CharacterId>,
    },
    Porter {
        group: GroupId,
        porter: Porter,
    },
    Group {
        group: GroupId,
        place: Option<String>,
        edits: Edits<Group>,
    },
    Split {
        name: String,
        who: Several,
        water: Option<Millilitres>,
        food: Option<Grams>,
    },
    Join {
        who: Several,
        group: GroupId,
    },
    Merge {
        from: GroupId,
        into: GroupId,
    },

    /// Whole Days for several people, watches included.
    Rota(Vec<(CharacterId, [Activity; 4])>),
    /// In order, as one step.
    Together(Vec<Event>),
    Journey {
        group: GroupId,
        heading: Heading,
        edits: Edits<Journey>,
    },
    Moving {
        group: GroupId,
        moving: bool,
    },
    Abandon(GroupId),
    World(WorldEvent),
    Scene(SceneEvent),
    Town(TownEvent),
}
