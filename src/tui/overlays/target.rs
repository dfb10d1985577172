//! Whom to attack, and with what. A letter picks the target, and the pool builder takes over.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::Line,
};

use super::{Builder, Context, Overlay, Reply};
use crate::{
    campaign::{CharacterId, attack::Attack, no_scene, roll::Approach, view::ActorView},
    pages::scene,
    refusal::{Result, refuse},
    tui::{
        board::Board,
        keys::{Common, Mode, Motion, Press},
        theme,
        widgets::{Choices, Columns, Footer, Lines, Window, cells, divider, letter, popup, widest},
    },
    wording::percent,
};

const NO_WEAPON: &str = "no weapon";

pub struct TargetPicker {
    attacker: CharacterId,
    /// Their names, and last of all no weapon.
    weapons: Vec<String>,
    weapon: usize,
    /// Places in the scene's order: the other side first, and those who are down last.
    targets: Vec<usize>,
    cursor: usize,
}

fn actors(board: &Board) -> &[ActorView] {
    board.scene.as_ref().map_or(&[], |scene| &scene.actors)
}

impl TargetPicker {
    /// For the selected character.
    pub fn new(board: &Board) -> Result<Self> {
        let attacker = board.needed_character()?;
        board.scene.as_ref().ok_or_else(no_scene)?;
        let actor = board
            .campaign
            .actor(attacker.id)
            .cloned()
            .unwrap_or_default();
        let actors = actors(board);
        let mut targets: Vec<_> = (0..actors.len())
            .filter(|place| actors[*place].id != attacker.id)
            .collect();
        targets.sort_by_key(|place| (actors[*place].is_out, actors[*place].side == actor.side));
        if targets.is_empty() {
            return refuse("there is nobody to attack", "bring in some foes first");
        }

        let weapons: Vec<_> = attacker
            .weapons()
            .map(|weapon| weapon.name.clone())
            .chain([NO_WEAPON.into()])
            .collect();
        let usual = attacker
            .usual_weapon()
            .and_then(|usual| weapons.iter().position(|name| *name == usual.name));
        let last = targets.iter().position(|place| {
            Some(actors[*place].id) == actor.last_target && !actors[*place].is_out
        });
        Ok(Self {
            attacker: attacker.id,
            weapons,
            weapon: usual.unwrap_or(0),
            targets,
            cursor: last.unwrap_or(0),
        })
    }

    fn attack(&self, target: CharacterId) -> Attack {
        let is_armed = self.weapon + 1 < self.weapons.len();
        Attack {
            approach: Approach {
                who: Some(self.attacker),
                ..Approach::default()
            },
            target,
            weapon: is_armed.then(|| self.weapons[self.weapon].clone()),
            ..Attack::default()
        }
    }

    fn pick(&self, place: Option<&usize>, context: &Context) -> Reply {
        match place.and_then(|place| actors(context.board()).get(*place)) {
            Some(target) => Reply::replace(Builder::attack(&self.attack(target.id), context)),
            None => Reply::Stay,
        }
    }

    fn odds(&self, board: &Board) -> Line<'static> {
        let attack = self.attack(CharacterId::default());
        let built = attack
            .pool(&board.campaign)
            .and_then(|pool| pool.build(&board.campaign));
        match built.ok().zip(attack.dv(&board.campaign).ok()) {
            Some((built, dv)) => Line::styled(
                format!(
                    "Hits {}, DV {dv}: {}",
                    percent(built.pool.chance()),
                    built.how()
                ),
                theme::HEADING,
            ),
            None => Line::styled("The pool and the DV come next.", theme::QUIET),
        }
    }
}

impl Overlay for TargetPicker {
    fn mode(&self) -> Mode {
        Mode::typing()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "or a letter picks the target")
            .hint(&[Common::LEFT, Common::RIGHT], "weapon")
            .hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        match (press.common, press.stroke.letter()) {
            (Some(Common::Accept), _) => {
                return Ok(self.pick(self.targets.get(self.cursor), context));
            }
            (Some(Common::Tab(way) | Common::Move(Motion::Column(way))), _) => {
                self.weapon = way.around(self.weapon, self.weapons.len())
            }
            (Some(Common::Move(motion)), _) => {
                self.cursor = motion.along(self.cursor, self.targets.len())
            }
            (_, Some(typed)) => {
                return Ok(self.pick(
                    self.targets
                        .iter()
                        .find(|place| letter(**place) == Some(typed)),
                    context,
                ));
            }
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let board = context.board();
        let actors = actors(board);
        let title = format!("{} attacks", board.campaign.name(self.attacker));
        let inside = popup(
            frame,
            area,
            &title,
            Size::new(68, cells(self.targets.len() + 3)),
        );
        let [weapons, odds, list] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(inside);
        frame.render_widget(
            Choices {
                words: &self.weapons,
                chosen: Some(self.weapon),
            },
            weapons,
        );
        frame.render_widget(Lines::one(self.odds(board)), odds);

        let list = divider(frame, list);
        let attacker = actors.iter().find(|actor| actor.id == self.attacker);
        let names = widest(actors.iter().map(|actor| &actor.name)).min(24);
        let columns = Columns::after_marker(
            list,
            [
                Length(1),
                Length(names),
                Length(6),
                Length(6),
                Length(6),
                Fill(1),
            ],
        );
        let window = Window::with_cursor(Some(self.cursor), self.targets.len(), list);
        let rows = self.targets[window.rows()].iter().filter_map(|place| {
            let target = actors.get(*place)?;
            let row = columns.row([
                Line::styled(letter(*place).unwrap_or(' ').to_string(), theme::HEADING),
                target.name.as_str().into(),
                Line::styled(target.side.to_string(), theme::QUIET),
                Line::raw(target.figures.as_ref()?.stamina.to_string()).right_aligned(),
                Line::raw(scene::distance(attacker, target)).right_aligned(),
                Line::styled(scene::notes(target), theme::WARNING),
            ]);
            Some(if target.is_out {
                row.style(theme::QUIET)
            } else {
                row
            })
        });
        window.render_table(columns.marked_table(rows), 1, list, frame.buffer_mut());
    }
}
