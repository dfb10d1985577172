//! What a key can mean, and where.

use strum::{Display, VariantArray, VariantNames};

use crate::input::Keyword;
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
pub enum Pane {
    #[default]
    Party,
    Sheet,
    Supply,
    Clock,
    Dice,
    Log,
}

impl Keyword for Pane {
    const NOUN: &str = "pane";
}

/// A set of keys that work together. Each screen uses a few: see [`super::Mode`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    #[default]
    Always,
    Moving,
    Typing,
    Panes,
    Dashboard,
    Party,
    Sheet,
    Supply,
    Clock,
    Builder,
    Table,
    Shop,
    Forecast,
    Review,
    Settings,
    Picker,
    Reading,
}

impl Keyword for Scope {
    const NOUN: &str = "scope";
}

/// What is taking the keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Dashboard(Pane),
    Typing,
    Reading,
    Builder,
    Table,
    Shop,
    Forecast,
    Review,
    Settings,
    Picker,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        use Mode::*;
        Pane::ALL.iter().copied().map(Dashboard).chain([
            Typing, Reading, Builder, Table, Shop, Forecast, Review, Settings, Picker,
        ])
    }

    /// The most particular first. No key is bound twice among them.
    pub fn scopes(self) -> &'static [Scope] {
        use Scope::*;
        match self {
            Self::Dashboard(Pane::Party) => &[Party, Dashboard, Panes, Moving, Always],
            Self::Dashboard(Pane::Sheet) => &[Sheet, Dashboard, Panes, Moving, Always],
            Self::Dashboard(Pane::Supply) => &[Supply, Dashboard, Panes, Moving, Always],
            Self::Dashboard(Pane::Clock) => &[Clock, Dashboard, Panes, Moving, Always],
            Self::Dashboard(Pane::Dice | Pane::Log) => &[Dashboard, Panes, Moving, Always],
            Self::Typing => &[Typing, Always],
            Self::Reading => &[Reading, Moving, Always],
            Self::Builder => &[Builder, Moving, Always],
            Self::Table => &[Table, Moving, Always],
            Self::Shop => &[Shop, Moving, Always],
            Self::Forecast => &[Forecast, Moving, Always],
            Self::Review => &[Review, Panes, Moving, Always],
            Self::Settings => &[Settings, Moving, Always],
            Self::Picker => &[Picker, Moving, Always],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Back,
    On,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Row(Way),
    Column(Way),
    Page(Way),
    End(Way),
}

/// The kinds of roll that the pool builder makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Test,
    Contest,
    Group,
    Pursuit,
    Haggle,
}

/// A row of the pool builder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Who,
    Method,
    Attribute,
    Skill,
    Modifier,
    Environment,
    Gear,
    Ingenuity,
    Complications,
    Push,
    Advancement,
    /// By its place among those that reach the Test.
    Condition(usize),
    Physical,
    Required,
    Hazard,
    Damage,
    Secret,
}

/// A command in an action may hold `{who}`, `{item}`, `{source}`, `{moment}` or `{session}`, which
/// stand for what is under the cursor. `{!absent}` is the opposite of a yes or no on their sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// No binding: the key is text, or nothing.
    Type,
    Quit,
    Help,
    Force,
    Cancel,
    Accept,
    Move(Motion),
    Tab(Way),
    Newline,

    Run(&'static str),
    Form(&'static str),
    Prompt(&'static str),
    /// The commands of one section, or all of them.
    Menu(&'static str),

    Focus(Pane),
    Character(Way),
    Zoom,
    Details,
    Rules,
    Search,
    Build(Shape),
    Edit,
    Remove,
    Continue,
    Shop,
    Review,
    Settings,

    /// The smallest, middle and largest step of whatever the screen steps through.
    Step(Way),
    Leap(Way),
    Bound(Way),
    Toggle(Part),
    Swap,
    Label,
    TableDice,
    Mishap,
    Safe,
    Auto,
    Fill,
    Try(&'static str),
    MoreWater,
    GoTo,
    Pin,
    Compare,
    Charts,
    Statistics,
    New,
    Rename,
    Copy,
    Archive,
    Archived,
}

impl Way {
    pub fn sign(self) -> i8 {
        if self == Self::On { 1 } else { -1 }
    }

    /// The next of `len` places from `at`, round the ends.
    pub fn round(self, at: usize, len: usize) -> usize {
        (at + if self == Self::On {
            1
        } else {
            len.saturating_sub(1)
        })
        .checked_rem(len)
        .unwrap_or(0)
    }
}

impl Motion {
    const PAGE: isize = 10;

    /// Where it takes a cursor in a list of `len` rows.
    pub fn along(self, at: usize, len: usize) -> usize {
        let by = match self {
            Self::Row(way) => way.sign().into(),
            Self::Column(_) => 0,
            Self::Page(way) => Self::PAGE * isize::from(way.sign()),
            Self::End(way) => isize::MAX * isize::from(way.sign()),
        };
        let last = len.saturating_sub(1);
        at.min(last).saturating_add_signed(by).min(last)
    }
}
