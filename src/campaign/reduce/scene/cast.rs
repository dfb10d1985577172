//! Who is in a scene: those who begin it, its foes, and those who come and go.

use crate::{
    campaign::{
        Actor, Character, CharacterId, Departure, Foe, FoeId, Group, GroupId, Role, Scene, Spot,
        Team,
        event::Entrance,
        fields::SHEET,
        lists::LISTS,
        reduce::reducer::{Reducer, list_changes},
        report::{Detail, Kind, Report},
    },
    input::{
        field::{Edits, differences},
        words::quote,
    },
    refusal::{Result, refuse},
    rules::{Grams, Millilitres},
    wording::list,
};

impl Reducer<'_> {
    /// With the people of a group, and of any other at the same place or point of the road.
    pub(super) fn begin_scene(&mut self, name: &str, id: GroupId) -> Result<()> {
        if let Some(scene) = &self.campaign.scene {
            return refuse(
                format!("{} is under way", scene.name),
                "end it first with `scene end`",
            );
        }
        let campaign = &*self.campaign;
        let group = campaign.group(id)?;
        let is_somewhere = |group: &&Group| group.spot() != Some(&Spot::default());
        let others = campaign.groups.iter().filter(is_somewhere).filter(|other| {
            other.id != id && is_somewhere(&group) && campaign.are_together(group, other)
        });
        let mut order = Vec::new();
        for group in [group].into_iter().chain(others) {
            let side = if campaign.is_followed(group) {
                Team::Party
            } else {
                Team::Foes
            };
            order.extend(campaign.people(group).map(|person| actor_for(person, side)));
        }

        let who: Vec<_> = order.iter().map(|actor| actor.id).collect();
        self.campaign.scene = Some(Scene {
            name: name.into(),
            group: id,
            turn: 1,
            acting: who.first().copied(),
            order,
            ..Scene::default()
        });
        self.report(
            Report::new(Kind::Scene, format!("{name} begins"))
                .naming(id)
                .with(Detail::SceneBegan(name.to_string())),
        );
        self.rouse(&who)
    }

    /// A scene is no rest.
    fn rouse(&mut self, who: &[CharacterId]) -> Result<()> {
        let mut roused = Vec::new();
        for &id in who {
            if self.break_rest(self.campaign.characters.index_of(id)?) {
                roused.push(id);
            }
        }
        let (hidden, seen): (Vec<_>, Vec<_>) = roused
            .into_iter()
            .partition(|id| self.campaign.is_known(id.any()) != Some(true));
        for roused in [seen, hidden]
            .into_iter()
            .filter(|roused| !roused.is_empty())
        {
            self.report_text(
                Kind::Survival,
                &roused,
                format!(
                    "Sleep or rest is broken for this Shift: {}",
                    self.names(&roused)
                ),
            );
        }
        Ok(())
    }

    pub(super) fn set_foe(
        &mut self,
        name: &str,
        edits: &Edits<Character>,
        entrance: Option<Entrance>,
    ) -> Result<()> {
        let foe = self.remember_foe(name, edits)?;
        if let Some(entrance) = entrance
            && self.campaign.scene.is_some()
        {
            return self.bring_in(&foe, entrance);
        }
        let count = entrance.and_then(|entrance| entrance.count).unwrap_or(1);
        self.tell_gm(&format!(
            "{0} is remembered; in a scene, `foe {1} count={count}` brings them in",
            foe.name(),
            quote(foe.name())
        ));
        Ok(())
    }

    fn remember_foe(&mut self, name: &str, edits: &Edits<Character>) -> Result<Character> {
        let Some(old) = self.campaign.foes.named(name).cloned() else {
            let edits = edits.clone().first(SHEET, "kind", "npc");
            let character = Character::from_edits(name, &edits, &self.campaign.rules)?;
            let id = self.campaign.next_id();
            self.campaign.foes.put(Foe {
                id,
                character: character.clone(),
            });
            return Ok(character);
        };
        let mut character = old.character.clone();
        character.edit_full_values(edits)?;
        if character != old.character {
            let changes = differences(SHEET.iter().chain(LISTS), &old.character, &character);
            self.tell_gm(&format!(
                "{}: {}",
                old.character.name(),
                list_changes(&changes)
            ));
        }
        self.campaign.foes.put(Foe {
            id: old.id,
            character: character.clone(),
        });
        Ok(character)
    }

    pub(super) fn forget_foe(&mut self, id: FoeId) -> Result<()> {
        let text = format!(
            "{} is forgotten",
            self.campaign.foes.by_id(id)?.character.name()
        );
        self.campaign.foes.remove(id);
        self.tell_gm(&text);
        Ok(())
    }

    /// They come unseen, with their weapons loaded, and need no provisions.
    fn bring_in(&mut self, sheet: &Character, entrance: Entrance) -> Result<()> {
        let mut foe = sheet.clone();
        foe.sheet.hidden = true;
        foe.sheet.fluid = Millilitres(0);
        foe.sheet.food = Grams(0);
        foe.vitals.sup = 0;
        for weapon in foe.items.iter_mut().filter(|weapon| weapon.loaded == 0) {
            weapon.loaded = weapon.capacity;
        }

        let names = self.free_names(sheet.name(), entrance.count);
        let mut who = Vec::new();
        for name in &names {
            foe.id = self.campaign.next_id();
            foe.sheet.name.clone_from(name);
            self.campaign.characters.put(foe.clone());
            self.add_actor(Actor {
                is_foe: true,
                hex: entrance.hex,
                ..actor_for(&foe, entrance.side.unwrap_or(Team::Foes))
            })?;
            who.push(foe.id);
        }
        let text = match &names[..] {
            [first, _, .., last] => format!("{first} to {last} are in the scene, unseen"),
            _ => format!(
                "{} in the scene, unseen",
                list(&names, "and") + if names.len() == 1 { " is" } else { " are" }
            ),
        };
        self.report(Report::new(Kind::Scene, text).about(&who).secretly());
        Ok(())
    }

    /// `Bandit 1`, `Bandit 2`, going on from those who are or were in the scene.
    fn free_names(&self, name: &str, count: Option<u16>) -> Vec<String> {
        let campaign = &*self.campaign;
        let is_free = |name: &str| {
            let has_left = campaign
                .scene
                .iter()
                .flat_map(|scene| &scene.gone)
                .any(|gone| gone.name == name);
            campaign.characters.named(name).is_none()
                && campaign.groups.named(name).is_none()
                && !has_left
        };
        if count.is_none() && is_free(name) && is_free(&format!("{name} 1")) {
            return vec![name.into()];
        }
        let first = if is_free(name) { 1 } else { 2 };
        let numbered = (first..).map(|number| format!("{name} {number}"));
        numbered
            .filter(|name| is_free(name))
            .take(count.unwrap_or(1).into())
            .collect()
    }

    fn add_actor(&mut self, actor: Actor) -> Result<()> {
        let scene = self.scene()?;
        scene.acting.get_or_insert(actor.id);
        scene.order.push(actor);
        Ok(())
    }

    /// With no side given, a newcomer is on their group's.
    pub(super) fn enter(&mut self, who: &[CharacterId], side: Option<Team>) -> Result<()> {
        self.scene()?;
        for &id in who {
            let name = self.campaign.name(id).to_owned();
            if self.campaign.actor(id).is_some() {
                let Some(side) = side else {
                    return refuse(
                        format!("{name} is in the scene already"),
                        "give a side, `party` or `foes`, to change theirs",
                    );
                };
                self.actor(id)?.side = side;
                self.report_on_scene(&[id], format!("{name} sides with the {side}"));
                continue;
            }
            self.index_of_living(id)?;
            let usual = if self.campaign.is_followed(self.campaign.group_of(id)?) {
                Team::Party
            } else {
                Team::Foes
            };
            let mut actor = actor_for(self.campaign.character(id)?, side.unwrap_or(usual));
            if let Some(earlier) = self
                .scene()?
                .gone
                .extract_if(.., |gone| gone.actor.id == id)
                .last()
            {
                actor.stamina_at_start = earlier.actor.stamina_at_start;
                actor.rounds_spent = earlier.actor.rounds_spent;
            }
            self.add_actor(actor)?;
            self.report_on_scene(&[id], format!("{name} joins in"));
            self.rouse(&[id])?;
        }
        Ok(())
    }

    pub(super) fn flee(&mut self, who: &[CharacterId]) -> Result<()> {
        for &id in who {
            let actor = self.actor(id)?.clone();
            let character = self.campaign.character(id)?;
            let departure = Departure {
                name: character.name().into(),
                stamina: character.vitals.stamina,
                seen: !character.sheet.hidden,
                actor,
            };
            self.report_on_scene(&[id], format!("{} flees", departure.name));
            self.leave_scene(id);
            if departure.actor.is_foe {
                self.leave_all_jobs(id);
                self.campaign.characters.remove(id);
            }
            self.scene()?.gone.push(departure);
        }
        Ok(())
    }

    /// If it was their turn, it passes on within this Turn.
    pub(in crate::campaign::reduce) fn leave_scene(&mut self, id: CharacterId) {
        let Some(scene) = &mut self.campaign.scene else {
            return;
        };
        scene.order.retain(|actor| actor.id != id);
        if scene.acting == Some(id) {
            let next = self.campaign.next_in_order();
            if let Some(scene) = &mut self.campaign.scene {
                scene.acting = next;
            }
        }
    }

    /// From now on they eat and drink with the group.
    pub(super) fn keep(&mut self, id: CharacterId) -> Result<()> {
        let name = self.campaign.name(id).to_owned();
        if !std::mem::take(&mut self.actor(id)?.is_foe) {
            return refuse(format!("{name} stays after the scene anyway"), "name a foe");
        }
        let usual = Character::new(&name, Role::Npc, &self.campaign.rules).sheet;
        let character = self.campaign.characters.by_id_mut(id)?;
        character.sheet.fluid = usual.fluid;
        character.sheet.food = usual.food;
        character.today.away = self.campaign.now.time_of_day();
        let group = self.scene()?.group;
        self.campaign.groups.by_id_mut(group)?.members.push(id);
        self.report_on_group(
            Kind::Party,
            group,
            &[id],
            &format!("{name} is kept, and stays after the scene"),
        )
    }
}

fn actor_for(character: &Character, side: Team) -> Actor {
    Actor {
        id: character.id,
        side,
        stamina_at_start: character.vitals.stamina,
        ..Actor::default()
    }
}
