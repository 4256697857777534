//! Server processes, and their database.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Output, Stdio};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tabuleiro_protocol::Address;
use tempfile::TempDir;

pub(crate) struct Club {
    pub folder: TempDir,
    pub database: String,
    flags: Vec<String>,
    pub processes: Vec<Process>,
}

pub(crate) struct Process {
    pub child: Child,
    pub port: u16,
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn run_sql(url: &str, sql: &str) {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(async {
            let mut database = AnyConnection::connect(url).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(sql))
                .execute(&mut database)
                .await
                .unwrap();
        });
}

impl Club {
    fn open(database: impl Fn(&TempDir) -> String, flags: &[&str], processes: usize) -> Club {
        let folder = TempDir::new().unwrap();
        let flags = flags.iter().map(ToString::to_string).collect();
        let mut club = Club {
            database: database(&folder),
            folder,
            flags,
            processes: Vec::new(),
        };
        club.processes = (0..processes).map(|_| club.start(0)).collect();
        club
    }

    pub(crate) fn on_sqlite(flags: &[&str]) -> Club {
        Club::open(
            |it| it.path().join("a club.sqlite").to_str().unwrap().into(),
            flags,
            1,
        )
    }

    pub(crate) fn on_postgres() -> Club {
        Club::open(|_| Club::new_postgres(), &[], 2)
    }

    fn new_postgres() -> String {
        let server =
            std::env::var("TABULEIRO_TEST_POSTGRES").expect("run this under scripts/postgres");
        let name = format!("club{}", rand::random::<u64>());
        run_sql(
            &format!("{server}/postgres"),
            &format!("CREATE DATABASE {name}"),
        );
        format!("{server}/{name}")
    }

    /// Stops, and takes an empty database of the same kind.
    pub(crate) fn lose_database(&mut self) {
        self.processes
            .iter_mut()
            .for_each(|it| it.child.kill().unwrap());
        self.database = if self.processes.len() > 1 {
            Club::new_postgres()
        } else {
            format!("{}-new", self.database)
        };
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro-server"));
        command
            .env("TABULEIRO_DATABASE", &self.database)
            .current_dir(&self.folder);
        command
    }

    fn start(&self, port: u16) -> Process {
        let log = std::fs::File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("log"))
            .unwrap();
        let mut command = self.command();
        command
            .arg(format!("--listen=127.0.0.1:{port}"))
            .args(&self.flags);
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let port = line.trim().rsplit(':').next().unwrap().parse();
        Process {
            child,
            port: port.unwrap_or_else(|_| panic!("{}", self.log())),
        }
    }

    /// Kills a process, and starts another on its port.
    pub(crate) fn restart(&mut self, process: usize) {
        let process = process % self.processes.len();
        let old = &mut self.processes[process];
        _ = old.child.kill();
        old.child.wait().unwrap();
        self.processes[process] = self.start(self.processes[process].port);
    }

    /// Players with neighbouring numbers are on different processes, if there are two.
    pub(crate) fn port(&self, player: u8) -> u16 {
        self.processes[usize::from(player) % self.processes.len()].port
    }

    pub(crate) fn address(&self, player: u8) -> Address {
        format!("127.0.0.1:{}", self.port(player)).parse().unwrap()
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Output {
        self.command().args(arguments).output().unwrap()
    }

    pub(crate) fn sql(&self, sql: &str) {
        let is_address = self.database.contains("://");
        run_sql(
            &if is_address {
                self.database.clone()
            } else {
                format!("sqlite:{}", self.database.replace('\\', "/"))
            },
            sql,
        );
    }

    /// Puts the server's clock forward.
    pub(crate) fn skip(&self, milliseconds: u64) {
        self.sql(&format!("UPDATE clock SET down = down - {milliseconds}"));
    }

    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// The whole HTTP response.
    pub(crate) fn get(&self, path: &str) -> String {
        let (mut stream, mut response) = (
            TcpStream::connect(("127.0.0.1", self.port(0))).unwrap(),
            String::new(),
        );
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("{log}");
        } else {
            assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
        }
    }
}
