//! The tree of nodes, made again and again while a screen reader listens, and what it does to them.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::reading::read;
use crate::base::{Intent, NAME, Phase, Screen, Words, t};
use crate::ui::node::{Deed, Kind, Node};
use crate::ui::{Focus, Layer, descriptions, navigation};

/// While pieces move, it need not keep up with every frame.
const PAUSE: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outline>()
        .init_resource::<Grid>()
        .add_message::<Typed>();
    app.add_systems(EguiPrimaryContextPass, outline.after(Layer::Top));
    app.add_systems(Update, obey.in_set(Phase::Sense));
}

#[derive(Resource, Default)]
pub(crate) struct Outline {
    /// Whether anybody reads it.
    pub is_read: bool,
    pub root: Node,
    /// The node that the keys or the gamepad are on.
    pub focus: Option<u32>,
    /// What a reader has done, and to which node. One is carried out in a frame.
    pub deeds: VecDeque<(u32, Deed)>,
    targets: HashMap<u32, Target>,
}

enum Target {
    Widget(usize, String),
    Place(Vec3),
    Prompt,
}

/// The board, row by row. The game on the table fills it in.
#[derive(Resource, Default)]
pub(crate) struct Grid(pub Vec<Vec<Place>>);

pub(crate) struct Place {
    /// What is typed for it, such as `f5`.
    pub name: String,
    /// That, and what is on it.
    pub text: String,
    pub is_playable: bool,
    pub has_cursor: bool,
    /// Where a click on it lands.
    pub at: Vec3,
}

impl Place {
    pub(crate) fn click(at: Vec3) -> [Intent; 2] {
        [Intent::Press(at), Intent::Click { at, double: false }]
    }
}

/// A move or a question. Without a text, the reader has no field of its own and asks for one.
#[derive(Message)]
pub(crate) struct Typed(pub Option<String>);

/// The run condition for what only screen readers need.
pub(crate) fn is_read(outline: Res<Outline>) -> bool {
    outline.is_read
}

fn outline(
    mut contexts: EguiContexts,
    (focus, screen, grid, words): (Res<Focus>, Res<State<Screen>>, Res<Grid>, Res<Words>),
    (mut outline, time, mut made): (ResMut<Outline>, Res<Time<Real>>, Local<Duration>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let descriptions = descriptions::take(context);
    let sheet = focus.page().map_or(
        if *screen == Screen::Table {
            "hud"
        } else {
            "title"
        },
        |it| it.title,
    );
    let is_due = outline.is_read && time.elapsed() >= *made + PAUSE;
    if !is_due || context.will_discard() || !navigation::has_drawn(context, sheet) {
        return Ok(());
    }
    *made = time.elapsed();
    let (widgets, focused) = navigation::with(context, |state| {
        let top = state.sheets.last();
        top.map_or(default(), |it| {
            (it.widgets.clone(), it.focused.filter(|_| state.steered))
        })
    });
    let (
        mut counts,
        Outline {
            root,
            targets,
            focus: focused_key,
            ..
        },
    ) = (HashMap::new(), &mut *outline);
    // A text is known by its place, so that a clock is one node and not a new one each second.
    let mut key = |name: &str| {
        let count: &mut u32 = counts.entry(name.to_owned()).or_default();
        *count += 1;
        crc32fast::hash(format!("{sheet} {count} {name}").as_bytes())
    };
    (*targets, *focused_key) = default();
    *root = match focus.page() {
        Some(page) => Node::new(Kind::Dialog, t!(words, page.title)),
        None => Node::new(Kind::Screen, NAME),
    };
    root.key = key("");
    if sheet == "hud" {
        let prompt = Node {
            key: key("prompt"),
            detail: t!(words, "reader-help"),
            ..Node::new(Kind::Prompt, t!(words, "reader-field"))
        };
        targets.insert(prompt.key, Target::Prompt);
        root.children.push(prompt);
    }
    for (mut node, widget) in read(context, focus.has_page(), &widgets, &descriptions) {
        node.key = key(if widget.is_some() {
            &node.name
        } else if node.kind == Kind::Heading {
            "heading"
        } else {
            "text"
        });
        targets.extend(widget.map(|at| (node.key, Target::Widget(at, node.name.clone()))));
        *focused_key = focused_key.or((widget.is_some() && widget == focused).then_some(node.key));
        match root.children.last_mut() {
            Some(choice) if choice.kind == Kind::Choice && matches!(node.kind, Kind::Option(_)) => {
                choice.children.push(node)
            }
            _ => root.children.push(node),
        }
    }
    if sheet == "hud" {
        let mut board = Node {
            key: key("board"),
            ..Node::new(Kind::Board, t!(words, "reader-board"))
        };
        for places in &grid.0 {
            let mut row = Node {
                key: key("row"),
                ..Node::new(Kind::Row, "")
            };
            for place in places {
                let node = Node {
                    key: key("place"),
                    ..Node::new(Kind::Place, place.text.as_str())
                };
                targets.insert(node.key, Target::Place(place.at));
                *focused_key = focused_key.or(place.has_cursor.then_some(node.key));
                row.children.push(node);
            }
            board.children.push(row);
        }
        root.children.push(board);
    }
    Ok(())
}

fn obey(
    mut contexts: EguiContexts,
    mut outline: ResMut<Outline>,
    (mut intents, mut typed): (MessageWriter<Intent>, MessageWriter<Typed>),
) -> Result {
    let Some((key, deed)) = outline.deeds.pop_front() else {
        return Ok(());
    };
    match (outline.targets.get(&key), deed) {
        (Some(Target::Widget(at, label)), deed) => navigation::with(contexts.ctx_mut()?, |it| {
            it.remote = Some((*at, label.clone(), deed))
        }),
        (Some(&Target::Place(at)), _) => _ = intents.write_batch(Place::click(at)),
        (Some(Target::Prompt), Deed::Set(text)) => _ = typed.write(Typed(Some(text))),
        (Some(Target::Prompt), _) => _ = typed.write(Typed(None)),
        (None, _) => {}
    }
    Ok(())
}
