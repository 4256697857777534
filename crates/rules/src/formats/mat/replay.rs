//! From a sheet to one record of the whole match, and the faults of its games.

use super::game::{Table, award};
use super::row::Deed;
use super::sheet::{Page, Sheet};
use crate::backgammon::{Action, Board, Cube, Format, Phase, Position, Setup, SetupError};
use crate::formats::{Entry, Problem, ReadError};
use crate::text::excerpt;
use crate::{Game, Record, Rules, Side};

pub(in crate::formats) fn replay(sheet: Sheet) -> Vec<Entry> {
    let setup = match setup(&sheet) {
        Ok(setup) => setup,
        Err(problem) => return vec![Err(problem.into())],
    };
    let mut session = Session::play(setup.clone(), &sheet.games);
    if sheet.jacoby.is_none() && setup.allows_money_options() && !session.faults.is_empty() {
        // Few files say whether the Jacoby rule held, but their points show it.
        let other = Session::play(setup.with_jacoby(true), &sheet.games);
        if other.faults.len() < session.faults.len() {
            session = other;
        }
    }
    let record = Record {
        details: sheet.details,
        ..Record::new(session.game)
    };
    std::iter::once(Ok(record))
        .chain(session.faults.into_iter().map(Err))
        .collect()
}

fn setup(sheet: &Sheet) -> Result<Setup, Problem> {
    if let Some(variation) = &sheet.variation {
        return Err(Problem::OtherGame(excerpt(variation)));
    }
    let first = sheet.games.first().ok_or(Problem::NoGame)?;
    let setup = starting_with(first, sheet.length).and_then(|it| with_position(it, sheet, first));
    let setup = setup.map_err(crate::SetupError::from)?;
    let has_beaver = |page: &Page| {
        let mut pairs = page
            .items
            .windows(2)
            .map(|pair| (&pair[0].deed, &pair[1].deed));
        pairs.any(|pair| matches!(pair, (Deed::Double(_), Deed::Beaver | Deed::Double(_))))
    };
    let starts_high = |page: &Page| stakes(page).next().flatten().is_some_and(|stake| stake > 2);
    let has_doubles = sheet.games.iter().any(|page| stakes(page).next().is_some());
    Ok(setup
        .with_cube(!sheet.no_cube || has_doubles)
        .with_jacoby(sheet.jacoby == Some(true))
        .with_beavers(sheet.beavers || sheet.games.iter().any(has_beaver))
        .with_automatic_doubles(sheet.automatic_doubles || sheet.games.iter().any(starts_high)))
}

fn with_position(mut setup: Setup, sheet: &Sheet, first: &Page) -> Result<Setup, SetupError> {
    let board = sheet.board.transpose()?.unwrap_or(Board::START);
    let cube = sheet.cube.unwrap_or(Cube::CENTRED);
    // No opening throw is a double, or follows one.
    let opener = first.items.first();
    let may_open =
        opener.is_none_or(|it| matches!(it.deed, Deed::Roll(dice, _) if !dice.is_double()));
    if board != Board::START || cube != Cube::CENTRED || sheet.board.is_some() && !may_open {
        let turn = opener
            .filter(|it| matches!(it.deed, Deed::Roll(..) | Deed::Double(_)))
            .map(|it| it.side);
        setup = setup.at_position(board, cube, turn.or(sheet.turn).unwrap_or(Side::First))?;
    }
    sheet.largest_cube.map_or(Ok(setup.clone()), |largest| {
        setup.with_largest_cube(largest)
    })
}

/// What each double of a game says that it offers.
fn stakes(page: &Page) -> impl Iterator<Item = Option<u32>> {
    page.items.iter().filter_map(|item| match item.deed {
        Deed::Double(stake) => Some(stake),
        _ => None,
    })
}

/// A file may begin in the middle of a match.
fn starting_with(first: &Page, length: u32) -> Result<Setup, SetupError> {
    let format = match length {
        0 => Format::Money,
        _ => Format::Match(length.try_into().map_err(|_| SetupError::MatchLength)?),
    };
    let setup = Setup::new(format)?;
    match first.score {
        None | Some([0, 0]) => Ok(setup),
        Some(score) => {
            let at_match_point = score
                .iter()
                .filter(|&&points| length.checked_sub(points) == Some(1));
            let crawford = at_match_point.count() == 1 && stakes(first).next().is_none();
            Ok(setup.at_score(score, crawford)?)
        }
    }
}

struct Session {
    game: Game,
    position: Position,
    faults: Vec<ReadError>,
}

impl Session {
    fn play(setup: Setup, pages: &[Page]) -> Session {
        let mut session = Session {
            position: Position::new(&setup),
            game: Game::new(setup.into()),
            faults: Vec::new(),
        };
        for (index, page) in pages.iter().enumerate() {
            if let Some(last) = pages[..index].last() {
                if index + 1 == pages.len() && session.is_summed_up_by(page) {
                    break;
                }
                session.open(page, !page.follows(last));
            }
            let next_score = pages
                .get(index + 1)
                .filter(|next| next.follows(page))
                .and_then(|next| next.score);
            let table = Table::play(&session.position, page, next_score);
            table
                .actions
                .into_iter()
                .for_each(|action| session.offer(action));
            session.faults.extend(table.fault);
        }
        session.offer(Action::EndSession);
        session
    }

    /// Plays an action if the rules allow it.
    fn offer(&mut self, action: Action) {
        if self.game.play(action.into()).is_ok() {
            self.position.apply(&action).ok();
        }
    }

    /// Whether a page has nothing but the score of a money session.
    fn is_summed_up_by(&self, page: &Page) -> bool {
        self.is_money() && page.items.is_empty() && page.score == Some(self.position.points())
    }

    fn is_money(&self) -> bool {
        self.position.setup().format() == Format::Money
    }

    /// Sets up a later game, at the score that is written above it. Where the games' numbers show
    /// that some were left out, a higher score is no fault.
    fn open(&mut self, page: &Page, follows_gap: bool) {
        if self.position.phase() != Phase::Opening || *self.position.board() != Board::START {
            // A game that breaks off without a result is worth nothing.
            self.offer(award(Side::First, 0));
        }
        self.offer(Action::NextGame);
        let played = self.position.points();
        // Some sites count each money game from nothing.
        let Some(stated) = page
            .score
            .filter(|&stated| stated != played && !(self.is_money() && stated == [0, 0]))
        else {
            return;
        };
        if !follows_gap {
            let problem = Problem::WrongScore { stated, played };
            self.faults.push(ReadError {
                game: Some(page.number),
                line: Some(page.line),
                problem,
            });
        }
        for side in Side::BOTH {
            let missing = stated[side.index()].saturating_sub(played[side.index()]);
            if missing > 0 && self.position.away(side).is_none_or(|away| missing < away) {
                self.offer(award(side, missing));
                self.offer(Action::NextGame);
            }
        }
    }
}
