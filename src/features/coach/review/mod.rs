//! The review: every decision of a game, judged in the background while the player looks through it.
//!
//! The table shows the position in which a decision was made, so that the move that was played and
//! the better one can both be drawn on it.

mod export;
mod graph;
mod keeping;
mod panel;
mod summary;

use std::collections::VecDeque;

use bevy::prelude::*;
use tabuleiro_engine::review::{Decision, Grade, Review};
use tabuleiro_rules::{Actor, Game, Side};

use super::puzzles::Books;
use super::{Coach, Judging, Step, card};
use crate::base::{Notice, Screen, Tasks, Vault, phrase};
use crate::play::{Order, Session, name_in};
use crate::shell::hud::{Annotation, Annotations, ListedMove};
use crate::ui::Focus;

pub(crate) use keeping::{KeptReview, Subject};
pub(crate) use summary::SUMMARY;

/// How many verdicts are asked for at once, so that the worker does not wait for a frame.
const AHEAD: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>();
    app.add_systems(Update, (run, annotate).chain().in_set(Step::Judge));
    app.add_plugins((export::plugin, panel::plugin, summary::plugin));
}

/// The review of the game on the table, if one is open.
#[derive(Resource, Default)]
pub(crate) struct Reviewer(Option<Study>);

/// Where a reviewed game came from.
pub(crate) struct Source {
    /// The stored game, if it is one.
    subject: Option<Subject>,
    /// The player's own side, and the name of its player unless that is a guest.
    player: Option<(Side, Option<String>)>,
    /// The id of the game that was on the table, to which closing the review goes back.
    shelved: Option<u64>,
}

impl Source {
    pub(crate) fn of(stored: Option<&Session>, was_in_play: bool) -> Source {
        Source {
            subject: stored.map(Subject::from),
            player: stored.and_then(|stored| Some((stored.my_side()?, name_in(stored)))),
            shelved: stored.filter(|_| was_in_play).map(|stored| stored.id),
        }
    }
}

pub(crate) struct Study {
    /// The session's id, and its revision when the review opened.
    opened: (u64, u64),
    source: Source,
    /// The line that is reviewed. The session's own changes when another move is tried.
    game: Game,
    pub review: Review,
    /// How many plies have been judged.
    judged: usize,
    /// The plies that are being judged, in order.
    jobs: VecDeque<(usize, Judging)>,
    is_running: bool,
    /// How many plies the stored review has, whose mistakes were collected when it was made.
    kept: usize,
    /// How many puzzles it gave the player's book.
    collected: usize,
}

impl Reviewer {
    pub(super) fn open(
        &mut self,
        session: &Session,
        game: Game,
        source: Source,
        vault: &mut Vault,
    ) {
        let stored = source
            .subject
            .as_ref()
            .and_then(|it| vault.load::<KeptReview>(&KeptReview::key(it.id)));
        let (judged, decisions) = stored.map(|it| it.for_game(&game)).unwrap_or_default();
        self.0 = Some(Study {
            opened: (session.id, session.revision()),
            source,
            review: Review::new(game.setup(), decisions),
            game,
            judged,
            kept: judged,
            jobs: VecDeque::new(),
            is_running: true,
            collected: 0,
        });
    }

    /// The same after a restart, when the player has seen the summary.
    pub(super) fn reopen(
        &mut self,
        session: &Session,
        game: Game,
        source: Source,
        vault: &mut Vault,
    ) {
        self.open(session, game, source, vault);
        self.0.iter_mut().for_each(|study| study.opened.1 = 0);
    }

    /// Tells it that the game is now in the library, where its review belongs too.
    pub(crate) fn adopt(&mut self, stored: &Session) {
        if let Some(study) = &mut self.0 {
            (study.source, study.opened.1) = (Source::of(Some(stored), false), 0);
            study.is_running |= study.is_complete();
        }
    }

    pub(crate) fn study(&self) -> Option<&Study> {
        self.0.as_ref()
    }

    /// The review, if the table shows a position of the reviewed game and not of a side line.
    pub(super) fn on_line(&self, session: &Session) -> Option<&Study> {
        self.study()
            .filter(|study| study.shared_plies(session) >= session.game().ply())
    }
}

impl Study {
    pub(crate) fn is_complete(&self) -> bool {
        self.judged == self.game.line().len()
    }

    pub(crate) fn percent(&self) -> usize {
        100 * self.judged / self.game.line().len().max(1)
    }

    fn cancel(&mut self) {
        self.is_running = false;
        self.jobs.clear();
    }

    /// For how many plies the session's line is the reviewed one.
    fn shared_plies(&self, session: &Session) -> usize {
        let pairs = self.game.line().iter().zip(session.game().line());
        pairs
            .take_while(|(ours, theirs)| ours.action() == theirs.action())
            .count()
    }

    pub(super) fn decision_at(&self, ply: usize) -> Option<&Decision> {
        self.review
            .decisions
            .iter()
            .find(|decision| decision.ply == ply)
    }

    fn errors(&self) -> impl DoubleEndedIterator<Item = &Decision> + Clone {
        self.review
            .decisions
            .iter()
            .filter(|decision| decision.grade.is_error())
    }

    /// The order that shows a ply of the reviewed line, whatever has been tried since.
    fn go_to(&self, ply: usize) -> Order {
        let line = self.game.line().iter().map(|step| *step.action()).collect();
        Order::Follow { line, ply }
    }

    /// Keeps the worker supplied with the plies at which a player acted.
    fn ask(&mut self, coach: &Coach) {
        let line = self.game.line();
        let next = self.jobs.back().map_or(self.judged, |(ply, _)| ply + 1);
        let plies = (next..line.len()).filter(|&ply| line[ply].actor() != Actor::Chance);
        for ply in plies.take(AHEAD - self.jobs.len()) {
            self.jobs.push_back((ply, coach.judge(&self.game, ply)));
        }
        if self.jobs.is_empty() {
            (self.judged, self.is_running) = (line.len(), false);
        }
    }

    /// Takes in the verdicts that have come. A failure stops the review where it is.
    fn collect(&mut self, tasks: &Tasks) -> Result<(), Notice> {
        while let Some((ply, job)) = self.jobs.front_mut() {
            let (ply, Some(answer)) = (*ply, job.poll(tasks)) else {
                break;
            };
            let decision = answer
                .inspect_err(|_| self.cancel())
                .map_err(|error| Notice::from(&error))?;
            self.jobs.pop_front();
            self.judged = ply + 1;
            let mut decisions = std::mem::take(&mut self.review.decisions);
            decisions.extend(decision);
            self.review = Review::new(self.game.setup(), decisions);
        }
        Ok(())
    }

    /// Gives a side's worst mistakes to the current player's book.
    fn keep_mistakes(&mut self, side: Side, books: &mut Books) {
        let own = self
            .review
            .decisions
            .iter()
            .filter(|decision| decision.side == side && decision.grade >= Grade::Mistake);
        self.collected = books.collect(&self.game, own);
    }
}

fn run(
    (session, screen, coach): (Res<Session>, Res<State<Screen>>, Res<Coach>),
    (mut reviewer, mut books, mut focus): (ResMut<Reviewer>, ResMut<Books>, ResMut<Focus>),
    (tasks, mut vault, mut notices): (Res<Tasks>, ResMut<Vault>, MessageWriter<Notice>),
) {
    reviewer.0.take_if(|study| study.opened.0 != session.id);
    let Some(study) = reviewer.0.as_mut().filter(|study| study.is_running) else {
        return;
    };
    if let Err(notice) = study.collect(&tasks) {
        notices.write(notice);
        return;
    }
    study.ask(&coach);
    if !study.is_complete() {
        return;
    }
    let is_new = study.kept < study.judged;
    if let Some(subject) = study.source.subject.clone().filter(|_| is_new) {
        KeptReview::save(
            &mut vault,
            subject,
            &study.game,
            study.review.decisions.clone(),
        );
    }
    if let Some((side, name)) = &study.source.player
        && is_new
        && name.as_ref().is_none_or(|name| name == books.owner_name())
    {
        study.keep_mistakes(*side, &mut books);
    }
    // A player who has begun to look through the game is not interrupted.
    let waited = study.opened.1 == session.revision() && *screen.get() == Screen::Table;
    if waited && !focus.has_page() {
        focus.open(SUMMARY);
    }
}

fn annotate(session: Res<Session>, reviewer: Res<Reviewer>, mut annotations: ResMut<Annotations>) {
    annotations.0 = reviewer.on_line(&session).map(|study| {
        let shared = study.shared_plies(&session);
        let annotation = |decision: &Decision| Annotation {
            ply: decision.ply,
            sign: card::sign(decision.grade),
            colour: card::colour(decision.grade),
            unlisted: decision.is_missed_double().then(|| ListedMove {
                ply: decision.ply + 1,
                side: decision.side,
                text: phrase!("coach-no-double"),
                number: None,
                heading: None,
            }),
        };
        study
            .errors()
            .filter(|decision| decision.ply < shared)
            .map(annotation)
            .collect()
    });
}
