//! Lighting up the squares and points that a lesson speaks of.

use bevy::prelude::*;
use tabuleiro_rules::{Action, Side, backgammon};

use super::class::{Class, Classroom, Remark, Stage};
use super::lesson::Verdict;
use crate::backgammon::Exhibit;
use crate::discs::{Highlight, Highlights, place_of};
use crate::schedule::{Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_up.in_set(Phase::Animate));
}

/// What is lit: squares in a disc game, the learner's points in backgammon.
#[derive(Default, PartialEq)]
struct Lit {
    squares: Vec<(IVec2, Highlight)>,
    points: Vec<(Side, u8)>,
}

impl Lit {
    fn add(&mut self, action: Action, highlight: Highlight) {
        match action {
            Action::Disc(action) => {
                let place = action.target().map(place_of);
                self.squares.retain(|(other, _)| Some(*other) != place);
                self.squares.extend(place.map(|place| (place, highlight)));
            }
            Action::Backgammon(backgammon::Action::Play(play)) => {
                let places = play.steps().iter().flat_map(|step| [step.from, step.to]);
                self.points = places.map(|place| (Side::First, place)).collect();
                self.points.sort_unstable();
                self.points.dedup();
            }
            Action::Backgammon(_) => {}
        }
    }

    fn of(class: &Class) -> Lit {
        let asking = matches!(class.stage, Stage::Asking);
        let marks = match class.remark {
            Some(Remark::Explanation { marks, .. }) if !asking || !marks.is_empty() => marks,
            Some(Remark::Solution(_)) => "",
            _ if asking => &class.task().marks,
            _ => "",
        };
        let squares = marks
            .split_whitespace()
            .filter_map(|mark| mark.parse().ok());
        let points = marks
            .split_whitespace()
            .filter_map(|mark| mark.parse().ok());
        let mut lit = Lit {
            squares: squares
                .map(|square| (place_of(square), Highlight::Look))
                .collect(),
            points: points.map(|point| (Side::First, point)).collect(),
        };
        match class.remark {
            Some(Remark::Solution(action)) => lit.add(action, Highlight::Good),
            Some(Remark::Explanation {
                tried: Some(tried @ Action::Disc(_)),
                verdict,
                ..
            }) => {
                let right = verdict == Verdict::Right;
                lit.add(
                    tried,
                    if right {
                        Highlight::Good
                    } else {
                        Highlight::Bad
                    },
                );
            }
            _ => {}
        }
        lit
    }
}

/// The editors light places too, so this writes only when its own lights change.
fn light_up(
    (classroom, screen): (Res<Classroom>, Res<State<Screen>>),
    mut shown: Local<Lit>,
    (mut highlights, mut exhibit): (ResMut<Highlights>, ResMut<Exhibit>),
) {
    let class = classroom
        .0
        .as_ref()
        .filter(|_| *screen.get() == Screen::Table);
    let lit = class.map(Lit::of).unwrap_or_default();
    if lit != *shown {
        highlights.0.clone_from(&lit.squares);
        exhibit.highlights.clone_from(&lit.points);
        *shown = lit;
    }
}
