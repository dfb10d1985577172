//! Builds a dice pool from an approach, a sheet and the character's conditions.

use super::penalty::{Ailment, TestKind};
use crate::{
    campaign::{
        audience::VEILED,
        roll::Approach,
        state::{Campaign, Character, CharacterId},
    },
    input::lookup,
    refusal::{Refusal, Result, refuse},
    rules::{
        falls,
        test::{MAX_POOL, Pool},
    },
    wording::{capitalized, count, minus, quoted},
};

#[derive(Clone, Debug, PartialEq)]
pub struct BuiltPool {
    pub pool: Pool,
    pub parts: Vec<(String, i16)>,
    /// The skill, or failing that the attribute.
    pub skill: String,
    pub kind: TestKind,
    pub conditions: Vec<Hindrance>,
}

/// A condition that reaches a Test.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hindrance {
    pub name: String,
    pub dice: u8,
    /// False if the GM has switched it off for this Test.
    pub counts: bool,
}

impl BuiltPool {
    /// `AGI 3 + Athletics 2 − Hungry 1 = 4 dice`.
    pub fn how(&self) -> String {
        let total = count(self.pool.dice, "die");
        let part = |(at, (name, dice)): (usize, &(String, i16))| {
            let label = if name.is_empty() {
                String::new()
            } else {
                format!("{name} ")
            };
            match at {
                0 => format!("{label}{}", minus(*dice)),
                _ => format!(
                    " {} {label}{}",
                    if *dice < 0 { '−' } else { '+' },
                    dice.abs()
                ),
            }
        };
        match &self.parts[..] {
            [] => total,
            [(name, _)] if name.is_empty() => total,
            parts => format!(
                "{} = {total}",
                parts.iter().enumerate().map(part).collect::<String>()
            ),
        }
    }
}

impl Approach {
    /// The Test that softens a fall. With no pool of its own, it takes the usual one.
    pub fn for_a_fall(&self, who: CharacterId) -> Self {
        let traits = if self.has_base() {
            self.traits.clone()
        } else {
            vec![falls::APPROACH.0.into(), falls::APPROACH.1.into()]
        };
        Self {
            who: Some(who),
            required: true,
            traits,
            ..self.clone()
        }
    }

    pub fn has_base(&self) -> bool {
        self.stamina_test
            || !self.traits.is_empty()
            || self.numbers.first().is_some_and(|n| *n >= 0)
    }

    pub fn build(&self, campaign: &Campaign) -> Result<BuiltPool> {
        let (mut parts, mut skill, mut kind) = (Vec::new(), String::new(), TestKind::Mental);
        let owner = self.who.map(|id| campaign.situation(id)).transpose()?;
        if let Some((character, _)) = owner {
            if self.stamina_test {
                parts.extend([
                    ("END".into(), character.end().into()),
                    ("WIL".into(), character.sheet.wil.into()),
                ]);
                skill = "Stamina".into();
            }
            for typed in &self.traits {
                let (name, dice) = rating(typed, character, campaign)?;
                match character
                    .attributes()
                    .position(|(attribute, _)| attribute == name)
                {
                    Some(0..=2) => kind = TestKind::Physical,
                    Some(_) => {}
                    None => skill.clone_from(&name),
                }
                if skill.is_empty() {
                    skill.clone_from(&name);
                }
                parts.push((name, dice.into()));
            }
        } else if let Some(word) = self.traits.first() {
            return Err(campaign.pick_character(word).err().unwrap_or_else(|| {
                Refusal::new(
                    format!("{} must come first", quoted(word)),
                    "start with who rolls",
                )
            }));
        } else if self.stamina_test {
            return refuse("a Stamina Test needs a character", "start with who rolls");
        }
        parts.extend(self.numbers.iter().map(|n| (String::new(), *n)));
        let extras = [
            ("environment", self.environment.into()),
            ("gear", self.gear.into()),
            ("ingenuity", self.ingenuity.into()),
            ("push", self.push.into()),
            ("complications", -i16::from(self.complications)),
        ];
        parts.extend(
            extras
                .into_iter()
                .filter(|(_, dice)| *dice != 0)
                .map(|(name, dice)| (name.into(), dice)),
        );
        kind = match self.physical {
            _ if self.stamina_test => TestKind::Stamina,
            Some(true) => TestKind::Physical,
            Some(false) => TestKind::Mental,
            None => kind,
        };
        let mut conditions = Vec::new();
        let penalties = owner
            .iter()
            .flat_map(|(character, situation)| character.penalties(situation, &campaign.rules));
        for penalty in penalties.filter(|it| it.dice > 0 && it.scope.reaches(kind)) {
            let name = penalty.ailment.name();
            let counts = !self.without.iter().any(|word| switches_off(word, &name));
            if counts {
                let veiled = matches!(penalty.ailment, Ailment::Own(condition) if condition.secret);
                parts.push((
                    if veiled { VEILED.into() } else { name.clone() },
                    -i16::from(penalty.dice),
                ));
            }
            conditions.push(Hindrance {
                name,
                dice: penalty.dice,
                counts,
            });
        }
        let dice: i32 = parts.iter().map(|(_, dice)| i32::from(*dice)).sum();
        if dice > MAX_POOL.into() {
            return refuse(
                format!("a pool of {dice} dice is too large"),
                format!("roll at most {MAX_POOL}"),
            );
        }
        Ok(BuiltPool {
            pool: Pool {
                dice: dice.max(-9_999) as i16,
                stakes: self.stakes,
            },
            parts,
            skill,
            kind,
            conditions,
        })
    }
}

/// `heat` switches off `Severe Heat`, and `conditions` switches off everything.
pub fn switches_off(typed: &str, name: &str) -> bool {
    let mut tails = std::iter::successors(Some(name), |tail| Some(tail.split_once(' ')?.1));
    lookup::same(typed, "conditions") || tails.any(|tail| lookup::begins(tail, typed))
}

/// An attribute or skill by name. An unknown skill is untrained, unless it looks like a slip.
fn rating(typed: &str, character: &Character, campaign: &Campaign) -> Result<(String, u8)> {
    let long = ["strength", "agility", "endurance", "willpower", "intellect"];
    let own = character.attributes().chain(character.skills());
    let is_own = own.clone().any(|(name, _)| lookup::same(name, typed));
    let typed = match long.iter().find(|name| lookup::same(name, typed)) {
        Some(name) if !is_own => &name[..3],
        _ => typed,
    };
    if let Some((name, dice)) = lookup::find(typed, own.clone().map(|it| (it.0, it)))? {
        return Ok((name.into(), dice));
    }
    let known = campaign.known_skills();
    if let Some(name) = lookup::find(typed, known.iter().map(|name| (*name, *name)))? {
        return Ok((name.into(), 0));
    }
    match lookup::misspelt(typed, own.map(|(name, _)| name).chain(known)) {
        Some(near) => refuse(
            format!("{} has no {}", character.name(), quoted(typed)),
            format!("did you mean {near}?"),
        ),
        None => Ok((capitalized(typed), 0)),
    }
}
