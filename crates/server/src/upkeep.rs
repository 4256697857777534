//! What goes on by itself: the heartbeat, deadlines, and news from the other processes.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;

use crate::clock::BEAT;
use crate::hall::Hall;
use crate::store::unavailable;

pub(crate) fn start(hall: &Arc<Hall>) {
    repeat(hall, BEAT, beat);
    repeat(hall, 250, ring_alarms);
    repeat(hall, 2000, look_round);
    if hall.store.is_shared() {
        repeat(hall, 1000, |hall| async move {
            hall.store
                .listen(|code, version| hall.wake(code, version))
                .await
        });
    }
}

/// Runs a job again and again, with a pause of so many milliseconds, until the server stops.
fn repeat<Job: Future<Output = sqlx::Result<()>> + Send>(
    hall: &Arc<Hall>,
    pause: u64,
    job: impl Fn(Arc<Hall>) -> Job + Send + 'static,
) {
    let (own, closing) = (hall.clone(), hall.closing.clone());
    hall.tasks
        .spawn(closing.run_until_cancelled_owned(async move {
            loop {
                _ = job(own.clone()).await.map_err(unavailable);
                tokio::time::sleep(Duration::from_millis(pause)).await;
            }
        }));
}

/// A process that was cut off for a while must not have its players count as gone.
async fn beat(hall: Arc<Hall>) -> sqlx::Result<()> {
    if hall.store.beat(&hall.clock, false).await? {
        for shared in hall.codes().into_iter().filter_map(|it| hall.in_memory(it)) {
            let own = hall.clone();
            hall.tasks
                .spawn(async move { _ = shared.lock().await.revisit(&own).await });
        }
    }
    Ok(())
}

/// An alarm that is not answered rings again, here or in another process.
async fn ring_alarms(hall: Arc<Hall>) -> sqlx::Result<()> {
    let (due, hall) = (hall.store.claim_alarms(hall.clock.now()).await?, &hall);
    futures_util::stream::iter(due)
        .for_each_concurrent(4, |code| async move {
            if let Ok(live) = hall.table(code).await {
                _ = live.lock().await.attend(hall).await;
            }
        })
        .await;
    Ok(())
}

/// A notification is lost while its listener connects again, so the versions are compared too.
async fn look_round(hall: Arc<Hall>) -> sqlx::Result<()> {
    for code in hall.store.bury(hall.clock.now()).await? {
        hall.wake(code, i64::MAX);
    }
    let codes = hall.codes();
    if hall.store.is_shared() {
        for (code, version) in hall.store.versions(&codes).await? {
            hall.wake(code, version);
        }
    }
    Ok(())
}
