//! Putting checkers on backgammon's points and bar.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, Board, OFF};

use super::{Editor, Pieces, is_editing};
use crate::backgammon::{Exhibit, Picked};
use crate::schedule::Phase;
use crate::session::Session;
use crate::text::{Phrase, phrase};
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    let systems = (place.run_if(is_editing), exhibit).chain();
    app.add_systems(Update, systems.after(Phase::Apply).before(Phase::React));
}

/// The board with one checker more or less at a place. The other side's make way.
fn edited(
    board: Board,
    Picked { side, place }: Picked,
    brush: Option<Side>,
) -> Result<Board, Phrase> {
    let mut counts = Side::BOTH.map(|side| *board.counts(side));
    let own = |owner: Side| {
        usize::from(if owner == side || place == BAR {
            place
        } else {
            BAR - place
        })
    };
    let stands_here = |owner: &Side| place != BAR || *owner == side;
    match brush {
        Some(owner) => {
            counts[owner.index()][own(owner)] += 1;
            if place != BAR {
                counts[owner.other().index()][own(owner.other())] = 0;
            }
        }
        None => {
            for owner in Side::BOTH.into_iter().filter(stands_here) {
                let count = &mut counts[owner.index()][own(owner)];
                *count = count.saturating_sub(1);
            }
        }
    }
    Board::new(counts).map_err(|_| phrase!("position-no-checker-left"))
}

fn place(
    mut picks: MessageReader<Picked>,
    mut editor: ResMut<Editor>,
    mut notices: MessageWriter<Notice>,
) {
    for &picked in picks.read().filter(|picked| picked.place != OFF) {
        if let Pieces::Checkers(board) = editor.draft.pieces {
            match edited(board, picked, editor.brush) {
                Ok(board) => editor.change(Pieces::Checkers(board)),
                Err(why) => _ = notices.write(Notice::info(why)),
            }
        }
    }
}

fn exhibit(
    editor: Res<Editor>,
    session: Res<Session>,
    mut shown: Local<Option<Exhibit>>,
    mut exhibit: ResMut<Exhibit>,
) {
    if let (true, Pieces::Checkers(board)) = (editor.is_on(&session), editor.draft.pieces) {
        let wanted = Exhibit {
            board: Some(board),
            cube: Some(editor.draft.stakes.cube()),
            near: Some(editor.near),
            ..default()
        };
        exhibit.set_if_neq(shown.insert(wanted).clone());
    } else if shown.take().is_some_and(|shown| shown == *exhibit) {
        // Unless a lesson has just put up its own.
        *exhibit = default();
    }
}
