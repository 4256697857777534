//! How fast the engine plays backgammon.

fn main() {}
