//! A program written against release `ef379b3` of `tabuleiro-rules` and `tabuleiro-engine`.
//!
//! **Never edit this file.** If it stops building or passing, the change has broken other people's
//! programs too: add beside the old item instead. It names only documented items, with the types
//! that they had, and expects no particular estimate, since the engines get stronger.

// To deprecate an item breaks nobody, and neither does a new lint.
#![allow(deprecated, clippy::all)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::json;
use tabuleiro_engine::review::{self, Decision, Fact, Grade, Kind, Puzzle, Review, Tally, Unit};
use tabuleiro_engine::{
    self as engine, Engine, EngineError, Level, ParseLevelError, Ranked, Search, Stop, Weights,
    reversi,
};
use tabuleiro_rules::backgammon::{self as bg, Dice, FairDice};
use tabuleiro_rules::disc::{self, Bitboard, Colour, GameOption, Map, Obf, Square, Variant};
use tabuleiro_rules::formats::{self, Format, GameFile, Problem, ReadError, WriteError};
use tabuleiro_rules::{
    Action, Actor, Details, Ending, Event, Game, Illegal, MoveError, Outcome, ParseActionError,
    Position, Record, RecordError, Rules, Seat, Setup, SetupError, Side, Step,
};

type Test = Result<(), Box<dyn Error>>;

const MEMORY: usize = 4 << 20;
/// The shortest game of Reversi, which Black wins 13 to 0.
const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
/// Black must play a1, which flips b1. White then has nothing.
const LAST_MOVE: &str = "-OXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX X";
const OPENING_31: &str = "4HPwATDgc/ABMA:cIkFAAAAAAAA";

fn game(name: &str, moves: &str) -> Game {
    let mut game = Game::new(name.parse().unwrap());
    game.play_text(moves).unwrap();
    game
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The file that is shipped beside the engine, whatever is in it by now.
fn shipped(weights: Weights) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/weights");
    std::fs::read(format!("{folder}/{}", weights.file_name())).unwrap()
}

fn engine_for(position: &Position, search: &Search) -> Engine {
    let mut engine = Engine::new(MEMORY);
    if let Some(weights) = engine.wants(position, search) {
        engine.load(weights, &shipped(weights)).unwrap();
    }
    assert_eq!(engine.wants(position, search), None);
    engine
}

#[test]
fn the_types_keep_their_traits() {
    fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn data<T: Clone + Debug + PartialEq + Send + Sync>() {}
    fn error<T: Error + Clone + PartialEq + Send + Sync + 'static>() {}
    fn stored<T: serde::Serialize + serde::de::DeserializeOwned>() {}
    fn text<T: Display + std::str::FromStr>() {}
    fn sent<T: Send + 'static>() {}
    macro_rules! are {
        ($check:ident: $($type:ty),*) => {{ $($check::<$type>();)* }};
    }
    are!(key: Action, Actor, Seat, Side, Format, Level, Weights, Grade);
    are!(key: Square, Bitboard, Obf, Variant, GameOption, disc::Action, disc::Cell, disc::Phase);
    are!(key: Dice, bg::Action, bg::Board, bg::Cube, bg::Play, bg::Phase, bg::Format);
    are!(data: Game, Record, Details, Setup, Position, Event, Outcome, Map, FairDice, bg::Draft);
    are!(data: Search, Ranked, Decision, Fact, Puzzle, Review, Tally, reversi::Report);
    are!(error: Illegal, MoveError, ParseActionError, RecordError, SetupError);
    are!(error: ReadError, Problem, WriteError, EngineError, ParseLevelError);
    are!(error: disc::Illegal, disc::LimitError, disc::MapError, disc::ObfError, disc::SetupError);
    are!(error: disc::ParseActionError, disc::ParseSquareError, bg::ParseActionError);
    are!(error: bg::IdError, bg::Illegal, bg::ParseFairDiceError, bg::SetupError, bg::VerifyError);
    are!(stored: Record, Details, Setup, Side, FairDice, bg::Setup, disc::Series);
    are!(stored: Search, Level, Weights, EngineError, Decision, Fact, Puzzle, Review);
    are!(text: Action, Square, Obf, Map, disc::MapDraft, FairDice, bg::Setup, Level);
    are!(sent: Engine, Stop, GameFile, reversi::Player, engine::backgammon::Player);
    are!(sent: engine::backgammon::Rollout);
}

/// A game of the program's own: whoever takes the last stone wins.
#[derive(Clone)]
struct Stones(u8, Side);

impl Rules for Stones {
    type Action = u8;
    type Event = ();
    type Illegal = std::fmt::Error;

    fn seats(&self) -> usize {
        2
    }
    fn actor(&self) -> Option<Actor> {
        (self.0 > 0).then(|| Actor::Seat(self.1.seat()))
    }
    fn legal_actions(&self) -> Vec<u8> {
        (1..=self.0.min(2)).collect()
    }
    fn chances(&self) -> Vec<(u8, u32)> {
        Vec::new()
    }
    fn apply(&mut self, taken: &u8) -> Result<Vec<()>, std::fmt::Error> {
        *self = Stones(self.0 - taken, self.1.other());
        Ok(Vec::new())
    }
    fn score(&self) -> Option<[u32; 2]> {
        None
    }
    fn outcome(&self) -> Option<Outcome> {
        (self.0 == 0).then(|| Outcome {
            winner: Some(self.1.other()),
            score: [0, 0],
            ending: Ending::Finished,
        })
    }
}

fn play_out<R: Rules>(mut position: R) -> Outcome {
    for turn in 0..10_000 {
        let actions = match position.actor() {
            None => return position.outcome().unwrap(),
            Some(Actor::Chance) => position.chances().into_iter().map(|it| it.0).collect(),
            Some(Actor::Seat(seat)) => {
                assert!(seat.index() < position.seats());
                position.legal_actions()
            }
        };
        let chosen = (turn * turn / 3 + turn) % actions.len();
        position.apply(&actions[chosen]).unwrap();
    }
    panic!("the game does not end");
}

#[test]
fn one_loop_plays_every_game_and_the_programs_own() -> Test {
    assert_eq!(play_out(Stones(1, Side::First)).winner, Some(Side::First));
    let variants: [Variant; 9] = Variant::ALL;
    assert_eq!(
        variants.map(Variant::name).join(" "),
        "reversi yin-yang desdemona immutables mapello black-hole campana dominio acoso"
    );
    for variant in variants {
        let setup = disc::Setup::from(variant);
        assert!(disc::Setup::all().contains(&setup));
        assert_eq!(setup.map().is_some(), variant.takes_map());
        let general: Setup = variant.name().parse()?;
        assert_eq!(general.as_disc(), Some(&setup));
        assert_eq!(
            play_out(disc::Position::new(&setup)),
            play_out(general.start())
        );
    }
    let backgammon = bg::Position::new(&bg::Setup::default().with_cube(false));
    assert!(play_out(backgammon).winner.is_some());
    Ok(())
}

#[test]
fn a_game_is_played_stepped_through_and_branched() -> Test {
    let mut game = Game::new(Setup::default());
    game.play_tokens(["f5", "d6"])?;
    let events: Vec<Event> = game.play(game.position().parse_action("c3")?)?;
    let step: &Step = &game.line()[2];
    let seats: [Seat; 4] = Seat::ALL;
    assert_eq!(
        (step.action().to_string(), step.actor(), step.events()),
        ("c3".to_owned(), Actor::Seat(seats[0]), &events[..])
    );
    assert_eq!(step.after().score(), Some([5, 2]));
    assert_eq!((seats[3].side(), Side::BOTH[1].index()), (Side::Second, 1));

    match (game.setup(), game.position_at(0), step.action(), &events[0]) {
        (Setup::Disc(_), Position::Disc(_), Action::Disc(_), Event::Disc(_)) => {}
        (Setup::Backgammon(_), ..)
        | (_, Position::Backgammon(_), ..)
        | (.., Action::Backgammon(_), _)
        | (.., Event::Backgammon(_)) => panic!("Reversi is a disc game"),
    }

    game.go_to(1);
    game.play_text("f6")?;
    assert_eq!((game.ply(), game.to_text()), (2, "f5 f6".to_owned()));
    game.go_to(1);
    assert_eq!(game.continuations().count(), 2);
    assert_eq!(game.tokens(), ["f5"]);

    assert_eq!(game.play("double".parse()?), Err(Illegal::WrongGame));
    assert!(matches!(
        game.play_text("f5"),
        Err(MoveError::Illegal {
            reason: Illegal::Disc(disc::Illegal::Occupied),
            ..
        })
    ));
    assert!(matches!(
        "chess".parse::<Setup>(),
        Err(SetupError::Disc(disc::SetupError::UnknownGame(_)))
    ));
    Ok(())
}

/// Matches with no wildcard, wherever the release allowed that.
fn describe(event: &disc::Event) -> &'static str {
    use disc::{DieFace, Event, Flip, Piece};
    let name = |piece: &Piece| match *piece {
        Piece::Disc(Side::First) => "black",
        Piece::Disc(Side::Second) => "white",
        Piece::Grey => "grey",
        Piece::Immutable(_) => "immutable",
        Piece::Wild => "wild",
        Piece::Coloured { colour, face: _ } => match colour {
            Colour::Red | Colour::Green | Colour::Blue | Colour::Yellow => colour.name(),
        },
        Piece::King(_) => "king",
    };
    match event {
        Event::Placed {
            seat: _,
            square: _,
            piece,
        }
        | Event::Moved {
            seat: _,
            from: _,
            to: _,
            piece,
        } => name(piece),
        Event::Flipped { origin: _, flips } => {
            let Flip {
                square: _,
                from: _,
                to,
            } = &flips[0];
            name(to)
        }
        Event::BonusTaken { seat: _, square: _ } => "bonus",
        Event::Passed(_) => "pass",
        Event::Rolled { seat: _, face } => match face {
            DieFace::Colour(colour) => colour.name(),
            DieFace::King => "king",
        },
        Event::Resigned(_) => "resigned",
        Event::Ended(Outcome {
            winner: _,
            score: _,
            ending: _,
        }) => "ended",
    }
}

#[test]
fn disc_games_are_plain_data() -> Test {
    use disc::{Action, Cell, DieFace, Phase, Piece, Placed, Position, Stock};
    let f5 = Action::Place {
        square: Square::new(5, 4).ok_or("no such square")?,
        placed: Placed::Disc,
    };
    let mut position = Position::new(&"desdemona".parse()?);
    assert_eq!(position.flips(&f5)[0].square, square("e5"));
    let events = position.apply(&f5)?;
    assert_eq!(
        Vec::from_iter(events.iter().map(describe)),
        ["black", "grey"]
    );
    assert_eq!(
        position.check(&Action::Pass),
        Err(disc::Illegal::MayNotPass)
    );
    let pieces = position.squares().filter(|&at| match position.cell(at) {
        Cell::Piece(_) => true,
        Cell::Empty | Cell::Wall | Cell::Bonus => false,
    });
    assert_eq!((pieces.count(), position.size()), (5, 8));
    assert_eq!(position.cell(square("e5")), Cell::Piece(Piece::Grey));

    for token in ["f5", "f5:i", "f5:rp", "d4:k", "c4-c5", "pass", "die:k"] {
        let action: Action = token.parse()?;
        let (target, stock) = match action {
            Action::Place { square, placed } => match placed {
                Placed::Disc | Placed::King => (Some(square), None),
                Placed::Immutable => (Some(square), Some(Stock::Immutable)),
                Placed::Coloured { colour, face: _ } => (Some(square), Some(Stock::Colour(colour))),
            },
            Action::Move { from: _, to } => (Some(to), None),
            Action::Pass | Action::Die(_) | Action::Resign(_) => (None, None),
        };
        assert_eq!(
            (action.to_string().as_str(), action.target()),
            (token, target)
        );
        if let Action::Place { placed, .. } = action {
            assert_eq!(placed.stock(), stock);
        }
    }

    let immutables = Position::new(&Variant::Immutables.into());
    let seat = immutables.seat_to_move();
    for (stock, count) in immutables.hand(seat) {
        match stock {
            Stock::Immutable => assert_eq!(immutables.in_hand(seat, stock), count),
            Stock::Colour(_) => panic!("Immutables has no colours"),
        }
    }

    let setup = disc::Setup::new(Variant::Acoso, &[GameOption::Restless])?;
    assert!(
        setup.has(GameOption::Restless) && Variant::Acoso.options().contains(&setup.options()[0])
    );
    assert!(GameOption::ByFace.conflicts_with(GameOption::ByColour));
    let played = game(&setup.name(), "d4:k g7:k die:r");
    let acoso = played.position().as_disc().ok_or("no disc game")?;
    assert_eq!(
        (acoso.variant(), acoso.phase(), acoso.rolled()),
        (
            Variant::Acoso,
            Phase::Place(Colour::Red),
            Some(DieFace::Colour(Colour::Red))
        )
    );
    assert_eq!(acoso.king(Seat::ALL[0]), Some(square("d4")));
    assert_eq!(acoso.free_around_king(Seat::ALL[0]).len(), 7);
    assert!(!acoso.must_pass() && acoso.idle_turns() < disc::IDLE_TURN_LIMIT);
    let (odds, colours): ([(DieFace, u32); 5], [Colour; 4]) = (DieFace::ODDS, Colour::ALL);
    assert_eq!(odds.iter().map(|it| it.1).sum::<u32>(), 6);
    assert_eq!((colours[2].index(), disc::BONUS_POINTS), (2, 3u32));
    Ok(())
}

#[test]
fn reversi_has_bitboards_obf_and_perft() -> Test {
    let start = disc::Position::new(&disc::Setup::default());
    assert_eq!(disc::perft(&start, 4), 244u64);
    assert_eq!(start.to_obf(), Some(Obf::START));
    assert_ne!(Obf::MIRRORED, Obf::START);
    let Bitboard { mover, opponent } = start.to_bitboard().ok_or("no bitboard")?;
    let board = Bitboard { mover, opponent };
    let f5 = Bitboard::index(square("f5")).ok_or("off the board")?;
    assert_eq!(Bitboard::square(f5), Some(square("f5")));
    assert_eq!(Bitboard::indices(board.moves()).count(), 4);
    assert_eq!(board.play(f5), board.play_flipping(f5, board.flips(f5)));
    assert_eq!(
        (board.pass().mover, board.empty().count_ones()),
        (opponent, 60)
    );
    assert_eq!(board.final_margin(), 0i32);

    let last: Obf = LAST_MOVE.parse()?;
    let setup = disc::Setup::default().with_start(last)?;
    assert_eq!(
        (setup.custom_start(), last.to_move()),
        (Some(last), Side::First)
    );
    Ok(())
}

#[test]
fn maps_are_drawn_checked_and_played_in_a_series() -> Test {
    use disc::{LimitError, MapDraft, MapError, Mark, MarkCounts, Series, Symmetry};
    let symmetries: [Symmetry; 5] = Symmetry::ALL;
    assert_eq!(symmetries[0].images(2, 3), [(2, 3)]);
    let mut draft = MapDraft::default();
    draft.set(2, 2, Mark::Wall, Symmetry::Rotate180)?;
    let map: Map = draft.build()?;
    match map.mark(7, 7) {
        Mark::Wall => {}
        Mark::Empty | Mark::Black | Mark::White | Mark::Bonus | Mark::Wild => panic!("no wall"),
    }
    assert_eq!(
        (map.counts(), map.check_limits()),
        (MarkCounts::new(2, 0, 0), Ok(()))
    );
    assert_eq!(
        (map.to_string().parse(), map.to_draft()),
        (Ok(map.clone()), draft)
    );
    assert_eq!(MapDraft::blank().build(), Err(MapError::NoFirstMove));
    assert_eq!(
        MapDraft::blank().check_limits(),
        Err(LimitError::StartingDiscs)
    );
    assert!(Map::is_ring(0, Map::SIZE - 1) && Map::names().any(|name| name == "octagon"));
    assert_eq!(
        Map::named("octagon").and_then(|it| it.name()),
        Some("octagon")
    );
    let random = Map::random(1, MarkCounts::new(4, 2, 2), Symmetry::Mirror);
    assert!(random.counts().walls <= MarkCounts::LIMIT);
    let setup = disc::Setup::from(Variant::Mapello).with_map(map.clone())?;
    assert_eq!(setup.custom_map(), Some(&map));

    let mut series = Series::default();
    let outcome = game("reversi", WIPEOUT).position().outcome();
    series.record(&outcome.ok_or("unfinished")?, Side::Second);
    assert_eq!(
        (series.played(), series.wins(), series.points()),
        (1, [0, 1], [0, 13])
    );
    assert_eq!((series.setter(), series.leader()), (1, Some(1)));
    Ok(())
}

#[test]
fn backgammon_is_moved_doubled_and_named() -> Test {
    use bg::{Action, Board, Cube, Event, GameEnd, Phase, Play, Position, Setup, Step, Win};
    let setup = Setup::new(bg::Format::Match(7))?;
    assert_eq!(
        (setup.name().as_str(), setup.match_length()),
        ("backgammon+match-7", Some(7))
    );
    assert!(Setup::new(bg::Format::Match(Setup::LONGEST_MATCH)).is_ok());
    let money = Setup::new(bg::Format::Money)?
        .with_jacoby(true)
        .with_beavers(true);
    let money = money.with_automatic_doubles(true);
    assert!(money.has_cube() && money.jacoby() && money.beavers() && money.automatic_doubles());

    let (mut position, dice) = (Position::new(&setup), Dice::new(3, 1).ok_or("no dice")?);
    assert_eq!(
        (*position.board(), position.pips()),
        (Board::START, [167, 167])
    );
    position.apply(&Action::Dice(dice))?;
    assert_eq!(
        (position.phase(), position.turn()),
        (Phase::Moving(dice), Side::First)
    );
    assert_eq!(
        position.plays().len(),
        Board::START.plays(Side::First, dice).len()
    );
    assert_eq!(
        (position.forced_play(), position.automatic_bear_off()),
        (None, None)
    );

    let mut draft: bg::Draft = position.draft().ok_or("no draft")?;
    assert_eq!(
        draft.check_source(7),
        Err(bg::Illegal::NoChecker { point: 7 })
    );
    assert!(draft.sources().contains(&8) && draft.targets(8).iter().any(|it| it.to == 5));
    let moved: bg::Move = draft.step_by_higher_die(8)?;
    assert_eq!(
        (moved.from, moved.to, moved.die, moved.hit),
        (8, 5, 3, false)
    );
    draft.step(6, 5)?;
    assert!(draft.is_complete() && draft.dice().iter().all(|die| die.used));
    let play = Play::new(&[moved.step(), Step { from: 6, to: 5 }]).ok_or("too long")?;
    assert_eq!(draft.action(), Some(Action::Play(play)));
    assert_eq!(
        position.notation(&position.parse_play("8/5 6/5")?)?,
        "8/5 6/5"
    );
    position.apply(&Action::Play(play))?;
    assert_eq!(position.position_id(), "sGfwATDgc/ABMA");
    assert_eq!(
        Position::from_id(&position.xgid())?
            .pips()
            .iter()
            .sum::<u32>(),
        330
    );
    assert_eq!(Position::from_id(OPENING_31)?.gnu_id(), OPENING_31);
    let board = *position.board();
    assert_eq!(
        Board::from_position_id(&board.position_id(Side::First), Side::First)?,
        board
    );
    let counts: &[u8; 26] = board.counts(Side::First);
    assert_eq!(
        (
            counts[5],
            board.count(Side::First, bg::BAR),
            board.is_race()
        ),
        (2, 0, false)
    );
    assert_eq!((bg::OFF, bg::CHECKERS), (0u8, 15u8));

    assert!(position.may_double() && position.cube() == Cube::CENTRED);
    position.apply(&Action::Double)?;
    let cube = Cube {
        value: 2,
        owner: Some(Side::First),
    };
    assert_eq!(position.apply(&Action::Take)?, [Event::Taken(cube)]);
    position.apply(&Action::Resign {
        side: Side::Second,
        win: Win::Gammon,
    })?;
    position.apply(&Action::Accept)?;
    let result: bg::GameResult = position.last_game().ok_or("unfinished")?;
    assert_eq!(
        (result.winner, result.points, result.end),
        (Side::First, 4, GameEnd::Resigned)
    );
    assert_eq!(
        (position.points(), position.away(Side::First)),
        ([4, 0], Some(3))
    );
    position.apply(&Action::NextGame)?;
    assert_eq!((position.game_number(), position.is_crawford()), (2, false));

    let wins: [Win; 3] = Win::ALL;
    let points = wins.map(|win| match win {
        Win::Single | Win::Gammon | Win::Backgammon => (win as u32, win.multiplier()),
    });
    assert_eq!(points, [(1, 1), (2, 2), (3, 3)]);
    assert_eq!((Dice::all().count(), Dice::distinct().count()), (36, 21));
    assert_eq!(
        (dice.faces(), dice.high(), dice.low(), dice.pips()),
        ([3, 1], 3, 1, 4)
    );
    let line = [
        Action::Dice(dice),
        Action::Play(play),
        Action::Roll,
        "dice:66".parse()?,
    ];
    let [_, second] = bg::RollStatistics::of_line(&setup, line)?;
    assert_eq!((second.rolls, second.doubles, second.faces[5]), (1, 1, 2));
    Ok(())
}

#[test]
fn a_record_keeps_its_dice_and_details() -> Test {
    let dice = FairDice::new([7; 32]).with_phrase("olá");
    let rolls: Vec<Dice> = (0..4).filter_map(|number| dice.roll(number)).collect();
    assert_eq!(
        Vec::from_iter(rolls.iter().map(Dice::to_string)),
        ["16", "16", "51", "24"]
    );
    assert_eq!(
        dice.commitment(),
        "1967c0fdaed0b8f2618d3b1f4a9f8541ed315505acc26f5a41f382da8bdd9954"
    );
    assert_eq!((dice.seed(), dice.phrase()), (Some("07".repeat(32)), "olá"));
    assert_eq!(dice.verify(rolls.clone()), Ok(4));
    assert_eq!(
        dice.public().verify(rolls),
        Err(bg::VerifyError::SeedHidden)
    );

    let mut record = Record::new(game("backgammon+match-3", "dice:31 8/5,6/5"));
    record.dice = Some(dice.clone());
    record.details.players = [Some("Black".to_owned()), None];
    record.details.event = Some("Final".to_owned());
    record.details.comments.push("A point is made.".to_owned());
    assert_eq!(serde_json::from_value::<Record>(json!(record))?, record);

    let Record {
        game,
        dice: linked,
        details,
        ..
    } = Record::from_link(&record.to_link())?;
    let (linked, details): (Option<FairDice>, Details) = (linked, details);
    assert_eq!((game, linked), (record.game, Some(dice.public())));
    assert!(details.is_empty());
    assert_eq!(
        [details.site, details.date, details.result],
        [None, None, None]
    );

    let record = Record::from(self::game("reversi", "f5 d6 c3"));
    assert_eq!(record.to_link(), "v=1&game=reversi&moves=f5d6c3");
    let written = json!(record);
    assert_eq!(
        [&written["format"], &written["game"], &written["moves"]],
        [
            &json!("tabuleiro-game"),
            &json!("reversi"),
            &json!(["f5", "d6", "c3"])
        ]
    );
    let newer: u64 = Record::VERSION + 1;
    assert_eq!(
        Record::from_link(&format!("#v={newer}&game=reversi")),
        Err(RecordError::Newer(newer))
    );
    Ok(())
}

#[test]
fn every_format_is_written_and_read_back() -> Test {
    let all: [Format; 6] = Format::ALL;
    let [transcript, obf, ggf, pgn, mat, json] = all;
    assert_eq!(
        [transcript, obf, ggf, pgn, mat, json],
        [
            Format::Transcript,
            Format::Obf,
            Format::Ggf,
            Format::Pgn,
            Format::Mat,
            Format::Json
        ]
    );
    assert_eq!(
        all.map(Format::extension),
        ["txt", "obf", "ggf", "pgn", "mat", "json"]
    );
    for format in all {
        let record = Record::new(match format {
            Format::Mat => game(
                "backgammon+match-1",
                "dice:31 8/5,6/5 resign:2:single accept",
            ),
            _ => game("reversi", "f5 d6 c3"),
        });
        assert!(format.suits(&record.game));
        let read: Vec<formats::Entry> = formats::read(format.write(&record)?.as_bytes());
        let (found, meant) = (read[0].clone()?.game, record.game);
        assert_eq!(found.position().score(), meant.position().score());
    }
    let reversi = Record::new(game("reversi", ""));
    assert_eq!(mat.write(&reversi), Err(WriteError::Unsuited(mat)));

    let file = GameFile::open(b"f5d6c3\nf5f5\n")?;
    assert_eq!(
        (file.len(), file.entries().count(), file.is_wthor()),
        (2, 2, false)
    );
    let fault: ReadError = file.read(1).remove(0).err().ok_or("no fault")?;
    assert_eq!(
        (fault.game, fault.line, fault.move_number()),
        (Some(2), Some(2), Some(2))
    );
    assert!(matches!(
        fault.problem,
        Problem::Record(RecordError::Move(_))
    ));
    let desdemona: Setup = "desdemona".parse()?;
    assert_eq!(
        formats::read_as(b"f5", &desdemona).remove(0)?.game.setup(),
        &desdemona
    );
    assert_eq!(formats::decode(b"Jo\xe3o"), "João");
    let limits: [usize; 3] = [
        formats::MAX_FILE_BYTES,
        formats::MAX_GAME_BYTES,
        formats::MAX_GAMES,
    ];
    assert!(limits[0] >= 64 << 20 && limits[1] >= 2 << 20 && limits[2] >= 1_000_000);
    Ok(())
}

#[test]
fn levels_searches_and_weights_keep_their_names() -> Test {
    let levels: [Level; 5] = Level::ALL;
    for (level, name) in levels
        .into_iter()
        .zip(["random", "easy", "medium", "hard", "master"])
    {
        match level {
            Level::Random | Level::Easy | Level::Medium | Level::Hard | Level::Master => {}
        }
        assert_eq!(
            (level.name(), name.parse(), json!(level)),
            (name, Ok(level), json!(name))
        );
    }
    assert!(levels.is_sorted());

    const EASY: Search = Search::new(Level::Easy, 7);
    let mut search = EASY;
    (search.threads, search.time) = (2usize, Some(Duration::from_secs(1)));
    (search.strength, search.effort) = (Some(50u8), 0.5f32);
    let written = json!({"level": "easy", "seed": 7, "threads": 2, "time": {"secs": 1, "nanos": 0},
        "strength": 50, "effort": 0.5});
    assert_eq!(serde_json::from_value::<Search>(written)?, search);
    assert_eq!(Search::default().level, Level::Hard);

    let all: [Weights; 2] = Weights::ALL;
    let mut engine = Engine::new(MEMORY);
    for weights in all {
        let name = match weights {
            Weights::Reversi => "reversi",
            Weights::Backgammon => "backgammon",
        };
        assert_eq!(
            (json!(weights), weights.to_string()),
            (json!(name), format!("{name}.bin"))
        );
        match engine.load(weights, b"not weights") {
            Err(EngineError::BadWeights {
                weights: bad,
                reason,
            }) => {
                assert!(bad == weights && !reason.is_empty());
            }
            other => panic!("{other:?}"),
        }
        engine.load(weights, &shipped(weights))?;
    }
    // These two files are all that any level needs.
    for played in [game("reversi", ""), game("backgammon", "dice:31")] {
        let master = Search::new(Level::Master, 0);
        assert_eq!(engine.wants(played.position(), &master), None);
    }
    #[cfg(feature = "embedded-weights")]
    {
        let embedded: [&'static [u8]; 2] = [
            reversi::EMBEDDED_WEIGHTS,
            engine::backgammon::EMBEDDED_WEIGHTS,
        ];
        assert!(embedded == all.map(shipped));
    }
    Ok(())
}

#[test]
fn the_engine_chooses_and_ranks_in_every_family() -> Test {
    let (search, stop) = (Search::new(Level::Medium, 7), Stop::default());
    for (name, moves) in [
        ("reversi", "f5 d6"),
        ("desdemona", "f5"),
        ("acoso", "d4:k g7:k die:r"),
        ("backgammon", "dice:31"),
    ] {
        let position = game(name, moves).position().clone();
        let (mut engine, legal) = (engine_for(&position, &search), position.legal_actions());
        let chosen: Action = engine.choose(&position, &search, &stop)?;
        assert!(legal.contains(&chosen), "{name}");
        let again = engine_for(&position, &search).choose(&position, &search, &stop)?;
        assert_eq!(again, chosen, "{name} repeats from a seed");
        let ranking: Vec<Ranked> = engine.rank(&position, &search, &stop)?;
        assert_eq!(ranking.len(), legal.len(), "{name}");
        assert!(
            ranking
                .iter()
                .all(|it| legal.contains(&it.action) && it.value.is_finite())
        );
    }

    let mut engine = Engine::new(MEMORY);
    let mapello = disc::Setup::from(Variant::Mapello).with_map(engine.set_up_map(1))?;
    assert_eq!(mapello.map().map(Map::check_limits), Some(Ok(())));
    let _: Side = engine.pick_side(&mapello, &search, &stop)?;
    let over = engine.choose(game("reversi", WIPEOUT).position(), &search, &stop);
    assert_eq!(over, Err(EngineError::NobodyToMove));
    stop.clone().stop();
    assert!(stop.is_stopped());
    let stopped = engine.rank(&Setup::default().start(), &search, &stop);
    assert_eq!(stopped, Err(EngineError::Stopped));

    let own = Ranked::new("move", 1.5)
        .with_exact(true)
        .with_line(vec!["reply"]);
    let Ranked {
        action,
        value,
        exact,
        line,
        ..
    } = own;
    assert_eq!(
        (action, value, exact, line),
        ("move", 1.5f32, true, vec!["reply"])
    );
    Ok(())
}

#[test]
fn the_reversi_player_analyses_and_solves() -> Test {
    let (mut player, stop) = (reversi::Player::new(MEMORY), Stop::default());
    player.load(&shipped(Weights::Reversi))?;
    let (start, search) = (
        disc::Position::new(&Variant::Reversi.into()),
        Search::new(Level::Easy, 1),
    );
    assert_eq!(player.wants(&start, &search), None);
    let chosen: disc::Action = player.choose(&start, &search, &stop)?;
    let ranking: Vec<Ranked<disc::Action>> = player.rank(&start, &search, &stop)?;
    assert!(ranking.iter().any(|it| it.action == chosen));

    let mut analysis = reversi::Analysis::new(4);
    (analysis.moves, analysis.threads, analysis.time) = (4usize, 1usize, None);
    let mut depths: Vec<u32> = Vec::new();
    let report = player.analyse(Obf::START.bitboard(), &analysis, &stop, |it| {
        depths.push(it.depth)
    })?;
    assert_eq!((report.depth, report.ranking.len()), (analysis.depth, 4));
    assert!(report.nodes > 0u64 && !depths.is_empty());

    let solution: reversi::Solution =
        player.solve(LAST_MOVE.parse::<Obf>()?.bitboard(), 1, &stop)?;
    assert_eq!(
        (solution.action, solution.score),
        (Some("a1".parse()?), 64i32)
    );

    let tiger: Result<Vec<disc::Action>, _> = "f5 d6 c3 d3 c4".split(' ').map(str::parse).collect();
    assert_eq!(reversi::opening_name(&tiger?), Some("Tiger"));
    let mut position = start;
    for action in reversi::balanced_opening(3) {
        position.apply(&action)?;
    }
    assert_ne!(position.to_obf(), Some(Obf::START));
    Ok(())
}

#[test]
fn the_backgammon_player_estimates_and_rolls_out() -> Test {
    use engine::backgammon::{Chances, Estimate, Player, Rollout, match_equity};
    let (mut player, stop) = (Player::new(MEMORY), Stop::default());
    let (position, search) = (
        bg::Position::from_id(OPENING_31)?,
        Search::new(Level::Medium, 1),
    );
    assert_eq!(player.wants(&position, &search), Some(Weights::Backgammon));
    let unloaded = player.choose(&position, &search, &stop);
    assert_eq!(
        unloaded,
        Err(EngineError::MissingWeights(Weights::Backgammon))
    );
    player.load(&shipped(Weights::Backgammon))?;
    let ranking: Vec<Ranked<bg::Action>> = player.rank(&position, &search, &stop)?;
    assert!(player.luck(&position)?.is_finite());

    let chances: Chances = player.chances(&bg::Board::START, Side::First)?;
    assert!((0.4..0.6f32).contains(&chances.win()) && chances.equity().abs() < 0.3);
    assert!(chances.win_backgammon() <= chances.win_gammon());
    assert!(chances.lose_backgammon() <= chances.lose_gammon());
    assert!((chances.flipped().win() + chances.win() - 1.0).abs() < 0.001);
    assert!(match_equity(2, 5) > Some(0.5f32) && match_equity(5, 2) < Some(0.5));

    let mut rollout = Rollout::new(&position, &ranking[0].action, 1).ok_or("no rollout")?;
    player.roll_out(&mut rollout, 2, 1, &stop)?;
    assert!(rollout.equity().count() == 2 && rollout.chances().win().is_finite());
    let mut estimate = Estimate::default();
    [1.0, 3.0]
        .into_iter()
        .for_each(|sample| estimate.add(sample));
    assert!(estimate.mean() == 2.0f64 && estimate.margin() > 0.0);
    Ok(())
}

#[test]
fn the_coach_reviews_a_game_and_sets_puzzles() -> Test {
    // White's last move lets Black wipe it out.
    let played = game("reversi", WIPEOUT);
    let (mut search, stop) = (review::search(played.setup()), Stop::default());
    search.level = Level::Medium;
    let mut engine = engine_for(played.position_at(0), &search);
    let mut decisions: Vec<Decision> = Vec::new();
    for ply in 0..played.line().len() {
        decisions.extend(engine.review_decision(&played, ply, &search, &stop)?);
    }
    let last = decisions
        .iter()
        .find(|it| it.ply == 7)
        .ok_or("no decision")?;
    assert_eq!(
        (last.side, last.kind, last.played.as_str()),
        (Side::Second, Kind::Move, "f5")
    );
    match last.grade {
        Grade::Blunder => assert_eq!(last.grade, Grade::of(last.loss, played.setup())),
        Grade::Forced | Grade::Best | Grade::Good | Grade::Inaccuracy | Grade::Mistake => {
            panic!("{last:?}")
        }
    }
    assert!(last.grade.is_error() && !last.is_missed_double() && last.advantage().is_finite());
    let puzzle = Puzzle::from_mistake(&played, last).ok_or("no puzzle")?;
    assert!(puzzle.is_solved_by(&last.best.parse()?) && !puzzle.is_solved_by(&"f5".parse()?));

    let review = Review::new(played.setup(), decisions);
    let white: &Tally = &review.sides[1];
    assert_eq!(
        (review.unit, Unit::of(&"backgammon".parse()?)),
        (Unit::Discs, Unit::Equity)
    );
    assert!(white.blunders >= 1 && white.loss > 0.0 && white.missed_doubles == 0);
    let written = json!(review);
    for (object, fields) in [
        (&written, "unit decisions sides turning_points"),
        (
            &written["sides"][1],
            "decisions loss inaccuracies mistakes blunders",
        ),
        (
            &written["decisions"][7],
            "ply side kind move best loss grade value gap exact",
        ),
    ] {
        assert!(
            fields.split(' ').all(|field| object.get(field).is_some()),
            "{object}"
        );
    }
    let corner = Fact::GivesCorner {
        square: square("a1"),
    };
    assert_eq!(
        json!(corner),
        json!({"fact": "gives-corner", "square": "a1"})
    );

    let empties: RangeInclusive<u8> = Puzzle::EMPTIES;
    assert!(empties.contains(&4) && empties.contains(&12));
    let endgame: Puzzle = engine.endgame_puzzle(1, 4, &stop)?;
    assert!(endgame.exact && endgame.value > 0.0 && endgame.solutions.len() == 1);
    assert_eq!(endgame.position(), endgame.record.game.position());
    assert!(endgame.is_solved_by(&endgame.position().parse_action(&endgame.solutions[0])?));
    Ok(())
}
