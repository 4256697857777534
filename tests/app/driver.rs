//! Runs the real app frame by frame, with no window, no renderer and a clock of its own.

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::ecs::system::RunSystemOnce;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowResized};
use bevy::winit::WinitPlugin;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use tabuleiro_platform::Store;
use tabuleiro_rules::{Rules, Setup};

use crate::base::{Chance, Language, Notice, Vault, Words};
use crate::features::dialogs::SaveDialog;
use crate::features::files::Haul;
use crate::features::files::open::OpenDialog;
use crate::launch::app;
use crate::play::Connection;
use crate::play::{Happened, Hint, Orders, Player, Purpose, Session, Thinking};
use crate::scene::Stage;
use crate::ui::context;
use crate::ui::copying::Outlet;
use crate::ui::navigation::{self, Widget};
use crate::ui::speech::Spoken;

/// The game's time for one frame. Long frames keep the tests short.
const FRAME: Duration = Duration::from_millis(100);
/// Only a test that hangs takes this long to get anywhere.
const PATIENCE: Duration = Duration::from_secs(180);

pub(crate) struct Driver {
    pub app: App,
    pub window: Entity,
    /// The gamepad that [`super::hands::Hand::Gamepad`] holds, once it is plugged in.
    pub pad: Option<Entity>,
}

/// Every notice so far, in words.
#[derive(Resource, Default)]
struct Told(Vec<String>);

/// All that screen readers have been given.
#[derive(Resource, Default)]
pub(crate) struct Heard(pub Vec<String>);

/// What is on the clipboard.
#[derive(Resource)]
pub(crate) struct Copied(pub String);

/// Each test meets the same dice and the same opponents in every run.
pub(crate) fn chance() -> Chance {
    thread_local!(static DRAWN: Cell<u64> = const { Cell::new(0) });
    Chance(ChaCha12Rng::seed_from_u64(DRAWN.replace(DRAWN.get() + 1)))
}

pub(crate) fn new_session(setup: Setup, players: Vec<Player>) -> Session {
    Session::new(setup, players, &mut chance())
}

/// Plays moves in a session that is not on the table.
pub(crate) fn enter(session: &mut Session, moves: &str) {
    let (mut game, from) = (session.game().clone(), session.game().ply());
    game.play_text(moves).unwrap();
    for step in &game.line()[from..game.ply()] {
        session.referee.enter(*step.action(), default()).unwrap();
    }
}

/// Words that fail the test at a faulty phrase.
pub(crate) fn strict_words(language: Language) -> Words {
    let mut words = Words::new(language);
    words.on_fault = |phrase, language| panic!("{phrase:?} is faulty in {language:?}");
    words
}

impl Driver {
    /// The main menu, with nothing stored.
    pub(crate) fn new() -> Driver {
        Driver::with_store(Store::in_memory())
    }

    pub(crate) fn in_folder(folder: &Path) -> Driver {
        Driver::with_store(Store::open(Some(folder.to_owned())))
    }

    pub(crate) fn with_store(store: Store) -> Driver {
        Driver::launched(store, |_| {})
    }

    /// With something done before the first frame, as the program's arguments are.
    pub(crate) fn launched(store: Store, prepare: impl FnOnce(&mut App)) -> Driver {
        let plugins = DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(Window {
                    resolution: (1280, 800).into(),
                    ..default()
                }),
                close_when_requested: false,
                ..default()
            })
            .set(RenderPlugin {
                render_creation: WgpuSettings {
                    backends: None,
                    ..default()
                }
                .into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        // Buttons are found by their English labels, and no real dialog may come on the screen.
        app.add_plugins(plugins)
            .insert_resource(Vault::new(store))
            .insert_resource(strict_words(Language::ENGLISH))
            .insert_resource(chance())
            .insert_resource(OpenDialog(Box::new(|| Box::pin(async { Haul::default() }))))
            .insert_resource(SaveDialog(Box::new(|_, _| Box::pin(async { Ok(false) }))))
            .insert_resource(Outlet {
                send: |world, sent| {
                    world.insert_resource(Copied(sent.text.clone()));
                    Some(true)
                },
                ..default()
            })
            .add_plugins(app::game);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        // Random typing may spell an address.
        app.world_mut().resource_mut::<Connection>().may_call =
            |it| it.origin().starts_with("http://127.0.0.1:");
        app.init_resource::<Told>().init_resource::<Heard>();
        app.add_systems(Last, (listen, hear));
        prepare(&mut app);
        app.finish();
        app.cleanup();
        app::run_systems_in_turn(app.world_mut());
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut driver = Driver {
            app,
            window,
            pad: None,
        };
        driver.frames(5);
        driver
    }

    /// A game on the table, with its moves played, without going through the menus.
    pub(crate) fn playing(game: &str, players: &[Player], moves: &str) -> Driver {
        let mut driver = Driver::new();
        driver.start(game, players, moves);
        driver
    }

    pub(crate) fn start(&mut self, game: &str, players: &[Player], moves: &str) {
        let mut session = new_session(game.parse().unwrap(), players.to_vec());
        session.referee.set_seed(1);
        enter(&mut session, moves);
        self.resource_mut::<Orders>().start(session);
        self.frames(10);
    }

    pub(crate) fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until something is so.
    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, done: impl Fn(&mut Driver) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}; told {:?}, and last said {:?}",
                self.told(),
                self.resource::<Heard>()
                    .0
                    .iter()
                    .rev()
                    .take(3)
                    .collect::<Vec<_>>()
            );
            self.app.update();
            if self.resource::<Thinking>().is_busy()
                || self.resource::<Hint>().is_busy()
                || self.resource::<Vault>().is_busy()
            {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
    }

    pub(crate) fn is_settled(&mut self) -> bool {
        self.app
            .world_mut()
            .run_system_once(|stage: Stage| stage.is_settled())
            .unwrap()
    }

    /// Runs until nothing moves, and the scene has caught up.
    #[track_caller]
    pub(crate) fn settle(&mut self) {
        self.frames(1);
        self.until("the table to settle", Driver::is_settled);
        self.frames(1);
    }

    /// Runs until a person has a choice to make, or play is over.
    #[track_caller]
    pub(crate) fn await_turn(&mut self) {
        self.frames(1);
        self.until("a person's turn", |driver| {
            let (session, position) = (driver.session(), driver.session().position());
            let forced = position
                .as_disc()
                .is_some_and(|position| position.must_pass());
            (position.outcome().is_some() || session.person_to_act().is_some() && !forced)
                && driver.is_settled()
        });
        self.frames(1);
    }

    #[track_caller]
    pub(crate) fn await_saving(&mut self) {
        self.frames(2);
        self.until("the files to be written", |driver| {
            !driver.resource::<Vault>().is_busy()
        });
        self.frames(2);
    }

    pub(crate) fn resource<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub(crate) fn resource_mut<T: Resource<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
    ) -> Mut<'_, T> {
        self.app.world_mut().resource_mut()
    }

    pub(crate) fn session(&self) -> &Session {
        self.resource()
    }

    pub(crate) fn purpose(&self) -> Purpose {
        **self.resource::<State<Purpose>>()
    }

    /// Puts a session on the table for a purpose, and lets that take effect.
    pub(crate) fn show(&mut self, session: Session, purpose: Purpose) {
        self.resource_mut::<Orders>().show(session, purpose);
        self.frames(1);
    }

    /// Changes the session as no order can.
    pub(crate) fn tamper(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.resource_mut::<Session>());
        self.app.world_mut().write_message(Happened::Amended);
    }

    /// The moves up to the cursor.
    pub(crate) fn moves(&self) -> String {
        self.session().game().to_text()
    }

    /// Every entity with a component, and where it is.
    pub(crate) fn all<T: Component + Clone>(&mut self) -> Vec<(T, Transform)> {
        let mut query = self.app.world_mut().query::<(&T, &Transform)>();
        query
            .iter(self.app.world())
            .map(|(component, transform)| (component.clone(), *transform))
            .collect()
    }

    pub(crate) fn told(&self) -> &[String] {
        &self.resource::<Told>().0
    }

    #[track_caller]
    pub(crate) fn assert_told(&self, part: &str) {
        assert!(
            self.told().iter().any(|text| text.contains(part)),
            "no notice says {part:?}: {:?}",
            self.told()
        );
    }

    /// The widgets that can be used now, and which has the focus.
    pub(crate) fn widgets(&mut self) -> (Vec<Widget>, Option<usize>) {
        navigation::with(&context(self.app.world_mut()), |state| {
            let top = state.sheets.last();
            top.map_or(default(), |it| {
                (it.widgets.clone(), it.focused.filter(|_| state.steered))
            })
        })
    }

    pub(crate) fn offers(&mut self, label: &str) -> bool {
        self.widgets().0.iter().any(|widget| widget.label == label)
    }

    /// Where a point of the scene appears in the window.
    pub(crate) fn pixel_of(&mut self, point: Vec3) -> Vec2 {
        let mut cameras = self.app.world_mut().query::<(&Camera, &GlobalTransform)>();
        let (camera, transform) = cameras.single(self.app.world()).unwrap();
        camera.world_to_viewport(transform, point).unwrap()
    }

    /// Resizes the window, and waits for the panels and the camera to follow.
    pub(crate) fn resize(&mut self, width: f32, height: f32) {
        self.set_size(width, height);
        self.frames(12);
    }

    pub(crate) fn set_size(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.app
            .world_mut()
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        self.app.world_mut().write_message(WindowResized {
            window,
            width,
            height,
        });
    }
}

fn listen(mut notices: MessageReader<Notice>, words: Res<Words>, mut told: ResMut<Told>) {
    told.0
        .extend(notices.read().map(|notice| words.say(&notice.phrase)));
}

fn hear(mut spoken: MessageReader<Spoken>, mut heard: ResMut<Heard>) {
    heard.0.extend(spoken.read().map(|it| it.0.clone()));
}
