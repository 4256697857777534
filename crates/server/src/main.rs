//! `tabuleiro-server`: serves the site, and referees games over a network. See `docs/server.md`.

mod clock;
mod gate;
mod guest;
mod hall;
mod http;
mod live;
mod site;
mod socket;
mod store;
mod upkeep;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand, value_parser};
use tabuleiro_protocol::Address;
use tokio::net::TcpListener;

use crate::hall::Hall;
use crate::store::Store;

/// Serves Tabuleiro's site, and referees its games over a network.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// An SQLite file, or a postgres:// address that several processes can share
    #[arg(
        long,
        global = true,
        env = "TABULEIRO_DATABASE",
        hide_env_values = true,
        default_value = "tabuleiro.sqlite"
    )]
    database: String,
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Options {
    /// Where to listen. 0.0.0.0:7878 lets other machines in
    #[arg(long, value_name = "IP:PORT", default_value = "127.0.0.1:7878")]
    listen: SocketAddr,
    /// The folder of the built site
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Also take players from the site at this address, which another host serves
    #[arg(long, value_name = "URL")]
    origin: Vec<Address>,
    /// Take each player's address from the X-Forwarded-For of a proxy in front
    #[arg(long)]
    proxy: bool,
    /// The most connections in all
    #[arg(long, value_name = "N", default_value_t = 15_000, value_parser = value_parser!(u32).range(1..))]
    connections: u32,
    /// The most from one address, whose rate of requests follows from it
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    per_address: u32,
}

#[derive(Subcommand)]
enum Command {
    /// Copy the database, as it is at one moment, to a new SQLite file. The server may be running
    Backup { file: PathBuf },
    /// Fill an empty database from such a file
    Restore { file: PathBuf },
    /// Take a name away from everyone who bears it, for good
    RemoveName { name: String },
}

#[tokio::main]
async fn main() -> ExitCode {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .init();
    match run(Arguments::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(
    Arguments {
        database,
        options,
        command,
    }: Arguments,
) -> Result<()> {
    let named = |file: PathBuf| file.to_string_lossy().into_owned();
    match command {
        None => serve(&database, options).await?,
        Some(Command::Backup { file }) => {
            ensure!(!file.exists(), "{} exists already", file.display());
            let from = Store::open_existing(&database).await?;
            println!(
                "{} rows copied",
                from.copy_to(Store::open(&named(file)).await?).await?
            );
        }
        Some(Command::Restore { file }) => {
            let from = Store::open_existing(&named(file)).await?;
            println!(
                "{} rows copied",
                from.copy_to(Store::open(&database).await?).await?
            );
        }
        Some(Command::RemoveName { name }) => {
            let bearers = Store::open_existing(&database)
                .await?
                .remove_name(&name)
                .await?;
            println!("the name can no longer be taken; accounts that bore it: {bearers}");
        }
    }
    Ok(())
}

async fn serve(database: &str, options: Options) -> Result<()> {
    let wanted = 2 * u64::from(options.connections);
    let files = rlimit::increase_nofile_limit(wanted)?;
    if files < options.connections.into() {
        tracing::warn!(
            files,
            "the system allows fewer open files than --connections"
        );
    }
    let site = site::router(options.site.as_deref())?;
    let listener = TcpListener::bind(options.listen)
        .await
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let hall = Hall::open(Store::open(database).await?).await?;
    let signal = stop_signal()?;
    upkeep::start(&hall);
    println!("listening on http://{}", listener.local_addr()?);
    tokio::select! {
        result = http::serve(listener, hall.clone(), site, options) => result?,
        () = signal => {}
    }
    tracing::info!("stopping");
    hall.close().await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
