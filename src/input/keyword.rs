//! Enums whose variants the GM types as words.

use strum::{VariantArray, VariantNames};

use crate::{
    input::{Value, lookup},
    refusal::Result,
};

/// strum's derives give the variants and their words. With this, the enum is a [`Value`].
pub trait Keyword: VariantArray + VariantNames + Copy + PartialEq {
    /// What a refusal calls it: `there is no NOUN "x"`.
    const NOUN: &'static str;
    const ALL: &'static [Self] = <Self as VariantArray>::VARIANTS;

    fn word(self) -> &'static str {
        let index = Self::ALL.iter().position(|variant| *variant == self);
        Self::CHOICES[index.unwrap_or(0)]
    }
}

impl<K: Keyword> Value for K {
    const CHOICES: &'static [&'static str] = <K as VariantNames>::VARIANTS;

    fn read(text: &str) -> Result<Self> {
        let variants = K::ALL.iter().map(|variant| (variant.word(), *variant));
        lookup::pick(K::NOUN, text.trim(), variants)
    }

    fn write(&self) -> String {
        self.word().into()
    }
}
