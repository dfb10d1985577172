//! What a campaign stores. Records refer to each other by id, so a rename breaks nothing.

mod afflictions;
mod campaign;
mod character;
mod corrections;
mod group;
mod inventory;
mod item;
mod names;
mod orders;
mod provision;
mod records;
mod schedule;
mod shifts;
mod source;
mod staples;

pub use afflictions::{Afflictions, Condition, Fire, Scope};
pub use campaign::{Campaign, Session};
pub use character::{Character, CharacterId, Role, Sheet, Today, Vitals};
pub use corrections::{Correction, Corrections, Visibility};
pub use group::{Former, Group, GroupId, Journey, Porter, Stores};
pub use item::{Fare, Item};
pub use names::check_name;
pub use orders::Orders;
pub use provision::Provision;
pub use records::{Id, Record, RecordId, Records};
pub use schedule::{Cause, Pending, Pursuit, Reminder, Stage, Step};
pub use shifts::Shifts;
pub use source::{Source, SourceCondition, SourceId};
pub use staples::{Allowance, Intake, Staple, Stock};
