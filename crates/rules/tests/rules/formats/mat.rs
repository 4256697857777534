//! Jellyfish match files.

use tabuleiro_rules::backgammon::Win;
use tabuleiro_rules::formats::{self, Format, Problem};
use tabuleiro_rules::{Rules, Side, Step};

use super::{only, players, problem, score, summary};
use crate::playout::playout;

pub(crate) const MATCH: &str = "; [Event \"Serão\"]
 5 point match

 Game 1
 Esquerda,1650 : 0               Bjørn's side : 0
  1)                             61: 13/7 8/7
  2) 64: 24/14                   33: 13/10 13/10 8/5 8/5
  3)  Doubles => 2                Takes
  4) 21: 13/11 6/5               65: 24/18 13/8
      Wins 2 points

 Game 2
 Esquerda,1650 : 2               Bjørn's side : 0
  1) 41: 24/20 6/5               43: 24/20* 8/5*
  2) 66:                          Doubles => 2
  3)  Drops                       Wins 1 point

 Game 3
 Esquerda,1650 : 2               Bjørn's side : 1
  1) 21: 6/4 6/5                 62: 24/16
";

pub(crate) const MONEY: &str = " 0 point match

 Game 1
 Left : 0                        Right : 0
  1) 31: 8/5 6/5                  Doubles => 2
  2)  Beavers => 4                Takes
  3)                             42: 8/4 6/4
  4) 65: ????                     Wins 8 points
";

#[test]
fn a_match_is_one_record() {
    let record = only(MATCH);
    assert_eq!(record.game.setup().name(), "backgammon+match-5");
    assert_eq!(
        (score(&record), players(&record)),
        ([2, 1], ["Esquerda", "Bjørn's side"])
    );
    assert_eq!(record.details.event.as_deref(), Some("Serão"));
    assert!(record.game.position().outcome().is_none());
    assert!(
        record
            .game
            .to_text()
            .contains("resign:2:single accept next dice:41")
    );
}

#[test]
fn every_dialect_gives_the_same_match() {
    let boards = |text: &str| -> Vec<_> {
        only(text)
            .game
            .line()
            .iter()
            .map(|step| step.after().clone())
            .collect()
    };
    let squeezed: Vec<_> = MATCH
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    for text in [
        MATCH.replace('*', ""),
        MATCH.replace("13/10 13/10 8/5 8/5", "13/10(2) 8/5(2)"),
        MATCH.replace("24/14", "24/20/14"),
        MATCH.replace("66:    ", "66: Cannot Move"),
        MATCH.replace("      Wins 2 points", "  5)  Wins 2 point\n  6)"),
        MATCH.replace("      Wins 2 points", ""),
        MATCH.to_uppercase(),
        squeezed.join("\n"),
    ] {
        assert!(boards(&text) == boards(MATCH), "{text}");
    }
}

#[test]
fn a_faulty_game_is_reported_and_the_score_stays_right() {
    assert_eq!(
        summary(MATCH.replace("24/14", "24/13")),
        [
            "2-1",
            "game 1, line 7: move 2 (64: 24/13) is illegal: no die left moves 11 pips"
        ]
    );
    assert_eq!(
        summary(MATCH.replace("64: 24/14", "         "))[1],
        "game 1, line 7: move 2 is played out of turn"
    );
    let overpaid = MATCH
        .replace("Wins 1 point", "Wins 2 points")
        .replace("side : 1", "side : 2");
    assert_eq!(
        summary(overpaid),
        [
            "2-2",
            "game 2, line 16: the file gives the winner 2 points, but the play gives 1"
        ]
    );
    let with_gap = formats::read(
        MATCH
            .replace(
                "1650 : 2               Bjørn's side : 1",
                "1650 : 3  Bjørn's side : 1",
            )
            .as_bytes(),
    );
    assert_eq!(score(with_gap[0].as_ref().unwrap()), [3, 1]);
    assert_eq!(
        with_gap[1].clone().unwrap_err().problem,
        Problem::WrongScore {
            stated: [3, 1],
            played: [2, 1]
        }
    );
}

#[test]
fn money_options_are_read_from_the_play() {
    let record = only(MONEY);
    assert_eq!(
        (record.game.setup().name().as_str(), score(&record)),
        ("backgammon+money+beavers", [0, 8])
    );
    let automatic = only(MONEY.replace("=> 4", "=> 8").replace("=> 2", "=> 4"));
    assert!(automatic.game.to_text().starts_with("dice:11 dice:31"));
    assert_eq!(
        score(&only(MONEY.replace("Wins 8", "Wins 5"))),
        [0, 5],
        "a settlement"
    );
}

#[test]
fn the_jacoby_rule_is_read_from_the_points() {
    let setup = "backgammon+money+jacoby".parse().unwrap();
    let is_single_gammon = |step: &Step| {
        let position = step.after().as_backgammon().unwrap();
        let is_gammon = Side::BOTH
            .iter()
            .any(|&side| position.board().win(side) > Some(Win::Single));
        is_gammon && position.cube().owner.is_none()
    };
    let mut games = (0..200).map(|seed| playout(&setup, seed));
    let game = games
        .find(|game| game.line().iter().any(is_single_gammon))
        .unwrap();
    let text = Format::Mat.write(&game.into()).unwrap();
    assert_eq!(only(text.replace("Jacoby", "Unsaid")).game.setup(), &setup);
}

#[test]
fn the_running_score_outranks_a_closing_line_and_covers_a_missing_game() {
    assert_eq!(
        only(MATCH.replace("Wins 2 points", "Wins 1 point")),
        only(MATCH)
    );
    assert_eq!(
        score(&only(
            MATCH
                .replace("Game 3", "Game 4")
                .replace("side : 1", "side : 3")
        )),
        [2, 3]
    );
}

#[test]
fn a_file_may_start_in_mid_match_or_hold_several() {
    let later = format!(
        "5 point match\n{}",
        &MATCH[MATCH.find(" Game 2").unwrap()..]
    );
    assert_eq!(score(&only(later)), [2, 1]);
    assert_eq!(
        summary([MATCH, MONEY, MATCH].concat()),
        ["2-1", "0-8", "2-1"]
    );
}

#[test]
fn other_games_and_lengths_are_refused() {
    assert_eq!(
        problem(format!("; [Variation \"Nackgammon\"]\n{MATCH}")),
        Problem::OtherGame("Nackgammon".into())
    );
    assert!(
        problem(MATCH.replace("5 point", "999 point"))
            .to_string()
            .contains("1 and 25")
    );
    assert_eq!(problem("5 point match"), Problem::NoGame);
}
