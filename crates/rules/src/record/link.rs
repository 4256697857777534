//! A record as the fragment of a URL.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Record, RecordError, check_version};
use crate::backgammon::FairDice;
use crate::setup::SetupText;
use crate::{Game, Rules, Setup};

/// What stays readable is what chat programs leave alone. An underscore stands for a space.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'+')
    .remove(b',')
    .remove(b'-')
    .remove(b'.')
    .remove(b'/')
    .remove(b':')
    .remove(b' ');

impl Record {
    /// The game up to its cursor as a URL fragment, without the `#`.
    ///
    /// It holds the seed of the dice only if the game is over there.
    pub fn to_link(&self) -> String {
        let setup = SetupText::from(self.game.setup().clone());
        let over = self.game.position().outcome().is_some();
        let shareable = |dice: &FairDice| if over { dice.clone() } else { dice.public() };
        let fields = [
            ("v", Some(Record::VERSION.to_string())),
            ("game", Some(setup.game)),
            ("map", setup.map),
            ("start", setup.start),
            (
                "dice",
                self.dice
                    .as_ref()
                    .map(shareable)
                    .as_ref()
                    .map(ToString::to_string),
            ),
            (
                "moves",
                (self.game.ply() > 0).then(|| joined_moves(&self.game)),
            ),
        ];
        let written = |(key, value): (&str, Option<String>)| {
            Some(format!("{key}={}", utf8_percent_encode(&value?, ESCAPED)).replace(' ', "_"))
        };
        fields
            .into_iter()
            .filter_map(written)
            .collect::<Vec<_>>()
            .join("&")
    }

    /// The same with a name, such as its map's, which [`Record::from_link`] gives as the event.
    pub fn to_named_link(&self, name: &str) -> String {
        let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
        format!("{}&name={name}", self.to_link())
    }

    /// Reads a fragment, with or without its `#`, or a whole URL that ends in one.
    ///
    /// # Errors
    ///
    /// The text is not a link of a version that this program knows, or its game is not legal.
    pub fn from_link(link: &str) -> Result<Record, RecordError> {
        let fragment =
            fragment(link).ok_or_else(|| RecordError::malformed("the link holds no game"))?;
        let field = |key: &str| {
            let value = fragment
                .split('&')
                .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))?;
            Some(
                percent_decode_str(&value.replace('_', " "))
                    .decode_utf8_lossy()
                    .into_owned(),
            )
        };
        check_version(field("v").and_then(|version| version.parse().ok()))?;
        let game = field("game").ok_or_else(|| RecordError::malformed("missing field `game`"))?;
        let mut game = Game::new(Setup::try_from(SetupText {
            game,
            map: field("map"),
            start: field("start"),
        })?);
        game.play_text(&field("moves").unwrap_or_default())?;
        let dice = field("dice")
            .map(|dice| dice.parse())
            .transpose()
            .map_err(|_| RecordError::malformed("its `dice` cannot be read"))?;
        let mut record = Record {
            dice,
            ..Record::new(game)
        };
        record.details.event = field("name").filter(|name| !name.is_empty());
        Ok(record)
    }

    pub(crate) fn is_link(text: &str) -> bool {
        fragment(text).is_some()
    }
}

/// The part of a link from its version on.
fn fragment(link: &str) -> Option<&str> {
    // No link ends in the marks that a sentence puts after it.
    let link = link.trim().trim_start_matches(['<', '"']);
    let link = link.trim_end_matches(['>', '"', '.', ',', ';', '!', '?', ')']);
    let start = if link.starts_with("v=") {
        0
    } else {
        link.find("#v=")? + 1
    };
    Some(&link[start..])
}

/// Plain squares run together, as Reversi players write them.
fn joined_moves(game: &Game) -> String {
    let tokens = game.tokens();
    let plain = |token: &String| token == "pass" || token.parse::<crate::disc::Square>().is_ok();
    tokens.join(
        if game.setup().as_disc().is_some() && tokens.iter().all(plain) {
            ""
        } else {
            " "
        },
    )
}
