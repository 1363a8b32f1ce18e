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

    /// The point between the first two fingers of a pinch, and their distance.
    pub fn grip(&self) -> Option<([f64; 2], f64)> {
        let [Finger { at: one, .. }, Finger { at: other, .. }, ..] = self.down[..] else {
            return None;
        };
        let distance = (one[0] - other[0]).hypot(one[1] - other[1]).max(1.0);
        self.is_pinch.then_some(([0, 1].map(|axis| one[axis].midpoint(other[axis])), distance))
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
        assert_eq!(fingers.grip(), Some(([87.5, 0.0], 65.0)));
        fingers.lift(2);
        assert!(fingers.is_pinch());
        fingers.press(3, [0.0, 0.0], true);
        assert!(!fingers.is_pinch() && !fingers.are_several());
    }
}
