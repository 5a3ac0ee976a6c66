//! The bytes are the pixels of a sound image, which gets them past the decoder to the search
//! for tiles and marks. The first two are its width and its scale.

#![no_main]

use mazelab_formats::{ReadOptions, read_bytes};

/// Blue, green and red: black and white twice as often as two greys, green and red.
const COLOURS: [[u8; 3]; 8] =
    [[0; 3], [255; 3], [0; 3], [255; 3], [90; 3], [170; 3], [0, 200, 0], [0, 0, 255]];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width, scale, ref pixels @ ..] = *bytes else { return };
    let (cols, scale) = (usize::from(width % 32) + 1, usize::from(scale % 4) + 1);
    let (width, height) = (cols * scale, pixels.len() / cols * scale);

    let mut bmp = b"BM".to_vec();
    let one_plane_of_32_bits = 1 | 32 << 16;
    let header =
        [0, 0, 54, 40, width as u32, height as u32, one_plane_of_32_bits, 0, 0, 0, 0, 0, 0];
    bmp.extend(header.into_iter().flat_map(u32::to_le_bytes));
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        bmp.extend(COLOURS[usize::from(pixels[y / scale * cols + x / scale] % 8)]);
        bmp.push(255);
    }
    match read_bytes("fuzz", &bmp, &ReadOptions::default()) {
        Ok(reading) => assert!(reading.maze.grid().cols() <= width),
        Err(error) => assert!(height == 0 || !error.cause().contains("damaged"), "{error}"),
    }
});
