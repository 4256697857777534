//! Facts about a double, or the answer to one.

use tabuleiro_rules::backgammon::{Action, BAR, Phase, Position, Win};

use super::balance::Reason;
use super::checker_view::{View, each, span};
use super::{Fact, Place};
use crate::backgammon::{CubeView, Prospects};

/// The lead in a race, in percent, from which to double, and up to which to take.
const RACE_WINDOW: [f32; 2] = [8.0, 12.0];

/// A shorter race goes by rolls and gaps more than by pips.
const LONG_RACE: u32 = 40;

/// A double is right about so far above the opponent's take point.
const WINDOW: f32 = 0.06;

/// The share of market losers below which there is no hurry, and above which there is.
const THREATS: [f32; 2] = [0.15, 0.25];

/// The share of gammons from which to play on for one.
const GAMMONISH: f32 = 0.3;

/// What speaks for one action with the cube, against another. The prospects are those of the side that acts.
pub(super) fn compare(
    position: &Position,
    [played, best]: [Action; 2],
    prospects: Prospects,
    cube: &CubeView,
) -> Vec<Reason> {
    let is_answer = position.phase() == Phase::Doubled;
    let (doubler, view) = (
        position.turn(),
        View {
            board: *position.board(),
            side: position.turn(),
        },
    );
    let (takers, own) = if is_answer {
        (prospects, view.opposite())
    } else {
        (prospects.flipped(), view)
    };
    let shown = |points| {
        each(points)
            .map(|it| Place::Point(if is_answer && it < BAR { BAR - it } else { it }))
            .collect::<Vec<_>>()
    };
    let percent = |share: f32| (100.0 * share).round() as u32;
    let (wins, needs) = (percent(takers.win), percent(cube.take_point));
    let margin = takers.win - cube.take_point;
    let [ours, theirs] = [doubler, doubler.other()].map(|side| view.board.pips(side));
    let lead = 100.0 * (theirs as f32 - ours as f32) / ours as f32;
    let is_race = view.board.is_race() && ours >= LONG_RACE;
    let is_free = position
        .away(doubler.other())
        .is_some_and(|away| away <= position.cube().value);

    // Under the Jacoby rule there is no gammon to play on for.
    let is_gammonish =
        takers.lose_gammon >= GAMMONISH && position.counted(Win::Gammon) == Win::Gammon;
    let (by_race, by_take_point, by_threats) = match best {
        Action::Double => (
            lead >= RACE_WINDOW[0],
            margin < WINDOW && !is_gammonish || margin.abs() < WINDOW,
            cube.market_losers > THREATS[1] && margin > -WINDOW,
        ),
        Action::Drop => (lead > RACE_WINDOW[1], wins < needs, false),
        Action::Beaver if played == Action::Take => (false, takers.win > 0.5, false),
        Action::Take if played == Action::Beaver => (false, takers.win < 0.45, false),
        _ if is_answer => (lead <= RACE_WINDOW[1], wins > needs, false),
        _ => (
            lead < RACE_WINDOW[0],
            margin > WINDOW,
            cube.market_losers < THREATS[0],
        ),
    };
    let too_good = !is_answer && best != Action::Double && margin < 0.0 && is_gammonish;
    let stragglers = || {
        shown(
            1 << view.board.rearmost(doubler)
                | (1 << (BAR - view.board.rearmost(doubler.other()))) & !1,
        )
    };
    let targets = || match view.enemy(|it| it == 1) & span(1, view.board.rearmost(doubler) - 1) {
        0 => stragglers(),
        blots => shown(blots),
    };
    let facts = [
        (
            is_free && best == Action::Double,
            Fact::FreeDouble,
            Vec::new(),
        ),
        (
            by_race && is_race,
            Fact::Race {
                own: own.board.pips(own.side),
                other: own.board.pips(own.side.other()),
            },
            stragglers(),
        ),
        (
            too_good,
            Fact::TooGood {
                gammons: percent(takers.lose_gammon),
            },
            targets(),
        ),
        (by_take_point, Fact::TakePoint { wins, needs }, stragglers()),
        (
            by_threats,
            Fact::Threats {
                share: percent(cube.market_losers),
            },
            targets(),
        ),
    ];
    let apply = |it: &(bool, Fact, _)| it.0 && (!is_free || is_answer || it.1 == Fact::FreeDouble);
    facts
        .into_iter()
        .filter(apply)
        .map(|(_, fact, places)| (fact, places))
        .collect()
}
