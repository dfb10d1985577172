//! Movement along a scene's one line of hexes.

use crate::{
    campaign::{
        CharacterId,
        derived::stride::{METRES_IN_A_HEX, Stride},
        event::Destination,
        reduce::reducer::Reducer,
    },
    refusal::{Result, refuse},
    wording::{count, minus},
};

impl Reducer<'_> {
    /// Someone who has no hex yet starts from 0.
    pub(super) fn move_actor(&mut self, id: CharacterId, destination: Destination) -> Result<()> {
        let name = self.campaign.name(id).to_owned();
        let from = self.actor(id)?.hex.unwrap_or(0);
        let to = match destination {
            Destination::Placed(hex) => {
                self.actor(id)?.hex = Some(hex);
                self.report_routine(&[id], format!("{name} stands at hex {}", minus(hex)));
                return Ok(());
            }
            Destination::By(hexes) => from.saturating_add(hexes),
            Destination::Hex(hex) => hex,
            Destination::Beside(other) => match self.actor(other)?.hex {
                Some(hex) => hex,
                None => {
                    return refuse(
                        format!("{} is on no hex", self.campaign.name(other)),
                        "put them on one, like `move NAME at 6`",
                    );
                }
            },
        };
        if to == from {
            return refuse(
                format!("{name} is at hex {} already", minus(to)),
                "give another",
            );
        }

        let hexes = from.abs_diff(to);
        let uses_action = self.check_reach(id, hexes)?;
        let actor = self.actor(id)?;
        actor.hex = Some(to);
        actor.this_turn.hexes_moved = actor.this_turn.hexes_moved.saturating_add(hexes);
        self.bring_into_view(id)?;
        let action = if uses_action {
            ", which takes their Action"
        } else {
            ""
        };
        self.report_routine(
            &[id],
            format!(
                "{name} moves {} to hex {}{action}",
                count(hexes, "hex"),
                minus(to)
            ),
        );
        Ok(())
    }

    /// True if this Turn's Movement then takes their Action too.
    fn check_reach(&mut self, id: CharacterId, hexes: u16) -> Result<bool> {
        self.index_of_living(id)?;
        let so_far = self.actor(id)?.this_turn.clone();
        let (character, situation) = self.campaign.situation(id)?;
        let name = character.name().to_owned();
        let [walk, run] = Stride::both(character, &situation).map(|stride| stride.hexes);
        let total = so_far.hexes_moved.saturating_add(hexes);
        if total > run {
            self.refuse_unless_forced(
                format!(
                    "{name} can move {} in a Turn, not {total}",
                    count(run, "hex")
                ),
                "move less",
            )?;
        } else if total > walk && so_far.has_attacked {
            self.refuse_unless_forced(
                format!(
                    "{name} has used their Action, and so moves {}, not {total}",
                    count(walk, "hex")
                ),
                "move less",
            )?;
        }
        Ok(total > walk)
    }

    /// After a stage of a pursuit between two who stand on the line.
    pub(in crate::campaign::reduce) fn report_gap(&mut self, sides: [Option<CharacterId>; 2]) {
        if let [Some(evader), Some(pursuer)] = sides
            && let Some(hexes) = self
                .campaign
                .scene
                .as_ref()
                .and_then(|scene| scene.distance(evader, pursuer))
        {
            let text = format!(
                "{} are {} m apart",
                self.names(&[evader, pursuer]),
                u32::from(hexes) * METRES_IN_A_HEX
            );
            self.report_routine(&[evader, pursuer], text);
        }
    }
}
