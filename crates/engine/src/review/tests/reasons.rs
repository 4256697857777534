//! The reasons are true on the board, and are the cause.

use tabuleiro_rules::disc::{self, Cell, Piece};

use super::*;

#[test]
fn what_is_said_of_the_lines_is_true_in_them() {
    let (mut engine, search) = (Engine::new(1 << 20), Search::new(Level::Hard, 0));
    let mut checked = [0; 3];
    for game in (0..2).map(|seed| random_game("reversi", seed)) {
        for ply in (6..game.line().len()).step_by(3) {
            let start = game.position_at(ply);
            let analysis = engine.analyse(start, &search, &Stop::default()).unwrap();
            let Some(decision) = engine
                .verdict(&game, ply, Kind::Move, &analysis, &Stop::default())
                .unwrap()
            else {
                continue;
            };
            assert_eq!(decision.facts.len(), decision.places.len());
            let line = |token: &str| {
                let ranked = analysis
                    .ranking
                    .iter()
                    .find(|it| it.action.to_string() == token)
                    .unwrap();
                [&[ranked.action], &ranked.line[..]].concat()
            };
            let reached = |token: &str, later: u8| -> disc::Position {
                let end = line(token)[..=later.into()]
                    .iter()
                    .fold(start.clone(), |position, it| after(&position, it).unwrap());
                end.as_disc().unwrap().clone()
            };
            let frontier = |position: disc::Position| {
                let touches = |a: disc::Square, b: disc::Square| {
                    a.col().abs_diff(b.col()) <= 1 && a.row().abs_diff(b.row()) <= 1
                };
                let is_open = |&own: &disc::Square| {
                    position
                        .squares()
                        .any(|it| position.cell(it) == Cell::Empty && touches(own, it))
                };
                position
                    .squares()
                    .filter(|&it| position.cell(it) == Cell::Piece(Piece::Disc(decision.side)))
                    .filter(is_open)
                    .count() as u32
            };
            for &fact in &decision.facts {
                match fact {
                    Fact::Count {
                        of: Measure::Frontier,
                        played,
                        best,
                        later,
                    } => {
                        assert_eq!(
                            [&decision.played, &decision.best]
                                .map(|it| frontier(reached(it, later))),
                            [played, best]
                        );
                        checked[0] += usize::from(played > best);
                    }
                    Fact::Count {
                        of: Measure::OwnMoves,
                        played,
                        best,
                        later,
                    } => {
                        assert_eq!(
                            reached(&decision.best, later).legal_actions().len() as u32,
                            best
                        );
                        checked[1] += usize::from(played < best);
                    }
                    Fact::OnSquare {
                        what: Motif::CornerFalls,
                        square,
                        later,
                    } => {
                        assert_eq!(
                            line(&decision.played)[usize::from(later)].to_string(),
                            square.to_string()
                        );
                        assert_eq!(
                            reached(&decision.played, later).cell(square),
                            Cell::Piece(Piece::Disc(decision.side.other()))
                        );
                        checked[2] += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(!checked.contains(&0), "{checked:?}");
}

#[test]
fn back_checkers_that_neither_play_touches_are_no_shots() {
    let split = "XGID=-b----E-C---eE---c-e-A--A-:0:0:1:61:0:0:0:0:10";
    let facts = checker_facts(split, "13/6", "13/7 8/7");
    assert!(facts.contains(&Fact::MissesPoint { point: 7 }), "{facts:?}");
    assert!(
        !facts.iter().any(|it| matches!(it, Fact::Shots { .. })),
        "{facts:?}"
    );
}

#[test]
fn a_prime_an_anchor_and_a_buried_checker_are_named() {
    let kinds = |id, played, best| {
        checker_facts(id, played, best)
            .iter()
            .map(Fact::kind)
            .collect::<Vec<_>>()
    };
    assert!(
        kinds(
            "XGID=-b--BBC-B---eD---c-e----B-:0:0:1:66:0:0:0:0:10",
            "24/18(2) 8/2(2)",
            "24/18(2) 13/7(2)"
        )
        .contains(&"prime".into())
    );
    assert_eq!(
        kinds(
            "XGID=-b----E-C---eE---c-e-A--A-:0:0:1:32:0:0:0:0:10",
            "13/8",
            "24/21 13/11"
        )[0],
        "anchor"
    );
    assert!(
        kinds(
            "XGID=-b--BBD-C---eB---c-e----B-:0:0:1:42:0:0:0:0:10",
            "8/2",
            "8/4 6/4"
        )
        .contains(&"buried".into())
    );
}

#[test]
fn cube_errors_are_told_by_the_race_the_take_point_and_the_gammons() {
    let facts = |id: &str, moves| {
        let mut game = Game::new(backgammon::Setup::from_id(id).unwrap().into());
        game.play_text(moves).unwrap();
        review(&game, Level::Hard).decisions.pop().unwrap().facts
    };
    let race = facts(
        "XGID=----CCCCC-------ccccc-----:0:0:1:00:0:0:0:0:10",
        "double drop",
    );
    let [
        Fact::Race {
            own: 105,
            other: 90,
        },
        ..,
    ] = facts(
        "XGID=----CCCCC-------ccccc-----:0:0:1:00:0:0:0:0:10",
        "double take",
    )[..]
    else {
        panic!()
    };
    assert_eq!(race, []);

    let early = facts(
        "XGID=-b---BD-B---eE---c-e----B-:0:0:1:00:0:0:0:0:10",
        "double",
    );
    let [
        Fact::TakePoint {
            wins: 35..50,
            needs: 22..32,
        },
        Fact::Threats { share: 0..10 },
    ] = early[..]
    else {
        panic!("{early:?}")
    };
    let blitz = facts(
        "XGID=aa-BBBBB----cC---c-e---bB-:0:0:1:00:0:0:0:0:10",
        "double",
    );
    assert!(matches!(blitz[0], Fact::TooGood { .. }), "{blitz:?}");
}
