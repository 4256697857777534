//! What each rule page says and shows. The examples are played by the real rules.

use Block::{House, Move, Position, Text};
use tabuleiro_rules::disc::GameOption;
use tabuleiro_rules::{Game, Setup};

use crate::games::Diagram;
use crate::shell::catalogue::Entry;

/// A part of a page. Each has the id of its message.
#[derive(Clone, Copy)]
pub(crate) enum Block {
    Text(&'static str),
    /// A ruling of ours.
    House(&'static str),
    /// The position after some moves.
    Position(&'static str, &'static str),
    /// The last of some moves, before and after. The moves may follow a map and a space.
    Move(&'static str, &'static str),
}

pub(crate) struct Content {
    pub blocks: &'static [Block],
    /// The options that the blocks explain, and that need no entry of their own.
    pub plain_options: &'static [GameOption],
    /// To each of the [`QUESTIONS`].
    pub answers: [&'static str; 4],
}

pub(crate) const QUESTIONS: [&str; 4] = ["ask-start", "ask-pass", "ask-draw", "ask-early"];

const USUAL: Content = Content {
    blocks: &[],
    plain_options: &[],
    answers: ["answer-black", "answer-pass", "answer-draw", "answer-early"],
};
const ON_A_MAP: Content = Content {
    answers: [
        "answer-black",
        "answer-pass",
        "answer-draw",
        "answer-early-wild",
    ],
    ..USUAL
};
const COLOURED: Content = Content {
    answers: [
        "answer-plain",
        "answer-pass",
        "answer-draw",
        "answer-early-hands",
    ],
    ..USUAL
};
const AS_REVERSI: Block = Text("rule-as-reversi");
const FACES: Block = Text("rule-faces");

const JOKER: &str = "----------/-........-/-........-/-........-/-...WB...-/JWW*BW...-/-........-/-........-/-........-/---------- c5";
const BESIEGED: &str = "d5:k g7:k die:y f4:ym die:y d6:ym die:r c6:rm die:y d4:ym die:g c4:gm";
const WALL: &str = "----------/-........-/-........-/-........-/-.#WW....-/-...BW...-/-....B...-/-........-/-........-/---------- e4";

#[rustfmt::skip]
pub(crate) fn content(game: Entry) -> Content {
    match game.name() {
        "yin-yang" => Content { blocks: &[
            AS_REVERSI, Text("rule-wild"), Move("figure-wild", "f5 d6 e6"), House("house-yin-yang"),
        ], ..ON_A_MAP },
        "desdemona" => Content { blocks: &[
            AS_REVERSI, Text("rule-grey"), Move("figure-to-grey", "f5"), Move("figure-from-grey", "f5 f6"),
        ], ..USUAL },
        "immutables" => Content { blocks: &[
            AS_REVERSI, Text("rule-immutable"), Move("figure-immutable", "f5:i f6 e6 f4"), House("house-immutables"),
        ], ..USUAL },
        "mapello" => Content { blocks: &[
            AS_REVERSI, Text("rule-map"), Position("figure-map", ""), Text("rule-joker"),
            Move("figure-joker", JOKER), Text("rule-map-set-up"),
        ], ..ON_A_MAP },
        "black-hole" => Content { blocks: &[
            AS_REVERSI, Text("rule-wall"), Move("figure-wall", WALL), House("house-black-hole"),
        ], ..USUAL },
        "campana" => Content { blocks: &[
            FACES, Text("rule-campana-move"), Move("figure-campana", "d5:rp"), Text("rule-campana-goal"),
            House("house-campana"),
        ], plain_options: &[GameOption::Green, GameOption::Blue, GameOption::Yellow], ..COLOURED },
        "dominio" => Content { blocks: &[
            FACES, Text("rule-dominio-goal"), Text("rule-dominio-move"), Move("figure-dominio", "f4:rp"),
            House("house-dominio"),
        ], ..COLOURED },
        "acoso" => Content { blocks: &[
            FACES, Text("rule-acoso-goal"), Position("figure-king", BESIEGED),
            Text("rule-acoso-turn"), Text("rule-acoso-flip"), Move("figure-acoso", "d4:k g7:k die:r d5:rp"),
            House("house-acoso-play"), House("house-acoso-end"),
        ], answers: ["answer-acoso-start", "answer-acoso-pass", "answer-acoso-draw", "answer-acoso-early"], ..USUAL },
        "backgammon" => Content { blocks: &[
            Text("rule-race"), Position("figure-race", ""), Text("rule-dice"), Move("figure-dice", "dice:31 8/5,6/5"),
            Text("rule-hit"), Move("figure-hit", "dice:64 24/18,13/9 roll dice:61 13/7,8/7"),
            Text("rule-bear-off"), Text("rule-cube"), Text("rule-match"), Text("rule-money"),
        ], answers: ["answer-dice-start", "answer-dice-pass", "answer-dice-draw", "answer-dice-early"], ..USUAL },
        "reversi" => Content { blocks: &[
            Text("rule-goal"), Position("figure-start", ""), Text("rule-flank"), Move("figure-flank", "f5 f6 e6 f4"),
        ], ..USUAL },
        _ => USUAL,
    }
}

impl Block {
    pub(crate) fn diagrams(self, game: Entry) -> Vec<Diagram> {
        match self {
            Text(_) | House(_) => Vec::new(),
            Position(_, moves) => vec![Diagram::annotated(&example(game, moves))],
            Move(_, moves) => Diagram::before_and_after(&example(game, moves)).into(),
        }
    }
}

fn example(game: Entry, text: &str) -> Game {
    let on_map = || {
        let (map, moves) = text.split_once(' ')?;
        let setup = game.setup().as_disc()?.clone().with_map(map.parse().ok()?);
        Some((Setup::from(setup.ok()?), moves))
    };
    let (setup, moves) = on_map().unwrap_or((game.setup(), text));
    let mut example = Game::new(setup);
    let played = example.play_text(moves);
    debug_assert!(played.is_ok(), "{text}: {played:?}");
    example
}
