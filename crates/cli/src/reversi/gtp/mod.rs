//! The Go Text Protocol, version 2, as Reversi programs speak it.

mod outsider;
mod session;

use clap::{Args, value_parser};
use tabuleiro_engine::Level;

pub(crate) use self::outsider::Outsider;
use self::session::Session;
use crate::args::SearchArgs;
use crate::{Output, Result, input};

/// What the protocol calls the sides.
const COLOURS: [&str; 2] = ["black", "white"];

#[derive(Args)]
pub(crate) struct GtpArgs {
    /// random, easy, medium, hard or master.
    #[arg(long, default_value = "master")]
    level: Level,
    /// A strength from 0 (Easy) to 100 (Master), in place of a level.
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = value_parser!(u8).range(..=100))]
    strength: Option<u8>,
    /// Decides between equal moves, and where a weak level errs. Each new game takes the next.
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    limits: SearchArgs,
}

/// Answers commands until `quit` or the end of the input.
pub(super) fn serve(args: &GtpArgs, out: &mut Output) -> Result {
    let mut search = args.limits.search(args.level, args.seed);
    search.strength = args.strength;
    let mut session = Session::new(search);
    for line in input::lines() {
        let line = match line {
            Ok(line) => line.to_ascii_lowercase(),
            Err(error) => {
                out.line(format_args!("? {error}\n"))?;
                continue;
            }
        };
        let uncommented = line.split('#').next().unwrap_or_default();
        let words: Vec<&str> = uncommented.split_whitespace().collect();
        let (id, command) = match &words[..] {
            [] => continue,
            [id, command @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, command),
            command => ("", command),
        };
        match session.answer(command) {
            Ok(answer) => out.line(format_args!("={id} {answer}\n"))?,
            Err(refusal) => out.line(format_args!("?{id} {refusal}\n"))?,
        }
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}
