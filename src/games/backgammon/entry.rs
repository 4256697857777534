//! The play that a person is entering. It stays outside the game until it is confirmed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::Seat;
use tabuleiro_rules::backgammon::{Draft, Illegal, OFF, Position, Target};

use super::{Case, position};
use crate::base::Phase;
use crate::play::{HalfMove, Note, Orders, Purpose, Session, TakeBackStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entry>();
    app.add_systems(
        Update,
        (take_back, follow_game, keep.run_if(in_state(Purpose::Play)))
            .chain()
            .in_set(Phase::Follow),
    );
    app.add_systems(Last, tell.run_if(resource_exists::<Case>));
}

/// The steps so far, and what the player is aiming at. Places are in the mover's numbering.
#[derive(Resource, Default)]
pub(crate) struct Entry {
    /// The revision of the session that it is for, and who acts there.
    moment: (u64, Option<Seat>),
    draft: Option<Draft>,
    /// Each place from which a checker can move, rearmost first, with its targets.
    choices: Vec<(u8, Vec<Target>)>,
    selected: Option<u8>,
    /// The place that the keys and the gamepad are at.
    pub cursor: Option<u8>,
    /// The place under the mouse.
    pub hovered: Option<u8>,
    /// The place on which the pointer went down.
    pub pressed: Option<u8>,
    /// Whether the last click brought checkers to its place, so that its echo must not move them on.
    pub brought: bool,
    /// Where the selected checker has been dragged to.
    pub dragged: Option<Vec3>,
}

fn tell(entry: Res<Entry>, mut half_move: ResMut<HalfMove>) {
    (half_move.holds_piece, half_move.has_step) = (entry.selected.is_some(), entry.can_take_back());
}

fn take_back(mut requests: MessageReader<TakeBackStep>, mut entry: ResMut<Entry>) {
    requests.read().for_each(|_| _ = entry.take_back());
}

fn follow_game(session: Res<Session>, purpose: Res<State<Purpose>>, mut entry: ResMut<Entry>) {
    let person = session
        .person_to_act()
        .filter(|_| *purpose != Purpose::Editor);
    let moment = (session.revision(), person);
    if entry.moment != moment {
        let draft = person.and(position(&session)).and_then(Position::draft);
        *entry = Entry {
            moment,
            draft,
            ..default()
        };
        let kept = session.notes.get::<HalfPlay>();
        if let Some((kept, draft)) = kept
            .filter(|it| it.ply == session.game().ply())
            .zip(entry.draft.as_mut())
        {
            // Steps that no longer fit are left out.
            let _ = (kept.steps.iter()).try_for_each(|&[from, to]| draft.step(from, to).map(drop));
        }
        entry.take_stock(None);
    }
}

/// The steps of an unconfirmed play, which wait with the saved game.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct HalfPlay {
    ply: usize,
    steps: Vec<[u8; 2]>,
}

impl Note for HalfPlay {
    const NAME: &'static str = "half-play";
}

fn keep(session: Res<Session>, entry: Res<Entry>, mut orders: ResMut<Orders>) {
    let moves = entry.draft.iter().flat_map(Draft::moves);
    let steps: Vec<_> = moves.map(|it| [it.from, it.to]).collect();
    let ply = if steps.is_empty() {
        0
    } else {
        session.game().ply()
    };
    let now = HalfPlay { ply, steps };
    if *session.notes.get().unwrap_or(&HalfPlay::default()) != now {
        orders.note(&session, now);
    }
}

/// The rule against a step that the second die seems to allow, which needs explaining more than
/// what plainly stops the first.
fn subtler_reason(draft: &Draft, from: u8) -> Option<Illegal> {
    let mut swapped = draft.clone();
    swapped.swap_dice();
    (swapped.check_source(from).err()).filter(|reason| {
        matches!(
            reason,
            Illegal::MustPlayBothDice | Illegal::MustPlayHigherDie
        )
    })
}

/// Each way to a place: how many dice it takes, and where it starts.
fn arrivals(draft: &Draft, to: u8) -> Vec<(usize, u8)> {
    let way = |from| {
        Some((
            draft
                .targets(from)
                .into_iter()
                .find(|it| it.to == to)?
                .route
                .len(),
            from,
        ))
    };
    draft.sources().into_iter().filter_map(way).collect()
}

impl Entry {
    pub(crate) fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// The place whose top checker has been picked up.
    pub(crate) fn selected(&self) -> Option<u8> {
        self.selected
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = u8> {
        self.choices.iter().map(|&(from, _)| from)
    }

    pub(crate) fn targets(&self, from: u8) -> &[Target] {
        let choice = self.choices.iter().find(|choice| choice.0 == from);
        choice.map_or(&[], |(_, targets)| targets)
    }

    pub(crate) fn reaches(&self, from: u8, to: u8) -> bool {
        self.targets(from).iter().any(|target| target.to == to)
    }

    /// The places that the cursor steps between.
    pub(crate) fn stops(&self) -> Vec<u8> {
        match self.selected {
            Some(from) => self.targets(from).iter().map(|target| target.to).collect(),
            None => self.sources().collect(),
        }
    }

    /// Picks up a checker, and aims it where the first die leads.
    pub(crate) fn select(&mut self, from: u8) -> Result<(), Illegal> {
        if let Some(draft) = &self.draft {
            let first = draft.clone().step_by_first_die(from);
            self.cursor = Some(
                first
                    .map_err(|reason| subtler_reason(draft, from).unwrap_or(reason))?
                    .to,
            );
            self.selected = Some(from);
        }
        Ok(())
    }

    /// Puts the checker down again, and tells whether one was picked up.
    pub(crate) fn deselect(&mut self) -> bool {
        self.dragged = None;
        self.cursor = self.selected.or(self.cursor);
        self.selected.take().is_some()
    }

    pub(crate) fn step(&mut self, from: u8, to: u8) -> Result<(), Illegal> {
        if let Some(draft) = &mut self.draft {
            draft.step(from, to)?;
            self.take_stock(Some(from));
        }
        Ok(())
    }

    /// Moves by the die that lies first, which is the higher unless they have been swapped.
    pub(crate) fn step_by_first_die(&mut self, from: u8) -> Result<(), Illegal> {
        if let Some(draft) = &mut self.draft {
            draft.step_by_first_die(from)?;
            self.take_stock(Some(from));
        }
        Ok(())
    }

    /// Moves by the die that lies second, and leaves the dice as they lie.
    pub(crate) fn step_by_other_die(&mut self, from: u8) -> Result<(), Illegal> {
        self.draft.iter_mut().for_each(Draft::swap_dice);
        let result = self.step_by_first_die(from);
        self.draft.iter_mut().for_each(Draft::swap_dice);
        self.take_stock(Some(from));
        result
    }

    /// The checkers that a click on a place brings there: two that make the point or bear off, with as few dice
    /// as can be, or else the only one that can get there.
    pub(crate) fn bringing(&self, to: u8) -> Option<Vec<u8>> {
        let draft = self.draft.as_ref()?;
        let first = arrivals(draft, to);
        let pairs = first.iter().flat_map(|&(dice, one)| {
            let mut next = draft.clone();
            let second = next
                .step(one, to)
                .map_or(Vec::new(), |_| arrivals(&next, to));
            second
                .into_iter()
                .map(move |(more, other)| (dice + more, vec![one, other]))
        });
        let is_open = to == OFF || draft.board().count(draft.side(), to) == 0;
        match (pairs.filter(|_| is_open).min(), first.iter().min()) {
            (Some((_, pair)), _) => Some(pair),
            (None, Some(&(_, only))) if first.len() == 1 || to == OFF => Some(vec![only]),
            _ => None,
        }
    }

    /// Whether two different dice are both unused.
    pub(crate) fn can_swap(&self) -> bool {
        let untouched = |draft: &Draft| draft.moves().is_empty() && draft.dice().len() == 2;
        self.draft.as_ref().is_some_and(untouched) && !self.choices.is_empty()
    }

    pub(crate) fn swap_dice(&mut self) {
        let possible = self.can_swap();
        if let Some(draft) = self.draft.as_mut().filter(|_| possible) {
            draft.swap_dice();
            self.take_stock(self.selected.or(self.cursor));
        }
    }

    pub(crate) fn can_take_back(&self) -> bool {
        (self.draft.as_ref()).is_some_and(|draft| !draft.moves().is_empty())
    }

    /// Takes back the latest step, and tells whether there was one.
    pub(crate) fn take_back(&mut self) -> bool {
        let undone = self.draft.as_mut().map(Draft::take_back);
        let from = undone.and_then(|moves| Some(moves.last()?.from));
        if from.is_some() {
            self.take_stock(from);
        }
        from.is_some()
    }

    /// Finds what can be played next, and puts the cursor on the source that is nearest to a place.
    fn take_stock(&mut self, near: Option<u8>) {
        self.choices = (self.draft.iter())
            .flat_map(|draft| (draft.sources().into_iter()).map(|from| (from, draft.targets(from))))
            .collect();
        let near = near.unwrap_or(u8::MAX);
        self.cursor = self.sources().min_by_key(|from| from.abs_diff(near));
        (self.selected, self.dragged, self.brought) = (None, None, false);
    }
}
