//! The medals, and how far a profile has got with each.

use tabuleiro_engine::Level;

use super::Profile;
use super::pictures::Motif;
use super::points::stake;
use super::profile::{Finished, Verdict};
use crate::features::curriculum::{Course, lessons};
use crate::games::Feat;
use crate::ui::icon;

pub(crate) struct Medal {
    /// The id of its name's message.
    pub name: &'static str,
    /// The id of the message that says how to win it.
    pub about: &'static str,
    /// The game in which it is won.
    pub game: &'static str,
    pub motif: Motif,
    goal: Goal,
}

enum Goal {
    /// Every step of this lesson.
    Lesson(&'static str),
    /// Every step of these lessons.
    Course(Course),
    /// So many wins.
    Wins(u32),
    /// So many wins in a row.
    Streak(u32),
    /// A win at this level or above.
    Beat(Level),
    /// The same, with no undo and no hint.
    Unaided(Level),
    /// A win in which the feat reaches this number.
    Feat(Feat, u32),
}

impl Medal {
    /// The shelf on which it stands.
    pub(crate) fn course(&self) -> Course {
        Course::of(self.game)
    }

    /// How much of the goal a profile has reached, and how much there is.
    pub(crate) fn progress(&self, profile: &Profile) -> (u32, u32) {
        let wins = || {
            let games = profile.games_of(self.game);
            games.filter(|game| game.result == Verdict::Win)
        };
        let beats = |game: &Finished, level| stake(game.level) >= stake(level);
        let steps = |wanted: &dyn Fn(&str, Course) -> bool| {
            let lessons = lessons().iter();
            let lessons = lessons.filter(|lesson| wanted(&lesson.id, lesson.course()));
            lessons.fold((0, 0), |(solved, all), lesson| {
                (
                    solved + lesson.solved_by(&profile.steps) as u32,
                    all + lesson.steps.len() as u32,
                )
            })
        };
        let (reached, goal) = match self.goal {
            Goal::Lesson(wanted) => steps(&|id, _| id == wanted),
            Goal::Course(wanted) => steps(&|_, course| course == wanted),
            Goal::Wins(count) => (wins().count() as u32, count),
            Goal::Streak(length) => (profile.tally(self.game).best_streak, length),
            Goal::Beat(level) => (wins().any(|game| beats(game, level)).into(), 1),
            Goal::Unaided(level) => {
                let unaided = wins().any(|game| beats(game, level) && game.helps == 0);
                (unaided.into(), 1)
            }
            Goal::Feat(feat, goal) => {
                let best = wins().filter_map(|game| game.feats.get(&feat)).max();
                (best.copied().unwrap_or(0), goal)
            }
        };
        (reached.min(goal), goal)
    }

    pub(crate) fn is_won_by(&self, profile: &Profile) -> bool {
        let (reached, goal) = self.progress(profile);
        reached == goal
    }
}

macro_rules! medals {
    ($($game:literal, $name:literal, $about:literal, $goal:expr, $motif:expr;)*) => {
        &[$(Medal { game: $game, name: $name, about: $about, goal: $goal, motif: $motif }),*]
    };
}

/// Every medal, from the easiest of each game to the hardest.
pub(crate) static MEDALS: &[Medal] = medals! {
    "reversi", "medal-first-steps", "medal-first-steps-about", Goal::Lesson("reversi"), Motif::Board("OX XO");
    "reversi", "medal-first-win", "medal-first-win-about", Goal::Wins(1), Motif::Icon(icon::FLAG);
    "reversi", "medal-strategist", "medal-strategist-about", Goal::Lesson("strategy"), Motif::Icon(icon::LIGHTBULB);
    "reversi", "medal-corners", "medal-corners-about", Goal::Feat(Feat::Corners, 4), Motif::Board("X.X .O. X.X");
    "reversi", "medal-landslide", "medal-landslide-about", Goal::Feat(Feat::Discs, 48), Motif::Board("XXX XXX XXO");
    "reversi", "medal-streak", "medal-streak-about", Goal::Streak(5), Motif::Icon(icon::FLAME);
    "reversi", "medal-medium", "medal-medium-about", Goal::Beat(Level::Medium), Motif::Icon(icon::SWORDS);
    "reversi", "medal-unaided", "medal-unaided-about", Goal::Unaided(Level::Hard), Motif::Icon(icon::CROWN);

    "backgammon", "medal-apprentice", "medal-apprentice-about", Goal::Course(Course::Backgammon), Motif::Points;
    "backgammon", "medal-home", "medal-home-about", Goal::Wins(1), Motif::Icon(icon::HOUSE);
    "backgammon", "medal-gammon", "medal-gammon-about", Goal::Feat(Feat::Gammon, 1), Motif::Icon(icon::DICES);
    "backgammon", "medal-cube", "medal-cube-about", Goal::Feat(Feat::Cube, 1), Motif::Cube;
    "backgammon", "medal-match", "medal-match-about", Goal::Feat(Feat::Match, 5), Motif::Icon(icon::TROPHY);
    "backgammon", "medal-no-luck", "medal-unaided-about", Goal::Unaided(Level::Hard), Motif::Icon(icon::GEM);

    "", "medal-explorer", "medal-explorer-about", Goal::Course(Course::Variants), Motif::Icon(icon::MAP);
    "yin-yang", "medal-balance", "medal-variant-about", Goal::Wins(3), Motif::Board("Y");
    "desdemona", "medal-grey", "medal-variant-about", Goal::Wins(3), Motif::Board("OG GX");
    "immutables", "medal-steadfast", "medal-variant-about", Goal::Wins(3), Motif::Board("I");
    "mapello", "medal-treasure", "medal-variant-about", Goal::Wins(3), Motif::Board("*.# .X. #.*");
    "black-hole", "medal-orbit", "medal-variant-about", Goal::Wins(3), Motif::Board(".O. X#X .O.");
    "campana", "medal-colours", "medal-variant-about", Goal::Wins(3), Motif::Board("gr by");
    "dominio", "medal-faces", "medal-variant-about", Goal::Wins(3), Motif::Board("rb br");
    "acoso", "medal-siege", "medal-variant-about", Goal::Wins(3), Motif::Board("rgb yKr bgy");
};
