//! Supply Sources, each group's provisions, and each person's SUP.

use ratatui::{layout::Rect, text::Span};
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::{
    campaign::{Campaign, Character, Group, Source},
    pages::{provisions, supply},
    rules::{Grams, Millilitres},
    tui::{
        Canvas,
        board::Target,
        keys::Action,
        theme,
        widgets::{cell, list, marker, take_top},
    },
    wording::join,
};

pub struct Row {
    pub target: Target,
    name: String,
    main: String,
    more: String,
}

pub fn rows(campaign: &Campaign) -> Vec<Row> {
    let source = |it: &Source| {
        let refresh = supply::refresh(it, campaign);
        let more = join(
            [it.dice()]
                .into_iter()
                .chain(supply::remarks(it))
                .chain(refresh),
            ", ",
        );
        Row {
            target: Target::Source(it.id),
            name: it.name.clone(),
            main: it.offer(),
            more,
        }
    };
    let group = |it: &Group| {
        let main = match (it.stores.water.amount(), it.stores.food.amount()) {
            (None, None) => "water and food in plenty".into(),
            _ => format!(
                "{}, {}",
                provisions::held::<Millilitres>(it),
                provisions::held::<Grams>(it)
            ),
        };
        let more = campaign
            .rations(it)
            .map(|n| format!("{n} Rations"))
            .unwrap_or_default();
        Row {
            target: Target::Group(it.id),
            name: it.name.clone(),
            main,
            more,
        }
    };
    let person = |it: &Character| {
        let (sup, most) = (it.vitals.sup, it.max_sup());
        let pips = if most > 8 {
            String::new()
        } else {
            "●".repeat(sup.min(most).into()) + &"○".repeat(most.saturating_sub(sup).into())
        };
        let more = join(
            it.items
                .iter()
                .filter(|item| it.is_consumable(item))
                .map(|item| format!("{} {}", item.name, item.qty)),
            ", ",
        );
        Row {
            target: Target::Character(it.id),
            name: it.name().into(),
            main: format!("SUP {sup}/{most} {pips}"),
            more,
        }
    };
    let people = campaign
        .roster()
        .filter(|it| it.is_active() && it.max_sup() > 0);
    campaign
        .sources
        .iter()
        .map(source)
        .chain(campaign.groups.iter().map(group))
        .chain(people.map(person))
        .collect()
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, view: View) {
    let (rows, cursor) = (
        &view.board.supply,
        view.is_focused().then_some(view.board.cursors.supply),
    );
    let names = rows
        .iter()
        .map(|row| row.name.width())
        .max()
        .unwrap_or(0)
        .min(usize::from(area.width) * 3 / 8);
    let mains = rows.iter().map(|row| row.main.width()).max().unwrap_or(0);
    list(
        canvas,
        take_top(&mut area, rows.len()),
        rows.len(),
        cursor.unwrap_or(0),
        |at| {
            let (row, lit) = (&rows[at], cursor == Some(at));
            let style = match row.target {
                _ if lit => theme::CURSOR,
                Target::Source(_) => theme::STRONG,
                Target::Group(_) => theme::ACCENT,
                _ => theme::PLAIN,
            };
            let cells = [
                Span::styled(cell(&row.name, names), style),
                Span::raw(format!(" {}", row.main)),
            ];
            // A narrow pane would show only the first letters of the rest.
            let more = (names + mains + 12 < area.width.into()).then(|| {
                Span::styled(
                    format!("{}{}", " ".repeat(mains - row.main.width() + 2), row.more),
                    theme::QUIET,
                )
            });
            cursor
                .map(|_| marker(lit))
                .into_iter()
                .chain(cells)
                .chain(more)
                .collect()
        },
    );
    if view.board.campaign.sources.is_empty() && area.height > 3 {
        view.invite(
            canvas,
            area,
            "",
            &[
                (Action::Shop, "open a source to buy from"),
                (Action::Form("stock"), "count water and food"),
            ],
        );
    }
}
