//! Lighting up the squares and points that a lesson speaks of.

use bevy::prelude::*;
use tabuleiro_rules::Side;

use super::class::{Class, Classroom, Remark, Stage};
use crate::base::{Phase, Screen};
use crate::features::curriculum::Verdict;
use crate::games::family;
use crate::games::landing;
use crate::play::{Highlight, Marks, Purpose, Spot};

pub(super) fn plugin(app: &mut App) {
    let light_up = light_up.run_if(in_state(Purpose::Lesson));
    app.add_systems(Update, light_up.in_set(Phase::Follow));
}

fn spots(class: &Class) -> Vec<(Spot, Highlight)> {
    let asking = matches!(class.stage, Stage::Asking);
    let named = match class.remark {
        Some(Remark::Explanation { marks, .. }) if !asking || !marks.is_empty() => marks,
        Some(Remark::Solution(_)) => "",
        _ if asking => &class.task().marks,
        _ => "",
    };
    // A lesson counts points from the learner's side.
    let point = |name: &str| Some(Spot::Point(Side::First, name.parse().ok()?));
    let spot = |name: &str| point(name).or(name.parse().ok().map(Spot::Square));
    let (played, highlight) = match class.remark {
        Some(Remark::Solution(it)) => (family(class.asked.position()).spots(it), Highlight::Good),
        Some(Remark::Explanation { tried, verdict, .. }) => {
            let highlight =
                [Highlight::Bad, Highlight::Good][usize::from(verdict == Verdict::Right)];
            (Vec::from_iter(tried.and_then(landing)), highlight)
        }
        None => (Vec::new(), Highlight::Look),
    };
    let named = named.split_whitespace().filter_map(spot);
    let named = named
        .filter(|it| !played.contains(it))
        .map(|it| (it, Highlight::Look));
    named
        .chain(played.iter().map(|&it| (it, highlight)))
        .collect()
}

fn light_up((classroom, screen): (Res<Classroom>, Res<State<Screen>>), mut marks: ResMut<Marks>) {
    if let Some(class) = &classroom.0 {
        let mut spots = spots(class);
        spots.retain(|_| *screen == Screen::Table);
        marks.set_if_neq(Marks {
            spots,
            hides_legal: true,
            ..default()
        });
    }
}
