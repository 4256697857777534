//! The review beside the board: the graph, the verdict on the move, and the buttons.

use bevy::prelude::*;
use tabuleiro_engine::review::{Decision, Grade};
use tabuleiro_rules::{Rules, Side};

use super::graph::{Gesture, Graph};
use super::summary::SUMMARY;
use super::{Reviewer, Study};
use crate::base::{Words, t};
use crate::features::coach::analysis::{Analysis, VALUES};
use crate::features::coach::card::{self, Card};
use crate::features::coach::wording;
use crate::games::{family, landing};
use crate::play::{Order, Orders, Session, Shelf, SideNames};
use crate::shell::hud;
use crate::ui::egui::{Align2, CursorIcon, Sense, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Form, Layout, Ui, icon, is_compact, nested, theme};

pub(super) fn plugin(app: &mut App) {
    let is_open = |reviewer: Res<Reviewer>| reviewer.study().is_some();
    let [status, tools] = [hud::STATUS, hud::TOOLS].map(|slot| app.claim(slot, is_open));
    app.add_section(tools, 0, buttons)
        .add_section(tools, 1, hud::menu_tool);
    // Above what the game itself shows, which comes and goes, so that these keep their places.
    app.sections_if(not(is_compact)).add(status, 0, graph);
    // A small window has room for the verdict or for the values.
    let has_verdict = |analysis: Res<Analysis>,
                       reviewer: Res<Reviewer>,
                       session: Res<Session>,
                       layout: Res<Layout>| {
        !(analysis.is_on && layout.is_compact() && reviewer.on_line(&session).is_some())
    };
    app.sections_if(has_verdict).add(status, 2, verdict);
    app.add_section(status, 5, nested(VALUES));
    // The choices for a try wait until a wide window, or the try itself, has room for them.
    let has_room = |reviewer: Res<Reviewer>, session: Res<Session>, layout: Res<Layout>| {
        !layout.is_compact() || reviewer.on_line(&session).is_none()
    };
    app.sections_if(has_room)
        .add(status, 4, nested(hud::CONTROLS));
    let has_no_verdict = |reviewer: Res<Reviewer>, session: Res<Session>, layout: Res<Layout>| {
        reviewer.on_line(&session).is_none() || !session.is_browsing() && !layout.is_compact()
    };
    app.sections_if(has_no_verdict)
        .add(status, 3, nested(hud::HEADLINE));
    let players = app.claim(hud::PLAYERS, is_open.and_then(is_compact));
    app.add_section(players, 0, graph);
}

impl Study {
    /// The ply that the table shows or, on a side line, the one at which that forks.
    fn cursor(&self, session: &Session) -> usize {
        session.game().ply().min(self.shared_plies(session))
    }

    /// The move before the cursor. An error with the cube is a stop too, though it is no move.
    fn earlier(&self, session: &Session) -> Option<usize> {
        let cursor = self.cursor(session);
        let error = self.errors().map(|it| it.ply).rfind(|&ply| ply < cursor);
        session.earlier_move().max(error)
    }

    fn later(&self, session: &Session) -> Option<usize> {
        let between = session.game().ply() + 1..self.shared_plies(session);
        let error = self
            .errors()
            .map(|it| it.ply)
            .find(|ply| between.contains(ply));
        session.later_move().into_iter().chain(error).min()
    }

    /// The next error, the player's own if they made any, going round at the end.
    fn next_error(&self, session: &Session) -> Option<usize> {
        let own = session
            .viewpoint
            .filter(|&side| self.errors().any(|it| it.side == side));
        let errors = self
            .errors()
            .filter(|it| own.is_none_or(|side| it.side == side));
        let cursor = self.cursor(session);
        let mut plies = errors.map(|it| it.ply);
        plies.clone().find(|&ply| ply > cursor).or(plies.next())
    }

    /// Shows a ply of the session's line. Before a side line's fork, that brings the game back.
    fn step_to(&self, session: &Session, ply: usize) -> Order {
        match ply <= self.shared_plies(session) {
            true => self.go_to(ply),
            false => Order::Browse(ply),
        }
    }

    /// Who decided, and what: with the roll, in backgammon.
    pub(super) fn title(&self, words: &Words, names: &SideNames, decision: &Decision) -> String {
        let position = self.game.position_at(decision.ply);
        let (side, action) = (
            names.of(decision.side),
            wording::token_name(position, &decision.played),
        );
        let played = self.game.line()[..=decision.ply].iter();
        let number = played.filter_map(|step| landing(*step.action())).count();
        match family(position).roll() {
            Some(roll) => t!(
                words,
                "coach-played-roll",
                side = side,
                roll = roll,
                action = action
            ),
            None => {
                let title = t!(words, "coach-played", side = side, action = action);
                if number > 0 {
                    format!("{number}. {title}")
                } else {
                    title
                }
            }
        }
    }

    fn card(&self, words: &Words, names: &SideNames, decision: &Decision, facts: usize) -> Card {
        let position = self.game.position_at(decision.ply);
        let better = wording::line(words, position, &decision.line);
        let is_error = decision.grade.is_error();
        let mut sentences = match decision.grade {
            Grade::Forced => vec![t!(words, "coach-forced-about")],
            Grade::Best => vec![t!(words, "coach-best-about")],
            Grade::Good => vec![t!(words, "coach-good-about", line = better.clone())],
            _ => wording::fault(words, self.review.unit, decision, facts),
        };
        if self.review.turning_points.contains(&decision.ply) {
            sentences.insert(0, t!(words, "coach-turning-point"));
        }
        sentences.extend(wording::luck(words, decision));
        Card {
            title: self.title(words, names, decision),
            badge: words.say(&wording::grade_name(decision)),
            colour: card::colour(decision.grade),
            sentences,
            advice: is_error.then(|| t!(words, "coach-better", line = better)),
        }
    }

    /// What to say where there is no verdict.
    fn remark(&self, words: &Words, session: &Session) -> Card {
        let ply = session.game().ply();
        let (title, text) = if ply > self.shared_plies(session) {
            ("coach-side-line", "coach-side-line-about")
        } else if ply >= self.judged && self.is_running {
            ("coach-reviewing", "coach-reviewing-about")
        } else if ply >= self.judged && !self.is_complete() {
            ("coach-stopped", "coach-stopped-about")
        } else if session.position().outcome().is_some() {
            ("coach-game-over", "coach-pick-a-move")
        } else {
            ("coach-nothing-to-judge", "coach-pick-a-move")
        };
        Card::plain(t!(words, title), t!(words, text))
    }
}

fn graph(
    InMut(ui): InMut<Ui>,
    (reviewer, session, layout): (Res<Reviewer>, Res<Session>, Res<Layout>),
    (names, words): (Res<SideNames>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    let Some(study) = reviewer.study() else {
        return;
    };
    let side = session.viewpoint.unwrap_or(Side::First);
    let cursor = study.cursor(&session);
    let latest = study.review.decisions.iter().rfind(|it| it.ply <= cursor);
    let lead = latest.filter(|_| cursor <= study.judged).map(|it| {
        let value = if it.side == side { it.value } else { -it.value };
        wording::signed(&words, study.review.unit, value, it.exact)
    });
    let progress =
        (!study.is_complete()).then(|| t!(words, "coach-progress", percent = study.percent()));
    let graph = Graph {
        study,
        side,
        cursor,
        label: t!(words, "coach-graph"),
        captions: [
            format!(
                "↑ {} {}",
                words.say(&names.of(side)),
                lead.unwrap_or_default()
            ),
            progress.unwrap_or_default(),
        ],
    };
    let order = match graph.show(
        ui,
        if layout.form() == Form::Wide {
            100.0
        } else {
            52.0
        },
    ) {
        Some(Gesture::Pick(ply)) => Some(study.go_to(ply)),
        Some(Gesture::Step(..0)) => study
            .earlier(&session)
            .map(|ply| study.step_to(&session, ply)),
        Some(Gesture::Step(_)) => study
            .later(&session)
            .map(|ply| study.step_to(&session, ply)),
        None => None,
    };
    order.into_iter().for_each(|order| orders.give(order));
}

fn verdict(
    InMut(ui): InMut<Ui>,
    (reviewer, session, layout): (Res<Reviewer>, Res<Session>, Res<Layout>),
    (names, words): (Res<SideNames>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    let Some(study) = reviewer.study() else {
        return;
    };
    let lines = if layout.form() == Form::Wide { 5 } else { 4 };
    if reviewer.on_line(&session).is_none() {
        if layout.form() == Form::Wide {
            study.remark(&words, &session).show(ui, 2);
        }
        if Button::new(t!(words, "coach-main-line")).show(ui) {
            orders.give(study.go_to(study.shared_plies(&session)));
        }
        return;
    }
    let card = match study.decision_at(session.game().ply()) {
        Some(decision) => study.card(&words, &names, decision, card::facts(&layout)),
        None => study.remark(&words, &session),
    };
    let area = card.show(ui, lines);
    if let Some(error) = study
        .decision_at(session.game().ply())
        .filter(|it| it.grade.is_error())
    {
        let response = ui
            .interact(area, ui.id().with("better"), Sense::CLICK)
            .on_hover_cursor(CursorIcon::PointingHand);
        let corner = area.right_bottom() - vec2(7.0, 6.0);
        ui.painter().text(
            corner,
            Align2::RIGHT_BOTTOM,
            icon::PLAY,
            theme::icons(15.0),
            card::colour(Grade::Best),
        );
        if navigation::report(ui, &response, &t!(words, "coach-step-through"), Role::Plain)
            .activated
        {
            let position = study.game.position_at(error.ply);
            orders.give(Order::branch(
                &study.game,
                error.ply,
                error
                    .line
                    .iter()
                    .map_while(|it| position.parse_action(it).ok()),
            ));
        }
    }
}

fn buttons(
    InMut(ui): InMut<Ui>,
    (session, shelf, words): (Res<Session>, Res<Shelf>, Res<Words>),
    (mut reviewer, mut analysis): (ResMut<Reviewer>, ResMut<Analysis>),
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    let Some(study) = &mut reviewer.0 else {
        return;
    };
    let steps = [
        (
            "library-earlier",
            icon::CHEVRON_LEFT,
            study.earlier(&session),
        ),
        ("library-later", icon::CHEVRON_RIGHT, study.later(&session)),
    ];
    for (label, icon, ply) in steps {
        if hud::tool(&words, label, icon)
            .enabled(ply.is_some())
            .repeating()
            .show(ui)
            && let Some(ply) = ply
        {
            orders.give(study.step_to(&session, ply));
        }
    }
    let error = study.next_error(&session);
    let next_error = hud::tool(&words, "coach-next-error", icon::TARGET).enabled(error.is_some());
    if next_error.primary(true).repeating().show(ui)
        && let Some(ply) = error
    {
        orders.give(study.go_to(ply));
    }
    analysis.is_on ^= hud::tool(&words, "coach-values", icon::MICROSCOPE)
        .lit(analysis.is_on)
        .show(ui);
    if study.is_running {
        if hud::tool(&words, "coach-cancel", icon::PAUSE).show(ui) {
            study.cancel();
        }
    } else if hud::tool(&words, "coach-summary", icon::CHART_COLUMN).show(ui) {
        focus.open(SUMMARY);
    }
    if hud::tool(&words, "close", icon::X).show(ui) {
        if let Some(shelved) = shelf
            .latest()
            .filter(|it| Some(it.id) == study.source.shelved)
        {
            orders.start(shelved.clone());
        }
        reviewer.0 = None;
        focus.leave_panel();
    }
}
