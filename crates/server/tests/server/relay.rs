//! Stands between a client and the server, to lose, hold up, repeat or change their messages.

use std::io::ErrorKind;
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tabuleiro_protocol::Address;
use tungstenite::{Error, Message, WebSocket};

/// What to pass on in a message's place, or nothing to cut the connection.
type Meddler = Box<dyn FnMut(Value) -> Option<Vec<Value>> + Send>;

/// It stops when it is dropped.
pub(crate) struct Relay {
    pub address: Address,
    meddler: Arc<Mutex<Meddler>>,
}

impl Relay {
    pub(crate) fn to(port: u16) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = listener.local_addr().unwrap().to_string().parse().unwrap();
        let meddler: Arc<Mutex<Meddler>> = Arc::new(Mutex::new(Box::new(|it| Some(vec![it]))));
        let weak = Arc::downgrade(&meddler);
        thread::spawn(move || {
            let mut pairs = Vec::new();
            while let Some(meddler) = weak.upgrade() {
                pairs.extend(listener.accept().ok().and_then(|it| join(it.0, port)));
                pairs.retain_mut(|[near, far]| {
                    let meddler = &mut *meddler.lock().unwrap();
                    pass(near, far, meddler)
                        .and(pass(far, near, meddler))
                        .is_some()
                });
                thread::sleep(Duration::from_millis(1));
            }
        });
        Relay { address, meddler }
    }

    pub(crate) fn meddle(&self, meddler: impl FnMut(Value) -> Option<Vec<Value>> + Send + 'static) {
        *self.meddler.lock().unwrap() = Box::new(meddler);
    }
}

fn join(near: TcpStream, port: u16) -> Option<[WebSocket<TcpStream>; 2]> {
    near.set_nonblocking(false).ok()?;
    let far = tungstenite::client(
        format!("ws://127.0.0.1:{port}/socket"),
        TcpStream::connect(("127.0.0.1", port)).ok()?,
    );
    let pair = [tungstenite::accept(near).ok()?, far.ok()?.0];
    pair.iter()
        .try_for_each(|it| {
            it.get_ref()
                .set_nonblocking(true)
                .and(it.get_ref().set_nodelay(true))
        })
        .ok()?;
    Some(pair)
}

fn pass(
    from: &mut WebSocket<TcpStream>,
    to: &mut WebSocket<TcpStream>,
    meddler: &mut Meddler,
) -> Option<()> {
    _ = to.flush();
    match from.read() {
        Ok(Message::Text(text)) => meddler(serde_json::from_str(&text).ok()?)?
            .iter()
            .for_each(|it| _ = to.send(it.to_string().into())),
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
        other => _ = other.ok()?,
    }
    Some(())
}
