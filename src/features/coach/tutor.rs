//! The tutor: it checks each move that a person plays, and offers to take a blunder back.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::review::{Decision, Grade, Unit};
use tabuleiro_rules::Actor;

use super::card::{self, Card};
use super::puzzles::Books;
use super::{Beckon, Coach, Judging, Step, wording};
use crate::base::{AddPreferences, Notice, Play, Screen, Sound, Stored, Tasks, Words, t};
use crate::play::{HeldAt, Order, Orders, Player, Plays, Purpose, Session};
use crate::shell::hud;
use crate::shell::settings::SETTINGS;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Options>("coach.json")
        .init_resource::<Tutor>();
    let judge = (check, collect, remember)
        .chain()
        .run_if(in_state(Purpose::Play).and_then(in_state(Screen::Table)));
    app.add_systems(Update, judge.in_set(Step::Judge));
    app.add_systems(OnExit(Purpose::Play), |mut tutor: ResMut<Tutor>| {
        tutor.0 = None
    });
    app.add_section(SETTINGS, 30, switch)
        .add_section(hud::STATUS, -40, warn);
    let warns = |tutor: Res<Tutor>| tutor.warning().is_some();
    let [_, actions] = [hud::HEADLINE, hud::ACTIONS].map(|slot| app.claim(slot, warns));
    app.add_section(actions, 0, answers);
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    tutor: bool,
}

impl Stored for Options {
    const FORMAT: &'static str = "tabuleiro-coach";
}

/// What the tutor makes of the move that led to a revision of the session.
#[derive(Resource, Default)]
pub(crate) struct Tutor(Option<(u64, Opinion)>);

enum Opinion {
    Forming(Judging),
    Blunder(Box<Decision>),
}

impl Tutor {
    /// Whether play should wait for it.
    pub(crate) fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The blunder that it warns of.
    pub(crate) fn warning(&self) -> Option<&Decision> {
        match &self.0 {
            Some((_, Opinion::Blunder(decision))) => Some(decision),
            _ => None,
        }
    }
}

fn check(
    mut plays: Plays,
    (session, options, coach): (Res<Session>, Res<Options>, Res<Coach>),
    (mut tutor, mut seen): (ResMut<Tutor>, Local<u64>),
    mut focus: ResMut<Focus>,
) {
    let is_new = std::mem::replace(&mut *seen, session.revision()) != session.revision();
    let (played, is_on) = (
        plays.any() || is_new && session.is_held(),
        options.tutor && !session.is_afar(),
    );
    let stale = tutor
        .0
        .take_if(|(revision, _)| *revision != session.revision() || !is_on);
    if let Some((_, Opinion::Blunder(_))) = stale {
        focus.leave_panel();
    }
    let game = session.game();
    let Some(ply) = game.ply().checked_sub(1).filter(|_| played && is_on) else {
        return;
    };
    if let Actor::Seat(seat) = game.line()[ply].actor()
        && session.player(seat) == Player::Person
    {
        tutor.0 = Some((session.revision(), Opinion::Forming(coach.judge(game, ply))));
    }
}

fn collect(
    (session, tasks): (Res<Session>, Res<Tasks>),
    (mut tutor, mut books, mut beckon): (ResMut<Tutor>, ResMut<Books>, ResMut<Beckon>),
    (mut notices, mut sounds): (MessageWriter<Notice>, MessageWriter<Play>),
) {
    let Some((revision, Opinion::Forming(job))) = &mut tutor.0 else {
        return;
    };
    let (revision, Some(answer)) = (*revision, job.poll(&tasks)) else {
        return;
    };
    tutor.0 = None;
    match answer {
        Ok(Some(decision)) if decision.grade == Grade::Blunder => {
            // With two people at the table, nobody knows whose mistake it is.
            if session.own_side().is_some() {
                books.collect(session.game(), [&decision]);
            }
            tutor.0 = Some((
                revision,
                Opinion::Blunder(super::reasons::without_answer(decision).into()),
            ));
            sounds.write(Sound::Chime.into());
            beckon.start();
        }
        Ok(_) => {}
        Err(error) => _ = notices.write(Notice::from(&error)),
    }
}

fn remember(tutor: Res<Tutor>, session: Res<Session>, mut orders: ResMut<Orders>) {
    let held = HeldAt(tutor.is_busy().then(|| session.game().ply()));
    if session.notes.get().copied().unwrap_or(HeldAt(None)) != held {
        orders.note(&session, held);
    }
}

fn warn(
    InMut(ui): InMut<Ui>,
    (session, words, layout): (Res<Session>, Res<Words>, Res<Layout>),
    tutor: Res<Tutor>,
) {
    let Some(decision) = tutor.warning() else {
        return;
    };
    let unit = Unit::of(session.game().setup());
    let card = Card {
        title: t!(words, "coach-tutor-warns"),
        badge: words.say(&wording::grade_name(decision)),
        colour: card::colour(decision.grade),
        sentences: wording::fault(&words, unit, decision, card::facts(&layout)),
        advice: None,
    };
    card.show(ui, 1);
}

fn answers(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut tutor, mut orders, mut focus): (ResMut<Tutor>, ResMut<Orders>, ResMut<Focus>),
) {
    let Some(ply) = tutor.warning().map(|it| it.ply) else {
        return;
    };
    if Button::new(t!(words, "coach-take-back"))
        .primary(true)
        .show(ui)
    {
        // Undo would pass over a roll that should have been a double.
        orders.give(Order::Browse(ply));
        orders.give(Order::Resume);
    }
    if Button::new(t!(words, "coach-play-on")).show(ui) {
        tutor.0 = None;
        focus.leave_panel();
    }
}

pub(super) fn switch(InMut(ui): InMut<Ui>, words: Res<Words>, mut options: ResMut<Options>) {
    widgets::toggle(ui, &t!(words, "coach-tutor"), &mut options.tutor);
}
