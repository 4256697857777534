//! Glicko-2 ratings, one for each player and game.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{query, query_as, query_scalar};
use tabuleiro_protocol::{Ranked, Table, limits};

use super::Store;
use super::players::person;
use super::sharing::notify;

const FIRST: Glicko2Rating = Glicko2Rating {
    rating: 1500.0,
    deviation: 500.0,
    volatility: 0.06,
};
/// The deviation from which a rating is provisional.
pub(super) const PROVISIONAL: f64 = 110.0;
/// The days of a rating period. Each that passes without a game makes a rating less sure.
const PERIOD: f64 = 5.0;
/// Points of rating to a unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

/// A rating after so many milliseconds of rest.
fn rested(rating: Glicko2Rating, idle: i64) -> Glicko2Rating {
    let periods = idle.max(0) as f64 / limits::DAY as f64 / PERIOD;
    let deviation = rating
        .deviation
        .hypot(SCALE * rating.volatility * periods.sqrt());
    Glicko2Rating {
        deviation: deviation.min(FIRST.deviation),
        ..rating
    }
}

/// A player's new rating. With four at the table, each has met the mean of the other side.
fn after(table: &Table, ratings: &[Glicko2Rating], chair: usize) -> Glicko2Rating {
    let rivals: Vec<_> = ratings.iter().skip(1 - chair % 2).step_by(2).collect();
    let mean = |of: fn(&Glicko2Rating) -> f64| {
        rivals.iter().map(|it| of(it)).sum::<f64>() / rivals.len() as f64
    };
    let rival = Glicko2Rating {
        rating: mean(|it| it.rating),
        deviation: mean(|it| it.deviation),
        ..FIRST
    };
    let outcome = match table.winner() {
        None => Outcomes::DRAW,
        Some(winner) if winner == table.seat_of(chair).side() => Outcomes::WIN,
        Some(_) => Outcomes::LOSS,
    };
    glicko2(&ratings[chair], &rival, &outcome, &Glicko2Config::new()).0
}

impl Store {
    /// Counts a game that is over, unless that has been done, and tells whether it did.
    pub(crate) async fn rate(&self, table: &Table, now: u64) -> sqlx::Result<bool> {
        let (code, game, now) = (table.code().to_string(), table.terms().game(), now as i64);
        let mut transaction = self.writers.begin().await?;
        let claim = query_scalar(
            "UPDATE games SET state = 'over', version = version + 1 WHERE code = $1 AND state = 'unrated' RETURNING version",
        );
        let Some(version) = claim.bind(&code).fetch_optional(&mut *transaction).await? else {
            return Ok(false);
        };
        let players = query_as(
            "SELECT chair, player FROM chairs WHERE code = $1 AND player IS NOT NULL ORDER BY player",
        );
        let players: Vec<(i64, String)> = players.bind(&code).fetch_all(&mut *transaction).await?;
        let mut ratings = vec![FIRST; table.terms().chairs()];
        for (chair, player) in &players {
            // This locks the row, so two games that end at once count one after the other.
            let count = query_as(
                "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, 1, $6) ON CONFLICT (player, game)
                 DO UPDATE SET games = ratings.games + 1 RETURNING rating, deviation, volatility, played",
            );
            let count = count
                .bind(player)
                .bind(&game)
                .bind(FIRST.rating)
                .bind(FIRST.deviation)
                .bind(FIRST.volatility)
                .bind(now);
            let (rating, deviation, volatility, played): (_, _, _, i64) =
                count.fetch_one(&mut *transaction).await?;
            ratings[*chair as usize] = rested(
                Glicko2Rating {
                    rating,
                    deviation,
                    volatility,
                },
                now - played,
            );
        }
        for (chair, player) in &players {
            let (old, new) = (
                ratings[*chair as usize],
                after(table, &ratings, *chair as usize),
            );
            let update = query(
                "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, played = $6 WHERE player = $1 AND game = $2",
            );
            let update = update
                .bind(player)
                .bind(&game)
                .bind(new.rating)
                .bind(new.deviation)
                .bind(new.volatility)
                .bind(now);
            update.execute(&mut *transaction).await?;
            let update = query("UPDATE chairs SET change = $3 WHERE code = $1 AND chair = $2")
                .bind(&code)
                .bind(chair);
            update
                .bind((new.rating.round() - old.rating.round()) as i64)
                .execute(&mut *transaction)
                .await?;
        }
        if self.is_shared() {
            notify(&mut transaction, table.code(), version).await?;
        }
        transaction.commit().await.map(|()| true)
    }

    pub(crate) async fn ranking(&self, game: &str, reader: &str) -> sqlx::Result<Vec<Ranked>> {
        let rows = query_as(
            "SELECT place, games, player, name, computer, rating, deviation FROM (
                 SELECT r.*, p.name, p.computer, ROW_NUMBER() OVER (ORDER BY r.deviation >= $3, r.rating DESC, r.player) AS place
                 FROM ratings r JOIN players p ON p.id = r.player WHERE r.game = $1
             ) ranked WHERE place <= $4 OR player = $2 ORDER BY place",
        );
        let rows = rows
            .bind(game)
            .bind(reader)
            .bind(PROVISIONAL)
            .bind(limits::ROWS as i64);
        let rows: Vec<(i64, i64, String, _, _, _, _)> = rows.fetch_all(&self.readers).await?;
        let ranked = rows.into_iter().map(
            |(place, games, player, name, computer, rating, deviation)| Ranked {
                place: place as u32,
                person: person(name, computer, rating, deviation),
                games: games as u32,
                you: player == reader,
            },
        );
        Ok(ranked.collect())
    }
}

#[test]
fn a_year_of_rest_makes_a_rating_provisional_again() {
    let sure = Glicko2Rating {
        deviation: 70.0,
        ..FIRST
    };
    let after_days = |days: i64| rested(sure, days * limits::DAY as i64).deviation.round();
    assert_eq!([0, 365, 100_000].map(after_days), [70.0, 113.0, 500.0]);
}
