//! Accounts. One is made when its player first sits down.

use sqlx::{query, query_as, query_scalar};
use tabuleiro_protocol::{Person, Rating, Why, limits, tidy_name};

use super::ratings::PROVISIONAL;
use super::{Store, unavailable};

/// Who is on a connection.
#[derive(Clone)]
pub(crate) struct Account {
    /// The hash of the token.
    pub id: String,
    pub name: String,
    pub computer: bool,
}

/// From the columns of an outer join.
pub(super) fn person(
    name: Option<String>,
    computer: Option<i64>,
    rating: Option<f64>,
    deviation: Option<f64>,
) -> Person {
    Person {
        name: name.unwrap_or_default(),
        computer: computer == Some(1),
        rating: rating.map(|it| Rating {
            value: it.round() as i32,
            provisional: deviation >= Some(PROVISIONAL),
        }),
    }
}

/// What a removed name is known by, whatever its capitals and spaces.
fn folded(name: &str) -> String {
    tidy_name(name).to_lowercase().replace(' ', "")
}

impl Store {
    /// Gives the account, if there is one, after renaming it. A removed name becomes none.
    pub(crate) async fn greet(&self, me: &mut Account) -> sqlx::Result<Option<Person>> {
        let removed =
            query("SELECT name FROM removed_names WHERE name = $1").bind(folded(&me.name));
        if removed.fetch_optional(&self.readers).await?.is_some() {
            me.name.clear();
        }
        let known =
            query_as::<_, (String, i64)>("SELECT name, computer FROM players WHERE id = $1");
        let Some((name, computer)) = known.bind(&me.id).fetch_optional(&self.readers).await? else {
            return Ok(None);
        };
        if me.name.is_empty() {
            me.name.clone_from(&name);
        }
        me.computer |= computer == 1;
        if (&me.name, i64::from(me.computer)) != (&name, computer) {
            let update = query("UPDATE players SET name = $2, computer = $3 WHERE id = $1");
            update
                .bind(&me.id)
                .bind(&me.name)
                .bind(i64::from(me.computer))
                .execute(&self.writers)
                .await?;
        }
        Ok(Some(Person {
            name: me.name.clone(),
            computer: me.computer,
            rating: None,
        }))
    }

    /// Whether a player may sit at one more table.
    pub(crate) async fn check_room(&self, player: &str) -> Result<(), Why> {
        let open = query_scalar(
            "SELECT COUNT(*) FROM chairs c JOIN games g ON g.code = c.code WHERE c.player = $1 AND g.state NOT IN ('over', 'unrated')",
        );
        let open: i64 = open
            .bind(player)
            .fetch_one(&self.readers)
            .await
            .map_err(unavailable)?;
        (open < limits::OPEN_GAMES as i64)
            .then_some(())
            .ok_or(Why::TooManyGames)
    }

    /// Readies a player to sit down.
    pub(crate) async fn enrol(&self, me: &Account) -> Result<(), Why> {
        self.check_room(&me.id).await?;
        let known = query("SELECT id FROM players WHERE id = $1").bind(&me.id);
        if known
            .fetch_optional(&self.readers)
            .await
            .map_err(unavailable)?
            .is_none()
        {
            let insert = query("INSERT INTO players VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            insert
                .bind(&me.id)
                .bind(&me.name)
                .bind(i64::from(me.computer))
                .execute(&self.writers)
                .await
                .map_err(unavailable)?;
        }
        Ok(())
    }

    /// The games stay for their other players, with nobody in this one's chair.
    pub(crate) async fn delete(&self, player: &str) -> sqlx::Result<()> {
        let mut transaction = self.writers.begin().await?;
        for statement in [
            "UPDATE games SET version = version + 1 WHERE code IN (SELECT code FROM chairs WHERE player = $1)",
            "UPDATE chairs SET player = NULL WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            query(statement)
                .bind(player)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await
    }

    /// Gives how many bore it.
    pub(crate) async fn remove_name(&self, name: &str) -> anyhow::Result<usize> {
        let name = folded(name);
        anyhow::ensure!(!name.is_empty(), "the name is empty");
        query("INSERT INTO removed_names VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(&name)
            .execute(&self.writers)
            .await?;
        // SQLite knows the capitals of ASCII alone.
        let mut bearers: Vec<(String, String)> = query_as("SELECT id, name FROM players")
            .fetch_all(&self.readers)
            .await?;
        bearers.retain(|it| folded(&it.1) == name);
        for (id, _) in &bearers {
            query("UPDATE players SET name = '' WHERE id = $1")
                .bind(id)
                .execute(&self.writers)
                .await?;
        }
        Ok(bearers.len())
    }
}
