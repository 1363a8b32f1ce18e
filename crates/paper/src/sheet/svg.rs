//! Writes a page as an SVG picture. Letters are outlines, so it needs no font and holds no text.

use ttf_parser::OutlineBuilder;

use super::Paper;
use super::canvas::{Run, Shape};
use super::fonts::Fonts;
use super::layout::{self, Area, Length, POINT, Point};

pub fn write(shapes: &[Shape], paper: Paper, fonts: &Fonts) -> String {
    let page @ Area { width, height, .. } = layout::whole_page(paper);
    let element = |shape: &Shape| match shape {
        Shape::Line { ends, thickness } => stroked("polyline", ends, *thickness, false),
        Shape::Polygon { corners, thickness, is_filled } => {
            stroked("polygon", corners, *thickness, *is_filled)
        }
        Shape::Patches { areas, is_white } => patches(areas, *is_white),
        Shape::Text(run) => text(run, fonts),
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}">{}{}</svg>"#,
        width / POINT,
        height / POINT,
        patches(&[page], true),
        String::from_iter(shapes.iter().map(element)),
    )
}

fn stroked(tag: &str, points: &[Point], thickness: Length, is_filled: bool) -> String {
    let points = String::from_iter(points.iter().map(|[x, y]| format!("{x},{y} ")));
    let fill = if is_filled { "black" } else { "none" };
    format!(r#"<{tag} points="{points}" fill="{fill}" stroke="black" stroke-width="{thickness}"/>"#)
}

fn patches(areas: &[Area], is_white: bool) -> String {
    let outline =
        |it: &Area| format!("M{} {}H{}V{}H{0}Z", it.left, it.top, it.right(), it.bottom());
    let fill = if is_white { "white" } else { "black" };
    format!(r#"<path fill="{fill}" d="{}"/>"#, String::from_iter(areas.iter().map(outline)))
}

fn text(run: &Run, fonts: &Fonts) -> String {
    let face = fonts.face(run.font);
    let mut pen = Pen::default();
    for glyph in &run.glyphs {
        face.outline_glyph(glyph.id, &mut pen);
        pen.left += f32::from(face.glyph_hor_advance(glyph.id).unwrap_or(0));
    }
    let [across, down] = run.size.map(|size| size as f32 / f32::from(face.units_per_em()));
    let ([left, baseline], path) = (run.start, pen.path);
    format!(r#"<path transform="matrix({across} 0 0 -{down} {left} {baseline})" d="{path}"/>"#)
}

/// Traces glyphs, in the font's units.
#[derive(Default)]
struct Pen {
    path: String,
    /// Where the glyph that is being traced begins.
    left: f32,
}

impl Pen {
    fn trace(&mut self, command: char, points: &[[f32; 2]]) {
        self.path.push(command);
        self.path.extend(points.iter().map(|[x, y]| format!("{} {y} ", self.left + x)));
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.trace('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.trace('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.trace('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.trace('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.trace('Z', &[]);
    }
}
