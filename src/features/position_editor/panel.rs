//! The HUD while a position is being set up.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::Board;
use tabuleiro_rules::{Game, Side};

use super::discs::Discs;
use super::stakes::{STAKES, choose_turn};
use super::{Editor, Pieces, is_editing};
use crate::base::{Command, Intent, Notice, Phase, Words, t};
use crate::features::play_on::PlayOn;
use crate::features::viewer::View;
use crate::play::SideNames;
use crate::shell::hud::{self, Prompter};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Form, Layout, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shortcuts.run_if(is_editing).in_set(Phase::Decide));
    app.sections_if(is_editing)
        .add(hud::PLAYERS, 10, counts)
        .add(hud::PROMPTS, 0, prompts)
        .add(hud::STATUS, 0, sides)
        .add(hud::TOOLS, 0, tools)
        .add(hud::TOOLS, 10, analyse)
        .add(hud::ACTIONS, 0, play)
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
            hud::terms_line(ui, &editor.draft.stakes.summary(&words));
        }
    }
}

fn sides(
    InMut(ui): InMut<Ui>,
    mut editor: ResMut<Editor>,

    (names, layout, words): (Res<SideNames>, Res<Layout>, Res<Words>),
) {
    let [first, second] = Side::BOTH.map(|side| (Some(side), words.say(&names.of(side))));
    let brushes = [first, second, (None, t!(words, "position-remove"))];
    let choice = if layout.is_compact() {
        widgets::choice_row
    } else {
        widgets::choice
    };
    choice(
        ui,
        &t!(words, "position-place"),
        &mut editor.brush,
        &brushes,
    );
    if layout.form() == Form::Wide {
        choose_turn(ui, &words, &names, &mut editor.draft.to_move);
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
    let tool = |label: &str, icon| hud::tool(&words, label, icon);
    if tool("undo", icon::UNDO_2)
        .enabled(!editor.earlier.is_empty())
        .repeating()
        .show(ui)
    {
        editor.undo();
    }
    if tool("position-clear", icon::ERASER).show(ui) {
        editor.change(empty);
        editor.brush = editor.brush.or(Some(editor.near));
    }
    if tool("position-usual", icon::ROTATE_CCW).show(ui) {
        editor.change(usual);
    }
    if is_backgammon && tool("position-stakes-short", icon::DICES).show(ui) {
        focus.open(STAKES);
    }
}

fn analyse(
    InMut(ui): InMut<Ui>,
    (editor, words): (Res<Editor>, Res<Words>),
    (mut views, mut notices): (MessageWriter<View>, MessageWriter<Notice>),
) {
    if hud::tool(&words, "coach-analyse", icon::MICROSCOPE).show(ui) {
        editor.analyse(&mut views, &mut notices);
    }
}

fn play(
    InMut(ui): InMut<Ui>,
    (mut editor, words): (ResMut<Editor>, Res<Words>),
    (names, layout): (Res<SideNames>, Res<Layout>),
    (mut requests, mut notices): (MessageWriter<PlayOn>, MessageWriter<Notice>),
) {
    let draft = &mut editor.draft;
    // Where room is short the side to move shares this row.
    let turn = t!(words, "position-turn", side = names.of(draft.to_move));
    if layout.is_compact() && Button::new(turn).show(ui) {
        draft.to_move = draft.to_move.other();
    }
    let pressed = Button::new(t!(words, "library-play-on"))
        .primary(true)
        .show(ui);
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
