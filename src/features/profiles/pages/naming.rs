//! Naming a new player, or renaming one.

use bevy::prelude::*;
use tabuleiro_protocol::tidy_name;

use crate::base::{Words, t};
use crate::features::profiles::profile::LONGEST_NAME;
use crate::features::profiles::{Profile, Profiles};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui};

const NEW: Page = Page::new("profile-new");
const RENAME: Page = Page::new("profile-rename");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Naming>();
    for page in [NEW, RENAME] {
        app.add_section(page, 0, name);
    }
}

/// The name that is being typed.
#[derive(Resource, Default)]
pub(crate) struct Naming {
    /// Whose it is, unless the player is new.
    profile: Option<String>,
    text: String,
}

impl Naming {
    /// Starts on a profile's name or on a new one, and gives the page to open.
    pub(crate) fn begin(&mut self, profile: Option<&Profile>) -> Page {
        *self = profile.map_or_else(Naming::default, |profile| Naming {
            profile: Some(profile.id.clone()),
            text: profile.name.clone(),
        });
        if profile.is_some() { RENAME } else { NEW }
    }
}

fn name(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut naming: ResMut<Naming>,
    mut profiles: Profiles,
    mut focus: ResMut<Focus>,
) {
    let typing = widgets::text_field(ui, &words, "profile-name", &mut naming.text, LONGEST_NAME);
    let name = tidy_name(&naming.text);
    let bearer = profiles.roster().named(&name).filter(|_| !name.is_empty());
    let taken = bearer.is_some_and(|bearer| Some(&bearer.id) != naming.profile.as_ref());
    if taken {
        widgets::caption(ui, &t!(words, "profile-name-taken"));
    }
    let is_fit = !taken && !name.is_empty();
    let save = Button::new(t!(words, "profile-save")).enabled(is_fit);
    if !(save.show(ui) || typing.entered && is_fit) {
        return;
    }
    let id = profiles.edit(|roster| {
        // A guest who was never stored is gone if another window has stored profiles since.
        if let Some(profile) = naming.profile.as_ref().and_then(|id| roster.get_mut(id)) {
            profile.rename(name);
            return profile.id.clone();
        }
        let profile = Profile::new(name);
        let id = profile.id.clone();
        roster.add(profile);
        id
    });
    profiles.choose(id);
    focus.close();
}
