//! Setting up a position of Reversi or backgammon on the board, to play from it.

mod checkers;
mod discs;
mod keeping;
mod panel;
mod stakes;

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{self, Board, OFF};
use tabuleiro_rules::{Game, Position, Setup, Side};

use crate::base::{Notice, Phase, Phrase, Words, t};
use crate::features::viewer::View;
use crate::games::backgammon::Case;
use crate::play::{Marks, Orders, Purpose, Session, Sketch};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};
use discs::Discs;
pub(crate) use stakes::at_score;
use stakes::{STAKES, Stakes};

pub(crate) const SET_UP: Page = Page::new("position-set-up").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Editor::new(Draft::START, Side::First));
    app.add_systems(Update, sketch.run_if(is_editing).in_set(Phase::Follow));
    app.add_message::<Edit>()
        .add_systems(Update, edit.in_set(Phase::Decide));
    app.add_section(SET_UP, 0, beginnings);
    app.add_plugins((
        checkers::plugin,
        discs::plugin,
        keeping::plugin,
        panel::plugin,
        stakes::plugin,
    ));
}

/// Asks to change the position on the table, or only its dice, cube and score.
#[derive(Message, Clone, Copy)]
pub(crate) enum Edit {
    Position,
    Stakes,
}

pub(crate) fn can_edit(position: &Position) -> bool {
    Draft::of(position).is_some()
}

#[derive(Clone, Copy, PartialEq)]
enum Pieces {
    Discs(Discs),
    Checkers(Board),
}

/// A position in the making, possible or not.
#[derive(Clone, Copy, PartialEq)]
struct Draft {
    pieces: Pieces,
    to_move: Side,
    /// Backgammon's alone.
    stakes: Stakes,
}

impl Draft {
    const START: Draft = Draft {
        pieces: Pieces::Discs(Discs::START),
        to_move: Side::First,
        stakes: Stakes::NONE,
    };

    /// A position of a game that can be set up.
    fn of(position: &Position) -> Option<Draft> {
        Some(match position {
            Position::Disc(position) => {
                let obf = position.to_obf()?;
                Draft {
                    pieces: Pieces::Discs(obf.into()),
                    to_move: obf.to_move(),
                    ..Draft::START
                }
            }
            Position::Backgammon(position) => Draft {
                pieces: Pieces::Checkers(*position.board()),
                to_move: position.turn(),
                stakes: position.into(),
            },
        })
    }

    /// The game that starts here, or why none can.
    fn setup(&self) -> Result<Setup, Phrase> {
        match self.pieces {
            Pieces::Discs(discs) => discs.setup(self.to_move),
            Pieces::Checkers(board) => self.stakes.setup(&board, self.to_move),
        }
    }
}

#[derive(Resource)]
struct Editor {
    draft: Draft,
    /// The pieces before each change.
    earlier: Vec<Pieces>,
    /// Whose pieces are put down; `None` takes them away.
    brush: Option<Side>,
    /// The side that sits nearest to backgammon's case.
    near: Side,
    /// The id of the session that provides the table. Other editors have their own.
    session: Option<u64>,
}

impl Editor {
    fn new(draft: Draft, near: Side) -> Editor {
        let is_full =
            matches!(draft.pieces, Pieces::Checkers(board) if board.count(near, OFF) == 0);
        Editor {
            draft,
            earlier: Vec::new(),
            brush: (!is_full).then_some(near),
            near,
            session: None,
        }
    }

    fn is_on(&self, session: &Session) -> bool {
        self.session == Some(session.id)
    }

    /// Brings out the table that the draft is shown on.
    fn lay_table(&mut self, orders: &mut Orders) {
        let setup = match self.draft.pieces {
            Pieces::Discs(_) => Setup::default(),
            Pieces::Checkers(_) => backgammon::Setup::default().into(),
        };
        let mut session = Session::from_record(Game::new(setup).into(), Vec::new());
        session.viewpoint = Some(self.near);
        self.session = Some(orders.show(session, Purpose::Editor));
    }

    fn change(&mut self, pieces: Pieces) {
        if pieces != self.draft.pieces {
            self.earlier
                .push(std::mem::replace(&mut self.draft.pieces, pieces));
        }
    }

    /// Puts the draft on the analysis board, or says why it cannot be.
    fn analyse(&self, views: &mut MessageWriter<View>, notices: &mut MessageWriter<Notice>) {
        match self.draft.setup() {
            Ok(setup) => _ = views.write(View::valued(Game::new(setup)).seen_by(self.near)),
            Err(why) => _ = notices.write(Notice::warning(why)),
        }
    }

    fn undo(&mut self) {
        self.draft.pieces = self.earlier.pop().unwrap_or(self.draft.pieces);
    }
}

fn is_editing(editor: Res<Editor>, session: Res<Session>) -> bool {
    editor.is_on(&session)
}

fn sketch(editor: Res<Editor>, mut marks: ResMut<Marks>) {
    let sketch = Some(match editor.draft.pieces {
        Pieces::Discs(discs) => Sketch::Map(discs.to_sketch()),
        Pieces::Checkers(board) => Sketch::Checkers(board, editor.draft.stakes.cube()),
    });
    marks.set_if_neq(Marks {
        sketch,
        ..default()
    });
}

fn edit(
    mut edits: MessageReader<Edit>,
    (session, case): (Res<Session>, Option<Res<Case>>),
    (mut editor, mut orders, mut focus): (ResMut<Editor>, ResMut<Orders>, ResMut<Focus>),
) {
    if let Some(&edit) = edits.read().last()
        && let Some(draft) = Draft::of(session.position())
    {
        *editor = Editor::new(draft, case.map_or(Side::First, |case| case.near));
        match edit {
            Edit::Position => editor.lay_table(&mut orders),
            Edit::Stakes => focus.open(STAKES),
        }
    }
}

fn beginnings(
    InMut(ui): InMut<Ui>,
    (session, case, words): (Res<Session>, Option<Res<Case>>, Res<Words>),
    (purpose, mut editor, mut orders): (Res<State<Purpose>>, ResMut<Editor>, ResMut<Orders>),
) {
    widgets::caption(ui, &t!(words, "position-about"));
    let on_table = match **purpose {
        _ if editor.is_on(&session) => Some(editor.draft),
        purpose if purpose.is_free_play() => Draft::of(session.position()),
        _ => None,
    };
    let backgammon = Draft {
        pieces: Pieces::Checkers(Board::START),
        ..Draft::START
    };
    let beginnings = [
        ("game-reversi", icon::GRID_3X3, Some(Draft::START)),
        ("game-backgammon", icon::DICES, Some(backgammon)),
        ("position-on-table", icon::EYE, on_table),
    ];
    for (label, icon, draft) in beginnings {
        if let Some(draft) = draft.filter(|_| Button::new(t!(words, label)).icon(icon).show(ui)) {
            // A case that is on the table stays the way round that it is.
            let near = case
                .as_ref()
                .filter(|_| Some(draft) == on_table)
                .map_or(Side::First, |case| case.near);
            *editor = Editor::new(draft, near);
            editor.lay_table(&mut orders);
        }
    }
}
