//! A scene as an audience sees it. The players get a foe's state in words, and none of its numbers.

use super::{Level, MemberView};
use crate::{
    campaign::{
        Actor, Campaign, Character, CharacterId, Stand, Team,
        audience::Audience,
        derived::{situation::Situation, stride::Stride},
    },
    rules::Duration,
    wording::count,
};

#[derive(Clone, Debug, PartialEq)]
pub struct SceneView {
    pub name: String,
    pub turn: u32,
    pub actors: Vec<ActorView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActorView {
    pub id: CharacterId,
    pub name: String,
    pub side: Team,
    pub is_acting: bool,
    pub stand: Stand,
    /// Their turn is passed over.
    pub is_out: bool,
    pub hex: Option<i16>,
    /// `unhurt`, `hurt`, `badly hurt`, `down` or `dead`.
    pub state: &'static str,
    pub figures: Option<Figures>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    pub initiative: Option<i16>,
    pub stamina: Level,
    /// The dice lost on any ordinary Test.
    pub penalty: i16,
    /// With its rounds.
    pub weapon: String,
    /// The hexes that they can still move this Turn, keeping their Action and spending it.
    pub reach: [u16; 2],
}

impl SceneView {
    pub fn of(campaign: &Campaign, audience: Audience) -> Option<Self> {
        let scene = campaign
            .scene
            .as_ref()
            .filter(|scene| audience.knows(scene.group, campaign))?;
        let seen = campaign
            .actors()
            .filter(|(actor, _)| audience.knows(actor.id, campaign));
        let actors = seen.filter_map(|(actor, _)| ActorView::of(actor, campaign, audience));
        Some(Self {
            name: scene.name.clone(),
            turn: scene.turn,
            actors: actors.collect(),
        })
    }

    pub fn acting(&self) -> Option<&ActorView> {
        self.actors.iter().find(|actor| actor.is_acting)
    }
}

impl ActorView {
    fn of(actor: &Actor, campaign: &Campaign, audience: Audience) -> Option<Self> {
        let (character, situation) = campaign.situation(actor.id).ok()?;
        let group = campaign.group_of(actor.id).ok()?;
        let member = MemberView::of(character, &situation, group, campaign, audience);
        let shows_figures = audience == Audience::Gm || !campaign.hides_figures(actor.id);

        let mut notes = Vec::new();
        if character.sheet.hidden {
            notes.push("unseen".into());
        }
        if member.on_fire.is_some() {
            notes.push("ON FIRE".into());
        }
        if shows_figures {
            notes.extend(breath_left(character, campaign));
            // The scene's heading names the weather.
            notes.extend(
                member
                    .ailments
                    .iter()
                    .filter(|ailment| ailment.climate.is_none())
                    .map(|ailment| ailment.name.clone()),
            );
        }

        Some(Self {
            id: actor.id,
            name: member.name.clone(),
            side: actor.side,
            is_acting: campaign.scene.as_ref()?.acting == Some(actor.id),
            stand: actor.this_turn.stand,
            is_out: campaign.is_out_of_action(actor),
            hex: actor.hex,
            state: state(&member),
            figures: shows_figures.then(|| Figures {
                initiative: actor.initiative,
                stamina: member.stamina,
                penalty: member.penalty,
                weapon: weapon(character),
                reach: reach(actor, character, &situation),
            }),
            notes,
        })
    }
}

fn state(member: &MemberView) -> &'static str {
    let Level { now, full } = member.stamina;
    if !member.is_alive() {
        "dead"
    } else if now == 0 {
        "down"
    } else if now <= full / 2 {
        "badly hurt"
    } else if now < full {
        "hurt"
    } else {
        "unhurt"
    }
}

fn breath_left(character: &Character, campaign: &Campaign) -> Option<String> {
    let left = character.afflictions.breath_until? - campaign.now;
    Some(format!(
        "breath {}",
        count(left.0 / Duration::TURN.0, "Turn")
    ))
}

fn weapon(character: &Character) -> String {
    let Some(weapon) = character.usual_weapon().or(character.weapons().next()) else {
        return String::new();
    };
    let ammunition = weapon
        .fires
        .as_ref()
        .and_then(|name| character.items.get(character.item_named(name)?));
    match ammunition {
        _ if weapon.capacity > 0 => {
            format!("{} {}/{}", weapon.name, weapon.loaded, weapon.capacity)
        }
        Some(ammunition) => format!("{} {}", weapon.name, ammunition.qty),
        None => weapon.name.clone(),
    }
}

fn reach(actor: &Actor, character: &Character, situation: &Situation) -> [u16; 2] {
    let [walk, run] = Stride::both(character, situation)
        .map(|stride| stride.hexes.saturating_sub(actor.this_turn.hexes_moved));
    if actor.this_turn.has_attacked {
        [walk, walk]
    } else {
        [walk, run]
    }
}
