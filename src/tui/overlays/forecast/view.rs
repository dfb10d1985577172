//! Draws each plan: everyone's chances, the provisions, and one character's Stamina over time.

use std::sync::atomic::Ordering::Relaxed;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::LineGauge,
};

use super::ForecastView;
use crate::{
    campaign::{
        Campaign,
        forecast::{Forecast, RUNS},
        view,
    },
    pages::forecast,
    rules::Duration,
    tui::{
        keys::{ALWAYS, Common, Keymap},
        theme,
        widgets::{
            BAND, BandChart, Columns, Focus, Lines, MIDDLE, Window, cells, panel, widest, wrapped,
        },
    },
    wording::percent,
};

/// The fewest rows in which a full chart is worth drawing.
const CHART_ROWS: u16 = 7;
/// From this width on, thirst and hunger have columns.
const WIDE: u16 = 50;

impl ForecastView {
    pub(super) fn render_plans(&self, frame: &mut Frame, area: Rect, keymap: &Keymap) {
        let field_rows = if self.typing.is_some() { 3 } else { 0 };
        let [heading, body, below] =
            Layout::vertical([Length(1), Fill(1), Length(field_rows)]).areas(area);
        frame.render_widget(self.heading(), heading);
        if let Some(field) = &self.typing {
            let inside = panel(
                frame,
                below,
                "Commands with ; between, such as: stock water=+20L; ration all food=half",
                Focus::Here,
            );
            field.render(frame, inside, "");
        }
        let Some(Ok(results)) = self.results.result() else {
            return self.render_progress(frame, body);
        };
        let sides = Layout::horizontal(results.iter().map(|_| Fill(1))).split(body);
        for (index, (campaign, forecast)) in results.iter().enumerate() {
            let focus = if index + 1 == results.len() {
                Focus::Here
            } else {
                Focus::Elsewhere
            };
            let inside = panel(frame, sides[index], self.plans.title(index), focus);
            if let Some(last) = forecast.characters.len().checked_sub(1) {
                PlanView {
                    forecast,
                    campaign,
                    cursor: self.cursor.min(last),
                }
                .render(frame, inside);
            } else {
                let text = format!(
                    "There is nobody to forecast. {} goes back.",
                    keymap.key_for(&ALWAYS, Common::Cancel)
                );
                frame.render_widget(Line::styled(text, theme::QUIET), inside);
            }
        }
    }

    fn heading(&self) -> Lines<'static> {
        let to = self.plans.to.floor(Duration::MINUTE);
        let ahead = to - self.plans.campaign.now.floor(Duration::MINUTE);
        Lines::one(vec![
            Span::styled(
                format!(" Forecast to {}, {ahead} ahead", to.brief()),
                theme::STRONG,
            ),
            Span::styled(format!(" · {RUNS} runs · nothing is saved"), theme::QUIET),
        ])
    }

    fn render_progress(&self, frame: &mut Frame, area: Rect) {
        let inside = panel(frame, area, "Forecast", Focus::Here);
        if let Some(Err(refusal)) = self.results.result() {
            return frame.render_widget(
                Lines::new(wrapped(&refusal.to_string(), theme::BAD, inside.width)),
                inside,
            );
        }
        let total = self.plans.total_runs();
        let done = self.progress.done.load(Relaxed).min(total);
        let gauge = LineGauge::default()
            .ratio(f64::from(done) / f64::from(total))
            .label(format!("{done:>4} of {total} runs"));
        frame.render_widget(
            gauge
                .filled_style(theme::ACCENT)
                .unfilled_style(theme::BORDER),
            inside,
        );
    }
}

struct PlanView<'a> {
    forecast: &'a Forecast,
    campaign: &'a Campaign,
    cursor: usize,
}

impl PlanView<'_> {
    fn render(&self, frame: &mut Frame, area: Rect) {
        let rows =
            cells(self.forecast.characters.len()).min((area.height.saturating_sub(1) / 2).max(1));
        let mut groups = Vec::new();
        for (tone, text) in forecast::groups(self.forecast, self.campaign) {
            groups.extend(wrapped(&text, theme::toned(tone), area.width));
        }
        let groups = Lines::new(groups);
        let (tone, answer) = forecast::answer(self.forecast, self.campaign);
        let answer = Lines::new(wrapped(&answer, theme::toned(tone).bold(), area.width));
        let [top, area] = Layout::vertical([Length(answer.height()), Fill(1)]).areas(area);
        frame.render_widget(answer, top);
        let gap = if area.height > rows + 13 { 1 } else { 0 };
        let [table, words, chart] =
            Layout::vertical([Length(rows + 1), Length(groups.height()), Fill(1)])
                .spacing(gap)
                .areas(area);
        self.render_table(frame, table);
        frame.render_widget(groups, words);
        self.render_chart(frame, chart);
    }

    /// Thirst and hunger, the final Stamina, then a small chart for each, come in as there is room.
    fn render_table(&self, frame: &mut Frame, area: Rect) {
        let people = &self.forecast.characters;
        let names = widest(
            people
                .iter()
                .map(|prospect| self.campaign.name(prospect.who)),
        )
        .clamp(4, (area.width / 5).max(4));
        let needs = if area.width >= WIDE { 6 } else { 0 };
        let ends = if area.width >= names + 52 { 13 } else { 0 };
        let charts = match area.width.saturating_sub(names + 53) {
            ..8 => 0,
            room => room.min(60),
        };
        let columns = Columns::after_marker(
            area,
            [
                Length(names),
                Length(charts),
                Length(ends),
                Length(needs),
                Length(needs),
                Length(6),
                Length(6),
                Length(6),
            ],
        );
        let [heading, list] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let right = |name| Line::raw(name).right_aligned();
        frame.render_widget(
            columns.heading([
                "Who".into(),
                "Stamina".into(),
                "Now → end".into(),
                right("Thirst"),
                right("Hunger"),
                right("At 0"),
                right("−END"),
                right("Death"),
            ]),
            heading,
        );

        let window = Window::with_cursor(Some(self.cursor), people.len(), list);
        let rows = people[window.rows()].iter().map(|prospect| {
            columns.row([
                self.campaign.name(prospect.who).into(),
                Line::styled(
                    forecast::chart(prospect, self.campaign, charts.into()),
                    theme::ACCENT,
                ),
                forecast::ending(prospect).into(),
                chance(prospect.dehydrated, theme::WARNING),
                chance(prospect.hungry, theme::WARNING),
                chance(prospect.exhausted, theme::WARNING),
                chance(prospect.end_damage, theme::WARNING),
                chance(prospect.death, theme::BAD.bold()),
            ])
        });
        window.render_table(columns.marked_table(rows), 0, list, frame.buffer_mut());
    }

    fn render_chart(&self, frame: &mut Frame, mut area: Rect) {
        let prospect = &self.forecast.characters[self.cursor];
        let name = self.campaign.name(prospect.who);
        if area.width < WIDE {
            let [needs, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
            frame.render_widget(
                Lines::one(format!(
                    "{name}: thirst {}, hunger {}",
                    percent(prospect.dehydrated),
                    percent(prospect.hungry)
                )),
                needs,
            );
            area = below;
        }
        if area.height < CHART_ROWS {
            let name = Span::styled(format!("{name} "), theme::HEADING);
            let line = forecast::chart(
                prospect,
                self.campaign,
                usize::from(area.width).saturating_sub(name.width()),
            );
            return frame.render_widget(
                Lines::one(vec![name, Span::styled(line, theme::ACCENT)]),
                area,
            );
        }
        let [heading, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let title = vec![
            Span::styled(format!("{name}'s Stamina"), theme::HEADING),
            Span::styled(
                format!("  {MIDDLE} likeliest  {BAND} 8 runs in 10"),
                theme::QUIET,
            ),
        ];
        frame.render_widget(Lines::one(title), heading);
        let top = self
            .campaign
            .characters
            .find(prospect.who)
            .map_or(1, |character| character.sheet.total_stamina.max(1));
        let span = view::Span {
            from: self.forecast.from,
            to: self.forecast.to,
        };
        frame.render_widget(
            BandChart {
                points: &prospect.stamina,
                top,
                span,
            },
            below,
        );
    }
}

fn chance(chance: f64, style: Style) -> Line<'static> {
    Line::styled(
        percent(chance),
        if chance > 0.0 { style } else { theme::QUIET },
    )
    .right_aligned()
}
