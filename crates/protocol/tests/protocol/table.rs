use rand::{RngExt, SeedableRng};
use tabuleiro_protocol::{Clock, Ending, Offer, Remark, Stage, Why, limits};
use tabuleiro_referee::{Method, TimeControl};
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::Map;

use super::*;

fn timed(game: &str) -> Terms {
    let clock = Clock::Live(TimeControl {
        method: Method::Increment,
        minutes: 1,
        seconds: 2,
    });
    Terms {
        clock,
        ..terms(game)
    }
}

fn left(room: &Room) -> [u32; 2] {
    room.table.reading(room.now).unwrap().0
}

#[test]
fn clocks_start_once_both_have_moved_and_allow_a_second_for_lag() {
    let mut room = Room::full(timed("reversi"));
    room.wait(500_000);
    room.play("f5 d6");
    assert_eq!(left(&room), [62_000; 2]);
    room.wait(10_000);
    room.add(Event::Did {
        chair: 0,
        deed: Deed::Play("c3".into()),
        lag: 5000,
    })
    .unwrap();
    assert_eq!(left(&room), [55_000, 62_000]);
    room.wait(62_400);
    assert_eq!(
        room.act(1, Deed::Play("d3".into())),
        Err(Why::OutOfTime.into())
    );
    let mut late = room.clone();
    room.add(Event::Did {
        chair: 1,
        deed: Deed::Play("d3".into()),
        lag: 500,
    })
    .unwrap();
    late.wait(600);
    assert_eq!(
        (late.table.ending(), late.table.winner()),
        (Some(Ending::Time(Side::Second)), Some(Side::First))
    );
}

#[test]
fn nobody_can_stall_without_a_clock_running() {
    for game in ["acoso", "backgammon+match-3", "backgammon+money"] {
        let (mut room, mut rng) = (Room::full(timed(game)), ChaCha12Rng::seed_from_u64(4));
        while !room.table.is_under_way() {
            room.step(&mut rng);
        }
        let mut offered = room.clone();
        let side = room.table.on_clock().unwrap();
        room.wait(1_000_000);
        assert_eq!(room.table.ending(), Some(Ending::Time(side)), "{game}");
        assert_eq!(room.table.winner(), Some(side.other()), "{game}");
        if offered.act(0, Deed::Play("resign:1:single".into())).is_ok() {
            assert_eq!(offered.table.on_clock(), Some(Side::Second));
            offered.clone().act(1, Deed::Forfeit).unwrap();
            offered.play("refuse");
            assert!(
                offered
                    .act(0, Deed::Play("resign:1:single".into()))
                    .is_err()
            );
        }
    }
}

#[test]
fn a_lobby_game_is_called_off_without_a_move_and_days_begin_anew() {
    let mut room = Room::full(Terms {
        lobby: true,
        rated: true,
        ..timed("reversi")
    });
    room.wait(29_000);
    room.play("f5");
    room.wait(31_000);
    assert_eq!(
        (room.table.ending(), room.table.counts()),
        (Some(Ending::Aborted), false)
    );

    let mut room = Room::full(Terms {
        clock: Clock::Days(2),
        ..terms("reversi")
    });
    for token in ["f5", "d6", "c3", "d3"] {
        room.wait(2 * limits::DAY - 1);
        room.play(token);
    }
    room.wait(3 * limits::DAY);
    assert_eq!(room.table.ending(), Some(Ending::Time(Side::First)));
}

#[test]
fn offers_need_everybody_and_lapse() {
    let mut room = Room::full(terms("reversi"));
    room.play("f5 d6 c3");
    room.act(1, Deed::Offer(Offer::TakeBack)).unwrap();
    room.act(0, Deed::Decline).unwrap();
    assert!(room.act(1, Deed::Offer(Offer::TakeBack)).is_err());
    room.act(0, Deed::Offer(Offer::Draw)).unwrap();
    room.play("d3");
    assert_eq!(room.table.open_offer(), None);
    room.act(0, Deed::Offer(Offer::TakeBack)).unwrap();
    room.act(1, Deed::Offer(Offer::TakeBack)).unwrap();
    assert_eq!(
        (
            room.table.game().to_text().as_str(),
            room.table.game().line().len()
        ),
        ("f5 d6", 2)
    );
    assert!(room.act(0, Deed::Abort).is_err());

    let four = tabuleiro_rules::disc::Setup::all()
        .into_iter()
        .map(|it| terms(&it.name()))
        .find(|it| it.chairs() == 4);
    let (mut room, mut rng) = (Room::full(four.unwrap()), ChaCha12Rng::seed_from_u64(0));
    (0..8).for_each(|_| room.step(&mut rng));
    for chair in 0..4 {
        assert_eq!(room.table.ending(), None);
        room.act(chair, Deed::Offer(Offer::Draw)).unwrap();
    }
    assert_eq!(
        (room.table.ending(), room.table.winner()),
        (Some(Ending::Agreed), None)
    );
    (0..4).for_each(|chair| room.act(chair, Deed::Offer(Offer::Rematch)).unwrap());
    assert!(room.table.rematch().is_some());
}

#[test]
fn a_series_has_its_set_up_its_choice_and_its_score() {
    let mut room = Room::full(Terms {
        series: Some(Default::default()),
        ..terms("mapello")
    });
    let crowded = Map::names()
        .filter_map(Map::named)
        .find(|it| it.check_limits().is_err())
        .unwrap();
    assert_eq!(
        room.act(0, Deed::SetUp(crowded.to_string())),
        Err(Why::Illegal.into())
    );
    let map = Map::random(
        1,
        tabuleiro_rules::disc::MarkCounts::new(4, 4, 4),
        tabuleiro_rules::disc::Symmetry::Rotate90,
    );
    assert!(room.act(1, Deed::SetUp(map.to_string())).is_err());
    room.act(0, Deed::SetUp(map.to_string())).unwrap();
    room.act(1, Deed::Choose(Side::First)).unwrap();
    assert_eq!(
        (room.table.stage(), room.table.waits_for()),
        (Stage::Playing, vec![1])
    );
    assert_eq!(
        room.table.game().setup().as_disc().unwrap().map(),
        Some(&map)
    );
    (0..4).for_each(|_| room.step(&mut ChaCha12Rng::seed_from_u64(0)));
    room.act(0, Deed::Forfeit).unwrap();
    let next = room.table.next_terms();
    assert_eq!(next.series.unwrap().wins(), [0, 1]);
    assert_eq!(Room::full(next).table.stage(), Stage::SettingUp(1));
}

#[test]
fn impossible_terms_are_refused() {
    for terms in [
        Terms {
            rated: true,
            ..terms("reversi")
        },
        Terms {
            rated: true,
            ..timed("backgammon+money")
        },
        Terms {
            clock: Clock::Days(0),
            ..terms("reversi")
        },
        Terms {
            dealt: vec!["a1".into()],
            ..terms("reversi")
        },
        Terms {
            dealt: vec!["resign:1".into()],
            ..terms("reversi")
        },
        Terms {
            dealt: vec!["dice:66".into()],
            ..terms("backgammon")
        },
        Terms {
            series: Some(Default::default()),
            ..terms("acoso")
        },
    ] {
        let event = Event::Opened {
            terms: terms.into(),
            date: 0,
            commitment: Digest::of(""),
        };
        assert_eq!(
            Table::open(code(), &Entry { at: 0, event }).err(),
            Some(Why::Terms)
        );
    }
}

#[test]
fn whatever_is_refused_changes_nothing() {
    let mut rng = ChaCha12Rng::seed_from_u64(5);
    let mut refused = 0;
    for game in ["reversi", "acoso", "backgammon+match-3", "backgammon+money"].repeat(6) {
        let mut room = Room::full(timed(game));
        for _ in 0..150 {
            let chair = rng.random_range(0..5);
            let tokens = [
                "resign:1",
                "resign:2:gammon",
                "award:1:9",
                "dice:66",
                "die:k",
                "pass",
                "double",
                "take",
                "next",
                "end",
                "accept",
                "é",
            ];
            let deeds = [
                room.link(chair),
                Deed::Play(tokens.choose(&mut rng).unwrap().to_string()),
                Deed::Offer(
                    *[Offer::Draw, Offer::TakeBack, Offer::Rematch]
                        .choose(&mut rng)
                        .unwrap(),
                ),
                Deed::Commit {
                    nonce: Digest::of(1),
                    commitment: Digest::of(2),
                },
                Deed::Choose(Side::First),
                Deed::Decline,
                Deed::Say(Remark::Oops),
            ];
            let did = Event::Did {
                chair,
                deed: deeds.choose(&mut rng).unwrap().clone(),
                lag: rng.random(),
            };
            let events = [
                did.clone(),
                did.clone(),
                did,
                Event::Sat(chair),
                Event::Passed,
                Event::Expired,
                Event::Rematched(code()),
            ];
            let before = format!("{:?}", room.table);
            if room.add(events.choose(&mut rng).unwrap().clone()).is_err() {
                assert!(format!("{:?}", room.table) == before);
                refused += 1;
            }
            room.wait(rng.random_range(0..900));
            if room.table.ending().is_none()
                && rng.random_bool(0.4)
                && room
                    .table
                    .reading(room.now)
                    .unwrap()
                    .0
                    .iter()
                    .all(|&it| it > 0)
            {
                room.step(&mut rng);
            }
        }
    }
    assert!(refused > 2000, "{refused}");
}
