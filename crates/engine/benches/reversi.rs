//! How fast the engine plays reversi.

fn main() {}
