//! Tabuleiro's slow jobs, run on a thread or in a web worker.
