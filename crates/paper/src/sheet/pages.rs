//! Shares the puzzles and their answers out over pages.

use nuleen_engine::Size;

use super::arrangement::{Arrangement, MOST_PER_PAGE};
use super::canvas::{Canvas, Shape};
use super::fonts::Fonts;
use super::layout::Frame;
use super::qr::Qr;
use super::{Entry, Layout, Wording, most_per_page, page, puzzle, rules};

/// There is always a first page.
pub fn draw(
    entries: &[Entry],
    layout: Layout,
    wording: &Wording,
    fonts: &Fonts,
) -> Vec<Vec<Shape>> {
    let sheet = Sheet { entries, layout, wording, fonts };
    let mut pages = sheet.puzzle_pages();
    let with_puzzles = pages.len();
    if layout.answers {
        pages.extend(sheet.answer_pages());
    }
    let (area, count) = (Frame::new(layout.paper, false).footer, pages.len());
    for (index, canvas) in pages.iter_mut().enumerate() {
        let footer = if index < with_puzzles { &wording.footer } else { "" };
        page::draw_footer(canvas, area, footer, index + 1, count);
    }
    pages.into_iter().map(Canvas::finish).collect()
}

struct Sheet<'a> {
    entries: &'a [Entry],
    layout: Layout,
    wording: &'a Wording,
    fonts: &'a Fonts<'a>,
}

impl<'a> Sheet<'a> {
    fn sizes(&self) -> impl Iterator<Item = Size> {
        self.entries.iter().map(|entry| entry.clues.size())
    }

    fn puzzle_pages(&self) -> Vec<Canvas<'a>> {
        let Self { entries, layout: Layout { paper, marks, .. }, wording, .. } = *self;
        let qr_of = |entry: &Entry| Qr::new(wording.address.as_ref()?, &entry.clues);
        let qrs: Vec<Option<Qr>> = entries.iter().map(qr_of).collect();
        let fitting = self.sizes().map(|size| most_per_page(size, paper));
        let per_page = fitting.fold(self.layout.per_page, usize::min).clamp(1, MOST_PER_PAGE);
        let qr_side = qrs.iter().flatten().map(Qr::side).max();
        let arrangement = Arrangement::of_puzzles(paper, per_page, qr_side);
        let tallest = arrangement.tallest(self.sizes());

        let draw_page = |first: usize| {
            let on_page = &entries[first..entries.len().min(first + per_page)];
            let goal_and_rules = if first == 0 { &wording.rules[..] } else { &[] };
            let has_signs = on_page.iter().any(|entry| entry.clues.has_signs());
            let all_rules = goal_and_rules.iter().chain(has_signs.then_some(&wording.signs));
            let all_rules: Vec<&str> = all_rules.map(String::as_str).collect();
            let frame = Frame::new(paper, !all_rules.is_empty());
            let mut canvas = Canvas::new(self.fonts);
            page::draw_title(&mut canvas, frame.title, &wording.title, wording.name_line.as_ref());
            rules::draw(&mut canvas, frame.rules, &all_rules);
            page::draw_divider(&mut canvas, frame.rules);
            for (slot, entry) in on_page.iter().enumerate() {
                let place = arrangement.place(frame.body, slot, entry.clues.size(), tallest);
                puzzle::draw(&mut canvas, &place, first + slot + 1, entry, marks);
                if let Some(qr) = &qrs[first + slot] {
                    qr.draw(&mut canvas, place.qr);
                }
            }
            canvas
        };
        (0..entries.len().max(1)).step_by(per_page).map(draw_page).collect()
    }

    fn answer_pages(&self) -> Vec<Canvas<'a>> {
        let Self { layout: Layout { paper, marks, .. }, wording, .. } = *self;
        let largest = self.sizes().max_by_key(|size| size.longest()).unwrap_or(Size::SIX);
        let arrangement = Arrangement::of_answers(paper, largest);
        let tallest = arrangement.tallest(self.sizes());
        let frame = Frame::new(paper, false);
        let draw_page = |(index, on_page): (usize, &[Entry])| {
            let mut canvas = Canvas::new(self.fonts);
            page::draw_title_of_answers(&mut canvas, frame.title, &wording.title, &wording.answers);
            page::draw_divider(&mut canvas, frame.title);
            for (slot, entry) in on_page.iter().enumerate() {
                let place = arrangement.place(frame.body, slot, entry.clues.size(), tallest);
                let number = index * arrangement.per_page + slot + 1;
                puzzle::draw_answer(&mut canvas, &place, number, entry, marks);
            }
            canvas
        };
        self.entries.chunks(arrangement.per_page).enumerate().map(draw_page).collect()
    }
}
