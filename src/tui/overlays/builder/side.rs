//! One side of a roll as it is being built: who, with what, and each part's choices.

use std::collections::BTreeSet;

use crate::{
    campaign::{Campaign, Character, CharacterId, derived::penalty::TestKind, roll::Approach},
    input::{Keyword, lookup},
    rules::{contest::Method, test::Stakes},
    tui::keys::{Part, Shape, Way},
};

const STAMINA: &str = "Stamina Test";
const UNTRAINED: &str = "none";
const BARE_POOL: i16 = 4;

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
    pub approach: Approach,
}

impl Side {
    pub fn new(shape: Shape, selected: Option<CharacterId>, campaign: &Campaign) -> Self {
        let group = || {
            campaign
                .pick_several(&campaign.group_of(selected?).ok()?.name)
                .ok()
                .filter(|_| shape == Shape::Group)
        };
        let who = group().unwrap_or(selected.into_iter().collect());
        let dice = if who.is_empty() { BARE_POOL } else { 0 };
        let mut side = Self {
            shape,
            who,
            method: Method::Foot,
            attribute: "STR".into(),
            skill: UNTRAINED.into(),
            dice,
            approach: Approach::default(),
        };
        if shape == Shape::Pursuit {
            side.choose(Part::Method, 0, campaign);
        }
        side
    }

    pub fn approach(&self) -> Approach {
        let (who, stamina_test) = (self.who.first().copied(), self.is_stamina_test());
        let traits = [&self.attribute, &self.skill]
            .into_iter()
            .filter(|name| who.is_some() && !stamina_test && *name != UNTRAINED);
        let numbers = Some(self.dice).filter(|dice| *dice != 0 || who.is_none());
        Approach {
            who,
            stamina_test,
            traits: traits.cloned().collect(),
            numbers: numbers.into_iter().collect(),
            ..self.approach.clone()
        }
    }

    /// One approach for each who rolls.
    pub fn each(&self) -> Vec<Approach> {
        let who = self
            .who
            .iter()
            .copied()
            .map(Some)
            .chain(self.who.is_empty().then_some(None));
        who.map(|who| Approach {
            who,
            ..self.approach()
        })
        .collect()
    }

    fn is_stamina_test(&self) -> bool {
        !self.who.is_empty() && self.attribute == STAMINA
    }

    /// Every condition that reaches anyone on this side: its name, its dice, and whether it counts.
    pub fn conditions(&self, campaign: &Campaign) -> Vec<(String, u8, bool)> {
        let all = self
            .each()
            .into_iter()
            .filter_map(|it| it.build(campaign).ok())
            .flat_map(|built| built.conditions)
            .map(|it| (it.name, it.dice, it.counts));
        all.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn first_part(&self) -> Part {
        match self.shape {
            _ if self.who.is_empty() => Part::Modifier,
            Shape::Pursuit => Part::Method,
            _ => Part::Attribute,
        }
    }

    pub fn parts(&self, campaign: &Campaign) -> Vec<Part> {
        use Part::*;
        let (sheet, ordinary) = (!self.who.is_empty(), !self.is_stamina_test());
        let first = [
            (Who, true),
            (Method, sheet && self.shape == Shape::Pursuit),
            (Attribute, sheet),
            (Skill, sheet && ordinary),
            (Modifier, true),
        ];
        let conditions = (0..self.conditions(campaign).len()).map(|at| (Condition(at), true));
        let bonuses = [Environment, Gear, Ingenuity].map(|part| (part, ordinary));
        let last = [
            (Complications, true),
            (Push, sheet),
            (Advancement, sheet),
            (Physical, sheet && ordinary),
            (Required, ordinary),
            (Hazard, true),
        ];
        first
            .into_iter()
            .chain(conditions)
            .chain(bonuses)
            .chain(last)
            .filter(|(_, applies)| *applies)
            .map(|(part, _)| part)
            .collect()
    }

    fn sheets<'a>(&'a self, campaign: &'a Campaign) -> impl Iterator<Item = &'a Character> {
        self.who
            .iter()
            .filter_map(|id| campaign.character(*id).ok())
    }

    /// Who could take this side, with their name.
    fn candidates(&self, campaign: &Campaign) -> Vec<(String, Vec<CharacterId>)> {
        let crowds = campaign
            .groups
            .iter()
            .map(|it| it.name.as_str())
            .chain(["all"])
            .filter_map(|name| Some((name.into(), campaign.pick_several(name).ok()?)));
        let single = campaign
            .roster()
            .filter(|it| it.is_alive())
            .map(|it| (it.name().into(), vec![it.id]));
        let bare = std::iter::once(("a bare number".into(), Vec::new()));
        if self.shape == Shape::Group {
            bare.chain(crowds).collect()
        } else {
            bare.chain(single).collect()
        }
    }

    /// The choices of a part that is a list, the one in force, and the digit of the first.
    pub fn choices(
        &self,
        part: Part,
        campaign: &Campaign,
    ) -> Option<(Vec<String>, Option<usize>, usize)> {
        let (names, current, first): (Vec<String>, &str, _) = match part {
            Part::Who => {
                let candidates = self.candidates(campaign);
                let at = candidates.iter().position(|(_, who)| *who == self.who);
                return Some((
                    candidates.into_iter().map(|(name, _)| name).collect(),
                    at,
                    0,
                ));
            }
            Part::Method => (
                Method::ALL.iter().map(|it| it.word().into()).collect(),
                self.method.word(),
                1,
            ),
            Part::Attribute => (
                self.sheets(campaign)
                    .next()?
                    .attributes()
                    .map(|(name, _)| name)
                    .chain([STAMINA])
                    .map(String::from)
                    .collect(),
                &self.attribute,
                1,
            ),
            Part::Skill => {
                let own: BTreeSet<_> = self
                    .sheets(campaign)
                    .flat_map(Character::skills)
                    .map(|(name, _)| name)
                    .collect();
                let others = campaign
                    .known_skills()
                    .into_iter()
                    .filter(|name| !own.iter().any(|own| lookup::same(own, name)));
                (
                    [UNTRAINED]
                        .into_iter()
                        .chain(own.iter().copied())
                        .chain(others)
                        .map(String::from)
                        .collect(),
                    &self.skill,
                    0,
                )
            }
            _ => return None,
        };
        let at = names.iter().position(|name| lookup::same(name, current));
        Some((names, at, first))
    }

    /// An attribute or skill with its rating, where the side is one character.
    pub fn rated(&self, part: Part, name: &str, campaign: &Campaign) -> String {
        let only = self
            .sheets(campaign)
            .next()
            .filter(|_| self.who.len() == 1 && matches!(part, Part::Attribute | Part::Skill));
        let rating = only.and_then(|it| {
            it.attributes()
                .chain(it.skills())
                .find(|(own, _)| lookup::same(own, name))
        });
        rating.map_or(name.into(), |(name, dice)| format!("{name} ({dice})"))
    }

    /// False if there is no such choice.
    fn choose(&mut self, part: Part, at: usize, campaign: &Campaign) -> bool {
        let Some(name) = self
            .choices(part, campaign)
            .and_then(|(names, ..)| names.into_iter().nth(at))
        else {
            return false;
        };
        match part {
            Part::Who => {
                let who = self.candidates(campaign).swap_remove(at).1;
                if who.is_empty() != self.who.is_empty() {
                    (self.dice, self.approach) = (
                        if who.is_empty() { BARE_POOL } else { 0 },
                        Approach::default(),
                    );
                }
                self.who = who;
            }
            Part::Method => {
                self.method = Method::ALL[at];
                (self.attribute, self.skill) = (
                    self.method.approach().0.into(),
                    self.method.approach().1.into(),
                );
            }
            Part::Attribute => self.attribute = name,
            _ => self.skill = name,
        }
        if self.is_stamina_test() {
            (
                self.approach.environment,
                self.approach.gear,
                self.approach.ingenuity,
            ) = Default::default();
        }
        let reaching = self.conditions(campaign);
        self.approach
            .without
            .retain(|off| reaching.iter().any(|(name, ..)| name == off));
        true
    }

    /// Sets a part by a digit. True if that has settled a choice.
    pub fn pick(&mut self, part: Part, digit: u8, campaign: &Campaign) -> bool {
        match (part, self.choices(part, campaign)) {
            (_, Some((.., first))) => {
                return usize::from(digit)
                    .checked_sub(first)
                    .is_some_and(|at| self.choose(part, at, campaign));
            }
            // A second digit makes a bare pool of ten or more.
            (Part::Modifier, _) if self.who.is_empty() && (1..=2).contains(&self.dice) => {
                self.dice = self.dice * 10 + i16::from(digit)
            }
            (Part::Modifier, _) => self.dice = digit.into(),
            (Part::Ingenuity, _) => self.approach.ingenuity = digit,
            (Part::Complications, _) => self.approach.complications = digit,
            (Part::Push, _) => self.approach.push = digit,
            _ => {}
        }
        false
    }

    pub fn is_physical(&self, campaign: &Campaign) -> bool {
        self.approach()
            .build(campaign)
            .is_ok_and(|built| built.kind == TestKind::Physical)
    }

    pub fn change(&mut self, part: Part, way: Way, campaign: &Campaign) {
        if !self.parts(campaign).contains(&part) {
            return;
        }
        let (physical, conditions) = (self.is_physical(campaign), self.conditions(campaign));
        let (it, step) = (&mut self.approach, |n: u8| {
            n.saturating_add_signed(way.sign()).min(99)
        });
        let toggled =
            |now: Stakes, other: Stakes| if now == other { Stakes::Hazard } else { other };
        match part {
            Part::Modifier => {
                self.dice = (self.dice + i16::from(way.sign()))
                    .clamp(if self.who.is_empty() { 0 } else { -99 }, 99)
            }
            Part::Environment => it.environment ^= true,
            Part::Gear => it.gear ^= true,
            Part::Required => it.required ^= true,
            Part::Ingenuity => it.ingenuity = step(it.ingenuity),
            Part::Complications => it.complications = step(it.complications),
            Part::Push => it.push = step(it.push),
            Part::Advancement => it.stakes = toggled(it.stakes, Stakes::Advancement),
            Part::Hazard => it.stakes = toggled(it.stakes, Stakes::Plain),
            Part::Physical => (it.physical, it.without) = (Some(!physical), Vec::new()),
            Part::Condition(at) => match &conditions[at] {
                (name, _, true) => it.without.push(name.clone()),
                (name, ..) => it.without.retain(|off| off != name),
            },
            _ => {
                let Some((names, at, _)) = self.choices(part, campaign) else {
                    return;
                };
                self.choose(
                    part,
                    at.map_or(0, |at| way.round(at, names.len())),
                    campaign,
                );
            }
        }
    }
}
