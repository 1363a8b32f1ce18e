//! The valid ways to finish a line: the one interface through which the solver asks about them.
//!
//! A short line looks them up in a [`Catalog`]. A longer one has too many for that, and works
//! them out from its [`runs`]; so does a line with signs.

mod catalog;
mod line_set;
mod runs;

pub(crate) use catalog::Catalog;
pub(crate) use line_set::LineSet;

use crate::Digit;
use crate::line::{Line, Span, positions};
use crate::sign::LineSigns;

/// The valid lines that hold every digit of `line`, but for some that are excluded.
#[derive(Clone, Copy)]
pub(crate) struct Completions<'a> {
    pub line: Line,
    pub span: Span,
    pub source: Source<'a>,
}

/// Where the answers come from, with the lines that are excluded.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Catalog(&'static Catalog, &'a LineSet),
    /// Those that break one of the signs, and those of these lines that are full.
    Runs(LineSigns, &'a [Line]),
}

impl Completions<'_> {
    /// The digits on which all of them agree; `None` if there are none.
    pub fn agreement(self) -> Option<Line> {
        match self.source {
            Source::Catalog(catalog, excluded) => catalog.agreement(self.line, excluded),
            Source::Runs(signs, excluded) => runs::agreement(self.line, self.span, signs, excluded),
        }
    }

    pub fn count(self) -> usize {
        match self.source {
            Source::Catalog(catalog, excluded) => catalog.count(self.line, excluded),
            Source::Runs(signs, excluded) => runs::count(self.line, self.span, signs, excluded),
        }
    }

    /// The one that comes after `skipped` others in the order of their text.
    pub fn nth(mut self, mut skipped: usize) -> Line {
        if let Source::Catalog(catalog, excluded) = self.source {
            return catalog.completions(self.line, excluded).nth(skipped).unwrap_or_default();
        }
        for position in positions(self.line.vacant(self.span)) {
            let [zero, one] = self.split_at(position);
            (self, skipped) =
                skipped.checked_sub(zero.count()).map_or((zero, skipped), |n| (one, n));
        }
        self.line
    }

    /// All of them, in the order of their text.
    pub fn list(self) -> Vec<Line> {
        if let Source::Catalog(catalog, excluded) = self.source {
            return catalog.completions(self.line, excluded).collect();
        }
        let Some(line) = self.agreement() else { return Vec::new() };
        match positions(line.vacant(self.span)).next() {
            Some(position) => Self { line, ..self }.split_at(position).map(Self::list).concat(),
            None => vec![line],
        }
    }

    /// Those with a 0 at an empty position, and those with a 1.
    fn split_at(self, position: usize) -> [Self; 2] {
        Digit::BOTH.map(|digit| Self { line: self.line | Line::of(digit, 1 << position), ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Random, Size};

    #[test]
    fn the_catalog_and_the_runs_give_the_same_answers() {
        let mut random = Random::from_seed(1);
        for span in (Size::MIN_SIDE..).map(Span::of).take_while(|&it| Catalog::of(it).is_some()) {
            let catalog = Catalog::of(span).unwrap();
            let valid: Vec<Line> = catalog.completions(Line::EMPTY, &LineSet::EMPTY).collect();
            for _ in 0..400 {
                let mut mask = || random.below(1 << span.len()) as u32;
                let line = Line::full(mask(), span).within(mask() & mask());
                let mut fitting: Vec<Line> = catalog.completions(line, &LineSet::EMPTY).collect();
                random.shuffle(&mut fitting);
                fitting.truncate(random.below(5));
                let other = random.pick(&valid).filter(|it| !fitting.contains(it));
                let excluded =
                    [&fitting[..], &[line.within(1)], other.copied().as_slice()].concat();
                let mut set = LineSet::EMPTY;
                excluded.iter().filter(|it| it.is_full(span)).for_each(|&it| {
                    set.insert(catalog.entry(it).unwrap());
                });

                let [listed, counted] =
                    [Source::Catalog(catalog, &set), Source::Runs(LineSigns::NONE, &excluded)]
                        .map(|source| Completions { line, span, source });
                let answers = |it: Completions| {
                    let middle = (it.count() > 0).then(|| it.nth(it.count() / 2));
                    (it.agreement(), it.count(), it.list(), middle)
                };
                assert_eq!(answers(listed), answers(counted), "{line:?} without {excluded:?}");
            }
        }
    }

    #[test]
    fn twenty_cells_make_8196_valid_lines() {
        let all = Completions {
            line: Line::EMPTY,
            span: Span::of(20),
            source: Source::Runs(LineSigns::NONE, &[]),
        };
        assert_eq!((all.count(), all.list().len()), (8196, 8196));
    }
}
