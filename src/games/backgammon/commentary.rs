//! Tells the player what the table alone would not show.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Event, Win};

use super::panel::stake;
use super::{played, position};
use crate::base::{Notice, Phase, Phrase, Play, Sound, phrase};
use crate::play::{Happened, Purpose, Session, SideNames};
use crate::scene::Toss;
use crate::shell::hud::{Banner, Occasion};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, comment.after(Phase::Animate));
}

fn comment(
    mut happened: MessageReader<Happened>,
    (session, names): (Res<Session>, Res<SideNames>),
    tosses: Query<(), With<Toss>>,
    mut held_back: Local<Vec<Phrase>>,
    mut notices: MessageWriter<Notice>,
    (mut sounds, mut banners): (MessageWriter<Play>, MessageWriter<Banner>),
    purpose: Res<State<Purpose>>,
) {
    for what in happened.read() {
        if matches!(what, Happened::Jumped | Happened::Started) {
            held_back.clear();
        }
        for event in played(what) {
            held_back.extend(remark(event, &session, &names));
            let banner = acclaim(event, &session, &names).filter(|_| *purpose == Purpose::Play);
            let is_news = match event {
                Event::Doubled { .. } | Event::ResignationOffered { .. } => true,
                // The end of play has a fanfare of its own.
                Event::GameWon(_) => !session.is_finished() && banner.is_none(),
                _ => false,
            };
            if is_news {
                sounds.write(Sound::Chime.into());
            }
            banners.write_batch(banner);
        }
    }
    // Nothing is said about a roll before the dice show it.
    if tosses.is_empty() {
        notices.write_batch(held_back.drain(..).map(Notice::info));
    }
}

/// A banner for a gammon, or for the game that wins a match.
fn acclaim(event: Event, session: &Session, names: &SideNames) -> Option<Banner> {
    let Event::GameWon(game) = event else {
        return None;
    };
    let is_match = position(session)?.setup().match_length().is_some();
    let title = phrase!(match game.win {
        _ if is_match && session.is_finished() => "backgammon-match-won",
        Win::Gammon => "backgammon-gammon-won",
        Win::Backgammon => "backgammon-backgammon-won",
        Win::Single => return None,
    });
    let detail = phrase!(
        "backgammon-game-won",
        side = names.of(game.winner),
        stake = stake(game.win, game.points)
    );
    let lost = session.own_side() == Some(game.winner.other());
    Some(Banner {
        title,
        detail: Some(detail),
        sound: if lost { Sound::Lose } else { Sound::Fanfare },
        occasion: Occasion::Grand,
    })
}

fn remark(event: Event, session: &Session, names: &SideNames) -> Option<Phrase> {
    let is_own = |side: Side| session.own_side() == Some(side);
    Some(match event {
        Event::OpeningRolled { starter: None, .. } => phrase!("backgammon-tie"),
        Event::AutomaticDouble(cube) => phrase!("backgammon-tie-doubles", value = cube.value),
        Event::NoLegalMove(side) if is_own(side) => phrase!("backgammon-you-cannot-move"),
        Event::NoLegalMove(side) => phrase!("backgammon-cannot-move", side = names.of(side)),
        Event::ClosedOut(side) if is_own(side) => phrase!("backgammon-you-are-closed-out"),
        Event::ClosedOut(side) => phrase!("backgammon-closed-out", side = names.of(side)),
        Event::Taken(cube) => phrase!(
            "backgammon-takes",
            side = names.of(cube.owner.filter(|&side| !is_own(side))?),
            value = cube.value
        ),
        Event::Beavered(cube) => phrase!(
            "backgammon-beavers",
            side = names.of(cube.owner?),
            value = cube.value
        ),
        Event::Dropped(side) if !is_own(side) => phrase!("backgammon-drops", side = names.of(side)),
        Event::ResignationRefused(side) if !is_own(side) => {
            phrase!("backgammon-refuses", side = names.of(side))
        }
        Event::NewGame { crawford: true, .. } => phrase!("backgammon-crawford-begins"),
        _ => return None,
    })
}
