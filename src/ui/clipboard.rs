//! Pasting: into a text field by its button, or anywhere else by the keyboard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::Focus;
use crate::base::{Notice, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pasted>();
    app.add_systems(
        PreUpdate,
        (paste_by_keyboard, paste_by_button)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// Text that was pasted while no field had the keyboard.
#[derive(Message, Clone, Debug)]
pub(crate) struct Pasted(pub String);

/// A button's wish for the clipboard's text, which takes a frame or more to come.
#[derive(Clone)]
enum Paste {
    Asked(Id),
    /// The browser has been asked, and may be asking the player.
    #[cfg(target_arch = "wasm32")]
    Awaited(Id),
    Ready(Id, String),
}

/// Asks for the clipboard's text, for [`take_paste`] to give.
pub(crate) fn ask_for_paste(context: &egui::Context, asker: Id) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Some(Paste::Asked(asker))));
}

pub(crate) fn take_paste(context: &egui::Context, asker: Id) -> Option<String> {
    let is_mine = |paste: &mut Paste| matches!(paste, Paste::Ready(id, _) if *id == asker);
    match context.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<Paste>>(Id::NULL)
            .take_if(is_mine)
    })? {
        Paste::Ready(_, text) => Some(text),
        _ => None,
    }
}

/// What a button's request comes to, once the clipboard has answered.
fn answer(asker: Id, text: String, notices: &mut MessageWriter<Notice>) -> Option<Paste> {
    if text.trim().is_empty() {
        notices.write(Notice::info(phrase!("clipboard-empty")));
        return None;
    }
    Some(Paste::Ready(asker, text))
}

#[cfg(not(target_arch = "wasm32"))]
fn paste_by_button(
    mut context: Single<&mut EguiContext>,
    mut clipboard: ResMut<bevy_egui::EguiClipboard>,
    mut notices: MessageWriter<Notice>,
) {
    context.get_mut().data_mut(|data| {
        let paste = data.get_temp_mut_or_default::<Option<Paste>>(Id::NULL);
        if let Some(Paste::Asked(asker)) = *paste {
            *paste = answer(
                asker,
                clipboard.get_text().unwrap_or_default(),
                &mut notices,
            );
        }
    });
}

#[cfg(target_arch = "wasm32")]
fn paste_by_button(mut context: Single<&mut EguiContext>, mut notices: MessageWriter<Notice>) {
    use tabuleiro_platform::text;

    context.get_mut().data_mut(|data| {
        let paste = data.get_temp_mut_or_default::<Option<Paste>>(Id::NULL);
        match (&*paste, text::take_pasted()) {
            (&Some(Paste::Asked(asker)), _) => {
                text::request_paste();
                *paste = Some(Paste::Awaited(asker));
            }
            (&Some(Paste::Awaited(asker)), Some(text)) => {
                *paste = answer(asker, text, &mut notices)
            }
            _ => {}
        }
    });
}

/// `bevy_egui` hands a paste over as typed text; no key types more than one character.
fn paste_by_keyboard(
    focus: Res<Focus>,
    input: Single<&EguiInput>,
    mut pasted: MessageWriter<Pasted>,
) {
    for event in input.events.iter().filter(|_| !focus.is_typing()) {
        if let egui::Event::Text(text) | egui::Event::Paste(text) = event
            && text.chars().nth(1).is_some()
        {
            pasted.write(Pasted(text.clone()));
        }
    }
}
