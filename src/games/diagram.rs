//! A small flat picture of any game's position.

use tabuleiro_rules::{Game, Position};

use super::backgammon::Points;
use super::discs::Squares;
use crate::ui::egui::{Color32, Painter, Rect};

const WOOD: Color32 = Color32::from_rgb(122, 76, 42);

/// It is made once, and is cheap to paint in every frame.
pub(crate) struct Diagram(Drawing);

enum Drawing {
    Squares(Squares),
    Points(Points),
}

impl Diagram {
    /// The position at a game's cursor.
    pub(crate) fn new(game: &Game) -> Diagram {
        Diagram(match game.position() {
            Position::Disc(position) => Drawing::Squares(Squares::new(game, position)),
            Position::Backgammon(position) => Drawing::Points(Points::new(*position.board())),
        })
    }

    /// The same, with what there is to see in it: the legal squares, or the kings' danger.
    pub(crate) fn annotated(game: &Game) -> Diagram {
        let mut diagram = Diagram::new(game);
        if let (Drawing::Squares(squares), Some(position)) =
            (&mut diagram.0, game.position().as_disc())
        {
            squares.annotate(position);
        }
        diagram
    }

    /// The positions before and after the last action before the cursor, with the change marked.
    pub(crate) fn before_and_after(game: &Game) -> [Diagram; 2] {
        let mut earlier = game.clone();
        earlier.go_to(game.ply().saturating_sub(1));
        let [mut before, mut after] = [&earlier, game].map(Diagram::new);
        match (&mut before.0, &mut after.0, game.line().get(earlier.ply())) {
            (Drawing::Squares(before), Drawing::Squares(after), Some(step)) => {
                Squares::compare(before, after, step);
            }
            (Drawing::Points(before), Drawing::Points(after), _) => Points::compare(before, after),
            _ => {}
        }
        [before, after]
    }

    /// Paints it in the largest square that fits in an area.
    pub(crate) fn paint(&self, painter: &Painter, area: Rect) {
        let side = area.size().min_elem();
        let area = Rect::from_center_size(area.center(), [side, side].into());
        painter.rect_filled(area, side / 30.0, WOOD);
        let inside = area.shrink(side / 36.0);
        match &self.0 {
            Drawing::Squares(squares) => squares.paint(painter, inside),
            Drawing::Points(points) => points.paint(painter, inside),
        }
    }
}
