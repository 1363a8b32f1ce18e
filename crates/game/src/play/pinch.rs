//! Tells a pinch, which writes nothing, from quick taps that overlap.

/// How far, in pixels, one of several fingers may roll and still be a tap.
const ROLL: f64 = 12.0;

/// The fingers on the whole screen, since one of a pinch may be beside the board.
#[derive(Clone, Debug, Default)]
pub struct Fingers {
    down: Vec<Finger>,
    is_pinch: bool,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i32,
    /// Where it was when the latest finger came down.
    from: [f64; 2],
    at: [f64; 2],
}

impl Fingers {
    /// A pinch lasts until a finger comes down alone.
    pub fn press(&mut self, id: i32, at: [f64; 2], is_alone: bool) {
        if is_alone {
            *self = Self::default();
        }
        self.down.iter_mut().for_each(|finger| finger.from = finger.at);
        self.down.push(Finger { id, from: at, at });
    }

    pub fn slide(&mut self, id: i32, to: [f64; 2]) {
        let are_several = self.are_several();
        if let Some(Finger { from, at, .. }) = self.down.iter_mut().find(|it| it.id == id) {
            *at = to;
            self.is_pinch |= are_several && (to[0] - from[0]).hypot(to[1] - from[1]) > ROLL;
        }
    }

    pub fn lift(&mut self, id: i32) {
        self.down.retain(|finger| finger.id != id);
    }

    pub fn are_several(&self) -> bool {
        self.down.len() > 1
    }

    pub fn is_pinch(&self) -> bool {
        self.is_pinch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_slide_beside_another_finger_is_a_pinch() {
        let mut fingers = Fingers::default();
        fingers.press(1, [0.0, 0.0], true);
        fingers.slide(1, [50.0, 0.0]);
        fingers.press(2, [100.0, 0.0], false);
        fingers.slide(1, [55.0, 0.0]);
        assert!(!fingers.is_pinch());
        fingers.slide(2, [120.0, 0.0]);
        fingers.lift(2);
        assert!(fingers.is_pinch());
        fingers.press(3, [0.0, 0.0], true);
        assert!(!fingers.is_pinch() && !fingers.are_several());
    }
}
