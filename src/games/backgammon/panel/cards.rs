//! The score, the pip counts and what is played for.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Board, Cube, Format, Phase as Moment, Position};

use crate::base::{Phase, Words, phrase, t};
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::scene::{colour_of, shown_board};
use crate::games::backgammon::{Case, position};
use crate::play::{Marks, Purpose, Session, SideNames, in_free_play};
use crate::scene::Toss;
use crate::shell::hud::{self, Card, Cards};
use crate::ui::egui::Stroke;
use crate::ui::{AddSection, Ui, theme};

pub(super) fn plugin(app: &mut App) {
    let name_sides = name_sides.run_if(resource_exists_and_changed::<Case>);
    app.add_systems(
        Update,
        name_sides.after(Phase::React).before(Phase::Animate),
    );
    app.sections_if(not(in_state(Purpose::Editor)))
        .add(hud::PLAYERS, 0, players);
    app.sections_if(in_free_play).add(hud::PLAYERS, 1, terms);
}

fn name_sides(case: Res<Case>, mut names: ResMut<SideNames>) {
    names.0 = Side::BOTH.map(|side| phrase!(if side == case.white { "white" } else { "black" }));
}

fn players(
    InMut(ui): InMut<Ui>,
    (session, entry, marks, case): (Res<Session>, Res<Entry>, Res<Marks>, Option<Res<Case>>),
    (names, words, table): (Res<SideNames>, Res<Words>, Cards),
    tosses: Query<(), With<Toss>>,
) {
    let board = shown_board(&session, &entry, &marks);
    let (Some(position), Some(board), Some(case)) = (position(&session), board, case) else {
        return;
    };
    let acting = match position.phase() {
        // The opening dice have yet to show who starts.
        Moment::Moving(_) if !tosses.is_empty() && *board == Board::START => None,
        Moment::BeforeRoll | Moment::Rolling | Moment::Moving(_) => Some(position.turn()),
        Moment::Doubled => Some(position.turn().other()),
        Moment::Resigning { side, .. } => Some(side.other()),
        _ => None,
    };
    let card = |side: Side| {
        let (own, other) = (board.pips(side), board.pips(side.other()));
        let lead = match own.cmp(&other) {
            std::cmp::Ordering::Less => format!(" (−{})", other - own),
            std::cmp::Ordering::Equal => String::new(),
            std::cmp::Ordering::Greater => format!(" (+{})", own - other),
        };
        Card {
            name: words.say(&names.of(side)),
            score: position.points()[side.index()].to_string(),
            detail: Some(t!(words, "backgammon-pips", pips = own) + &lead),
            active: acting == Some(side),
        }
    };
    let cards = Side::BOTH.map(card);
    hud::player_cards(ui, &table, cards, |painter, side, centre, radius| {
        let edge = Stroke::new(1.0, theme::MUTED);
        painter.circle(centre, radius, theme::ink(colour_of(*case, side)), edge);
        painter.circle_stroke(centre, 0.62 * radius, edge);
    });
}

fn terms(
    InMut(ui): InMut<Ui>,
    (session, purpose, words): (Res<Session>, Res<State<Purpose>>, Res<Words>),
) {
    let Some(position) = position(&session) else {
        return;
    };
    let mut parts = terms_of(position, &words);
    if session.papers().dice.assisted && *purpose == Purpose::Play {
        parts.push(t!(words, "backgammon-assisted"));
    }
    hud::terms_line(ui, &parts.join(" · "));
}

fn terms_of(position: &Position, words: &Words) -> Vec<String> {
    let (setup, stake) = (position.setup(), position.cube().value);
    let limit = setup.largest_cube();
    let format = match setup.format() {
        Format::Match(length) => t!(words, "backgammon-match-to", points = length),
        Format::Money => t!(
            words,
            "backgammon-money-game",
            number = position.game_number()
        ),
        _ => t!(words, "backgammon-single"),
    };
    let extras = [
        position
            .is_crawford()
            .then(|| t!(words, "backgammon-crawford")),
        setup.jacoby().then(|| t!(words, "backgammon-jacoby")),
        (stake > 1).then(|| t!(words, "backgammon-cube-at", value = stake)),
        (limit < Cube::MAX).then(|| t!(words, "backgammon-cube-limit", value = limit)),
    ];
    [format]
        .into_iter()
        .chain(extras.into_iter().flatten())
        .collect()
}
