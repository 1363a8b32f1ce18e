//! One game: its moves, hints and status, and the fingers that play it.

pub mod clock;
pub mod comparison;
pub mod game;
pub mod gesture;
pub mod hint;
pub mod log;
pub mod logged_hint;
pub mod pinch;
pub mod position;
pub mod session;
pub mod status;
pub mod viewport;
pub mod ways;
