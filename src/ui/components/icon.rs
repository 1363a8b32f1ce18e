//! The icons of the sprite in `index.html`.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IconName {
    Back,
    Calendar,
    Camera,
    Chart,
    Check,
    Close,
    Copy,
    Down,
    Erase,
    Eye,
    Gem,
    Grid,
    Heart,
    Hint,
    Keyboard,
    Learn,
    Menu,
    MirrorAcross,
    MirrorDiagonal,
    MirrorDown,
    Next,
    Paste,
    Pause,
    Pencil,
    Person,
    Play,
    Print,
    Redo,
    Restart,
    Settings,
    Share,
    Trash,
    Turn,
    Undo,
    Warning,
}

impl IconName {
    fn href(self) -> &'static str {
        match self {
            Self::Back => "#icon-back",
            Self::Calendar => "#icon-calendar",
            Self::Camera => "#icon-camera",
            Self::Chart => "#icon-chart",
            Self::Check => "#icon-check",
            Self::Close => "#icon-close",
            Self::Copy => "#icon-copy",
            Self::Down => "#icon-down",
            Self::Erase => "#icon-erase",
            Self::Eye => "#icon-eye",
            Self::Gem => "#icon-gem",
            Self::Grid => "#icon-grid",
            Self::Heart => "#icon-heart",
            Self::Hint => "#icon-hint",
            Self::Keyboard => "#icon-keyboard",
            Self::Learn => "#icon-learn",
            Self::Menu => "#icon-menu",
            Self::MirrorAcross => "#icon-mirror-across",
            Self::MirrorDiagonal => "#icon-mirror-diagonal",
            Self::MirrorDown => "#icon-mirror-down",
            Self::Next => "#icon-next",
            Self::Paste => "#icon-paste",
            Self::Pause => "#icon-pause",
            Self::Pencil => "#icon-pencil",
            Self::Person => "#icon-person",
            Self::Play => "#icon-play",
            Self::Print => "#icon-print",
            Self::Redo => "#icon-redo",
            Self::Restart => "#icon-restart",
            Self::Settings => "#icon-settings",
            Self::Share => "#icon-share",
            Self::Trash => "#icon-trash",
            Self::Turn => "#icon-turn",
            Self::Undo => "#icon-undo",
            Self::Warning => "#icon-warning",
        }
    }
}

/// The control that holds it carries the name.
#[component]
pub fn Icon(name: IconName) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true" viewBox="0 0 24 24">
            <use href=name.href() />
        </svg>
    }
}
