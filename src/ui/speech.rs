//! What screen readers are told. The page has one line for it, so a frame's news is said together.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Id};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::Layer;
use crate::base::{Notice, Words};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Spoken>();
    app.add_systems(EguiPrimaryContextPass, speak.in_set(Layer::Top));
}

/// What was given to screen readers.
#[derive(Message)]
pub(crate) struct Spoken(pub String);

fn lines_id() -> Id {
    Id::new("announced")
}

/// Offers a line in every frame in which it holds. It is said when it is new.
pub(crate) fn announce(context: &Context, text: &str) {
    context.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<String>>(lines_id())
            .push(text.to_owned());
    });
}

fn speak(
    mut contexts: EguiContexts,
    (mut notices, words): (MessageReader<Notice>, Res<Words>),
    mut known: Local<Vec<String>>,
    mut spoken: MessageWriter<Spoken>,
) -> Result {
    let lines: Vec<String> = (contexts.ctx_mut()?)
        .data_mut(|data| data.remove_temp(lines_id()))
        .unwrap_or_default();
    let mut news: Vec<_> = notices.read().map(|it| words.say(&it.phrase)).collect();
    news.extend(lines.iter().filter(|it| !known.contains(it)).cloned());
    *known = lines;
    if !news.is_empty() {
        let said = Spoken(without_doubled_stops(&news.join("\n")));
        tabuleiro_platform::page::set_status(&said.0);
        spoken.write(said);
    }
    Ok(())
}

/// A message that ends in its own stop may stand in another, which adds one.
fn without_doubled_stops(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    letters.dedup_by(|next, last| ".。".contains(*next) && ".。!?…".contains(*last));
    letters.into_iter().collect()
}

#[test]
fn no_stop_is_doubled() {
    let said = without_doubled_stops("You win!. Thinking…. Done.. 3.5 考え中…。");
    assert_eq!(said, "You win! Thinking… Done. 3.5 考え中…");
}
