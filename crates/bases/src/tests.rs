use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tabuleiro_rules::{Game, Record, Rules, Setup};

use super::*;

fn board(game: &Game, ply: usize) -> Bitboard {
    game.position_at(ply)
        .as_disc()
        .unwrap()
        .to_bitboard()
        .unwrap()
}

fn played(moves: &str) -> Record {
    let mut game = Game::new(Setup::default());
    game.play_text(moves).unwrap();
    game.into()
}

#[test]
fn every_position_of_a_game_is_found_in_all_eight_orientations_with_its_next_move() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut passes = 0;
    for _ in 0..12 {
        let mut game = Game::new(Setup::default());
        while let Some(&action) = game.position().legal_actions().choose(rng) {
            game.play(action).unwrap();
        }
        let base = Base::from(row_of(&game.clone().into()).unwrap());
        assert_eq!(base.row(0).unwrap().record().game.to_text(), game.to_text());
        for (ply, step) in game.line().iter().enumerate() {
            let Some(square) = step
                .action()
                .as_disc()
                .unwrap()
                .target()
                .and_then(Bitboard::index)
            else {
                passes += 1;
                continue;
            };
            let (board, side) = (
                board(&game, ply),
                game.position_at(ply)
                    .as_disc()
                    .unwrap()
                    .seat_to_move()
                    .side(),
            );
            for way in 0..8 {
                let turn = |set| {
                    Bitboard::indices(set)
                        .map(|it| 1u64 << reflect(it, way))
                        .sum()
                };
                let turned = Bitboard {
                    mover: turn(board.mover),
                    opponent: turn(board.opponent),
                };
                let [Found { mover, next, .. }] = base.find(turned)[..] else {
                    panic!("{ply} {way}")
                };
                assert_eq!(
                    (
                        mover,
                        next >> reflect(square, way) & 1,
                        next & !turned.moves()
                    ),
                    (side, 1, 0)
                );
            }
        }
    }
    assert!(passes > 0);
}

#[test]
fn another_order_of_moves_counts_and_the_same_squares_in_other_colours_do_not() {
    let rows = [
        "f5 d6 c3 d3 c4 f4",
        "f5 d6 c4 d3 c3 f4",
        "f5 f4 c3 c4 d3 d6",
    ]
    .map(|it| row_of(&played(it)).unwrap());
    let found = Base::from(rows.concat()).find(board(&played("f5 d6 c3 d3 c4 f4").game, 6));
    assert_eq!(found.iter().map(|it| it.game).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_row_keeps_the_names_as_text_and_the_stated_result() {
    for (result, winner) in [
        ("0-1", Some(Some(Side::Second))),
        ("+2.00:r", Some(Some(Side::First))),
        ("32-32", Some(None)),
        ("*", None),
    ] {
        let mut record = played("f5 d6");
        record.details.players[1] = Some("Jo\tsé\n".into());
        record.details.result = Some(result.into());
        let base = Base::from(row_of(&record).unwrap());
        let row = base.row(0).unwrap();
        assert_eq!(
            (base.games(), row.winner(), row.details().players),
            (1, winner, [None, Some("José".into())])
        );
    }
    assert_eq!(row_of(&played("")), None);
    let mut variant = Game::new("desdemona".parse().unwrap());
    variant.play_text("f5").unwrap();
    assert_eq!(row_of(&variant.into()), None);
}

#[test]
fn damaged_rows_give_what_they_can() {
    let base = Base::from("\né\t\nUUUU\tX\n000\t".to_owned());
    assert_eq!(base.find(board(&played("f5").game, 1)).len(), 1);
    let moves = (0..base.games()).map(|it| base.row(it).unwrap().record().game.to_text());
    assert_eq!(moves.collect::<Vec<_>>(), ["", "", "f5"]);
}
