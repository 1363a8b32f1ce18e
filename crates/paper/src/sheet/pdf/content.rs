//! The drawing operators of one page.

use pdf_writer::{Content, Str};

use super::{Subsets, key};
use crate::sheet::canvas::{Run, Shape};
use crate::sheet::layout::{Length, POINT, Point};

/// It adds the glyphs that it uses to `subsets`.
pub fn write(shapes: &[Shape], page_height: Length, subsets: &mut Subsets) -> Vec<u8> {
    let (mut content, unit) = (Content::new(), 1.0 / POINT as f32);
    // A PDF measures in points, from the bottom up.
    content.transform([unit, 0.0, 0.0, -unit, 0.0, (page_height / POINT) as f32]);
    for shape in shapes {
        match shape {
            Shape::Line { ends, thickness } => path(&mut content, ends, *thickness).stroke(),
            Shape::Polygon { corners, thickness, is_filled: true } => {
                path(&mut content, corners, *thickness).close_fill_nonzero_and_stroke()
            }
            Shape::Polygon { corners, thickness, is_filled: false } => {
                path(&mut content, corners, *thickness).close_and_stroke()
            }
            Shape::Patches { areas, is_white } => {
                content.save_state().set_fill_gray(f32::from(*is_white));
                for it in areas {
                    content.rect(it.left as f32, it.top as f32, it.width as f32, it.height as f32);
                }
                content.fill_nonzero().restore_state()
            }
            Shape::Text(run) => text(&mut content, run, subsets),
        };
    }
    content.finish().into_vec()
}

fn path<'a>(content: &'a mut Content, points: &[Point], thickness: Length) -> &'a mut Content {
    content.set_line_width(thickness as f32);
    for (index, &[x, y]) in points.iter().enumerate() {
        let go = if index == 0 { Content::move_to } else { Content::line_to };
        go(content, x as f32, y as f32);
    }
    content
}

fn text<'a>(content: &'a mut Content, run: &Run, subsets: &mut Subsets) -> &'a mut Content {
    let &Run { font, size: [across, down], start: [left, baseline], .. } = run;
    let subset = subsets.entry(font).or_default();
    let codes: Vec<u8> = run.glyphs.iter().flat_map(|&it| subset.add(it).to_be_bytes()).collect();
    let matrix = [across, 0, 0, -down, left, baseline].map(|length| length as f32);
    content.begin_text().set_text_matrix(matrix);
    content.set_font(key(font), 1.0).show(Str(&codes)).end_text()
}
