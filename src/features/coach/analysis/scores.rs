//! The same cube decision at other scores.

use bevy::prelude::*;
use tabuleiro_engine::backgammon::{self, Verdict};
use tabuleiro_engine::review::Grade;
use tabuleiro_rules::{Game, Setup};

use super::rows::verdict_name;
use super::{Analysis, BAR, Depth, MORE};
use crate::base::{Job, Notice, Tasks, Words, t};
use crate::features::coach::{Step, card};
use crate::features::position_editor::at_score;
use crate::features::viewer::View;
use crate::games::backgammon::Case;
use crate::play::{Brain, Session};
use crate::shell::hud::tool;
use crate::ui::egui::{Align2, Color32, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon, theme};

const SCORES: Page = Page::new("cube-scores").with_width(400.0);

/// The points that a side may need.
const AWAY: [u8; 5] = [2, 3, 4, 5, 7];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Table>();
    app.add_systems(Update, fill.after(super::collect).in_set(Step::Judge));
    app.sections_if(|analysis: Res<Analysis>| analysis.cube.is_some())
        .add(BAR, 20, offer::<true>)
        .add(MORE, 15, offer::<false>);
    app.add_section(SCORES, 0, table);
}

#[derive(Resource, Default)]
struct Table {
    asked: Option<(u64, Depth)>,
    /// Money first, and then row by row. There is no position where the cube is dead.
    cells: Vec<(Option<Setup>, Option<Verdict>)>,
    job: Option<(usize, Job<backgammon::Analysis>)>,
}

fn offer<const TOOL: bool>(InMut(ui): InMut<Ui>, words: Res<Words>, mut focus: ResMut<Focus>) {
    let button = match TOOL {
        true => tool(&words, "cube-scores-short", icon::GRID_3X3),
        false => Button::new(t!(words, SCORES.title)).icon(icon::GRID_3X3),
    };
    if button.show(ui) {
        focus.open(SCORES);
    }
}

fn fill(
    (session, analysis, focus): (Res<Session>, Res<Analysis>, Res<Focus>),
    (brain, tasks, table): (Res<Brain>, Res<Tasks>, ResMut<Table>),
    mut notices: MessageWriter<Notice>,
) {
    let (table, asked) = (
        table.into_inner(),
        analysis.asked.filter(|_| focus.page() == Some(SCORES)),
    );
    let (Some((_, depth)), Some(position)) = (asked, session.position().as_backgammon()) else {
        return table.job = None;
    };
    if table.asked != asked {
        let scores = AWAY.iter().flat_map(|&own| AWAY.map(|other| [own, other]));
        let is_live = |setup: &Setup| {
            setup
                .start()
                .as_backgammon()
                .is_some_and(|it| it.may_double())
        };
        let cell = |away| (at_score(position, Some(away)).filter(is_live), None);
        *table = Table {
            asked,
            cells: [[0; 2]].into_iter().chain(scores).map(cell).collect(),
            job: None,
        };
    }
    if let Some((index, job)) = &mut table.job {
        let Some(answer) = job.poll(&tasks) else {
            return;
        };
        notices.write_batch(answer.as_ref().err().map(Notice::from));
        match answer.ok().and_then(|it| it.cube) {
            Some(cube) => table.cells[*index].1 = Some(cube.verdict),
            None => table.cells[*index].0 = None,
        }
    }
    let mut open = table
        .cells
        .iter()
        .enumerate()
        .filter(|(_, (_, verdict))| verdict.is_none());
    table.job = open.find_map(|(index, (setup, _))| {
        let setup = setup.as_ref()?;
        Some((
            index,
            Job::new(brain.analyse(&Game::new(setup.clone()), depth.search(setup))),
        ))
    });
}

/// A verdict's letters and colour.
fn look(verdict: Verdict) -> (&'static str, Color32) {
    match verdict {
        Verdict::DoubleTake | Verdict::DoubleBeaver => {
            ("cube-short-take", card::colour(Grade::Best))
        }
        Verdict::DoublePass => ("cube-short-pass", card::colour(Grade::Mistake)),
        Verdict::TooGoodTake | Verdict::TooGoodPass => {
            ("cube-short-too-good", Color32::from_rgb(130, 196, 255))
        }
        _ => ("cube-short-none", theme::MUTED),
    }
}

fn table(
    InMut(ui): InMut<Ui>,
    (table, words, case): (Res<Table>, Res<Words>, If<Res<Case>>),
    mut views: MessageWriter<View>,
) {
    let Some(((money, verdict), cells)) = table.cells.split_first() else {
        return;
    };
    let name = |verdict: &Option<Verdict>| t!(words, verdict.map_or("coach-valuing", verdict_name));
    let mut chosen = None;
    widgets::caption(ui, &t!(words, "cube-scores-about"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        let size = vec2(
            (ui.available_width() - 22.0) / AWAY.len() as f32 - 2.0,
            theme::TARGET,
        );
        let heading = |ui: &mut Ui, size, text: String| {
            let (_, area) = ui.allocate_space(size);
            widgets::line(
                ui,
                area,
                Align2::CENTER_CENTER,
                &text,
                theme::strong(14.0),
                theme::BRASS,
            );
        };
        ui.horizontal(|ui| {
            heading(ui, vec2(22.0, 18.0), String::new());
            AWAY.iter()
                .for_each(|away| heading(ui, vec2(size.x, 18.0), away.to_string()));
        });
        for (own, row) in AWAY.into_iter().zip(cells.chunks(AWAY.len())) {
            ui.horizontal(|ui| {
                heading(ui, vec2(22.0, size.y), own.to_string());
                for (other, (setup, verdict)) in AWAY.into_iter().zip(row) {
                    let response = widgets::allocate(ui, size);
                    let (text, ink) = match verdict.map(look) {
                        Some((letters, ink)) => (t!(words, letters), ink),
                        None => (setup.as_ref().map_or("–", |_| "…").to_owned(), theme::MUTED),
                    };
                    let fill = theme::SUNKEN.of(ui).lerp_to_gamma(ink, 0.14);
                    ui.painter()
                        .rect_filled(response.rect, 6, widgets::lit(fill, &response));
                    widgets::line(
                        ui,
                        response.rect.shrink(2.0),
                        Align2::CENTER_CENTER,
                        &text,
                        theme::strong(14.0),
                        ink,
                    );
                    let label = t!(
                        words,
                        "cube-at-score",
                        own = own,
                        other = other,
                        verdict = name(verdict)
                    );
                    if setup.is_some()
                        && navigation::report(ui, &response, &label, Role::Plain).activated
                    {
                        chosen.clone_from(setup);
                    }
                }
            });
        }
    });
    if money.is_some() && Button::new(t!(words, "cube-for-money", verdict = name(verdict))).show(ui)
    {
        chosen.clone_from(money);
    }
    widgets::caption(ui, &t!(words, "cube-scores-legend"));
    views.write_batch(chosen.map(|setup| View::valued(Game::new(setup)).seen_by(case.near)));
}
