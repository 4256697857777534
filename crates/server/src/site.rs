//! The site's files. Its page is marked, so that the game knows this server without a setting.

use std::path::Path;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, Response};
use axum::routing::get;
use tower_http::services::ServeDir;

const MARK: &str = r#"<head><meta name="tabuleiro-server" content="./">"#;

const NO_SITE: &str = "<!doctype html><meta name=viewport content=width=device-width><title>Tabuleiro</title>\
    <p>This server referees games, and serves no site. To join a table, start Tabuleiro and paste this link into it.";

pub(crate) fn router(folder: Option<&Path>) -> Result<Router> {
    let Some(folder) = folder else {
        return Ok(Router::new().route("/", get(Html(NO_SITE))));
    };
    let index = folder.join("index.html");
    let page = std::fs::read_to_string(&index)
        .with_context(|| format!("cannot read the site's {}", index.display()))?;
    let page = get(Html(page.replacen("<head>", MARK, 1)));
    let router = Router::new()
        .route("/", page.clone())
        .route("/index.html", page);
    Ok(router
        .fallback_service(ServeDir::new(folder))
        .layer(from_fn(cache)))
}

/// A build's folder is named after its content.
async fn cache(request: Request, next: Next) -> Response {
    let is_named = request.uri().path().starts_with("/build-");
    let mut response = next.run(request).await;
    let policy = if is_named && response.status().is_success() {
        "max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    response
        .headers_mut()
        .insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
    response
}
