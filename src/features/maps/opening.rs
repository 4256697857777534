//! Mapello's opening: one player sets up the map, and the other then chooses a colour.

use bevy::prelude::*;
use rand::RngExt;
use tabuleiro_rules::disc::{self, Map, Variant};
use tabuleiro_rules::{Setup, Side};
use tabuleiro_worker::JobError;

use super::on_map;
use super::series::Standing;
use super::workshop::{Drafts, Task, Workshop};
use crate::base::{Chance, Job, Notice, Phase, Tasks, Words, phrase, t};
use crate::play::{Brain, Orders, Player, Session, Shelf};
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
    app.add_section(NEW_GAME, 26, offer)
        .add_section(hud::STATUS, 0, instruct)
        .add_section(hud::STATUS, 20, hand_over);
}

/// Opens the next game of a series.
#[derive(Message)]
pub(crate) struct OpenGame(pub Standing);

#[derive(Resource)]
struct Opening {
    standing: Standing,
    stage: Stage,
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
        && Button::new(t!(words, "opening-offer"))
            .icon(icon::PENCIL)
            .detail(t!(words, "opening-offer-about"))
            .show(ui)
    {
        let seated = choices.players(&choices.setup, &shelf);
        open.write(OpenGame(Standing::new([seated[0], seated[1]])));
    }
}

fn begin(
    mut requests: MessageReader<OpenGame>,
    (brain, mut chance): (Res<Brain>, ResMut<Chance>),
    mut opening: ResMut<Opening>,
    mut workshop: ResMut<Workshop>,
    mut orders: ResMut<Orders>,
) {
    for OpenGame(standing) in requests.read() {
        let (stage, task) = match standing.players[standing.series.setter()] {
            Player::Person => (Stage::PersonSetsUp, Task::SetUp),
            Player::Computer(_) => (
                Stage::ComputerSetsUp(Job::new(brain.set_up_map(chance.random()))),
                Task::Watch,
            ),
        };
        *opening = Opening {
            standing: *standing,
            stage,
        };
        workshop.set_up = default();
        task.begin(&mut orders);
    }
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
        _ if !matches!(workshop.task, Task::SetUp | Task::Watch) => *stage = Stage::Over,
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
    session.notes.set(Standing {
        first_side: Some(first_side),
        ..*standing
    });
    session
}

fn instruct(
    InMut(ui): InMut<Ui>,
    opening: Res<Opening>,
    words: Res<Words>,
    choices: Res<Choices>,
    (mut orders, mut chance): (ResMut<Orders>, ResMut<Chance>),
) {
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
    if let Stage::PersonChooses(setup) = &opening.stage {
        for (side, label) in Side::BOTH
            .into_iter()
            .zip(["opening-take-black", "opening-take-white"])
        {
            if Button::new(t!(words, label)).show(ui) {
                orders.start(game(standing, setup, side, &choices, &mut chance));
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
