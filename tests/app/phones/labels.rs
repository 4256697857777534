//! No label is cut short on the smallest phone, in any language, at the largest size.

use std::collections::BTreeSet;

use super::PHONES;
use crate::base::{Language, Settings};
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::tests::monkey::pages_in_source;
use crate::ui::{Focus, Page, context, navigation};

/// Pages that are about something that was chosen on another.
pub(crate) const DEPENDENT: [&str; 3] = [
    "library-stored-game",
    "library-delete-title",
    "library-play-on",
];

impl Driver {
    /// The labels of this screen that are cut short in any language, at the largest size.
    pub(crate) fn cut_labels(&mut self) -> BTreeSet<String> {
        let mut cut = BTreeSet::new();
        for language in Language::ALL.iter().copied().rev() {
            let mut settings = self.resource_mut::<Settings>();
            (settings.language, settings.ui_scale) = (Some(language), 150);
            self.frames(3);
            cut.extend(navigation::with(&context(self.app.world_mut()), |it| {
                it.cut.clone()
            }));
        }
        cut
    }
}

#[test]
fn no_label_is_cut() {
    let (mut driver, mut cut) = (Driver::new(), BTreeSet::new());
    driver.resize(PHONES[1].x, PHONES[1].y);
    let mut look = |driver: &mut Driver| cut.extend(driver.cut_labels());
    look(&mut driver);
    for (game, moves) in [
        ("reversi", "d3 c3 b3 d2 e1 d6 d7 e3 f4"),
        ("acoso", ""),
        ("backgammon+money+beavers", "dice:31 8/5,6/5 double"),
    ] {
        driver.start(game, &[], moves);
        look(&mut driver);
    }
    driver.paste_game("f5d6c3");
    look(&mut driver);
    driver.choose(Hand::Touch, "Review");
    look(&mut driver);
    for title in pages_in_source()
        .into_iter()
        .filter(|it| !DEPENDENT.contains(&it.as_str()))
    {
        driver.resource_mut::<Focus>().close_all();
        driver.resource_mut::<Focus>().open(Page::new(title.leak()));
        look(&mut driver);
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
