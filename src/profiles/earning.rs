//! Counting a game when it ends, and showing what it earned.

use std::collections::BTreeMap;

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{self, GameEnd, Win};
use tabuleiro_rules::disc::{self, Cell, Piece, Square, Variant};
use tabuleiro_rules::{Ending, Position, Rules, Side};

use super::Profiles;
use super::entry::{earner, is_against_computer};
use super::medals::Medal;
use super::pages::{POINTS, medal_row};
use super::points::level_of;
use super::profile::{Feat, Finished, Profile, Verdict};
use crate::hud;
use crate::schedule::Phase;
use crate::session::{Happened, Player, Session};
use crate::text::{Words, t};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Award>();
    app.add_systems(Update, count.in_set(Phase::React));
    app.add_section(hud::STATUS, 30, show_award);
}

/// What the game that has ended on the table is worth.
#[derive(Resource, Default)]
enum Award {
    #[default]
    None,
    New(Finished, Vec<&'static Medal>),
    /// It had ended before.
    Old(Finished),
    /// It is a game that does not count.
    Practice,
}

type Feats = BTreeMap<Feat, u32>;

fn verdict(winner: Option<Side>, own: Side, given_up: bool) -> Verdict {
    match winner {
        None => Verdict::Draw,
        Some(winner) if winner == own => Verdict::Win,
        Some(_) if given_up => Verdict::GaveUp,
        Some(_) => Verdict::Loss,
    }
}

fn disc_ending(position: &disc::Position, own: Side) -> Option<(Verdict, Feats)> {
    let outcome = position.outcome()?;
    let result = verdict(outcome.winner, own, outcome.ending == Ending::Resigned);
    let is_own = |&square: &Square| position.cell(square) == Cell::Piece(Piece::Disc(own));
    let is_corner =
        |square: &Square| square.col().is_multiple_of(7) && square.row().is_multiple_of(7);
    let held = || position.squares().filter(is_own);
    let feats = [
        (Feat::Discs, held().count() as u32),
        (Feat::Corners, held().filter(is_corner).count() as u32),
    ];
    let classic = position.variant() == Variant::Reversi;
    Some((result, feats.into_iter().filter(|_| classic).collect()))
}

fn backgammon_ending(position: &backgammon::Position, own: Side) -> Option<(Verdict, Feats)> {
    use backgammon::Phase::{BetweenGames, Over};
    let over = matches!(position.phase(), BetweenGames | Over);
    let game = position.last_game().filter(|_| over)?;
    let result = verdict(Some(game.winner), own, game.end != GameEnd::BorneOff);
    let won_match = position.setup().match_length();
    let won_match = won_match.filter(|_| position.away(own) == Some(0));
    let feats = [
        (Feat::Gammon, u32::from(game.win != Win::Single)),
        (Feat::Cube, u32::from(position.cube().owner.is_some())),
        (Feat::Match, won_match.map_or(0, u32::from)),
    ];
    Some((result, feats.into()))
}

/// The game that has ended at the cursor, with all of its session's undos and hints.
fn ending(session: &Session) -> Option<Finished> {
    let own = session.own_side()?;
    let Player::Computer(opponent) = session.player(own.other().seat()) else {
        return None;
    };
    let (game, (result, mut feats)) = match session.position() {
        Position::Disc(position) => (position.variant().name(), disc_ending(position, own)?),
        Position::Backgammon(position) => ("backgammon", backgammon_ending(position, own)?),
    };
    feats.retain(|_, &mut value| value > 0 && result == Verdict::Win);
    Some(Finished {
        game: game.to_owned(),
        at: 0,
        level: level_of(opponent),
        result,
        helps: session.undos.saturating_add(session.hints),
        feats,
    })
}

/// The key of a session's game, which no copy, reload or undo changes. A match has several games.
fn key(session: &Session, number: u32) -> String {
    format!("{}-{}-{number}", session.started, session.seed)
}

/// The undos and hints that the earlier games of a match have paid for.
fn helps_before(profile: &Profile, session: &Session, number: u32) -> u32 {
    let earlier = (1..number).filter_map(|number| profile.games.get(&key(session, number)));
    earlier.fold(0, |sum, game| sum.saturating_add(game.helps))
}

fn count(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut profiles: Profiles,
    mut award: ResMut<Award>,
) {
    let (mut moved, mut played) = (false, false);
    for what in happened.read() {
        played |= matches!(what, Happened::Played(_));
        moved |= !matches!(what, Happened::Refused(_) | Happened::Amended);
    }
    if !moved {
        return;
    }
    *award = Award::None;
    let Some(mut finished) = ending(&session).filter(|_| is_against_computer(&session)) else {
        return;
    };
    // Another window may have counted this game already.
    profiles.refresh();
    let Some(profile) = earner(&session).and_then(|id| profiles.roster().get(&id)) else {
        *award = Award::Practice;
        return;
    };
    let backgammon = session.position().as_backgammon();
    let number = backgammon.map_or(1, backgammon::Position::game_number);
    let key = key(&session, number);
    if let Some(first) = profile.games.get(&key) {
        *award = Award::Old(first.clone());
    } else if played {
        let (id, paid) = (profile.id.clone(), helps_before(profile, &session, number));
        finished.helps = finished.helps.saturating_sub(paid);
        let medals = profiles.achieve(&id, |profile| profile.record(key, finished.clone()));
        *award = Award::New(finished, medals);
    }
}

fn show_award(
    InMut(ui): InMut<Ui>,
    award: Res<Award>,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
) {
    let (finished, message, medals) = match &*award {
        Award::None => return,
        Award::Practice => return widgets::caption(ui, &t!(words, "points-practice")),
        Award::New(finished, medals) => (finished, "points-earned", medals.as_slice()),
        Award::Old(finished) => (finished, "points-counted", [].as_slice()),
    };
    let button = Button::new(t!(words, message, points = finished.points()))
        .icon(icon::SPARKLES)
        .detail(words.say(&finished.working()));
    if button.show(ui) {
        focus.open(POINTS);
    }
    for medal in medals {
        medal_row(ui, &words, medal, None);
    }
}
