//! What a file says about the game on the table, and the places in it that are worth a jump.

use bevy::prelude::*;
use tabuleiro_referee::Kind;
use tabuleiro_rules::Game;

use super::side_lines;
use crate::base::{Phrase, Words, phrase, t};
use crate::play::{Order, Orders, Purpose, Session, SideNames};
use crate::shell::catalogue::game_name;
use crate::shell::hud::{HEADER, MoveList};
use crate::ui::egui::Align2;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, theme};

pub(crate) const ABOUT: Page = Page::new("library-about");

/// The most remarks, and the most characters of any one text, that are laid out.
const REMARKS: usize = 100;
const CHARACTERS: usize = 1_000;

pub(super) fn plugin(app: &mut App) {
    app.sections_if(in_state(Purpose::Analysis))
        .add(HEADER, 10, occasion);
    app.add_section(ABOUT, 0, facts)
        .add_section(ABOUT, 10, jumps)
        .add_section(ABOUT, 20, remarks);
}

fn readable(text: &str) -> String {
    text.chars().take(CHARACTERS).collect()
}

fn occasion(InMut(ui): InMut<Ui>, session: Res<Session>) {
    let details = &session.record().details;
    let parts: Vec<_> = [&details.event, &details.date]
        .into_iter()
        .flatten()
        .map(|text| readable(text))
        .collect();
    if !parts.is_empty() {
        ui.add_space(-theme::GAP);
        widgets::byline(ui, 18.0, &parts.join(" · "));
    }
}

fn facts(InMut(ui): InMut<Ui>, session: Res<Session>, names: Res<SideNames>, words: Res<Words>) {
    let (details, [first, second]) = (&session.record().details, names.0.clone());
    let game = Some(words.say(&game_name(session.game().setup())));
    let facts = [
        (phrase!("library-game"), &game),
        (first, &details.players[0]),
        (second, &details.players[1]),
        (phrase!("library-event"), &details.event),
        (phrase!("library-site"), &details.site),
        (phrase!("library-day"), &details.date),
        (phrase!("library-result"), &details.result),
    ];
    for (label, value) in facts
        .iter()
        .filter_map(|(label, value)| Some((label, value.as_deref()?)))
    {
        let area = widgets::strip(ui, 22.0);
        let (left, right) = area.split_left_right_at_x(area.left() + 90.0);
        widgets::line(
            ui,
            left,
            Align2::LEFT_CENTER,
            &words.say(label),
            theme::body(13.0),
            theme::MUTED,
        );
        widgets::line(
            ui,
            right,
            Align2::LEFT_CENTER,
            &readable(value),
            theme::body(15.0),
            theme::TEXT,
        );
    }
}

/// Plies of the current line, each with its name.
type Places = Vec<(usize, Phrase)>;

/// Where each game of a match begins.
fn games(game: &Game) -> Places {
    let later = game
        .line()
        .iter()
        .zip(1..)
        .filter(|(step, _)| Kind::of(step.action()) == Kind::NextGame);
    let starts = [0].into_iter().chain(later.map(|(_, ply)| ply));
    let places: Places = starts
        .zip(1usize..)
        .map(|(ply, number)| (ply, phrase!("files-game-number", number = number)))
        .collect();
    if places.len() > 1 { places } else { Vec::new() }
}

/// Where side lines leave the current line.
fn forks(mut game: Game, moves: &MoveList) -> Places {
    let length = game.line().len();
    let fork = |ply| {
        game.go_to(ply);
        let action = side_lines(&game).next()?.to_string();
        let number = moves.count_to(ply) + 1;
        Some((
            ply,
            phrase!("library-fork", number = number, action = action),
        ))
    };
    (0..length).filter_map(fork).collect()
}

fn jumps(
    InMut(ui): InMut<Ui>,
    (session, moves, words): (Res<Session>, Res<MoveList>, Res<Words>),
    mut found: Local<(u64, [Places; 2])>,
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    if found.0 != session.revision() {
        *found = (
            session.revision(),
            [games(session.game()), forks(session.game().clone(), &moves)],
        );
    }
    for (heading, places) in ["library-match-games", "library-side-lines"]
        .into_iter()
        .zip(&found.1)
    {
        if !places.is_empty() {
            widgets::heading(ui, &t!(words, heading));
        }
        for pair in places.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, (ply, name)) in columns.iter_mut().zip(pair) {
                    if Button::new(words.say(name)).show(ui) {
                        orders.give(Order::Browse(*ply));
                        focus.close_all();
                    }
                }
            });
        }
    }
}

fn remarks(InMut(ui): InMut<Ui>, session: Res<Session>, words: Res<Words>) {
    let comments = &session.record().details.comments;
    if !comments.is_empty() {
        widgets::heading(ui, &t!(words, "library-remarks"));
    }
    for comment in comments.iter().take(REMARKS) {
        widgets::caption(ui, &readable(comment));
    }
}
