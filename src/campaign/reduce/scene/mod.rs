//! Scenes. They keep the books of a fight, and invent no rule of combat.

mod attack;
mod cast;
mod ending;
mod movement;
mod order;

use super::reducer::Reducer;
use crate::{
    campaign::{
        Actor, CharacterId, Scene,
        event::SceneEvent,
        no_scene,
        report::{Kind, Report},
    },
    refusal::{Refusal, Result},
};

impl Reducer<'_> {
    pub(in crate::campaign::reduce) fn play_scene(&mut self, event: &SceneEvent) -> Result<()> {
        match event {
            SceneEvent::Begin { name, group } => self.begin_scene(name, *group),
            SceneEvent::End => self.end_scene(),
            SceneEvent::Foe {
                name,
                edits,
                entrance,
            } => self.set_foe(name, edits, *entrance),
            SceneEvent::ForgetFoe(id) => self.forget_foe(*id),
            SceneEvent::Enter { who, side } => self.enter(who, *side),
            SceneEvent::Flee(who) => self.flee(who),
            SceneEvent::Keep(who) => self.keep(*who),
            SceneEvent::Order(ordering) => self.set_order(ordering),
            SceneEvent::Act(None) => self.next_actor(),
            SceneEvent::Act(Some(who)) => self.give_the_turn(*who),
            SceneEvent::Delay => self.delay(),
            SceneEvent::NextTurn => self.next_turn(),
            SceneEvent::Move { who, to } => self.move_actor(*who, *to),
            SceneEvent::Attack(attack) => self.attack(attack),
            SceneEvent::Loot { who, item, qty } => self.take_loot(*who, item.as_deref(), *qty),
            SceneEvent::LeaveLoot => self.leave_loot(),
        }
    }

    fn scene(&mut self) -> Result<&mut Scene> {
        self.campaign.scene.as_mut().ok_or_else(no_scene)
    }

    fn actor(&mut self, id: CharacterId) -> Result<&mut Actor> {
        let name = self.campaign.name(id).to_owned();
        let missing = || {
            Refusal::new(
                format!("{name} is not in the scene"),
                "bring them in with `enter`",
            )
        };
        self.scene()?.actor_mut(id).ok_or_else(missing)
    }

    /// It must hold none of a foe's numbers, since the players hear it once they have seen `who`.
    fn report_on_scene(&mut self, who: &[CharacterId], text: String) {
        self.report(Report::new(Kind::Scene, text).about(who));
    }

    /// As [`Self::report_on_scene`], for what a recap can do without.
    fn report_routine(&mut self, who: &[CharacterId], text: String) {
        self.report(Report {
            routine: true,
            ..Report::new(Kind::Scene, text).about(who)
        });
    }

    /// The players see a foe once it acts or is attacked.
    pub(super) fn bring_into_view(&mut self, id: CharacterId) -> Result<()> {
        if self.campaign.is_foe(id) && !self.secret {
            self.campaign.characters.by_id_mut(id)?.sheet.hidden = false;
        }
        Ok(())
    }
}
