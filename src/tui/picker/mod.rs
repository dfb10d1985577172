//! The first screen: the campaigns, most recent first, then a new one and the example.

mod question;

use question::{Purpose, Question};
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use crate::{
    input::lookup,
    pages::{Page, Tone, party},
    refusal::Result,
    store::{
        Access, Store,
        library::{EXAMPLE, Library, Listing, Section},
    },
    tui::{
        Screen,
        keys::{Common, KeySet, Keymap, Mode, Motion, Press, Stroke, key},
        theme,
        widgets::{Columns, Focus, Footer, PageView, Status, Window, cells, panel},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    New,
    Rename,
    Copy,
    Archive,
    OtherSection,
    Quit,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "picker",
    title: "Campaign picker",
    bindings: &[
        key(Action::New, "n", "new", "Make a campaign").footer("new"),
        key(Action::Rename, "r", "rename", "Rename it").footer("rename"),
        key(Action::Copy, "c", "copy", "Copy it").footer("copy"),
        key(
            Action::Archive,
            "a",
            "archive",
            "Archive it, or bring it back",
        )
        .footer("archive"),
        key(
            Action::OtherSection,
            "Tab",
            "archived",
            "Show the archive, or leave it",
        )
        .footer("archived"),
        key(Action::Quit, "q", "quit", "Quit").footer("quit"),
    ],
};

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS])
}

pub struct Picker {
    library: Library,
    keymap: Keymap,
    section: Section,
    choices: Vec<Choice>,
    cursor: usize,
    /// The page beside the list. None once the cursor has moved, until the next frame.
    preview: Option<PageView>,
    asking: Option<Question>,
    status: Option<Status>,
    quit: bool,
    pub opened: Option<Store>,
}

enum Choice {
    Campaign(Box<Listing>),
    New,
    Example,
}

impl Picker {
    pub fn new(library: Library, keymap: Keymap) -> Self {
        let mut picker = Self {
            library,
            keymap,
            section: Section::Active,
            choices: Vec::new(),
            cursor: 0,
            preview: None,
            asking: None,
            status: None,
            quit: false,
            opened: None,
        };
        picker.list(Section::Active);
        picker
    }

    fn list(&mut self, section: Section) {
        let listings = self.library.list(section);
        let has_example = listings
            .iter()
            .any(|listing| lookup::same(&listing.name, EXAMPLE));
        self.choices = listings
            .into_iter()
            .map(|listing| Choice::Campaign(listing.into()))
            .collect();
        if section == Section::Active {
            self.choices.push(Choice::New);
            if !has_example {
                self.choices.push(Choice::Example);
            }
        }
        self.section = section;
        self.cursor = 0;
        self.preview = None;
    }

    fn other_section(&self) -> Section {
        match self.section {
            Section::Active => Section::Archived,
            Section::Archived => Section::Active,
        }
    }

    fn mode(&self) -> Mode {
        if self.asking.is_some() {
            Mode::typing()
        } else {
            mode()
        }
    }

    fn handle(&mut self, press: &Press) -> Result<()> {
        if press.common == Some(Common::Quit) {
            return self.act(Action::Quit);
        }
        if let Some(question) = &mut self.asking {
            match press.common {
                Some(Common::Cancel) => self.asking = None,
                Some(Common::Accept) => {
                    self.opened = question.answer(&self.library)?;
                    self.asking = None;
                    if self.opened.is_none() {
                        self.list(self.section);
                    }
                }
                _ => question.press(press),
            }
            return Ok(());
        }
        if let Some(action) = press.action(&KEYS) {
            return self.act(action);
        }
        match press.common {
            Some(Common::Cancel) if self.section == Section::Archived => self.list(Section::Active),
            Some(Common::Cancel) => self.quit = true,
            Some(Common::Help) => self.preview = Some(PageView::new(self.keymap.help(&mode()))),
            Some(Common::Accept) => self.open()?,
            Some(Common::Move(page @ Motion::Page(_))) => {
                if let Some(preview) = &mut self.preview {
                    preview.scroll(page);
                }
            }
            Some(Common::Move(motion)) => {
                self.cursor = motion.along(self.cursor, self.choices.len());
                self.preview = None;
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self) -> Result<()> {
        match self.choices.get(self.cursor) {
            Some(Choice::Campaign(listing)) => {
                self.opened = Some(Store::open(&listing.folder, Access::Write)?)
            }
            Some(Choice::Example) => self.opened = Some(self.library.open(EXAMPLE, Access::Write)?),
            Some(Choice::New) => self.act(Action::New)?,
            None => {}
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        match (action, self.choices.get(self.cursor)) {
            (Action::Quit, _) => self.quit = true,
            (Action::OtherSection, _) => self.list(self.other_section()),
            (Action::New, _) => self.asking = Some(Question::new(Purpose::New, "")),
            (Action::Rename, Some(Choice::Campaign(listing))) => {
                self.asking = Some(Question::new(
                    Purpose::Rename(listing.folder.clone()),
                    &listing.name,
                ))
            }
            (Action::Copy, Some(Choice::Campaign(listing))) => {
                self.asking = Some(Question::new(
                    Purpose::Copy(listing.folder.clone()),
                    &format!("{} copy", listing.name),
                ))
            }
            (Action::Archive, Some(Choice::Campaign(listing))) => {
                let folder = self
                    .library
                    .file_under(&listing.name, self.other_section())?;
                self.status = Some(Status::new(
                    format!("Moved to {}", folder.display()),
                    theme::PLAIN,
                ));
                self.list(self.section);
            }
            (Action::Rename | Action::Copy | Action::Archive, _) => {}
        }
        Ok(())
    }

    fn page(&self) -> Page {
        let mut page = Page::new("veyrath");
        match self.choices.get(self.cursor) {
            Some(Choice::Campaign(listing)) => match &listing.campaign {
                Ok(campaign) => return party::page(campaign),
                Err(refusal) => page.toned(Tone::Warning, refusal.to_string()),
            },
            Some(Choice::New) => {
                page.text("Start with an empty party. It needs only a name.\n");
                page.text(format!(
                    "Campaigns are kept in {}, and every step is saved as it happens.",
                    self.library.dir.display()
                ));
            }
            Some(Choice::Example) => page.text(
                "The Glass Road: five surveyors and a mule, three sessions into a desert crossing. \
                A rival is closing, and the water is going.\n\nYou play a copy, so try anything.",
            ),
            None => page.text("The archive is empty."),
        }
        page
    }

    /// The list, and the page beside or under it.
    fn areas(&self, screen: Rect) -> [Rect; 2] {
        let layout = if screen.width >= 110 {
            Layout::horizontal([Length(44), Fill(1)])
        } else {
            Layout::vertical([Length(cells(self.choices.len() + 2).clamp(3, 9)), Fill(1)])
        };
        layout.areas(Footer::body(screen))
    }

    fn render_list(&self, frame: &mut Frame, area: Rect) {
        let title = match self.section {
            Section::Active => "Campaigns",
            Section::Archived => "Archive",
        };
        let inside = panel(frame, area, title, Focus::Here);
        let columns = Columns::after_marker(
            inside,
            [Length(inside.width.saturating_sub(19).min(40)), Fill(1)],
        );
        let window = Window::with_cursor(Some(self.cursor), self.choices.len(), inside);
        let rows = self.choices[window.rows()].iter().map(|choice| {
            columns.row(match choice {
                Choice::Campaign(listing) => [
                    Line::styled(&listing.name, theme::STRONG),
                    Line::styled(listing.last_played(), theme::QUIET),
                ],
                Choice::New => [Line::styled("New campaign", theme::ACCENT), Line::default()],
                Choice::Example => [
                    Line::styled("The example campaign", theme::ACCENT),
                    Line::default(),
                ],
            })
        });
        window.render_table(columns.marked_table(rows), 0, inside, frame.buffer_mut());
    }
}

impl Screen for Picker {
    fn press(&mut self, stroke: &Stroke) {
        self.status = None;
        // A `Press` borrows its keymap while `handle` changes the picker. The clone is cheap.
        let keymap = self.keymap.clone();
        if let Err(refusal) = self.handle(&keymap.press(&self.mode(), stroke)) {
            self.status = Some(Status::new(format!("✗ {refusal}"), theme::BAD));
        }
    }

    fn prepare(&mut self, screen: Rect) {
        let [_, area] = self.areas(screen);
        if self.preview.is_none() {
            self.preview = Some(PageView::new(self.page()));
        }
        if let Some(preview) = &mut self.preview {
            preview.prepare_panel(area);
        }
    }

    fn render(&self, frame: &mut Frame) {
        let screen = frame.area();
        let [list, page] = self.areas(screen);
        self.render_list(frame, list);
        if let Some(preview) = &self.preview {
            preview.render_panel(frame, page);
        }
        let mut footer = Footer::new(&self.keymap, self.mode());
        if let Some(question) = &self.asking {
            question.render(frame, Footer::body(screen));
            footer
                .hint(&[Common::Accept], "do it")
                .hint(&[Common::TAB], "next field")
                .hint(&[Common::Cancel], "cancel");
        } else {
            footer.hint(&[Common::Accept], "open");
        }
        if let Some(status) = &self.status {
            frame.render_widget(status, screen);
        }
        frame.render_widget(footer, screen);
    }

    fn is_done(&self) -> bool {
        self.quit || self.opened.is_some()
    }
}
