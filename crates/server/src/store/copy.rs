//! Backing up and restoring, which is copying one database into another of either kind.

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Row, query, query_scalar};

use super::Store;

/// All that is worth keeping, with the kind of each column: text, integer or real.
const TABLES: [(&str, &str); 7] = [
    ("clock", "ii"),
    ("players", "tti"),
    ("removed_names", "t"),
    ("games", "tttttiiii"),
    ("entries", "tit"),
    ("chairs", "titii"),
    ("ratings", "ttrrrii"),
];

impl Store {
    /// Gives how many rows it copied.
    pub(crate) async fn copy_to(&self, target: Store) -> Result<u64> {
        let (mut from, mut to, mut count) =
            (self.snapshot().await?, target.writers.begin().await?, 0);
        query("DELETE FROM clock").execute(&mut *to).await?;
        let games: i64 = query_scalar("SELECT COUNT(*) FROM games")
            .fetch_one(&mut *to)
            .await?;
        ensure!(
            games == 0,
            "the database has games already: restore into a new one"
        );
        for (table, kinds) in TABLES {
            let places: Vec<_> = (1..=kinds.len()).map(|it| format!("${it}")).collect();
            let insert = format!("INSERT INTO {table} VALUES ({})", places.join(", "));
            let mut rows = query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *from);
            while let Some(row) = rows.try_next().await? {
                ensure!(
                    row.len() == kinds.len(),
                    "the table {table} has other columns than this program knows"
                );
                let mut insert = query(AssertSqlSafe(insert.as_str()));
                for (column, kind) in kinds.chars().enumerate() {
                    insert = match kind {
                        'i' => insert.bind(row.try_get::<Option<i64>, _>(column)?),
                        'r' => insert.bind(row.try_get::<Option<f64>, _>(column)?),
                        _ => insert.bind(row.try_get::<Option<String>, _>(column)?),
                    };
                }
                count += insert.execute(&mut *to).await?.rows_affected();
            }
        }
        to.commit().await?;
        target.close().await;
        Ok(count)
    }
}
