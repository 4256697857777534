//! Every seat tries anything at any time, in every game.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_referee::{Due, Method, Referee, Refusal};
use tabuleiro_rules::{Action, Actor, Position, Rules, Seat, disc};

use crate::{SECRET, submit, table};

const BACKGAMMON: [&str; 5] = [
    "backgammon",
    "backgammon+no-cube",
    "backgammon+match-2",
    "backgammon+money",
    "backgammon+money+jacoby+beavers+auto-doubles",
];
/// What no list of legal actions has, or has only now and then.
const UNLISTED: &str = "pass resign:1 resign:2 die:r die:k f5 d4:k roll dice:66 double take drop \
    beaver accept refuse next end resign:1:single resign:2:gammon award:1:1 award:2:9999";
const MOST_STEPS: usize = 150;

/// Who may play an action, told from its token and the rules alone.
fn is_allowed(position: &Position, seat: Seat, action: &Action) -> bool {
    let token = action.to_string();
    let mut words = token.split(':');
    let is_theirs = match words.next().unwrap() {
        "resign" => words.next() == Some(["1", "2"][seat.index() % 2]),
        "award" | "die" | "dice" => false,
        "next" | "end" => true,
        "double" if !position.legal_actions().contains(action) => false,
        _ => position.actor() == Some(Actor::Seat(seat)),
    };
    is_theirs && seat.index() < position.seats() && position.clone().apply(action).is_ok()
}

/// Tries each action for each seat on a copy, and gives those that were accepted.
fn try_all(
    referee: &Referee,
    actions: &[Action],
    now: Duration,
    refusals: &mut BTreeSet<String>,
) -> Vec<(Seat, Action)> {
    let (position, mut accepted) = (referee.game().position(), Vec::new());
    let mut copy = referee.clone();
    for (seat, action) in Seat::ALL
        .into_iter()
        .flat_map(|seat| actions.iter().map(move |&it| (seat, it)))
    {
        let answer = copy.submit(seat, action, now);
        assert_eq!(
            answer.is_ok(),
            is_allowed(position, seat, &action),
            "{seat:?} plays {action} after {}: {answer:?}",
            referee.game().to_text()
        );
        match answer {
            Ok(_) => {
                accepted.push((seat, action));
                copy = referee.clone();
            }
            Err(Refusal::Illegal(_)) => {}
            Err(refusal) => _ = refusals.insert(format!("{refusal:?}")),
        }
    }
    assert_eq!(
        copy.view(None, now),
        referee.view(None, now),
        "a refusal changes nothing"
    );
    accepted
}

/// A twin with other secrets and the same past gives the same views, but for the seed's hash.
fn assert_views_tell_no_secret(referee: &Referee, now: Duration, accepted: &[(Seat, Action)]) {
    let mut papers = referee.papers().clone();
    let secret = papers.record.dice.take().and_then(|dice| dice.seed());
    papers.seed = !papers.seed;
    let mut twin = Referee::from(papers);
    twin.resume(now);
    for seat in Seat::ALL.map(Some).into_iter().chain([None]) {
        let mut view = referee.view(seat, now);
        let shown = format!("{:?}", view.commitment.take());
        assert!(secret.iter().all(|secret| !shown.contains(secret)));
        assert_eq!(view, twin.view(seat, now));
        assert_eq!(view.game.line().len(), referee.game().ply());
        let listed = |&&(by, it): &&(Seat, Action)| {
            Some(by) == seat && !it.to_string().starts_with("resign")
        };
        assert!(
            accepted
                .iter()
                .filter(listed)
                .all(|(_, it)| view.actions.contains(it))
        );
        let is_theirs = |it| seat.is_some_and(|seat| is_allowed(view.game.position(), seat, it));
        assert!(view.actions.iter().all(is_theirs));
    }
}

#[test]
fn nothing_is_accepted_out_of_turn_or_for_the_other_side_and_no_view_holds_a_seed() {
    let discs = disc::Setup::all().into_iter().map(|setup| setup.name());
    let (mut refusals, mut dues) = (BTreeSet::new(), BTreeSet::new());
    for (game, seed) in discs.chain(BACKGAMMON.map(String::from)).zip(0..) {
        let (mut referee, mut rng) = (table(&game, ""), ChaCha8Rng::seed_from_u64(seed));
        referee.set_seed(rng.random());
        referee.set_clocks(Some(Method::ALL[seed as usize % 3].presets()[2]));
        for step in 0..MOST_STEPS {
            let (now, position) = (Duration::from_secs(step as u64), referee.game().position());
            let unlisted = UNLISTED.split_whitespace();
            let mut actions: Vec<_> = unlisted
                .filter_map(|it| position.parse_action(it).ok())
                .collect();
            actions.extend(position.legal_actions().sample(&mut rng, 2));
            assert_eq!(referee.tick(now), None);
            let mut accepted = try_all(&referee, &actions, now, &mut refusals);
            if step % 10 == 0 {
                assert_views_tell_no_secret(&referee, now, &accepted);
            }
            dues.insert(
                format!("{:?}", referee.due())
                    .split('(')
                    .next()
                    .unwrap()
                    .to_owned(),
            );

            // Seldom, or few games would get far.
            let may_end = rng.random_ratio(1, 30) || step + 2 >= MOST_STEPS;
            let ends = ["resign", "drop", "accept", "end", "double"];
            accepted.retain(|(_, it)| {
                may_end || !ends.iter().any(|end| it.to_string().starts_with(end))
            });
            if referee.due() == Due::Nothing {
                break;
            } else if rng.random_ratio(1, 40) {
                referee.play_from(referee.game().ply().saturating_sub(3), now);
            } else if referee.proceed(now).is_none() {
                let &(seat, action) = accepted.choose(&mut rng).unwrap();
                referee.submit(seat, action, now).unwrap();
            }
        }
    }
    assert_eq!(
        Vec::from_iter(refusals),
        [
            "ForTheOtherSide",
            "NoSuchSeat",
            "NotForPlayers",
            "OutOfTurn"
        ]
    );
    for due in ["Answer", "Choice", "Nothing", "Pass", "PickUp", "Roll"] {
        assert!(dues.contains(due), "{due} is not among {dues:?}");
    }
}

#[test]
fn any_seat_goes_on_to_the_next_game_and_none_doubles_a_dead_cube() {
    let mut referee = table("backgammon+match-5", "dice:31 8/5,6/5 double drop");
    assert_eq!(referee.due(), Due::NextGame);
    assert_eq!(submit(&mut referee, 2, "next", 0), Ok(()));

    let mut referee = table("backgammon+match-1", "dice:31 8/5,6/5");
    assert_eq!(referee.due(), Due::PickUp(Seat::ALL[1]));
    assert_eq!(
        submit(&mut referee, 2, "double", 0),
        Err(Refusal::NotForPlayers)
    );
}

#[test]
fn a_record_shows_its_seed_only_where_play_is_over() {
    let mut referee = table("backgammon", "dice:31 8/5,6/5 double drop");
    let seed = |referee: &Referee| referee.public_record().dice.unwrap().seed();
    assert_eq!(
        seed(&referee),
        Some(format!("{:02x}", SECRET[0]).repeat(32))
    );
    referee.look_at(2, Duration::ZERO);
    assert_eq!(seed(&referee), None);
}
