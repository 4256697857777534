//! The system's file dialogs, in a resource so that a test can answer them.

use std::pin::Pin;

use bevy::prelude::*;
use tabuleiro_platform::{FileError, files};

use super::haul::Haul;

pub type Answer<T> = Pin<Box<dyn Future<Output = T> + Send>>;

#[derive(Resource)]
pub struct Dialogs {
    /// Asks for files, and reads them.
    pub open: Box<dyn Fn() -> Answer<Haul> + Send + Sync>,
    /// Saves text under a suggested name, and tells whether the player went through with it.
    pub save: Box<dyn Fn(&str, String) -> Answer<Result<bool, FileError>> + Send + Sync>,
}

impl Default for Dialogs {
    fn default() -> Self {
        // No test may put a real dialog on the screen.
        if cfg!(test) {
            return Dialogs {
                open: Box::new(|| Box::pin(async { Haul::default() })),
                save: Box::new(|_, _| Box::pin(async { Ok(false) })),
            };
        }
        Dialogs {
            #[cfg(not(target_arch = "wasm32"))]
            open: Box::new(|| Box::pin(async { Haul::at_paths(&files::pick().await) })),
            #[cfg(target_arch = "wasm32")]
            open: Box::new(|| Box::pin(async { Haul::of_picked(files::pick().await) })),
            save: Box::new(|name, text| Box::pin(files::save(name, text.into_bytes()))),
        }
    }
}
