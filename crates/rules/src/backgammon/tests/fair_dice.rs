//! The dice formula, its forms and the statistics.

use super::*;

fn example() -> FairDice {
    FairDice::new([7; 32]).with_phrase("good luck")
}

#[test]
fn every_form_round_trips_and_the_public_one_has_no_seed() {
    for dice in [
        example(),
        example().public(),
        example().with_phrase("çé: /"),
    ] {
        assert_eq!(dice.to_string().parse(), Ok(dice.clone()));
        let json = serde_json::to_string(&dice).unwrap();
        assert_eq!(serde_json::from_str::<FairDice>(&json).unwrap(), dice);
    }
    let public = example().public();
    assert!(!serde_json::to_string(&public).unwrap().contains("0707"));
    assert_eq!(public.roll(0), None);
    assert_eq!(public.verify([]), Err(VerifyError::SeedHidden));
}

#[test]
fn a_changed_roll_or_seed_is_found() {
    let mut rolls: Vec<Dice> = (0..9).filter_map(|n| example().roll(n)).collect();
    assert_eq!(example().verify(rolls.clone()), Ok(9));
    rolls[4].0[0] = rolls[4].0[0] % 6 + 1;
    let verdict = example().verify(rolls);
    assert!(matches!(
        verdict,
        Err(VerifyError::WrongRoll { number: 4, .. })
    ));

    let json = serde_json::to_string(&example()).unwrap();
    let forged: FairDice = serde_json::from_str(&json.replace("0707", "0708")).unwrap();
    assert_eq!(forged.verify([]), Err(VerifyError::WrongSeed));
}

#[test]
fn the_36_rolls_are_equally_likely() {
    let rolls: Vec<Dice> = (0..36_000).filter_map(|n| example().roll(n)).collect();
    let count = |dice| rolls.iter().filter(|&&roll| roll == dice).count() as f64;
    let chi_square: f64 = Dice::all().map(|d| (count(d) - 1e3).powi(2) / 1e3).sum();
    // The 99.9th percentile with 35 degrees of freedom.
    assert!(chi_square < 66.6, "{chi_square}");
}

#[test]
fn statistics_give_each_side_its_own_dice() {
    let line = "dice:22 dice:31 8/5,6/5 roll dice:66".split(' ');
    let actions = line.map(|token| token.parse().unwrap());
    let [first, second] = RollStatistics::of_line(&Setup::default(), actions).unwrap();
    assert_eq!((first.faces, first.rolls), ([0, 1, 1, 0, 0, 0], 0));
    assert_eq!((second.faces, second.doubles), ([1, 1, 0, 0, 0, 2], 1));

    let side = Side::First;
    let [all, _] = RollStatistics::of_events(Dice::all().map(|dice| Event::Rolled { side, dice }));
    assert_eq!(all.expected_doubles(), f64::from(all.doubles));
    assert!((all.expected_pips() - f64::from(all.pips)).abs() < 1e-9);
}
