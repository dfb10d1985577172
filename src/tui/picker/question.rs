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
        widgets::{Lines, TextField, cells, popup},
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
    on_start: bool,
}

impl Question {
    pub fn new(purpose: Purpose, name: &str) -> Self {
        let start = matches!(purpose, Purpose::New)
            .then(|| TextField::new(&format!("{} 0600", Instant::CAMPAIGN_START.with_year())));
        Self {
            purpose,
            name: TextField::new(name),
            start,
            on_start: false,
        }
    }

    pub fn press(&mut self, press: &Press) {
        match (press.common, &mut self.start) {
            (Some(Common::Tab(_) | Common::Move(Motion::Row(_))), start) => {
                self.on_start = start.is_some() && !self.on_start
            }
            (_, Some(start)) if self.on_start => {
                start.edit(press.stroke);
            }
            _ => {
                self.name.edit(press.stroke);
            }
        }
    }

    /// Acts on the answers. A new campaign comes back open.
    pub fn answer(&self, library: &Library) -> Result<Option<Store>> {
        let name = String::read(&self.name.text())?;
        match &self.purpose {
            Purpose::New => {
                let start = self.start.as_ref().map(TextField::text).unwrap_or_default();
                let folder =
                    library.create(&name, Some(start.trim()).filter(|start| !start.is_empty()))?;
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
        let mut fields = vec![("Name    ", &self.name, !self.on_start)];
        if let Some(start) = &self.start {
            fields.push(("Starts  ", start, self.on_start));
        }
        let inside = popup(frame, area, title, Size::new(56, cells(fields.len())));
        for ((label, field, has_cursor), row) in fields.into_iter().zip(inside.rows()) {
            if has_cursor {
                field.render(frame, row, Span::styled(label, theme::HEADING));
            } else {
                frame.render_widget(Lines::one(format!("{label}{}", field.shown())), row);
            }
        }
    }
}
