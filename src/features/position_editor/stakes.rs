//! All of a backgammon position but its checkers: the dice, the cube and the score.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_phrases::id_reason;
use tabuleiro_rules::backgammon::{self, BAR, Board, Cube, IdError, Position};
use tabuleiro_rules::{Setup, Side};

use super::Editor;
use super::is_editing;
use crate::base::Notice;
use crate::base::{Phrase, Words, phrase, t};
use crate::features::viewer::View;
use crate::play::Session;
use crate::play::SideNames;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui};

pub(crate) const STAKES: Page = Page::new("position-stakes");

pub(super) fn plugin(app: &mut App) {
    app.sections_if(not(is_editing)).add(STAKES, 5, turn);
    app.add_section(STAKES, 10, dice_and_cube)
        .add_section(STAKES, 0, score)
        .add_section(STAKES.footer(), 0, done);
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stakes {
    rolled: bool,
    dice: [u8; 2],
    /// The cube's value is two to this power.
    doubles: u8,
    /// Who owns the cube, once it has been turned.
    owner: Side,
    /// The points that win the match; 0 for a single game.
    length: u8,
    score: [u8; 2],
    crawford: bool,
    /// The Jacoby rule, beavers, and play without the cube, as they were in the game that this came from.
    #[serde(default)]
    options: [bool; 3],
}

/// A position before its roll, where the side on roll and the other need so many points. Two noughts are money play.
pub(crate) fn at_score(position: &Position, away: Option<[u8; 2]>) -> Option<Setup> {
    let mut stakes = Stakes {
        rolled: false,
        ..position.into()
    };
    if let Some(mut away) = away {
        away.rotate_left(position.turn().index());
        stakes.length = away[0].max(away[1]);
        (stakes.score, stakes.crawford) = (away.map(|it| stakes.length - it), false);
    }
    stakes.setup(position.board(), position.turn()).ok()
}

impl From<&Position> for Stakes {
    fn from(position: &Position) -> Stakes {
        let length = position.setup().match_length().unwrap_or(0);
        Stakes {
            rolled: position.dice().is_some(),
            dice: position
                .dice()
                .map_or(Stakes::NONE.dice, |dice| dice.faces()),
            doubles: position.cube().value.ilog2() as u8,
            owner: position.cube().owner.unwrap_or(Side::First),
            length,
            score: position
                .points()
                .map(|points| points.min(length.saturating_sub(1).into()) as u8),
            crawford: position.is_crawford(),
            options: [
                position.setup().jacoby(),
                position.setup().beavers(),
                !position.setup().has_cube(),
            ],
        }
    }
}

impl Stakes {
    pub(crate) const NONE: Stakes = Stakes {
        rolled: false,
        dice: [3, 1],
        doubles: 0,
        owner: Side::First,
        length: 0,
        score: [0; 2],
        crawford: false,
        options: [false; 3],
    };

    pub(crate) fn setup(&self, board: &Board, on_roll: Side) -> Result<Setup, Phrase> {
        match backgammon::Setup::from_id(&self.xgid(board, on_roll)) {
            Ok(setup) => {
                let [jacoby, beavers, no_cube] = self.options;
                Ok(setup
                    .with_cube(!no_cube || self.doubles > 0)
                    .with_jacoby(jacoby)
                    .with_beavers(beavers)
                    .into())
            }
            Err(IdError::GameOver) => Err(phrase!("position-no-checkers")),
            Err(error) => Err(id_reason(&error)),
        }
    }

    pub(crate) fn cube(&self) -> Cube {
        Cube {
            value: 2_u32.saturating_pow(self.doubles.into()).min(Cube::MAX),
            owner: (self.doubles > 0).then_some(self.owner),
        }
    }

    /// What the case cannot show: the dice and the score.
    pub(crate) fn summary(&self, words: &Words) -> String {
        let ([first, second], [ours, theirs]) = (self.dice, self.score);
        let parts = [
            self.rolled
                .then(|| t!(words, "position-dice", first = first, second = second)),
            Some(t!(words, "position-points", count = self.length)),
            (self.length > 1).then(|| format!("{ours}–{theirs}")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// An ID is the rules' one way to a position that was not played to. Its bottom player, in
    /// capitals, is the second side.
    fn xgid(&self, board: &Board, on_roll: Side) -> String {
        let letter = |place: u8| match (
            board.count(Side::Second, place),
            board.count(Side::First, BAR - place),
        ) {
            (count @ 1.., _) if place > 0 => char::from(b'@' + count),
            (_, count @ 1..) if place < BAR => char::from(b'`' + count),
            _ => '-',
        };
        let sign = |side: Side| [-1, 1][side.index()];
        let (letters, turn): (String, _) = ((0..=BAR).map(letter).collect(), sign(on_roll));
        let Stakes {
            doubles,
            length,
            score: [top, bottom],
            ..
        } = *self;
        let owner = self.cube().owner.map_or(0, sign);
        let [first, second] = if self.rolled { self.dice } else { [0; 2] };
        let crawford = u8::from(self.crawford);
        format!(
            "XGID={letters}:{doubles}:{owner}:{turn}:{first}{second}:{bottom}:{top}:{crawford}:{length}:12"
        )
    }
}

fn dice_and_cube(
    InMut(ui): InMut<Ui>,
    mut editor: ResMut<Editor>,
    names: Res<SideNames>,
    words: Res<Words>,
) {
    let stakes = &mut editor.draft.stakes;
    widgets::toggle(ui, &t!(words, "position-rolled"), &mut stakes.rolled);
    if stakes.rolled {
        let faces: Vec<_> = (1..=6).map(|face: u8| (face, face.to_string())).collect();
        for (die, label) in stakes
            .dice
            .iter_mut()
            .zip(["position-first-die", "position-second-die"])
        {
            widgets::choice(ui, &t!(words, label), die, &faces);
        }
    }
    let most = stakes.cube().value.ilog2().max(6) as u8;
    widgets::slider(
        ui,
        &t!(words, "position-cube"),
        &mut stakes.doubles,
        0..=most,
        1,
        |doubles| match doubles {
            0 => t!(words, "position-cube-centred"),
            _ => (1u32 << doubles).to_string(),
        },
    );
    if stakes.doubles > 0 {
        let sides = Side::BOTH.map(|side| (side, words.say(&names.of(side))));
        widgets::choice(
            ui,
            &t!(words, "position-cube-owner"),
            &mut stakes.owner,
            &sides,
        );
    }
}

fn score(
    InMut(ui): InMut<Ui>,
    mut editor: ResMut<Editor>,
    names: Res<SideNames>,
    words: Res<Words>,
) {
    let stakes = &mut editor.draft.stakes;
    let lengths = 0..=backgammon::Setup::LONGEST_MATCH;
    widgets::slider(
        ui,
        &t!(words, "position-length"),
        &mut stakes.length,
        lengths,
        1,
        |length| t!(words, "position-points", count = length),
    );
    let match_point = stakes.length.saturating_sub(1);
    for (points, side) in stakes.score.iter_mut().zip(Side::BOTH) {
        *points = match_point.min(*points);
        if match_point > 0 {
            let label = t!(words, "position-score-of", side = names.of(side));
            widgets::slider(ui, &label, points, 0..=match_point, 1, |points| {
                points.to_string()
            });
        }
    }
    if match_point > 0 && stakes.score.contains(&match_point) {
        widgets::toggle(ui, &t!(words, "position-crawford"), &mut stakes.crawford);
    } else {
        stakes.crawford = false;
    }
}

pub(super) fn choose_turn(ui: &mut Ui, words: &Words, names: &SideNames, to_move: &mut Side) {
    let sides = Side::BOTH.map(|side| (side, words.say(&names.of(side))));
    widgets::choice(ui, &t!(words, "position-to-move"), to_move, &sides);
}

fn turn(
    InMut(ui): InMut<Ui>,
    mut editor: ResMut<Editor>,
    names: Res<SideNames>,
    words: Res<Words>,
) {
    choose_turn(ui, &words, &names, &mut editor.draft.to_move);
}

/// The page also opens from the analysis board, to which it then leads back.
fn done(
    InMut(ui): InMut<Ui>,
    (editor, session, words): (Res<Editor>, Res<Session>, Res<Words>),
    mut focus: ResMut<Focus>,
    (mut views, mut notices): (MessageWriter<View>, MessageWriter<Notice>),
) {
    let is_editing = editor.is_on(&session);
    if Button::new(t!(
        words,
        if is_editing {
            "position-done"
        } else {
            "coach-analyse"
        }
    ))
    .primary(true)
    .show(ui)
    {
        if is_editing {
            focus.close()
        } else {
            editor.analyse(&mut views, &mut notices)
        }
    }
}
