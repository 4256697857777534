//! Adding to the logs. All that waits goes into one transaction, so many moves share a flush.

use std::sync::Arc;

use sqlx::{AnyConnection, AnyPool, query, query_scalar};
use tabuleiro_protocol::{Chains, Code, Entry, Stage, Table, Terms};
use tokio::sync::{mpsc, oneshot};

use super::Store;
use super::sharing::notify;

const BATCH: usize = 256;

/// The next entries of a table, and what they change beside its log.
pub(crate) struct Write {
    code: Code,
    from: usize,
    entries: Vec<String>,
    state: &'static str,
    turn: i64,
    now: i64,
    /// The alarm, if it is to change.
    pub alarm: Option<Option<u64>>,
    /// For a new table.
    pub opened: Option<(Chains, Terms)>,
    /// Who now has a chair.
    pub chairs: Vec<(usize, Option<String>)>,
    /// A new table that is stored with these entries, or not at all.
    pub sequel: Option<Box<Write>>,
}

enum Change {
    Log(Box<Write>),
    Visit {
        code: Code,
        chair: i64,
        is_present: bool,
        now: i64,
    },
}

/// It is answered with the table's new version, unless the log had gone on.
pub(super) struct Job(
    Change,
    oneshot::Sender<Result<Option<i64>, Arc<sqlx::Error>>>,
);

impl Write {
    /// For a table that has these entries at its end.
    pub(crate) fn new(table: &Table, entries: &[Entry], now: u64) -> Write {
        Write {
            code: table.code(),
            from: table.length() as usize - entries.len(),
            entries: entries
                .iter()
                .map(|it| serde_json::to_string(it).unwrap_or_default())
                .collect(),
            state: match table.stage() {
                Stage::Waiting if table.terms().lobby => "lobby",
                Stage::Waiting => "waiting",
                Stage::Over(_) if table.counts() => "unrated",
                Stage::Over(_) => "over",
                _ => "playing",
            },
            turn: table.waits_for().iter().map(|chair| 1 << chair).sum(),
            now: now as i64,
            alarm: None,
            opened: None,
            chairs: Vec::new(),
            sequel: None,
        }
    }

    async fn store(&self, database: &mut AnyConnection) -> sqlx::Result<Option<i64>> {
        let code = self.code.to_string();
        for (entry, number) in self.entries.iter().zip(self.from as i64..) {
            let insert = query("INSERT INTO entries VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            // The unique key settles a race, at the first entry.
            if insert
                .bind(&code)
                .bind(number)
                .bind(entry)
                .execute(&mut *database)
                .await?
                .rows_affected()
                == 0
            {
                return Ok(None);
            }
        }
        if let Some((chains, terms)) = &self.opened {
            let insert = query("INSERT INTO games VALUES ($1, $2, $3, $4, '', 0, 0, 0, NULL)");
            let text = serde_json::to_string(terms).unwrap_or_default();
            insert
                .bind(&code)
                .bind(chains.0.to_string())
                .bind(terms.game())
                .bind(text)
                .execute(&mut *database)
                .await?;
        }
        if let Some(alarm) = self.alarm {
            let update = query("UPDATE games SET alarm = $2 WHERE code = $1");
            update
                .bind(&code)
                .bind(alarm.map(|it| it as i64))
                .execute(&mut *database)
                .await?;
        }
        // A remark after the end must not have the game counted again.
        let update = query_scalar(
            "UPDATE games SET state = CASE WHEN state = 'over' THEN state ELSE $2 END, turn = $3, changed = $4, version = version + 1
             WHERE code = $1 RETURNING version",
        );
        let version = update
            .bind(&code)
            .bind(self.state)
            .bind(self.turn)
            .bind(self.now)
            .fetch_one(&mut *database)
            .await?;
        for (chair, player) in &self.chairs {
            let change = match player {
                Some(player) => query("INSERT INTO chairs VALUES ($1, $2, (SELECT id FROM players WHERE id = $3), $4, NULL)")
                    .bind(&code).bind(*chair as i64).bind(player).bind(self.now),
                None => query("DELETE FROM chairs WHERE code = $1 AND chair = $2").bind(&code).bind(*chair as i64),
            };
            change.execute(&mut *database).await?;
        }
        if let Some(sequel) = &self.sequel {
            Box::pin(sequel.store(database)).await?;
        }
        Ok(Some(version))
    }
}

impl Change {
    fn code(&self) -> Code {
        match *self {
            Change::Log(ref write) => write.code,
            Change::Visit { code, .. } => code,
        }
    }

    async fn store(
        &self,
        database: &mut AnyConnection,
        process: &str,
    ) -> sqlx::Result<Option<i64>> {
        let (code, chair, is_present, now) = match *self {
            Change::Log(ref write) => return write.store(database).await,
            Change::Visit {
                code,
                chair,
                is_present,
                now,
            } => (code.to_string(), chair, is_present, now),
        };
        let update = query_scalar(
            "UPDATE games SET version = version + 1 WHERE code = $1 RETURNING version",
        );
        let version = update.bind(&code).fetch_optional(&mut *database).await?;
        let visit = query(match is_present {
            true => "INSERT INTO visits VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            false => "DELETE FROM visits WHERE code = $1 AND chair = $2 AND process = $3",
        });
        visit
            .bind(&code)
            .bind(chair)
            .bind(process)
            .execute(&mut *database)
            .await?;
        if !is_present {
            let update = query("UPDATE chairs SET left_at = $3 WHERE code = $1 AND chair = $2");
            update
                .bind(&code)
                .bind(chair)
                .bind(now)
                .execute(database)
                .await?;
        }
        Ok(version)
    }
}

pub(super) fn start(pool: AnyPool, process: String, is_shared: bool) -> mpsc::UnboundedSender<Job> {
    // Each connection waits for its own job, so there are never more than connections.
    let (jobs, mut waiting) = mpsc::unbounded_channel::<Job>();
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while waiting.recv_many(&mut batch, BATCH).await > 0 {
            // Processes that take their locks in one order cannot deadlock.
            batch.sort_by_key(|job| job.0.code());
            let versions = commit(&pool, &batch, &process, is_shared)
                .await
                .map_err(Arc::new);
            for (at, job) in batch.drain(..).enumerate() {
                _ = job
                    .1
                    .send(versions.as_ref().map(|it| it[at]).map_err(Arc::clone));
            }
        }
    });
    jobs
}

async fn commit(
    pool: &AnyPool,
    batch: &[Job],
    process: &str,
    is_shared: bool,
) -> sqlx::Result<Vec<Option<i64>>> {
    let (mut transaction, mut versions) = (pool.begin().await?, Vec::new());
    for Job(change, _) in batch {
        let version = change.store(&mut transaction, process).await?;
        if let Some(version) = version.filter(|_| is_shared) {
            notify(&mut transaction, change.code(), version).await?;
        }
        versions.push(version);
    }
    transaction.commit().await?;
    metrics::counter!("tabuleiro_commits_total").increment(1);
    Ok(versions)
}

impl Store {
    /// Gives the table's new version once that is durable, or nothing if its log had gone on.
    pub(crate) async fn write(&self, write: Write) -> sqlx::Result<Option<i64>> {
        self.queue(Change::Log(write.into())).await
    }

    /// Notes that a chair's player has come to this process, or has left it.
    pub(crate) async fn visit(
        &self,
        code: Code,
        chair: usize,
        is_present: bool,
        now: u64,
    ) -> sqlx::Result<()> {
        self.queue(Change::Visit {
            code,
            chair: chair as i64,
            is_present,
            now: now as i64,
        })
        .await
        .map(drop)
    }

    async fn queue(&self, change: Change) -> sqlx::Result<Option<i64>> {
        let (done, answer) = oneshot::channel();
        _ = self.jobs.send(Job(change, done));
        answer
            .await
            .map_err(|_| sqlx::Error::WorkerCrashed)?
            .map_err(|it| sqlx::Error::AnyDriverError(it.into()))
    }
}
