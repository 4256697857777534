//! For the few areas whose painted text would make no sense to a screen reader.

use bevy_egui::egui::{Context, Id, LayerId, Rect, Ui};

use super::node::{Kind, Node};

#[derive(Clone)]
pub(super) struct Description {
    pub layer: LayerId,
    pub area: Rect,
    pub clip: Rect,
    pub node: Node,
}

/// Has one text read instead of all that is painted in an area. An empty one hides it.
pub(crate) fn describe(ui: &Ui, area: Rect, kind: Kind, text: &str) {
    let description = Description {
        layer: ui.layer_id(),
        area,
        clip: ui.clip_rect(),
        node: Node::new(kind, text),
    };
    ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<Description>>(Id::NULL)
            .push(description)
    });
}

/// Those of this pass.
pub(super) fn take(context: &Context) -> Vec<Description> {
    context
        .data_mut(|data| data.remove_temp(Id::NULL))
        .unwrap_or_default()
}
