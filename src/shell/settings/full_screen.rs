//! Keeps the window and the setting in step, whichever of them changes.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use tabuleiro_platform::page;

use crate::base::Settings;

/// Seconds that the system gets to do as it was asked, before the setting gives way.
const GRACE: f32 = 2.0;
/// There the page does the work, and hears F11 itself.
const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (toggle.run_if(|| !IN_BROWSER), keep_in_step).chain(),
    );
}

pub(super) fn is_possible() -> bool {
    !IN_BROWSER || page::is_full_screen().is_some()
}

fn toggle(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.full_screen = !settings.full_screen;
    }
}

/// What the system was last asked for, and the seconds that it has left to answer.
#[derive(Default)]
struct Request {
    on: bool,
    grace: f32,
}

impl Request {
    /// What to ask for now: a new wish, or else what the player or the system has done instead.
    fn follow(&mut self, wish: bool, actual: Option<bool>, seconds: f32) -> bool {
        self.grace -= seconds;
        if wish != self.on {
            (self.on, self.grace) = (wish, GRACE);
        } else if self.grace < 0.0 {
            self.on = actual.unwrap_or(wish);
        }
        self.on
    }
}

fn keep_in_step(
    time: Res<Time<Real>>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut settings: ResMut<Settings>,
    mut request: Local<Request>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let actual = match IN_BROWSER {
        true => page::is_full_screen(),
        // Bevy's own window does not hear of a change that the system makes.
        false => {
            WINIT_WINDOWS.with_borrow(|all| Some(all.get_window(entity)?.fullscreen().is_some()))
        }
    };
    let before = request.on;
    let on = request.follow(settings.full_screen, actual, time.delta_secs().min(0.25));
    if on == before {
        return;
    }
    settings.full_screen = on;
    match on {
        _ if IN_BROWSER => page::set_full_screen(on),
        true => window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => window.mode = WindowMode::Windowed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wish_is_given_time_and_then_gives_way_to_the_system() {
        let mut request = Request::default();
        assert!(request.follow(true, Some(false), 0.1));
        assert!(request.follow(true, Some(false), 1.0), "still on its way");
        assert!(request.follow(true, Some(true), 5.0));
        assert!(!request.follow(true, Some(false), 0.1), "left by Esc");
        assert!(
            request.follow(false, Some(true), 0.1),
            "entered by the window's own button"
        );
    }
}
