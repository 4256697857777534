//! The database. One text of SQL serves SQLite and PostgreSQL, but for `sharing.rs`.

mod copy;
mod lists;
mod players;
mod ratings;
mod reading;
mod sharing;
mod writer;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::BoxFuture;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolConnectionMetadata;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Any, AnyConnection, AnyPool, ConnectOptions, SqlSafeStr, Transaction};
use tabuleiro_protocol::{Code, Digest, Why};
use tokio::sync::mpsc;

pub(crate) use self::players::Account;
pub(crate) use self::reading::Chair;
pub(crate) use self::writer::Write;

/// In order. The server applies those that a database lacks as it starts.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/1-tables.sql")];

/// With `FULL`, a commit is on the disk before it is acknowledged. Every move waits while a
/// checkpoint is flushed, so those are a quarter of the usual size.
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA wal_autocheckpoint = 250; PRAGMA secure_delete = ON";

pub(crate) struct Store {
    readers: AnyPool,
    /// SQLite has one writer at a time, and to queue for it here is fairer than its own retries.
    writers: AnyPool,
    jobs: mpsc::UnboundedSender<writer::Job>,
    /// PostgreSQL's address.
    shared: Option<String>,
    /// This process's name among those that share it.
    process: String,
}

/// Logs a failure of the database, and gives what a client is told of it.
pub(crate) fn unavailable(error: sqlx::Error) -> Why {
    metrics::counter!("tabuleiro_database_errors_total").increment(1);
    tracing::warn!(%error, "the database has failed");
    Why::Unavailable
}

fn undecodable(error: impl std::error::Error + Send + Sync + 'static) -> sqlx::Error {
    sqlx::Error::Decode(error.into())
}

fn code_in(text: &str) -> sqlx::Result<Code> {
    text.parse().map_err(undecodable)
}

fn is_address(database: &str) -> bool {
    database.contains("://")
}

/// What a new connection runs.
fn first(
    sql: &'static str,
) -> impl Fn(&mut AnyConnection, PoolConnectionMetadata) -> BoxFuture<'_, sqlx::Result<()>> {
    move |database, _| Box::pin(async move { sqlx::raw_sql(sql).execute(database).await.map(drop) })
}

impl Store {
    pub(crate) async fn open_existing(database: &str) -> Result<Store> {
        ensure!(
            is_address(database) || Path::new(database).is_file(),
            "there is no database at {database}"
        );
        Store::open(database).await
    }

    pub(crate) async fn open(database: &str) -> Result<Store> {
        sqlx::any::install_default_drivers();
        let pool = || {
            AnyPoolOptions::new()
                .acquire_timeout(Duration::from_secs(5))
                .test_before_acquire(false)
        };
        // An address may hold a password, so no message quotes one.
        let (readers, writers) = if is_address(database) {
            ensure!(
                database.starts_with("postgres"),
                "a database is a file's path, or an address that begins with postgres://"
            );
            let writers = pool()
                .max_connections(3)
                .after_connect(first("SET client_min_messages = warning"))
                .connect(database)
                .await
                .context("cannot connect to PostgreSQL")?;
            (pool().max_connections(6).connect_lazy(database)?, writers)
        } else {
            let file = SqliteConnectOptions::new()
                .filename(std::path::absolute(database)?)
                .create_if_missing(true);
            let url = file.to_url_lossy().to_string();
            let writers = pool().max_connections(1).after_connect(first(PRAGMAS));
            let writers = writers
                .connect(&url)
                .await
                .with_context(|| format!("cannot open the database {database}"))?;
            (pool().max_connections(4).connect_lazy(&url)?, writers)
        };
        let migration = |(sql, version): (&'static str, i64)| {
            Migration::new(
                version,
                "".into(),
                MigrationType::Simple,
                sql.into_sql_str(),
                false,
            )
        };
        match Migrator::with_migrations(MIGRATIONS.into_iter().zip(1..).map(migration).collect())
            .run(&writers)
            .await
        {
            Err(MigrateError::VersionMissing(version)) => anyhow::bail!(
                "the database has version {version}, which only a newer server can use"
            ),
            result => result.context("cannot bring the database up to date")?,
        }
        let (shared, process) = (
            is_address(database).then(|| database.to_owned()),
            Code::from(Digest(rand::random())).to_string(),
        );
        let jobs = writer::start(writers.clone(), process.clone(), shared.is_some());
        Ok(Store {
            readers,
            writers,
            jobs,
            shared,
            process,
        })
    }

    /// Whether other processes may be changing it.
    pub(crate) fn is_shared(&self) -> bool {
        self.shared.is_some()
    }

    /// A transaction that sees the database at one moment.
    async fn snapshot(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.readers
            .begin_with(if self.is_shared() {
                "BEGIN ISOLATION LEVEL REPEATABLE READ"
            } else {
                "BEGIN"
            })
            .await
    }

    pub(crate) async fn close(&self) {
        _ = self.retire().await.map_err(unavailable);
        self.readers.close().await;
        self.writers.close().await;
    }
}
