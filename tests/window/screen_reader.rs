//! The window as a screen reader has it, over AT-SPI on a bus of the test's own.

use super::*;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// A name on the bus, and an object's path.
type Object = (String, String);

/// The words of a method's reply, unless it failed.
fn call(bus: &str, (name, path): &Object, method: &str, arguments: &[&str]) -> Option<String> {
    let flags = [
        format!("--bus={bus}"),
        format!("--dest={name}"),
        "--print-reply=literal".into(),
    ];
    let reply = Command::new("dbus-send")
        .args(flags)
        .args([path, method])
        .args(arguments)
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&reply.stdout);
    reply
        .status
        .success()
        .then(|| text.trim().trim_start_matches("variant").trim().to_owned())
}

/// Each object below one, with its name and the number of its role.
fn tree(bus: &str, root: &Object) -> Vec<(String, String, Object)> {
    let children = call(bus, root, &format!("{ACCESSIBLE}.GetChildren"), &[]).unwrap_or_default();
    let words: Vec<_> = children
        .split_whitespace()
        .filter(|it| it.starts_with([':', '/']))
        .collect();
    let describe = |child: &[&str]| {
        let child = (child[0].to_owned(), child[1].to_owned());
        let name = call(
            bus,
            &child,
            "org.freedesktop.DBus.Properties.Get",
            &[&format!("string:{ACCESSIBLE}"), "string:Name"],
        );
        let role = call(bus, &child, &format!("{ACCESSIBLE}.GetRole"), &[]);
        let below = tree(bus, &child);
        [(name.unwrap_or_default(), role.unwrap_or_default(), child)]
            .into_iter()
            .chain(below)
    };
    words.chunks_exact(2).flat_map(describe).collect()
}

fn find(bus: &str, name: &str, role: u32) -> Object {
    let desktop = (
        "org.a11y.atspi.Registry".into(),
        "/org/a11y/atspi/accessible/root".into(),
    );
    let start = Instant::now();
    loop {
        let tree = tree(bus, &desktop);
        if let Some(found) = tree
            .iter()
            .find(|it| it.0 == name && it.1 == format!("uint32 {role}"))
        {
            return found.2.clone();
        }
        assert!(
            start.elapsed() < Duration::from_secs(180),
            "no {name} in {tree:?}"
        );
        std::thread::sleep(Duration::from_millis(300));
    }
}

#[test]
fn a_screen_reader_starts_a_game_and_plays_a_square() {
    const BUTTON: u32 = 43;
    const CELL: u32 = 56;
    let (display, folder) = (Display::open(), tempfile::tempdir().unwrap());
    let mut daemon = display.command("dbus-daemon");
    daemon
        .args(["--session", "--nofork", "--print-address"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let daemon = daemon
        .env("XDG_RUNTIME_DIR", folder.path())
        .env("GSETTINGS_BACKEND", "memory")
        .spawn();
    let mut daemon = Running(daemon.expect("D-Bus is missing: run scripts/setup --tests"));
    let session = BufReader::new(daemon.0.stdout.as_mut().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let launcher = ("org.a11y.Bus".into(), "/org/a11y/bus".into());
    let bus = call(&session, &launcher, "org.a11y.Bus.GetAddress", &[]).expect("AT-SPI is missing");
    for switch in ["string:IsEnabled", "string:ScreenReaderEnabled"] {
        let arguments = ["string:org.a11y.Status", switch, "variant:boolean:true"];
        call(
            &session,
            &launcher,
            "org.freedesktop.DBus.Properties.Set",
            &arguments,
        )
        .unwrap();
    }
    let mut game = display.game(folder.path());
    let _game = Running(
        game.env("DBUS_SESSION_BUS_ADDRESS", &session)
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env("LC_ALL", "en_GB.UTF-8")
            .spawn()
            .unwrap(),
    );
    for (name, role) in [("Quick game", BUTTON), ("f5: empty, playable", CELL)] {
        call(
            &bus,
            &find(&bus, name, role),
            "org.a11y.atspi.Action.DoAction",
            &["int32:0"],
        )
        .unwrap();
    }
    find(&bus, "f5: Black", CELL);
}
