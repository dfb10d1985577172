//! What the picker asks before it makes, renames or copies a campaign.

use std::path::PathBuf;

use ratatui::{
    Frame,
    layout::{Rect, Size},
    text::Span,
};

use crate::{
    input::Value,
    refusal::Result,
    rules::Instant,
    store::{Access, Store, library::Library},
    tui::{
        keys::{Common, Motion, Press},
        theme,
        widgets::{Focus, Lines, TextField, popup},
    },
};

pub enum Purpose {
    New,
    /// With the campaign's folder.
    Rename(PathBuf),
    Copy(PathBuf),
}

pub struct Question {
    purpose: Purpose,
    name: TextField,
    /// When a new campaign starts.
    start: Option<TextField>,
    cursor: Row,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Name,
    Start,
}

impl Question {
    pub fn new(purpose: Purpose, name: &str) -> Self {
        let start = match purpose {
            Purpose::New => {
                let morning = format!("{} 0600", Instant::CAMPAIGN_START.with_year());
                Some(TextField::new(&morning))
            }
            Purpose::Rename(_) | Purpose::Copy(_) => None,
        };
        Self {
            purpose,
            name: TextField::new(name),
            start,
            cursor: Row::Name,
        }
    }

    pub fn press(&mut self, press: &Press) {
        if let Some(Common::Tab(_) | Common::Move(Motion::Row(_))) = press.common {
            self.cursor = match self.cursor {
                Row::Name if self.start.is_some() => Row::Start,
                _ => Row::Name,
            };
            return;
        }
        let field = match &mut self.start {
            Some(start) if self.cursor == Row::Start => start,
            _ => &mut self.name,
        };
        field.edit(press.stroke);
    }

    /// Acts on the answers. A new campaign comes back open.
    pub fn answer(&self, library: &Library) -> Result<Option<Store>> {
        let name = String::read(&self.name.text())?;
        match &self.purpose {
            Purpose::New => {
                let start = self.start.as_ref().map(TextField::text).unwrap_or_default();
                let start = match start.trim() {
                    "" => None,
                    typed => Some(typed),
                };
                let folder = library.create(&name, start)?;
                return Store::open(&folder, Access::Write).map(Some);
            }
            Purpose::Rename(folder) => {
                library.rename(folder, &name)?;
            }
            Purpose::Copy(folder) => {
                let store = Store::open(folder, Access::Write)?;
                library.fork(&store, store.last(), &name)?;
            }
        }
        Ok(None)
    }

    pub fn render(&self, frame: &mut Frame, area: Rect) {
        let title = match self.purpose {
            Purpose::New => "New campaign",
            Purpose::Rename(_) => "Rename",
            Purpose::Copy(_) => "Copy",
        };
        let height = if self.start.is_some() { 2 } else { 1 };
        let inside = popup(frame, area, title, Size::new(56, height));
        let mut rows = inside.rows();
        if let Some(row) = rows.next() {
            render_field(frame, row, "Name    ", &self.name, self.focus_of(Row::Name));
        }
        if let Some(start) = &self.start
            && let Some(row) = rows.next()
        {
            render_field(frame, row, "Starts  ", start, self.focus_of(Row::Start));
        }
    }

    fn focus_of(&self, row: Row) -> Focus {
        if self.cursor == row {
            Focus::Here
        } else {
            Focus::Elsewhere
        }
    }
}

fn render_field(frame: &mut Frame, area: Rect, label: &str, field: &TextField, focus: Focus) {
    match focus {
        Focus::Here => field.render(frame, area, Span::styled(label, theme::HEADING)),
        Focus::Elsewhere => {
            let text = format!("{label}{}", field.shown());
            frame.render_widget(Lines::one(text), area);
        }
    }
}
