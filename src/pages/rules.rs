//! The rules reference, as the `rules` command shows it.

use super::reference;
use crate::{pages::Page, refusal::Result, rules::Ruleset, wording::join};

/// One topic of the rules reference, or the list of them.
pub fn page(topic: Option<&str>, rules: &Ruleset) -> Result<Page> {
    let Some(topic) = topic else {
        let mut page = Page::new("Rules topics");
        page.text(join(
            reference::TOPICS.iter().map(|topic| &topic.title),
            ", ",
        ));
        return Ok(page);
    };
    reference::topic(topic).map(|topic| topic.page(rules))
}
