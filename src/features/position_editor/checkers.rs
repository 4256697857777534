//! Putting checkers on backgammon's points and bar.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, Board, OFF};

use super::{Editor, Pieces, is_editing, sketch};
use crate::base::{Notice, Phase, Phrase, phrase};
use crate::games::backgammon::Picked;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        place
            .run_if(is_editing)
            .before(sketch)
            .in_set(Phase::Follow),
    );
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
