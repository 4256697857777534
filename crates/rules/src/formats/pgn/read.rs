//! Reading one game of PGN.

use crate::formats::{Problem, reversi, tags};
use crate::game::{disc_tokens, read_result};
use crate::{Action, Details, Game, Record, Rules, Setup, Side};

enum Token<'a> {
    Move(&'a str),
    /// A side line that replaces the move before it.
    Open,
    Close,
}

#[derive(Default)]
struct Written<'a> {
    details: Details,
    variant: Option<String>,
    start: Option<String>,
    resigned: bool,
    tokens: Vec<Token<'a>>,
}

pub(super) fn read(text: &str) -> Result<Record, Problem> {
    let written = Written::scan(text)?;
    let mut game = Game::new(written.setup()?);
    play(&mut game, &written.tokens)?;
    let details = written.details;
    if let Some(stated) = details.result.as_deref().and_then(read_result) {
        if written.resigned && stated[0] != stated[1] {
            reversi::resign(
                &mut game,
                if stated[0] < stated[1] {
                    Side::First
                } else {
                    Side::Second
                },
            );
        }
        game = reversi::counted_as_stated(game, |score| score == stated);
    }
    Ok(Record {
        details,
        ..Record::new(game)
    })
}

impl<'a> Written<'a> {
    fn scan(text: &'a str) -> Result<Written<'a>, Problem> {
        let (mut written, mut rest, mut depth) = (Written::default(), text.trim_start(), 0usize);
        while let Some(first) = rest.chars().next() {
            let to_line_end = || rest[1..].split_once('\n').unwrap_or((&rest[1..], ""));
            rest = match first {
                '[' => match tags::split(rest) {
                    Some((name, value, after)) => {
                        written.note(&name.to_lowercase(), tags::value(value));
                        after
                    }
                    None => to_line_end().1,
                },
                '{' | ';' | '%' => {
                    let (comment, after) = match first {
                        '{' => rest[1..].split_once('}').ok_or(Problem::CutShort)?,
                        _ => to_line_end(),
                    };
                    written.details.comments.extend(tags::known(comment));
                    after
                }
                '(' => {
                    depth += 1;
                    written.tokens.push(Token::Open);
                    &rest[1..]
                }
                ')' => {
                    depth = depth.saturating_sub(1);
                    written.tokens.push(Token::Close);
                    &rest[1..]
                }
                _ => {
                    let end = rest.find(|c: char| c.is_whitespace() || "{();".contains(c));
                    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                    if word != "*" && read_result(word).is_none() {
                        written.push_moves(word);
                    } else if depth == 0 {
                        written.details.result = written.details.result.or(tags::known(word));
                        break;
                    }
                    after
                }
            }
            .trim_start();
        }
        if depth > 0 {
            Err(Problem::CutShort)
        } else {
            Ok(written)
        }
    }

    fn push_moves(&mut self, word: &'a str) {
        // `$1` and `!?` judge a move.
        if !word
            .trim_start_matches('$')
            .bytes()
            .all(|byte| byte.is_ascii_digit())
        {
            let moves = disc_tokens(word.trim_end_matches(['!', '?']));
            self.tokens.extend(moves.into_iter().map(Token::Move));
        }
    }

    fn note(&mut self, name: &str, value: Option<String>) {
        match name {
            "black" => self.details.players[0] = value,
            "white" => self.details.players[1] = value,
            "variant" => self.variant = value,
            "fen" => self.start = value,
            "termination" => {
                self.resigned = value.is_some_and(|how| how.to_lowercase().contains("resign"))
            }
            _ => tags::note(&mut self.details, name, value),
        }
    }

    fn setup(&self) -> Result<Setup, Problem> {
        let setup = match self.variant.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("othello" | "standard" | "xot") => Setup::default(),
            Some(name) => name.parse()?,
        };
        let first = self.tokens.iter().find_map(|token| match *token {
            Token::Move(token) => Some(token),
            _ => None,
        });
        Ok(match &self.start {
            Some(start) => reversi::starting_at(&setup, start)?,
            None => reversi::opened_by(setup, first),
        })
    }
}

fn play(game: &mut Game, tokens: &[Token]) -> Result<(), Problem> {
    // For each open side line: the move that it replaces with its ply, and that move's number.
    let mut forks: Vec<(Option<(usize, Action)>, usize)> = Vec::new();
    let mut number = 0;
    for token in tokens {
        match *token {
            Token::Move(token) => {
                let is_over = forks.is_empty() && game.position().outcome().is_some();
                if is_over && game.position().parse_action(token).is_err() {
                    // With no result to close the game, this is the title of the next.
                    break;
                }
                number += 1;
                reversi::play(game, number, token)?;
            }
            Token::Open => {
                let replaced = game
                    .ply()
                    .checked_sub(1)
                    .map(|ply| (ply, *game.line()[ply].action()));
                forks.push((replaced, number));
                game.go_to(game.ply().saturating_sub(1));
                number = number.saturating_sub(1);
            }
            Token::Close => match forks.pop() {
                Some((Some((ply, action)), resumed)) => {
                    number = resumed;
                    game.go_to(ply);
                    game.play_numbered(number, &action.to_string(), action)?;
                }
                Some((None, resumed)) => {
                    number = resumed;
                    game.go_to(0);
                }
                None => {}
            },
        }
    }
    Ok(())
}
