//! Writing backgammon as GNU Backgammon saves it.

use super::BACKGAMMON;
use super::backgammon::{COLOURS, letter};
use crate::backgammon::{BAR, Board, Cube, Dice, Event, GameEnd, GameResult, Phase, Position};
use crate::formats::Remark;
use crate::formats::tags;
use crate::{Details, Record, Side};

/// One game.
struct Tree<'a> {
    start: &'a Position,
    /// The stake after automatic doubles.
    stake: u32,
    nodes: String,
    /// A roll, with as much of its play as has been told.
    turn: Option<(Side, Dice, String)>,
    result: Option<GameResult>,
    /// The marks and the comment for the next node.
    remarks: (String, String),
}

pub(in crate::formats) fn write(record: &Record, remarks: &[Remark]) -> Option<String> {
    let mut tree = Tree::new(record.game.position_at(0).as_backgammon()?);
    let mut text = String::new();
    for (ply, step) in record.game.line().iter().enumerate() {
        for remark in remarks.iter().filter(|it| it.ply == ply) {
            // Rolling has no node, so a missed double is told with the play that follows.
            let marks = match step
                .events()
                .iter()
                .any(|it| matches!(it.as_backgammon(), Some(Event::Shaking(_))))
            {
                true => ["DC[]", "BC[1]", "BC[2]"],
                false => ["DO[]", "BM[1]", "BM[2]"],
            };
            tree.remarks.0.extend(remark.blame().map(|it| marks[it]));
            tree.remarks.1.extend([&remark.text, " "]);
        }
        let after = step.after().as_backgammon()?;
        for event in step.events() {
            match event.as_backgammon()? {
                Event::NewGame { .. } => {
                    text += &std::mem::replace(&mut tree, Tree::new(after)).text(&record.details)
                }
                event => tree.tell(event, after),
            }
        }
        if !matches!(after.phase(), Phase::Moving(_) | Phase::Resigning { .. })
            && tree.result.is_none_or(|it| it.end == GameEnd::BorneOff)
        {
            tree.end_turn();
        }
    }
    Some(text + &tree.text(&record.details))
}

/// Nothing, if the value is empty.
fn property(key: &str, value: &str) -> String {
    match tags::one_line(value)
        .replace('\\', "\\\\")
        .replace(']', "\\]")
    {
        value if value.is_empty() => value,
        value => format!("{key}[{value}]"),
    }
}

fn colour(side: Side) -> &'static str {
    COLOURS[side.index()]
}

impl<'a> Tree<'a> {
    fn new(start: &'a Position) -> Tree<'a> {
        let mut tree = Tree {
            start,
            stake: 1,
            nodes: String::new(),
            turn: None,
            result: None,
            remarks: Default::default(),
        };
        let (side, cube) = (start.turn(), start.cube());
        if start.phase() == Phase::Opening {
            tree.stake = cube.value;
            return tree;
        }
        if cube != Cube::CENTRED {
            let owner = cube.owner.map_or("c", colour).to_lowercase();
            tree.nodes += &format!("\n;CP[{owner}]\n;CV[{}]", cube.value);
        }
        tree.nodes += &format!("\n;PL[{}]AE[a:y]{}", colour(side), checkers(start.board()));
        tree.turn = start.dice().map(|dice| (side, dice, String::new()));
        if start.phase() == Phase::Doubled {
            tree.node(side, "double");
        }
        tree
    }

    fn node(&mut self, side: Side, deed: &str) {
        let (marks, comment) = std::mem::take(&mut self.remarks);
        self.nodes += &format!(
            "\n;{}[{deed}]{marks}{}",
            colour(side),
            property("C", comment.trim_end())
        );
    }

    fn end_turn(&mut self) {
        if let Some((side, dice, play)) = self.turn.take() {
            self.node(side, &format!("{}{}{play}", dice.high(), dice.low()));
        }
    }

    fn tell(&mut self, event: &Event, after: &Position) {
        match *event {
            Event::OpeningRolled {
                dice,
                starter: Some(side),
            }
            | Event::Rolled { side, dice } => self.turn = Some((side, dice, String::new())),
            Event::AutomaticDouble(cube) => self.stake = cube.value,
            Event::Moved { side, step } => {
                if let Some((.., play)) = &mut self.turn {
                    play.extend([step.from, step.to].map(|place| letter(side, place)));
                }
            }
            Event::Doubled { side, .. } => self.node(side, "double"),
            Event::Taken(_) => self.node(after.turn().other(), "take"),
            Event::Beavered(_) => {
                self.node(after.turn().other(), "double");
                self.node(after.turn(), "take");
            }
            Event::Dropped(side) => self.node(side, "drop"),
            Event::GameWon(result) => self.result = Some(result),
            _ => {}
        }
    }

    fn text(self, details: &Details) -> String {
        let (start, setup) = (self.start, self.start.setup());
        let [white, black] = start.points();
        let mut text = format!(
            "(;FF[4]GM[{BACKGAMMON}]CA[UTF-8]AP[Tabuleiro]MI[length:{}][game:{}][ws:{white}][bs:{black}]",
            setup.match_length().unwrap_or(0),
            start.game_number() - 1,
        );
        let rules = [
            (setup.match_length().is_some(), "Crawford"),
            (start.is_crawford(), "CrawfordGame"),
            (setup.jacoby(), "Jacoby"),
            (!setup.has_cube(), "NoCube"),
        ];
        let rules: Vec<_> = rules
            .into_iter()
            .filter_map(|(on, rule)| on.then_some(rule))
            .collect();
        let result = self.result.filter(|it| it.points > 0).map(|it| {
            let is_played_out = matches!(it.end, GameEnd::BorneOff | GameEnd::Dropped);
            format!(
                "{}+{}{}",
                colour(it.winner),
                it.points,
                if is_played_out { "" } else { "R" }
            )
        });
        let name = |side: usize| {
            Some(
                details.players[side]
                    .clone()
                    .unwrap_or(format!("Player {}", side + 1)),
            )
        };
        let properties = [
            ("PW", name(0)),
            ("PB", name(1)),
            (
                "DT",
                details.date.as_ref().map(|date| date.replace('.', "-")),
            ),
            ("EV", details.event.clone()),
            ("PC", details.site.clone()),
            (
                "GC",
                Some(details.comments.join(" ")).filter(|_| start.game_number() == 1),
            ),
            ("RU", Some(rules.join(":"))),
            ("CV", (self.stake > 1).then(|| self.stake.to_string())),
            ("RE", result),
        ];
        for (key, value) in properties {
            text += &property(key, &value.unwrap_or_default());
        }
        text += &self.nodes;
        if let Some((side, dice, _)) = self.turn {
            text += &format!("\n;PL[{}]DI[{}{}]", colour(side), dice.high(), dice.low());
        }
        text + ")\n"
    }
}

fn checkers(board: &Board) -> String {
    let list = |side| {
        let places = (1..=BAR).map(|place| {
            format!("[{}]", letter(side, place)).repeat(board.count(side, place).into())
        });
        format!("A{}{}", colour(side), places.collect::<String>())
    };
    Side::BOTH.map(list).concat()
}
