//! Help for the commands, from their table.

use super::{COMMANDS, Command, Slot};
use crate::{
    pages::{Page, reference},
    refusal::Result,
    rules::Ruleset,
    wording::{join, list},
};

impl Command {
    /// `item WHO ITEM [qty=] …`. A long list of fields is cut short.
    pub fn usage(&self) -> String {
        let many = self
            .params
            .iter()
            .filter(|it| it.slot == Slot::Keyed)
            .count()
            > 6;
        let shown = self
            .params
            .iter()
            .filter(|it| !many || it.slot != Slot::Keyed);
        let params = shown.map(|it| {
            if it.required {
                it.usage()
            } else {
                format!("[{}]", it.usage())
            }
        });
        join(
            std::iter::once(self.name.to_owned())
                .chain(params)
                .chain(many.then(|| "[FIELD=VALUE]…".into())),
            " ",
        )
    }

    pub fn page(&self) -> Page {
        let mut page = Page::new(self.usage());
        page.text(self.help);
        self.params
            .iter()
            .for_each(|it| page.fact(it.usage(), it.described()));
        page.fact("Example", self.example);
        page.fact("Also", list(self.aliases, "or"));
        page
    }
}

impl super::Param {
    pub fn described(&self) -> String {
        match self.offer {
            super::Offer::Fixed(words) if !words.is_empty() && !self.is_yes_or_no() => {
                format!("{} ({})", self.help, words.join(", "))
            }
            _ => self.help.into(),
        }
    }
}

pub fn overview() -> Page {
    let mut page = Page::new("Commands");
    page.text("`help COMMAND` explains one. Put `force` first to override a rule, or `secret` to keep the result from the players.");
    for section in COMMANDS.chunk_by(|a, b| a.section == b.section) {
        page.heading(section[0].section);
        section.iter().for_each(|it| page.fact(it.name, it.help));
    }
    page
}

/// One topic of the rules reference, or the list of them.
pub fn rules(topic: Option<&str>, rules: &Ruleset) -> Result<Page> {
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
