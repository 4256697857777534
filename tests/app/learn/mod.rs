//! The lessons: against the rules, and through the app.

mod claims;
mod data;
mod taking;
