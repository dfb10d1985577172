//! An attack: the round spent, the Test or Contest, and the damage, as one step.

use crate::{
    campaign::{
        CharacterId, Item,
        attack::Attack,
        derived::stride::Stride,
        reduce::{
            attempt::{Attempt, Stranger, with_attempts},
            reducer::Reducer,
        },
        report::{Detail, Kind, Report},
        roll::Approach,
    },
    refusal::{Refusal, Result, refuse},
    rules::{contest::Side, test::Stakes},
    wording::{count, join},
};

/// How the dice fell.
struct Exchange {
    attempts: Vec<Attempt>,
    /// None for a miss.
    margin: Option<u8>,
}

impl Reducer<'_> {
    pub(super) fn attack(&mut self, attack: &Attack) -> Result<()> {
        let attacker = attack.attacker();
        let target = attack.target;
        if attacker == target {
            return refuse(
                format!("{} cannot attack themselves", self.campaign.name(attacker)),
                "name another target",
            );
        }
        let pool = attack.pool(self.campaign)?;
        let dv = attack.dv(self.campaign)?;
        self.check_may_attack(attacker, &pool)?;
        self.index_of_living(target)?;
        let rounds = self.wield(attack, &pool, dv)?;
        if attack.weapon.is_none() && self.campaign.is_foe(attacker) {
            self.remember_bare_attack(&pool, dv)?;
        }
        let Exchange { attempts, margin } = self.exchange(pool, attack.defence.as_ref())?;
        self.bring_into_view(attacker)?;
        self.bring_into_view(target)?;

        let verb = if margin.is_some() { "hits" } else { "misses" };
        let with = attack
            .weapon(self.campaign)?
            .map(|weapon| format!(" with {}", weapon.name))
            .unwrap_or_default();
        let blow = format!(
            "{} {verb} {}{with}",
            self.campaign.name(attacker),
            self.campaign.name(target)
        );
        let damage = margin
            .map(|margin| (u16::from(dv) + u16::from(margin)).saturating_sub(attack.armour.into()));
        let text = format!(
            "{blow}{}{rounds}",
            figures(&attempts, margin.zip(damage), dv, attack.armour)
        );

        let shows_a_foes_dice = attempts.iter().any(|attempt| {
            attempt
                .test
                .who
                .is_some_and(|id| self.campaign.hides_figures(id))
        });
        let report = Report {
            contest: attempts.len() > 1,
            ..Report::new(Kind::Roll, text)
                .naming(target)
                .with(Detail::Attacked(attack.recipe().into()))
        };
        // Outside a scene there is no summary to stand for it.
        let told = match attempts.iter().find(|attempt| attempt.test.roll.mishap) {
            Some(attempt) => format!("{blow}, with a Mishap for {}", attempt.name),
            None if self.campaign.scene.is_none() => blow.clone(),
            None => String::new(),
        };
        self.report(with_attempts(report, attempts).told_as(told));
        if shows_a_foes_dice {
            self.report_on_scene(&[attacker, target], blow);
        }
        damage.map_or(Ok(()), |damage| self.damage(target, damage))
    }

    fn check_may_attack(&mut self, id: CharacterId, pool: &Approach) -> Result<()> {
        let (character, situation) = self.campaign.situation(id)?;
        let name = character.name().to_owned();
        let built = pool.build(self.campaign)?;
        if built.pool.dice <= 0 && built.pool.stakes != Stakes::Advancement {
            return refuse(
                format!("{name} cannot attempt it: {}", built.how()),
                "push, or find an advantage",
            );
        }
        let [walk, _] = Stride::both(character, &situation);
        let Some(actor) = self.campaign.actor(id) else {
            return Ok(());
        };
        if self.campaign.is_out_of_action(actor) {
            self.refuse_unless_forced(format!("{name} is down"), "let them fight on with `act`")?;
        } else if actor.this_turn.hexes_moved > walk.hexes {
            self.refuse_unless_forced(
                format!("{name} has spent their Action on Movement"),
                "wait for the next Turn",
            )?;
        }
        Ok(())
    }

    /// Spends a round, hit or miss, and words what is left. A weapon that lacked a pool or a DV keeps this one.
    fn wield(&mut self, attack: &Attack, pool: &Approach, dv: u8) -> Result<String> {
        let id = attack.attacker();
        let mut rounds = String::new();
        if let Some(name) = &attack.weapon {
            let owner = self.campaign.characters.by_id_mut(id)?;
            let item_index = owner.pick_item(name)?;
            let ammunition = owner.items[item_index]
                .fires
                .as_ref()
                .map(|name| owner.item_named(name));
            let weapon = &mut owner.items[item_index];
            weapon.dv.get_or_insert(dv);
            if weapon.pool.is_empty() {
                weapon.pool = join(&pool.traits, "+");
            }
            owner.orders.weapon = Some(weapon.name.clone());

            let is_empty = Refusal::new(
                format!("{}'s {} is empty", owner.sheet.name, weapon.name),
                "`reload` it, or take another weapon",
            );
            if weapon.qty == 0 {
                return refuse(
                    format!("{} has no {} left", owner.sheet.name, weapon.name),
                    "take another weapon",
                );
            } else if weapon.capacity > 0 {
                weapon.loaded = weapon.loaded.checked_sub(1).ok_or(is_empty)?;
                rounds = format!(" ({}/{} loaded)", weapon.loaded, weapon.capacity);
            } else if let Some(ammunition) = ammunition {
                // A bow holds no rounds, and draws straight on its arrows.
                let ammunition = ammunition
                    .map(|index| &mut owner.items[index])
                    .filter(|item| item.qty > 0)
                    .ok_or(is_empty)?;
                ammunition.spend(1);
                rounds = format!(" ({} {} left)", ammunition.qty, ammunition.name);
            }
        }
        if let Some(actor) = self
            .campaign
            .scene
            .as_mut()
            .and_then(|scene| scene.actor_mut(id))
        {
            actor.this_turn.has_attacked = true;
            actor.last_target = Some(attack.target);
            actor.rounds_spent = actor
                .rounds_spent
                .saturating_add((!rounds.is_empty()).into());
        }
        Ok(rounds)
    }

    /// For the attacker, and for those of their kind who have made none.
    fn remember_bare_attack(&mut self, pool: &Approach, dv: u8) -> Result<()> {
        let attacker = pool.who.unwrap_or_default();
        let kind = self.campaign.character(attacker)?.unnumbered_name();
        let alike: Vec<_> = self
            .campaign
            .foes_in_scene()
            .filter(|foe| foe.unnumbered_name() == kind)
            .map(|foe| foe.id)
            .collect();
        let means = Item {
            pool: join(&pool.traits, "+"),
            dv: Some(dv),
            ..Item::default()
        };
        for id in alike {
            let actor = self.actor(id)?;
            if id == attacker || actor.bare_attack.is_none() {
                actor.bare_attack = Some(means.clone());
            }
        }
        Ok(())
    }

    fn exchange(&mut self, pool: Approach, defence: Option<&Approach>) -> Result<Exchange> {
        let Some(defence) = defence else {
            self.check_switches(&pool)?;
            let attempt = self.attempt(&pool, Stranger::Roll)?;
            return Ok(Exchange {
                margin: attempt.test.roll.margin(),
                attempts: vec![attempt],
            });
        };
        let (attempts, win) = self.contest(
            &[pool, defence.clone()],
            [Stranger::Acting, Stranger::Opposing],
            Side::Acting,
        )?;
        let margin = win
            .filter(|win| win.side == Side::Acting)
            .map(|win| win.margin);
        Ok(Exchange {
            attempts: attempts.into(),
            margin,
        })
    }
}

/// `: 2 successes, damage 4 (DV 3 + MoS 1)`, then any Mishaps and costs. `hit` is the MoS and the damage.
fn figures(attempts: &[Attempt], hit: Option<(u8, u16)>, dv: u8, armour: u8) -> String {
    let mut text = match attempts {
        [attack, defence] => format!(
            ": {}–{}",
            attack.test.roll.successes, defence.test.roll.successes
        ),
        [attack] if hit.is_some() => format!(": {}", count(attack.test.roll.successes, "success")),
        _ => String::new(),
    };
    if let Some((margin, damage)) = hit {
        let armour = if armour > 0 {
            format!(" − armour {armour}")
        } else {
            String::new()
        };
        text += &format!(", damage {damage} (DV {dv} + MoS {margin}{armour})");
    }
    for (side, attempt) in attempts.iter().enumerate() {
        let tail = attempt.tail();
        if side == 0 {
            text += &tail;
        } else if !tail.is_empty() {
            text += &format!(". {} defends{tail}", attempt.name);
        }
    }
    text
}
