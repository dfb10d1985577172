//! Tasks of the notebook, the ledger and the tables that need the history or other files.

use std::path::Path;

use super::{Game, Outcome};
use crate::{
    campaign::{
        Event, GroupId, Named,
        audience::Audience,
        event::{TownEvent, Use},
        payment::Holder,
        report::Detail,
    },
    command::Task,
    exchange::vault,
    pages::{history::Rolls, ledger, notebook, search},
    refusal::{OnFile, Refusal, Result, refuse},
    store::{
        Entry, Excerpt,
        search::{Filter, Topic},
        write_atomically,
    },
    wording::count,
};

impl Game {
    pub(super) fn look(&self, record: Named) -> Result<Outcome> {
        let mentions = Excerpt::gather(
            self.store.search(&notebook::mentions_of(record)),
            notebook::MOST_MENTIONS,
        )?;
        Ok(Outcome::Page(notebook::look(
            record,
            self.campaign(),
            Some(&mentions),
        )))
    }

    pub(super) fn ledger(&self, only: Option<Holder>) -> Result<Outcome> {
        let payments = Excerpt::whole(self.store.search(&Filter {
            topic: Topic::Payments,
            ..Filter::default()
        }))?;
        Ok(Outcome::Page(ledger::page(
            &payments,
            self.campaign(),
            only,
        )))
    }

    pub(super) fn search(&self, words: &str) -> Result<Outcome> {
        let log = self.log(
            &Filter {
                words: words.into(),
                ..Filter::default()
            },
            None,
            Rolls::Folded,
        )?;
        Ok(Outcome::Page(search::page(words, self.campaign(), log)))
    }

    /// The result of the latest draw that stands.
    pub fn last_draw(&self) -> Option<String> {
        match self
            .recent(|report| matches!(report.detail, Some(Detail::Drawn(_))))?
            .1
            .detail
        {
            Some(Detail::Drawn(result)) => Some(result),
            _ => None,
        }
    }

    pub(super) fn use_draw(&mut self, task: &Task, into: Use, group: GroupId) -> Result<Outcome> {
        let Some(result) = self.last_draw() else {
            return refuse("nothing has been drawn lately", "`draw` from a table first");
        };
        self.play(
            Entry::for_step(&task.did),
            &task.request_for(Event::Town(TownEvent::UseDraw {
                result,
                into,
                group,
            })),
        )
    }

    pub(super) fn export_cards(
        &self,
        folder: &Path,
        audience: Audience,
        may_overwrite: bool,
    ) -> Result<Outcome> {
        if audience == Audience::Players && vault::holds_notes(folder)? {
            return refuse(
                format!("{} has files with your notes in them", folder.display()),
                "give the players another folder, or add `secrets`",
            );
        }
        let files = vault::write(self.campaign(), audience);
        if let Some((name, _)) = files.iter().find(|(name, _)| folder.join(name).exists())
            && !may_overwrite
        {
            return Err(Refusal::rule(
                format!("{} already exists", folder.join(name).display()),
                "choose another folder, or overwrite its files",
            ));
        }
        std::fs::create_dir_all(folder).on("write", folder)?;
        for (name, text) in &files {
            write_atomically(&folder.join(name), text.as_bytes())?;
        }
        let which = if audience == Audience::Players {
            " that the players know; add `secrets` for all, with your notes"
        } else {
            ""
        };
        Ok(Outcome::Note(format!(
            "Wrote to {} the {}{which}",
            folder.display(),
            count(files.len() as i64, "card")
        )))
    }
}
