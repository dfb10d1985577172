//! House rules beside their defaults.

use crate::{
    pages::Page,
    rules::{Ruleset, house::Setting},
};
pub fn page(settings: impl IntoIterator<Item = Setting>, rules: &Ruleset) -> Page {
    let row = |setting: Setting| {
        [
            setting.name(),
            setting.get(rules),
            setting.get(Ruleset::book()),
            setting.help(),
        ]
    };
    let mut page = Page::new("House rules");
    page.table(
        ["Rule", "Value", "Default", "Meaning"],
        settings.into_iter().map(row),
    );
    page
}
