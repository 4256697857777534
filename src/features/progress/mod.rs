//! The progress page: the error rate over time, and the kinds of mistake that cost most. It is read
//! from the stored reviews each time that it opens, so there is nothing of its own to keep true.

mod chart;
mod record;

use bevy::prelude::*;
use tabuleiro_engine::review::{Decision, Unit};
use tabuleiro_rules::Day;

use super::coach::puzzles::{Books, Trainer};
use super::coach::review::KeptReview;
use super::coach::{STUDY, reasons};
use super::game_list::Source;
use crate::base::{Phase, Phrase, Tasks, Vault, Words, t};
use crate::shell::catalogue::game_name;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};
use record::Mark;

const PROGRESS: Page = Page::new("progress").with_width(480.0);

/// How many of the latest games the kinds of mistake are counted in, and how many kinds are listed.
const RECENT: usize = 20;
const TOPICS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>();
    app.add_systems(Update, read.in_set(Phase::React));
    app.add_section(STUDY, 0, offer)
        .add_section(PROGRESS, 0, curves)
        .add_section(PROGRESS, 10, topics);
}

#[derive(Resource, Default)]
struct Progress {
    reading: Option<Source<Mark>>,
    /// The oldest first.
    marks: Vec<Mark>,
    /// The name of the game that is shown.
    game: Option<Phrase>,
}

impl Progress {
    fn is_read(&self) -> bool {
        self.reading.as_ref().is_some_and(Source::is_done)
    }

    fn shown(&self) -> Vec<&Mark> {
        self.marks
            .iter()
            .filter(|it| self.game == Some(game_name(&it.setup)))
            .collect()
    }
}

fn offer(InMut(ui): InMut<Ui>, words: Res<Words>, mut focus: ResMut<Focus>) {
    if Button::new(t!(words, PROGRESS.title))
        .icon(icon::TRENDING_DOWN)
        .detail(t!(words, "progress-about"))
        .show(ui)
    {
        focus.open(PROGRESS);
    }
}

fn read(
    (focus, vault, books, tasks): (Res<Focus>, Res<Vault>, Res<Books>, Res<Tasks>),
    progress: ResMut<Progress>,
) {
    let progress = progress.into_inner();
    match &mut progress.reading {
        _ if focus.page() != Some(PROGRESS) => *progress = default(),
        None if !vault.is_busy() => {
            let (reader, profile) = (vault.reader(), books.owner_id().to_owned());
            let marks = reader
                .keys(KeptReview::FOLDER)
                .into_iter()
                .filter_map(move |key| {
                    let kept: KeptReview = reader.read(&key)?;
                    Some(Mark::of(&kept, kept.of.side_of(&profile)?))
                });
            progress.reading = Some(Source::of(marks));
        }
        Some(reading) if !reading.is_done() => {
            progress.marks.extend(reading.poll(&tasks));
            progress.marks.sort_by_key(|it| (it.started, it.id));
            progress.game = progress.marks.last().map(|it| game_name(&it.setup));
        }
        _ => {}
    }
}

fn curves(InMut(ui): InMut<Ui>, mut progress: ResMut<Progress>, words: Res<Words>) {
    if !progress.is_read() || progress.marks.is_empty() {
        return widgets::paragraph(
            ui,
            &t!(
                words,
                if progress.is_read() {
                    "progress-empty"
                } else {
                    "files-reading"
                }
            ),
        );
    }
    let mut games = Vec::new();
    for name in progress.marks.iter().map(|it| game_name(&it.setup)) {
        if !games
            .iter()
            .any(|(known, _): &(Option<Phrase>, _)| known.as_ref() == Some(&name))
        {
            games.push((Some(name.clone()), words.say(&name)));
        }
    }
    widgets::choice(ui, &t!(words, "library-game"), &mut progress.game, &games);
    let marks = progress.shown();
    let (Some(first), Some(last)) = (marks.first(), marks.last()) else {
        return;
    };
    let parts = record::parts(&last.setup).iter().enumerate();
    let curves: Vec<_> = parts
        .map(|(part, &name)| (t!(words, name), record::curve(&marks, part)))
        .collect();
    chart::chart(
        ui,
        &words,
        &curves,
        [first, last].map(|it| Day::at(it.started).to_string()),
    );
    let legend = if Unit::of(&last.setup) == Unit::Discs {
        "progress-legend-discs"
    } else {
        "progress-legend-rating"
    };
    widgets::caption(
        ui,
        &t!(words, legend, window = record::WINDOW, games = marks.len()),
    );
}

fn topics(
    InMut(ui): InMut<Ui>,
    (progress, vault, words): (Res<Progress>, Res<Vault>, Res<Words>),
    (mut books, mut trainer): (ResMut<Books>, ResMut<Trainer>),
) {
    let marks = progress.shown();
    let recent = &marks[marks.len().saturating_sub(RECENT)..];
    let costs = record::costs(recent);
    if !progress.is_read() || costs.is_empty() {
        return;
    }
    widgets::heading(ui, &t!(words, "progress-costs"));
    let unit = Unit::of(&recent[0].setup);
    for (topic, (count, cost)) in costs.into_iter().take(TOPICS) {
        let (message, decimals) = if unit == Unit::Discs {
            ("progress-cost-discs", 0)
        } else {
            ("progress-cost-equity", 2)
        };
        let detail = t!(
            words,
            message,
            count = count,
            cost = words.figure(cost, decimals)
        );
        let label = t!(
            words,
            "progress-practise",
            topic = t!(words, format!("topic-{topic}"))
        );
        if !Button::new(label)
            .icon(icon::TARGET)
            .detail(detail)
            .show(ui)
        {
            continue;
        }
        let games = recent
            .iter()
            .rev()
            .filter(|it| it.errors.iter().any(|&(its, _)| its == topic));
        for kept in games
            .take(TOPICS)
            .filter_map(|it| vault.reader().read::<KeptReview>(&KeptReview::key(it.id)))
        {
            let is_one =
                |it: &&Decision| Some(it.side) == kept.of.side && reasons::topic(it) == topic;
            books.collect(&kept.played(), kept.decisions.iter().filter(is_one));
        }
        trainer.practise(topic);
    }
}
