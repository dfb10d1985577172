//! Typing an attribute's or a skill's name. On those two rows, letters flip no switch.

use crossterm::event::KeyCode;

use super::{Builder, part::Part};
use crate::{
    campaign::Campaign,
    input::lookup,
    refusal::{Result, refuse},
    tui::keys::{Key, Press, Stroke},
};

impl Builder {
    pub(super) fn takes_a_name(&self) -> bool {
        matches!(self.part, Part::Attribute | Part::Skill)
    }

    /// False for a key that is no part of a name.
    pub(super) fn type_name(&mut self, press: &Press, campaign: &Campaign) -> Result<bool> {
        let mut typed = std::mem::take(&mut self.typed);
        if !self.takes_a_name() {
            return Ok(false);
        }
        match (press.stroke.letter(), press.stroke) {
            (Some(letter), _) if letter.is_alphabetic() => typed.push(letter),
            // A space goes on with `Animal Handling`, and ends anything else.
            (Some(' '), _)
                if !typed.is_empty()
                    && self
                        .place_in(self.part, &format!("{typed} "), campaign)
                        .is_some() =>
            {
                typed.push(' ')
            }
            (Some(letter @ (' ' | '+')), _) if letter == ' ' || !typed.is_empty() => {
                self.move_past_name(campaign);
                return Ok(true);
            }
            (
                _,
                Stroke::Key(Key {
                    code: KeyCode::Backspace,
                    ..
                }),
            ) => drop(typed.pop()),
            _ => return Ok(false),
        }
        self.typed = typed;
        self.choose_typed(campaign).map(|()| true)
    }

    fn place_in(&self, part: Part, letters: &str, campaign: &Campaign) -> Option<usize> {
        let options = self.sides[self.active].options(part, campaign)?;
        options
            .names
            .iter()
            .position(|name| lookup::begins(name, letters))
    }

    /// A skill that is typed in place of an attribute brings its usual attribute with it.
    fn choose_typed(&mut self, campaign: &Campaign) -> Result<()> {
        if self.typed.is_empty() {
            return Ok(());
        }
        if let Some(index) = self.place_in(self.part, &self.typed, campaign) {
            self.sides[self.active].choose(self.part, index, campaign);
            return Ok(());
        }
        let skill = self
            .place_in(Part::Skill, &self.typed, campaign)
            .filter(|_| self.part == Part::Attribute);
        let name = skill.and_then(|index| {
            self.sides[self.active]
                .options(Part::Skill, campaign)?
                .names
                .into_iter()
                .nth(index)
        });
        let (Some(skill), Some(name)) = (skill, name) else {
            return refuse(
                format!("nothing here begins with {}", self.typed),
                "Backspace takes a letter back, and Space moves on to the switches",
            );
        };
        let roller = self.sides[self.active]
            .who
            .first()
            .and_then(|id| campaign.characters.find(*id));
        let usual = roller.and_then(|roller| campaign.attribute_for(&name, roller));
        let attribute =
            usual.and_then(|(usual, _)| self.place_in(Part::Attribute, usual, campaign));
        let side = &mut self.sides[self.active];
        side.choose(Part::Attribute, attribute.unwrap_or(0), campaign);
        side.choose(Part::Skill, skill, campaign);
        self.part = Part::Skill;
        Ok(())
    }

    fn move_past_name(&mut self, campaign: &Campaign) {
        let has_skill = self.part == Part::Attribute
            && self.parts(self.active, campaign).contains(&Part::Skill);
        self.part = if has_skill {
            Part::Skill
        } else {
            Part::Modifier
        };
    }
}
