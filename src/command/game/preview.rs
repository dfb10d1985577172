//! Tries an instruction on a copy, so that a form can show its result or its refusal before Enter.

use super::Game;
use crate::{
    campaign::{Campaign, Character, Event, Item, recorder::Recorder, reduce, report::Report},
    command::{Instruction, Operation},
    dice::Dice,
    pages::odds::chances,
    refusal::Result,
    rules::{Ruleset, supply},
    wording::{count, percent},
};

pub enum Preview {
    Certain(Box<Campaign>, Vec<Report>),
    /// It rolls dice, with this at stake.
    Chance(String),
    /// It is well formed, but it rolls dice, moves the clock or changes nothing.
    Unknown,
}

impl Game {
    pub fn preview(&self, instruction: &Instruction) -> Result<Preview> {
        const SEED: u64 = 0;
        let campaign = self.campaign();
        let task = instruction.task(campaign, self.selected)?;
        if let Operation::Correct { entry, remedy } = &task.operation {
            let mut recorder = Recorder::default();
            let state = super::corrections::correct(&self.store, *entry, remedy, &mut recorder)?;
            return Ok(Preview::Certain(state.into(), recorder.reports));
        }
        let Some(request) = task.request() else {
            return Ok(Preview::Unknown);
        };
        if matches!(
            request.event,
            Event::Advance { .. } | Event::NextShift { .. } | Event::Continue { .. }
        ) {
            return Ok(Preview::Unknown);
        }
        let mut dice = Dice::new(Some(SEED));
        let mut recorder = Recorder::default();
        let state = reduce(campaign, &request, &mut dice, &mut recorder)?;
        if dice.has_rolled_since(SEED) {
            return Ok(stakes(&request.event, campaign).map_or(Preview::Unknown, Preview::Chance));
        }
        Ok(Preview::Certain(state.into(), recorder.reports))
    }
}

/// What an event that rolls dice puts at stake.
fn stakes(event: &Event, campaign: &Campaign) -> Option<String> {
    match event {
        Event::Use { who, item, .. } | Event::Reload { who, weapon: item } => {
            let owner = campaign.characters.find(*who)?;
            let item = &owner.items[owner.pick_item(item).ok()?];
            let ammunition = item.fires.as_ref().and_then(|name| owner.item_named(name));
            supply_check(
                owner,
                ammunition.map_or(item, |index| &owner.items[index]),
                &campaign.rules,
            )
        }
        Event::Fall { who, test, .. } => {
            let built = test.for_a_fall(*who.first()?).build(campaign).ok()?;
            Some(format!(
                "Each six negates 1 damage. {}: {}",
                built.how(),
                chances(built.pool)
            ))
        }
        Event::Burn { contact, .. } => {
            let degree = contact.degree()?;
            Some(format!(
                "A {degree}-degree burn, which costs {} and heals in {}d6 Days",
                count(degree.dice(), "die"),
                degree.healing_dice()?
            ))
        }
        _ => None,
    }
}

fn supply_check(owner: &Character, item: &Item, rules: &Ruleset) -> Option<String> {
    if item.qty > 0 {
        return None;
    }
    let sides = rules.check_die;
    let dc = supply::difficulty(owner.level_of(item), rules);
    let risk = percent((f64::from(dc - 1) / f64::from(sides)).min(1.0));
    Some(format!(
        "No {} is left, so this is a Supply Check: d{sides} against DC {dc}, with a {risk} chance to lose 1 of {} SUP",
        item.name, owner.vitals.sup
    ))
}
