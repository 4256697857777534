//! The HUD while a position is being set up.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::Board;
use tabuleiro_rules::{Game, Side};

use super::discs::Discs;
use super::stakes::STAKES;
use super::{Editor, Pieces, is_editing};
use crate::base::{Command, Intent, Notice, Phase, Words, t};
use crate::features::play_on::PlayOn;
use crate::play::SideNames;
use crate::shell::hud::{self, Prompter};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Form, Layout, Ui, icon, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shortcuts.run_if(is_editing).in_set(Phase::Decide));
    app.sections_if(is_editing)
        .add(hud::PLAYERS, 10, counts)
        .add(hud::PROMPTS, 0, prompts)
        .add(hud::STATUS, 0, sides)
        .add(hud::STATUS, 1, tools)
        .add(hud::STATUS, 2, play)
        .add(hud::DETAILS, 0, advice);
}

fn shortcuts(mut intents: MessageReader<Intent>, mut editor: ResMut<Editor>) {
    for command in intents.read().filter_map(Intent::command) {
        match (command, editor.brush) {
            (Command::Undo, _) => editor.undo(),
            (Command::Alternate, Some(Side::First)) => editor.brush = Some(Side::Second),
            (Command::Alternate, Some(Side::Second)) => editor.brush = None,
            (Command::Alternate, None) => editor.brush = Some(Side::First),
            _ => {}
        }
    }
}

fn prompts(InMut(ui): InMut<Ui>, editor: Res<Editor>, prompter: Prompter) {
    let confirm = editor.brush.map_or("position-remove", |_| "position-place");
    prompter.on_table(ui, &[Command::Confirm], confirm);
    prompter.on_table(ui, &[Command::Alternate], "position-other-piece");
}

fn counts(InMut(ui): InMut<Ui>, editor: Res<Editor>, names: Res<SideNames>, words: Res<Words>) {
    let [first, second] = names.0.clone();
    match editor.draft.pieces {
        Pieces::Discs(discs) => {
            let [black, white] = discs.counts();
            hud::status_line(
                ui,
                &t!(words, "position-counts", black = black, white = white),
            );
        }
        Pieces::Checkers(board) => {
            let [ours, theirs] = Side::BOTH.map(|side| board.pips(side));
            hud::status_line(
                ui,
                &t!(
                    words,
                    "position-pips",
                    first = first,
                    ours = ours,
                    second = second,
                    theirs = theirs
                ),
            );
            ui.add_space(-theme::GAP);
            ui.vertical_centered(|ui| widgets::caption(ui, &editor.draft.stakes.summary(&words)));
        }
    }
}

fn sides(
    InMut(ui): InMut<Ui>,
    mut editor: ResMut<Editor>,

    (names, layout, words): (Res<SideNames>, Res<Layout>, Res<Words>),
) {
    let sides = Side::BOTH.map(|side| (side, words.say(&names.of(side))));
    let [first, second] = sides.clone().map(|(side, name)| (Some(side), name));
    let brushes = [first, second, (None, t!(words, "position-remove"))];
    widgets::choice(
        ui,
        &t!(words, "position-place"),
        &mut editor.brush,
        &brushes,
    );
    if layout.form() == Form::Wide {
        widgets::choice(
            ui,
            &t!(words, "position-to-move"),
            &mut editor.draft.to_move,
            &sides,
        );
    }
}

fn tools(
    InMut(ui): InMut<Ui>,
    mut editor: ResMut<Editor>,

    words: Res<Words>,
    mut focus: ResMut<Focus>,
) {
    let is_backgammon = matches!(editor.draft.pieces, Pieces::Checkers(_));
    let [empty, usual] = match is_backgammon {
        true => [
            Board::new([[0; 26]; 2]).unwrap_or(Board::START),
            Board::START,
        ]
        .map(Pieces::Checkers),
        false => [Discs::NONE, Discs::START].map(Pieces::Discs),
    };
    ui.columns(3 + usize::from(is_backgammon), |columns| {
        let mut tool = |column: usize, label: &str, icon, enabled| {
            columns.get_mut(column).is_some_and(|ui| {
                Button::new(t!(words, label))
                    .tool(icon)
                    .enabled(enabled)
                    .show(ui)
            })
        };
        if tool(0, "undo", icon::UNDO_2, !editor.earlier.is_empty()) {
            editor.undo();
        }
        if tool(1, "position-clear", icon::ERASER, true) {
            editor.change(empty);
            editor.brush = editor.brush.or(Some(editor.near));
        }
        if tool(2, "position-usual", icon::ROTATE_CCW, true) {
            editor.change(usual);
        }
        if tool(3, "position-stakes-short", icon::DICES, true) {
            focus.open(STAKES);
        }
    });
}

fn play(
    InMut(ui): InMut<Ui>,
    (mut editor, words): (ResMut<Editor>, Res<Words>),
    (names, layout): (Res<SideNames>, Res<Layout>),
    (mut requests, mut notices): (MessageWriter<PlayOn>, MessageWriter<Notice>),
) {
    let draft = &mut editor.draft;
    let play = Button::new(t!(words, "library-play-on")).primary(true);
    // On a phone the side to move shares this row, which leaves more room for the board.
    let pressed = match layout.form() {
        Form::Wide => play.show(ui),
        Form::Short | Form::Upright => ui.columns_const(|[left, right]| {
            let turn = t!(words, "position-turn", side = names.of(draft.to_move));
            if Button::new(turn).icon(icon::ARROW_LEFT_RIGHT).show(left) {
                draft.to_move = draft.to_move.other();
            }
            play.show(right)
        }),
    };
    match pressed.then(|| draft.setup()) {
        Some(Ok(setup)) => _ = requests.write(PlayOn(Game::new(setup))),
        Some(Err(why)) => _ = notices.write(Notice::warning(why)),
        None => {}
    }
}

fn advice(InMut(ui): InMut<Ui>, editor: Res<Editor>, words: Res<Words>) {
    let advice = match editor.draft.pieces {
        Pieces::Discs(_) => "position-discs-advice",
        Pieces::Checkers(_) => "position-checkers-advice",
    };
    widgets::caption(ui, &t!(words, advice));
}
