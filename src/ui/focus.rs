//! What the keys and the gamepad are steering: a page, the panel or the table.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::{Layer, Page, navigation};
use crate::base::{Command, Device, Play, Screen, Sound};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(
        PreUpdate,
        hide_keys_from_egui
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(Last, follow_history);
    app.add_systems(
        EguiPrimaryContextPass,
        (steer.in_set(Layer::Prepare), take_stock.in_set(Layer::Top)),
    );
}

/// The open pages, and whether the panel has the focus when there are none.
#[derive(Resource, Default)]
pub(crate) struct Focus {
    pages: Vec<Page>,
    on_panel: bool,
    typing: bool,
    pending: VecDeque<Command>,
}

impl Focus {
    /// Opens a page on top of the others, or goes back to it.
    pub(crate) fn open(&mut self, page: Page) {
        let below = self
            .pages
            .iter()
            .position(|&open| open == page)
            .unwrap_or(self.pages.len());
        self.pages.truncate(below);
        self.pages.push(page);
    }

    /// Closes the top page.
    pub(crate) fn close(&mut self) {
        self.pages.pop();
    }

    pub(crate) fn close_all(&mut self) {
        self.pages.clear();
        self.on_panel = false;
    }

    /// The page that is shown.
    pub(crate) fn page(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    pub(crate) fn has_page(&self) -> bool {
        !self.pages.is_empty()
    }

    pub(crate) fn enter_panel(&mut self) {
        self.on_panel = true;
    }

    pub(crate) fn leave_panel(&mut self) {
        self.on_panel = false;
    }

    pub(crate) fn is_on_panel(&self) -> bool {
        self.on_panel
    }

    /// Whether a text field has the keyboard.
    pub(crate) fn is_typing(&self) -> bool {
        self.typing
    }

    /// Passes a command to the page or panel that has the focus.
    pub(crate) fn navigate(&mut self, command: Command) {
        self.pending.push_back(command);
    }
}

/// A browser's Back button closes the top page.
fn follow_history(mut focus: ResMut<Focus>) {
    let open = tabuleiro_platform::page::follow_pages(focus.pages.len());
    focus.pages.truncate(open);
}

/// Keys reach the widgets as commands, like a gamepad's buttons. Only a text field gets them raw.
fn hide_keys_from_egui(focus: Res<Focus>, mut input: Single<&mut EguiInput>) {
    use egui::Key::{ArrowDown, ArrowUp, Escape, Tab};
    input.events.retain(|event| match event {
        egui::Event::Key { key, .. } => {
            focus.typing && !matches!(key, ArrowUp | ArrowDown | Tab | Escape)
        }
        _ => true,
    });
}

/// Takes one command a frame, so that each meets the widgets that the one before left.
fn steer(
    mut contexts: EguiContexts,
    screen: Res<State<Screen>>,
    device: Res<Device>,
    mut focus: ResMut<Focus>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let base = match screen.get() {
        Screen::Title => "title",
        Screen::Table => "hud",
    };
    let top = focus.page().map_or(base, |page| page.title);
    let ready = context.current_pass_index() == 0 && navigation::has_drawn(context, top);
    let mut command = if ready {
        focus.pending.pop_front()
    } else {
        None
    };
    if command.is_some() {
        context.memory_mut(|memory| memory.stop_text_input());
    }
    match command {
        Some(Command::Back) if focus.typing => {}
        Some(Command::Back | Command::Menu) if focus.has_page() => focus.close(),
        Some(Command::Panel) if focus.has_page() || *screen.get() == Screen::Title => {
            command = Some(Command::Next)
        }
        Some(Command::Back | Command::Panel) => focus.leave_panel(),
        _ => {}
    }
    let sheets: Vec<_> = [base]
        .into_iter()
        .chain(focus.pages.iter().map(|page| page.title))
        .collect();
    let steered = focus.has_page() || focus.on_panel || *screen.get() == Screen::Title;
    navigation::begin(context, &sheets, command, steered, *device);

    Ok(())
}

fn take_stock(
    mut contexts: EguiContexts,
    mut focus: ResMut<Focus>,
    mut sounds: MessageWriter<Play>,
) -> Result {
    let context = contexts.ctx_mut()?;
    focus.typing = context.text_edit_focused();
    #[cfg(target_arch = "wasm32")]
    tabuleiro_platform::text::sweep_fields();
    if navigation::end(context) {
        sounds.write(Sound::Tick.into());
    }
    if !focus.pending.is_empty() {
        context.request_repaint();
    }
    Ok(())
}
