//! The position in the making as its session notes it, so that it outlasts a restart.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::Board;

use super::{Discs, Draft, Editor, Pieces, Stakes, is_editing, sketch};
use crate::base::Phase;
use crate::play::{Note, Orders, Session, starts};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_up.run_if(starts), keep.run_if(is_editing)).chain();
    app.add_systems(Update, systems.in_set(Phase::Follow).before(sketch));
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Kept {
    pieces: Counts,
    to_move: Side,
    stakes: Stakes,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Counts {
    Discs(Discs),
    Checkers([[u8; 26]; 2]),
}

impl Note for Kept {
    const NAME: &'static str = "position";
}

fn keep(editor: Res<Editor>, session: Res<Session>, mut orders: ResMut<Orders>) {
    let Draft {
        pieces,
        to_move,
        stakes,
    } = editor.draft;
    let pieces = match pieces {
        Pieces::Discs(discs) => Counts::Discs(discs),
        Pieces::Checkers(board) => Counts::Checkers(Side::BOTH.map(|side| *board.counts(side))),
    };
    orders.keep(
        &session,
        Kept {
            pieces,
            to_move,
            stakes,
        },
    );
}

fn take_up(session: Res<Session>, mut editor: ResMut<Editor>) {
    if let Some(kept) = session.notes.get::<Kept>() {
        let pieces = match kept.pieces {
            Counts::Discs(discs) => Pieces::Discs(discs),
            Counts::Checkers(counts) => {
                Pieces::Checkers(Board::new(counts).unwrap_or(Board::START))
            }
        };
        let draft = Draft {
            pieces,
            to_move: kept.to_move,
            stakes: kept.stakes,
        };
        *editor = Editor::new(draft, session.viewpoint.unwrap_or(Side::First));
        editor.session = Some(session.id);
    }
}
