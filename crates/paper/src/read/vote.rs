//! Putting unlike measures on one scale.

/// A measure that tells two kinds of thing apart.
pub struct Measure {
    /// Its value halfway between the two kinds.
    pub middling: f32,
    /// The step from there to where it plainly shows the kind that is sought.
    pub plain: f32,
}

impl Measure {
    /// 1 or more where it plainly shows that kind, and -1 or less for the other.
    pub fn score(&self, value: f32) -> f32 {
        (value - self.middling) / self.plain
    }

    /// The same, where no measure may outweigh another.
    pub fn vote(&self, value: f32) -> f32 {
        self.score(value).clamp(-1.0, 1.0)
    }
}
