//! The addresses of the screens.

use nuleen_engine::{Grid, Tactic, read_link, share_code};
use nuleen_game::Timestamp;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Play,
    /// A shared puzzle: a code or a one-line puzzle, not yet read.
    Shared(String),
    Enter,
    Scores,
    Favorites,
    Collection,
    Daily,
    Settings,
    /// The Mine tab.
    More,
    Learn(Learn),
    Print(Printed),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Learn {
    Home,
    Tutorial,
    Lesson(Tactic),
    Drill(Tactic),
    Review(Reviewed),
    Families,
    Levels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reviewed {
    pub clues: Grid,
    /// It tells one solve of the clues from another. Without it, the latest is meant.
    pub solved_at: Option<Timestamp>,
    /// The stall of that solve to begin at, from 1.
    pub stall: Option<usize>,
}

impl Reviewed {
    pub fn solve(clues: Grid, at: Timestamp) -> Self {
        Self { clues, solved_at: Some(at), stall: None }
    }
}

/// What the Print screen offers first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Printed {
    New,
    Game,
    Own,
    Favorites,
}

const PLAIN: [(&str, Route); 16] = [
    ("", Route::Play),
    ("enter", Route::Enter),
    ("scores", Route::Scores),
    ("favorites", Route::Favorites),
    ("collection", Route::Collection),
    ("daily", Route::Daily),
    ("settings", Route::Settings),
    ("more", Route::More),
    ("learn", Route::Learn(Learn::Home)),
    ("learn/tutorial", Route::Learn(Learn::Tutorial)),
    ("learn/families", Route::Learn(Learn::Families)),
    ("learn/levels", Route::Learn(Learn::Levels)),
    ("print", Route::Print(Printed::New)),
    ("print/game", Route::Print(Printed::Game)),
    ("print/own", Route::Print(Printed::Own)),
    ("print/favorites", Route::Print(Printed::Favorites)),
];

impl Route {
    pub fn parse(hash: &str) -> Self {
        let path = hash.trim_start_matches('#').trim_matches('/');
        if let Some(code) = path.strip_prefix("p/") {
            return Self::Shared(code.to_owned());
        }
        let tactic = |prefix| {
            Tactic::ALL.iter().copied().find(|it| path.strip_prefix(prefix) == Some(it.name()))
        };
        let review = || {
            let mut parts = path.strip_prefix("learn/review/")?.split('/');
            let clues = read_link(&Self::Shared(parts.next()?.to_owned()).hash()).ok()?;
            let solved_at = parts.next().and_then(|at| at.parse().ok());
            let stall = parts.next().and_then(|number| number.parse().ok());
            Some(Learn::Review(Reviewed { clues, solved_at, stall }))
        };
        let learn = || {
            tactic("learn/lesson/").map(Learn::Lesson).or(tactic("learn/drill/").map(Learn::Drill))
        };
        let plain = PLAIN.iter().find(|(known, _)| *known == path).map(|(_, route)| route.clone());
        plain.or_else(|| learn().or_else(review).map(Self::Learn)).unwrap_or(Self::Unknown)
    }

    pub fn hash(&self) -> String {
        match self {
            Self::Shared(code) => format!("#/p/{code}"),
            Self::Learn(Learn::Lesson(tactic)) => format!("#/learn/lesson/{}", tactic.name()),
            Self::Learn(Learn::Drill(tactic)) => format!("#/learn/drill/{}", tactic.name()),
            Self::Learn(Learn::Review(Reviewed { clues, solved_at, stall })) => {
                let at = solved_at.map(|at| format!("/{at}")).unwrap_or_default();
                let stall = stall.map(|number| format!("/{number}")).unwrap_or_default();
                format!("#/learn/review/{}{at}{stall}", share_code(clues))
            }
            _ => format!(
                "#/{}",
                PLAIN.iter().find(|(_, route)| route == self).map_or("", |(path, _)| path)
            ),
        }
    }
}

impl From<Learn> for Route {
    fn from(page: Learn) -> Self {
        Self::Learn(page)
    }
}

#[cfg(test)]
mod tests {
    use nuleen_game::testing::six;

    use super::*;

    #[test]
    fn every_route_reads_back() {
        let learn = [
            Learn::Lesson(Tactic::Gap),
            Learn::Drill(Tactic::Combined),
            Learn::Review(Reviewed { clues: six("01"), solved_at: None, stall: None }),
            Learn::Review(Reviewed::solve(six("1"), 5)),
            Learn::Review(Reviewed { stall: Some(2), ..Reviewed::solve(six("1"), 5) }),
        ];
        let routes = PLAIN.map(|(_, route)| route).into_iter().chain(learn.map(Route::Learn));
        for route in routes.chain([Route::Shared("..0.".into())]) {
            assert_eq!(Route::parse(&route.hash()), route);
        }
        assert_eq!([Route::parse(""), Route::parse("#/daily/")], [Route::Play, Route::Daily]);
        assert_eq!(Route::parse("#/learn/lesson/guessing"), Route::Unknown);
    }
}
