//! The page on which a game is set up, and its choice of players. Each game adds its options to it.

use bevy::prelude::*;
use tabuleiro_engine::Level;
use tabuleiro_rules::{Rules, Seat};

use super::{Choices, NewGame};
use crate::base::{Phrase, Words, t};
use crate::play::{Opponent, Player};
use crate::shell::catalogue::Entry;
use crate::ui::widgets::{self, Button, explain};
use crate::ui::{AddSection, Page, Ui};

pub(crate) const NEW_GAME: Page = Page::new("new-game").with_width(480.0);

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Master];

pub(super) fn plugin(app: &mut App) {
    app.add_section(NEW_GAME, 50, players)
        .add_section(NEW_GAME.footer(), 0, start);
}

#[derive(Clone, Copy, PartialEq)]
enum Company {
    Computer,
    People,
    SeatBySeat,
    Online,
}

fn players(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    let pairs = choices.setup.start().seats() > 2;
    let mut company = match (choices.seat_by_seat, choices.against_computer) {
        _ if choices.online => Company::Online,
        (true, _) => Company::SeatBySeat,
        (_, true) => Company::Computer,
        _ => Company::People,
    };
    let kinds = [
        (Company::Computer, "computer"),
        (
            Company::People,
            if pairs { "four-people" } else { "two-people" },
        ),
        (Company::SeatBySeat, "seat-by-seat"),
        (Company::Online, "online-opponent"),
    ];
    let kinds = kinds.map(|(kind, id)| (kind, t!(words, id)));
    if widgets::choice(ui, &t!(words, "opponent"), &mut company, &kinds) {
        choices.seat_by_seat = company == Company::SeatBySeat;
        choices.against_computer = company != Company::People;
        choices.online = company == Company::Online;
    }
    match company {
        Company::People => explain(ui, &t!(words, "two-people-about")),
        Company::SeatBySeat | Company::Online => {}
        Company::Computer => {
            if pairs {
                explain(ui, &t!(words, "computer-partner"));
            }
            let classic = Entry::of(&choices.setup).is_classic;
            level(ui, &words, classic, &mut choices.opponent);
        }
    }
}

fn level(ui: &mut Ui, words: &Words, has_slider: bool, opponent: &mut Opponent) {
    let levels = LEVELS.map(|level| (Some(level), words.say(&Opponent::from(level).name())));
    let finer = has_slider.then(|| (None, t!(words, "level-finer")));
    let levels: Vec<_> = levels.into_iter().chain(finer).collect();
    let mut chosen = Some(opponent.level).filter(|_| !has_slider || opponent.strength.is_none());
    if widgets::choice(ui, &t!(words, "level"), &mut chosen, &levels) {
        *opponent = chosen.map_or(of_strength(50), Opponent::from);
    }
    if let Some(mut strength) = opponent.strength.filter(|_| has_slider) {
        let label = t!(words, "strength-slider");
        if widgets::slider(ui, &label, &mut strength, 0..=100, 5, |it| it.to_string()) {
            *opponent = of_strength(strength);
        }
    }
}

/// The level beside a strength is what the other games fall back on.
fn of_strength(strength: u8) -> Opponent {
    Opponent {
        level: LEVELS[usize::from(strength.min(100)) * (LEVELS.len() - 1) / 100],
        strength: Some(strength),
    }
}

/// The choice of a player for each seat, if that is wanted. Each game names its own seats.
pub(crate) fn choose_seats(
    ui: &mut Ui,
    words: &Words,
    choices: &mut Choices,
    name: impl Fn(Seat) -> Phrase,
) {
    if !choices.seat_by_seat || choices.online {
        return;
    }
    let computers = LEVELS
        .map(Opponent::from)
        .map(|it| (Player::Computer(it), words.say(&it.name())));
    let person = (Player::Person, t!(words, "person"));
    let sitters: Vec<_> = [person].into_iter().chain(computers).collect();
    let seats = Seat::ALL.into_iter().take(choices.setup.start().seats());
    for (seat, player) in seats.zip(&mut choices.seats) {
        widgets::choice(ui, &words.say(&name(seat)), player, &sitters);
    }
}

fn start(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    choices: Res<Choices>,
    mut requests: MessageWriter<NewGame>,
) {
    if Button::new(t!(words, "start")).primary(true).show(ui) {
        requests.write(NewGame::Chosen(choices.setup.clone()));
    }
}
