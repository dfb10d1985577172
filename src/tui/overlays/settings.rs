//! House rules: every figure that is a ruling or an estimate, beside its default.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{CLOSE, Context, Form, Overlay, Reply};
use crate::{
    refusal::Result,
    rules::{Ruleset, house::Setting},
    tui::{
        Canvas,
        keys::{Action, Mode, Motion, Stroke},
        theme,
        widgets::{
            cell, choices, divider, footer::Hint, list, marker, popup, put_all, take_bottom,
        },
    },
};

#[derive(Default)]
pub struct Settings {
    cursor: usize,
}

impl Settings {
    fn setting(&self) -> Setting {
        Setting::all()
            .nth(self.cursor)
            .unwrap_or(Setting::Ruling(0))
    }
}

impl Overlay for Settings {
    fn mode(&self) -> Mode {
        Mode::Settings
    }

    fn hints(&self) -> &[Hint] {
        &[(&[Action::Accept], "change"), CLOSE]
    }

    fn press(&mut self, action: Action, _: &Stroke, cx: &Context) -> Result<Reply> {
        let (setting, rules) = (self.setting(), &cx.campaign().rules);
        let (command, words) = (format!("house {}", setting.name()), setting.choices());
        Ok(match action {
            Action::Accept => Reply::open(Form::new(&command, cx)?),
            Action::Remove if rules.is_changed(setting) => Reply::Run(command + " default"),
            Action::Run(line) => Reply::Run(line.into()),
            Action::Move(Motion::Column(way)) if !words.is_empty() => {
                let at = words
                    .iter()
                    .position(|word| *word == setting.get(rules))
                    .unwrap_or(0);
                Reply::Run(format!("{command} {}", words[way.round(at, words.len())]))
            }
            Action::Move(motion) => {
                self.cursor = motion.along(self.cursor, Setting::all().count());
                Reply::Stay
            }
            _ => Reply::Stay,
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (all, rules): (Vec<_>, _) = (Setting::all().collect(), &cx.campaign().rules);
        let mut inside = popup(
            canvas,
            area,
            "House rules (~ is our estimate, * is changed)",
            (108, all.len() + 3),
        );
        let (setting, foot) = (self.setting(), take_bottom(&mut inside, 3));
        let words: Vec<_> = setting
            .choices()
            .iter()
            .map(|word| word.to_string())
            .collect();
        let help = Line::raw(format!(
            "{}. Default: {}",
            setting.help(),
            setting.get(Ruleset::book())
        ));
        let offered = choices(
            &words,
            words.iter().position(|word| *word == setting.get(rules)),
            foot.width,
        );
        put_all(canvas, foot, &[divider(foot.width), help, offered]);
        list(canvas, inside, all.len(), self.cursor, |at| {
            let (it, current) = (all[at], at == self.cursor);
            let value = it.get(rules) + if rules.is_changed(it) { " *" } else { "" };
            let name = Span::styled(cell(&it.name(), 22), theme::only(theme::CURSOR, current));
            Line::from(vec![
                marker(current),
                name,
                Span::styled(format!(" {value:<11}"), theme::STRONG),
                Span::styled(it.help(), theme::QUIET),
            ])
        });
    }

    fn outlives_commands(&self) -> bool {
        true
    }
}
