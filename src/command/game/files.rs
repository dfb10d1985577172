//! Tasks that read or write files outside the campaign.

use std::path::Path;

use super::{Game, Outcome, commit};
use crate::{
    campaign::{
        Campaign,
        audience::Audience,
        derived::projection::Projection,
        recorder::Recorder,
        reduce,
        report::{Kind, Report},
        view::{PartyView, SheetView},
    },
    command::{Operation, Task, task::Export},
    dice::Dice,
    exchange::{self, html, markdown, recap, roster, sheet_file},
    input::words::quote,
    pages::{Page, Tone, house, page::Block},
    refusal::{Refusal, Result, refuse},
    rules::house::Setting,
    store::{Entry, write_atomically},
    story,
    story::Medium,
};

impl Game {
    /// What is for reading is Markdown, unless the file's name asks for a web page.
    pub(super) fn exported(
        &self,
        what: Export,
        audience: Audience,
        file: Option<&Path>,
    ) -> Result<String> {
        let campaign = self.campaign();
        let extension = file.and_then(Path::extension).unwrap_or_default();
        let is_html =
            extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm");
        let book = match what {
            Export::Sessions(only) => {
                let medium = if is_html {
                    Medium::Illustrated
                } else {
                    Medium::Text
                };
                recap::story(story::story(&self.store, only, audience, medium)?)
            }
            Export::Log(only) => recap::log(story::log(&self.store, only, audience)?),
            Export::Sheets => recap::sheets(
                &PartyView::of(campaign, &Projection::default(), audience),
                &SheetView::all(campaign, audience),
            ),
            Export::Roster => return roster::write(campaign),
            Export::Character(id) => return sheet_file::write(campaign.character(id)?),
        };
        Ok(if is_html {
            html::write(&book)
        } else {
            markdown::book(&book)
        })
    }

    pub(super) fn import(&mut self, task: &Task, path: &Path) -> Result<Outcome> {
        commit(
            &mut self.store.lock()?,
            Entry::for_step(&task.did),
            |state, recorder| play_import(task, path, state, recorder),
        )
    }

    pub(super) fn preview_import(&self, task: &Task, path: &Path) -> Result<Outcome> {
        let mut recorder = Recorder::default();
        play_import(task, path, self.campaign(), &mut recorder)?;
        if recorder.reports.is_empty() {
            return refuse("the file changes nothing", "check that it is the right one");
        }
        let mut page = Page::new(format!("Importing {} would do this", path.display()));
        for report in recorder.reports {
            page.bullet(report.text);
        }
        let did = format!("import {}", quote(&path.to_string_lossy()));
        let import = Task::new(Operation::Import(path.into()), did);
        let import = if task.forced { import.forced() } else { import };
        Ok(Outcome::Proposal(page, import.into()))
    }

    pub(super) fn save_house_rules(&self) -> Result<Page> {
        let rules = &self.campaign().rules;
        let path = self.library.save_house_rules(rules)?;
        let mut page = house::page(
            Setting::all().filter(|setting| rules.is_changed(*setting)),
            rules,
        );
        let news = format!(
            "New campaigns will start with these rules, kept in {}",
            path.display()
        );
        page.blocks.insert(0, Block::Text(Tone::Plain, news));
        Ok(page)
    }
}

fn play_import(
    task: &Task,
    path: &Path,
    state: &Campaign,
    recorder: &mut Recorder,
) -> Result<Campaign> {
    let (event, remarks) = exchange::import(path, state)?;
    for remark in remarks {
        recorder
            .reports
            .push(Report::new(Kind::Sheet, remark).secretly());
    }
    reduce(
        state,
        &task.request_for(event),
        &mut Dice::new(None),
        recorder,
    )
}

pub(super) fn write_export(
    what: Export,
    mut text: String,
    path: &Path,
    may_overwrite: bool,
) -> Result<Outcome> {
    if path.exists() && !may_overwrite {
        return Err(Refusal::rule(
            format!("{} already exists", path.display()),
            "choose another file, or overwrite it",
        ));
    }
    if what == Export::Roster {
        // Excel reads a CSV as UTF-8 only if it begins with a byte order mark.
        text.insert(0, '\u{feff}');
    }
    write_atomically(path, text.as_bytes())?;
    let shown = std::path::absolute(path).unwrap_or(path.into());
    Ok(Outcome::Note(format!("Wrote {}", shown.display())))
}
