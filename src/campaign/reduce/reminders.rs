//! Setting, removing and firing reminders.

use super::reducer::Reducer;
use crate::{
    campaign::{
        happening::Happening,
        report::{Kind, Report},
        state::Reminder,
    },
    refusal::{Result, refuse},
    rules::Duration,
};

impl Reducer<'_> {
    pub(super) fn add_reminder(&mut self, reminder: &Reminder) {
        self.campaign.reminders.push(reminder.clone());
        let repeat = match reminder.every {
            Some(every) => format!(", then every {every}"),
            None => String::new(),
        };
        let text = format!(
            "Reminder set for {}{repeat}: {}",
            reminder.at.brief(),
            reminder.text
        );
        self.report(Report::new(Kind::Time, text).secretly());
    }

    pub(super) fn remove_reminder(&mut self, reminder: &Reminder) -> Result<()> {
        let reminders = &mut self.campaign.reminders;
        let Some(index) = reminders.iter().position(|known| known == reminder) else {
            return refuse("there is no such reminder", "name one that is set");
        };
        reminders.remove(index);
        let text = format!("Reminder removed: {}", reminder.text);
        self.report(Report::new(Kind::Time, text).secretly());
        Ok(())
    }

    /// Of those that are due, one that repeats is set again and the rest are removed.
    pub(super) fn fire_reminders(&mut self) {
        let now = self.campaign.now;
        let mut fired = Vec::new();
        self.campaign.reminders.retain_mut(|reminder| {
            if reminder.at > now {
                return true;
            }
            fired.push(reminder.text.clone());
            let Some(next) = reminder.next_from(now + Duration(1)) else {
                return false;
            };
            reminder.at = next;
            true
        });
        for text in fired {
            self.announce(Happening::Reminder(text));
        }
    }
}
