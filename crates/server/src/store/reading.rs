//! Reading one table.

use sqlx::{query_as, query_scalar};
use tabuleiro_protocol::{Chains, Code, Entry, Sitter};

use super::players::person;
use super::{Store, undecodable};

/// A table as it is stored, at one moment.
pub(crate) struct Stored {
    pub chains: Chains,
    pub version: i64,
    pub alarm: Option<u64>,
    pub entries: Vec<Entry>,
    pub chairs: Vec<Option<Chair>>,
}

#[derive(Clone)]
pub(crate) struct Chair {
    /// Nobody, once the account is deleted.
    pub player: Option<String>,
    pub sitter: Sitter,
}

impl Store {
    /// With its entries from a number on.
    pub(crate) async fn read(&self, code: Code, from: u32) -> sqlx::Result<Option<Stored>> {
        let (code, mut snapshot) = (code.to_string(), self.snapshot().await?);
        let game = query_as::<_, (String, i64, Option<i64>, String)>(
            "SELECT secret, version, alarm, name FROM games WHERE code = $1",
        );
        let Some((secret, version, alarm, game)) =
            game.bind(&code).fetch_optional(&mut *snapshot).await?
        else {
            return Ok(None);
        };
        let entries = query_scalar(
            "SELECT entry FROM entries WHERE code = $1 AND number >= $2 ORDER BY number",
        );
        let entries: Vec<String> = entries
            .bind(&code)
            .bind(i64::from(from))
            .fetch_all(&mut *snapshot)
            .await?;
        let rows = query_as(
            "SELECT c.chair, c.player, c.left_at, c.change,
                    (SELECT COUNT(*) FROM visits v WHERE v.code = c.code AND v.chair = c.chair),
                    p.name, p.computer, r.rating, r.deviation
             FROM chairs c LEFT JOIN players p ON p.id = c.player
             LEFT JOIN ratings r ON r.player = c.player AND r.game = $2 WHERE c.code = $1",
        );
        let rows: Vec<(i64, Option<String>, i64, Option<i64>, i64, _, _, _, _)> = rows
            .bind(&code)
            .bind(game)
            .fetch_all(&mut *snapshot)
            .await?;
        snapshot.commit().await?;
        let mut chairs = vec![None; 4];
        for (chair, player, left, change, visits, name, computer, rating, deviation) in rows {
            let sitter = Sitter {
                person: person(name, computer, rating, deviation),
                left: (visits == 0).then_some(left as u64),
                change: change.map(|it| it as i32),
            };
            chairs[chair as usize % 4] = Some(Chair { player, sitter });
        }
        Ok(Some(Stored {
            chains: Chains(serde_json::from_value(secret.into()).map_err(undecodable)?),
            version,
            alarm: alarm.map(|it| it as u64),
            entries: entries
                .iter()
                .map(|it| serde_json::from_str(it))
                .collect::<Result<_, _>>()
                .map_err(undecodable)?,
            chairs,
        }))
    }
}
