//! Every lesson, with every try that a learner can make, played against the rules.

use std::collections::BTreeSet;
use std::ptr;

use tabuleiro_rules::disc::{self, Square};
use tabuleiro_rules::{Action, Actor, Game, Rules, Side};

use crate::base::{Language, Phrase, Words, phrase};
use crate::features::curriculum::{Task, Verdict, lessons, script};
use crate::tests::driver::strict_words;

/// What fits the panel of a phone, in characters.
const LONGEST_TEXT: usize = 175;

fn pass_while_forced(game: &mut Game) {
    while game
        .position()
        .as_disc()
        .is_some_and(disc::Position::must_pass)
    {
        game.play(disc::Action::Pass.into()).unwrap();
    }
}

/// Plays tokens as the table does, with its forced passes.
#[track_caller]
pub(crate) fn played(mut game: Game, tokens: &str) -> Game {
    for action in script(game.position(), tokens) {
        pass_while_forced(&mut game);
        let played = game.play(action);
        assert!(played.is_ok(), "{action} of {tokens:?}: {played:?}");
    }
    pass_while_forced(&mut game);
    game
}

/// Every task, with every game in which it can be asked.
pub(crate) fn questions() -> Vec<(&'static Task, Game)> {
    let mut questions = Vec::new();
    for step in lessons().iter().flat_map(|lesson| &lesson.steps) {
        let mut solved = Vec::new();
        for task in &step.tasks {
            let boards = task
                .board()
                .map_or(std::mem::take(&mut solved), |board| vec![board]);
            assert!(!boards.is_empty(), "{} has no board", task.ask);
            for game in boards.into_iter().map(|game| played(game, &task.lead_in)) {
                for action in game.position().legal_actions() {
                    let answer = task.answer(game.position(), &action);
                    let answer =
                        answer.unwrap_or_else(|| panic!("{}: nothing for {action}", task.ask));
                    if answer.verdict == Verdict::Right {
                        solved.push(played(game.clone(), &format!("{action} {}", answer.reply)));
                    }
                }
                questions.push((task, game));
            }
        }
    }
    questions
}

fn assert_readable(languages: &[Words], phrase: &Phrase) {
    for text in languages.iter().map(|words| words.say(phrase)) {
        assert!(text.chars().count() <= LONGEST_TEXT, "too long: {text}");
    }
}

#[test]
fn every_task_can_be_solved_and_every_legal_try_is_explained() {
    let languages = Language::ALL
        .iter()
        .copied()
        .map(strict_words)
        .collect::<Vec<_>>();
    for (task, game) in questions() {
        let (position, ask) = (game.position(), &task.ask);
        assert_eq!(
            position.actor(),
            Some(Actor::Seat(Side::First.seat())),
            "{ask}"
        );
        assert!(task.solution(position).is_some(), "{ask} has no solution");
        assert_readable(&languages, &phrase!(ask));

        let mut unused: Vec<_> = task
            .answers
            .iter()
            .filter(|answer| answer.verdict != Verdict::Illegal)
            .collect();
        for action in position.legal_actions() {
            let answer = task.answer(position, &action).unwrap();
            unused.retain(|other| !ptr::eq(*other, answer));
            let after = played(game.clone(), &format!("{action} {}", answer.reply));
            match answer.explanation(&after, game.ply()) {
                Some(text) => assert_readable(&languages, &text),
                None => assert_eq!(answer.verdict, Verdict::Right, "{ask}: {action}"),
            }
        }
        assert!(unused.is_empty(), "{ask}: no try gets {unused:?}");
    }
}

#[test]
fn what_a_lesson_calls_illegal_is_refused_and_its_marks_are_on_the_board() {
    let languages = Language::ALL
        .iter()
        .copied()
        .map(strict_words)
        .collect::<Vec<_>>();
    for (task, game) in questions() {
        for answer in task
            .answers
            .iter()
            .filter(|answer| answer.verdict == Verdict::Illegal)
        {
            assert_readable(&languages, &answer.explanation(&game, game.ply()).unwrap());
            for action in script(game.position(), &answer.moves) {
                let illegal = game.clone().play(action).expect_err(&task.ask);
                let given = task.answer_to_refusal(Some(action), &illegal);
                assert!(
                    given.is_some_and(|given| ptr::eq(given, answer)),
                    "{action}"
                );
            }
        }
        let marks = task
            .answers
            .iter()
            .map(|answer| &answer.marks)
            .chain([&task.marks]);
        for mark in marks.flat_map(|marks| marks.split_whitespace()) {
            let exists = match game.position().as_disc() {
                Some(position) => position
                    .squares()
                    .any(|square| mark.parse::<Square>() == Ok(square)),
                None => mark.parse().is_ok_and(|point: u8| point <= 25),
            };
            assert!(exists, "{}: {mark}", task.ask);
        }
    }
}

#[test]
fn every_game_has_a_lesson_and_every_step_ends_in_an_explanation() {
    let taught: BTreeSet<_> = lessons()
        .iter()
        .map(|lesson| lesson.game.as_str())
        .collect();
    let games = disc::Variant::ALL.map(disc::Variant::name);
    assert_eq!(taught, games.into_iter().chain(["backgammon"]).collect());
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons"));
    assert_eq!(files.unwrap().count(), lessons().len());

    let (languages, mut keys) = (
        Language::ALL
            .iter()
            .copied()
            .map(strict_words)
            .collect::<Vec<_>>(),
        BTreeSet::new(),
    );
    for lesson in lessons() {
        for step in &lesson.steps {
            assert!(keys.insert(lesson.key(step)));
            let last = step.tasks.last().unwrap();
            assert!(
                last.answers.iter().all(|answer| answer.say.is_some()),
                "{}",
                last.ask
            );
            for id in [&lesson.title, &lesson.about, &step.title] {
                assert_readable(&languages, &phrase!(id));
            }
        }
    }
}

/// The game in which a task is asked, and the task.
#[track_caller]
pub(crate) fn question(ask: &str) -> (&'static Task, Game) {
    static ALL: std::sync::LazyLock<Vec<(&Task, Game)>> = std::sync::LazyLock::new(questions);
    let found = ALL
        .iter()
        .find(|(task, _)| task.ask == format!("lesson-{ask}-ask"));
    found.unwrap_or_else(|| panic!("no task {ask}")).clone()
}

/// Every legal try at a task: whether it is right, and the game just after it.
pub(crate) fn tries(ask: &str) -> Vec<(Action, bool, Game)> {
    let (task, game) = question(ask);
    let judged = |action: Action| {
        let mut after = game.clone();
        after.play(action).unwrap();
        let verdict = task.answer(game.position(), &action).unwrap().verdict;
        (action, verdict == Verdict::Right, after)
    };
    game.position()
        .legal_actions()
        .into_iter()
        .map(judged)
        .collect()
}
