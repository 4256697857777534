//! Every throw that is shown ends properly, and bad requests are refused.

mod tables;

use rapier3d::math::{Rotation, Vector};
use tables::{half_board, tray};
use tabuleiro_dice::{
    FACE_NORMALS, Flight, MAX_SECONDS, Obstacle, Pose, Surface, Throw, ThrowError, simulate,
};

fn center(pose: &Pose) -> Vector {
    Vector::from_array(pose.position)
}

fn turn(pose: &Pose) -> Rotation {
    Rotation::from_array(pose.rotation)
}

fn assert_rests_properly(throw: &Throw, rest: &Pose, face: u8) {
    let (seed, half) = (throw.seed, throw.die_size / 2.0);
    let up = turn(rest) * Vector::from_array(FACE_NORMALS[usize::from(face) - 1]);
    assert!(up.y > 0.99999, "seed {seed}: face {face} points to {up}");
    let [x, y, z] = rest.position;
    assert!((y - half).abs() < 1e-4, "seed {seed}: rests at height {y}");
    let reach = half * 0.95;
    for (axis, at) in [x, z].into_iter().enumerate() {
        let room = throw.arena.min[axis] + reach..throw.arena.max[axis] - reach;
        assert!(room.contains(&at), "seed {seed}: rests in a wall");
    }
    for obstacle in &throw.obstacles {
        if let Obstacle::Cylinder { center, radius, .. } = obstacle {
            let distance = (x - center[0]).hypot(z - center[1]);
            assert!(distance > radius + reach, "seed {seed}: rests in a checker");
        }
    }
}

fn assert_fit_to_show(throw: &Throw, flight: &Flight) {
    let seed = throw.seed;
    assert!(flight.duration() <= MAX_SECONDS, "seed {seed}");
    assert_eq!(flight.poses.len(), throw.faces.len());
    for (path, &face) in flight.poses.iter().zip(&throw.faces) {
        assert_rests_properly(throw, path.last().unwrap(), face);
        for step in path.windows(2) {
            let length = center(&step[0]).distance(center(&step[1]));
            assert!(length < throw.die_size, "seed {seed}: a die jumps");
            assert!(
                step[1].position[1] > throw.die_size * 0.4,
                "seed {seed}: a die sinks"
            );
        }
    }
    if let [first, second] = &flight.poses[..] {
        for (a, b) in first.iter().zip(second) {
            let distance = center(a).distance(center(b));
            assert!(
                distance > throw.die_size * 0.9,
                "seed {seed}: the dice overlap"
            );
        }
    }
    assert!(flight.contacts.is_sorted_by(|a, b| a.time <= b.time));
    assert!(
        hits(flight, Surface::Floor),
        "seed {seed}: a silent landing"
    );
    for contact in &flight.contacts {
        assert!(contact.strength > 0.0 && contact.strength <= 1.0);
        assert!(
            contact.time <= flight.duration(),
            "seed {seed}: a sound after the end"
        );
    }
}

fn hits(flight: &Flight, surface: Surface) -> bool {
    flight
        .contacts
        .iter()
        .any(|contact| contact.surface == surface)
}

fn tumbles(path: &[Pose]) -> bool {
    let changes = path
        .windows(2)
        .filter(|step| step[0].top_face() != step[1].top_face());
    changes.count() >= 3
}

/// Checks `count` throws one by one, then that nearly all of them are lively.
fn check_throws(table: fn(u64) -> Throw, count: u64) -> Vec<Flight> {
    let fly = |throw: Throw| {
        let flight = simulate(&throw).unwrap();
        assert_fit_to_show(&throw, &flight);
        flight
    };
    let flights: Vec<Flight> = (0..count).map(table).map(fly).collect();
    let share = |test: fn(&Flight) -> bool| {
        flights.iter().filter(|flight| test(flight)).count() as f32 / count as f32
    };
    let lobbed = share(|flight| !flight.simulated);
    let rebound = share(|flight| hits(flight, Surface::Wall) || hits(flight, Surface::Obstacle));
    let tumble = share(|flight| flight.poses.iter().all(|path| tumbles(path)));
    let seconds = flights.iter().map(Flight::duration).sum::<f32>() / count as f32;
    println!("{count} throws: lobbed {lobbed}, rebound {rebound}, tumble {tumble}, {seconds} s");
    assert!(lobbed < 0.002 && rebound > 0.95 && tumble > 0.95);
    flights
}

#[test]
fn throws_among_checkers_end_properly() {
    let flights = check_throws(half_board, 300);
    for surface in [Surface::Wall, Surface::Obstacle, Surface::Die] {
        assert!(
            flights.iter().any(|flight| hits(flight, surface)),
            "{surface:?}"
        );
    }
}

#[test]
fn throws_in_a_tray_end_properly() {
    check_throws(tray, 200);
}

#[test]
#[ignore = "takes half a minute"]
fn slow_ten_thousand_throws_end_properly() {
    check_throws(half_board, 10_000);
}

#[test]
fn the_path_follows_from_the_seed_and_not_from_the_numbers() {
    let fly = |faces: [u8; 2], seed| {
        let flight = simulate(&Throw {
            faces: faces.to_vec(),
            seed,
            ..half_board(3)
        })
        .unwrap();
        let path: Vec<_> = flight.poses.concat().iter().map(center).collect();
        (path, flight.contacts)
    };
    assert_eq!(fly([1, 2], 1), fly([6, 6], 1));
    assert_ne!(fly([1, 2], 1), fly([1, 2], 2));
}

#[test]
fn poses_are_interpolated_and_held_at_both_ends() {
    let flight = simulate(&tray(1)).unwrap();
    let path = &flight.poses[0];
    let at = |seconds| flight.pose_at(0, seconds).unwrap();
    let halfway = (center(&path[2]) + center(&path[3])) / 2.0;
    assert!(center(&at(2.5 / 60.0)).distance(halfway) < 1e-4);
    assert_eq!(at(-1.0).position, path[0].position);
    assert_eq!(at(f32::NAN).position, path[0].position);
    assert_eq!(Some(&at(f32::INFINITY)), path.last());
    assert_eq!(flight.pose_at(1, 0.0), None);
}

/// A tray that a huge disc covers up to `x`, with the cup thrown away from the gap.
fn covered_tray(x: f32) -> Throw {
    const FAR_LEFT: f32 = -100.0;
    let cover = Obstacle::Cylinder {
        center: [FAR_LEFT, 0.0],
        radius: x - FAR_LEFT,
        height: 0.3,
    };
    Throw {
        obstacles: vec![cover],
        from: [-1.0, 1.0, 0.0],
        toward: [-1.5, 0.0],
        ..tray(4)
    }
}

#[test]
fn a_die_that_cannot_be_thrown_clear_is_lobbed_there() {
    let throw = Throw {
        from: [-9.0, 1.0, 0.0],
        toward: [-10.0, 0.0],
        ..covered_tray(0.4)
    };
    let flight = simulate(&throw).unwrap();
    assert!(!flight.simulated);
    let rest = flight.poses[0].last().unwrap();
    assert_rests_properly(&throw, rest, throw.faces[0]);
    assert!(rest.position[0] > 0.4 + throw.die_size / 2.0);
}

#[test]
fn bad_requests_name_their_fault() {
    let error = |change: fn(&mut Throw)| {
        let mut throw = tray(0);
        change(&mut throw);
        simulate(&throw).unwrap_err()
    };
    assert_eq!(error(|it| it.faces.clear()), ThrowError::DiceCount(0));
    assert_eq!(error(|it| it.faces = vec![1; 3]), ThrowError::DiceCount(3));
    assert_eq!(error(|it| it.faces = vec![1, 7]), ThrowError::Face(7));
    assert_eq!(error(|it| it.die_size = 0.0), ThrowError::DieSize);
    assert_eq!(error(|it| it.arena.max[0] = f32::NAN), ThrowError::Arena);
    assert_eq!(error(|it| it.toward[1] = f32::INFINITY), ThrowError::Aim);
    assert_eq!(
        error(|it| *it = covered_tray(-101.0)),
        ThrowError::Obstacle(0)
    );
    assert_eq!(error(|it| *it = covered_tray(1.4)), ThrowError::NoRoom);
}

#[test]
fn requests_and_flights_survive_json() {
    let throw = half_board(u64::MAX);
    let sent = (simulate(&throw).unwrap(), throw);
    let text = serde_json::to_string(&sent).unwrap();
    assert_eq!(
        serde_json::from_str::<(Flight, Throw)>(&text).unwrap(),
        sent
    );
}
