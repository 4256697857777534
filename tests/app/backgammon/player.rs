//! Plays backgammon with any device, and reads the case.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Action, BAR, Board, FairDice, OFF, Position, Setup};
use tabuleiro_rules::{Game, Record, Side};

use crate::base::Command;
use crate::games::backgammon::Case;
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::scene::checkers::Checker;
use crate::games::backgammon::scene::dice::Die;
use crate::games::backgammon::scene::markers::Marker;
use crate::games::backgammon::scene::marks::Mark;
use crate::play::{Orders, Player, Session};
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

/// An XGID for a money game in which the second side, sitting nearest, has this roll to play.
/// Each side's checkers are `(place, count)` in its own numbering; the rest are off.
pub(crate) fn xgid(own: &[(u8, u8)], other: &[(u8, u8)], roll: &str) -> String {
    let mut places = [b'-'; 26];
    for &(place, count) in own {
        places[usize::from(place)] = b'A' + count - 1;
    }
    for &(place, count) in other {
        places[usize::from(BAR - place)] = b'a' + count - 1;
    }
    let places = String::from_utf8_lossy(&places);
    format!("XGID={places}:0:0:1:{roll}:0:0:0:0:10")
}

impl Driver {
    /// A game whose rolls are the same in every run.
    pub(crate) fn start_backgammon(&mut self, setup: Setup, players: &[Player], moves: &str) {
        let mut record = Record::new(Game::new(setup.into()));
        record.dice = Some(FairDice::new([7; 32]));
        record.game.play_text(moves).unwrap();
        let mut session = Session::from_record(record, players.to_vec());
        session.referee.set_seed(1);
        self.resource_mut::<Orders>().start(session);
        self.frames(10);
        self.settle();
    }

    /// Two people at a position.
    pub(crate) fn start_at(&mut self, id: &str) {
        self.start_backgammon(Setup::from_id(id).unwrap(), &[], "");
    }

    pub(crate) fn backgammon(&self) -> &Position {
        self.session().position().as_backgammon().unwrap()
    }

    /// The board with the steps that are not yet confirmed.
    pub(crate) fn drafted(&self) -> Board {
        *self.resource::<Entry>().draft().unwrap().board()
    }

    /// Where one of the mover's places appears in the window.
    pub(crate) fn pixel_of_place(&mut self, place: u8) -> Vec2 {
        let (case, side) = (*self.resource::<Case>(), self.backgammon().turn());
        self.pixel_of(case.checker(side, place, 1).translation)
    }

    /// Clicks a place, or steps to it and presses the button.
    #[track_caller]
    pub(crate) fn choose_place(&mut self, hand: Hand, place: u8) {
        if hand.points() {
            let pixel = self.pixel_of_place(place);
            return self.click(hand, pixel);
        }
        for _ in OFF..=BAR {
            if self.resource::<Entry>().cursor == Some(place) {
                return self.give(hand, Command::Confirm);
            }
            self.give(hand, Command::Next);
        }
        panic!("the cursor never stops at {place}");
    }

    /// Moves a checker: a pointer drags it, and the other devices pick it up and put it down.
    #[track_caller]
    pub(crate) fn move_checker(&mut self, hand: Hand, from: u8, to: u8) {
        if hand.points() {
            let [from, to] = [from, to].map(|place| self.pixel_of_place(place));
            if hand == Hand::Mouse {
                self.drag(from, to)
            } else {
                self.swipe(from, to)
            }
        } else {
            self.choose_place(hand, from);
            self.choose_place(hand, to);
        }
    }

    /// Presses the button of every turn, which bears this label.
    #[track_caller]
    pub(crate) fn carry_on(&mut self, hand: Hand, label: &str) {
        if hand.points() {
            self.choose(hand, label);
        } else {
            self.give(hand, Command::Confirm);
        }
    }

    /// Enters a play such as `8/5,6/5`, and confirms it.
    #[track_caller]
    pub(crate) fn enter_play(&mut self, hand: Hand, token: &str) {
        let Ok(Action::Play(play)) = token.parse() else {
            panic!("{token} is not a play");
        };
        for step in play.steps() {
            self.move_checker(hand, step.from, step.to);
        }
        self.carry_on(hand, "Done");
    }

    /// Clicks a text field, and types into it.
    pub(crate) fn fill_field(&mut self, label: &str, text: &str) {
        self.choose(Hand::Mouse, label);
        self.type_text(text);
        self.frames(3);
    }

    /// Checks that the checkers lie, at rest, where a board has them.
    #[track_caller]
    pub(crate) fn assert_checkers(&mut self, board: &Board) {
        let case = *self.resource::<Case>();
        let mut counts = [[0; 26]; 2];
        for (checker, pose) in self.all::<Checker>() {
            counts[checker.side.index()][usize::from(checker.place)] += 1;
            assert_eq!(
                pose,
                case.checker(checker.side, checker.place, checker.index)
            );
            assert!(checker.index < board.count(checker.side, checker.place));
        }
        assert_eq!(counts, Side::BOTH.map(|side| *board.counts(side)));
    }

    /// The number on top of each die from left to right, and whether it is dimmed.
    pub(crate) fn dice_shown(&mut self) -> Vec<(u8, bool)> {
        let mut dice = self.all::<Die>();
        dice.sort_by(|a, b| a.1.translation.x.total_cmp(&b.1.translation.x));
        let read = |(die, pose): (Die, Transform)| (top_face(pose), die.lined_up.unwrap().1);
        dice.into_iter().map(read).collect()
    }

    pub(crate) fn marks_on_case(&mut self) -> Vec<Mark> {
        self.all::<Marker>().iter().map(|it| it.0.0).collect()
    }
}

/// The number on top of a die that lies flat.
#[track_caller]
pub(crate) fn top_face(pose: Transform) -> u8 {
    let is_up = |&normal: &[f32; 3]| (pose.rotation * Vec3::from(normal)).y > 0.999;
    let index = tabuleiro_dice::FACE_NORMALS.iter().position(is_up);
    index.expect("the die is cocked") as u8 + 1
}
