//! What processes tell each other through the database: the time, who is alive, and what is due.

use sqlx::postgres::PgListener;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};
use tabuleiro_protocol::{Code, Table};

use super::{Store, code_in};
use crate::clock::{self, BEAT, Clock, GAP};

const CHANNEL: &str = "tabuleiro";
/// Milliseconds without a heartbeat after which a process's players have left.
const DEAD: i64 = 6000;
/// Milliseconds after which an alarm that was claimed rings again.
const LEASE: i64 = 5000;

/// The others hear of it when the transaction commits.
pub(super) async fn notify(
    database: &mut AnyConnection,
    code: Code,
    version: i64,
) -> sqlx::Result<()> {
    let notify = query("SELECT 1 FROM pg_notify($1, $2)")
        .bind(CHANNEL)
        .bind(format!("{code} {version}"));
    notify.execute(database).await.map(drop)
}

impl Store {
    /// Says that this process is alive, and sets its clock. A gap since anyone last did is downtime.
    /// Tells whether the others had taken it for dead.
    pub(crate) async fn beat(&self, clock: &Clock, is_first: bool) -> sqlx::Result<bool> {
        let mut transaction = self.writers.begin().await?;
        let beat = query_as(
            "UPDATE clock SET down = down + CASE WHEN alive > 0 AND $1 - alive > $2 THEN $1 - alive - $3 ELSE 0 END,
                              alive = CASE WHEN $1 > alive THEN $1 ELSE alive END RETURNING alive, down",
        );
        let beat = beat
            .bind(clock::date() as i64)
            .bind(if is_first { BEAT } else { GAP } as i64)
            .bind(BEAT as i64);
        let (alive, down): (i64, i64) = beat.fetch_one(&mut *transaction).await?;
        let own = query("UPDATE processes SET alive = $2 WHERE id = $1")
            .bind(&self.process)
            .bind(alive - down);
        let was_buried = own.execute(&mut *transaction).await?.rows_affected() == 0;
        if was_buried {
            query("INSERT INTO processes VALUES ($1, $2)")
                .bind(&self.process)
                .bind(alive - down)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        clock.set(alive as u64, down);
        Ok(was_buried)
    }

    /// Leaves this process's visits to be ended at once, by whichever runs next.
    pub(super) async fn retire(&self) -> sqlx::Result<()> {
        let retire = query("UPDATE processes SET alive = alive - $2 WHERE id = $1");
        retire
            .bind(&self.process)
            .bind(DEAD)
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// Ends the visits of the processes that have died, and gives their tables.
    pub(crate) async fn bury(&self, now: u64) -> sqlx::Result<Vec<Code>> {
        let dead =
            query_scalar("SELECT id FROM processes WHERE alive < $1").bind(now as i64 - DEAD);
        let (dead, mut codes): (Vec<String>, Vec<String>) =
            (dead.fetch_all(&self.readers).await?, Vec::new());
        for process in dead {
            let mut transaction = self.writers.begin().await?;
            let tables = query_scalar::<_, String>(
                "UPDATE games SET version = version + 1 WHERE code IN (SELECT code FROM visits WHERE process = $1) RETURNING code",
            );
            codes.extend(tables.bind(&process).fetch_all(&mut *transaction).await?);
            let leave = query(
                "UPDATE chairs SET left_at = $2 WHERE (code, chair) IN (SELECT code, chair FROM visits WHERE process = $1)",
            );
            leave
                .bind(&process)
                .bind(now as i64)
                .execute(&mut *transaction)
                .await?;
            for statement in [
                "DELETE FROM visits WHERE process = $1",
                "DELETE FROM processes WHERE id = $1",
            ] {
                query(statement)
                    .bind(&process)
                    .execute(&mut *transaction)
                    .await?;
            }
            transaction.commit().await?;
        }
        codes.iter().map(|it| code_in(it)).collect()
    }

    /// Tables whose alarm has gone off, and that no other process is seeing to.
    pub(crate) async fn claim_alarms(&self, now: u64) -> sqlx::Result<Vec<Code>> {
        let locking = if self.is_shared() {
            "FOR UPDATE SKIP LOCKED"
        } else {
            ""
        };
        let claim = query_scalar(AssertSqlSafe(format!(
            "UPDATE games SET alarm = $2 WHERE code IN (SELECT code FROM games WHERE alarm <= $1 ORDER BY alarm LIMIT 100 {locking}) RETURNING code"
        )));
        let codes: Vec<String> = claim
            .bind(now as i64)
            .bind(now as i64 + LEASE)
            .fetch_all(&self.writers)
            .await?;
        codes.iter().map(|it| code_in(it)).collect()
    }

    /// Unless the table has changed since this version, in which case its lease runs out.
    pub(crate) async fn set_alarm(&self, table: &Table, version: i64) -> sqlx::Result<()> {
        let update = query("UPDATE games SET alarm = $3 WHERE code = $1 AND version = $2")
            .bind(table.code().to_string());
        update
            .bind(version)
            .bind(table.expiry().map(|it| it as i64))
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// In PostgreSQL, the present version of each of some tables.
    pub(crate) async fn versions(&self, codes: &[Code]) -> sqlx::Result<Vec<(Code, i64)>> {
        let codes: Vec<_> = codes.iter().map(Code::to_string).collect();
        let rows =
            query_as("SELECT code, version FROM games WHERE code = ANY (string_to_array($1, ' '))");
        let rows: Vec<(String, i64)> = rows.bind(codes.join(" ")).fetch_all(&self.readers).await?;
        rows.iter()
            .map(|(code, version)| Ok((code_in(code)?, *version)))
            .collect()
    }

    /// Passes on each change that PostgreSQL announces, until the connection fails.
    pub(crate) async fn listen(&self, heard: impl Fn(Code, i64)) -> sqlx::Result<()> {
        let mut listener = PgListener::connect(self.shared.as_deref().unwrap_or_default()).await?;
        listener.listen(CHANNEL).await?;
        loop {
            if let Some((code, version)) = listener.recv().await?.payload().split_once(' ') {
                heard(code_in(code)?, version.parse().unwrap_or(i64::MAX));
            }
        }
    }
}
