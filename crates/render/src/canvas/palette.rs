//! At most 256 colours, gathered as a picture is drawn.

use crate::colour::Colour;

/// A smooth edge covers a pixel by this many equal shares. More would only swell a GIF.
const SHARES: usize = 5;
/// Mixtures stop being added here, which keeps room for the inks still to come.
const ROOM_FOR_MIXTURES: usize = 216;
/// Mixtures this close look alike.
const ALIKE: u32 = 14;

pub(super) struct Palette {
    colours: Vec<Colour>,
    /// By ink, share and the colour beneath; 0 until first needed.
    mixtures: Vec<u8>,
}

impl Palette {
    /// No pixel ever has this index, so a GIF can use it for "as in the frame before".
    pub(super) const UNUSED: u8 = 0;

    pub(super) fn new(background: Colour) -> Palette {
        Palette { colours: vec![background], mixtures: vec![0; 256 * SHARES * 256] }
    }

    /// Red, green and blue of each index in turn.
    pub(super) fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    pub(super) fn ink(&mut self, colour: Colour) -> u8 {
        match self.colours[1..].iter().position(|&known| known == colour) {
            Some(index) => index as u8 + 1,
            None => self.index(colour, 0, 256),
        }
    }

    /// The colour of a pixel that was `beneath`, once `ink` covers that much of it, from 0 to 1.
    #[inline]
    pub(super) fn mix(&mut self, beneath: u8, ink: u8, coverage: f32) -> u8 {
        match (coverage * SHARES as f32 + 0.5) as usize {
            0 => beneath,
            SHARES.. => ink,
            share => {
                let (beneath, ink) = (usize::from(beneath), usize::from(ink));
                let slot = (ink * SHARES + share) * 256 + beneath;
                if self.mixtures[slot] == Palette::UNUSED {
                    let share = share as f32 / SHARES as f32;
                    let mixture = self.colours[beneath].mixed(self.colours[ink], share);
                    self.mixtures[slot] = self.index(mixture, ALIKE, ROOM_FOR_MIXTURES);
                }
                self.mixtures[slot]
            }
        }
    }

    /// A known colour within `tolerance`, else a new one if there is `room`, else the nearest.
    fn index(&mut self, colour: Colour, tolerance: u32, room: usize) -> u8 {
        let known = self.colours.iter().enumerate().skip(1);
        match known.map(|(index, known)| (known.distance(colour), index)).min() {
            Some((distance, index)) if distance <= tolerance || self.colours.len() >= room => {
                index as u8
            }
            _ => {
                self.colours.push(colour);
                (self.colours.len() - 1) as u8
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::WHITE;

    #[test]
    fn mixtures_leave_room_for_exact_inks() {
        let mut palette = Palette::new(WHITE);
        let inks =
            Vec::from_iter((0..40).map(|i| palette.ink(Colour([i * 6, 255 - i * 5, i % 7 * 40]))));
        for (beneath, ink) in inks.iter().flat_map(|&a| inks.iter().map(move |&b| (a, b))) {
            assert_ne!(palette.mix(beneath, ink, 0.4), Palette::UNUSED);
        }
        let late = palette.ink(Colour([1, 2, 3]));
        assert_eq!(palette.bytes()[3 * usize::from(late)..], [1, 2, 3]);
    }
}
