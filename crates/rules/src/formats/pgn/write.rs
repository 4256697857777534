//! Writing a game of Reversi, with its side lines, as PGN.

use crate::formats::Remark;
use crate::formats::{reversi, tags};
use crate::game::{NodeId, Tree, read_result};
use crate::{Action, Ending, Record, Rules, Setup, Side, disc};

const WIDTH: usize = 79;

pub(in crate::formats) fn write(record: &Record, remarks: &[Remark]) -> String {
    let Record { game, details, .. } = record;
    let outcome = game.position_at(usize::MAX).outcome();
    let result = match outcome.map(|outcome| (outcome.ending, outcome.winner, outcome.score)) {
        Some((Ending::Resigned, Some(Side::First), _)) => "1-0".to_owned(),
        Some((Ending::Resigned, ..)) => "0-1".to_owned(),
        Some((_, _, [black, white])) => format!("{black}-{white}"),
        None => (details
            .result
            .clone()
            .filter(|stated| read_result(stated).is_some()))
        .unwrap_or("*".into()),
    };
    let always = [
        ("Event", &details.event),
        ("Site", &details.site),
        ("Date", &details.date),
        ("Black", &details.players[0]),
        ("White", &details.players[1]),
    ];
    let mut text = always
        .map(|(name, value)| tags::write(name, value.as_deref().unwrap_or("?")))
        .concat();
    text += &tags::write("Result", &result);
    if outcome.is_some_and(|outcome| outcome.ending == Ending::Resigned) {
        text += &tags::write("Termination", "resignation");
    }
    if game.setup().name() != Setup::default().name() {
        text += &tags::write("Variant", &game.setup().name());
    }
    let start = reversi::classic(game).and_then(disc::Setup::custom_start);
    if let Some(start) = start {
        text += &tags::write("FEN", &start.to_string());
    }

    let mut words: Vec<String> = details.comments.iter().map(|it| comment(it)).collect();
    let first_ply = start.map_or(0, |start| start.to_move().index());
    let remark = |ply: usize| remarks.iter().find(|it| it.ply + first_ply == ply);
    push_line(
        &mut words,
        game.tree(),
        Tree::ROOT,
        (first_ply, true),
        &remark,
    );
    words.push(result);
    text + "\n" + &wrap(&words)
}

fn comment(text: &str) -> String {
    format!("{{{}}}", tags::one_line(text).replace('}', ")"))
}

/// Writes all that follows a node. A game of Reversi is short, so the recursion is shallow.
fn push_line<'a>(
    words: &mut Vec<String>,
    tree: &Tree,
    node: NodeId,
    (ply, numbered): (usize, bool),
    remark: &dyn Fn(usize) -> Option<&'a Remark>,
) {
    let is_move = |(_, action): &(NodeId, &Action)| {
        !matches!(action.as_disc(), Some(disc::Action::Resign(_)))
    };
    let Some((next, action)) = tree.preferred(node).filter(is_move) else {
        return;
    };
    let sign = remark(ply)
        .filter(|it| it.blame().is_some())
        .map_or("", |it| it.sign);
    words.push(word(action, ply, numbered) + sign);
    let written = words.len();
    words.extend(remark(ply).map(|it| comment(&it.text)));
    for (other, action) in tree.children(node).skip(1).filter(is_move) {
        words.push(format!("({}", word(action, ply, true)));
        push_line(words, tree, other, (ply + 1, false), &|_| None);
        if let Some(last) = words.last_mut() {
            last.push(')');
        }
    }
    let interrupted = words.len() > written;
    push_line(words, tree, next, (ply + 1, interrupted), remark);
}

fn word(action: &Action, ply: usize, numbered: bool) -> String {
    let token = action.to_string().replace("pass", "--");
    match (ply / 2 + 1, ply % 2) {
        (number, 0) => format!("{number}. {token}"),
        (number, _) if numbered => format!("{number}... {token}"),
        _ => token,
    }
}

fn wrap(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            _ => lines.push(word.clone()),
        }
    }
    lines.join("\n") + "\n"
}
