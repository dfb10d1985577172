//! The party in marching order, each group under its weather and provisions.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::{
    campaign::{CharacterId, derived::journey::Verdict, view::PartyView},
    pages::{Page, bar, glance, party, provisions},
    tui::{
        Canvas,
        keys::{Action, Pane},
        theme,
        widgets::{cell, list, marker, put, put_all, take_top},
    },
    wording::capitalized,
};

pub enum Row {
    Line(Line<'static>),
    Member(Box<Member>),
}

pub struct Member {
    id: CharacterId,
    name: String,
    active: bool,
    stamina: (u8, u8),
    end: (u8, u8),
    penalty: String,
    sup: String,
    /// What they are doing and carrying, for a wide pane.
    more: String,
    ailments: String,
    jobs: String,
}

pub fn rows(party: &PartyView) -> Vec<Row> {
    let mut rows = Vec::new();
    for group in &party.groups {
        let store = |staple, days: Option<f64>| {
            let days = days?;
            let (sign, style) = if days < 1.0 {
                (" !", theme::BAD)
            } else {
                ("", theme::only(theme::WARNING, days < 2.0))
            };
            Some(Span::styled(
                format!("{staple} {}{sign}", provisions::days_left(days)),
                style,
            ))
        };
        let parts = [
            Some(Span::styled(
                glance::weather(group),
                theme::only(theme::WARNING, group.climate.is_some()),
            )),
            store("water", group.water_days),
            store("food", group.food_days),
            (!group.place.is_empty() && group.journey.as_ref().is_none_or(|it| it.covered.0 == 0))
                .then(|| Span::styled(group.place.clone(), theme::QUIET)),
        ];
        let parts = parts
            .into_iter()
            .flatten()
            .flat_map(|part| [Span::styled(" · ", theme::QUIET), part]);
        rows.push(Row::Line(
            std::iter::once(Span::styled(group.name.clone(), theme::HEADING))
                .chain(parts)
                .collect(),
        ));
        let mut warnings = group.rota_warnings.clone();
        if let Some(journey) = &group.journey {
            let mut line = Line::raw(format!("  {}", glance::progress(journey, party.now)));
            if journey.verdict == Verdict::Lasts {
                line.push_span(Span::styled(
                    format!(" · {}", journey.verdict),
                    theme::QUIET,
                ));
            } else {
                warnings.insert(0, capitalized(&journey.verdict.to_string()));
            }
            rows.push(Row::Line(line));
        }
        for it in &group.members {
            rows.push(Row::Member(Box::new(Member {
                id: it.id,
                name: it.name.clone(),
                active: it.is_active(),
                stamina: (it.stamina.now, it.stamina.full),
                end: (it.end.now, it.end.full),
                penalty: glance::penalty(it),
                sup: glance::sup(it),
                more: format!("{:<8}{:<14}", it.activity, it.load.to_string()),
                ailments: glance::conditions(it, group.climate).join(", "),
                jobs: it.jobs.join(", "),
            })));
        }
        if !warnings.is_empty() {
            rows.push(Row::Line(Line::styled(
                format!("  ! {}", warnings.join(" · ")),
                theme::WARNING,
            )));
        }
    }
    rows
}

/// The widths of the columns that give way.
#[derive(Clone, Copy)]
struct Widths {
    name: usize,
    bar: usize,
    more: bool,
}

impl Member {
    fn line(&self, widths: Widths, cursor: Option<ratatui::style::Style>) -> Line<'_> {
        let ((stamina, total), (end, base)) = (self.stamina, self.end);
        let share = f64::from(stamina) / f64::from(total.max(1));
        let between = if self.ailments.is_empty() || self.jobs.is_empty() {
            ""
        } else {
            ", "
        };
        let line = Line::from(vec![
            marker(cursor.is_some()),
            Span::styled(cell(&self.name, widths.name), cursor.unwrap_or_default()),
            Span::styled(format!(" {}", bar(share, widths.bar)), theme::gauge(share)),
            Span::styled(
                format!(" {stamina:>2}/{total:<2} "),
                theme::STRONG.patch(theme::only(theme::BAD, stamina == 0)),
            ),
            if end < base {
                Span::styled(format!("{:>3} ", format!("{end}/{base}")), theme::BAD)
            } else {
                Span::raw(format!("{end:>3} "))
            },
            Span::styled(format!("{:>4} ", self.penalty), theme::WARNING),
            Span::raw(format!("{:>4}  ", self.sup)),
            Span::raw(if widths.more { self.more.as_str() } else { "" }),
            Span::styled(&self.ailments, theme::WARNING),
            Span::styled(format!("{between}{}", self.jobs), theme::QUIET),
        ]);
        line.style(theme::only(theme::QUIET, !self.active))
    }
}

/// The names of the columns go in the border above `area`.
pub fn table(
    canvas: &mut Canvas,
    area: Rect,
    rows: &[Row],
    cursor: Option<(CharacterId, ratatui::style::Style)>,
) {
    let members = || {
        rows.iter().filter_map(|row| {
            if let Row::Member(it) = row {
                Some(it)
            } else {
                None
            }
        })
    };
    let (width, longest) = (
        usize::from(area.width),
        members().map(|it| it.name.width()).max().unwrap_or(0),
    );
    // Names take whatever the notes do not need.
    let spare = width.saturating_sub(
        members()
            .map(|it| it.ailments.len() + it.jobs.len())
            .max()
            .unwrap_or(0)
            + if width > 100 { 64 } else { 38 },
    );
    let widths = Widths {
        name: longest.min(spare.max(width / 4)).max(8),
        bar: if width > 100 { 12 } else { 8 },
        more: width > 100,
    };
    let gauges = widths.name + widths.bar + 9;
    let labels = [
        (widths.name + 2, " Stamina "),
        (gauges, " END Dice  SUP "),
        (gauges + 15, " Doing   Load "),
    ];
    for (at, label) in labels
        .into_iter()
        .take(if widths.more { 3 } else { 2 })
        .filter(|(at, label)| at + label.len() < width)
    {
        let border = Rect {
            x: area.x + at as u16,
            y: area.y.saturating_sub(1),
            width: label.len() as u16,
            height: 1,
        };
        put(
            canvas,
            border,
            0,
            &Line::styled(label, theme::QUIET.fg(ratatui::style::Color::Reset)),
        );
    }
    let style = |it: &Member| {
        cursor
            .filter(|(id, _)| *id == it.id)
            .map(|(_, style)| style)
    };
    let at = rows
        .iter()
        .position(|row| matches!(row, Row::Member(it) if style(it).is_some()));
    list(
        canvas,
        area,
        rows.len(),
        at.unwrap_or(0),
        |at| match &rows[at] {
            Row::Line(line) => line.clone(),
            Row::Member(it) => it.line(widths, style(it)),
        },
    );
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, view: View) {
    let (board, campaign) = (view.board, &view.board.campaign);
    let Some(selected) = board.cursors.selected else {
        let keys = [
            (
                Action::Form("add"),
                "add a character; only the name is needed",
            ),
            (Action::Prompt("roll "), "roll some dice"),
            (Action::Menu(""), "see every command"),
            (Action::Help, "see every key"),
        ];
        return view.invite(canvas, area, "Nobody is here yet.", &keys);
    };
    let style = if board.cursors.focus == Pane::Party {
        theme::CURSOR
    } else {
        theme::STRONG
    };
    table(
        canvas,
        take_top(&mut area, board.party.len()),
        &board.party,
        Some((selected, style)),
    );
    // Spare rows take what has been recorded of the selected group's arrangements.
    let mut page = Page::default();
    campaign
        .group_of(selected)
        .into_iter()
        .for_each(|group| party::agreements(&mut page, group, campaign));
    let lines: Vec<_> = page
        .lines(usize::MAX)
        .into_iter()
        .map(|(_, line)| Line::styled(line, theme::QUIET))
        .collect();
    let gap = usize::from(usize::from(area.height) > lines.len());
    take_top(&mut area, gap);
    put_all(canvas, area, &lines);
}
