//! Help for the commands, from their table.

use super::table::SECTIONS;
use crate::{
    command::{Command, Slot},
    pages::Page,
    wording::list,
};

/// With more fields than this, a usage line does not list them.
const MOST_FIELDS: usize = 6;

impl Command {
    /// `item WHO ITEM [qty=] …`.
    pub fn usage(&self) -> String {
        let fields = self.params.iter().filter(|param| param.slot == Slot::Keyed);
        let lists_fields = fields.count() <= MOST_FIELDS;
        let mut usage = self.name.to_owned();
        for param in self
            .params
            .iter()
            .filter(|param| lists_fields || param.slot != Slot::Keyed)
        {
            usage += &if param.required {
                format!(" {}", param.usage())
            } else {
                format!(" [{}]", param.usage())
            };
        }
        if !lists_fields {
            usage += " [FIELD=VALUE]…";
        }
        usage
    }

    pub fn page(&self) -> Page {
        let mut page = Page::new(self.usage());
        page.text(self.help);
        for param in &self.params {
            page.fact(param.usage(), param.described());
        }
        page.fact("Example", self.example);
        page.fact("Also", list(self.aliases, "or"));
        page
    }
}

pub fn overview() -> Page {
    let mut page = Page::new("Commands");
    page.text("`help COMMAND` explains one. Put `force` first to override a rule, or `secret` to keep the result from the players.");
    for section in SECTIONS {
        page.heading(section.title);
        for command in section.commands {
            page.fact(command.name, command.help);
        }
    }
    page
}
