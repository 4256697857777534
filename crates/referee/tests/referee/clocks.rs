//! The clocks. Each game here has one minute a point, and five seconds a turn.

use std::time::Duration;

use tabuleiro_referee::{Method, Reading, Referee, Refusal, TimeControl};
use tabuleiro_rules::{Rules, Side};

use crate::{submit, table};

fn timed(game: &str, moves: &str, method: Method) -> Referee {
    let mut referee = table(game, moves);
    referee.set_clocks(Some(TimeControl {
        method,
        minutes: 1,
        seconds: 5,
    }));
    referee
}

fn at(second: u64) -> Duration {
    Duration::from_secs(second)
}

fn seconds(referee: &Referee, now: u64) -> [u32; 2] {
    referee.reading(at(now)).unwrap().0.map(|left| left / 1000)
}

#[test]
fn a_turn_earns_its_increment_and_taking_it_back_puts_the_clocks_back() {
    let mut referee = timed("reversi", "", Method::Increment);
    submit(&mut referee, 1, "f5", 2).unwrap();
    submit(&mut referee, 2, "d6", 9).unwrap();
    assert_eq!(seconds(&referee, 10), [62, 58]);
    referee.look_at(1, at(10));
    assert_eq!(seconds(&referee, 50), [63, 60]);
    referee.look_at(2, at(50));
    assert_eq!(seconds(&referee, 50), [62, 58], "looking costs nothing");
    referee.play_from(1, at(50));
    assert_eq!(seconds(&referee, 51), [63, 59]);
}

#[test]
fn one_delay_covers_the_roll_and_its_play_and_the_fall_of_the_dice_is_free() {
    let mut referee = timed("backgammon", "dice:31 8/5,6/5", Method::Delay);
    submit(&mut referee, 2, "roll", 3).unwrap();
    referee.proceed(at(30)).unwrap();
    assert_eq!(referee.reading(at(31)), Some(Reading([60_000; 2], 1000)));
    assert_eq!(seconds(&referee, 34), [60, 58]);
}

#[test]
fn many_short_ticks_cost_what_one_long_one_does_and_a_pause_costs_nothing() {
    let mut referee = timed("reversi", "", Method::SuddenDeath);
    for frame in 1..=600 {
        referee.tick(at(frame) / 60);
    }
    assert_eq!(referee.reading(at(10)), Some(Reading([50_000, 60_000], 0)));
    referee.resume(at(3600));
    assert_eq!(seconds(&referee, 3601), [49, 60]);
    assert_eq!(
        seconds(&referee, 0),
        [50, 60],
        "time that runs back gives none"
    );
}

#[test]
fn a_late_move_is_refused_and_the_game_or_the_whole_match_is_lost() {
    for (game, moves, late, minutes, score) in [
        ("reversi", "", "f5", 1, None),
        ("backgammon", "dice:31", "8/5,6/5", 1, Some([0, 1])),
        ("backgammon+match-7", "dice:31", "8/5,6/5", 7, Some([0, 7])),
    ] {
        let (mut referee, end) = (timed(game, moves, Method::Increment), 60 * minutes);
        assert_eq!(referee.tick(at(end - 1)), None);
        assert_eq!(submit(&mut referee, 1, late, end), Err(Refusal::OutOfTime));
        referee.tick(at(end)).unwrap();
        let outcome = referee.game().position().outcome().unwrap();
        assert_eq!(outcome.winner, Some(Side::Second), "{game}");
        assert_eq!(score.map(|_| outcome.score), score);
        assert_eq!(referee.ran_out(referee.game().ply()), Some(Side::First));
    }
}

#[test]
fn a_money_session_loses_one_game_on_time_and_the_next_has_full_clocks() {
    let mut referee = timed("backgammon+money", "dice:31", Method::SuddenDeath);
    referee.tick(at(61)).unwrap();
    assert_eq!(referee.game().position().score(), Some([0, 1]));
    submit(&mut referee, 1, "next", 70).unwrap();
    assert_eq!(seconds(&referee, 80), [60, 60]);
}
