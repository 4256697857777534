//! Where the learner is in a lesson, and the ways on from there.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;
use tabuleiro_phrases::broken_rule;
use tabuleiro_rules::{Action, Game, Illegal};

use crate::base::Phrase;
use crate::features::curriculum::{Answer, Lesson, Step, Task, Verdict, lessons, script};
use crate::play::{Note, Orders, Player, Purpose, Session};

/// The lesson in progress, if there is one.
#[derive(Resource, Default)]
pub(crate) struct Classroom(pub Option<Class>);

pub(crate) struct Class {
    pub lesson: &'static Lesson,
    /// Which of its steps is on the table.
    pub step: usize,
    /// Which of that step's tasks.
    task: usize,
    pub stage: Stage,
    /// What is said beside the question.
    pub remark: Option<Remark>,
    /// The id of the session that the lesson has put on the table.
    pub(super) session: u64,
    /// The game as it stood when the question was asked.
    pub(super) asked: Game,
    /// What the teacher has yet to play.
    pub(super) script: VecDeque<Action>,
    /// The frames left until the focus goes to the panel's button.
    pub(super) beckoning: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    LeadingIn,
    Asking,
    Replying(&'static Answer),
    Explaining(&'static Answer),
    /// The last step is solved.
    Finished,
}

pub(crate) enum Remark {
    /// On a try, with the squares or points to look at.
    Explanation {
        verdict: Verdict,
        text: Phrase,
        tried: Option<Action>,
        marks: &'static str,
    },
    /// The learner has asked to be shown.
    Solution(Action),
}

/// The question that is open, as the session notes it.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    lesson: String,
    step: usize,
    /// The task and the ply at which it was asked, once it has been.
    asked: Option<(usize, usize)>,
}

impl Note for Bookmark {
    const NAME: &'static str = "lesson";
}

/// Who sits at the table. With no person there, the board takes no moves.
pub(super) fn seats(learner_may_move: bool) -> Vec<Player> {
    let teacher = Player::Computer(Level::Easy.into());
    vec![
        if learner_may_move {
            Player::Person
        } else {
            teacher
        },
        teacher,
    ]
}

impl Class {
    /// Puts a step of a lesson on the table.
    pub(crate) fn begin(lesson: &'static Lesson, step: usize, orders: &mut Orders) -> Class {
        let mut class = Class {
            lesson,
            step,
            task: 0,
            stage: Stage::LeadingIn,
            remark: None,
            session: 0,
            asked: Game::new(default()),
            script: VecDeque::new(),
            beckoning: None,
        };
        class.set_task(orders);
        class
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let is_asked = !matches!(self.stage, Stage::LeadingIn);
        Bookmark {
            lesson: self.lesson.id.clone(),
            step: self.step,
            asked: is_asked.then(|| (self.task, self.asked.ply())),
        }
    }

    /// Asks the question of a session that has a bookmark again.
    pub(super) fn resume(session: &Session, orders: &mut Orders) -> Option<Class> {
        let mark: &Bookmark = session.notes.get()?;
        let lesson = lessons().iter().find(|it| it.id == mark.lesson)?;
        let tasks = lesson.steps.get(mark.step)?.tasks.len();
        let mut class = Class::begin(lesson, mark.step, orders);
        if let Some((task, ply)) = mark.asked.filter(|&(task, _)| task < tasks) {
            (class.task, class.asked) = (task, session.game().clone());
            class.asked.go_to(ply);
            class.script.clear();
            class.retry(orders);
        }
        Some(class)
    }

    pub(crate) fn current_step(&self) -> &'static Step {
        &self.lesson.steps[self.step]
    }

    pub(crate) fn task(&self) -> &'static Task {
        &self.current_step().tasks[self.task]
    }

    pub(super) fn is_on_last_task(&self) -> bool {
        self.task + 1 == self.current_step().tasks.len()
    }

    /// Goes on from a right answer.
    pub(crate) fn advance(&mut self, orders: &mut Orders) {
        if !self.is_on_last_task() {
            self.task += 1;
        } else if self.step + 1 < self.lesson.steps.len() {
            (self.step, self.task) = (self.step + 1, 0);
        } else {
            self.remark = None;
            return self.await_button(Stage::Finished);
        }
        self.set_task(orders);
    }

    /// Takes back a wrong answer.
    pub(crate) fn retry(&mut self, orders: &mut Orders) {
        (self.stage, self.remark) = (Stage::LeadingIn, None);
        self.lay_out(self.asked.clone(), orders);
    }

    pub(crate) fn show_solution(&mut self) {
        self.remark = self
            .task()
            .solution(self.asked.position())
            .map(Remark::Solution);
    }

    /// Comes to a stage that ends with a button. That must be drawn before the focus can find it.
    pub(super) fn await_button(&mut self, stage: Stage) {
        (self.stage, self.beckoning) = (stage, Some(2));
    }

    fn set_task(&mut self, orders: &mut Orders) {
        (self.stage, self.remark) = (Stage::LeadingIn, None);
        if let Some(game) = self.task().board() {
            self.lay_out(game, orders);
        }
        self.script = script(self.asked.position(), &self.task().lead_in);
    }

    fn lay_out(&mut self, game: Game, orders: &mut Orders) {
        let session = Session::from_record(game.clone().into(), seats(false));
        (self.session, self.asked) = (orders.show(session, Purpose::Lesson), game);
    }

    /// The remark that an answer makes on a try.
    pub(super) fn explain(
        &self,
        answer: &'static Answer,
        game: &Game,
        tried: Option<Action>,
    ) -> Option<Remark> {
        Some(Remark::Explanation {
            verdict: answer.verdict,
            text: answer.explanation(game, self.asked.ply())?,
            tried,
            marks: &answer.marks,
        })
    }

    pub(super) fn explain_refusal(&mut self, tried: Option<Action>, illegal: &Illegal) {
        if let Some(answer) = self.task().answer_to_refusal(tried, illegal) {
            self.remark = self.explain(answer, &self.asked, tried);
            return;
        }

        self.remark = Some(Remark::Explanation {
            verdict: Verdict::Illegal,
            text: broken_rule(illegal),
            tried,
            marks: "",
        });
    }
}
