//! The rows of the pool builder.

use crate::input::lookup;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Who,
    Method,
    Attribute,
    Skill,
    Modifier,
    /// By its place among the conditions that reach the side.
    Condition(usize),
    Environment,
    Gear,
    Ingenuity,
    Complications,
    Push,
    Advancement,
    Physical,
    Required,
    Hazard,
    Damage,
    Armour,
    Secret,
}

impl Part {
    pub fn label(self) -> &'static str {
        match self {
            Self::Who => "Who",
            Self::Method => "Method",
            Self::Attribute => "Attribute",
            Self::Skill => "Skill",
            Self::Modifier => "Modifier",
            Self::Condition(_) => "Condition",
            Self::Environment => "Environment",
            Self::Gear => "Gear",
            Self::Ingenuity => "Ingenuity",
            Self::Complications => "Complications",
            Self::Push => "Push",
            Self::Advancement => "Advancement",
            Self::Physical => "Physical",
            Self::Required => "Required",
            Self::Hazard => "Hazard Dice",
            Self::Damage => "Weapon DV",
            Self::Armour => "Armour",
            Self::Secret => "Secret",
        }
    }
}

/// The choices of a part that is a list.
pub struct Options {
    pub names: Vec<String>,
    pub chosen: Option<usize>,
    /// The digit that picks the first. It is 0 where the first choice is "nothing".
    pub first_digit: usize,
}

impl Options {
    pub fn new<'a>(
        names: impl IntoIterator<Item = &'a str>,
        current: &str,
        first_digit: usize,
    ) -> Self {
        let names: Vec<_> = names.into_iter().map(String::from).collect();
        Self {
            chosen: names.iter().position(|name| lookup::same(name, current)),
            names,
            first_digit,
        }
    }
}
