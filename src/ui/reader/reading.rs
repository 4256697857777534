//! Turns what egui has painted into nodes, in the order of its painting.

use std::collections::BTreeMap;

use bevy_egui::egui::{Context, FontFamily, LayerId, Order, Rect, Shape};

use crate::ui::descriptions::Description;
use crate::ui::navigation::Widget;
use crate::ui::node::{Kind, Node};

/// A painted text.
struct Painted {
    order: usize,
    area: Rect,
    clip: Rect,
    node: Node,
}

fn texts(context: &Context, layer: LayerId) -> Vec<Painted> {
    context.graphics(|graphics| {
        let shapes = graphics
            .get(layer)
            .into_iter()
            .flat_map(|it| it.all_entries())
            .enumerate();
        let painted = shapes.filter_map(|(order, it)| {
            let Shape::Text(text) = &it.shape else {
                return None;
            };
            let (font, words) = (
                &text.galley.job.sections.first()?.format.font_id,
                text.galley.text().trim(),
            );
            let is = |family: &str| font.family == FontFamily::Name(family.into());
            let kind = if is("serif") && words.contains(char::is_alphabetic) {
                Kind::Heading
            } else {
                Kind::Text
            };
            let area = text.galley.rect.translate(text.pos.to_vec2());
            (!is("icons") && !words.is_empty()).then(|| Painted {
                order,
                area,
                clip: it.clip_rect,
                node: Node::new(kind, words),
            })
        });
        painted.collect()
    })
}

/// The nodes of the open page, or else of the panels. A widget's node comes with its place among them.
pub(super) fn read(
    context: &Context,
    has_page: bool,
    widgets: &[Widget],
    descriptions: &[Description],
) -> Vec<(Node, Option<usize>)> {
    let order = if has_page {
        Order::Foreground
    } else {
        Order::Middle
    };
    let mut layers: Vec<_> =
        context.memory(|it| it.layer_ids().filter(|it| it.order == order).collect());
    // A press raises a panel above the others, which must not change the order of reading.
    layers.sort_by_key(|it| {
        context
            .memory(|memory| memory.area_rect(it.id))
            .map(|it| it.top() as i32)
    });
    layers
        .into_iter()
        .flat_map(|layer| read_layer(texts(context, layer), layer, widgets, descriptions))
        .collect()
}

fn read_layer(
    texts: Vec<Painted>,
    layer: LayerId,
    widgets: &[Widget],
    descriptions: &[Description],
) -> Vec<(Node, Option<usize>)> {
    let mut own: BTreeMap<_, _> = (widgets.iter().enumerate())
        .filter(|it| it.1.order.0 == layer)
        .map(|(at, it)| (at, Node::new(it.kind.clone(), it.label.as_str())))
        .collect();
    let (mut nodes, mut described) = (Vec::<(usize, Node, Option<usize>)>::new(), Vec::new());
    let mut before = None;
    for Painted {
        order,
        area,
        clip,
        node,
    } in texts
    {
        // What has scrolled out of view lies under other widgets, but within another clip.
        let holds = |rect: Rect, own_clip: Rect| {
            rect.contains(area.center()) && own_clip.expand(1.0).contains_rect(clip)
        };
        let holders = own
            .iter_mut()
            .filter(|it| holds(widgets[*it.0].rect, widgets[*it.0].clip));
        let holder = holders.min_by_key(|it| {
            (
                widgets[*it.0].clip != clip,
                widgets[*it.0].rect.area() as u32,
            )
        });
        let description = descriptions
            .iter()
            .position(|it| it.layer == layer && it.clip == clip && holds(it.area, it.clip));
        match (
            holder.filter(|it| {
                widgets[*it.0].clip == clip
                    || matches!(it.1.kind, Kind::Field(_))
                        && widgets[*it.0].rect.expand(4.0).contains_rect(clip)
            }),
            description,
        ) {
            (Some((_, widget)), _)
                if node.name == widget.name || matches!(widget.kind, Kind::Field(_)) => {}
            (Some((_, widget)), _) => {
                widget.detail = [widget.detail.as_str(), &node.name]
                    .join(" ")
                    .trim()
                    .to_owned()
            }
            (_, Some(at)) if described.contains(&at) => {}
            (_, Some(at)) => {
                described.push(at);
                nodes.push((order, descriptions[at].node.clone(), None));
            }
            _ => {
                // The cells of a table's row are read together.
                let is_beside = before.replace((nodes.len(), area)).is_some_and(
                    |(count, last): (usize, Rect)| {
                        count + 1 == nodes.len() && (last.center().y - area.center().y).abs() < 3.0
                    },
                );
                match nodes.last_mut().filter(|_| is_beside) {
                    Some((_, row, _)) => {
                        row.name = format!("{}, {}", row.name, node.name);
                        before = Some((nodes.len() - 1, area));
                    }
                    None => nodes.push((order, node, None)),
                }
            }
        }
    }
    nodes.splice(
        0..0,
        own.into_iter()
            .map(|(at, node)| (widgets[at].order.1, node, Some(at))),
    );
    nodes.retain(|it| !it.1.name.is_empty());
    nodes.sort_by_key(|it| it.0);
    // A control's caption is its name already.
    let is_caption = |at: usize| {
        nodes[at].2.is_none()
            && nodes
                .get(at + 1)
                .is_some_and(|next| next.2.is_some() && next.1.name == nodes[at].1.name)
    };
    (0..nodes.len())
        .filter(|&at| !is_caption(at))
        .map(|at| (nodes[at].1.clone(), nodes[at].2))
        .collect()
}
