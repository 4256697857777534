//! Reaches into a game that runs in a real window, from another thread.

use std::sync::{Mutex, mpsc};

use bevy::prelude::*;

type Request = Box<dyn FnMut(&mut World) -> bool + Send>;

/// Like a gamepad, it does not wake the window: the game finds a request at its next update.
pub(crate) struct Remote(mpsc::Sender<Request>);

impl Remote {
    pub(crate) fn attach(app: &mut App) -> Remote {
        let (sender, receiver) = mpsc::channel::<Request>();
        let (receiver, current) = (Mutex::new(receiver), Mutex::new(None));
        app.add_systems(First, move |world: &mut World| {
            let mut current = current.lock().unwrap();
            match receiver.lock().unwrap().try_recv() {
                Ok(request) => *current = Some(request),
                Err(mpsc::TryRecvError::Empty) => {}
                Err(mpsc::TryRecvError::Disconnected) => _ = world.write_message(AppExit::Success),
            }
            current.take_if(|request| request(world));
        });
        Remote(sender)
    }

    /// Runs a function at the start of every update, until it has an answer.
    pub(crate) fn until<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut World) -> Option<T> + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        let request = move |world: &mut World| ask(world).map(|it| reply.send(it)).is_some();
        self.0.send(Box::new(request)).unwrap();
        answer.recv().expect("the game has ended")
    }

    pub(crate) fn once<T: Send + 'static>(
        &self,
        act: impl FnOnce(&mut World) -> T + Send + 'static,
    ) -> T {
        let mut act = Some(act);
        self.until(move |world| act.take().map(|act| act(world)))
    }
}
