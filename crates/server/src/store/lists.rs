//! The lobby, and a player's own games.

use sqlx::{AssertSqlSafe, query_as};
use tabuleiro_protocol::{Listed, Terms, limits};

use super::players::person;
use super::{Store, code_in, undecodable};

impl Store {
    /// A table whose players are all away is shown only if it has days for a move.
    pub(crate) async fn lobby(&self, reader: &str) -> sqlx::Result<Vec<Listed>> {
        let games = "SELECT g.*, 0 AS urgency FROM games g
            WHERE g.state = 'lobby' AND NOT EXISTS (SELECT 1 FROM chairs c WHERE c.code = g.code AND c.player = $1)
            AND (g.terms LIKE '%\"days\"%' OR EXISTS (SELECT 1 FROM visits v JOIN chairs USING (code, chair) WHERE code = g.code))";
        self.list(games, reader).await
    }

    pub(crate) async fn games(&self, reader: &str) -> sqlx::Result<Vec<Listed>> {
        let games = "SELECT g.*, CASE WHEN g.state IN ('over', 'unrated') THEN 0
                ELSE 1 + (g.turn >> CAST(c.chair AS INTEGER)) % 2 END AS urgency
            FROM chairs c JOIN games g ON g.code = c.code WHERE c.player = $1";
        self.list(games, reader).await
    }

    async fn list(&self, games: &'static str, reader: &str) -> sqlx::Result<Vec<Listed>> {
        let rows = query_as(AssertSqlSafe(format!(
            "SELECT g.code, g.terms, g.state, g.turn, c.chair, c.player, p.name, p.computer, r.rating, r.deviation
             FROM ({games} ORDER BY urgency DESC, g.changed DESC LIMIT {}) g JOIN chairs c ON c.code = g.code
             LEFT JOIN players p ON p.id = c.player LEFT JOIN ratings r ON r.player = c.player AND r.game = g.name
             ORDER BY g.urgency DESC, g.changed DESC, g.code, c.chair",
            limits::ROWS
        )));
        let rows: Vec<(String, String, String, i64, i64, Option<String>, _, _, _, _)> =
            rows.bind(reader).fetch_all(&self.readers).await?;
        let mut list = Vec::new();
        for chairs in rows.chunk_by(|a, b| a.0 == b.0) {
            let (code, terms, state, turn, ..) = &chairs[0];
            let terms: Terms = serde_json::from_str(terms).map_err(undecodable)?;
            let (own, others): (Vec<_>, Vec<_>) = chairs
                .iter()
                .cloned()
                .partition(|it| it.5.as_deref() == Some(reader));
            list.push(Listed {
                table: code_in(code)?,
                others: others
                    .into_iter()
                    .map(|it| person(it.6, it.7, it.8, it.9))
                    .collect(),
                free: terms.chairs().saturating_sub(chairs.len()),
                your_turn: own.iter().any(|it| turn >> it.4 & 1 == 1),
                over: matches!(state.as_str(), "over" | "unrated"),
                terms,
            });
        }
        Ok(list)
    }
}
