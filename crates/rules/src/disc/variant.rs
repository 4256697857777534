//! The games of the family and their options, by name.

/// One of the disc games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The classic game.
    Reversi,
    /// Four fixed discs count as either side's.
    YinYang,
    /// A flanked disc turns grey before it changes sides.
    Desdemona,
    /// Each player has two discs that keep their colour.
    Immutables,
    /// Played on a map with walls, bonuses and jokers.
    Mapello,
    /// Played on a map with walls.
    BlackHole,
    /// Four colours on 10×10, of which one counts.
    Campana,
    /// Players own a colour, but score a face.
    Dominio,
    /// A die picks the colour, and the aim is to surround a king.
    Acoso,
}

impl Variant {
    /// Every game, in the order of a menu.
    pub const ALL: [Variant; 9] = [
        Variant::Reversi,
        Variant::YinYang,
        Variant::Desdemona,
        Variant::Immutables,
        Variant::Mapello,
        Variant::BlackHole,
        Variant::Campana,
        Variant::Dominio,
        Variant::Acoso,
    ];

    /// The name used in files, links and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Reversi => "reversi",
            Variant::YinYang => "yin-yang",
            Variant::Desdemona => "desdemona",
            Variant::Immutables => "immutables",
            Variant::Mapello => "mapello",
            Variant::BlackHole => "black-hole",
            Variant::Campana => "campana",
            Variant::Dominio => "dominio",
            Variant::Acoso => "acoso",
        }
    }

    /// The options that this game takes, in the order in which a name lists them.
    pub const fn options(self) -> &'static [GameOption] {
        use GameOption::*;
        match self {
            Variant::Reversi => &[Tournament],
            Variant::Campana => &[Green, Blue, Yellow, EitherFace, Pairs],
            Variant::Dominio => &[ByFace, ByColour],
            Variant::Acoso => &[Restless, Orthogonal, Pairs],
            _ => &[],
        }
    }

    /// Whether this game is played on a [`Map`](super::Map).
    pub const fn takes_map(self) -> bool {
        self.default_map().is_some()
    }

    /// The name of the built-in map that this game uses unless given another.
    pub(super) const fn default_map(self) -> Option<&'static str> {
        match self {
            Variant::YinYang => Some("yin-yang"),
            Variant::Mapello => Some("rule-book"),
            Variant::BlackHole => Some("black-hole"),
            _ => None,
        }
    }
}

/// A change to a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GameOption {
    /// Reversi: the winner also scores the empty squares.
    Tournament,
    /// Campaña: green counts instead of red.
    Green,
    /// Campaña: blue counts instead of red.
    Blue,
    /// Campaña: yellow counts instead of red.
    Yellow,
    /// Campaña: a disc may be placed either face up.
    EitherFace,
    /// Campaña and Acoso: four seats, two to a side.
    Pairs,
    /// Dominio: any disc with the same face closes a line.
    ByFace,
    /// Dominio: lines go by colour, whatever the faces.
    ByColour,
    /// Acoso: the king steps after every colour turn.
    Restless,
    /// Acoso: only the four orthogonal squares around a king count.
    Orthogonal,
}

impl GameOption {
    /// The name that follows a `+` in a game's name.
    pub const fn name(self) -> &'static str {
        match self {
            GameOption::Tournament => "tournament",
            GameOption::Green => "green",
            GameOption::Blue => "blue",
            GameOption::Yellow => "yellow",
            GameOption::EitherFace => "either-face",
            GameOption::Pairs => "pairs",
            GameOption::ByFace => "by-face",
            GameOption::ByColour => "by-colour",
            GameOption::Restless => "restless",
            GameOption::Orthogonal => "orthogonal",
        }
    }

    /// Whether the two options settle the same question differently, so that a game cannot have both.
    pub fn conflicts_with(self, other: GameOption) -> bool {
        use GameOption::*;
        const RIVALS: [&[GameOption]; 2] = [&[Green, Blue, Yellow, Pairs], &[ByFace, ByColour]];
        self != other
            && RIVALS
                .iter()
                .any(|group| group.contains(&self) && group.contains(&other))
    }
}
