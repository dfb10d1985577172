//! The first screen: the campaigns, most recent first, then a new one and the example.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    Canvas, Screen,
    keys::{Action, Keymap, Mode, Motion, Stroke, Way},
    theme,
    widgets::{
        PageView, TextField, columns,
        footer::{
            Hint, {self},
        },
        framed, list, marker, popup, put, take_top,
    },
};
use crate::{
    input::{Value, lookup},
    pages::{Page, Tone, party},
    refusal::Result,
    rules::Instant,
    store::{
        Access, Store,
        library::{EXAMPLE, Library, Listing, Section},
    },
};

pub struct Picker {
    library: Library,
    keymap: Keymap,
    section: Section,
    rows: Vec<Row>,
    cursor: usize,
    /// The page beside the list, and the row that it is for.
    preview: Option<(usize, PageView)>,
    asking: Option<Question>,
    status: Option<Result<String>>,
    done: bool,
    pub opened: Option<Store>,
}

enum Row {
    Campaign(Box<Listing>),
    New,
    Example,
}

struct Question {
    /// New, Rename or Copy.
    action: Action,
    fields: Vec<(&'static str, TextField)>,
    cursor: usize,
}

impl Picker {
    pub fn new(library: Library, keymap: Keymap) -> Self {
        let mut picker = Self {
            library,
            keymap,
            section: Section::Active,
            rows: Vec::new(),
            cursor: 0,
            preview: None,
            asking: None,
            status: None,
            done: false,
            opened: None,
        };
        picker.list();
        picker
    }

    fn list(&mut self) {
        let listings = self.library.list(self.section);
        let example = listings
            .iter()
            .all(|it| !lookup::same(&it.name, EXAMPLE))
            .then_some(Row::Example);
        let offers = [Row::New]
            .into_iter()
            .chain(example)
            .filter(|_| self.section == Section::Active);
        self.rows = listings
            .into_iter()
            .map(|it| Row::Campaign(it.into()))
            .chain(offers)
            .collect();
        (self.cursor, self.preview) = (0, None);
    }

    fn mode(&self) -> Mode {
        if self.asking.is_some() {
            Mode::Typing
        } else {
            Mode::Picker
        }
    }

    fn listing(&self) -> Option<&Listing> {
        if let Some(Row::Campaign(listing)) = self.rows.get(self.cursor) {
            Some(listing)
        } else {
            None
        }
    }

    fn ask(&mut self, action: Action, name: &str) {
        let start = (action == Action::New).then(|| {
            (
                "Starts  ",
                TextField::new(&format!("{} 0600", Instant::CAMPAIGN_START.with_year())),
            )
        });
        self.asking = Some(Question {
            action,
            fields: [("Name    ", TextField::new(name))]
                .into_iter()
                .chain(start)
                .collect(),
            cursor: 0,
        });
    }

    fn open(&mut self, store: Result<Store>) -> Result<()> {
        (self.opened, self.done) = (Some(store?), true);
        Ok(())
    }

    fn answer(&mut self, action: Action, answers: &[String]) -> Result<()> {
        let name = String::read(&answers[0])?;
        let Some(folder) = self
            .listing()
            .map(|it| it.folder.clone())
            .filter(|_| action != Action::New)
        else {
            let start = answers
                .get(1)
                .map(|it| it.trim())
                .filter(|it| !it.is_empty());
            return self.open(Store::open(
                &self.library.create(&name, start)?,
                Access::Write,
            ));
        };
        if action == Action::Rename {
            self.library.rename(&folder, &name)?;
        } else {
            let store = Store::open(&folder, Access::Write)?;
            self.library.fork(&store, store.last(), &name)?;
        }
        self.asking = None;
        self.list();
        Ok(())
    }

    fn act(&mut self, action: Action, stroke: &Stroke) -> Result<()> {
        if let Some(question) = self.asking.as_mut().filter(|_| action != Action::Quit) {
            match action {
                Action::Cancel => self.asking = None,
                Action::Accept => {
                    let (action, answers): (_, Vec<_>) = (
                        question.action,
                        question.fields.iter().map(|(_, it)| it.text()).collect(),
                    );
                    self.answer(action, &answers)?;
                }
                Action::Tab(way) | Action::Move(Motion::Row(way)) => {
                    question.cursor = way.round(question.cursor, question.fields.len())
                }
                _ => drop(question.fields[question.cursor].1.edit(stroke)),
            }
            return Ok(());
        }
        let other = if self.section == Section::Active {
            Section::Archived
        } else {
            Section::Active
        };
        match (action, self.rows.get(self.cursor)) {
            _ if action == Action::Archived
                || (action, self.section) == (Action::Cancel, Section::Archived) =>
            {
                self.section = other;
                self.list();
            }
            (Action::Quit | Action::Cancel, _) => self.done = true,
            (Action::Help, _) => {
                self.preview = Some((self.cursor, PageView::new(self.keymap.help(Mode::Picker))))
            }
            (Action::New, _) | (Action::Accept, Some(Row::New)) => self.ask(Action::New, ""),
            (Action::Accept, Some(Row::Example)) => {
                self.open(self.library.open(EXAMPLE, Access::Write))?
            }
            (Action::Accept, Some(Row::Campaign(it))) => {
                self.open(Store::open(&it.folder, Access::Write))?
            }
            (Action::Rename, Some(Row::Campaign(it))) => self.ask(action, &it.name.clone()),
            (Action::Copy, Some(Row::Campaign(it))) => {
                self.ask(action, &format!("{} copy", it.name))
            }
            (Action::Archive, Some(Row::Campaign(it))) => {
                self.status = Some(Ok(format!(
                    "Moved to {}",
                    self.library.file_under(&it.name, other)?.display()
                )));
                self.list();
            }
            (Action::Move(page @ Motion::Page(_)), _) => self
                .preview
                .iter_mut()
                .for_each(|(_, view)| view.scroll(page)),
            (Action::Move(motion), _) => self.cursor = motion.along(self.cursor, self.rows.len()),
            _ => {}
        }
        Ok(())
    }

    fn page(&self) -> Page {
        let mut page = Page::new("veyrath");
        match self.rows.get(self.cursor) {
            Some(Row::Campaign(it)) => match &it.campaign {
                Ok(campaign) => return party::page(campaign),
                Err(refusal) => page.toned(Tone::Warning, refusal.to_string()),
            },
            Some(Row::New) => page.text(format!("Start with an empty party. It needs only a name.\n\nCampaigns are kept in {}, and every step is saved as it happens.", self.library.dir.display())),
            Some(Row::Example) => page.text("The Glass Road: five surveyors and a mule, three sessions into a desert crossing. The party is split, and the water is going.\n\nYou play a copy, so try anything."),
            None => page.text("The archive is empty."),
        }
        page
    }

    /// The list, and the page beside or under it.
    fn split(&self, screen: Rect) -> (Rect, Rect) {
        let mut body = footer::body(screen);
        if body.width >= 110 {
            columns(body, 44, 0)
        } else {
            (take_top(&mut body, (self.rows.len() + 2).clamp(3, 9)), body)
        }
    }
}

impl Screen for Picker {
    fn press(&mut self, stroke: &Stroke) {
        self.status = None;
        if let Err(refusal) = self.act(self.keymap.action(self.mode(), stroke), stroke) {
            self.status = Some(Err(refusal));
        }
    }

    fn fit(&mut self, screen: Rect) {
        let (cursor, area) = (self.cursor, self.split(screen).1);
        let (_, mut view) = self
            .preview
            .take()
            .filter(|(row, _)| *row == cursor)
            .unwrap_or_else(|| (cursor, PageView::new(self.page())));
        view.fit(area.width.saturating_sub(4), area.height.saturating_sub(2));
        self.preview = Some((cursor, view));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (left, right) = self.split(canvas.area());
        let inside = framed(
            canvas,
            left,
            if self.section == Section::Active {
                "Campaigns"
            } else {
                "Archive"
            }
            .into(),
            true,
        );
        let names = usize::from(inside.width).saturating_sub(19).min(40);
        list(canvas, inside, self.rows.len(), self.cursor, |at| {
            let (name, played, style) = match &self.rows[at] {
                Row::Campaign(it) => (it.name.as_str(), it.last_played(), theme::STRONG),
                Row::New => ("New campaign", String::new(), theme::ACCENT),
                Row::Example => ("The example campaign", String::new(), theme::ACCENT),
            };
            let name = Span::styled(
                super::widgets::cell(name, names),
                if at == self.cursor {
                    theme::CURSOR
                } else {
                    style
                },
            );
            Line::from(vec![
                marker(at == self.cursor),
                name,
                Span::styled(format!(" {played}"), theme::QUIET),
            ])
        });
        if let Some((_, view)) = &self.preview {
            let inside = framed(canvas, right, view.page.title.as_str().into(), false);
            view.draw(canvas, inside);
        }
        if let Some(Question {
            action,
            fields,
            cursor,
        }) = &self.asking
        {
            let title = [(Action::New, "New campaign"), (Action::Rename, "Rename")]
                .iter()
                .find(|it| it.0 == *action)
                .map_or("Copy", |it| it.1);
            let mut inside = popup(
                canvas,
                footer::body(canvas.area()),
                title,
                (56, fields.len()),
            );
            for (at, (label, field)) in fields.iter().enumerate() {
                match take_top(&mut inside, 1) {
                    row if at == *cursor => {
                        field.draw(canvas, row, &Line::styled(*label, theme::HEADING))
                    }
                    row => put(
                        canvas,
                        row,
                        0,
                        &Line::raw(format!("{label}{}", field.shown())),
                    ),
                }
            }
        }
        match &self.status {
            Some(Ok(text)) => footer::status(canvas, text, theme::PLAIN),
            Some(Err(refusal)) => footer::status(canvas, &format!("✗ {refusal}"), theme::BAD),
            None => {}
        }
        const ASKING: &[Hint] = &[
            (&[Action::Accept], "do it"),
            (&[Action::Tab(Way::On)], "next field"),
            (&[Action::Cancel], "cancel"),
        ];
        footer::keys(
            canvas,
            &self.keymap,
            self.mode(),
            if self.asking.is_some() {
                ASKING
            } else {
                &[(&[Action::Accept], "open")]
            },
        );
    }

    fn is_done(&self) -> bool {
        self.done
    }
}
