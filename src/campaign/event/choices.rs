//! The choices that events carry.

use strum::{Display, VariantArray, VariantNames};

use crate::{
    campaign::{roll::Approach, state::Stock},
    input::Keyword,
};

#[derive(Clone, Debug)]
pub enum Bargain {
    /// Price steps that the GM gives.
    Steps(i8),
    Contest(Box<[Approach; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub enum Restock<Q> {
    To(Stock<Q>),
    By(Q),
}

#[derive(Clone, Copy, Debug)]
pub enum MarchPosition {
    /// From 1, at the front.
    At(usize),
    Forward,
    Back,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Gauge {
    #[default]
    Stamina,
    End,
    Sup,
    Advancements,
}

impl Keyword for Gauge {
    const NOUN: &str = "gauge";
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Stops {
    /// Makes every stop, and waits for table dice.
    #[default]
    Stopping,
    /// Rolls for everyone, but makes the other stops.
    Auto,
    /// Rolls for everyone, and makes no stop.
    Nonstop,
}

impl Keyword for Stops {
    const NOUN: &str = "way to advance";
}

/// `Once` lasts the current Shift, or for food and water the current Day.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Term {
    #[default]
    Standing,
    Once,
}

impl Keyword for Term {
    const NOUN: &str = "term";
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    #[default]
    Stores,
    /// From anywhere but the group's provisions.
    Found,
}

impl Keyword for Origin {
    const NOUN: &str = "origin";
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Breath {
    #[default]
    Breathe,
    Hold,
}

impl Keyword for Breath {
    const NOUN: &str = "choice";
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Job {
    #[default]
    Navigator,
    Leader,
}

impl Keyword for Job {
    const NOUN: &str = "job";
}
