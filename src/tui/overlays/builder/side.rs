//! One side of a roll as it is being built: who, with what, and each part's choices.

use std::collections::BTreeSet;

use super::{
    candidate::{active, candidates},
    part::{Options, Part},
};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        derived::{penalty::TestKind, pool::Hindrance},
        roll::Approach,
    },
    input::{Keyword, lookup},
    rules::{contest::Method, test::Stakes},
    tui::keys::{Way, dashboard::Shape},
};

const STAMINA: &str = "Stamina Test";
const UNTRAINED: &str = "none";
const BARE_POOL: i16 = 4;
const MOST: u8 = 99;

pub struct Side {
    shape: Shape,
    /// Nobody for a bare number, and several for a group Test.
    pub who: Vec<CharacterId>,
    method: Method,
    attribute: String,
    skill: String,
    /// The free modifier, or the whole of a bare pool.
    pub dice: i16,
    /// The rest. Its who, traits and numbers are filled in by [`Self::approach`].
    pub extras: Approach,
}

impl Side {
    pub fn new(shape: Shape, selected: Option<CharacterId>, campaign: &Campaign) -> Self {
        let mut who = match selected {
            Some(id) => vec![id],
            None => Vec::new(),
        };
        if shape == Shape::Group
            && let Some(id) = selected
            && let Ok(group) = campaign.group_of(id)
        {
            let members = active(campaign.members(group));
            if !members.is_empty() {
                who = members;
            }
        }
        let dice = starting_dice(&who);
        let mut side = Self {
            shape,
            who,
            method: Method::Foot,
            attribute: "STR".into(),
            skill: UNTRAINED.into(),
            dice,
            extras: Approach::default(),
        };
        if shape == Shape::Pursuit {
            side.choose(Part::Method, 0, campaign);
        }
        side
    }

    /// For a Test on one attribute and a skill.
    pub fn of(approach: Approach, campaign: &Campaign) -> Self {
        let mut side = Self::new(Shape::Test, approach.who, campaign);
        let Some(character) = approach.who.and_then(|id| campaign.characters.find(id)) else {
            return side;
        };
        for typed in &approach.traits {
            let attribute =
                lookup::find(typed, character.attributes().map(|(name, _)| (name, name)));
            match (
                attribute,
                lookup::find(
                    typed,
                    campaign.known_skills().into_iter().map(|name| (name, name)),
                ),
            ) {
                (Ok(Some(attribute)), _) => side.attribute = attribute.into(),
                (_, Ok(Some(skill))) => side.skill = skill.into(),
                _ => side.skill.clone_from(typed),
            }
        }
        side.dice = approach.numbers.iter().sum();
        side
    }

    pub fn is_bare(&self) -> bool {
        self.who.is_empty()
    }

    fn is_stamina_test(&self) -> bool {
        !self.is_bare() && self.attribute == STAMINA
    }

    pub fn approach(&self) -> Approach {
        let mut approach = Approach {
            who: self.who.first().copied(),
            stamina_test: self.is_stamina_test(),
            ..self.extras.clone()
        };
        if !self.is_bare() && !approach.stamina_test {
            approach.traits.push(self.attribute.clone());
            if self.skill != UNTRAINED {
                approach.traits.push(self.skill.clone());
            }
        }
        if self.dice != 0 || self.is_bare() {
            approach.numbers.push(self.dice);
        }
        approach
    }

    /// One approach for each who rolls.
    pub fn each(&self) -> Vec<Approach> {
        if self.is_bare() {
            return vec![self.approach()];
        }
        self.who
            .iter()
            .map(|id| Approach {
                who: Some(*id),
                ..self.approach()
            })
            .collect()
    }

    /// Every condition that reaches anyone on this side.
    pub fn conditions(&self, campaign: &Campaign) -> Vec<Hindrance> {
        let mut all = BTreeSet::new();
        for approach in self.each() {
            if let Ok(built) = approach.build(campaign) {
                all.extend(built.conditions);
            }
        }
        all.into_iter().collect()
    }

    pub fn is_physical(&self, campaign: &Campaign) -> bool {
        self.approach()
            .build(campaign)
            .is_ok_and(|built| built.kind == TestKind::Physical)
    }

    pub fn first_part(&self) -> Part {
        if self.is_bare() {
            Part::Modifier
        } else if self.shape == Shape::Pursuit {
            Part::Method
        } else {
            Part::Attribute
        }
    }

    pub fn parts(&self, campaign: &Campaign) -> Vec<Part> {
        let mut parts = vec![
            Part::Who,
            Part::Method,
            Part::Attribute,
            Part::Skill,
            Part::Modifier,
        ];
        parts.extend((0..self.conditions(campaign).len()).map(Part::Condition));
        parts.extend([
            Part::Environment,
            Part::Gear,
            Part::Ingenuity,
            Part::Complications,
            Part::Push,
            Part::Advancement,
            Part::Physical,
            Part::Required,
            Part::Hazard,
        ]);
        parts.retain(|part| self.has(*part));
        parts
    }

    fn has(&self, part: Part) -> bool {
        let has_sheet = !self.is_bare();
        match part {
            Part::Method => has_sheet && self.shape == Shape::Pursuit,
            Part::Attribute | Part::Push | Part::Advancement => has_sheet,
            Part::Skill | Part::Physical => has_sheet && !self.is_stamina_test(),
            Part::Environment | Part::Gear | Part::Ingenuity | Part::Required => {
                !self.is_stamina_test()
            }
            _ => true,
        }
    }

    fn sheets<'a>(&'a self, campaign: &'a Campaign) -> impl Iterator<Item = &'a Character> {
        self.who
            .iter()
            .filter_map(|id| campaign.characters.find(*id))
    }

    /// The side's own skills come first.
    fn skills<'a>(&'a self, campaign: &'a Campaign) -> Vec<&'a str> {
        let own: BTreeSet<_> = self
            .sheets(campaign)
            .flat_map(Character::skills)
            .map(|(name, _)| name)
            .collect();
        let mut others = campaign.known_skills();
        others.retain(|name| !own.iter().any(|own| lookup::same(own, name)));
        [UNTRAINED].into_iter().chain(own).chain(others).collect()
    }

    pub fn options(&self, part: Part, campaign: &Campaign) -> Option<Options> {
        Some(match part {
            Part::Who => {
                let candidates = candidates(self.shape, campaign);
                let chosen = candidates
                    .iter()
                    .position(|candidate| candidate.who == self.who);
                Options {
                    names: candidates
                        .into_iter()
                        .map(|candidate| candidate.name)
                        .collect(),
                    chosen,
                    first_digit: 0,
                }
            }
            Part::Method => Options::new(
                Method::ALL.iter().map(|method| method.word()),
                self.method.word(),
                1,
            ),
            Part::Attribute => {
                let attributes = self
                    .sheets(campaign)
                    .next()?
                    .attributes()
                    .map(|(name, _)| name);
                Options::new(attributes.chain([STAMINA]), &self.attribute, 1)
            }
            Part::Skill => Options::new(self.skills(campaign), &self.skill, 0),
            _ => return None,
        })
    }

    /// An attribute or skill with its rating, where the side is one character.
    pub fn rated(&self, part: Part, name: &str, campaign: &Campaign) -> String {
        if let [only] = self.who[..]
            && matches!(part, Part::Attribute | Part::Skill)
            && let Some(character) = campaign.characters.find(only)
            && let Some((name, dice)) = character
                .attributes()
                .chain(character.skills())
                .find(|(own, _)| lookup::same(own, name))
        {
            return format!("{name} ({dice})");
        }
        name.into()
    }

    /// False if there is no such choice.
    pub fn choose(&mut self, part: Part, index: usize, campaign: &Campaign) -> bool {
        let Some(name) = self
            .options(part, campaign)
            .and_then(|options| options.names.into_iter().nth(index))
        else {
            return false;
        };
        match part {
            Part::Who => {
                let who = candidates(self.shape, campaign).swap_remove(index).who;
                if who.is_empty() != self.is_bare() {
                    self.dice = starting_dice(&who);
                    self.extras = Approach::default();
                }
                self.who = who;
            }
            Part::Method => {
                self.method = Method::ALL[index];
                let (attribute, skill) = self.method.approach();
                self.attribute = attribute.into();
                self.skill = skill.into();
            }
            Part::Attribute => self.attribute = name,
            _ => self.skill = name,
        }
        self.drop_what_no_longer_applies(campaign);
        true
    }

    /// A row that is not shown must not reach the roll.
    fn drop_what_no_longer_applies(&mut self, campaign: &Campaign) {
        if self.is_stamina_test() {
            self.extras = Approach {
                environment: false,
                gear: false,
                ingenuity: 0,
                required: false,
                physical: None,
                ..self.extras.clone()
            };
        }
        let reaching = self.conditions(campaign);
        self.extras
            .without
            .retain(|off| reaching.iter().any(|condition| condition.name == *off));
    }

    /// Sets a part by a digit. True if that has settled a choice.
    pub fn pick(&mut self, part: Part, digit: u8, campaign: &Campaign) -> bool {
        if let Some(options) = self.options(part, campaign) {
            let index = usize::from(digit).checked_sub(options.first_digit);
            return index.is_some_and(|index| self.choose(part, index, campaign));
        }
        match part {
            // A second digit makes a bare pool of ten or more.
            Part::Modifier if self.is_bare() && (1..=2).contains(&self.dice) => {
                self.dice = self.dice * 10 + i16::from(digit)
            }
            Part::Modifier => self.dice = digit.into(),
            Part::Ingenuity => self.extras.ingenuity = digit,
            Part::Complications => self.extras.complications = digit,
            Part::Push => self.extras.push = digit,
            _ => {}
        }
        false
    }

    pub fn change(&mut self, part: Part, way: Way, campaign: &Campaign) {
        if !self.has(part) {
            return;
        }
        match part {
            Part::Modifier => {
                let least = if self.is_bare() { 0 } else { -i16::from(MOST) };
                self.dice = (self.dice + i16::from(way.sign())).clamp(least, MOST.into());
            }
            Part::Environment => self.extras.environment = !self.extras.environment,
            Part::Gear => self.extras.gear = !self.extras.gear,
            Part::Required => self.extras.required = !self.extras.required,
            Part::Ingenuity => step(&mut self.extras.ingenuity, way),
            Part::Complications => step(&mut self.extras.complications, way),
            Part::Push => step(&mut self.extras.push, way),
            Part::Advancement => self.toggle_stakes(Stakes::Advancement),
            Part::Hazard => self.toggle_stakes(Stakes::Plain),
            Part::Physical => {
                self.extras.physical = Some(!self.is_physical(campaign));
                self.extras.without.clear();
            }
            Part::Condition(index) => match self.conditions(campaign).get(index) {
                Some(condition) if condition.counts => {
                    self.extras.without.push(condition.name.clone())
                }
                Some(condition) => self.extras.without.retain(|off| *off != condition.name),
                None => {}
            },
            _ => {
                if let Some(Options { names, chosen, .. }) = self.options(part, campaign) {
                    self.choose(
                        part,
                        chosen.map_or(0, |chosen| way.around(chosen, names.len())),
                        campaign,
                    );
                }
            }
        }
    }

    fn toggle_stakes(&mut self, stakes: Stakes) {
        self.extras.stakes = if self.extras.stakes == stakes {
            Stakes::Hazard
        } else {
            stakes
        };
    }
}

pub fn step(number: &mut u8, way: Way) {
    *number = number.saturating_add_signed(way.sign()).min(MOST);
}

fn starting_dice(who: &[CharacterId]) -> i16 {
    if who.is_empty() { BARE_POOL } else { 0 }
}
