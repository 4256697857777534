//! What a player sees on a backgammon board. Points are in the numbering of the side that looks.

use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, Board, Dice, OFF};

/// A set of points, with the bar as the 25th.
pub(super) type Points = u32;

/// The points that block or anchor, the most prized first.
pub(super) const GOOD_POINTS: [u8; 10] = [5, 20, 4, 21, 7, 6, 18, 22, 3, 8];

pub(super) const fn span(low: u8, high: u8) -> Points {
    (2 << high) - (1 << low)
}

pub(super) fn each(points: Points) -> impl DoubleEndedIterator<Item = u8> {
    (1..=BAR).filter(move |point| points >> point & 1 == 1)
}

/// The boards that each roll can lead to, with the roll's chances in 36.
pub(super) type Rolls = Vec<(Vec<View>, u32)>;

/// A board as one side sees it.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub board: Board,
    pub side: Side,
}

impl View {
    pub(super) fn opposite(self) -> View {
        View {
            side: self.side.other(),
            ..self
        }
    }

    pub(super) fn count(&self, place: u8) -> u32 {
        self.board.count(self.side, place).into()
    }

    pub(super) fn sum(&self, points: Points) -> u32 {
        each(points).map(|point| self.count(point)).sum()
    }

    /// The places whose count passes a test.
    pub(super) fn with(&self, test: impl Fn(u32) -> bool) -> Points {
        (1..=BAR)
            .filter(|&it| test(self.count(it)))
            .map(|it| 1 << it)
            .sum()
    }

    pub(super) fn made(&self) -> Points {
        self.with(|count| count >= 2) & span(1, 24)
    }

    /// The points with an enemy checker, and 0 for its bar.
    pub(super) fn enemy(&self, test: impl Fn(u8) -> bool) -> Points {
        let count = |point: u8| self.board.count(self.side.other(), BAR - point);
        (0..BAR)
            .filter(|&it| test(count(it)))
            .map(|it| 1 << it)
            .sum()
    }

    /// The points that the enemy has yet to pass.
    pub(super) fn contested(&self) -> Points {
        span(BAR - self.board.rearmost(self.side.other()), 24) & !1
    }

    pub(super) fn blots(&self) -> Points {
        self.with(|count| count == 1) & self.contested()
    }

    /// The longest row of points in the enemy's way.
    pub(super) fn prime(&self) -> Points {
        let made = self.made() & self.contested() & span(1, 12);
        let row = |low: u8| span(low, low + (made >> low).trailing_ones() as u8 - 1);
        each(made)
            .map(row)
            .max_by_key(|it| it.count_ones())
            .unwrap_or(0)
    }

    /// The places with a checker that no point needs, from which the home board can be reached soon.
    pub(super) fn builders(&self) -> Points {
        self.with(|count| count == 1 || count > 2) & span(4, 11)
    }

    /// The checkers that are too deep to help with any point.
    pub(super) fn buried(&self) -> u32 {
        self.count(1) + self.count(2) + self.count(3).saturating_sub(2)
    }

    /// How many moves into the next quarter it needs to have all its checkers at home.
    pub(super) fn crossovers(&self) -> u32 {
        (7..=BAR)
            .map(|point| self.count(point) * u32::from((point - 1) / 6))
            .sum()
    }

    pub(super) fn off(&self) -> u32 {
        self.count(OFF)
    }

    pub(super) fn rolls(&self, roller: Side) -> Rolls {
        let after = |dice| {
            self.board
                .plays(roller, dice)
                .into_iter()
                .map(|(_, board)| View { board, ..*self })
                .collect()
        };
        Dice::distinct()
            .map(|(dice, odds)| (after(dice), odds))
            .collect()
    }
}

/// How many of the 36 rolls have a play that passes a test.
pub(super) fn chances(rolls: &Rolls, test: impl Fn(&View) -> bool) -> u32 {
    rolls
        .iter()
        .filter(|(plays, _)| plays.iter().any(&test))
        .map(|(_, odds)| odds)
        .sum()
}
