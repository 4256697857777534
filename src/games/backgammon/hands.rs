//! Clicks, drags, keys and buttons become steps and actions.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_referee::Due;
use tabuleiro_rules::backgammon::{Action, BAR, Illegal, OFF, Phase as Moment};

use super::automatic::{person_may_double, usual_action};
use super::entry::Entry;
use super::options::Options;
use super::panel::{is_asked, needs_buttons};
use super::{Case, position};
use crate::base::{Command, Device, Intent, Notice, Phase, phrase};
use crate::play::{Orders, Pace, Purpose, Refused, Session};
use crate::scene::{Framing, Rig, Toss};
use crate::ui::{Focus, Grabbed};

/// Seconds for which a game's result stands before a press on the table leads on from it.
const RESULT_PAUSE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    let obey = obey.run_if(resource_exists::<Case>.and_then(not(in_state(Purpose::Editor))));
    app.add_systems(Update, obey.in_set(Phase::Decide));
}

#[derive(SystemParam)]
struct Hands<'w, 's> {
    session: Res<'w, Session>,
    purpose: Res<'w, State<Purpose>>,
    case: Res<'w, Case>,
    options: Res<'w, Options>,
    device: Res<'w, Device>,
    view: (Res<'w, Rig>, Res<'w, Framing>),
    pace: Pace<'w>,
    entry: ResMut<'w, Entry>,
    orders: ResMut<'w, Orders>,
    grabbed: ResMut<'w, Grabbed>,
    focus: ResMut<'w, Focus>,
    tosses: Query<'w, 's, &'static mut Toss>,
    notices: MessageWriter<'w, Notice>,
}

fn obey(
    mut intents: MessageReader<Intent>,
    mut hands: Hands,
    mut refusals: MessageWriter<Refused>,
) {
    for &intent in intents.read() {
        if let Err(illegal) = hands.follow(intent) {
            let (tried, illegal) = (None, illegal.into());
            refusals.write(Refused { tried, illegal });
        }
    }
}

impl Hands<'_, '_> {
    fn follow(&mut self, intent: Intent) -> Result<(), Illegal> {
        match intent {
            Intent::Hover(at) => {
                let at = at.filter(|&at| !self.case.is_at_dice(at, 0.0));
                self.entry.hovered = at.and_then(|at| self.nearest_of(at, &self.entry.stops()));
            }
            Intent::Press(at) => self.press(at),
            Intent::Drag { to, .. } => return self.drag(to),
            Intent::Drop(at) => return self.release(at),
            Intent::Click { at, double } => return self.click(at, double),
            Intent::OtherClick(at) => return self.other_click(at),
            Intent::Command(command) => return self.command(command),
            _ => {}
        }
        Ok(())
    }

    fn place_at(&self, at: Vec3) -> Option<u8> {
        self.case.place_at(self.entry.draft()?.side(), at)
    }

    /// The nearest of some places, if the pointer has not missed it by much, or else the place under it.
    fn nearest_of(&self, at: Vec3, places: &[u8]) -> Option<u8> {
        let side = self.entry.draft()?.side();
        // A checker is a likelier aim than the empty point beside it.
        let off = |&place: &u8| {
            self.case.distance(side, place, at) + 0.1 * f32::from(!self.has_checker(place))
        };
        let near = places
            .iter()
            .copied()
            .filter(|place| off(place) < 0.5 + self.device.slack());
        near.min_by(|a, b| off(a).total_cmp(&off(b)))
            .or(self.place_at(at))
    }

    fn has_checker(&self, place: u8) -> bool {
        let draft = self.entry.draft();
        place > 0 && draft.is_some_and(|draft| draft.board().count(draft.side(), place) > 0)
    }

    /// Brings flying dice to rest, and tells whether there were any.
    fn land_dice(&mut self) -> bool {
        self.tosses.iter_mut().for_each(|mut toss| toss.skip());
        !self.tosses.is_empty()
    }

    fn press(&mut self, at: Vec3) {
        let sources: Vec<_> = self.entry.sources().collect();
        let place = self
            .nearest_of(at, &sources)
            .filter(|_| !self.case.is_at_dice(at, 0.0));
        self.entry.pressed = place.filter(|&place| self.has_checker(place));
        // A drag that misses its checker must not turn the table.
        self.grabbed.0 |= place.is_some();
    }

    fn drag(&mut self, to: Option<Vec3>) -> Result<(), Illegal> {
        if let Some(from) = self.entry.pressed.take() {
            self.land_dice();
            self.entry.deselect();
            self.entry.select(from)?;
        } else if self.entry.dragged.is_none() {
            return Ok(());
        }
        self.entry.dragged = to.or(self.entry.dragged);
        self.entry.hovered = to.and_then(|at| self.nearest_of(at, &self.entry.stops()));
        Ok(())
    }

    fn release(&mut self, at: Option<Vec3>) -> Result<(), Illegal> {
        self.entry.pressed = None;
        let (Some(_), Some(from)) = (self.entry.dragged.take(), self.entry.selected()) else {
            return Ok(());
        };
        let to = at.and_then(|at| self.nearest_of(at, &[self.entry.stops(), vec![from]].concat()));
        // A shaky tap is a drag that ends where it began.
        if to == Some(from) && self.options.two_steps {
            return Ok(());
        }
        self.entry.deselect();
        self.entry.hovered = None;
        to.filter(|&to| to != from)
            .map_or(Ok(()), |to| self.entry.step(from, to))
    }

    fn click(&mut self, at: Vec3, double: bool) -> Result<(), Illegal> {
        self.entry.pressed = None;
        let Some(position) = position(&self.session) else {
            return Ok(());
        };
        let at_cube = (at - self.case.cube(position.cube().owner)).xz().length() < 0.6
            && self.entry.draft().is_none();
        // With no checker to move, a press near the dice can mean nothing else.
        let slack = if self.entry.sources().count() == 0 {
            1.0
        } else {
            0.0
        };
        if at_cube || self.case.is_at_dice(at, slack) {
            match (double, at_cube) {
                (true, _) => {}
                (false, true) => self.double(),
                (false, false) if self.carry_on() => {}
                (false, false) => self.entry.swap_dice(),
            }
            return Ok(());
        }
        let unrolled =
            position.phase() == Moment::BeforeRoll && self.session.person_to_act().is_some();
        if unrolled && self.case.place_at(position.turn(), at).is_some() {
            self.notices
                .write(Notice::info(phrase!("backgammon-roll-first")));
        }
        self.land_dice();
        let at_once = !self.options.two_steps && self.entry.selected().is_none();
        let brought = (OFF..BAR).filter(|&to| at_once && self.entry.bringing(to).is_some());
        let useful: Vec<_> = self
            .entry
            .sources()
            .chain(self.entry.stops())
            .chain(brought)
            .collect();
        match self.nearest_of(at, &useful) {
            Some(place) if at_once => self.move_at_once(place, double),
            Some(place) => self.choose(place, double),
            None => {
                self.entry.deselect();
                Ok(())
            }
        }
    }

    fn other_click(&mut self, at: Vec3) -> Result<(), Illegal> {
        let sources: Vec<_> = self.entry.sources().collect();
        match self
            .nearest_of(at, &sources)
            .filter(|it| sources.contains(it) && !self.case.is_at_dice(at, 0.0))
        {
            Some(from) => {
                self.land_dice();
                self.entry.pressed = None;
                self.entry.step_by_other_die(from)
            }
            // A slow finger has still tapped.
            None if *self.device == Device::Touch => self.click(at, false),
            None => Ok(()),
        }
    }

    /// Moves the checker at a place by the first die, or else brings checkers there.
    fn move_at_once(&mut self, place: u8, double: bool) -> Result<(), Illegal> {
        let is_source = !self.entry.targets(place).is_empty();
        if double && (self.entry.brought || !is_source) {
            return Ok(());
        }
        if is_source {
            return self.entry.step_by_first_die(place);
        }
        if let Some(checkers) = self.entry.bringing(place) {
            checkers
                .into_iter()
                .try_for_each(|from| self.entry.step(from, place))?;
            self.entry.brought = true;
            return Ok(());
        }
        // The nearest checker behind the place has the reason why it cannot get there.
        match (place + 1..=BAR)
            .find(|&from| self.has_checker(from))
            .filter(|_| !self.has_checker(place))
        {
            _ if self
                .entry
                .sources()
                .any(|from| self.entry.reaches(from, place)) =>
            {
                self.notices
                    .write(Notice::info(phrase!("backgammon-which-checker")));
                Ok(())
            }
            Some(from) => {
                let from = if self.has_checker(BAR) { BAR } else { from };
                self.entry.step(from, place)
            }
            None => self.entry.select(place),
        }
    }

    /// Picks up a checker at a place, or puts the one in hand there.
    fn choose(&mut self, place: u8, double: bool) -> Result<(), Illegal> {
        let is_source = !self.entry.targets(place).is_empty();
        match self.entry.selected() {
            Some(from) if from == place && double => self.entry.step_by_first_die(from),
            Some(from) if from == place => {
                self.entry.deselect();
                Ok(())
            }
            Some(from) if self.entry.reaches(from, place) || !is_source => {
                self.entry.step(from, place)
            }
            // A checker on the bar is the only one that can move, so it need not be picked up.
            None if self.entry.reaches(BAR, place) && !self.has_checker(place) => {
                self.entry.step(BAR, place)
            }
            // The first click of the two has brought the last checker here.
            None if double && !is_source => Ok(()),
            _ => self.entry.select(place),
        }
    }

    fn command(&mut self, command: Command) -> Result<(), Illegal> {
        let aims =
            command.direction().is_some() || matches!(command, Command::Next | Command::Previous);
        match command {
            _ if aims && needs_buttons(&self.session) => self.focus.enter_panel(),
            _ if aims => self.aim(command),
            Command::Confirm if self.carry_on() => {}
            Command::Confirm => {
                return self
                    .entry
                    .cursor
                    .map_or(Ok(()), |at| self.choose(at, false));
            }
            Command::Back if self.entry.deselect() => {}
            Command::Back => _ = self.entry.take_back(),
            Command::Alternate if self.entry.draft().is_some() => self.entry.swap_dice(),
            Command::Alternate => self.double(),
            _ => {}
        }
        Ok(())
    }

    /// Does what a player does every turn, and tells whether the press is used up. It never
    /// answers a double or a resignation.
    fn carry_on(&mut self) -> bool {
        if self.land_dice() {
            return true;
        }
        if is_asked(&self.session) {
            let advice = phrase!("backgammon-answer-on-panel");
            self.notices.write(Notice::info(advice));
            return true;
        }
        let Some(usual) = usual_action(&self.session, &self.entry, **self.purpose) else {
            return false;
        };
        if self.session.due() != Due::NextGame || self.pace.allows(&self.orders, RESULT_PAUSE) {
            usual.order(&self.session, &mut self.orders);
        }
        true
    }

    fn double(&mut self) {
        if person_may_double(&self.session) {
            self.orders.play(&self.session, Action::Double);
        }
    }

    fn aim(&mut self, command: Command) {
        let stops = self.entry.stops();
        let Some(index) = stops.iter().position(|&it| Some(it) == self.entry.cursor) else {
            return;
        };
        let next = match command.direction() {
            Some(way) => self.nearest(stops[index], &stops, way),
            None if command == Command::Next => Some(stops[(index + 1) % stops.len()]),
            None => Some(stops[(index + stops.len() - 1) % stops.len()]),
        };
        self.entry.cursor = next.or(self.entry.cursor);
    }

    /// The stop that lies most nearly in a direction on the screen.
    fn nearest(&self, from: u8, stops: &[u8], on_screen: Vec2) -> Option<u8> {
        let side = self.entry.draft()?.side();
        let way = self.view.0.along_table(&self.view.1, on_screen);
        let stops = stops.iter().map(|&place| (side, place));
        Some(self.case.neighbour((side, from), stops, way)?.1)
    }
}
