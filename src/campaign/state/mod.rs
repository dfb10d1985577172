//! What a campaign stores. Records refer to each other by id, so a rename breaks nothing.

mod afflictions;
mod any_name;
mod campaign;
mod card;
mod character;
mod corrections;
mod group;
mod inventory;
mod item;
mod journey;
mod names;
mod orders;
mod progress;
mod provision;
mod records;
mod road;
mod scene;
mod schedule;
mod shifts;
mod source;
mod staples;
mod table;
mod zone;

pub use afflictions::{Afflictions, Condition, Fire, Scope};
pub use any_name::Named;
pub use campaign::{Campaign, Session};
pub use card::{Card, CardId, CardKind, Coordinate, Site, Spot};
pub use character::{Character, CharacterId, Role, Sheet, Today, Vitals};
pub use corrections::{Correction, Corrections, Visibility};
pub use group::{Former, Group, GroupId, Porter, Stores};
pub use item::{Fare, Item};
pub use journey::{Journey, Leg, Ticket};
pub use names::{check_name, name_length_among};
pub use orders::Orders;
pub use progress::ProgressClock;
pub use provision::Provision;
pub use records::{Id, Record, RecordId, Records};
pub use road::{Road, RoadId};
pub use scene::{
    Actor, Departure, Foe, FoeId, InitiativeRoll, Scene, Stand, Team, TurnSoFar, no_scene,
    unnumbered,
};
pub use schedule::{Cause, Pending, Pursuit, Reminder, Stage, Step, StopCause};
pub use shifts::Shifts;
pub use source::{Source, SourceCondition, SourceId};
pub use staples::{Allowance, Intake, Staple, Stock};
pub use table::{Coverage, Drawn, Encounters, Table, TableId, TableRow, range_in_words};
pub use zone::{Front, Zone, ZoneId};
