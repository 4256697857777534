//! Search and evaluation for Tabuleiro's games.
