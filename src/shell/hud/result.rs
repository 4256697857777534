//! The end of a game: who won and by how much, and what can be done next.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Frame, Layout, RichText, Stroke};
use tabuleiro_protocol::Ending as Parting;
use tabuleiro_rules::{Ending, Outcome, Rules};

use super::{ACTIONS, AFTERWARDS, STATUS};
use super::{Banner, Occasion};
use crate::base::{Phase, Phrase, Sound, Words, phrase};
use crate::play::{Orders, Pace, Plays, Purpose, Session, SideNames, in_free_play};
use crate::scene::Stage;
use crate::ui::{AddSection, Focus, Ui, announce, nested, theme};

/// Seconds between the last move and the focus going to Rematch, so that a hasty press misses it.
const PAUSE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fanfare>();
    app.sections_if(in_free_play.and_then(not(is_pending)))
        .add(STATUS, -20, result);
    let is_over = |session: Res<Session>| session.is_over();
    app.sections_if(
        in_state(Purpose::Play)
            .and_then(is_over)
            .and_then(not(is_pending)),
    )
    .add(ACTIONS, 10, nested(AFTERWARDS));
    app.add_systems(Update, celebrate.in_set(Phase::React));
}

#[derive(Resource, Default, PartialEq)]
pub(crate) enum Fanfare {
    #[default]
    NotDue,
    /// The last move has been played, but the table is still moving.
    Due,
    Told,
    /// The focus has gone to the buttons.
    Done,
}

/// The run condition for a game that has ended, but whose result waits for the table.
pub(crate) fn is_pending(fanfare: Res<Fanfare>) -> bool {
    *fanfare == Fanfare::Due
}

fn celebrate(
    mut plays: Plays,
    (session, pace, orders, stage): (Res<Session>, Pace, Res<Orders>, Stage),
    (purpose, names): (Res<State<Purpose>>, Res<SideNames>),
    (mut fanfare, mut focus): (ResMut<Fanfare>, ResMut<Focus>),
    mut banners: MessageWriter<Banner>,
) {
    let played = plays.any();
    match session
        .position()
        .outcome()
        .filter(|_| *purpose == Purpose::Play)
    {
        Some(_) if played => *fanfare = Fanfare::Due,
        Some(outcome) if *fanfare == Fanfare::Due && stage.is_settled() => {
            *fanfare = Fanfare::Told;
            let lost = session
                .own_side()
                .is_some_and(|own| outcome.winner == Some(own.other()));
            let [title, detail] = verdict(&session, &names, &outcome);
            let sound = if lost { Sound::Lose } else { Sound::Win };
            banners.write(Banner {
                title,
                detail: Some(detail),
                sound,
                occasion: Occasion::Result,
            });
        }
        Some(_) if *fanfare == Fanfare::Told && pace.allows(&orders, PAUSE) => {
            *fanfare = Fanfare::Done;
            focus.enter_panel();
        }
        Some(_) => {}
        None => {
            if std::mem::take(&mut *fanfare) == Fanfare::Done && !session.is_browsing() {
                focus.leave_panel();
            }
        }
    }
}

fn verdict(session: &Session, names: &SideNames, outcome: &Outcome) -> [Phrase; 2] {
    let headline = match (outcome.winner, session.own_side()) {
        (None, _) => phrase!("result-draw"),
        (Some(winner), Some(own)) if winner == own => phrase!("result-you-win"),
        (Some(_), Some(_)) if session.is_afar() => phrase!("result-you-lose"),
        (Some(_), Some(_)) => phrase!("result-computer-wins"),
        (Some(winner), None) => phrase!("result-side-wins", side = names.of(winner)),
    };
    let ahead = outcome.winner.unwrap_or(tabuleiro_rules::Side::First);
    let (winner, loser) = (names.of(ahead), names.of(ahead.other()));
    let [high, low] = [ahead, ahead.other()].map(|side| outcome.score[side.index()]);
    let detail = match outcome.ending {
        _ if let Some(Parting::Left(side)) = session.afar().and_then(|it| it.ending) => {
            phrase!("result-left", side = names.of(side))
        }
        _ if let Some(Parting::Forfeit(side)) = session.afar().and_then(|it| it.ending) => {
            phrase!("result-resigned", side = names.of(side))
        }
        _ if let Some(side) = session.ran_out(session.game().ply()) => {
            phrase!("result-out-of-time", side = names.of(side))
        }
        Ending::Resigned => phrase!("result-resigned", side = loser),
        Ending::Captured if outcome.winner.is_some() => phrase!("result-captured", side = loser),
        _ => phrase!(
            "result-count",
            winner = winner,
            high = high,
            loser = loser,
            low = low
        ),
    };
    [headline, detail]
}

fn result(InMut(ui): InMut<Ui>, world: &mut World) {
    let (session, words) = (world.resource::<Session>(), world.resource::<Words>());
    let phrases = match (session.position().outcome(), session.called_off()) {
        _ if !session.is_over() => return,
        (Some(outcome), _) => verdict(session, world.resource(), &outcome),
        (None, Some(Parting::Agreed)) => [phrase!("result-draw"), phrase!("result-agreed")],
        (None, _) => [phrase!("result-aborted"), phrase!("result-aborted-about")],
    };
    let [headline, detail] = phrases.map(|it| words.say(&it));
    announce(ui, &headline);
    announce(ui, &detail);
    let frame = Frame::new()
        .fill(theme::SUNKEN.of(ui))
        .stroke(Stroke::new(1.0, theme::BRASS))
        .corner_radius(theme::RADIUS);
    let (margin, size) = if world.resource::<crate::ui::Layout>().is_compact() {
        (3, 20.0)
    } else {
        (10, 26.0)
    };
    frame.inner_margin(margin).show(ui, |ui| {
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.label(
                RichText::new(headline)
                    .font(theme::serif(size))
                    .color(theme::BRASS),
            );
            ui.add_space(-ui.spacing().item_spacing.y);
            ui.label(detail);
        });
    });
}
