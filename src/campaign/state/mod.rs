//! What a campaign stores. Records refer to each other by id, so a rename breaks nothing.

mod campaign;
mod character;
mod group;
mod inventory;
mod item;
mod names;
mod provision;
mod records;
mod schedule;
mod shifts;
mod source;
mod staples;

pub use campaign::{Campaign, Session};
pub use character::{
    Afflictions, Character, CharacterId, Condition, Fire, Orders, Role, Scope, Sheet, Today, Vitals,
};
pub use group::{Group, GroupId, Journey, Porter, Stores};
pub use item::Item;
pub use names::check_name;
pub use provision::Provision;
pub use records::{Id, Record, RecordId, Records};
pub use schedule::{Cause, Pending, Pursuit, Reminder, Stage, Step};
pub use shifts::Shifts;
pub use source::{Source, SourceCondition, SourceId};
pub use staples::{Allowance, Intake, Staple, Stock};
