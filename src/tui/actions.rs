//! What the dashboard's keys do, given what is under the cursor.

use super::{
    board::Target,
    keys::{Action, Pane, Stroke},
    overlays::{
        Builder, Context, Form, Menu, Pager, Prompt, Reference, Reply, Review, Search, Settings,
        Shop, TableDice,
    },
    panes::detail,
};
use crate::{
    campaign::GroupId,
    command::RollRequest,
    input::words::quote,
    refusal::{Result, refuse},
    rules::Duration,
};

pub fn perform(action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
    let board = cx.board;
    Ok(match (action, stroke) {
        (_, Stroke::Paste(text)) => Reply::open(Prompt::new(text)),
        (Action::Run(template), _) => Reply::Run(board.fill(template)?),
        (Action::Form(template), _) => form(template, cx)?,
        (Action::Prompt(start), _) => Reply::open(Prompt::new(start)),
        (Action::Menu(section), _) => Reply::open(Menu::new(section)),
        (Action::Build(shape), _) => Reply::open(Builder::new(shape, cx)),
        (Action::Continue, _) => {
            TableDice::awaited(&board.campaign).map_or(Reply::Run("continue".into()), Reply::open)
        }
        (Action::Shop, _) => board
            .source()
            .map_or_else(|| form("source", cx), |id| Ok(Reply::open(Shop::new(id))))?,
        (Action::Review, _) => Reply::open(Review::new(cx)),
        (Action::Settings, _) => Reply::open(Settings::default()),
        (Action::Accept, _) => open(cx)?,
        (Action::Edit, _) => edit(cx)?,
        (Action::Remove, _) => remove(cx)?,
        _ => look_up(action, board, cx).unwrap_or(Reply::Stay),
    })
}

/// The keys that only read, which work in the review too.
pub fn look_up(action: Action, board: &super::board::Board, cx: &Context) -> Option<Reply> {
    Some(match action {
        Action::Details | Action::Accept => {
            Reply::open(Pager::new(detail::explain(&board.target(), board)))
        }
        Action::Rules => Reply::open(Reference::at(detail::topic(
            &board.target(),
            board.cursors.focus,
        ))),
        Action::Search => Reply::open(Search::new(cx)),
        _ => return None,
    })
}

fn form(template: &str, cx: &Context) -> Result<Reply> {
    Form::new(&cx.board.fill(template)?, cx).map(Reply::open)
}

fn group_form(verb: &str, id: GroupId, cx: &Context) -> Result<Reply> {
    Form::new(
        &format!("{verb} {}", quote(&cx.board.campaign.group(id)?.name)),
        cx,
    )
    .map(Reply::open)
}

/// The likeliest thing to do with each kind of row.
fn open(cx: &Context) -> Result<Reply> {
    let (board, campaign) = (cx.board, &cx.board.campaign);
    match (board.target(), board.cursors.focus) {
        (Target::Nothing, Pane::Party | Pane::Sheet) => form("add", cx),
        (Target::Nothing, Pane::Dice) => Ok(Reply::open(Prompt::new("roll "))),
        (Target::Character(_), Pane::Supply) | (Target::Item(_), _) => form("use", cx),
        (Target::Source(id), _) => Ok(Reply::open(Shop::new(id))),
        (Target::Group(id), _) => group_form("stock", id, cx),
        (Target::Day(day), _) if day > campaign.now => Ok(Reply::open(Prompt::new(&format!(
            "advance to {} 0600",
            day.with_year()
        )))),
        (Target::Day(_), _) => Ok(Reply::open(Prompt::new("advance "))),
        (Target::Entry(entry), Pane::Dice) => {
            let line = RollRequest::recall(&entry, campaign)
                .map_or(entry.did.clone(), |it| it.line(campaign));
            Ok(Reply::open(Prompt::new(&line)))
        }
        _ => Ok(look_up(Action::Details, board, cx).unwrap_or(Reply::Stay)),
    }
}

fn edit(cx: &Context) -> Result<Reply> {
    let is_own = |name: &str| {
        cx.board
            .character()
            .is_some_and(|it| it.afflictions.conditions.iter().any(|it| it.name == name))
    };
    match cx.board.target() {
        Target::Item(_) => form("item {who} {item}", cx),
        Target::Ailment { name, .. } if is_own(&name) => form("condition {who} {item}", cx),
        Target::Ailment { curable: true, .. } => form("care", cx),
        Target::Source(_) => form("source {source}", cx),
        Target::Group(id) => group_form("group", id, cx),
        Target::Day(_) => form("date", cx),
        _ => form("set {who}", cx),
    }
}

fn remove(cx: &Context) -> Result<Reply> {
    let board = cx.board;
    let template = match board.target() {
        Target::Character(_) if board.cursors.focus != Pane::Supply => "remove {who}",
        Target::Item(_) => "drop {who} {item}",
        Target::Ailment { curable: true, .. } => "cure {who} {item}",
        Target::Source(_) => "close {source}",
        Target::Day(day) => {
            let on_the_day = board.campaign.reminders.iter().find(|it| {
                it.next_from(day)
                    .is_some_and(|at| at.floor(Duration::DAY) == day)
            });
            return Form::new(
                &format!("forget {}", on_the_day.map_or("", |it| &it.text)),
                cx,
            )
            .map(Reply::open);
        }
        _ => {
            return refuse(
                "this cannot be removed",
                "edit it, or undo the step that made it",
            );
        }
    };
    board.fill(template).map(Reply::Run)
}
