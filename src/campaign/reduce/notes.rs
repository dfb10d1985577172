//! What the GM writes down: notes, marks, sessions, named rolls and house rules.

use super::Reducer;
use crate::{
    campaign::{
        report::{Kind, Report},
        state::check_name,
    },
    input::lookup,
    refusal::{Result, refuse},
    rules::house::{HouseRules, Setting},
};

impl Reducer<'_> {
    pub(super) fn note(&mut self, text: &str) -> Result<()> {
        self.say(Kind::Note, &[], text)
    }

    pub(super) fn mark(&mut self, name: &str) -> Result<()> {
        self.say(Kind::Mark, &[], name)
    }

    pub(super) fn new_session(&mut self, title: &str) -> Result<()> {
        self.campaign.session.number = self.campaign.session.number.saturating_add(1);
        self.title_session(title)
    }

    pub(super) fn title_session(&mut self, title: &str) -> Result<()> {
        self.campaign.session.title = title.replace('\n', " ");
        self.say(Kind::Session, &[], self.campaign.session.heading())
    }

    pub(super) fn title_campaign(&mut self, title: &str) -> Result<()> {
        self.campaign.title = title.replace('\n', " ");
        self.say(
            Kind::Rules,
            &[],
            format!("The campaign is now called {}", self.campaign.title),
        )
    }

    pub(super) fn name_roll(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        check_name(name)?;
        let rolls = &mut self.campaign.named_rolls;
        let known = rolls
            .keys()
            .find(|known| lookup::same(known, name))
            .cloned();
        let verb = match (text, known.and_then(|known| rolls.remove(&known))) {
            (Some(text), _) => {
                rolls.insert(name.into(), text.into());
                "saved"
            }
            (None, Some(_)) => "forgotten",
            (None, None) => {
                return Err(lookup::unknown(
                    "named roll",
                    name,
                    rolls.keys().map(String::as_str),
                ));
            }
        };
        self.report(Report::new(Kind::Rules, format!("The roll {name} is {verb}")).secretly())
    }

    pub(super) fn house(&mut self, rules: &HouseRules) -> Result<()> {
        let old = std::mem::replace(&mut self.campaign.rules, rules.clone());
        if old == *rules {
            return refuse("those rules are already in force", "give another value");
        }
        Setting::all()
            .filter(|it| it.get(&old) != it.get(rules))
            .try_for_each(|it| {
                self.say(
                    Kind::Rules,
                    &[],
                    format!(
                        "House rule {}: {} → {}",
                        it.name(),
                        it.get(&old),
                        it.get(rules)
                    ),
                )
            })
    }
}
