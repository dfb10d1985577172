//! The pool builder: a Test, a Contest, a group Test or a stage of a pursuit, with its odds.

mod candidate;
mod keys;
mod opening;
mod outlook;
mod part;
mod side;
mod typing;
mod view;

use std::mem;

use keys::{Action, KEYS};
use part::Part;
use ratatui::{Frame, layout::Rect};
use side::Side;

use super::{
    dice_grid::{DiceGrid, PoolRow},
    roll_draft::RollDraft,
};
use crate::{
    campaign::{
        Campaign, Pursuit,
        attack::Attack,
        roll::{Approach, Roll, RollKind},
    },
    command::Task,
    pages::odds::Odds,
    refusal::{Result, refuse},
    rules::contest,
    tui::{
        keys::{Common, Mode, Motion, Press, Way, dashboard::Shape},
        overlays::{Context, Overlay, Reply},
        widgets::{Footer, TextField},
    },
};

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS]).taking_digits()
}

pub struct Builder {
    shape: Shape,
    /// The acting side or the evader first.
    sides: Vec<Side>,
    active: usize,
    part: Part,
    /// The side that the evader takes. Outside a pursuit it stays `Acting`.
    evader: contest::Side,
    dv: u8,
    /// Its target, weapon and armour, if the roll is an attack.
    attack: Option<Attack>,
    secret: bool,
    label: TextField,
    labelling: bool,
    /// The letters of an attribute or a skill that is being typed.
    typed: String,
    /// Worked out for each frame.
    odds: Option<Result<Odds>>,
}

impl Builder {
    /// Gives the target a defence, or takes it away again.
    fn toggle_defence(&mut self, campaign: &Campaign) {
        let Some(attack) = &self.attack else {
            return;
        };
        if self.sides.len() > 1 {
            self.sides.truncate(1);
            self.turn_to(0);
            return;
        }
        let dodge = Approach {
            who: Some(attack.target),
            traits: vec!["AGI".into()],
            ..Approach::default()
        };
        self.sides.push(Side::of(dodge, campaign));
        self.turn_to(1);
        self.part = Part::Modifier;
    }

    /// The first side also has the rows that belong to the whole roll.
    fn parts(&self, side: usize, campaign: &Campaign) -> Vec<Part> {
        let mut parts = self.sides[side].parts(campaign);
        if side == 0 {
            if !matches!(self.shape, Shape::Pursuit | Shape::Haggle(_)) {
                parts.push(Part::Damage);
            }
            if self.attack.is_some() {
                parts.retain(|part| !matches!(part, Part::Who | Part::Required));
                parts.push(Part::Armour);
            }
            parts.push(Part::Secret);
        }
        parts
    }

    fn kind(&self) -> RollKind {
        match &self.sides[..] {
            [evader, pursuer] if self.shape == Shape::Pursuit => {
                RollKind::Pursuit([evader.approach(), pursuer.approach()], self.evader)
            }
            [acting, opposing] => RollKind::Contest([acting.approach(), opposing.approach()]),
            sides if sides[0].who.len() > 1 => {
                RollKind::Group(sides[0].who.clone(), sides[0].approach())
            }
            sides => RollKind::Test(sides[0].approach()),
        }
    }

    fn draft(&self) -> RollDraft {
        let roll = Roll {
            kind: self.kind(),
            label: self.label.text().trim().into(),
            dv: (self.dv > 0).then_some(self.dv),
        };
        let haggle = match self.shape {
            Shape::Haggle(source) => Some(source),
            _ => None,
        };
        RollDraft {
            roll,
            secret: self.secret,
            haggle,
            attack: self.attack.clone(),
        }
    }

    /// The pursuit under way, if this roll will be its next stage. Only another label starts anew.
    fn continued_pursuit<'a>(&self, campaign: &'a Campaign) -> Option<&'a Pursuit> {
        let pursuit = campaign.pursuit.as_ref()?;
        let text = self.label.text();
        let label = text.trim();
        let continues = label.is_empty() || label == pursuit.label;
        if self.shape == Shape::Pursuit && continues {
            Some(pursuit)
        } else {
            None
        }
    }

    fn change(&mut self, part: Part, way: Way, campaign: &Campaign) {
        match part {
            Part::Damage => side::step(&mut self.dv, way),
            Part::Armour => {
                if let Some(attack) = &mut self.attack {
                    side::step(&mut attack.armour, way)
                }
            }
            Part::Who if self.attack.is_some() && self.active == 0 => {}
            Part::Secret => self.secret = !self.secret,
            _ => self.sides[self.active].change(part, way, campaign),
        }
    }

    /// A digit picks from a list and moves on, so a Test from the sheet is two digits and Enter.
    fn pick(&mut self, digit: u8, campaign: &Campaign) {
        if self.part == Part::Damage {
            self.dv = digit;
        }
        if let Some(attack) = &mut self.attack
            && self.part == Part::Armour
        {
            attack.armour = digit;
        }
        if !self.sides[self.active].pick(self.part, digit, campaign) {
            return;
        }
        match self.part {
            Part::Who => self.turn_to(self.active),
            Part::Attribute if self.parts(self.active, campaign).contains(&Part::Skill) => {
                self.part = Part::Skill
            }
            _ if self.lacks_dv(campaign) && self.active == 0 => self.part = Part::Damage,
            _ if self.active + 1 < self.sides.len() => self.turn_to(self.active + 1),
            _ => self.part = Part::Modifier,
        }
    }

    fn lacks_dv(&self, campaign: &Campaign) -> bool {
        self.dv == 0
            && self
                .attack
                .as_ref()
                .is_some_and(|attack| attack.dv(campaign).is_err())
    }

    fn turn_to(&mut self, side: usize) {
        self.active = side;
        self.part = self.sides[side].first_part();
    }

    fn swap(&mut self) {
        match (self.shape, self.evader) {
            (Shape::Pursuit, contest::Side::Acting) => self.evader = contest::Side::Opposing,
            (Shape::Pursuit, contest::Side::Opposing) => self.evader = contest::Side::Acting,
            (Shape::Contest, _) => {
                self.sides.reverse();
                self.active = 1 - self.active;
            }
            _ => {}
        }
    }

    fn table_dice(&self, campaign: &Campaign) -> Result<DiceGrid> {
        let mut rows = Vec::new();
        for (index, side) in self.sides.iter().enumerate() {
            for approach in side.each() {
                let name = approach
                    .who
                    .map_or(self.role(index), |id| campaign.name(id));
                rows.push(PoolRow::new(name, approach.build(campaign)?.pool));
            }
        }
        DiceGrid::for_roll(self.draft(), rows)
    }

    fn role(&self, side: usize) -> &'static str {
        let [first, second] = match self.shape {
            Shape::Haggle(_) => ["The party", "The seller"],
            Shape::Attack => ["Attack", "Defence"],
            Shape::Contest => ["Acting", "Opposing"],
            Shape::Pursuit => ["Evader", "Pursuer"],
            Shape::Test | Shape::Group => ["Pool"; 2],
        };
        if side == 0 { first } else { second }
    }

    /// Whether a side is the acting one of its Contest.
    fn acts(&self, side: usize) -> bool {
        match self.evader {
            contest::Side::Acting => side == 0,
            contest::Side::Opposing => side != 0,
        }
    }

    fn act(&mut self, action: Action, campaign: &Campaign) -> Result<Reply> {
        match action {
            Action::TableDice => return self.table_dice(campaign).map(Reply::open),
            Action::EndPursuit if self.shape == Shape::Pursuit => {
                return Ok(Reply::run(Task::end_pursuit()));
            }
            Action::EndPursuit => {}
            Action::Label => self.labelling = self.attack.is_none(),
            Action::Defence => self.toggle_defence(campaign),
            Action::OtherSide => self.turn_to(Way::Forward.around(self.active, self.sides.len())),
            Action::Swap => self.swap(),
            Action::Dice(way) => self.change(Part::Modifier, way, campaign),
            Action::Change(Part::Who) if self.part != Part::Who => self.part = Part::Who,
            Action::Change(Part::Ingenuity) if self.sides[self.active].extras.ingenuity > 0 => {
                self.sides[self.active].extras.ingenuity = 0
            }
            Action::Change(part) => self.change(part, Way::Forward, campaign),
        }
        Ok(Reply::Stay)
    }

    fn move_cursor(&mut self, motion: Motion, campaign: &Campaign) {
        if let Motion::Column(way) = motion {
            return self.change(self.part, way, campaign);
        }
        let parts = self.parts(self.active, campaign);
        let row = parts
            .iter()
            .position(|part| *part == self.part)
            .unwrap_or(0);
        self.part = parts[motion.along(row, parts.len())];
    }
}

impl Overlay for Builder {
    fn mode(&self) -> Mode {
        if self.labelling || self.takes_a_name() {
            Mode::typing()
        } else {
            mode()
        }
    }

    fn hints(&self, footer: &mut Footer) {
        if self.labelling {
            footer
                .hint(&[Common::Accept], "done")
                .hint(&[Common::Cancel], "cancel");
            return;
        }
        footer.hint(&[Common::Accept], "roll");
        if self.takes_a_name() {
            footer
                .hint(&[Common::LEFT, Common::RIGHT], "choose, or type a name")
                .hint(&[Common::DOWN], "on to the switches")
                .hint(&[Common::Cancel], "cancel");
            return;
        }
        if self.attack.is_some() {
            footer
                .feature(&KEYS, &[Action::TableDice], "table dice")
                .feature(&KEYS, &[Action::Defence], "defence");
        }
        if self.attack.is_none() {
            footer.feature(&KEYS, &[Action::Label], "what for");
        }
        if self.sides.len() == 1 {
            footer
                .hint(&[Common::LEFT, Common::RIGHT], "change")
                .feature(
                    &KEYS,
                    &[Action::Dice(Way::Forward), Action::Dice(Way::Back)],
                    "dice",
                )
                .hint(&[Common::Cancel], "cancel");
            return;
        }
        footer
            .feature(&KEYS, &[Action::OtherSide], "other side")
            .feature(&KEYS, &[Action::Swap], "swap");
        if self.shape == Shape::Pursuit {
            footer.feature(&KEYS, &[Action::EndPursuit], "end");
        } else {
            footer.hint(&[Common::LEFT, Common::RIGHT], "change");
        }
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if self.labelling {
            if matches!(press.common, Some(Common::Accept | Common::Tab(_))) {
                self.labelling = false;
            } else {
                self.label.edit(press.stroke);
            }
            return Ok(Reply::Stay);
        }
        let campaign = context.campaign();
        if self.type_name(press, campaign)? {
            return Ok(Reply::Stay);
        }
        let mut reply = Reply::Stay;
        match (press.action(&KEYS), press.common, press.stroke.digit()) {
            (Some(Action::TableDice), ..) | (None, Some(Common::Accept), _)
                if self.lacks_dv(campaign) =>
            {
                self.active = 0;
                self.part = Part::Damage;
                return refuse("the attack has no DV", "press a digit for it");
            }
            (Some(action), ..) => reply = self.act(action, campaign)?,

            (_, Some(Common::Accept), _) => {
                reply = Reply::run(self.draft().task(Vec::new(), campaign)?)
            }
            (_, Some(Common::Move(motion)), _) => self.move_cursor(motion, campaign),
            (.., Some(digit)) => self.pick(digit, campaign),
            _ => {}
        }
        if !self.parts(self.active, campaign).contains(&self.part) {
            self.part = Part::Modifier;
        }
        Ok(reply)
    }

    fn back(&mut self) -> Reply {
        if mem::take(&mut self.labelling) {
            Reply::Stay
        } else {
            Reply::Close
        }
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        self.odds = Some(Odds::of(&self.kind(), context.campaign()));
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        if let Some(odds) = &self.odds {
            self.render_popup(frame, area, odds, context);
        }
    }
}
