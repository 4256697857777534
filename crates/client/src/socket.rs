//! A WebSocket on the desktop. `socket_in_page.rs` is a browser's.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use tabuleiro_protocol::limits;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(4);

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

pub(crate) enum Socket {
    /// A thread makes the connection. What is sent meanwhile waits here.
    Opening(Mutex<Receiver<Result<Stream, String>>>, Vec<String>),
    Open(Box<Stream>),
}

impl Socket {
    pub(crate) fn open(url: String) -> Socket {
        let (done, opened) = mpsc::channel();
        // If no thread starts, the sender is dropped, and that is a failure like any other.
        _ = std::thread::Builder::new().spawn(move || {
            done.send(connect(&url).map_err(|it| it.to_string()))
                .is_ok()
        });
        Socket::Opening(opened.into(), Vec::new())
    }

    /// A failure shows at the next `receive`.
    pub(crate) fn send(&mut self, text: String) {
        match self {
            Socket::Opening(_, waiting) => waiting.push(text),
            Socket::Open(stream) => _ = stream.send(text.into()),
        }
    }

    /// The next message, if one has come, or else why none will.
    pub(crate) fn receive(&mut self) -> Result<Option<String>, String> {
        match self {
            Socket::Opening(opened, waiting) => {
                let stream = match opened.get_mut().map_err(|it| it.to_string())?.try_recv() {
                    Err(TryRecvError::Empty) => return Ok(None),
                    opened => opened.map_err(|it| it.to_string())??,
                };
                let waiting = std::mem::take(waiting);
                *self = Socket::Open(stream.into());
                waiting.into_iter().for_each(|text| self.send(text));
                Ok(None)
            }
            Socket::Open(stream) => loop {
                _ = stream.flush();
                match stream.read() {
                    Ok(Message::Text(text)) => return Ok(Some(text.to_string())),
                    Ok(_) => {}
                    Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                        return Ok(None);
                    }
                    Err(error) => return Err(error.to_string()),
                }
            },
        }
    }
}

fn connect(url: &str) -> Result<Stream, Box<dyn std::error::Error>> {
    #[allow(
        deprecated,
        reason = "the other provider is a large C library, and needs more tools on Windows"
    )]
    let provider = rustls::crypto::ring::default_provider();
    _ = provider.install_default();
    let request = url.into_client_request()?;
    let host = request
        .uri()
        .host()
        .unwrap_or_default()
        .trim_matches(['[', ']']);
    let port = request
        .uri()
        .port_u16()
        .unwrap_or(if url.starts_with("wss") { 443 } else { 80 });
    let mut tcp = Err(ErrorKind::NotFound.into());
    for address in (host, port).to_socket_addrs()? {
        tcp = tcp.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let tcp = tcp?;
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(PATIENCE))?;
    let most = Some(limits::REPLY_BYTES);
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(most)
        .max_frame_size(most);
    let (mut stream, _) = tungstenite::client_tls_with_config(request, tcp, Some(config), None)?;
    match stream.get_mut() {
        MaybeTlsStream::Plain(tcp) => tcp.set_nonblocking(true)?,
        MaybeTlsStream::Rustls(tls) => tls.sock.set_nonblocking(true)?,
        _ => return Err("an unknown kind of stream".into()),
    }
    Ok(stream)
}
