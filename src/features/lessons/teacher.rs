//! Running a lesson: playing the other side, and judging the learner's move.

use bevy::prelude::*;
use tabuleiro_referee::Due;

use super::class::{Class, Classroom, Stage, seats};
use crate::base::{Phase, Play, Sound};
use crate::features::curriculum::{Verdict, script};
use crate::features::profiles::Profiles;
use crate::play::{Change, Happened, Move, Orders, Pace, Refused, Session, starts};
use crate::ui::Focus;

/// Seconds for which the table stands still before the teacher moves.
const PAUSE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Classroom>();
    app.add_systems(Update, teach.in_set(Phase::Decide));
    app.add_systems(
        Update,
        (resume.run_if(starts), dismiss, judge, judge_refusal, keep)
            .chain()
            .in_set(Phase::React),
    );
}

/// Plays the teacher's part, and moves on when it is done.
fn teach(
    mut classroom: ResMut<Classroom>,
    (session, pace): (Res<Session>, Pace),
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
    mut outcomes: ParamSet<(Profiles, MessageWriter<Play>)>,
) {
    let Some(class) = classroom
        .0
        .as_mut()
        .filter(|class| class.session == session.id)
    else {
        return;
    };
    class.beckoning = class.beckoning.and_then(|frames| frames.checked_sub(1));
    if class.beckoning == Some(0) {
        focus.enter_panel();
    }

    let pause = if class.script.is_empty() { 0.0 } else { PAUSE };
    if matches!(session.due(), Due::Pass(_)) || !pace.allows(&orders, pause) {
        return;
    }
    if let Some(action) = class.script.pop_front() {
        return orders.make(&session, Move::Script(action));
    }
    match class.stage {
        Stage::LeadingIn => {
            (class.stage, class.asked) = (Stage::Asking, session.game().clone());
            orders.change(&session, Change::Players(seats(true)));
        }
        Stage::Replying(answer) if answer.say.is_none() => class.advance(&mut orders),
        Stage::Replying(answer) => {
            let tried = session.game().line().get(class.asked.ply());
            class.remark = class.explain(answer, session.game(), tried.map(|step| *step.action()));
            class.await_button(Stage::Explaining(answer));
            let right = answer.verdict == Verdict::Right;
            outcomes
                .p1()
                .write(if right { Sound::Chime } else { Sound::Refuse }.into());
            if right && class.is_on_last_task() {
                credit(&mut outcomes.p0(), class.lesson.key(class.current_step()));
            }
        }
        Stage::Asking | Stage::Explaining(_) | Stage::Finished => {}
    }
}

fn credit(profiles: &mut Profiles, step: String) {
    let learner = profiles.current_stored().id.clone();
    profiles.achieve(&learner, |profile| {
        profile.steps.insert(step);
    });
}

fn resume(session: Res<Session>, mut orders: ResMut<Orders>, mut classroom: ResMut<Classroom>) {
    if let Some(class) = Class::resume(&session, &mut orders) {
        classroom.0 = Some(class);
    }
}

fn keep(classroom: Res<Classroom>, session: Res<Session>, mut orders: ResMut<Orders>) {
    if let Some(class) = classroom.0.as_ref().filter(|it| it.session == session.id) {
        orders.keep(&session, class.bookmark());
    }
}

/// Ends the lesson when something else takes the table.
fn dismiss(session: Res<Session>, orders: Res<Orders>, mut classroom: ResMut<Classroom>) {
    if orders.is_empty()
        && classroom
            .0
            .as_ref()
            .is_some_and(|class| class.session != session.id)
    {
        classroom.0 = None;
    }
}

fn judge(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut classroom: ResMut<Classroom>,
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    for what in happened.read() {
        let asking = |class: &&mut Class| matches!(class.stage, Stage::Asking);
        let Some(class) = classroom.0.as_mut().filter(asking) else {
            continue;
        };
        match what {
            Happened::Played(_) => {
                let tried = session.game().line().get(class.asked.ply());
                let answer = tried
                    .and_then(|step| class.task().answer(class.asked.position(), step.action()));
                let Some(answer) = answer else {
                    class.retry(&mut orders);
                    continue;
                };
                (class.stage, class.remark) = (Stage::Replying(answer), None);
                class.script = script(session.position(), &answer.reply);
                orders.change(&session, Change::Players(seats(false)));
                focus.leave_panel();
            }
            Happened::Jumped => class.retry(&mut orders),
            Happened::Started | Happened::Amended => {}
        }
    }
}

fn judge_refusal(mut refusals: MessageReader<Refused>, mut classroom: ResMut<Classroom>) {
    if let Some(Refused { tried, illegal }) = refusals.read().last()
        && let Some(class) = &mut classroom.0
        && matches!(class.stage, Stage::Asking)
    {
        class.explain_refusal(*tried, illegal);
    }
}
