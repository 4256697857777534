//! What holds all through seeded random matches.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const SETUPS: [&str; 5] = [
    "backgammon",
    "backgammon+match-7",
    "backgammon+match-3",
    "backgammon+match-3+no-cube",
    "backgammon+money+jacoby+beavers+auto-doubles",
];

/// Calls `check` with the position before and after every action of some random matches.
fn random_matches(count: u64, mut check: impl FnMut(&Position, Action, &Position)) {
    for (seed, name) in (0..count).zip(SETUPS.iter().cycle()) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut position = after(name, "");
        while position.actor().is_some() {
            let before = position.clone();
            let action = random_action(&position, &mut rng);
            position.apply(&action).unwrap();
            check(&before, action, &position);
        }
        assert_eq!(position.outcome().unwrap().score, position.points());
    }
}

/// Doubles and resigns seldom, so that most games reach the bear-off.
fn random_action(position: &Position, rng: &mut ChaCha8Rng) -> Action {
    if position.may_resign() && rng.random_ratio(1, 1000) {
        let (side, win) = (Side::BOTH.choose(rng), Win::ALL.choose(rng));
        let (side, win) = (*side.unwrap(), *win.unwrap());
        return Action::Resign { side, win };
    }
    let actions = position.legal_actions();
    let weight = |action: &Action| if *action == Action::Double { 1 } else { 60 };
    *actions.choose_weighted(rng, weight).unwrap()
}

#[test]
fn checkers_cube_and_score_keep_their_rules() {
    let (mut crawford_games, mut seen_crawford) = (0, false);
    random_matches(100, |before, action, now| {
        let counts = Side::BOTH.map(|side| *now.board().counts(side));
        assert_eq!(Board::new(counts).as_ref(), Ok(now.board()));
        assert!(now.cube().value.is_power_of_two() && now.cube().value <= Cube::MAX);
        match action {
            Action::Double => {
                assert!(before.setup().has_cube() && !before.is_crawford());
                assert_ne!(before.cube().owner, Some(before.turn().other()));
            }
            Action::Take | Action::Beaver => {
                assert_eq!(now.cube().owner, Some(before.turn().other()));
            }
            Action::NextGame => {
                let at_match_point = Side::BOTH.iter().any(|&s| now.away(s) == Some(1));
                assert_eq!(now.is_crawford(), at_match_point && !seen_crawford);
                seen_crawford |= now.is_crawford();
                crawford_games += u32::from(now.is_crawford());
            }
            _ if before.phase() != Phase::Opening => assert_eq!(now.cube(), before.cube()),
            _ => {}
        }
        if now.points() != before.points() {
            let game = now.last_game().unwrap();
            let mut expected = before.points();
            expected[game.winner.index()] += before.cube().value * game.win.multiplier();
            assert_eq!(now.points(), expected);
        }
        seen_crawford &= now.phase() != Phase::Over;
    });
    assert!(crawford_games > 5);
}

#[test]
fn tokens_notation_and_ids_round_trip() {
    random_matches(20, |before, action, now| {
        assert_eq!(action.to_string().parse(), Ok(action));
        if let (Action::Play(play), Some(_)) = (action, before.dice()) {
            let text = before.notation(&play).unwrap();
            let mut reread = before.clone();
            let play = before.parse_play(&text).expect(&text);
            reread.apply(&Action::Play(play)).unwrap();
            assert_eq!(&reread, now, "{text}");
        }
        if now.may_resign() && now.phase() != Phase::Rolling {
            for id in [now.gnu_id(), now.xgid()] {
                let read = Position::from_id(&id).expect(&id);
                assert_eq!((read.board(), read.cube()), (now.board(), now.cube()));
                // An XGID cannot say that the opening throw is still to come.
                if id.starts_with("XGID") && now.phase() == Phase::Opening {
                    assert_eq!((read.phase(), read.xgid()), (Phase::BeforeRoll, id));
                    continue;
                }
                assert_eq!((read.phase(), read.gnu_id()), (now.phase(), now.gnu_id()));
                assert_eq!(read.setup().name().parse().as_ref(), Ok(read.setup()));
            }
        }
    });
}

/// Follows every target from every draft, and collects the boards of the complete ones.
fn explore(draft: &Draft, seen: &mut BTreeSet<(Board, usize)>, ends: &mut BTreeSet<Board>) {
    if !seen.insert((*draft.board(), draft.moves().len())) {
        return;
    }
    assert_eq!(draft.is_complete(), draft.sources().is_empty());
    if draft.is_complete() {
        ends.insert(*draft.board());
    }
    for from in draft.sources() {
        for target in draft.targets(from) {
            let mut next = draft.clone();
            assert_eq!(next.step(from, target.to), Ok(target.route));
            explore(&next, seen, ends);
            next.take_back();
            assert_eq!(&next, draft);
        }
    }
}

#[test]
fn a_draft_never_sticks_and_reaches_exactly_the_legal_plays() {
    random_matches(6, |before, _, _| {
        if let Some(draft) = before.draft() {
            let mut ends = BTreeSet::new();
            explore(&draft, &mut BTreeSet::new(), &mut ends);
            let legal = before.plays().into_iter().map(|(_, board)| board);
            assert_eq!(ends, legal.collect(), "{}", before.gnu_id());
        }
    });
}

#[test]
fn damaged_text_is_refused_or_playable() {
    let rolled = after("backgammon", "dice:31");
    let samples = [
        rolled.gnu_id(),
        rolled.xgid(),
        format!("backgammon+match-5+from-{}", "4OtgwCjgc/CAUA:cAmgADAAGAAE"),
        FairDice::new([1; 32]).to_string(),
        "bar/22 13/7*(2) 6/off".to_owned(),
        "8/5,6/5".to_owned(),
        "resign:1:gammon".to_owned(),
    ];
    let alphabet: Vec<char> = "0123569AOZaoz/:+-,*() Dé".chars().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut accepted = 0;
    for sample in samples.iter().cycle().take(30_000) {
        let mut text: Vec<char> = sample.chars().collect();
        let at = rng.random_range(0..text.len());
        let end = text.len().min(at + rng.random_range(0..3));
        let count = rng.random_range(0..3);
        text.splice(at..end, alphabet.sample(&mut rng, count).copied());
        let text: String = text.into_iter().collect();

        let _ = (rolled.parse_play(&text), text.parse::<FairDice>());
        let _ = text.parse().map(|action| rolled.clone().apply(&action));
        if let Ok(setup) = text.parse().or_else(|_| Setup::from_id(&text)) {
            let mut position = Position::new(&setup);
            position.apply(&position.legal_actions()[0]).expect(&text);
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
