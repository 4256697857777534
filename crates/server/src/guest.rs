//! What one connection asks for.

use std::sync::Arc;

use tabuleiro_protocol::{
    Code, Deed, Digest, Hello, Offer, Reply, Request, Terms, Why, limits, tidy_name,
};

use crate::gate::Pass;
use crate::hall::{Hall, Shared};
use crate::socket::Outbox;
use crate::store::{Account, unavailable};

pub(crate) struct Guest {
    hall: Arc<Hall>,
    outbox: Outbox,
    account: Option<Account>,
    table: Option<(Code, Shared)>,
}

impl Guest {
    pub(crate) fn new(hall: Arc<Hall>, outbox: Outbox) -> Guest {
        Guest {
            hall,
            outbox,
            account: None,
            table: None,
        }
    }

    /// Whether it has said hello.
    pub(crate) fn is_known(&self) -> bool {
        self.account.is_some()
    }

    /// A table sends its own answers, in the order of its log.
    pub(crate) async fn answer(
        &mut self,
        request: &Request,
        pass: &Pass,
    ) -> Result<Option<Reply>, Why> {
        let hall = self.hall.clone();
        let (store, now) = (&hall.store, hall.clock.now());
        if !matches!(request, Request::Ping | Request::Act { .. }) && !pass.allows_errand() {
            return Err(Why::TooFast);
        }
        let Some(me) = self.account.clone() else {
            return self.greet(request).await.map(Some);
        };
        match request {
            Request::Hello(_) => return Err(Why::Malformed),
            Request::Ping => return Ok(Some(Reply::Pong(now))),
            Request::Lobby => {
                return Ok(Some(Reply::Lobby(
                    store.lobby(&me.id).await.map_err(unavailable)?,
                )));
            }
            Request::Games => {
                return Ok(Some(Reply::Games(
                    store.games(&me.id).await.map_err(unavailable)?,
                )));
            }
            Request::Ranking(game) if game.len() > 20 || game.contains('\0') => {
                return Err(Why::Malformed);
            }
            Request::Ranking(game) => {
                let rows = store.ranking(game, &me.id).await.map_err(unavailable)?;
                return Ok(Some(Reply::Ranking {
                    game: game.clone(),
                    rows,
                }));
            }
            Request::Open {
                table,
                terms,
                chair,
            } => self.open(&me, *table, terms, *chair).await?,
            &Request::Follow { table, from, sit } => self.follow(&me, table, from, sit).await?,
            Request::Leave => self.leave().await,
            Request::Act {
                table,
                after,
                deed,
                thought,
            } => {
                let (_, live) = self
                    .table
                    .as_ref()
                    .filter(|it| it.0 == *table)
                    .ok_or(Why::NotSeated)?;
                if *deed == Deed::Offer(Offer::Rematch) {
                    store.check_room(&me.id).await?;
                }
                live.lock()
                    .await
                    .act(&hall, &me.id, Some(*after), deed, *thought)
                    .await?;
            }
            Request::Delete => return Err(self.delete(&me).await.err().unwrap_or(Why::Deleted)),
        }
        Ok(None)
    }

    async fn greet(&mut self, request: &Request) -> Result<Reply, Why> {
        let Request::Hello(Hello {
            token,
            name,
            computer,
            ..
        }) = request
        else {
            return Err(Why::Malformed);
        };
        let mut account = Account {
            id: Digest::of(token).to_string(),
            name: tidy_name(name),
            computer: *computer,
        };
        if account.name.chars().count() > limits::NAME {
            return Err(Why::Name);
        }
        let known = self
            .hall
            .store
            .greet(&mut account)
            .await
            .map_err(unavailable)?;
        self.account = Some(account);
        Ok(Reply::Welcome(known))
    }

    async fn open(
        &mut self,
        me: &Account,
        code: Code,
        terms: &Terms,
        chair: Option<usize>,
    ) -> Result<(), Why> {
        let live = match self.hall.table(code).await {
            Err(Why::NoSuchTable) => {
                self.hall.create(code, terms, me, chair).await?;
                self.hall.table(code).await?
            }
            live => live?,
        };
        let is_own = live.lock().await.chair_of(&me.id).is_some();
        is_own.then_some(()).ok_or(Why::CodeTaken)?;
        self.follow(me, code, 0, false).await
    }

    async fn follow(&mut self, me: &Account, code: Code, from: u32, sit: bool) -> Result<(), Why> {
        let shared = self.hall.table(code).await?;
        if self.table.as_ref().is_some_and(|it| it.0 != code) {
            self.leave().await;
        }
        self.table = Some((code, shared.clone()));
        shared
            .lock()
            .await
            .admit(&self.hall, me, self.outbox.clone(), from, sit)
            .await
    }

    pub(crate) async fn leave(&mut self) {
        if let Some((_, live)) = self.table.take() {
            live.lock().await.dismiss(&self.hall, &self.outbox).await;
        }
    }

    async fn delete(&mut self, me: &Account) -> Result<(), Why> {
        let hall = self.hall.clone();
        let games = hall.store.games(&me.id).await.map_err(unavailable)?;
        for game in games.iter().filter(|it| !it.over) {
            let shared = hall.table(game.table).await?;
            let mut live = shared.lock().await;
            for deed in [Deed::Abort, Deed::Forfeit] {
                if live.act(&hall, &me.id, None, &deed, None).await == Err(Why::Unavailable) {
                    return Err(Why::Unavailable);
                }
            }
        }
        hall.store.delete(&me.id).await.map_err(unavailable)?;
        games
            .iter()
            .for_each(|game| hall.wake(game.table, i64::MAX));
        Ok(())
    }
}
