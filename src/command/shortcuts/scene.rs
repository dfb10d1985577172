//! The tasks that keys make in a scene.

use super::verb_and;
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Event, GroupId, Team,
        attack::Attack,
        event::{Destination, Ordering, SceneEvent},
        roll::{Approach, Roll, RollKind},
    },
    command::{Task, roll},
    input::words::quote,
};

impl Task {
    fn in_scene(event: SceneEvent, did: impl Into<String>) -> Self {
        Self::play(Event::Scene(event), did)
    }

    pub fn begin_scene(group: GroupId, campaign: &Campaign) -> Self {
        Self::in_scene(
            SceneEvent::Begin {
                name: campaign.usual_scene_name(group),
                group,
            },
            "scene",
        )
    }

    pub fn end_scene() -> Self {
        Self::in_scene(SceneEvent::End, "scene end")
    }

    pub fn next_actor() -> Self {
        Self::in_scene(SceneEvent::Act(None), "act")
    }

    pub fn next_turn() -> Self {
        Self::in_scene(SceneEvent::NextTurn, "turn")
    }

    pub fn leave_loot() -> Self {
        Self::in_scene(SceneEvent::LeaveLoot, "loot none")
    }

    pub fn delay() -> Self {
        Self::in_scene(SceneEvent::Delay, "delay")
    }

    pub fn give_the_turn(actor: &Character) -> Self {
        Self::in_scene(
            SceneEvent::Act(Some(actor.id)),
            verb_and("act", actor.name()),
        )
    }

    pub fn flee(actor: &Character) -> Self {
        Self::in_scene(
            SceneEvent::Flee(vec![actor.id]),
            verb_and("flee", actor.name()),
        )
    }

    pub fn keep(actor: &Character) -> Self {
        Self::in_scene(SceneEvent::Keep(actor.id), verb_and("keep", actor.name()))
    }

    pub fn change_side(actor: &Character, side: Team) -> Self {
        Self::in_scene(
            SceneEvent::Enter {
                who: vec![actor.id],
                side: Some(side),
            },
            format!("{} {side}", verb_and("enter", actor.name())),
        )
    }

    pub fn nudge(actor: &Character, by: i8) -> Self {
        let way = if by < 0 { "up" } else { "down" };
        Self::in_scene(
            SceneEvent::Order(Ordering::Nudge { who: actor.id, by }),
            format!("{} {way}", verb_and("initiative", actor.name())),
        )
    }

    pub fn step(actor: &Character, hexes: i16) -> Self {
        Self::in_scene(
            SceneEvent::Move {
                who: actor.id,
                to: Destination::By(hexes),
            },
            format!("{} {hexes:+}", verb_and("move", actor.name())),
        )
    }

    pub fn attack(attack: Attack, campaign: &Campaign) -> Self {
        let name = |id: CharacterId| quote(campaign.name(id));
        let written = |approach: &Approach| {
            let test = Roll {
                kind: RollKind::Test(Approach {
                    who: None,
                    ..approach.clone()
                }),
                label: String::new(),
                dv: None,
            };
            roll::write_named(&test, campaign)
        };
        let weapon = quote(attack.weapon.as_deref().unwrap_or("none"));
        let mut did = format!(
            "attack {} {} with {weapon}",
            name(attack.attacker()),
            name(attack.target)
        );
        if let Some(dv) = attack.dv {
            did += &format!(" dv {dv}");
        }
        if attack.armour > 0 {
            did += &format!(" armour {}", attack.armour);
        }
        did += &format!(" {}", written(&attack.approach));
        if let Some(defence) = &attack.defence {
            did += &format!(" vs {}", written(defence));
        }
        Self::in_scene(SceneEvent::Attack(attack.into()), did.trim_end())
    }
}
