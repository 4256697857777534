//! Marking the line on the analysis board, so that each of one side's moves in it comes back as a puzzle.

use bevy::prelude::*;
use tabuleiro_engine::review::Puzzle;
use tabuleiro_referee::Kind;
use tabuleiro_rules::{Actor, Game, Rules, Side};

use super::Books;
use super::book::{LINE, Mistake};
use crate::base::{Words, t};
use crate::features::coach::analysis::MORE;
use crate::games::action_name;
use crate::play::{Session, SideNames};
use crate::ui::{AddSection, Page, Ui, entry, icon, widgets};

pub(crate) const DRILL: Page = Page::new("puzzles-drill").with_width(400.0);

/// The most plies of a line that is drilled.
const LONGEST: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.sections_if(|session: Res<Session>| (2..=LONGEST).contains(&session.game().ply()))
        .add(MORE, 40, entry(DRILL, icon::REPEAT));
    app.add_section(DRILL, 0, mark);
}

/// A side's choices before the cursor. Reversi's first move is none, since all four are the same.
fn drills(game: &Game, side: Side) -> Vec<Mistake> {
    let is_choice = |&ply: &usize| {
        let step = &game.line()[ply];
        matches!(step.actor(), Actor::Seat(seat) if seat.side() == side)
            && Kind::of(step.action()) == Kind::Move
            && game.position_at(ply).legal_actions().len() > 1
    };
    let first = usize::from(*game.setup() == default());
    let puzzles = (first..game.ply().min(LONGEST))
        .filter(is_choice)
        .filter_map(|ply| Puzzle::from_move(game, ply));
    puzzles.map(|it| Mistake::new(&it, "", LINE)).collect()
}

fn mark(
    InMut(ui): InMut<Ui>,
    (session, names, words): (Res<Session>, Res<SideNames>, Res<Words>),
    (mut books, mut lines): (ResMut<Books>, Local<(u64, [Vec<Mistake>; 2])>),
) {
    let game = session.game();
    if lines.0 != session.revision() {
        *lines = (
            session.revision(),
            Side::BOTH.map(|side| drills(game, side)),
        );
    }
    let moves = (0..game.ply().min(LONGEST))
        .filter(|&ply| Kind::of(game.line()[ply].action()) == Kind::Move);
    let moves = moves.map(|ply| {
        words.say(&action_name(
            game.position_at(ply),
            *game.line()[ply].action(),
        ))
    });
    widgets::paragraph(ui, &moves.collect::<Vec<_>>().join(", "));
    for (side, line) in Side::BOTH
        .into_iter()
        .zip(&lines.1)
        .filter(|(_, line)| !line.is_empty())
    {
        let mut is_on = books.current().has_line(line);
        if widgets::toggle(
            ui,
            &t!(
                words,
                "puzzles-drill-as",
                side = names.of(side),
                count = line.len()
            ),
            &mut is_on,
        ) {
            let line = line.clone();
            books.edit(move |book| book.mark_line(line, is_on));
        }
    }
    widgets::caption(ui, &t!(words, "puzzles-drill-about"));
}
