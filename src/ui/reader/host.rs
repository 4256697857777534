//! The outline on the desktop, through AccessKit. `in_page.rs` is a browser's.

use accesskit::{Action, ActionData, Live, NodeId, Role, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;

use super::outline::Outline;
use crate::base::NAME;
use crate::ui::node::{Deed, Kind, Node};
use crate::ui::speech::Spoken;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        |mut bevys_own: ResMut<ManageAccessibilityUpdates>| bevys_own.set(false),
    );
    app.add_message::<ActionRequest>()
        .init_resource::<Published>();
    let is_requested = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(Last, (listen, publish).chain().run_if(is_requested));
}

#[derive(Resource, Default)]
struct Published {
    /// Where the game last had its focus, and where the reader has put it since.
    focus: [Option<u32>; 2],
    /// The latest news, and how many there have been. Each is a new node, so that a repeat is heard.
    news: (String, u32),
}

fn listen(
    mut requests: MessageReader<ActionRequest>,
    mut spoken: MessageReader<Spoken>,
    (mut outline, mut published): (ResMut<Outline>, ResMut<Published>),
) {
    outline.is_read = true;
    if published.focus[0] != outline.focus {
        published.focus = [outline.focus, None];
    }
    for Spoken(text) in spoken.read() {
        published.news = (text.clone(), published.news.1.wrapping_add(1));
    }
    for request in requests.read() {
        let key = request.target_node.0 as u32;
        let deed = match (request.action, &request.data) {
            (Action::Click, _) => Deed::Press,
            (Action::Increment, _) => Deed::Step(1),
            (Action::Decrement, _) => Deed::Step(-1),
            (Action::SetValue, Some(ActionData::Value(text))) => Deed::Set(text.to_string()),
            (Action::SetValue, Some(ActionData::NumericValue(number))) => {
                Deed::Set(number.round().to_string())
            }
            (action, _) => {
                published.focus[1] = (action == Action::Focus)
                    .then_some(key)
                    .or(published.focus[1]);
                continue;
            }
        };
        outline.deeds.push_back((key, deed));
    }
}

fn translate(
    Node {
        kind,
        name,
        detail,
        children,
        ..
    }: &Node,
) -> accesskit::Node {
    use Action::{Click, Decrement, Focus, Increment, SetValue};
    let (role, actions): (_, &[_]) = match kind {
        Kind::Screen => (Role::Main, &[]),
        Kind::Dialog => (Role::Dialog, &[]),
        Kind::Heading => (Role::Heading, &[]),
        Kind::Text => (Role::Label, &[]),
        Kind::Button | Kind::Prompt => (Role::Button, &[Focus, Click]),
        Kind::Disabled => (Role::Button, &[Focus]),
        Kind::Switch(_) => (Role::Switch, &[Focus, Click]),
        Kind::Choice => (Role::RadioGroup, &[Focus]),
        Kind::Option(_) => (Role::RadioButton, &[Focus, Click]),
        Kind::Slider(_) => (Role::Slider, &[Focus, Increment, Decrement, SetValue]),
        Kind::Stepper => (Role::SpinButton, &[Focus, Increment, Decrement]),
        Kind::Field(_) => (Role::TextInput, &[Focus, Click, SetValue]),
        Kind::Board => (Role::Grid, &[]),
        Kind::Row => (Role::Row, &[]),
        Kind::Place => (Role::GridCell, &[Focus, Click]),
    };
    let mut node = accesskit::Node::new(role);
    actions.iter().for_each(|&it| node.add_action(it));
    node.set_label(name.as_str());
    node.set_description(detail.as_str());
    node.set_children(children.iter().map(id).collect::<Vec<_>>());
    match *kind {
        Kind::Text => node.set_value(name.as_str()),
        Kind::Field(ref text) => node.set_value(text.as_str()),
        Kind::Disabled => node.set_disabled(),
        Kind::Dialog => node.set_modal(),
        Kind::Switch(on) | Kind::Option(on) => node.set_toggled(on.into()),
        // The keys stop at the group, so it says which is chosen.
        Kind::Choice => children
            .iter()
            .filter(|it| it.kind == Kind::Option(true))
            .for_each(|it| node.set_description(it.name.as_str())),
        Kind::Slider([value, least, most, step]) => {
            node.set_numeric_value(value.into());
            node.set_min_numeric_value(least.into());
            node.set_max_numeric_value(most.into());
            node.set_numeric_value_step(step.into());
        }
        _ => {}
    }
    node
}

/// Above any entity's bits, which Bevy names the window by.
fn id(node: &Node) -> NodeId {
    NodeId(1 << 63 | u64::from(node.key))
}

fn publish(
    (outline, published): (Res<Outline>, Res<Published>),
    window: Single<Entity, With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    let update = || {
        let (all, top) = (outline.root.all(), NodeId(window.to_bits()));
        let (news_id, mut news) = (
            NodeId(3 << 62 | u64::from(published.news.1)),
            accesskit::Node::new(Role::Status),
        );
        news.set_label(published.news.0.as_str());
        news.set_live(Live::Polite);
        let mut frame = accesskit::Node::new(Role::Window);
        frame.set_label(NAME);
        frame.set_children([id(&outline.root), news_id]);
        let focus = published
            .focus
            .iter()
            .rev()
            .find_map(|&key| all.iter().find(|it| Some(it.key) == key));
        TreeUpdate {
            focus: focus.map_or(top, |it| id(it)),
            nodes: [(top, frame), (news_id, news)]
                .into_iter()
                .chain(all.iter().map(|it| (id(it), translate(it))))
                .collect(),
            tree: None,
            tree_id: TreeId::ROOT,
        }
    };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        adapters
            .get_mut(&*window)
            .map(|it| it.update_if_active(update))
    });
}
