//! Draws each plan: everyone's chances, the provisions, and one character's Stamina over time.

use std::sync::atomic::Ordering::Relaxed;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{Context, ForecastView};
use crate::{
    campaign::{
        Campaign,
        forecast::{Forecast, Prospect, RUNS},
    },
    pages::{bar, forecast},
    rules::Duration,
    tui::{
        Canvas,
        keys::{Action, Mode},
        theme,
        widgets::{
            cell,
            chart::{Chart, Column},
            columns, framed, list, marker, put, put_all, take_bottom, take_top, wrapped,
        },
    },
    wording::percent,
};

pub fn draw(view: &ForecastView, canvas: &mut Canvas, mut area: Rect, cx: &Context) {
    let (plans, now) = (&view.plans, view.plans.campaign.now);
    let change = Line::styled(format!(" Trying: {}", plans.change), theme::ACCENT);
    if !plans.change.is_empty() {
        put(
            canvas,
            Rect {
                y: area.bottom(),
                height: 1,
                ..area
            },
            0,
            &change,
        );
    }
    let title = format!(
        " Forecast to {}, {} ahead",
        plans.to.floor(Duration::MINUTE).brief(),
        plans.to.floor(Duration::MINUTE) - now.floor(Duration::MINUTE)
    );
    let note = Span::styled(format!(" · {RUNS} runs · nothing is saved"), theme::QUIET);
    put(
        canvas,
        take_top(&mut area, 1),
        0,
        &vec![Span::styled(title, theme::STRONG), note].into(),
    );
    if let Some(field) = &view.typing {
        let rows = take_bottom(&mut area, 3);
        let inside = framed(
            canvas,
            rows,
            "Commands with ; between, such as: stock water=+20L; ration all food=half".into(),
            true,
        );
        field.draw(canvas, inside, &Line::default());
    }
    let Some(Ok(results)) = view.results.result() else {
        let inside = framed(canvas, area, "Forecast".into(), true);
        let done = view.progress.done.load(Relaxed);
        let progress = format!(
            "{} {done} of {} runs",
            bar(f64::from(done) / f64::from(plans.total_runs()), 30),
            plans.total_runs()
        );
        let fault = view.results.result().and_then(|it| it.as_ref().err());
        return put(
            canvas,
            inside,
            0,
            &fault.map_or(Line::styled(progress, theme::ACCENT), |refusal| {
                Line::styled(refusal.to_string(), theme::BAD)
            }),
        );
    };
    let sides = columns(area, area.width / results.len() as u16, 0);
    for (at, ((campaign, forecast), area)) in results.iter().zip([sides.0, sides.1]).enumerate() {
        let inside = framed(
            canvas,
            area,
            plans.title(at).into(),
            at + 1 == results.len(),
        );
        if forecast.characters.is_empty() {
            put(
                canvas,
                inside,
                0,
                &Line::styled(
                    format!(
                        "There is nobody to forecast. {} goes back.",
                        cx.keymap.key(Mode::Forecast, Action::Cancel)
                    ),
                    theme::QUIET,
                ),
            );
        } else {
            plan(
                canvas,
                inside,
                forecast,
                campaign,
                view.cursor.min(forecast.characters.len() - 1),
            );
        }
    }
}

fn plan(
    canvas: &mut Canvas,
    mut area: Rect,
    forecast: &Forecast,
    campaign: &Campaign,
    cursor: usize,
) {
    let (width, people) = (usize::from(area.width), &forecast.characters);
    let names = people
        .iter()
        .map(|it| campaign.name(it.who).width())
        .max()
        .unwrap_or(0)
        .clamp(4, (width / 5).max(4));
    // The final Stamina, then a chart for each, come in as there is room.
    let (ends, charts) = (
        if width >= names + 34 { 10 } else { 0 },
        width.saturating_sub(names + 35).min(60),
    );
    let charts = if charts < 8 { 0 } else { charts + 1 };
    let heading = format!(
        "  {} {}{}   At 0  −END  Death",
        cell("Who", names),
        cell("Stamina", charts),
        cell("Ends at", ends)
    );
    put(
        canvas,
        take_top(&mut area, 1),
        0,
        &Line::styled(heading, theme::QUIET),
    );
    let rows = people.len().min((usize::from(area.height) / 2).max(1));
    let rows = take_top(&mut area, rows);
    list(canvas, rows, people.len(), cursor, |at| {
        let it = &people[at];
        let chance = |chance: f64, style| {
            Span::styled(
                format!("{:>7}", percent(chance)),
                if chance > 0.0 { style } else { theme::QUIET },
            )
        };
        Line::from(vec![
            marker(at == cursor),
            Span::styled(
                cell(campaign.name(it.who), names),
                theme::only(theme::CURSOR, at == cursor),
            ),
            Span::styled(
                format!(
                    " {}",
                    cell(
                        &forecast::chart(it, campaign, charts.saturating_sub(1)),
                        charts
                    )
                ),
                theme::ACCENT,
            ),
            Span::raw(cell(&forecast::ending(it), ends)),
            chance(it.exhausted, theme::WARNING),
            chance(it.end_damage, theme::WARNING),
            chance(it.death, theme::BAD.patch(theme::STRONG)),
        ])
    });
    let groups = forecast::groups(forecast, campaign)
        .into_iter()
        .flat_map(|(tone, text)| wrapped(&text, theme::toned(tone), area.width));
    let gap = (area.height > 12).then(Line::default);
    let mut area = put_all(
        canvas,
        area,
        &gap.clone()
            .into_iter()
            .chain(groups)
            .chain(gap)
            .collect::<Vec<_>>(),
    );
    if area.height < 7 {
        let line = forecast::chart(&people[cursor], campaign, width.saturating_sub(names + 1));
        put(
            canvas,
            area,
            0,
            &vec![
                Span::styled(
                    cell(campaign.name(people[cursor].who), names + 1),
                    theme::HEADING,
                ),
                Span::styled(line, theme::ACCENT),
            ]
            .into(),
        );
    } else {
        let name = Span::styled(
            format!("{}'s Stamina", campaign.name(people[cursor].who)),
            theme::HEADING,
        );
        put(
            canvas,
            take_top(&mut area, 1),
            0,
            &vec![name, Span::styled("  ░ 8 runs in 10", theme::QUIET)].into(),
        );
        chart(canvas, area, &people[cursor], forecast, campaign);
    }
}

fn chart(
    canvas: &mut Canvas,
    area: Rect,
    prospect: &Prospect,
    forecast: &Forecast,
    campaign: &Campaign,
) {
    let top = campaign
        .character(prospect.who)
        .map_or(1, |it| it.sheet.total_stamina.max(1));
    let column = |share: f64| {
        let point = prospect
            .stamina
            .get((share * prospect.stamina.len().saturating_sub(1) as f64).round() as usize);
        let [low, value, high] = point?.map(f64::from);
        Some(Column { low, value, high })
    };
    let ends = [forecast.from, forecast.to].map(|at| at.day_and_month());
    Chart {
        top: top.into(),
        ends,
        style: theme::GOOD,
        column: &column,
    }
    .draw(canvas, area);
}
