//! Taking connections, and the routes: `/socket`, `/health`, `/metrics` and the site.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tabuleiro_protocol::{Address, Why, limits};
use tokio::net::TcpListener;
use tower::Layer;

use crate::gate::Gate;
use crate::hall::Hall;
use crate::{Options, socket};

/// For a request's head.
const PATIENCE: Duration = Duration::from_secs(10);
/// For all that is asked over a connection that does not become a socket.
const LONGEST: Duration = Duration::from_secs(600);

struct Door {
    hall: Arc<Hall>,
    sockets: Arc<Gate>,
    metrics: PrometheusHandle,
    options: Options,
}

pub(crate) async fn serve(
    listener: TcpListener,
    hall: Arc<Hall>,
    site: Router,
    options: Options,
) -> Result<()> {
    let metrics = PrometheusBuilder::new().install_recorder()?;
    let sockets = Gate::new(options.connections, options.per_address);
    // A browser fetches the site over six connections. Behind a proxy, all have one address.
    let most = options.connections.max(64);
    let visitors = Gate::new(
        most,
        if options.proxy {
            most.min(1_000_000)
        } else {
            6 * options.per_address
        },
    );
    let door = Arc::new(Door {
        hall,
        sockets,
        metrics,
        options,
    });
    let routes = Router::new()
        .route("/socket", get(upgrade))
        .route("/health", get(health))
        .route("/metrics", get(measure));
    let routes = routes.with_state(door).merge(site);
    loop {
        let Ok((stream, peer)) = listener
            .accept()
            .await
            .inspect_err(|error| tracing::warn!(%error, "cannot accept"))
        else {
            tokio::time::sleep(Duration::from_millis(200)).await;
            continue;
        };
        let Some(pass) = visitors.admit(peer.ip()) else {
            _ = stream.try_write(b"HTTP/1.1 503 Too Many Connections\r\ncontent-length: 0\r\n\r\n");
            continue;
        };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(Extension(peer.ip()).layer(routes.clone()));
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(PATIENCE)
                .max_buf_size(1 << 16);
            _ = tokio::time::timeout(
                LONGEST,
                http.serve_connection(TokioIo::new(stream), service)
                    .with_upgrades(),
            )
            .await;
            drop(pass);
        });
    }
}

impl Door {
    /// A program sends no origin. A page must be this server's own, or one that was named.
    fn knows_origin(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|it| it.to_str().unwrap_or_default());
        let Some(origin) = text(header::ORIGIN) else {
            return true;
        };
        let is_own = origin
            .split_once("://")
            .zip(text(header::HOST))
            .is_some_and(|((_, from), to)| from.eq_ignore_ascii_case(to));
        is_own
            || self
                .options
                .origin
                .iter()
                .any(|it| Address::origin(it) == origin)
    }

    /// Only the last address of the list is the proxy's own word.
    fn forwarded(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let list = headers
            .get_all("x-forwarded-for")
            .iter()
            .next_back()
            .filter(|_| self.options.proxy)?;
        list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    }
}

/// A page cannot read an HTTP error, so even one that is turned away gets a socket, to be told why.
async fn upgrade(
    State(door): State<Arc<Door>>,
    Extension(peer): Extension<IpAddr>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let pass = match door.knows_origin(&headers) {
        true => door
            .sockets
            .admit(door.forwarded(&headers).unwrap_or(peer))
            .ok_or(Why::Crowded),
        false => Err(Why::Origin),
    };
    let request = request.read_buffer_size(1024).write_buffer_size(0);
    let request = request
        .max_message_size(limits::REQUEST_BYTES)
        .max_frame_size(limits::REQUEST_BYTES);
    let hall = door.hall.clone();
    request.on_upgrade(move |socket| async move {
        // In a task of its own, which lets go of all that the HTTP request has held.
        hall.tasks.spawn(socket::attend(socket, hall.clone(), pass));
    })
}

async fn health(State(door): State<Arc<Door>>) -> (StatusCode, &'static str) {
    match door.hall.clock.is_beating() {
        true => (StatusCode::OK, "ok\n"),
        false => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database does not answer\n",
        ),
    }
}

async fn measure(State(door): State<Arc<Door>>) -> String {
    metrics::gauge!("tabuleiro_connections").set(door.sockets.count());
    metrics::gauge!("tabuleiro_tables").set(door.hall.codes().len() as f64);
    door.metrics.render()
}
