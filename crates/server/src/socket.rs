//! One WebSocket, from its hello to its end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use serde::Deserialize;
use tabuleiro_protocol::{Reply, Request, VERSION, Why};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use crate::gate::Pass;
use crate::guest::Guest;
use crate::hall::Hall;

/// After this much silence it is pinged, and after as much again it is closed. A hidden tab, whose
/// game has stopped, still answers.
const SILENCE: Duration = Duration::from_secs(5);
/// The most messages that wait for a slow reader.
const BACKLOG: usize = 64;
/// After so many messages in a row that were refused unread, it is closed.
const STRIKES: u32 = 50;

/// The way to one connection.
#[derive(Clone)]
pub(crate) struct Outbox {
    queue: mpsc::Sender<Utf8Bytes>,
    closing: CancellationToken,
}

pub(crate) fn encode(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).unwrap_or_default().into()
}

impl Outbox {
    /// One that cannot keep up is closed. It will catch up when it comes back.
    pub(crate) fn send(&self, text: Utf8Bytes) {
        if self.queue.try_send(text).is_err() {
            self.closing.cancel();
        }
    }

    pub(crate) fn is(&self, other: &Outbox) -> bool {
        self.queue.same_channel(&other.queue)
    }
}

/// The version comes first, since the rest of another version's hello may look like anything.
fn parse(text: &str) -> Result<Request, Why> {
    #[derive(Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Any {
        Hello { protocol: u32 },
    }
    match serde_json::from_str(text) {
        Ok(Any::Hello { protocol }) if protocol != VERSION => Err(Why::Version(VERSION)),
        _ => serde_json::from_str(text).map_err(|_| Why::Malformed),
    }
}

pub(crate) async fn attend(mut socket: WebSocket, hall: Arc<Hall>, pass: Result<Pass, Why>) {
    let farewell = match pass {
        Ok(pass) => {
            let (queue, waiting) = mpsc::channel(BACKLOG);
            let closing = hall.closing.child_token();
            let mut guest = Guest::new(
                hall,
                Outbox {
                    queue,
                    closing: closing.clone(),
                },
            );
            let farewell = converse(&mut socket, &mut guest, &pass, waiting, closing).await;
            Box::pin(guest.leave()).await;
            farewell
        }
        Err(why) => Some(why),
    };
    let goodbye = async {
        if let Some(why) = farewell {
            socket.send(Message::Text(refuse(why, None))).await?;
        }
        let frame = CloseFrame {
            code: farewell.map_or(close_code::AWAY, |_| close_code::POLICY),
            reason: Utf8Bytes::default(),
        };
        socket.send(Message::Close(Some(frame))).await?;
        // Closing with something unread would reset the connection, and the refusal might be lost.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok::<_, axum::Error>(())
    };
    _ = timeout(Duration::from_millis(500), goodbye).await;
}

fn refuse(why: Why, request: Option<&Request>) -> Utf8Bytes {
    metrics::counter!("tabuleiro_refusals_total", "why" => format!("{why:?}")).increment(1);
    encode(&Reply::refusal(why, request))
}

/// Gives the reason for the end, if there is one to tell.
async fn converse(
    socket: &mut WebSocket,
    guest: &mut Guest,
    pass: &Pass,
    mut waiting: mpsc::Receiver<Utf8Bytes>,
    closing: CancellationToken,
) -> Option<Why> {
    let (mut heard, mut is_pinged, mut strikes) = (Instant::now(), false, 0);
    let alarm = sleep_until(heard + SILENCE);
    let closing = closing.cancelled();
    tokio::pin!(alarm, closing);
    loop {
        let message = tokio::select! {
            biased;
            Some(text) = waiting.recv() => Message::Text(text),
            () = &mut closing => return None,
            received = socket.recv() => {
                let request = match received? {
                    _ if !pass.allows_message() => Err(Why::TooFast),
                    Ok(Message::Text(text)) => parse(&text),
                    Ok(Message::Binary(_)) => Err(Why::Malformed),
                    Ok(_) if !guest.is_known() => return None,
                    Ok(_) => {
                        (heard, is_pinged) = (Instant::now(), false);
                        continue;
                    }
                    Err(error) => return is_too_large(error).then_some(Why::TooLarge),
                };
                strikes = if request.is_ok() { 0 } else { strikes + 1 };
                let answer = match &request {
                    // On the heap, so that an idle connection does not carry the room for it.
                    Ok(request) => Box::pin(guest.answer(request, pass)).await,
                    Err(why) => Err(*why),
                };
                (heard, is_pinged) = (Instant::now(), false);
                match answer {
                    Ok(None) => continue,
                    Ok(Some(reply)) => Message::Text(encode(&reply)),
                    Err(why) if why.is_final() || !guest.is_known() || strikes > STRIKES => return Some(why),
                    Err(why) => Message::Text(refuse(why, request.as_ref().ok())),
                }
            }
            () = &mut alarm => {
                let is_silent = heard.elapsed() >= SILENCE;
                alarm.as_mut().reset(if is_silent { Instant::now() } else { heard } + SILENCE);
                match is_silent {
                    false => continue,
                    true if std::mem::replace(&mut is_pinged, true) => return None,
                    true => Message::Ping(Default::default()),
                }
            }
        };
        timeout(4 * SILENCE, socket.send(message))
            .await
            .ok()?
            .ok()?;
    }
}

fn is_too_large(error: axum::Error) -> bool {
    matches!(
        error.into_inner().downcast_ref(),
        Some(tungstenite::Error::Capacity(_))
    )
}
