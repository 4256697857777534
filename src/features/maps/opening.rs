//! Mapello's opening: one player sets up the map, and the other then chooses a colour.

use bevy::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::disc::{self, Map, MapDraft, Variant};
use tabuleiro_rules::{Setup, Side};
use tabuleiro_worker::JobError;

use super::catalogue::as_text;
use super::on_map;
use super::series::Standing;
use super::workshop::{Drafts, Task, Workshop, show};
use crate::base::{Chance, Job, Notice, Phase, Tasks, Words, phrase, t};
use crate::play::{Brain, HasSequel, Note, Orders, Player, Purpose, Session, Shelf, starts};
use crate::shell::hud;
use crate::shell::new_game::{Choices, NEW_GAME};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenGame>().insert_resource(Opening {
        standing: default(),
        stage: Stage::Over,
    });
    app.add_systems(Update, (begin, advance).chain().in_set(Phase::Decide));
    app.add_systems(
        Update,
        (take_up.run_if(starts), keep)
            .chain()
            .in_set(Phase::Follow)
            .before(show),
    );
    app.add_section(NEW_GAME, 26, offer)
        .add_section(hud::STATUS, 0, instruct)
        .add_section(hud::ACTIONS, 20, hand_over)
        .add_section(hud::ACTIONS, 21, colours);
}

/// Opens the next game of a series.
#[derive(Message)]
pub(crate) struct OpenGame(pub Standing);

#[derive(Resource)]
struct Opening {
    standing: Standing,
    stage: Stage,
}

/// How far the opening has got, as its session notes it.
#[derive(PartialEq, Serialize, Deserialize)]
struct Progress {
    standing: Standing,
    #[serde(with = "as_text")]
    draft: MapDraft,
    is_ready: bool,
}

impl Note for Progress {
    const NAME: &'static str = "series-opening";
}

enum Stage {
    PersonSetsUp,
    ComputerSetsUp(Job<Map>),
    /// The map is ready for whoever chooses.
    Ready(Map),
    PersonChooses(Setup),
    ComputerChooses(Setup, Job<Side>),
    Over,
}

fn offer(
    InMut(ui): InMut<Ui>,
    choices: Res<Choices>,
    shelf: Res<Shelf>,
    words: Res<Words>,
    mut open: MessageWriter<OpenGame>,
) {
    let is_mapello = choices
        .setup
        .as_disc()
        .is_some_and(|setup| setup.variant() == Variant::Mapello);
    if is_mapello
        && !choices.online
        && Button::new(t!(words, "opening-offer"))
            .icon(icon::PENCIL)
            .detail(t!(words, "opening-offer-about"))
            .show(ui)
    {
        let seated = choices.players(&choices.setup, &shelf);
        open.write(OpenGame(Standing::new([seated[0], seated[1]])));
    }
}

fn begin(mut requests: MessageReader<OpenGame>, mut orders: ResMut<Orders>) {
    for &OpenGame(standing) in requests.read() {
        let mut session = match standing.players[standing.series.setter()] {
            Player::Person => Task::SetUp.table(),
            _ => Task::Watch.table(),
        };
        session.notes.set(Progress {
            standing,
            draft: default(),
            is_ready: false,
        });
        orders.show(session, Purpose::Editor);
    }
}

fn take_up(
    (session, brain, mut chance): (Res<Session>, Res<Brain>, ResMut<Chance>),
    (mut opening, mut workshop): (ResMut<Opening>, ResMut<Workshop>),
) {
    let Some(&Progress {
        standing,
        ref draft,
        is_ready,
    }) = session.notes.get()
    else {
        opening.stage = Stage::Over;
        return;
    };
    let ready = draft.build().ok().filter(|_| is_ready);
    let stage = match (ready, standing.players[standing.series.setter()]) {
        (Some(map), _) => Stage::Ready(map),
        (None, Player::Person) => Stage::PersonSetsUp,
        (None, _) => Stage::ComputerSetsUp(Job::new(brain.set_up_map(chance.random()))),
    };
    *opening = Opening { standing, stage };
    workshop.set_up = Drafts::from(draft.clone());
}

fn keep(
    (session, opening, workshop): (Res<Session>, Res<Opening>, Res<Workshop>),
    mut orders: ResMut<Orders>,
) {
    let is_ready = match opening.stage {
        Stage::Ready(_) | Stage::Over => return,
        Stage::PersonChooses(_) | Stage::ComputerChooses(..) => true,
        Stage::PersonSetsUp | Stage::ComputerSetsUp(_) => false,
    };
    let (standing, draft) = (opening.standing, workshop.set_up.now.clone());
    orders.keep(
        &session,
        Progress {
            standing,
            draft,
            is_ready,
        },
    );
}

fn advance(
    (brain, session, tasks): (Res<Brain>, Res<Session>, Res<Tasks>),
    mut chance: ResMut<Chance>,
    (mut opening, mut workshop): (ResMut<Opening>, ResMut<Workshop>),
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
    mut notices: MessageWriter<Notice>,
    choices: Res<Choices>,
) {
    if !orders.is_empty() {
        return;
    }
    let Opening { standing, stage } = &mut *opening;
    match stage {
        Stage::ComputerSetsUp(job) => {
            if let Some(map) = job.poll(&tasks) {
                let by_chance = || {
                    Map::random(
                        chance.random(),
                        disc::MarkCounts::new(4, 4, 4),
                        disc::Symmetry::Rotate90,
                    )
                };
                *stage = Stage::Ready(or_else(map, &mut notices, by_chance));
            }
        }
        Stage::Ready(map) => {
            workshop.set_up = Drafts::from(map.to_draft());
            orders.note(&session, Task::Watch);
            let setup = on_map(&Setup::default(), map);
            *stage = match (standing.players[standing.chooser()], setup.as_disc()) {
                (Player::Computer(opponent), Some(game)) => {
                    let job =
                        Job::new(brain.pick_side(game, brain.search(opponent, chance.random())));
                    Stage::ComputerChooses(setup, job)
                }
                _ => {
                    focus.enter_panel();
                    Stage::PersonChooses(setup)
                }
            };
        }
        Stage::ComputerChooses(setup, job) => {
            if let Some(side) = job.poll(&tasks) {
                let side = or_else(side, &mut notices, || Side::First);
                notices.write(Notice::info(phrase!(
                    [
                        "opening-computer-takes-black",
                        "opening-computer-takes-white"
                    ][side.index()]
                )));
                orders.start(game(standing, setup, side, &choices, &mut chance));
            }
        }
        Stage::PersonSetsUp | Stage::PersonChooses(_) | Stage::Over => {}
    }
}

/// The computer's answer; if it has none, the player is told, and the series goes on without it.
fn or_else<T>(
    answer: Result<T, JobError>,
    notices: &mut MessageWriter<Notice>,
    stand_in: impl FnOnce() -> T,
) -> T {
    answer.unwrap_or_else(|error| {
        notices.write(Notice::from(&error));
        stand_in()
    })
}

fn game(
    standing: &Standing,
    setup: &Setup,
    chosen: Side,
    choices: &Choices,
    chance: &mut Chance,
) -> Session {
    let first_side = if standing.chooser() == 0 {
        chosen
    } else {
        chosen.other()
    };
    let players = Side::BOTH.map(|side| standing.players[usize::from(side != first_side)]);
    let mut session = Session::new(setup.clone(), players.into(), chance);
    session.referee.set_clocks(choices.clock);
    session.notes.set(HasSequel);
    session.notes.set(Standing {
        first_side: Some(first_side),
        ..*standing
    });
    session
}

fn instruct(InMut(ui): InMut<Ui>, opening: Res<Opening>, words: Res<Words>) {
    let standing = &opening.standing;
    let text = match &opening.stage {
        Stage::PersonSetsUp => t!(
            words,
            "opening-set-up",
            player = standing.name(standing.series.setter())
        ),
        Stage::PersonChooses(_) => t!(
            words,
            "opening-choose",
            player = standing.name(standing.chooser())
        ),
        Stage::ComputerSetsUp(_) | Stage::Ready(_) | Stage::ComputerChooses(..) => {
            t!(words, "status-thinking")
        }
        Stage::Over => return,
    };
    hud::status_line(ui, &text);
}

fn colours(
    InMut(ui): InMut<Ui>,
    (opening, words, choices): (Res<Opening>, Res<Words>, Res<Choices>),
    (mut orders, mut chance): (ResMut<Orders>, ResMut<Chance>),
) {
    if let Stage::PersonChooses(setup) = &opening.stage {
        for (side, label) in Side::BOTH
            .into_iter()
            .zip(["opening-take-black", "opening-take-white"])
        {
            if Button::new(t!(words, label)).show(ui) {
                orders.start(game(&opening.standing, setup, side, &choices, &mut chance));
            }
        }
    }
}

fn hand_over(
    InMut(ui): InMut<Ui>,
    workshop: Res<Workshop>,
    words: Res<Words>,
    mut opening: ResMut<Opening>,
    mut notices: MessageWriter<Notice>,
) {
    if matches!(opening.stage, Stage::PersonSetsUp)
        && Button::new(t!(words, "opening-done"))
            .primary(true)
            .show(ui)
    {
        match workshop.map() {
            Ok(map) => opening.stage = Stage::Ready(map),
            Err(problem) => {
                notices.write(Notice::info(problem));
            }
        }
    }
}
