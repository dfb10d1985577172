//! Builds a dice pool from an approach, a sheet and the character's conditions.

use std::fmt::Display;

use super::penalty::{Ailment, Penalty, TestKind};
use crate::{
    campaign::{
        audience::VEILED,
        roll::Approach,
        state::{Campaign, Character, CharacterId},
    },
    input::{lookup, words::quote},
    refusal::{Result, refuse},
    rules::{
        falls,
        test::{MAX_POOL, Pool, usual_attribute},
    },
    wording::{capitalized, count, join, list, minus, quoted},
};

/// STR, AGI and END come first among a character's attributes.
const PHYSICAL_ATTRIBUTES: usize = 3;
const LONG_ATTRIBUTE_NAMES: [&str; 5] =
    ["strength", "agility", "endurance", "willpower", "intellect"];
const MIN_POOL: i32 = -9_999;

#[derive(Clone, Debug, PartialEq)]
pub struct BuiltPool {
    pub pool: Pool,
    pub parts: Vec<Term>,
    /// The skill, or failing that the attribute.
    pub skill: String,
    /// The attribute that goes with the skill, if there is one of each.
    pub attribute: Option<String>,
    pub kind: TestKind,
    pub conditions: Vec<Hindrance>,
}

/// Dice that are added to a pool, or taken from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// Empty for a bare number.
    pub name: String,
    pub dice: i16,
}

/// A condition that reaches a Test.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hindrance {
    pub name: String,
    pub dice: i16,
    /// False if the GM has switched it off for this Test.
    pub counts: bool,
}

impl Term {
    /// `AGI 3`, with `number` standing for its dice.
    fn labelled(&self, number: impl Display) -> String {
        if self.name.is_empty() {
            number.to_string()
        } else {
            format!("{} {number}", self.name)
        }
    }
}

impl BuiltPool {
    /// `AGI 3 + Athletics 2 − Hungry 1 = 4 dice`.
    pub fn how(&self) -> String {
        let total = count(self.pool.dice, "die");
        let Some((first, rest)) = self.parts.split_first() else {
            return total;
        };
        if first.name.is_empty() && rest.is_empty() {
            return total;
        }
        let mut sum = first.labelled(minus(first.dice));
        for term in rest {
            let sign = if term.dice < 0 { '−' } else { '+' };
            sum += &format!(" {sign} {}", term.labelled(term.dice.abs()));
        }
        format!("{sum} = {total}")
    }

    fn add(&mut self, name: impl Into<String>, dice: impl Into<i16>) {
        self.parts.push(Term {
            name: name.into(),
            dice: dice.into(),
        });
    }

    fn total(&self) -> Result<i16> {
        let dice: i32 = self.parts.iter().map(|term| i32::from(term.dice)).sum();
        if dice > MAX_POOL.into() {
            return refuse(
                format!("a pool of {dice} dice is too large"),
                format!("roll at most {MAX_POOL}"),
            );
        }
        Ok(dice.max(MIN_POOL) as i16)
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
            || self.numbers.first().is_some_and(|dice| *dice >= 0)
    }

    pub fn build(&self, campaign: &Campaign) -> Result<BuiltPool> {
        let mut built = BuiltPool {
            pool: Pool {
                dice: 0,
                stakes: self.stakes,
            },
            parts: Vec::new(),
            skill: String::new(),
            attribute: None,
            kind: TestKind::Mental,
            conditions: Vec::new(),
        };
        if let Some(id) = self.who {
            let (character, situation) = campaign.situation(id)?;
            self.add_traits(&mut built, character, campaign)?;
            self.add_modifiers(&mut built);
            let penalties = character.penalties(&situation, &campaign.rules);
            self.add_penalties(&mut built, penalties, campaign);
        } else {
            self.check_needs_no_sheet(campaign)?;
            self.add_modifiers(&mut built);
        }
        built.pool.dice = built.total()?;
        Ok(built)
    }

    fn check_needs_no_sheet(&self, campaign: &Campaign) -> Result<()> {
        if let Some(word) = self.traits.first() {
            // The word may be a mistyped name, which has a better refusal of its own.
            campaign.pick_character(word)?;
            return refuse(
                format!("{} must come first", quoted(word)),
                "start with who rolls",
            );
        }
        if self.stamina_test {
            return refuse("a Stamina Test needs a character", "start with who rolls");
        }
        Ok(())
    }

    /// The dice from the sheet, which also suggest the skill and the kind of Test.
    fn add_traits(
        &self,
        built: &mut BuiltPool,
        character: &Character,
        campaign: &Campaign,
    ) -> Result<()> {
        if self.stamina_test {
            built.add("END", character.end());
            built.add("WIL", character.sheet.wil);
            built.skill = "Stamina".into();
        }
        let mut ratings = Vec::new();
        for typed in &self.traits {
            ratings.push(rating(typed, character, campaign)?);
        }
        let is_attribute = |name: &str| character.attributes().any(|(known, _)| known == name);
        if !self.stamina_test
            && !ratings.is_empty()
            && !ratings.iter().any(|(name, _)| is_attribute(name))
        {
            ratings.insert(0, implied_attribute(&ratings, character, campaign)?);
        }
        if let [(first, _), (second, _)] = &ratings[..]
            && is_attribute(first) != is_attribute(second)
        {
            built.attribute = Some(if is_attribute(first) { first } else { second }.clone());
        }
        for (name, dice) in ratings {
            let attribute = character.attributes().position(|(known, _)| known == name);
            if attribute.is_some_and(|index| index < PHYSICAL_ATTRIBUTES) {
                built.kind = TestKind::Physical;
            }
            if attribute.is_none() || built.skill.is_empty() {
                built.skill.clone_from(&name);
            }
            built.add(name, dice);
        }
        Ok(())
    }

    /// What the GM gave: dice, and the kind of Test if it is not the one that the traits suggest.
    fn add_modifiers(&self, built: &mut BuiltPool) {
        for &dice in &self.numbers {
            built.add("", dice);
        }
        let named = [
            ("environment", self.environment.into()),
            ("gear", self.gear.into()),
            ("ingenuity", self.ingenuity.into()),
            ("push", self.push.into()),
            ("complications", -i16::from(self.complications)),
        ];
        for (name, dice) in named {
            if dice != 0 {
                built.add(name, dice);
            }
        }
        if self.stamina_test {
            built.kind = TestKind::Stamina;
        } else if let Some(physical) = self.physical {
            built.kind = if physical {
                TestKind::Physical
            } else {
                TestKind::Mental
            };
        }
    }

    /// Lists the penalties that reach this Test, and takes the dice of those not switched off.
    fn add_penalties<'a>(
        &self,
        built: &mut BuiltPool,
        penalties: impl Iterator<Item = Penalty<'a>>,
        campaign: &Campaign,
    ) {
        for penalty in penalties {
            if penalty.dice == 0 || !penalty.scope.reaches(built.kind) {
                continue;
            }
            let name = penalty.ailment.name();
            let counts = !self.leaves_out(&name, campaign);
            if counts {
                let secret = matches!(penalty.ailment, Ailment::Own(condition) if condition.secret);
                let shown = if secret { VEILED } else { &name };
                built.add(shown, -penalty.dice);
            }
            built.conditions.push(Hindrance {
                name,
                dice: penalty.dice,
                counts,
            });
        }
    }

    /// A whole name means that condition alone, so `Wound` does not take `Old Wound` with it.
    fn leaves_out(&self, name: &str, campaign: &Campaign) -> bool {
        self.without
            .iter()
            .any(|typed| names_condition(typed, name, campaign))
    }
}

/// Whether `typed` is the name of a condition, or a fragment of it that is no other's whole name.
pub fn names_condition(typed: &str, name: &str, campaign: &Campaign) -> bool {
    lookup::same(name, typed) || (switches_off(typed, name) && !is_known_condition(typed, campaign))
}

/// Whether `typed` is the whole name of something that ails anyone, whether or not they roll.
fn is_known_condition(typed: &str, campaign: &Campaign) -> bool {
    for character in campaign.characters.iter() {
        let Ok((_, situation)) = campaign.situation(character.id) else {
            continue;
        };
        let mut penalties = character.penalties(&situation, &campaign.rules);
        if penalties.any(|penalty| lookup::same(&penalty.ailment.name(), typed)) {
            return true;
        }
    }
    false
}

/// `heat` switches off `Severe Heat`, and `conditions` switches off everything.
pub fn switches_off(typed: &str, name: &str) -> bool {
    if lookup::same(typed, "conditions") || lookup::begins(name, typed) {
        return true;
    }
    name.match_indices(' ')
        .any(|(space, _)| lookup::begins(&name[space + 1..], typed))
}

impl Campaign {
    /// The attribute that a skill was last rolled with, or else its usual one.
    pub fn attribute_for<'a>(
        &self,
        skill: &str,
        character: &'a Character,
    ) -> Option<(&'a str, u8)> {
        let last = self
            .skill_attributes
            .get(&skill.to_lowercase())
            .map(String::as_str);
        let mut wanted = [last, usual_attribute(skill)].into_iter().flatten();
        wanted.find_map(|wanted| {
            character
                .attributes()
                .find(|(name, _)| lookup::same(name, wanted))
        })
    }
}

/// For a skill alone.
fn implied_attribute(
    skills: &[(String, u8)],
    character: &Character,
    campaign: &Campaign,
) -> Result<(String, u8)> {
    if let [(skill, _)] = skills
        && let Some((name, dice)) = campaign.attribute_for(skill, character)
    {
        return Ok((name.into(), dice));
    }
    let attributes = list(character.attributes().map(|(name, _)| name), "or");
    let names = join(skills.iter().map(|(name, _)| name), " + ");
    refuse(
        format!("{} names no attribute", quoted(&names)),
        format!(
            "begin the pool with {attributes}, like `roll {} agi+stealth`",
            quote(character.name())
        ),
    )
}

/// An attribute or skill by name. An unknown skill is untrained, unless it looks like a slip.
fn rating(typed: &str, character: &Character, campaign: &Campaign) -> Result<(String, u8)> {
    let own: Vec<_> = character.attributes().chain(character.skills()).collect();
    let known = campaign.known_skills();

    // A whole name is never the start of another, so an untrained `Gear` does not roll `Gearwork`.
    if let Some(&(name, dice)) = own.iter().find(|(name, _)| lookup::same(name, typed)) {
        return Ok((name.into(), dice));
    }
    // The long form of an attribute is no skill of theirs, even if it is someone else's.
    if abbreviated(typed) == typed
        && let Some(&name) = known.iter().find(|name| lookup::same(name, typed))
    {
        return Ok((name.into(), 0));
    }

    let typed = abbreviated(typed);
    let by_name = own.iter().map(|&(name, dice)| (name, (name, dice)));
    if let Some((name, dice)) = lookup::find(typed, by_name)? {
        return Ok((name.into(), dice));
    }
    if let Some(name) = lookup::find(typed, known.iter().map(|&name| (name, name)))? {
        return Ok((name.into(), 0));
    }
    let names = own.iter().map(|&(name, _)| name).chain(known);
    match lookup::misspelt(typed, names) {
        Some(near) => refuse(
            format!("{} has no {}", character.name(), quoted(typed)),
            format!("did you mean {near}?"),
        ),
        None => Ok((capitalized(typed), 0)),
    }
}

/// `str` for `strength`. Any other word stays as it is.
fn abbreviated(typed: &str) -> &str {
    for name in LONG_ATTRIBUTE_NAMES {
        if lookup::same(name, typed) {
            return &name[..3];
        }
    }
    typed
}
