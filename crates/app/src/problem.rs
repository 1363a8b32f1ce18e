//! What can go wrong with storage. Absent, unreadable and out of reach are three different things.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub subject: Subject,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Games,
    Settings,
    Draft,
    Learning,
    Results,
    Favorites,
    OwnPuzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Full,
    /// The browser does not let the app use this storage.
    Blocked,
    Disconnected,
    TimedOut,
    /// The stored value cannot be read, and is set aside.
    Damaged,
    /// A later version of the app wrote it, so it is left as it is.
    Newer,
}

impl Fault {
    /// Whether trying again may help.
    pub fn can_pass(self) -> bool {
        !matches!(self, Self::Damaged | Self::Newer)
    }
}

/// Problems, each once, in the order in which they came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn note(&mut self, subject: Subject, fault: Fault) {
        let problem = Problem { subject, fault };
        if !self.0.contains(&problem) {
            self.0.push(problem);
        }
    }

    /// Takes note of the latest try, which outdates the passing faults of earlier ones.
    pub fn report(&mut self, subject: Subject, fault: Option<Fault>) {
        self.0
            .retain(|it| it.subject != subject || !it.fault.can_pass() || Some(it.fault) == fault);
        if let Some(fault) = fault {
            self.note(subject, fault);
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Problem> + '_ {
        self.0.iter().copied()
    }

    pub fn has_passing(&self, subject: Subject) -> bool {
        self.iter().any(|problem| problem.subject == subject && problem.fault.can_pass())
    }

    /// The first fault that trying again may mend.
    pub fn passing(&self) -> Option<Fault> {
        self.iter().map(|problem| problem.fault).find(|fault| fault.can_pass())
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        let mut all = Self::default();
        for Problem { subject, fault } in problems {
            all.note(subject, fault);
        }
        all
    }
}
