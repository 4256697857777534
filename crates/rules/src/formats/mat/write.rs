//! Writing a match in the layout that GNU Backgammon and eXtreme Gammon import.

use crate::backgammon::{Board, Cube, Event, GameEnd, Phase, Position};
use crate::formats::tags;
use crate::{Details, Game, Record, Side};

/// The width of the left-hand column, which holds any play with a space to spare.
const COLUMN: usize = 33;

/// The format has no way to give a starting position, only a starting score.
pub(in crate::formats) fn suits(game: &Game) -> bool {
    game.position_at(0).as_backgammon().is_some_and(|start| {
        start.phase() == Phase::Opening
            && *start.board() == Board::START
            && start.cube() == Cube::CENTRED
    })
}

pub(in crate::formats) fn write(record: &Record) -> Option<String> {
    let start = record.game.position_at(0).as_backgammon()?;
    let names = Side::BOTH.map(|side| name(&record.details, side));
    let mut pen = Pen {
        text: header(&record.details, &names, start),
        names,
        cells: Vec::new(),
    };
    pen.begin(start, start.game_number());
    for step in record.game.line() {
        let after = step.after().as_backgammon()?;
        for event in step.events() {
            pen.tell(event.as_backgammon()?, after);
        }
    }
    pen.flush();
    let end = record.game.position_at(usize::MAX).as_backgammon()?;
    if needs_closing_score(end) {
        pen.begin(end, end.game_number() + 1);
    }
    Some(pen.text)
}

/// GNU Backgammon counts money games by its own Jacoby setting and without automatic doubles, and
/// corrects itself by the score above the next game. So a last game that it may miscount gets one.
fn needs_closing_score(end: &Position) -> bool {
    let is_finished = matches!(end.phase(), Phase::BetweenGames | Phase::Over);
    let is_unturned_gammon =
        end.cube().owner.is_none() && end.last_game().is_some_and(|game| game.points > 1);
    is_finished
        && end.setup().match_length().is_none()
        && (is_unturned_gammon || end.setup().automatic_doubles())
}

/// A colon ends a name, and a line that starts with a mark or a number is a comment or a row.
fn name(details: &Details, side: Side) -> String {
    let name = tags::one_line(details.players[side.index()].as_deref().unwrap_or_default());
    let name = name.replace([':', ';', '#'], " ");
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.as_str() {
        "" => format!("Player {}", side.index() + 1),
        _ if super::row::is_row(&name) || name.starts_with("Game") => format!("'{name}'"),
        _ => name,
    }
}

fn header(details: &Details, names: &[String; 2], start: &Position) -> String {
    let setup = start.setup();
    let switch = |on| {
        setup
            .allows_money_options()
            .then_some(if on { "On" } else { "Off" })
    };
    let limit = if setup.has_cube() {
        setup.largest_cube()
    } else {
        1
    }
    .to_string();
    let fields = [
        ("Site", details.site.as_deref()),
        ("Event", details.event.as_deref()),
        ("Player 1", Some(names[0].as_str())),
        ("Player 2", Some(names[1].as_str())),
        ("EventDate", details.date.as_deref()),
        ("Variation", Some("Backgammon")),
        ("Crawford", setup.match_length().map(|_| "On")),
        ("Jacoby", switch(setup.jacoby())),
        ("Beaver", switch(setup.beavers())),
        ("AutoDoubles", setup.automatic_doubles().then_some("On")),
        ("CubeLimit", Some(limit.as_str())),
    ];
    let comments = details
        .comments
        .iter()
        .map(|comment| ("Comment", Some(comment.as_str())));
    let lines = fields.into_iter().chain(comments);
    let tags: String = lines
        .filter_map(|(name, value)| Some(format!("; {}", tags::write(name, value?))))
        .collect();
    format!(
        "{tags}\n {} point match\n",
        setup.match_length().unwrap_or(0)
    )
}

struct Pen {
    text: String,
    names: [String; 2],
    /// The game in hand, left and right by turns; a blank for a turn that was not taken.
    cells: Vec<String>,
}

impl Pen {
    fn begin(&mut self, position: &Position, number: u32) {
        let [left, right] =
            [0, 1].map(|side| format!("{} : {}", self.names[side], position.points()[side]));
        self.text += &format!("\n Game {number}\n {left:<COLUMN$}    {right}\n");
    }

    fn tell(&mut self, event: &Event, after: &Position) {
        match *event {
            Event::OpeningRolled {
                dice,
                starter: Some(side),
            }
            | Event::Rolled { side, dice } => {
                self.put(side, format!("{}{}:", dice.high(), dice.low()));
            }
            Event::Moved { step, .. } => {
                if let Some(cell) = self.cells.last_mut() {
                    *cell += &format!(
                        " {}/{}{}",
                        step.from,
                        step.to,
                        if step.hit { "*" } else { "" }
                    );
                }
            }
            Event::Doubled { side, value } => self.put(side, format!(" Doubles => {value}")),
            Event::Taken(_) => self.put(after.turn().other(), " Takes".into()),
            Event::Beavered(cube) => {
                self.put(after.turn().other(), format!(" Beavers => {}", cube.value))
            }
            Event::Dropped(side) => self.put(side, " Drops".into()),
            Event::GameWon(result) => {
                let plural = if result.points == 1 { "" } else { "s" };
                let of_match = if after.away(result.winner) == Some(0) {
                    " and the match"
                } else {
                    ""
                };
                let wins = format!(" Wins {} point{plural}{of_match}", result.points);
                if result.end == GameEnd::Dropped && result.winner == Side::Second {
                    self.put(result.winner, wins);
                } else {
                    self.flush();
                    self.text += &format!("{:1$}{wins}\n", "", 5 + COLUMN * result.winner.index());
                }
            }
            Event::NewGame { .. } => {
                self.flush();
                self.begin(after, after.game_number());
            }
            _ => {}
        }
    }

    fn put(&mut self, side: Side, cell: String) {
        if self.cells.len() % 2 != side.index() {
            self.cells.push(String::new());
        }
        self.cells.push(cell);
    }

    fn flush(&mut self) {
        for (row, number) in std::mem::take(&mut self.cells).chunks(2).zip(1..) {
            let line = format!(
                "{number:3}) {:<COLUMN$}{}",
                row[0],
                row.get(1).map_or("", String::as_str)
            );
            self.text.extend([line.trim_end(), "\n"]);
        }
    }
}
