//! The turtle, seen from above.

use mazelab_grid::Dir;

use crate::canvas::{Canvas, Point};
use crate::colour::turtle::{PLATE, SHELL, SKIN, TRIED};

/// Draws it `size` long. Its legs swing the other way when `is_odd_step`.
pub(super) fn draw(
    canvas: &mut impl Canvas,
    at: Point,
    size: f32,
    heading: Dir,
    is_odd_step: bool,
) {
    let (down, right) = (heading.delta().0 as f32 * size, heading.delta().1 as f32 * size);
    let place = |ahead: f32, aside: f32| {
        (at.0 + ahead * right - aside * down, at.1 + ahead * down + aside * right)
    };
    for side in [-1.0, 1.0] {
        let swing = if is_odd_step { 0.05 * side } else { -0.05 * side };
        canvas.line(
            &[place(0.12, 0.16 * side), place(0.22 + swing, 0.33 * side)],
            0.15 * size,
            SKIN,
        );
        let hind = [place(-0.16, 0.14 * side), place(-0.29 - swing, 0.28 * side)];
        canvas.line(&hind, 0.14 * size, SKIN);
    }
    canvas.line(&[place(-0.3, 0.0), place(-0.43, 0.0)], 0.06 * size, SKIN);
    canvas.line(&[place(0.25, 0.0), place(0.39, 0.0)], 0.23 * size, SKIN);
    canvas.line(&[place(0.02, 0.0), place(-0.07, 0.0)], 0.56 * size, SHELL);
    canvas.dot(place(-0.025, 0.0), 0.17 * size, PLATE);
    for plate in 0..6 {
        let (aside, ahead) = (plate as f32 * std::f32::consts::FRAC_PI_3).sin_cos();
        canvas.dot(place(0.21 * ahead - 0.025, 0.18 * aside), 0.12 * size, PLATE);
    }
    for side in [-0.06, 0.06] {
        canvas.dot(place(0.42, side), 0.055 * size, TRIED);
    }
}
