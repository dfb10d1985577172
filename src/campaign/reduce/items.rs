//! Items, using them, and the Supply Check.

use super::Reducer;
use crate::{
    campaign::{
        fields::ITEM,
        happening::Effect,
        report::Kind,
        state::{Character, CharacterId, Item},
    },
    input::{
        Value,
        field::{Edits, differences},
        lookup,
    },
    refusal::{Refusal, Result, refuse},
    rules::{Ruleset, supply},
    wording::{count, quoted},
};

/// Points every reference to the item `old` at `new`, or at nothing.
fn repoint(character: &mut Character, old: &str, new: Option<&str>) {
    let references = character
        .items
        .iter_mut()
        .flat_map(|item| [&mut item.inside, &mut item.fires]);
    references
        .filter(|it| it.as_deref().is_some_and(|name| lookup::same(name, old)))
        .for_each(|it| *it = new.map(String::from));
}

/// Whether `item`, once called `name`, is too big for its container or too small for its contents.
/// A container with no listed Bulk holds anything.
fn misfit(character: &Character, name: &str, item: &Item, rules: &Ruleset) -> Option<String> {
    let contents = character.items.iter().filter(|it| {
        it.inside
            .as_ref()
            .is_some_and(|outer| lookup::same(outer, name))
    });
    let mut nested = character
        .containers(item)
        .take(1)
        .map(|outer| (item, outer))
        .chain(contents.map(|inner| (inner, item)));
    let (inner, outer) =
        nested.find(|(inner, outer)| outer.bulk.is_some_and(|room| inner.bulk(rules) > room))?;
    let [inner, outer] =
        [inner, outer].map(|it| format!("{} (Bulk {})", it.name, it.bulk(rules).write()));
    Some(format!("{inner} does not fit in {outer}"))
}

impl Reducer<'_> {
    pub(super) fn item(&mut self, id: CharacterId, name: &str, edits: &Edits<Item>) -> Result<()> {
        let character = self.campaign.character(id)?;
        let known = character.item_named(name);
        let old = known.map_or_else(|| Item::new(name), |at| character.items[at].clone());
        let mut item = old.clone();
        edits.apply(&mut item)?;
        item.from_sup = item.from_sup.min(item.qty);
        for reference in [&mut item.inside, &mut item.fires].into_iter().flatten() {
            reference.clone_from(&character.items[character.pick_item(reference)?].name);
        }
        if item.loaded > item.capacity {
            return refuse(
                format!("{} holds only {}", item.name, count(item.capacity, "round")),
                "raise its capacity",
            );
        }
        let resized = ["inside", "bulk", "mass"]
            .iter()
            .any(|field| edits.has(field));
        if let Some(cause) =
            misfit(character, &old.name, &item, &self.campaign.rules).filter(|_| resized)
        {
            self.forbid(cause, "choose a larger container")?;
        }
        let character = self.campaign.characters.by_id_mut(id)?;
        let text = match known {
            Some(at) => {
                let changes = differences(ITEM, &old, &item);
                repoint(character, &old.name, Some(&item.name));
                character.items[at] = item;
                format!(
                    "{}'s {}: {}",
                    character.name(),
                    old.name,
                    if changes.is_empty() {
                        "no change".into()
                    } else {
                        changes.join(", ")
                    }
                )
            }
            None => {
                let text = format!(
                    "{} has {} ×{}{}",
                    character.name(),
                    item.name,
                    item.qty,
                    if item.consumable { ", consumable" } else { "" }
                );
                character.items.push(item);
                text
            }
        };
        self.say(Kind::Sheet, &[id], text)
    }

    pub(super) fn drop_item(&mut self, id: CharacterId, typed: &str) -> Result<()> {
        let character = self.campaign.characters.by_id_mut(id)?;
        let item = character.items.remove(character.pick_item(typed)?);
        repoint(character, &item.name, None);
        let text = format!("{} is struck from {}'s sheet", item.name, character.name());
        self.say(Kind::Sheet, &[id], text)
    }

    /// A container goes with its contents. A used-up consumable stays on the giver's sheet.
    pub(super) fn give(
        &mut self,
        from: CharacterId,
        typed: &str,
        to: CharacterId,
        qty: Option<u16>,
    ) -> Result<()> {
        let giver = self.campaign.character(from)?;
        let item = giver.items[giver.pick_item(typed)?].clone();
        let qty = qty.unwrap_or(item.qty);
        if from == to || qty == 0 || qty > item.qty {
            return refuse(
                format!(
                    "{} cannot hand over {qty} of {} to {}",
                    giver.name(),
                    item.name,
                    self.campaign.name(to)
                ),
                format!("give someone else up to the {} carried", item.qty),
            );
        }
        let holds = |inner: &&Item| {
            qty == item.qty && giver.containers(inner).any(|it| it.name == item.name)
        };
        let moved: Vec<_> = std::iter::once(Item {
            qty,
            inside: None,
            ..item.clone()
        })
        .chain(giver.items.iter().filter(holds).cloned())
        .collect();
        if qty > item.qty - item.from_sup.min(item.qty)
            || moved.iter().skip(1).any(|it| it.from_sup > 0)
            || moved.iter().any(|it| it.loaded_from_sup && it.loaded > 0)
        {
            self.forbid(
                format!(
                    "what SUP provided cannot be handed over, and {} holds some",
                    item.name
                ),
                "give only the rest",
            )?;
        }
        for (order, gift) in moved.iter().enumerate() {
            let giver = self.campaign.characters.by_id_mut(from)?;
            if let Some(at) = giver.item_named(&gift.name) {
                let left = &mut giver.items[at];
                left.qty -= gift.qty;
                left.from_sup = left.from_sup.min(left.qty);
                if left.qty == 0 && (!left.consumable || order > 0 || moved.len() > 1) {
                    giver.items.remove(at);
                    repoint(giver, &gift.name, None);
                }
            }
            let taker = self.campaign.characters.by_id_mut(to)?;
            let fires = gift.fires.clone().filter(|name| {
                taker.item_named(name).is_some() || moved.iter().any(|it| it.name == *name)
            });
            match taker.item_named(&gift.name) {
                Some(at) => taker.items[at].qty = taker.items[at].qty.saturating_add(gift.qty),
                None => taker.items.push(Item {
                    from_sup: 0,
                    loaded_from_sup: false,
                    fires,
                    loaded: if qty == item.qty { gift.loaded } else { 0 },
                    ..gift.clone()
                }),
            }
        }
        self.say(
            Kind::Supply,
            &[from, to],
            format!(
                "{} gives {} ×{qty} to {}",
                self.campaign.name(from),
                item.name,
                self.campaign.name(to)
            ),
        )
    }

    fn on_sheet(&self, at: usize, typed: &str) -> Result<usize> {
        let character = &self.campaign.characters[at];
        character.find_item(typed)?.ok_or_else(|| {
            let near =
                lookup::misspelt(typed, character.items.iter().map(|item| item.name.as_str()));
            let remedy = near.map_or("SUP provides only what is recorded there".into(), |near| {
                format!("did you mean {near}?")
            });
            Refusal::new(
                format!("{} is not on {}'s sheet", quoted(typed), character.name()),
                remedy,
            )
        })
    }

    pub(super) fn use_item(&mut self, id: CharacterId, typed: &str, qty: u16) -> Result<()> {
        let at = self.living(id)?;
        let place = self.on_sheet(at, typed)?;
        let character = &self.campaign.characters[at];
        let (owner, item) = (character.name().to_owned(), character.items[place].clone());
        let (name, spent) = (
            &item.name,
            character.is_consumable(&item) || item.ammunition || item.is_ration(),
        );
        let text = if item.capacity > 0 {
            if qty > item.loaded {
                return refuse(
                    format!("{name} has {} loaded", count(item.loaded, "round")),
                    "`reload` it",
                );
            }
            self.campaign.characters[at].items[place].loaded -= qty;
            format!(
                "{owner} fires {name}: {} of {} loaded",
                item.loaded - qty,
                item.capacity
            )
        } else if qty > item.qty.max(1) {
            return refuse(
                format!("{owner} has only {} of {name}", item.qty),
                "each use past the last is its own Supply Check",
            );
        } else if item.qty == 0 {
            self.draw_on_sup(at, place)?
        } else if spent {
            self.campaign.characters[at].items[place].spend(qty);
            format!("{owner} uses {name}: {} left", item.qty - qty)
        } else {
            format!("{owner} uses {name}, which is not consumable and so is kept")
        };
        self.say(Kind::Supply, &[id], text)?;
        if item.is_ration() {
            (0..qty).for_each(|_| self.eat_whole_ration(at));
            self.begin_recovery(at)?;
        }
        Ok(())
    }

    /// Checks the five conditions, rolls, and says what SUP gave.
    fn draw_on_sup(&mut self, at: usize, place: usize) -> Result<String> {
        let character = &self.campaign.characters[at];
        if let Some(bar) = character.bar_to_supply(&character.items[place]) {
            self.forbid(
                format!("no Supply Check: {bar}"),
                "resupply or edit the sheet",
            )?;
        }
        self.supply_check(at, place)?;
        let (character, pack) = (
            &mut self.campaign.characters[at],
            self.campaign.rules.ammunition_pack,
        );
        let item = &mut character.items[place];
        if !item.ammunition {
            return Ok(format!(
                "{} gets one use of {}",
                character.sheet.name, item.name
            ));
        }
        (item.qty, item.from_sup) = (pack, pack);
        Ok(format!(
            "{} refills {} with {pack}",
            character.sheet.name, item.name
        ))
    }

    pub(super) fn supply_check(&mut self, at: usize, place: usize) -> Result<()> {
        let (character, rules) = (&mut self.campaign.characters[at], &self.campaign.rules);
        let (item, dc) = (
            character.items[place].name.clone(),
            supply::difficulty(character.level_of(&character.items[place]), rules),
        );
        let face = self.dice.roll(rules.check_die.into(), "the Supply Check")?;
        character.vitals.sup = character
            .vitals
            .sup
            .saturating_sub((face < dc.into()).into());
        let sup = character.vitals.sup;
        self.affect(
            at,
            Effect::SupplyCheck {
                item,
                face,
                dc,
                sup,
            },
        );
        Ok(())
    }

    pub(super) fn reload(&mut self, id: CharacterId, typed: &str) -> Result<()> {
        let at = self.living(id)?;
        let place = self.on_sheet(at, typed)?;
        let character = &self.campaign.characters[at];
        let weapon = character.items[place].clone();
        let Some(ammunition) = weapon
            .fires
            .as_ref()
            .and_then(|name| character.item_named(name))
        else {
            return refuse(
                format!("{} has no ammunition", weapon.name),
                "give the item `fires=` and `capacity=`",
            );
        };
        if weapon.loaded >= weapon.capacity {
            return refuse(format!("{} is full", weapon.name), "fire it with `use`");
        }
        if character.items[ammunition].qty == 0 {
            self.campaign.characters[at].items[ammunition].ammunition = true;
            let text = self.draw_on_sup(at, ammunition)?;
            self.say(Kind::Supply, &[id], text)?;
        }
        let character = &mut self.campaign.characters[at];
        let rounds = (weapon.capacity - weapon.loaded).min(character.items[ammunition].qty);
        character.items[place].loaded_from_sup = character.items[ammunition].from_sup > 0
            || (weapon.loaded_from_sup && weapon.loaded > 0);
        character.items[ammunition].spend(rounds);
        character.items[place].loaded += rounds;
        let Item { name, qty, .. } = &character.items[ammunition];
        let text = format!(
            "{} loads {rounds} into {}: {qty} {name} left",
            character.name(),
            weapon.name
        );
        self.say(Kind::Supply, &[id], text)
    }
}
