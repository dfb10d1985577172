//! Prompts to help the GM name a Mishap's consequence.

use std::{collections::BTreeMap, sync::LazyLock};

use super::ruleset::asset;

static PROMPTS: LazyLock<BTreeMap<String, Vec<String>>> =
    LazyLock::new(|| asset(include_str!("../../assets/mishaps.ron")));

/// Prompts that suit a skill, or general ones.
pub fn prompts(skill: &str) -> &'static [String] {
    let general = PROMPTS.get("");
    match PROMPTS.get(&skill.to_lowercase()).or(general) {
        Some(prompts) => prompts,
        None => &[],
    }
}
