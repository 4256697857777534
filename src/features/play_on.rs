//! A new game that begins where another stands.

use bevy::prelude::*;
use rand::RngExt;
use tabuleiro_engine::Level;
use tabuleiro_referee::{Referee, seat_on_turn};
use tabuleiro_rules::{Game, Rules, Seat, Side};

use crate::base::{Chance, Phase, Words, phrase, t};
use crate::games::backgammon::Case;
use crate::play::{Borrowed, Opponent, Orders, Player, Session, SideNames};
use crate::shell::new_game::Choices;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui};

const PLAY_ON: Page = Page::new("library-play-on");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayOn>()
        .add_systems(Update, open.in_set(Phase::Decide));
    app.add_section(PLAY_ON, 0, options)
        .add_section(PLAY_ON.footer(), 0, start);
}

/// Asks who plays, and then starts a game from this one's cursor.
#[derive(Message)]
pub(crate) struct PlayOn(pub Game);

/// The game that is about to start, and who is to play it.
#[derive(Resource)]
struct Plan {
    session: Session,
    against_computer: bool,
    opponent: Opponent,
    side: Side,
}

fn open(
    mut commands: Commands,
    mut requests: MessageReader<PlayOn>,
    (choices, mut chance): (Res<Choices>, ResMut<Chance>),
    mut focus: ResMut<Focus>,
) {
    if let Some(PlayOn(game)) = requests.read().last() {
        commands.insert_resource(Plan {
            session: borrow(game, &mut chance),
            against_computer: choices.against_computer,
            opponent: choices.opponent.level.into(),
            side: seat_on_turn(game.position()).side(),
        });
        focus.open(PLAY_ON);
    }
}

/// The moves up to the cursor, and nothing else: no names, no side lines, no dice yet to come.
fn borrow(source: &Game, chance: &mut Chance) -> Session {
    let seen = Referee::new(source.clone().into()).view(None, default());
    let mut session = Session::from_record(seen.game.into(), Vec::new());
    session.referee.set_seed(chance.random());
    session.referee.give_secret(chance.random());
    session.dealt = source.ply();
    session.notes.set(Borrowed(true));
    session
}

fn options(
    InMut(ui): InMut<Ui>,
    mut plan: ResMut<Plan>,
    (names, case): (Res<SideNames>, Option<Res<Case>>),
    words: Res<Words>,
) {
    let kinds = [
        (true, t!(words, "computer")),
        (false, t!(words, "two-people")),
    ];
    widgets::choice(
        ui,
        &t!(words, "opponent"),
        &mut plan.against_computer,
        &kinds,
    );
    if plan.against_computer {
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Master].map(Opponent::from);
        let levels = levels.map(|level| (level, words.say(&level.name())));
        widgets::choice(ui, &t!(words, "level"), &mut plan.opponent, &levels);
        // In backgammon the case turns to the player, who always has the same colour.
        let name = |side| match &case {
            Some(case) if case.near == side => phrase!("library-near-side"),
            Some(_) => phrase!("library-far-side"),
            None => names.of(side),
        };
        let sides = Side::BOTH.map(|side| (side, words.say(&name(side))));
        widgets::choice(ui, &t!(words, "library-your-side"), &mut plan.side, &sides);
    }
    widgets::caption(ui, &t!(words, "library-play-on-about"));
}

fn start(InMut(ui): InMut<Ui>, plan: Res<Plan>, words: Res<Words>, mut orders: ResMut<Orders>) {
    if !Button::new(t!(words, "start")).primary(true).show(ui) {
        return;
    }
    let mut session = plan.session.clone();
    let mover = seat_on_turn(session.position());
    let own = if mover.side() == plan.side {
        mover
    } else {
        plan.side.seat()
    };
    let player = |seat: Seat| match plan.against_computer && seat != own {
        true => Player::Computer(plan.opponent),
        false => Player::Person,
    };
    session.players = Seat::ALL
        .into_iter()
        .take(session.position().seats())
        .map(player)
        .collect();
    orders.start(session);
}
