//! The party in marching order, each group under its weather and provisions.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::{
    campaign::{Campaign, Character, CharacterId, Group, Provision, derived::situation::Situation},
    pages::{Page, bar, party, sheet},
    rules::{Grams, Millilitres, exposure::Climate},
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

pub fn rows(campaign: &Campaign) -> Vec<Row> {
    let mut rows = Vec::new();
    for group in campaign.groups.iter() {
        rows.push(Row::Line(heading(group, campaign)));
        let (progress, verdict) = (
            party::progress(group, campaign),
            campaign.provisions_verdict(group),
        );
        let shortage = progress.as_ref().and(verdict.clone().err());
        let verdict = Span::styled(
            verdict.map(|it| format!(" · {it}")).unwrap_or_default(),
            theme::QUIET,
        );
        rows.extend(
            progress.map(|progress| {
                Row::Line(vec![Span::raw(format!("  {progress}")), verdict].into())
            }),
        );
        rows.extend(
            campaign
                .situations(group)
                .map(|(it, situation)| Row::Member(member(it, &situation, group, campaign).into())),
        );
        let warnings: Vec<_> = shortage
            .iter()
            .map(|it| capitalized(it))
            .chain(campaign.rota_warnings(group))
            .collect();
        rows.extend((!warnings.is_empty()).then(|| {
            Row::Line(Line::styled(
                format!("  ! {}", warnings.join(" · ")),
                theme::WARNING,
            ))
        }));
    }
    rows
}

fn heading(group: &Group, campaign: &Campaign) -> Line<'static> {
    let harsh = theme::only(theme::WARNING, climate(group, campaign).is_some());
    let parts = [
        Some(Span::styled(party::weather(group, campaign), harsh)),
        store::<Millilitres>(group, campaign),
        store::<Grams>(group, campaign),
        Some(Span::styled(group.place.clone(), theme::QUIET)).filter(|_| {
            !group.place.is_empty() && group.journey.as_ref().is_none_or(|it| it.covered.0 == 0)
        }),
    ];
    let parts = parts
        .into_iter()
        .flatten()
        .flat_map(|part| [Span::styled(" · ", theme::QUIET), part]);
    std::iter::once(Span::styled(group.name.clone(), theme::HEADING))
        .chain(parts)
        .collect()
}

fn climate(group: &Group, campaign: &Campaign) -> Option<Climate> {
    Climate::at(
        group.temperature(campaign.now),
        group.harsher.into(),
        &campaign.rules,
    )
}

/// Nothing while there is plenty.
fn store<Q: Provision>(group: &Group, campaign: &Campaign) -> Option<Span<'static>> {
    let days = campaign.days_left::<Q>(group)?;
    let (sign, style) = if days < 1.0 {
        (" !", theme::BAD)
    } else {
        ("", theme::only(theme::WARNING, days < 2.0))
    };
    Some(Span::styled(
        format!("{} {}{sign}", Q::STAPLE, party::days_left(days)),
        style,
    ))
}

fn member(it: &Character, situation: &Situation, group: &Group, campaign: &Campaign) -> Member {
    // The group's own line names its weather.
    let shared = climate(group, campaign).map(|it| it.to_string());
    let mut ailments = party::conditions(it, situation, campaign);
    ailments.retain(|ailment| Some(ailment) != shared.as_ref());
    Member {
        id: it.id,
        name: it.name().into(),
        active: it.is_active(),
        stamina: (it.vitals.stamina, it.total_stamina()),
        end: (it.end(), it.sheet.end),
        penalty: party::penalty(it, situation, campaign),
        sup: if it.max_sup() > 0 {
            format!("{}/{}", it.vitals.sup, it.max_sup())
        } else {
            String::new()
        },
        more: format!(
            "{:<8}{:<14}",
            situation.activity,
            sheet::load(it, situation)
        ),
        ailments: ailments.join(", "),
        jobs: party::jobs(it, group, campaign).join(", "),
    }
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
