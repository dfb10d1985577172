//! One field of a form.

use std::mem;

use ratatui::{Frame, layout::Rect, style::Style, text::Span};

use crate::{
    command::{Given, Param},
    input::lookup,
    tui::{
        keys::{Common, Motion, Press, Stroke, Way},
        theme,
        widgets::{TextField, fit},
    },
};

pub struct Field {
    pub param: &'static Param,
    pub value: Value,
    /// What holds now, shown while there is no value.
    pub present: String,
    pub choices: Vec<Given>,
}

pub enum Value {
    Unset,
    /// Filled in for the GM or chosen from a list, so typing replaces it.
    Offered(Given),
    Typed(TextField),
}

impl Field {
    pub fn new(param: &'static Param, given: Option<Given>) -> Self {
        Self {
            param,
            value: given.map_or(Value::Unset, Value::Offered),
            present: String::new(),
            choices: Vec::new(),
        }
    }

    pub fn is_set(&self) -> bool {
        !matches!(self.value, Value::Unset)
    }

    pub fn text(&self) -> String {
        match &self.value {
            Value::Unset => self.present.clone(),
            Value::Offered(given) => given.text.clone(),
            Value::Typed(field) => field.text(),
        }
    }

    pub fn is_missing(&self) -> bool {
        self.param.required && self.text().trim().is_empty()
    }

    /// What it gives the command. One that is optional and unchanged gives nothing.
    pub fn given(&self) -> Option<Given> {
        let text = self.text();
        let is_needed = self.param.required && !text.is_empty();
        if text == self.present && !is_needed {
            return None;
        }
        match &self.value {
            Value::Offered(given) => Some(given.clone()),
            _ => Some(Given::text(text.trim())),
        }
    }

    /// Which of its choices it holds. Two may read alike, so the very one comes first.
    pub fn chosen(&self) -> Option<usize> {
        if let Value::Offered(given) = &self.value
            && let Some(index) = self.choices.iter().position(|choice| choice == given)
        {
            return Some(index);
        }
        self.choices
            .iter()
            .position(|choice| lookup::same(&choice.text, &self.text()))
    }

    /// Left and Right go through the choices, unless the GM is typing something else.
    pub fn is_choosing(&self) -> bool {
        let is_typing = matches!(self.value, Value::Typed(_))
            && !self.text().is_empty()
            && self.chosen().is_none();
        !self.choices.is_empty() && !is_typing
    }

    fn choose(&mut self, way: Way) {
        let next = match (self.chosen(), way) {
            (Some(chosen), _) => self.choices.get(way.around(chosen, self.choices.len())),
            (None, Way::Forward) => self.choices.first(),
            (None, Way::Back) => self.choices.last(),
        };
        if let Some(choice) = next {
            self.value = Value::Offered(choice.clone());
        }
    }

    /// A key that changes it: by choosing, by Space on a yes or no, or by typing.
    pub fn press(&mut self, press: &Press) {
        match press.common {
            Some(Common::Move(Motion::Column(way))) if self.is_choosing() => self.choose(way),
            None if self.param.is_yes_or_no() && press.stroke.letter() == Some(' ') => {
                self.choose(Way::Forward)
            }
            None | Some(Common::Move(Motion::Column(_))) => self.edit(press.stroke),
            Some(Common::Newline) => self.break_line(),
            Some(_) => {}
        }
    }

    /// `unset` is the style of a value that only shows what holds now.
    pub fn render(&self, frame: &mut Frame, area: Rect, is_current: bool, unset: Style) {
        let style = match &self.value {
            Value::Typed(typed) if is_current => return typed.render(frame, area, ""),
            _ if is_current => theme::CURSOR,
            Value::Unset => unset,
            _ => theme::STRONG,
        };
        frame.render_widget(
            fit(
                Span::styled(self.text().replace('\n', "↵"), style),
                area.width,
            ),
            area,
        );
        if is_current && !area.is_empty() {
            frame.set_cursor_position(area.as_position());
        }
    }

    /// Typing replaces what is shown, and any other key edits it.
    fn edit(&mut self, stroke: &Stroke) {
        let types = stroke.letter().is_some() || matches!(stroke, Stroke::Paste(_));
        let start = if types { String::new() } else { self.text() };
        self.type_after(&start, |field| {
            field.edit(stroke);
        });
    }

    fn break_line(&mut self) {
        self.type_after(&self.text(), |field| field.insert("\n"));
    }

    /// `start` is the text to begin with, if the GM has not typed here yet.
    fn type_after(&mut self, start: &str, change: impl FnOnce(&mut TextField)) {
        let mut field = match mem::replace(&mut self.value, Value::Unset) {
            Value::Typed(field) => field,
            _ => TextField::new(start),
        };
        change(&mut field);
        self.value = Value::Typed(field);
    }
}
