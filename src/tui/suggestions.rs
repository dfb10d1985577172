//! The commands that fit the moment and the cursor. They lead the menu, and a stop offers them.

use std::sync::LazyLock;

use super::board::{Board, Target};
use crate::{
    campaign::StopCause,
    command::{
        Command,
        table::{
            characters, clock, dice, fighting, hazards, history, items, money, notebook, orders,
            party, scene, supply, tables, travel, weather, world,
        },
    },
};

type Rows = Vec<&'static LazyLock<Command>>;

/// What would mend the cause of a stop, or follow from it.
pub fn remedies(board: &Board) -> Vec<&'static Command> {
    each_once(remedy_rows(board))
}

fn remedy_rows(board: &Board) -> impl Iterator<Item = Rows> {
    let causes = board
        .campaign
        .pending
        .iter()
        .flat_map(|pending| &pending.causes);
    causes.map(|cause| -> Rows {
        match cause {
            StopCause::Provisions => vec![&orders::STOCK, &orders::RATION, &orders::DRINK],
            StopCause::Exhaustion => vec![
                &orders::ROUTINE,
                &characters::HEAL,
                &orders::WEAR,
                &travel::MOVING,
            ],
            StopCause::Fire => vec![&hazards::EXTINGUISH],
            StopCause::Breath => vec![&hazards::BREATH],
            StopCause::Fare => vec![&money::EARN, &travel::JOURNEY],
            StopCause::Arrival => vec![&supply::BUY, &orders::STOCK, &travel::JOURNEY],
            StopCause::Meeting => vec![&scene::SCENE, &party::MERGE],
            StopCause::Encounter => vec![&scene::SCENE, &tables::DRAWN, &history::NOTE],
            StopCause::Due => vec![&history::NOTE, &scene::SCENE],
        }
    })
}

/// The remedies of a stop, then what suits the cursor, then the moment.
pub fn fitting(board: &Board, target: &Target) -> Vec<&'static Command> {
    const MOST: usize = 9;
    let lists = remedy_rows(board).chain([for_target(target, board), for_moment(board)]);
    let mut commands = each_once(lists);
    commands.truncate(MOST);
    commands
}

fn for_target(target: &Target, board: &Board) -> Rows {
    match target {
        Target::Character(_) if board.scene.is_some() => vec![
            &fighting::ATTACK,
            &hazards::DAMAGE,
            &hazards::CONDITION,
            &scene::FLEE,
        ],
        Target::Character(_) | Target::Hardship(_) => vec![
            &dice::ROLL,
            &characters::SET,
            &hazards::DAMAGE,
            &items::ITEM,
            &money::PAY,
        ],
        Target::Condition(_) => vec![&hazards::CONDITION, &hazards::CURE],
        Target::Burn(_) => vec![&hazards::CARE, &hazards::CURE],
        Target::Item(_) => vec![&items::USE, &items::GIVE, &items::RELOAD, &items::DROP],
        Target::Source(_) => vec![
            &supply::BUY,
            &supply::HAGGLE,
            &supply::MARKET,
            &supply::SOURCE,
        ],
        Target::Group(_) => vec![
            &orders::STOCK,
            &orders::RATION,
            &party::SPLIT,
            &party::GROUP,
        ],
        Target::Card(_) => vec![&notebook::CARD, &history::NOTE, &notebook::TICK],
        Target::Road { .. } => vec![&travel::JOURNEY, &travel::ROUTES, &world::ROAD],
        Target::Journey(_) => vec![&travel::NAVIGATE, &travel::MOVING, &travel::ABANDON],
        Target::Loot(_) => vec![&fighting::LOOT],
        Target::Day(_) => vec![
            &clock::ADVANCE,
            &clock::REMIND,
            &weather::TEMP,
            &history::DAY,
        ],
        Target::Entry(_) => vec![&history::NOTE, &history::DAY, &history::EXPORT],
        Target::Nothing => vec![],
    }
}

fn for_moment(board: &Board) -> Rows {
    match board.home_group() {
        _ if board.selected.is_none() => vec![
            &characters::ADD,
            &history::IMPORT,
            &world::PLACE,
            &world::ROAD,
        ],
        _ if board.scene.is_some() => {
            vec![&scene::FOE, &scene::INITIATIVE, &scene::ACT, &scene::SCENE]
        }
        Some(group) if group.journey.is_some() => vec![
            &clock::FORECAST,
            &orders::ROUTINE,
            &orders::RATION,
            &scene::SCENE,
        ],
        _ => vec![
            &travel::JOURNEY,
            &supply::SOURCE,
            &notebook::CARD,
            &scene::SCENE,
        ],
    }
}

fn each_once(lists: impl Iterator<Item = Rows>) -> Vec<&'static Command> {
    let mut commands = Vec::new();
    for row in lists.flatten() {
        let command = LazyLock::force(row);
        if !commands.contains(&command) {
            commands.push(command);
        }
    }
    commands
}
