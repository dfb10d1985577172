//! The scene, which takes the Party's place while it lasts. Its cursor is the selected character.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
};

use super::pane::{Pane, View, Zoom, invitation};
use crate::{
    campaign::{Team, no_scene},
    command::{
        FilledForm, Given, Task,
        table::{items, scene},
    },
    pages::{self, Page, glance},
    refusal::Result,
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{AnyKeySet, Common, KeySet, Motion, Press, Way, key},
        theme,
        widgets::{Footer, SceneTable},
    },
};

#[derive(Default)]
pub struct Scene;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Foes,
    Order,
    Nudge(Way),
    Reload,
    Delay,
    GiveTurn,
    NextTurn,
    ChangeSide,
    Keep,
    Enter,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "scene",
    title: "In a scene",
    bindings: &[
        key(Action::Foes, "F", "foes", "Bring in foes")
            .does(&["foe"])
            .footer("foes"),
        key(Action::Order, "O", "order", "Set or roll the order")
            .does(&["initiative"])
            .footer("order"),
        key(Action::Reload, "y", "reload", "Reload their weapon")
            .does(&["reload"])
            .footer("reload"),
        key(
            Action::Delay,
            "B",
            "delay",
            "The one who is up bides their time",
        )
        .does(&["delay"])
        .footer("wait"),
        key(
            Action::GiveTurn,
            "G",
            "go",
            "Give them the turn, even if they are down",
        ),
        key(Action::NextTurn, ">", "turn", "The next Turn at once").does(&["turn"]),
        key(
            Action::Nudge(Way::Back),
            "K",
            "earlier",
            "Move up the order",
        ),
        key(
            Action::Nudge(Way::Forward),
            "J",
            "later",
            "Move down the order",
        ),
        key(Action::ChangeSide, "Z", "side", "Change their side"),
        key(Action::Keep, "Q", "keep", "Keep a foe after the scene").does(&["keep"]),
        key(
            Action::Enter,
            "N",
            "enter",
            "Bring in someone who has a sheet",
        )
        .does(&["enter"]),
    ],
};

/// What the table needs under it to say how to go on.
const INVITATION_ROWS: u16 = 3;

fn has_no_foes(board: &Board) -> bool {
    board
        .campaign
        .actors()
        .all(|(actor, _)| actor.side == Team::Party)
}

impl Pane for Scene {
    fn target(&self, board: &Board) -> Target {
        board.selected.map_or(Target::Nothing, Target::Character)
    }

    /// Left and Right are Movement, which `press` has taken.
    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        let actors = board.campaign.actors().count();
        board.select_by(|place, _| motion.along(place, actors));
    }

    fn keys(&self) -> Option<&'static dyn AnyKeySet> {
        Some(&KEYS)
    }

    fn press(&mut self, press: &Press, board: &Board) -> Result<Option<Intent>> {
        // A stray letter must not move anyone, so this takes only the arrows.
        if let Some(Common::Move(Motion::Column(way))) = press.common
            && press.stroke.letter().is_none()
        {
            return Ok(Some(Intent::Run(Task::step(
                board.needed_character()?,
                way.sign().into(),
            ))));
        }
        let Some(action) = press.action(&KEYS) else {
            return Ok(None);
        };
        let task = match action {
            Action::Foes => return Ok(Some(Intent::form(&scene::FOE))),
            Action::Enter => return Ok(Some(Intent::Prompt("enter ".into()))),
            Action::Order => {
                return Ok(Some(Intent::Form(
                    FilledForm::new(&scene::INITIATIVE).with("order", Given::text("agi")),
                )));
            }
            Action::Reload => {
                let owner = board.needed_character()?;
                let Some(weapon) = owner.usual_weapon() else {
                    return Ok(Some(Intent::form(&items::RELOAD)));
                };
                Task::reload(owner, &weapon.name)
            }
            Action::Delay => Task::delay(),
            Action::NextTurn => Task::next_turn(),
            Action::GiveTurn => Task::give_the_turn(board.needed_character()?),
            Action::Nudge(way) => Task::nudge(board.needed_character()?, way.sign()),
            Action::Keep => Task::keep(board.needed_character()?),
            Action::ChangeSide => {
                let character = board.needed_character()?;
                Task::change_side(
                    character,
                    board
                        .campaign
                        .actor(character.id)
                        .ok_or_else(no_scene)?
                        .side
                        .other(),
                )
            }
        };
        Ok(Some(Intent::Run(task)))
    }

    fn remove(&self, board: &Board) -> Result<Intent> {
        Ok(Intent::Run(Task::flee(board.needed_character()?)))
    }

    fn topic(&self, _: &Board) -> &'static str {
        "Scenes"
    }

    fn hints(&self, footer: &mut Footer) {
        footer.hint(&[Common::LEFT, Common::RIGHT], "move");
    }

    fn title(&self, board: &Board) -> Option<String> {
        let scene = board.campaign.scene.as_ref()?;
        let name = board.campaign.name_of(scene.group.any())?;
        let group = board.party.groups.iter().find(|group| group.name == name)?;
        Some(format!(
            "{} · Turn {} · {}",
            scene.name,
            scene.turn,
            glance::weather(group)
        ))
    }

    fn point_at(&mut self, position: Position, area: Rect, board: &mut Board) {
        let table = board.scene.as_ref().map(|scene| SceneTable {
            scene,
            selected: board.selected.map(|id| (id, theme::PLAIN)),
        });
        board.selected = table
            .and_then(|table| table.actor_at(area, position.y))
            .or(board.selected);
    }

    fn rows_wanted(&self, board: &Board, _: u16) -> u16 {
        let actors = board.scene.as_ref().map_or(0, |scene| {
            SceneTable {
                scene,
                selected: None,
            }
            .height()
        });
        actors.saturating_add(if has_no_foes(board) {
            INVITATION_ROWS
        } else {
            0
        })
    }

    fn zoom(&self, board: &Board) -> Zoom {
        Zoom::Rows(self.rows_wanted(board, 0).saturating_add(2))
    }

    fn full_page(&self, board: &Board) -> Page {
        match self.target(board) {
            Target::Nothing => pages::scene::foes(&board.campaign),
            actor => actor.explanation(board),
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        let Some(scene) = &view.board.scene else {
            return;
        };
        let style = if view.focused {
            theme::CURSOR
        } else {
            theme::PLAIN.underlined()
        };
        let table = SceneTable {
            scene,
            selected: view.board.selected.map(|id| (id, style)),
        };
        let [top, spare] = Layout::vertical([Length(table.height()), Fill(1)]).areas(area);
        frame.render_widget(table, top);
        if has_no_foes(view.board) {
            let key = |action| view.keymap.key_for(&KEYS, action);
            let keys = [
                (
                    key(Action::Foes),
                    "bring in foes: a name and a count are enough",
                ),
                (key(Action::Order), "set or roll the order"),
            ];
            frame.render_widget(invitation("", &keys, spare.width), spare);
        }
    }
}
