//! What a list knows of a game without holding it.

use tabuleiro_engine::Level;
use tabuleiro_referee::Standing;
use tabuleiro_rules::Side;
use tabuleiro_worker::Outline;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::dates;
use crate::base::{Phrase, Words, phrase};
use crate::play::{Opponent, Player, Session, name_in, side_player};
use crate::shell::catalogue::{game_name, option_names};
use crate::ui::icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    /// By the person who faced the computer.
    Won,
    Lost,
    /// By this side, when neither is the player's own.
    WonBy(Side),
    Drawn,
    Unfinished,
    Faulty,
}

impl Verdict {
    pub(crate) fn name(self) -> Phrase {
        match self {
            Verdict::Won => phrase!("library-won"),
            Verdict::Lost => phrase!("library-lost"),
            Verdict::WonBy(Side::First) => phrase!("library-first-won"),
            Verdict::WonBy(Side::Second) => phrase!("library-second-won"),
            Verdict::Drawn => phrase!("library-drawn"),
            Verdict::Unfinished => phrase!("library-unfinished"),
            Verdict::Faulty => phrase!("library-faulty"),
        }
    }

    pub(crate) fn icon(self) -> char {
        match self {
            Verdict::Won => icon::TROPHY,
            Verdict::Lost => icon::FLAG,
            Verdict::WonBy(_) | Verdict::Drawn => icon::SWORDS,
            Verdict::Unfinished => icon::CLOCK,
            Verdict::Faulty => icon::TRIANGLE_ALERT,
        }
    }
}

/// Whom a stored game was played against, in the order of a menu.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rival {
    Level(Level),
    Strength,
    Person,
    Remote,
}

impl Rival {
    pub(crate) fn name(self) -> Phrase {
        match self {
            Rival::Level(level) => Opponent::from(level).name(),
            Rival::Strength => phrase!("library-by-strength"),
            Rival::Person => phrase!("two-people"),
            Rival::Remote => phrase!("online-opponent"),
        }
    }
}

pub(crate) struct Summary {
    /// Who played, or where the fault is.
    pub title: Phrase,
    /// The game's name, or what the fault is.
    subject: Phrase,
    options: Vec<Phrase>,
    pub verdict: Verdict,
    pub opponent: Option<Rival>,
    /// The player's own first, or else the first side's.
    score: Option<String>,
    started: Option<u64>,
    /// The event and the date that a file gives.
    occasion: Option<String>,
    /// What a search looks through, [`folded`].
    pub keywords: String,
}

impl Summary {
    /// A game from a file, with the title that it has if no player is named.
    pub(crate) fn of_outline(
        Outline {
            setup,
            details,
            standing,
        }: &Outline,
        unnamed: Phrase,
    ) -> Summary {
        let name = |name: &Option<String>| name.as_deref().map_or_else(|| "?".to_owned(), clipped);
        let title = match &details.players {
            [None, None] => unnamed,
            [first, second] => {
                phrase!("library-versus", first = name(first), second = name(second))
            }
        };
        let score = standing
            .score
            .map(|[first, second]| format!("{first}–{second}"));
        let occasion: Vec<_> = [&details.event, &details.date]
            .into_iter()
            .flatten()
            .map(|text| clipped(text))
            .collect();
        let named = details.players.iter().flatten().map(|name| clipped(name));
        Summary {
            title,
            subject: game_name(setup),
            options: option_names(setup),
            verdict: match standing.winner {
                _ if !standing.over => Verdict::Unfinished,
                winner => winner.map_or(Verdict::Drawn, Verdict::WonBy),
            },
            opponent: None,
            score: score.or_else(|| details.result.as_deref().map(clipped)),
            started: None,
            keywords: folded(
                &named
                    .chain(occasion.iter().cloned())
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            occasion: (!occasion.is_empty()).then(|| occasion.join(" · ")),
        }
    }

    /// A game that was played here.
    pub(crate) fn of_session(session: &Session, mut standing: Standing) -> Summary {
        if session.my_side() == Some(Side::Second) {
            standing.score = standing.score.map(|[first, second]| [second, first]);
        }
        let guest = phrase!("you");
        let outline = Outline {
            setup: session.game().setup().clone(),
            details: session.record().details.clone(),
            standing,
        };
        let summary = Summary::of_outline(&outline, guest.clone());
        let [first, second] = Side::BOTH.map(|side| side_player(session, side, &guest));
        let opponent = session.players.iter().find_map(|player| match player {
            Player::Computer(opponent) if opponent.strength.is_some() => Some(Rival::Strength),
            Player::Computer(opponent) => Some(Rival::Level(opponent.level)),
            Player::Remote => Some(Rival::Remote),
            Player::Person => None,
        });
        Summary {
            title: phrase!("library-versus", first = first, second = second),
            verdict: match (summary.verdict, session.my_side()) {
                (Verdict::WonBy(winner), Some(own)) if winner == own => Verdict::Won,
                (Verdict::WonBy(_), Some(_)) => Verdict::Lost,
                (verdict, _) => verdict,
            },
            opponent: opponent.or(Some(Rival::Person)),
            started: Some(session.started),
            keywords: folded(&name_in(session).unwrap_or_default()) + &summary.keywords,
            ..summary
        }
    }

    pub(crate) fn of_fault(place: Phrase, reason: Phrase) -> Summary {
        Summary {
            title: place,
            subject: reason,
            options: Vec::new(),
            verdict: Verdict::Faulty,
            opponent: None,
            score: None,
            started: None,
            occasion: None,
            keywords: String::new(),
        }
    }

    /// A stored game that is damaged, or from a newer version.
    pub(crate) fn of_unreadable(id: u64) -> Summary {
        Summary::of_fault(
            phrase!("verbatim", text = Session::key(id)),
            phrase!("library-unreadable"),
        )
    }

    pub(crate) fn game(&self) -> Option<&Phrase> {
        (self.verdict != Verdict::Faulty).then_some(&self.subject)
    }

    pub(crate) fn fault(&self) -> Option<&Phrase> {
        (self.verdict == Verdict::Faulty).then_some(&self.subject)
    }

    /// The line under the title.
    pub(crate) fn detail(&self, words: &Words) -> String {
        let result = match (self.verdict, &self.score) {
            (Verdict::Faulty, _) => None,
            (Verdict::WonBy(_), Some(score)) => Some(score.clone()),
            (verdict, Some(score)) => Some(format!("{} {score}", words.say(&verdict.name()))),
            (verdict, None) => Some(words.say(&verdict.name())),
        };
        let when = self
            .started
            .map(|time| words.say(&dates::ago(time, tabuleiro_platform::unix_time())));
        let parts = [
            Some(words.say(&self.subject)),
            result,
            when.or_else(|| self.occasion.clone()),
        ];
        let options = self.options.iter().map(|it| words.say(it));
        parts
            .into_iter()
            .flatten()
            .chain(options)
            .collect::<Vec<_>>()
            .join(" · ")
    }
}

/// As much of a file's text as a row could show.
fn clipped(text: &str) -> String {
    text.chars().take(80).collect()
}

/// Lower case without accents, so that "joao" finds "João". A Japanese keyboard's wide letters become plain.
pub(crate) fn folded(text: &str) -> String {
    // Unicode does not take the stroke for an accent, nor the want of a dot.
    let lower = text.to_lowercase().replace('ø', "o").replace('ı', "i");
    lower.nfkd().filter(|&it| !is_combining_mark(it)).collect()
}
