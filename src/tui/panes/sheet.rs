//! The selected character: their numbers, then what ails them and what they carry.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::{
    campaign::{
        Character,
        derived::{penalty::Ailment, situation::Situation},
        view::{LoadView, SheetView},
    },
    input::Value,
    pages::page::hang,
    tui::{
        Canvas,
        board::{Board, Target},
        keys::Action,
        theme,
        widgets::{cell, list, marker},
    },
    wording::{count, minus},
};

/// The character, each condition, then each item.
pub fn targets(board: &Board) -> Vec<Target> {
    let Some(Ok((it, situation))) = board
        .cursors
        .selected
        .map(|id| board.campaign.situation(id))
    else {
        return Vec::new();
    };
    let ailment = |ailment: Ailment| Target::Ailment {
        name: ailment.name(),
        topic: ailment.topic(),
        curable: matches!(ailment, Ailment::Burn(_) | Ailment::Own(_)),
    };
    let ailments = it
        .penalties(&situation, &board.campaign.rules)
        .map(|penalty| ailment(penalty.ailment));
    std::iter::once(Target::Character(it.id))
        .chain(ailments)
        .chain(it.items.iter().map(|item| Target::Item(item.name.clone())))
        .collect()
}

/// Labelled numbers, as many to a line as fit.
fn packed(
    pairs: impl Iterator<Item = (String, String)>,
    width: usize,
    lines: &mut Vec<Line<'static>>,
) {
    let mut used = usize::MAX;
    for (label, value) in pairs {
        let needed = label.width() + value.width() + 1;
        if used.saturating_add(needed) > width {
            lines.push(Line::default());
            used = 0;
        }
        let gap = if used == 0 { "" } else { "  " };
        lines.last_mut().into_iter().for_each(|line| {
            line.spans.extend([
                Span::raw(format!("{gap}{label} ")),
                Span::styled(value.clone(), theme::STRONG),
            ])
        });
        used += needed + 2;
    }
}

fn numbers(
    it: &Character,
    situation: &Situation,
    board: &Board,
    width: usize,
) -> Vec<Line<'static>> {
    let (mut lines, rating) = (Vec::new(), |(name, dice): (&str, u8)| {
        (name.to_owned(), dice.to_string())
    });
    packed(it.attributes().map(rating), width, &mut lines);
    packed(it.skills().map(rating), width, &mut lines);
    let others = [
        Some(("Load", LoadView::of(it, situation).to_string())),
        Some((
            "Move",
            SheetView::of(&board.campaign, it.id)
                .map(|it| it.stride.to_string())
                .unwrap_or_default(),
        )),
        Some((
            "Stamina Test",
            count(it.stamina_pool(situation, &board.campaign.rules), "die"),
        )),
        (it.vitals.advancements > 0).then(|| ("Advancements", it.vitals.advancements.to_string())),
        it.vitals.purse.map(|purse| ("Purse", purse.to_string())),
    ];
    packed(
        others
            .into_iter()
            .flatten()
            .map(|(label, value)| (label.into(), value)),
        width,
        &mut lines,
    );
    lines
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: View) {
    let (board, campaign) = (view.board, &view.board.campaign);
    let Some(Ok((it, situation))) = board.cursors.selected.map(|id| campaign.situation(id)) else {
        return view.invite(
            canvas,
            area,
            "The selected character's sheet will be here.",
            &[],
        );
    };
    let mut head = numbers(it, &situation, board, area.width.into());
    let cursor = view.is_focused().then_some(board.cursors.sheet);
    if cursor.is_some() || !board.layout.shows_all() {
        let name = Span::styled(
            it.name().to_owned(),
            if cursor == Some(0) {
                theme::CURSOR
            } else {
                theme::STRONG
            },
        );
        head.insert(
            0,
            vec![
                marker(cursor == Some(0)),
                name,
                Span::styled(
                    format!("  {}, level {}", it.sheet.kind, it.sheet.level),
                    theme::QUIET,
                ),
            ]
            .into(),
        );
    }
    let penalties: Vec<_> = it.penalties(&situation, &campaign.rules).collect();
    let hints = [
        (
            it.sheet.skills.is_empty(),
            Action::Form("skill"),
            "sets a skill",
        ),
        (it.items.is_empty(), Action::Form("item"), "adds an item"),
    ];
    let hints = hints
        .iter()
        .filter(|(wanted, ..)| *wanted)
        .map(|(_, action, what)| format!("{} {what}", view.key(*action)));
    let orders = &it.orders;
    let orders = format!(
        "Orders: {} water, {} food, {}",
        orders.water.write(),
        orders.food.write(),
        orders.worn().described()
    );
    let notes: Vec<_> = hang("", &it.sheet.notes, area.width.into())
        .filter(|line| !line.is_empty())
        .collect();
    // What follows the notes only fills spare rows.
    let spare = usize::from(area.height)
        .saturating_sub(head.len() + penalties.len() + it.items.len() + notes.len());
    let tail: Vec<_> = notes
        .into_iter()
        .chain(hints.chain([orders]).take(spare))
        .collect();
    let names = it
        .items
        .iter()
        .map(|item| item.name.width())
        .max()
        .unwrap_or(0)
        .min(usize::from(area.width) / 2);
    let (first_item, first_tail) = (
        head.len() + penalties.len(),
        head.len() + penalties.len() + it.items.len(),
    );
    let at_cursor = cursor.filter(|at| *at > 0).map(|at| head.len() + at - 1);
    list(
        canvas,
        area,
        first_tail + tail.len(),
        at_cursor.unwrap_or(0),
        |at| {
            let (mark, lit) = (
                marker(Some(at) == at_cursor),
                theme::only(theme::CURSOR, Some(at) == at_cursor),
            );
            if at < head.len() {
                head[at].clone()
            } else if let Some(penalty) = penalties.get(at - head.len()) {
                let name = Span::styled(
                    format!(
                        "{} {}",
                        minus(-i16::from(penalty.dice)),
                        penalty.ailment.name()
                    ),
                    theme::WARNING.patch(lit),
                );
                vec![
                    mark,
                    name,
                    Span::styled(
                        format!("  {}", penalty.ailment.explained(it, &situation, campaign)),
                        theme::QUIET,
                    ),
                ]
                .into()
            } else if let Some(item) = it.items.get(at - first_item) {
                let details = Span::styled(
                    SheetView::of(campaign, it.id)
                        .map(|it| it.items[at - first_item].details.clone())
                        .unwrap_or_default(),
                    theme::QUIET,
                );
                vec![
                    mark,
                    Span::styled(cell(&item.name, names), lit),
                    Span::styled(format!(" {:>2}  ", item.qty), theme::STRONG),
                    details,
                ]
                .into()
            } else {
                Line::styled(tail[at - first_tail].as_str(), theme::QUIET)
            }
        },
    );
}
