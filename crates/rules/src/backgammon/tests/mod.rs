//! Tests of the backgammon rules.
