//! Using items and reloading weapons, with a Supply Check when they have run out.

use super::reducer::Reducer;
use crate::{
    campaign::{
        Fare, Item,
        happening::Effect,
        report::Kind,
        state::{Character, CharacterId},
    },
    input::{lookup, words::quote},
    refusal::{Result, refuse},
    rules::supply,
    wording::{count, quoted},
};

impl Reducer<'_> {
    pub(super) fn use_item(&mut self, id: CharacterId, typed: &str, qty: u16) -> Result<()> {
        let index = self.index_of_living(id)?;
        let character = &mut self.campaign.characters[index];
        let item_index = recorded_item(character, typed)?;
        let item = &character.items[item_index];
        let fare = item.fare(&self.campaign.rules);
        let is_kept = item.qty > 1 && item.capacity == 0 && !is_used_up(character, item);

        let text = if item.capacity > 0 {
            fire_weapon(character, item_index, qty)?
        } else if qty > item.qty.max(1) {
            return refuse(
                format!(
                    "{} has only {} of {}",
                    character.name(),
                    item.qty,
                    item.name
                ),
                "each use past the last is its own Supply Check",
            );
        } else if item.qty == 0 {
            self.draw_on_sup(index, item_index)?
        } else {
            use_carried(character, item_index, qty)
        };
        self.report_text(Kind::Supply, &[id], text);
        if is_kept {
            self.tell_gm(
                "To have `use` spend one, mark it `consumable` with `item`; `drop` takes a count",
            );
        }
        if let Some(fare) = fare {
            self.take_fare(index, Fare::default().plus(fare, qty));
            self.recover_if_quenched(index)?;
        }
        Ok(())
    }

    pub(super) fn reload(&mut self, id: CharacterId, typed: &str) -> Result<()> {
        let is_foe = self.campaign.is_foe(id);
        let index = self.index_of_living(id)?;
        let character = &mut self.campaign.characters[index];
        let weapon_index = recorded_item(character, typed)?;
        let weapon = &character.items[weapon_index];
        if is_foe && weapon.fires.is_none() && weapon.loaded < weapon.capacity {
            // A foe's spare rounds are counted only if the GM lists them.
            let text = format!("{} reloads {}", character.sheet.name, weapon.name);
            character.items[weapon_index].loaded = weapon.capacity;
            self.report_text(Kind::Supply, &[id], text);
            return Ok(());
        }
        let fires = weapon.fires.as_ref();
        let Some(ammunition_index) = fires.and_then(|name| character.item_named(name)) else {
            let remedy = match fires {
                Some(name) => format!("give {} some {name}", character.name()),
                None if weapon.capacity > 0 => format!(
                    "say what it fires, like `item {} {} fires=Cartridges`",
                    quote(character.name()),
                    quote(&weapon.name)
                ),
                None => "give the item `fires=` and `capacity=`".into(),
            };
            return refuse(format!("{} has no ammunition", weapon.name), remedy);
        };
        if weapon.loaded >= weapon.capacity {
            return refuse(format!("{} is full", weapon.name), "fire it with `use`");
        }

        if character.items[ammunition_index].qty == 0 {
            character.items[ammunition_index].ammunition = true;
            let text = self.draw_on_sup(index, ammunition_index)?;
            self.report_text(Kind::Supply, &[id], text);
        }

        let character = &mut self.campaign.characters[index];
        let text = load_weapon(character, weapon_index, ammunition_index);
        self.report_text(Kind::Supply, &[id], text);
        Ok(())
    }

    /// Checks the five conditions, rolls, and words what SUP gave.
    fn draw_on_sup(&mut self, index: usize, item_index: usize) -> Result<String> {
        let character = &self.campaign.characters[index];
        if let Some(reason) = character.bar_to_supply(&character.items[item_index]) {
            let cause = format!("no Supply Check: {reason}");
            self.refuse_unless_forced(cause, "resupply or edit the sheet")?;
        }
        self.roll_supply_check(index, item_index)?;

        let character = &mut self.campaign.characters[index];
        let owner = &character.sheet.name;
        let item = &mut character.items[item_index];
        if !item.ammunition {
            return Ok(format!("{owner} gets one use of {}", item.name));
        }
        let pack = self.campaign.rules.ammunition_pack;
        item.qty = pack;
        item.from_sup = pack;
        Ok(format!("{owner} refills {} with {pack}", item.name))
    }

    /// A failure costs 1 SUP. The item is provided either way.
    pub(super) fn roll_supply_check(&mut self, index: usize, item_index: usize) -> Result<()> {
        let rules = &self.campaign.rules;
        let character = &mut self.campaign.characters[index];
        let item = &character.items[item_index];
        let dc = supply::difficulty(character.level_of(item), rules);
        let face = self.dice.roll(rules.check_die.into(), "the Supply Check")?;
        if face < u32::from(dc) {
            character.vitals.sup = character.vitals.sup.saturating_sub(1);
        }
        let effect = Effect::SupplyCheck {
            item: item.name.clone(),
            face,
            dc,
            sup: character.vitals.sup,
        };
        self.announce_effect(index, effect);
        Ok(())
    }
}

/// The index of the item that `typed` names. The refusal says why it must be on the sheet.
fn recorded_item(character: &Character, typed: &str) -> Result<usize> {
    if let Some(item_index) = character.find_item(typed)? {
        return Ok(item_index);
    }
    let names = character.items.iter().map(|item| item.name.as_str());
    let remedy = match lookup::misspelt(typed, names) {
        Some(nearest) => format!("did you mean {nearest}?"),
        None => "SUP provides only what is recorded there".into(),
    };
    refuse(
        format!("{} is not on {}'s sheet", quoted(typed), character.name()),
        remedy,
    )
}

/// Uses up what is consumable, and words the result.
fn use_carried(character: &mut Character, item_index: usize, qty: u16) -> String {
    let owner = &character.sheet.name;
    let item = &character.items[item_index];
    if !is_used_up(character, item) {
        return format!(
            "{owner} uses {}, which is not consumable and so is kept",
            item.name
        );
    }
    let item = &mut character.items[item_index];
    item.spend(qty);
    format!("{owner} uses {}: {} left", item.name, item.qty)
}

/// Spends loaded rounds, and words the result.
fn fire_weapon(character: &mut Character, weapon_index: usize, rounds: u16) -> Result<String> {
    let weapon = &mut character.items[weapon_index];
    if rounds > weapon.loaded {
        return refuse(
            format!(
                "{} has {} loaded",
                weapon.name,
                count(weapon.loaded, "round")
            ),
            "`reload` it",
        );
    }
    weapon.loaded -= rounds;
    Ok(format!(
        "{} fires {}: {} of {} loaded",
        character.sheet.name, weapon.name, weapon.loaded, weapon.capacity
    ))
}

/// Moves as many rounds as there are and will fit, and words the result.
fn load_weapon(character: &mut Character, weapon_index: usize, ammunition_index: usize) -> String {
    let weapon = &character.items[weapon_index];
    let ammunition = &character.items[ammunition_index];
    let rounds = (weapon.capacity - weapon.loaded).min(ammunition.qty);
    let from_sup = ammunition.from_sup > 0 || (weapon.loaded_from_sup && weapon.loaded > 0);

    character.items[ammunition_index].spend(rounds);
    character.items[weapon_index].loaded += rounds;
    character.items[weapon_index].loaded_from_sup = from_sup;

    let ammunition = &character.items[ammunition_index];
    format!(
        "{} loads {rounds} into {}: {} {} left",
        character.name(),
        character.items[weapon_index].name,
        ammunition.qty,
        ammunition.name
    )
}

fn is_used_up(owner: &Character, item: &Item) -> bool {
    owner.is_consumable(item) || item.ammunition || item.is_ration()
}
