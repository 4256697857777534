//! Pages: dialogs that open over the screen, one at a time.

use super::Slot;

/// A dialog. Open it with `Focus::open`, and fill it by adding sections to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Page {
    /// The id of its title's message, which also tells it from other pages.
    pub title: &'static str,
    /// In points, where the window allows.
    pub width: f32,
    pub aside: bool,
    pub prompts: bool,
}

impl Page {
    pub(crate) const fn new(title: &'static str) -> Page {
        Page {
            title,
            width: 440.0,
            aside: false,
            prompts: true,
        }
    }

    pub(crate) const fn with_width(self, width: f32) -> Page {
        Page { width, ..self }
    }

    /// Leaves the table in view where there is room, for a page that changes how it looks.
    pub(crate) const fn aside(self) -> Page {
        Page {
            aside: true,
            ..self
        }
    }

    /// For a page on which the keys do not do what they usually do.
    pub(crate) const fn without_prompts(self) -> Page {
        Page {
            prompts: false,
            ..self
        }
    }

    /// The place for a row of buttons that stays in view.
    pub(crate) const fn footer(self) -> Slot {
        Slot::Footer(self.title)
    }
}

impl From<Page> for Slot {
    fn from(page: Page) -> Slot {
        Slot::Body(page.title)
    }
}
