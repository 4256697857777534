//! Stepping through the moves. Where room is short the list is a drawer, which leaves the board in view.

use bevy::prelude::*;

use super::list::move_list;
use super::{
    ACTIONS, Annotations, DETAILS, HEADLINE, MoveList, STATUS, STEPPERS, TOOLS, status_line, tool,
};
use crate::base::{Phase, Words, t};
use crate::play::{Order, Orders, Purpose, Session, in_free_play, starts};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Ui, fill_bar, icon, is_compact, nested};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawer>();
    let close =
        (|mut drawer: ResMut<Drawer>| drawer.0 = false).run_if(starts.or_else(not(is_compact)));
    app.add_systems(Update, close.in_set(Phase::Follow));
    // It has no actions, which would come and go beside the steppers and move them.
    let [status, tools, _] =
        [STATUS, TOOLS, ACTIONS].map(|slot| app.claim(slot, |drawer: Res<Drawer>| drawer.0));
    app.add_section(status, 0, move_list)
        .add_section(tools, 0, nested(STEPPERS))
        .add_section(tools, 1, drawer_tool);
    app.sections_if(in_free_play.and_then(is_compact))
        .add(TOOLS, 50, drawer_tool);
    app.sections_if(in_free_play)
        .add(DETAILS, 100, move_list)
        .add(DETAILS, 101, steppers)
        .add(HEADLINE, -10, browsing);
    app.sections_if(in_state(Purpose::Play))
        .add(ACTIONS, 0, way_back);
    app.add_section(STEPPERS, 0, end_stepper::<false>)
        .add_section(STEPPERS, 1, step)
        .add_section(STEPPERS, 2, end_stepper::<true>);
}

/// Whether the list is open.
#[derive(Resource, Default)]
struct Drawer(bool);

fn drawer_tool(InMut(ui): InMut<Ui>, words: Res<Words>, mut drawer: ResMut<Drawer>) {
    let (label, icon) = if drawer.0 {
        ("close", icon::X)
    } else {
        ("moves", icon::LIST)
    };
    drawer.0 ^= tool(&words, label, icon).show(ui);
}

fn steppers(InMut(ui): InMut<Ui>, world: &mut World) {
    if world.resource::<Annotations>().0.is_none() {
        fill_bar(world, &[STEPPERS], ui);
    }
}

fn stepper(ui: &mut Ui, orders: &mut Orders, label: String, icon: char, target: Option<usize>) {
    let button = Button::new(label).icon_only(icon).enabled(target.is_some());
    if button.repeating().show(ui)
        && let Some(ply) = target
    {
        orders.give(Order::Browse(ply));
    }
}

/// The button that leads to the first position, or to the `LAST`.
pub(crate) fn end_stepper<const LAST: bool>(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    let (label, icon, target) = match LAST {
        false => (
            "moves-first",
            icon::CHEVRON_FIRST,
            session.earlier_move().map(|_| 0),
        ),
        true => (
            "moves-last",
            icon::CHEVRON_LAST,
            session.later_move().map(|_| usize::MAX),
        ),
    };
    stepper(ui, &mut orders, t!(words, label), icon, target);
}

fn step(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    stepper(
        ui,
        &mut orders,
        t!(words, "moves-earlier"),
        icon::CHEVRON_LEFT,
        session.earlier_move(),
    );
    stepper(
        ui,
        &mut orders,
        t!(words, "moves-later"),
        icon::CHEVRON_RIGHT,
        session.later_move(),
    );
}

fn browsing(
    InMut(ui): InMut<Ui>,
    (session, list, words): (Res<Session>, Res<MoveList>, Res<Words>),
) {
    if session.is_browsing() {
        let [shown, all] = [session.game().ply(), usize::MAX].map(|ply| list.count_to(ply));
        status_line(ui, &t!(words, "moves-browsing", shown = shown, all = all));
    }
}

fn way_back(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    if !session.is_browsing() {
        return;
    }
    if !session.is_afar() && Button::new(t!(words, "moves-play-from-here")).show(ui) {
        orders.give(Order::Resume);
    }
    if Button::new(t!(words, "moves-to-the-end")).show(ui) {
        orders.give(Order::Browse(usize::MAX));
    }
}
