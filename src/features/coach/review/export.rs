//! Saving a reviewed game with its grades and comments, for other programs.

use bevy::prelude::*;
use tabuleiro_engine::review::Decision;
use tabuleiro_rules::formats::{Format, Remark};

use super::{Reviewer, SUMMARY};
use crate::base::{Words, phrase, t};
use crate::features::coach::{card, wording};
use crate::features::dialogs::Saving;
use crate::features::share::{SHARE, file_stem, is_of_table};
use crate::play::Session;
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_section(SUMMARY, 50, export);
    app.sections_if(is_of_table).add(SHARE, 20, export);
}

fn export(
    InMut(ui): InMut<Ui>,
    (reviewer, session, words): (Res<Reviewer>, Res<Session>, Res<Words>),
    mut saving: Saving,
) {
    let Some(study) = reviewer.study().filter(|it| it.is_complete()) else {
        return;
    };
    let Some(format) = [Format::Pgn, Format::Sgf]
        .into_iter()
        .find(|it| it.suits(&study.game))
    else {
        return;
    };
    let label = t!(
        words,
        "coach-export",
        format = format.extension().to_uppercase()
    );
    if !Button::new(label)
        .icon(icon::DOWNLOAD)
        .enabled(!saving.is_busy())
        .show(ui)
    {
        return;
    }
    let remark = |decision: &Decision| {
        let line = wording::line(&words, study.game.position_at(decision.ply), &decision.line);
        let fault = wording::fault(&words, study.review.unit, decision, 2).join(" ");
        let text = format!(
            "{}. {fault} {}",
            words.say(&wording::grade_name(decision)),
            t!(words, "coach-better", line = line)
        );
        Remark::new(decision.ply, card::sign(decision.grade), text)
    };
    let mut record = session.record().clone();
    record.game = study.game.clone();
    if let Ok(text) = format.write_with(&record, &study.errors().map(remark).collect::<Vec<_>>()) {
        let name = format!("{}-review.{}", file_stem(&record), format.extension());
        saving.begin(&name, text, phrase!("share-saved"));
    }
}
