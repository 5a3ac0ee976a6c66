//! The `image` format: PNG, BMP or GIF, read back to the tiles that were drawn.
//!
//! We write a PNG of one pixel a tile, with a note in it that says so. Without that note a maze
//! with no outer wall would be cropped, and one with thick walls scaled down.

mod marks;
mod note;
pub(crate) mod pixels;

use std::io::{self, Write};

use image::ImageDecoder;
use mazelab_grid::Maze;

use self::note::Note;
use self::pixels::Pixels;
use crate::detect::scale;
use crate::draft::Draft;
use crate::error::Fault;
use crate::{Format, ReadOptions};

pub(crate) fn has_signature(bytes: &[u8]) -> bool {
    // "BM" alone could begin a title, so the size of the header that follows must be small.
    matches!(bytes, [0x89, b'P', b'N', b'G', ..] | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..])
        || (bytes.starts_with(b"BM") && bytes.get(15..18) == Some(&[0; 3]))
}

/// The most bytes that an image with this beginning can have.
pub(crate) fn check_head(head: &[u8]) -> Result<u64, Fault> {
    // Room for the later frames of an animation, and for what editors store beside the pixels.
    const SPARE: u64 = 64 << 20;
    match pixels::open(head) {
        Ok(decoder) => Ok(2 * decoder.total_bytes() + SPARE),
        // A colour profile can push the end of the header past the head.
        Err(_) => Ok(SPARE),
    }
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Draft, Fault> {
    let note = Note::find(bytes).filter(|_| options.wall.is_none());
    let pixels = Pixels::decode(bytes, note.is_some())?;
    if let Some(note) = note {
        return note.read(&pixels);
    }
    let scale::Found { grid, tiling, guesses } = scale::find(&pixels, options)?;
    let mut draft = Draft { guesses, ..Draft::new(Format::Image, grid) };
    marks::add(pixels, &tiling, &mut draft, options)?;
    Ok(draft)
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    const PALETTE: [[u8; 3]; 4] = [[0, 0, 0], [255, 255, 255], [0, 200, 0], [255, 0, 0]];
    let grid = maze.grid();
    let floor = (0..grid.rows()).flat_map(|row| grid.row(row));
    let mut indices = Vec::from_iter(floor.map(|&is_floor| u8::from(is_floor)));
    for (pos, index) in maze.goal_positions().map(|goal| (goal, 3)).chain([(maze.start_pos(), 2)]) {
        indices[pos.row * grid.cols() + pos.col] = index;
    }
    let (width, height) = (grid.cols() as u32, grid.rows() as u32);
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.as_flattened());
    encoder.add_text_chunk(note::KEY.to_owned(), format!("{width}x{height}"))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    Ok(writer.finish()?)
}
