//! Puzzles on the real board: the player's own mistakes, and Reversi endgames without end.

mod book;
mod lines;
mod page;
mod panel;

use bevy::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;
use tabuleiro_engine::review::{Decision, Puzzle};
use tabuleiro_phrases::broken_rule;
use tabuleiro_platform::unix_time;
use tabuleiro_referee::seat_on_turn;
use tabuleiro_rules::{Action, Seat};

use super::{Beckon, Coach, Judging, Step, marks, reasons};
use crate::base::{Chance, Job, Notice, Play, Sound, Tasks, Words, phrase, t};
use crate::play::{Change, Marks, Note, Orders, Player, Purpose, Refused, Session, Starts};
use book::Mistake;

pub(crate) use book::Books;
pub(crate) use lines::DRILL;
pub(crate) use page::PUZZLES;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trainer>();
    app.add_systems(
        Update,
        (dismiss, judge, explain, set).chain().in_set(Step::Judge),
    );
    app.add_plugins((book::plugin, lines::plugin, page::plugin, panel::plugin));
}

#[derive(Resource, Default)]
pub(crate) struct Trainer {
    /// The kind of puzzle to set next.
    wanted: Option<Kind>,
    /// The search for an endgame or an opening.
    search: Option<(Kind, Job<Puzzle>)>,
    pub attempt: Option<Attempt>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    /// Whatever is next in the book.
    Mistake,
    /// The same, among one kind of mistake.
    Topic(String),
    Endgame,
    Opening {
        reply: bool,
    },
}

/// The puzzle on the table.
pub(crate) struct Attempt {
    pub puzzle: Puzzle,
    kind: Kind,
    /// Where it stands in the book, unless it is an endgame.
    mistake: Option<Mistake>,
    /// The id of the session that shows it.
    session: u64,
    stage: Stage,
    /// Whether the book has been told how the first try went.
    is_noted: bool,
}

/// An [`Attempt`] as its session notes it.
#[derive(Clone, Serialize, Deserialize)]
struct Posed {
    puzzle: Puzzle,
    mistake: Option<Mistake>,
    is_noted: bool,
    #[serde(default)]
    kind: Option<Kind>,
}

impl Note for Posed {
    const NAME: &'static str = "puzzle";
}

enum Stage {
    Asking,
    Wrong {
        tried: Action,
        judging: Option<Judging>,
        verdict: Option<Box<Decision>>,
    },
    Solved(Action),
    /// The player asked for the solution.
    Shown,
}

/// The run condition for a puzzle on the table.
pub(crate) fn is_training(trainer: Res<Trainer>) -> bool {
    trainer.attempt.is_some()
}

impl Trainer {
    /// Sets the mistakes of one kind.
    pub(crate) fn practise(&mut self, topic: &str) {
        self.wanted = Some(Kind::Topic(topic.to_owned()));
    }

    fn is_searching(&self) -> bool {
        self.wanted.is_some() || self.search.is_some()
    }

    pub(super) fn marks(&self) -> Option<Marks> {
        let attempt = self.attempt.as_ref()?;
        match &attempt.stage {
            Stage::Wrong { tried, verdict, .. } => Some(marks::after(*tried, verdict.as_deref())),
            Stage::Shown => Some(Marks {
                good: attempt
                    .puzzle
                    .position()
                    .parse_action(attempt.puzzle.solutions.first()?)
                    .ok(),
                ..default()
            }),
            Stage::Asking | Stage::Solved(_) => None,
        }
    }
}

impl Attempt {
    fn begin(
        Posed {
            puzzle,
            mistake,
            is_noted,
            kind,
        }: Posed,
        words: &Words,
        orders: &mut Orders,
    ) -> Attempt {
        let kind = kind.unwrap_or(mistake.as_ref().map_or(Kind::Endgame, |_| Kind::Mistake));
        let mut attempt = Attempt {
            puzzle,
            kind,
            mistake,
            session: 0,
            stage: Stage::Asking,
            is_noted,
        };
        attempt.lay_out(Stage::Asking, words, orders);
        attempt
    }

    fn seat(&self) -> Seat {
        seat_on_turn(self.puzzle.position())
    }

    /// Who sits at the table. With no person there, the board takes no moves.
    fn players(&self) -> Vec<Player> {
        let player = |seat| match self.stage {
            Stage::Asking if seat == self.seat() => Player::Person,
            _ => Player::Computer(Level::Easy.into()),
        };
        Seat::ALL.map(player).into()
    }

    /// Puts the puzzle's position on the table.
    fn lay_out(&mut self, stage: Stage, words: &Words, orders: &mut Orders) {
        self.stage = stage;
        let (mut record, own) = (self.puzzle.record.clone(), self.seat().side());
        record.details.players[own.index()] = Some(t!(words, "you"));
        record.details.players[own.other().index()] = Some(t!(words, "opponent"));
        let mut session = Session::from_record(record, self.players());
        session.viewpoint = Some(own);
        session.notes.set(Posed {
            puzzle: self.puzzle.clone(),
            mistake: self.mistake.clone(),
            is_noted: self.is_noted,
            kind: Some(self.kind.clone()),
        });
        self.session = orders.show(session, Purpose::Lesson);
    }

    /// Only the first try counts.
    fn note(&mut self, solved: bool, books: &mut Books) {
        if !std::mem::replace(&mut self.is_noted, true) {
            let mistake = self.mistake.clone();
            books.edit(move |book| match mistake {
                Some(mistake) => book.note_try(&mistake, solved, unix_time()),
                None => book.note_endgame(solved),
            });
        }
    }
}

/// Ends the puzzle, and the search for one, when something else takes the table. After a restart that
/// may be a puzzle, which is then set again.
fn dismiss(
    mut starts: Starts,
    (session, words): (Res<Session>, Res<Words>),
    (mut trainer, mut orders): (ResMut<Trainer>, ResMut<Orders>),
) {
    if starts.any()
        && trainer
            .attempt
            .as_ref()
            .is_none_or(|it| it.session != session.id)
    {
        *trainer = Trainer::default();
        trainer.attempt = session.notes.get().cloned().map(|mut posed: Posed| {
            posed.is_noted |= session.game().ply() > posed.puzzle.record.game.ply();
            Attempt::begin(posed, &words, &mut orders)
        });
    }
}

fn set(
    (coach, words, tasks): (Res<Coach>, Res<Words>, Res<Tasks>),
    mut chance: ResMut<Chance>,
    (mut trainer, mut books, mut orders): (ResMut<Trainer>, ResMut<Books>, ResMut<Orders>),
    mut notices: MessageWriter<Notice>,
) {
    let (book, now) = (books.current(), unix_time());
    let mut next = None;
    match trainer.wanted.take_if(|_| books.is_settled()) {
        Some(kind @ Kind::Endgame) => {
            trainer.search = Some((
                kind,
                Job::new(coach.endgame_puzzle(chance.random(), book.empties)),
            ))
        }
        Some(kind @ Kind::Opening { reply }) => {
            let number = book.openings[usize::from(reply)];
            trainer.search = Some((kind, Job::new(coach.opening_puzzle(number, reply))));
            books.edit(move |book| book.openings[usize::from(reply)] = number.wrapping_add(1));
        }
        Some(kind) => {
            let is_wanted =
                |it: &&Mistake| !matches!(&kind, Kind::Topic(topic) if *topic != it.topic);
            next = book
                .queue(now)
                .into_iter()
                .filter(is_wanted)
                .find_map(|it| Some((it.puzzle()?, Some(it.clone()), kind.clone())));
            notices.write_batch(
                next.is_none()
                    .then(|| Notice::info(phrase!("puzzles-none-left"))),
            );
        }
        None => {}
    }
    if let Some((kind, job)) = &mut trainer.search
        && let Some(found) = job.poll(&tasks)
    {
        notices.write_batch(found.as_ref().err().map(Notice::from));
        next = found.ok().map(|puzzle| {
            let drill = (*kind != Kind::Endgame).then(|| Mistake::new(&puzzle, "", book::OPENING));
            (puzzle, drill, kind.clone())
        });
        trainer.search = None;
    }
    let Some((puzzle, mistake, kind)) = next else {
        return;
    };
    if let Some(mistake) = mistake.clone() {
        books.edit(move |book| {
            book.add(vec![mistake.clone()]);
            book.note_set(&mistake, now);
        });
    }
    trainer.attempt = Some(Attempt::begin(
        Posed {
            puzzle,
            mistake,
            is_noted: false,
            kind: Some(kind),
        },
        &words,
        &mut orders,
    ));
}

fn judge(
    (session, coach, tasks): (Res<Session>, Res<Coach>, Res<Tasks>),
    (mut trainer, mut books): (ResMut<Trainer>, ResMut<Books>),
    (mut orders, mut beckon): (ResMut<Orders>, ResMut<Beckon>),
    mut sounds: MessageWriter<Play>,
) {
    let Some(attempt) = trainer
        .attempt
        .as_mut()
        .filter(|it| it.session == session.id)
    else {
        return;
    };
    let ply = attempt.puzzle.record.game.ply();
    let tried = session.game().line()[..session.game().ply()].get(ply);
    match (&mut attempt.stage, tried.map(|step| *step.action())) {
        (Stage::Asking, Some(tried)) => {
            let solved = attempt.puzzle.is_solved_by(&tried);
            attempt.stage = match solved {
                true => Stage::Solved(tried),
                false => Stage::Wrong {
                    tried,
                    judging: Some(coach.judge(session.game(), ply)),
                    verdict: None,
                },
            };
            attempt.note(solved, &mut books);
            orders.change(&session, Change::Players(attempt.players()));
            sounds.write(if solved { Sound::Chime } else { Sound::Refuse }.into());
            beckon.start();
        }
        (
            Stage::Wrong {
                judging, verdict, ..
            },
            _,
        ) => {
            // Without a verdict the move is still known to be wrong.
            if let Some(answer) = judging.as_mut().and_then(|job| job.poll(&tasks)) {
                (*judging, *verdict) = (
                    None,
                    answer
                        .ok()
                        .flatten()
                        .map(reasons::without_answer)
                        .map(Box::new),
                );
            }
        }
        _ => {}
    }
}

/// Says why a move was refused, which the table leaves to whoever teaches on it.
fn explain(
    mut refusals: MessageReader<Refused>,
    trainer: Res<Trainer>,
    mut notices: MessageWriter<Notice>,
) {
    let refusals = refusals.read().filter(|_| trainer.attempt.is_some());
    notices.write_batch(refusals.map(|it| Notice::info(broken_rule(&it.illegal))));
}
