//! The commands that belong to reversi alone.
