//! The library's page: the ways to bring a game in, above the list of stored games.

use bevy::prelude::*;

use super::catalogue::Catalogue;
use crate::base::{Words, t};
use crate::features::dialogs::AskForFiles;
use crate::features::game_list::{self, Listing};
use crate::features::position_editor::SET_UP;
use crate::shell::menus::TITLE;
use crate::ui::clipboard::{self, Pasted};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, egui, entry, icon};

pub(crate) const LIBRARY: Page = Page::new("library").with_width(560.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(game_list::plugin::<u64>(
        LIBRARY,
        Page::new("library-filter"),
    ));
    app.add_section(TITLE, 30, entry(LIBRARY, icon::LIBRARY));
    app.add_section(LIBRARY, 0, ways_in)
        .add_section(LIBRARY, 100, invitation);
}

fn ways_in(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut asks: MessageWriter<AskForFiles>,
    mut focus: ResMut<Focus>,
    mut pasted: MessageWriter<Pasted>,
) {
    let asker = egui::Id::new(LIBRARY.title);
    ui.columns_const(|[open, paste, set_up]| {
        if Button::new(t!(words, "files-open"))
            .tool(icon::FOLDER_OPEN)
            .show(open)
        {
            asks.write(AskForFiles);
        }
        if Button::new(t!(words, "files-paste"))
            .tool(icon::CLIPBOARD_PASTE)
            .show(paste)
        {
            clipboard::ask_for_paste(paste.ctx(), asker);
        }
        if Button::new(t!(words, SET_UP.title))
            .tool(icon::PENCIL)
            .show(set_up)
        {
            focus.open(SET_UP);
        }
    });
    pasted.write_batch(clipboard::take_paste(ui.ctx(), asker).map(Pasted));
}

fn invitation(
    InMut(ui): InMut<Ui>,
    catalogue: Res<Catalogue>,
    listing: Res<Listing<u64>>,
    words: Res<Words>,
) {
    if catalogue.is_listed() && !listing.is_reading() && listing.rows().is_empty() {
        widgets::paragraph(ui, &t!(words, "library-empty"));
        widgets::caption(ui, &t!(words, "files-about"));
    }
}
