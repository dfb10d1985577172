//! What every event's function works with: the campaign, the dice, and ways to report or refuse.

use crate::{
    campaign::{
        StopCause,
        happening::{Effect, Happening, Sink},
        report::{Detail, Hazard, Kind, Report},
        state::{Campaign, Character, CharacterId, GroupId, SourceId},
    },
    dice::Dice,
    refusal::{Refusal, Result},
    wording::list,
};

/// Where one of its functions takes an `index`, that is a place in the campaign's characters.
pub(super) struct Reducer<'a> {
    pub campaign: &'a mut Campaign,
    pub dice: &'a mut Dice,
    sink: &'a mut dyn Sink,
    /// The GM overrides the rules.
    pub forced: bool,
    /// Every report is kept from the players.
    pub secret: bool,
    /// Reasons to stop the clock. None unless an advance that can stop is running.
    pub stop_reasons: Option<Vec<String>>,
    pub stop_causes: Vec<StopCause>,
    /// That advance also waits for table dice.
    pub awaits_dice: bool,
    pub pretence: Pretence,
}

/// How a look at the future differs from real play.
#[derive(Clone, Copy, Default)]
pub(super) struct Pretence {
    /// The clock takes no Stamina or END by heat, cold or thirst.
    pub spares_lives: bool,
    /// Time stands still for a group once it arrives.
    pub ends_at_arrival: bool,
    /// Each Day has the weather that is to be expected, and none is rolled.
    pub usual_weather: bool,
}

impl Pretence {
    pub fn is_real(self) -> bool {
        !(self.spares_lives || self.ends_at_arrival || self.usual_weather)
    }
}

impl<'a> Reducer<'a> {
    pub fn new(campaign: &'a mut Campaign, dice: &'a mut Dice, sink: &'a mut dyn Sink) -> Self {
        Self {
            campaign,
            dice,
            sink,
            forced: false,
            secret: false,
            stop_reasons: None,
            stop_causes: Vec::new(),
            awaits_dice: false,
            pretence: Pretence::default(),
        }
    }

    /// Changes several characters alike, and reports it once, after their names.
    pub fn change_each(
        &mut self,
        kind: Kind,
        who: &[CharacterId],
        text: &str,
        mut change: impl FnMut(&mut Character),
    ) -> Result<()> {
        for &id in who {
            change(self.campaign.characters.by_id_mut(id)?);
        }
        self.report_text(kind, who, format!("{}: {text}", self.names(who)));
        Ok(())
    }

    pub fn names(&self, who: &[CharacterId]) -> String {
        list(who.iter().map(|id| self.campaign.name(*id)), "and")
    }

    pub fn report(&mut self, mut report: Report) {
        report.secret |= self.secret;
        self.sink.report(self.campaign, report);
    }

    /// `who` lists anyone whom the text names.
    pub fn report_text(&mut self, kind: Kind, who: &[CharacterId], text: impl Into<String>) {
        self.report(Report::new(kind, text).about(who));
    }

    /// As [`Self::report_text`], after the group's name.
    pub fn report_on_group(
        &mut self,
        kind: Kind,
        id: GroupId,
        who: &[CharacterId],
        text: &str,
    ) -> Result<()> {
        let text = format!("{}: {text}", self.campaign.group(id)?.name);
        self.report(Report::new(kind, text).about(who).naming(id));
        Ok(())
    }

    /// As [`Self::report_text`], after the source's name.
    pub fn report_on_source(
        &mut self,
        id: SourceId,
        who: &[CharacterId],
        text: &str,
    ) -> Result<()> {
        let text = format!("{}: {text}", self.campaign.source(id)?.name);
        let mut report = Report::new(Kind::Supply, text).about(who);
        report.source = Some(id);
        report.routine = who.is_empty();
        self.report(report);
        Ok(())
    }

    /// The players never hear it.
    pub fn tell_gm(&mut self, text: &str) {
        self.report(Report::new(Kind::Rules, text).secretly());
    }

    /// Passes on what the rules did of their own accord, which may stop the clock.
    pub fn announce(&mut self, happening: Happening) {
        if let Some(reasons) = &mut self.stop_reasons
            && let Some(cause) = happening.stop_cause(self.campaign)
            && let Some(report) = happening.report(self.campaign)
        {
            reasons.push(report.text);
            self.stop_causes.push(cause);
        }
        self.sink.happened(self.campaign, happening);
    }

    pub fn announce_effect(&mut self, index: usize, effect: Effect) {
        let id = self.campaign.characters[index].id;
        self.announce(Happening::To(id, effect));
    }

    /// Refuses on the rules' behalf, unless the GM has overridden them, which is logged.
    pub fn refuse_unless_forced(&mut self, cause: impl Into<String>, remedy: &str) -> Result<()> {
        if !self.forced {
            return Err(Refusal::rule(cause, format!("{remedy}, or override it")));
        }
        self.log_override(&cause.into());
        Ok(())
    }

    pub fn log_override(&mut self, cause: &str) {
        self.tell_gm(&format!("Overridden by the GM: {cause}"));
    }

    /// Refuses a dead character, unless forced.
    pub fn index_of_living(&mut self, id: CharacterId) -> Result<usize> {
        let index = self.campaign.characters.index_of(id)?;
        let character = &self.campaign.characters[index];
        if !character.is_alive() {
            let cause = format!("{} is dead", character.name());
            self.refuse_unless_forced(cause, "choose someone else")?;
        }
        Ok(index)
    }
}

pub(super) fn hazard_report(hazard: Hazard, id: CharacterId, text: String) -> Report {
    Report::new(Kind::Hazard, text)
        .with(Detail::Hazard(hazard))
        .about(&[id])
}

/// What an edit changed, as its report lists it.
pub(super) fn list_changes(changes: &[String]) -> String {
    if changes.is_empty() {
        "no change".into()
    } else {
        changes.join(", ")
    }
}
