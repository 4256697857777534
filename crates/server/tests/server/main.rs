//! The server as a process, on loopback.
//!
//! Most tests run twice: on SQLite, and on PostgreSQL with the players on two processes. The second
//! kind is ignored unless asked for, and needs `scripts/postgres` around it.

/// Makes two tests of each function that takes a [`club::Club`].
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[test]
            fn $test() {
                super::$test(&mut crate::club::Club::on_sqlite(&[]));
            }
        )*}
        mod postgres {$(
            #[test]
            #[ignore = "needs PostgreSQL"]
            fn $test() {
                super::$test(&mut crate::club::Club::on_postgres());
            }
        )*}
    };
}

mod club;
mod failures;
mod hosting;
mod lies;
mod mistrust;
mod players;
mod playing;
mod relay;
mod time;
