//! Draws the pool builder: each side's parts, the choices for the one in hand, and the odds.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Builder, Context, Side};
use crate::{
    campaign::Campaign,
    input::Value,
    pages::odds::Odds,
    rules::{
        contest,
        test::{Pool, Stakes},
    },
    tui::{
        Canvas,
        keys::{Action, Mode, Part, Shape},
        theme,
        widgets::{
            cell, choices, columns, divider, list, marker, popup, put, put_all, take_bottom,
            take_top, wrapped,
        },
    },
    wording::{minus, percent, signed},
};

const LABELS: usize = 15;

pub fn draw(builder: &Builder, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (campaign, single) = (cx.campaign(), builder.sides.len() == 1);
    let stage = campaign
        .pursuit
        .as_ref()
        .filter(|it| builder.shape == Shape::Pursuit && it.label == builder.label.text());
    let stage = stage
        .map(|it| format!(", stage {} ({})", it.stages.len() + 1, it.score()))
        .unwrap_or_default();
    let title = &(["Test", "Contest", "Group Test", "Pursuit", "Haggle"][builder.shape as usize]
        .to_owned()
        + &stage);
    let tallest = (0..builder.sides.len())
        .map(|side| builder.parts(side, campaign).len())
        .max()
        .unwrap_or(0);
    let mut inside = popup(
        canvas,
        area,
        title,
        (96, tallest.max(16) + if single { 4 } else { 8 }),
    );
    let odds = Odds::of(&builder.request().roll.kind, campaign);
    let foot: Vec<_> = match &odds {
        Ok(odds) => outlook(builder, odds, inside.width),
        Err(refusal) => wrapped(&refusal.to_string(), theme::WARNING, inside.width).collect(),
    };
    let rows = take_bottom(&mut inside, foot.len() + 1);
    let rows = put_all(canvas, rows, &[divider(rows.width)]);
    put_all(canvas, rows, &foot);
    if builder.labelling {
        builder.label.draw(
            canvas,
            take_top(&mut inside, 1),
            &Line::styled("For: ", theme::HEADING),
        );
    } else if !builder.label.shown().is_empty() {
        put(
            canvas,
            take_top(&mut inside, 1),
            0,
            &Line::raw(format!("For: {}", builder.label.shown())),
        );
    }
    let options = options(builder, campaign);
    let (mut left, mut right) = columns(
        inside,
        (inside.width.saturating_sub(2) / 2).min(if single {
            inside.width.saturating_sub(42).max(34)
        } else {
            u16::MAX
        }),
        2,
    );
    if single {
        side(builder, 0, canvas, left, cx);
        match (options, &odds) {
            (Some((words, at)), _) => list(canvas, right, words.len(), at.unwrap_or(0), |row| {
                Line::styled(&words[row], theme::only(theme::CURSOR, at == Some(row)))
            }),
            (None, Ok(odds)) => {
                let lines = odds
                    .page(10)
                    .lines(usize::MAX)
                    .into_iter()
                    .skip(1)
                    .map(|(tone, line)| Line::styled(line, theme::toned(tone)));
                put_all(canvas, right, &lines.collect::<Vec<_>>());
            }
            _ => {}
        }
        return;
    }
    if let Some((words, at)) = options {
        let row = take_bottom(&mut inside, 1);
        put(canvas, row, 0, &choices(&words, at, row.width));
        (left.height, right.height) = (inside.height, inside.height);
    }
    for (at, mut column) in [left, right].into_iter().enumerate() {
        let style = if at == builder.active {
            theme::HEADING
        } else {
            theme::STRONG
        };
        put(
            canvas,
            take_top(&mut column, 1),
            0,
            &Line::styled(builder.role(at), style),
        );
        side(builder, at, canvas, column, cx);
    }
}

/// The choices of the part in hand, each after the digit that picks it.
fn options(builder: &Builder, campaign: &Campaign) -> Option<(Vec<String>, Option<usize>)> {
    let side = &builder.sides[builder.active];
    let (names, at, first) = side.choices(builder.part, campaign)?;
    let digit = |n: usize| if n < 10 { n.to_string() } else { " ".into() };
    Some((
        names
            .iter()
            .zip(first..)
            .map(|(name, n)| format!("{} {}", digit(n), side.rated(builder.part, name, campaign)))
            .collect(),
        at,
    ))
}

fn side(builder: &Builder, at: usize, canvas: &mut Canvas, area: Rect, cx: &Context) {
    let (parts, conditions) = (
        builder.parts(at, cx.campaign()),
        builder.sides[at].conditions(cx.campaign()),
    );
    let cursor = parts
        .iter()
        .position(|part| *part == builder.part)
        .filter(|_| at == builder.active);
    list(canvas, area, parts.len(), cursor.unwrap_or(0), |row| {
        let (part, current) = (parts[row], cursor == Some(row));
        let (label, value, is_set) = describe(
            builder,
            &builder.sides[at],
            part,
            &conditions,
            cx.campaign(),
        );
        let key = cx.keymap.key(Mode::Builder, Action::Toggle(part));
        let style = match part {
            _ if current => theme::CURSOR,
            Part::Condition(_) if is_set => theme::WARNING,
            _ if is_set => theme::STRONG,
            _ => theme::QUIET,
        };
        Line::from(vec![
            marker(current),
            Span::styled(cell(&key, 2), theme::HEADING),
            Span::raw(cell(label, LABELS - 1)),
            Span::styled(value, style),
        ])
    });
}

/// A part's label, its value, and whether that is anything to notice.
fn describe(
    builder: &Builder,
    side: &Side,
    part: Part,
    conditions: &[(String, u8, bool)],
    campaign: &Campaign,
) -> (&'static str, String, bool) {
    let it = &side.approach;
    let dice = |label, n: i16| (label, if n == 0 { "0".into() } else { signed(n) }, n != 0);
    let flag = |label, on: bool| (label, on.write(), on);
    let listed = |label| {
        let name = side
            .choices(part, campaign)
            .and_then(|(names, at, _)| names.into_iter().nth(at?));
        (
            label,
            side.rated(part, &name.unwrap_or_default(), campaign),
            true,
        )
    };
    match part {
        Part::Who => listed("Who"),
        Part::Method => listed("Method"),
        Part::Attribute => listed("Attribute"),
        Part::Skill => listed("Skill"),
        Part::Modifier if side.who.is_empty() => ("Dice", side.dice.to_string(), true),
        Part::Modifier => dice("Modifier", side.dice),
        Part::Environment => dice("Environment", it.environment.into()),
        Part::Gear => dice("Gear", it.gear.into()),
        Part::Ingenuity => dice("Ingenuity", it.ingenuity.into()),
        Part::Complications => dice("Complications", -i16::from(it.complications)),
        Part::Push => dice("Push", it.push.into()),
        Part::Advancement => flag("Advancement", it.stakes == Stakes::Advancement),
        Part::Condition(at) => {
            let (name, dice, counts) = &conditions[at];
            (
                "Condition",
                format!(
                    "{} {name}",
                    if *counts {
                        minus(-i16::from(*dice))
                    } else {
                        "off".into()
                    }
                ),
                *counts,
            )
        }
        Part::Physical => (
            "Physical",
            side.is_physical(campaign).write(),
            it.physical.is_some(),
        ),
        Part::Required => flag("Required", it.required),
        Part::Hazard => (
            "Hazard Dice",
            (it.stakes == Stakes::Hazard).write(),
            it.stakes != Stakes::Hazard,
        ),
        Part::Damage => (
            "Weapon DV",
            if builder.dv == 0 {
                "none".into()
            } else {
                builder.dv.to_string()
            },
            builder.dv > 0,
        ),
        Part::Secret => flag("Secret", builder.secret),
    }
}

/// How each pool adds up, the chances, and what one more die would buy.
fn outlook(builder: &Builder, odds: &Odds, width: u16) -> Vec<Line<'static>> {
    let Odds::Contest(built, chances) = odds else {
        return wrapped(&odds.title(), theme::PLAIN, width)
            .chain(wrapped(&odds.summary(), theme::HEADING, width))
            .collect();
    };
    // The odds list the acting side first.
    let place = |side: usize| {
        if builder.shape == Shape::Pursuit {
            side ^ builder.evader as usize
        } else {
            side
        }
    };
    let mut pools = [built[0].pool, built[1].pool];
    pools[place(builder.active)] = Pool {
        dice: pools[place(builder.active)].dice + 1,
        ..pools[place(builder.active)]
    };
    let pushed = contest::odds(pools[0], pools[1]);
    let line = |side: usize| {
        let (it, wins) = (
            &built[place(side)],
            [chances.acting, chances.opposing][place(side)],
        );
        let more = (side == builder.active).then(|| {
            format!(
                ", {} with one more die",
                percent([pushed.acting, pushed.opposing][place(side)])
            )
        });
        let chance = format!(
            "{} wins {}{}; Mishap {}",
            builder.role(side).trim_end_matches(", acting"),
            percent(wins),
            more.unwrap_or_default(),
            percent(it.pool.odds().mishap)
        );
        [
            Line::styled(chance, theme::HEADING),
            Line::raw(format!("  {}", it.how())),
        ]
    };
    (0..2).flat_map(line).collect()
}
