//! What the GM writes down: titles, sessions, named rolls and house rules.

use super::reducer::Reducer;
use crate::{
    campaign::{report::Kind, state::check_name},
    input::lookup,
    refusal::{Result, refuse},
    rules::house::{HouseRules, Setting},
};

impl Reducer<'_> {
    pub(super) fn new_session(&mut self, title: &str) {
        self.campaign.session.number = self.campaign.session.number.saturating_add(1);
        self.title_session(title);
    }

    pub(super) fn title_session(&mut self, title: &str) {
        self.campaign.session.title = title.replace('\n', " ");
        self.report_text(Kind::Session, &[], self.campaign.session.heading());
    }

    pub(super) fn title_campaign(&mut self, title: &str) {
        self.campaign.title = title.replace('\n', " ");
        let text = format!("The campaign is now called {}", self.campaign.title);
        self.report_text(Kind::Rules, &[], text);
    }

    /// With no text, the name is forgotten.
    pub(super) fn name_roll(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        check_name(name)?;
        let rolls = &mut self.campaign.named_rolls;
        let old_name = rolls
            .keys()
            .find(|known| lookup::same(known, name))
            .cloned();
        if let Some(old_name) = &old_name {
            rolls.remove(old_name);
        }

        if let Some(text) = text {
            rolls.insert(name.into(), text.into());
            self.tell_gm(&format!("The roll {name} is saved"));
        } else if old_name.is_some() {
            self.tell_gm(&format!("The roll {name} is forgotten"));
        } else {
            let names = rolls.keys().map(String::as_str);
            return Err(lookup::unknown("named roll", name, names));
        }
        Ok(())
    }

    pub(super) fn set_house_rules(&mut self, rules: &HouseRules) -> Result<()> {
        let old_rules = std::mem::replace(&mut self.campaign.rules, rules.clone());
        if old_rules == *rules {
            return refuse("those rules are already in force", "give another value");
        }
        for setting in Setting::all() {
            let old = setting.get(&old_rules);
            let new = setting.get(rules);
            if old != new {
                let text = format!("House rule {}: {old} → {new}", setting.name());
                self.report_text(Kind::Rules, &[], text);
            }
        }
        Ok(())
    }
}
