//! House rules: every figure that is a ruling or an estimate, beside its default.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::Line,
};

use crate::{
    command::{FilledForm, Given, Task, table::reference::HOUSE},
    refusal::Result,
    rules::{Ruleset, house::Setting},
    tui::{
        keys::{Common, KeySet, Mode, Motion, Press, key},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Choices, Columns, Footer, Lines, Window, cells, divider, popup},
    },
};

#[derive(Clone, Copy)]
enum Action {
    Default,
    Save,
    Load,
    Undo,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "settings",
    title: "House rules",
    bindings: &[
        key(Action::Default, "x", "default", "Back to the default").footer("default"),
        key(
            Action::Save,
            "S",
            "save",
            "Keep these rules for new campaigns",
        )
        .footer("save for new campaigns"),
        key(Action::Load, "L", "load", "Take the saved rules").footer("load"),
        key(Action::Undo, "u", "undo", "Undo").footer("undo"),
    ],
};

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS])
}

pub struct Settings {
    all: Vec<Setting>,
    cursor: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            all: Setting::all().collect(),
            cursor: 0,
        }
    }
}

/// Which of a setting's choices is in force.
fn chosen(setting: Setting, rules: &Ruleset) -> Option<usize> {
    setting
        .choices()
        .iter()
        .position(|word| *word == setting.get(rules))
}

impl Overlay for Settings {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "change")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        let setting = self.all[self.cursor];
        let rules = &context.campaign().rules;
        let words = setting.choices();
        Ok(match (press.action(&KEYS), press.common) {
            (Some(Action::Default), _) if rules.is_changed(setting) => {
                Reply::run(Task::house_rule(setting, None))
            }
            (Some(Action::Save), _) => Reply::run(Task::save_house_rules()),
            (Some(Action::Load), _) => Reply::run(Task::load_house_rules()),
            (Some(Action::Undo), _) => Reply::run(Task::undo()),
            (_, Some(Common::Accept)) => {
                Reply::form(FilledForm::new(&HOUSE).with("rule", Given::text(setting.name())))
            }
            (_, Some(Common::Move(Motion::Column(way)))) if !words.is_empty() => {
                let next = way.around(chosen(setting, rules).unwrap_or(0), words.len());
                Reply::run(Task::house_rule(setting, Some(words[next])))
            }
            (_, Some(Common::Move(motion))) => {
                self.cursor = motion.along(self.cursor, self.all.len());
                Reply::Stay
            }
            _ => Reply::Stay,
        })
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let rules = &context.campaign().rules;
        let title = "House rules (~ is our estimate, * is changed)";
        let inside = popup(
            frame,
            area,
            title,
            Size::new(108, cells(self.all.len() + 3)),
        );
        let [list, foot] = Layout::vertical([Fill(1), Length(3)]).areas(inside);

        let window = Window::with_cursor(Some(self.cursor), self.all.len(), list);
        let columns = Columns::after_marker(list, [Length(22), Length(10), Fill(1)]);
        let rows = self.all[window.rows()].iter().map(|setting| {
            let star = if rules.is_changed(*setting) { " *" } else { "" };
            columns.row([
                setting.name().into(),
                Line::styled(setting.get(rules) + star, theme::STRONG),
                Line::styled(setting.help(), theme::QUIET),
            ])
        });
        window.render_table(columns.marked_table(rows), 0, list, frame.buffer_mut());

        let setting = self.all[self.cursor];
        let help = format!(
            "{}. Default: {}",
            setting.help(),
            setting.get(Ruleset::book())
        );
        let words: Vec<_> = setting.choices().iter().map(ToString::to_string).collect();
        let choices = Choices {
            words: &words,
            chosen: chosen(setting, rules),
        };
        let foot = divider(frame, foot);
        frame.render_widget(
            Lines::new(vec![help.into(), choices.line(foot.width)]),
            foot,
        );
    }

    fn outlives_commands(&self) -> bool {
        true
    }
}
