//! The commands that belong to backgammon alone.
