//! The ways to the coach: its page in the menu, and what its buttons ask for.

use bevy::prelude::*;
use tabuleiro_protocol::Ending;
use tabuleiro_referee::Due;

use tabuleiro_rules::{Game, Rules, Setup, backgammon};

use super::analysis::Analysis;
use super::puzzles::{PUZZLES, is_training};
use super::review::{Reviewer, Source};
use super::{Beckon, Step, tutor};
use crate::base::{Vault, Words, t};
use crate::features::play_on::PlayOn;
use crate::features::viewer::{MainLine, Origin, Replay, Showing, View};
use crate::play::allows_help;
use crate::play::{Change, Orders, Purpose, Session, Shelf, Starts, in_free_play, starts};
use crate::shell::catalogue::game_name;
use crate::shell::hud::{AFTERWARDS, TOOLS, tool};
use crate::shell::menus::{PAUSE, TITLE};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Layout, Page, Ui, entry, icon};

const COACH: Page = Page::new("coach").with_width(400.0);

/// The ways into study that need no game.
pub(crate) const STUDY: Page = Page::new("study").with_width(400.0);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ask>();
    let keep = keep.run_if(in_state(Purpose::Analysis));
    app.add_systems(
        Update,
        (take_up.run_if(starts), answer).chain().in_set(Step::Open),
    );
    app.add_systems(Update, keep.in_set(Step::Show));
    app.add_section(TITLE, 25, entry(PUZZLES, icon::PUZZLE))
        .add_section(TITLE, 27, entry(STUDY, icon::MICROSCOPE))
        .add_section(STUDY, 50, boards);
    app.sections_if(in_state(Purpose::Play).and_then(allows_help))
        .add(TOOLS, 65, analyse);
    app.sections_if(in_state(Purpose::Analysis).or_else(is_training))
        .add(PAUSE, 6, back_to_the_game);
    app.sections_if(is_training)
        .add(PAUSE, 15, entry(PUZZLES, icon::PUZZLE));
    app.sections_if(in_free_play.and_then(allows_help)).add(
        PAUSE,
        15,
        entry(COACH, icon::GRADUATION_CAP),
    );
    app.sections_if(in_state(Purpose::Analysis))
        .add(TOOLS, 10, uses);
    app.sections_if(|session: Res<Session>| session.called_off() != Some(Ending::Aborted))
        .add(AFTERWARDS, 10, review);
    app.add_section(COACH, 0, study)
        .add_section(COACH, 10, entry(PUZZLES, icon::PUZZLE))
        .add_section(COACH, 20, tutor::switch);
}

/// What to do with the game on the table. One that is in play is shelved, and a copy is studied.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Review,
    Analyse,
}

fn keep(
    (session, reviewer, analysis): (Res<Session>, Res<Reviewer>, Res<Analysis>),
    mut orders: ResMut<Orders>,
) {
    let (review, values) = (reviewer.study().is_some(), analysis.is_on);
    if review || values || session.notes.get::<Showing>().is_some() {
        orders.keep(&session, Showing { review, values });
    }
}

fn take_up(
    (session, main, origin): (Res<Session>, Res<MainLine>, Res<Origin>),
    mut vault: ResMut<Vault>,
    (mut reviewer, mut analysis): (ResMut<Reviewer>, ResMut<Analysis>),
) {
    if let Some(&Showing { review, values }) = session.notes.get() {
        analysis.is_on = values;
        if review {
            reviewer.reopen(
                &session,
                main.reviewed(&session),
                Source::of(origin.stored(&session), false),
                &mut vault,
            );
        }
    }
}

fn answer(
    (mut asks, mut starts): (MessageReader<Ask>, Starts),
    (session, origin, words): (Res<Session>, Res<Origin>, Res<Words>),
    (purpose, main, mut vault): (Res<State<Purpose>>, Res<MainLine>, ResMut<Vault>),
    mut awaiting_copy: Local<Option<Ask>>,
    (mut reviewer, mut analysis): (ResMut<Reviewer>, ResMut<Analysis>),
    (mut focus, mut beckon): (ResMut<Focus>, ResMut<Beckon>),
    mut views: MessageWriter<View>,
) {
    let started = starts.any();
    let copied = awaiting_copy.take_if(|_| started);
    let Some(ask) = asks.read().last().copied().or(copied) else {
        return;
    };
    if *purpose == Purpose::Play && copied.is_none() {
        views.write(View::paused(session.clone(), &words));
        *awaiting_copy = Some(ask);
    } else if *purpose == Purpose::Analysis {
        focus.close_all();
        analysis.is_on = ask == Ask::Analyse;
        if ask == Ask::Review {
            let source = Source::of(origin.stored(&session), copied.is_some());
            reviewer.open(&session, main.reviewed(&session), source, &mut vault);
            beckon.start();
        }
    }
}

fn review(InMut(ui): InMut<Ui>, words: Res<Words>, mut asks: MessageWriter<Ask>) {
    if Button::new(t!(words, "coach-review")).show(ui) {
        asks.write(Ask::Review);
    }
}

fn analyse(
    InMut(ui): InMut<Ui>,
    (session, words, layout): (Res<Session>, Res<Words>, Res<Layout>),
    (mut orders, mut asks): (ResMut<Orders>, MessageWriter<Ask>),
) {
    // On a phone it gives way to Redo, and to the answers to a question.
    let has_room = !layout.is_compact()
        || session.redo_target().is_none() && !matches!(session.due(), Due::Answer(..));
    if has_room
        && !session.is_finished()
        && tool(&words, "coach-analyse", icon::MICROSCOPE).show(ui)
    {
        orders.change(&session, Change::CountHint);
        asks.write(Ask::Analyse);
    }
}

fn boards(InMut(ui): InMut<Ui>, words: Res<Words>, mut views: MessageWriter<View>) {
    widgets::heading(ui, &t!(words, "study-board"));
    let games = [
        ("game-reversi", icon::GRID_3X3, Setup::default()),
        (
            "game-backgammon",
            icon::DICES,
            backgammon::Setup::default().into(),
        ),
    ];
    for (label, icon, setup) in games {
        if Button::new(t!(words, label)).icon(icon).show(ui) {
            views.write(View::valued(Game::new(setup)));
        }
    }
}

fn back_to_the_game(
    InMut(ui): InMut<Ui>,
    (shelf, words): (Res<Shelf>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    let Some(waiting) = shelf.unfinished() else {
        return;
    };
    let button = Button::new(t!(words, "coach-your-game")).icon(icon::SWORDS);
    if button
        .detail(words.say(&game_name(waiting.game().setup())))
        .show(ui)
    {
        orders.start(waiting.clone());
    }
}

fn study(
    InMut(ui): InMut<Ui>,
    (session, purpose, words): (Res<Session>, Res<State<Purpose>>, Res<Words>),
    mut orders: ResMut<Orders>,
    mut asks: MessageWriter<Ask>,
) {
    let has_moves = !session.game().line().is_empty();
    let offers = [
        (
            Ask::Review,
            "coach-review-game",
            "coach-review-about",
            icon::CHART_LINE,
            has_moves,
        ),
        (
            Ask::Analyse,
            "coach-analyse-position",
            "coach-analyse-about",
            icon::MICROSCOPE,
            true,
        ),
    ];
    let is_help = *purpose == Purpose::Play && !session.is_finished();
    for (ask, label, detail, icon, enabled) in offers {
        let button = Button::new(t!(words, label))
            .icon(icon)
            .detail(t!(words, detail));
        if button.enabled(enabled).show(ui) {
            if is_help {
                orders.change(&session, Change::CountHint);
            }
            asks.write(ask);
        }
    }
    if is_help && session.own_side().is_some() {
        widgets::caption(ui, &t!(words, "coach-counts-as-hint"));
    }
}

/// What can be done with a game that is being viewed.
fn uses(
    InMut(ui): InMut<Ui>,
    (session, origin, words): (Res<Session>, Res<Origin>, Res<Words>),
    (mut vault, mut orders): (ResMut<Vault>, ResMut<Orders>),
    (mut replay, mut analysis): (ResMut<Replay>, ResMut<Analysis>),
    (mut requests, mut asks): (MessageWriter<PlayOn>, MessageWriter<Ask>),
) {
    let has_moves = !session.game().line().is_empty();
    if has_moves && tool(&words, "coach-review", icon::CHART_LINE).show(ui) {
        replay.pause();
        asks.write(Ask::Review);
    }
    analysis.is_on ^= tool(&words, "coach-values", icon::MICROSCOPE)
        .lit(analysis.is_on)
        .show(ui);
    let stored = origin.resumable(&session);
    let play_on = tool(
        &words,
        stored.map_or("library-play-on", |_| "library-resume"),
        icon::SWORDS,
    );
    if play_on
        .primary(true)
        .enabled(session.position().outcome().is_none())
        .show(ui)
    {
        replay.pause();
        match stored {
            Some(stored) => orders.start(stored.reloaded(&mut vault)),
            None => _ = requests.write(PlayOn(session.game().clone())),
        }
    }
}
