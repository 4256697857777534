//! Copying a text or sharing it. The player is told that it worked only if it did, and else is
//! given the text to select.

use bevy::prelude::*;

use super::widgets::{self, Button};
use super::{AddSection, Focus, Page, Ui, icon};
use crate::base::{Notice, Phrase, Words, phrase, t};

const BY_HAND: Page = Page::new("copy-by-hand");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SendText>()
        .init_resource::<Sending>()
        .init_resource::<Outlet>();
    app.add_systems(Last, (send, report).chain());
    app.add_section(BY_HAND, 0, by_hand);
}

/// A text on its way out of the game.
#[derive(Message, Clone)]
pub(crate) struct SendText {
    pub text: String,
    /// What to say once it is on the clipboard. Without that it goes to the share sheet.
    pub done: Option<Phrase>,
}

impl SendText {
    pub(crate) fn copy(text: String) -> SendText {
        SendText::copy_saying(text, phrase!("copied"))
    }

    pub(crate) fn copy_saying(text: String, done: Phrase) -> SendText {
        SendText {
            text,
            done: Some(done),
        }
    }
}

/// The system's clipboard and share sheet.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Outlet {
    /// Tells whether it worked, if that is known at once.
    pub send: fn(&mut World, &SendText) -> Option<bool>,
    /// Tells it later.
    pub outcome: fn() -> Option<bool>,
    pub can_share: bool,
}

impl Default for Outlet {
    #[cfg(not(target_arch = "wasm32"))]
    fn default() -> Outlet {
        Outlet {
            send: |world, SendText { text, .. }| {
                // bevy_egui only logs a failure, so the text is read back.
                let mut clipboard = world.resource_mut::<bevy_egui::EguiClipboard>();
                clipboard.set_text(text);
                Some(clipboard.get_text().as_ref() == Some(text))
            },
            outcome: || None,
            can_share: false,
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn default() -> Outlet {
        use tabuleiro_platform::text;
        Outlet {
            send: |_, sent| {
                match sent.done {
                    Some(_) => text::copy(&sent.text),
                    None => text::share(&sent.text),
                }
                None
            },
            outcome: text::take_sent,
            can_share: text::can_share(),
        }
    }
}

/// The last text that was sent, and whether that worked until the player has been told.
#[derive(Resource, Default)]
struct Sending(Option<SendText>, Option<bool>);

/// A button for the share sheet, where there is one. Gives what to send when it is pressed.
pub(crate) fn share_button(
    ui: &mut Ui,
    words: &Words,
    outlet: &Outlet,
    text: impl FnOnce() -> String,
) -> Option<SendText> {
    let button = Button::new(t!(words, "share-sheet")).icon(icon::SHARE_2);
    (outlet.can_share && button.show(ui)).then(|| SendText {
        text: text(),
        done: None,
    })
}

fn send(world: &mut World) {
    let last = world.resource_mut::<Messages<SendText>>().drain().last();
    if let Some(sent) = last {
        let worked = (world.resource::<Outlet>().send)(world, &sent);
        world.insert_resource(Sending(Some(sent), worked));
    }
}

fn report(
    outlet: Res<Outlet>,
    mut sending: ResMut<Sending>,
    mut focus: ResMut<Focus>,
    mut notices: MessageWriter<Notice>,
) {
    match sending
        .1
        .take()
        .or_else(outlet.outcome)
        .zip(sending.0.as_ref())
    {
        Some((true, sent)) => _ = notices.write_batch(sent.done.clone().map(Notice::info)),
        Some((false, _)) => focus.open(BY_HAND),
        None => {}
    }
}

fn by_hand(
    InMut(ui): InMut<Ui>,
    (sending, outlet, words): (Res<Sending>, Res<Outlet>, Res<Words>),
    mut sends: MessageWriter<SendText>,
) {
    let Some(SendText { text, .. }) = &sending.0 else {
        return;
    };
    widgets::paragraph(ui, &t!(words, "copy-by-hand-about"));
    widgets::text_box(ui, &t!(words, BY_HAND.title), text);
    sends.write_batch(share_button(ui, &words, &outlet, || text.clone()));
}
