//! Parts that screens share. They take props, and read no state of the app.

pub mod board;
mod button;
mod choice;
mod family;
mod handover;
mod icon;
pub mod keys;
mod layout;
mod notice_bar;
mod picker;
mod pictures;
mod reasoning;
mod rules;
mod share;
mod sheet;
mod story;
mod transforms;
mod ways;
mod week;

pub use button::*;
pub use choice::*;
pub use family::*;
pub use handover::*;
pub use icon::*;
pub use layout::*;
pub use notice_bar::*;
pub use picker::*;
pub use pictures::*;
pub use reasoning::*;
pub use rules::*;
pub use share::*;
pub use sheet::*;
pub use story::*;
pub use transforms::*;
pub use week::*;
