//! Images that are painted by a function, at once or a part at a time.

/// Square sRGB pixels, four bytes each: the mip levels in turn, the largest first.
pub struct Texture {
    /// The side of the largest level, a power of two.
    pub size: u32,
    /// How many mip levels there are.
    pub levels: u32,
    /// The pixels.
    pub data: Vec<u8>,
}

impl Texture {
    /// A texture that has no pixels yet.
    pub fn blank(size: u32) -> Texture {
        Texture {
            size,
            levels: size.ilog2() + 1,
            data: Vec::new(),
        }
    }

    /// Paints a texture from its colour at each `(u, v)` in `0..1`.
    pub fn paint(size: u32, colour: impl Fn(f32, f32) -> [f32; 4]) -> Texture {
        let mut texture = Texture::blank(size);
        texture.paint_on(size * size, colour);
        texture
    }

    /// Whether every pixel of every level is there.
    pub fn is_whole(&self) -> bool {
        self.data.len() >= 4 * self.size.pow(2) as usize
    }

    /// Paints so many more pixels of a texture that is not whole, and the mip levels after the last.
    pub fn paint_on(&mut self, pixels: u32, colour: impl Fn(f32, f32) -> [f32; 4]) {
        let (size, first) = (self.size, self.data.len() as u32 / 4);
        let centre = |index: u32| (index as f32 + 0.5) / size as f32;
        let channels = (first..(first + pixels).min(size * size))
            .flat_map(|pixel| colour(centre(pixel % size), centre(pixel / size)));
        self.data
            .extend(channels.map(|channel| (channel * 255.0 + 0.5) as u8));
        if self.is_whole() {
            self.average_levels();
        }
    }

    fn average_levels(&mut self) {
        let (data, mut start, mut side) = (&mut self.data, 0, self.size as usize);
        while side > 1 {
            let end = data.len();
            for pixel in 0..side * side / 4 {
                let corner = start + 8 * (pixel / (side / 2) * side + pixel % (side / 2));
                for channel in corner..corner + 4 {
                    let sum: u16 = [0, 4, 4 * side, 4 * side + 4]
                        .iter()
                        .map(|step| u16::from(data[channel + step]))
                        .sum();
                    data.push(((sum + 2) / 4) as u8);
                }
            }
            (start, side) = (end, side / 2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_texture_that_is_painted_in_parts_is_the_same() {
        let mut texture = Texture::blank(8);
        while !texture.is_whole() {
            texture.paint_on(7, crate::grain::wood);
        }
        assert_eq!(texture.data, Texture::paint(8, crate::grain::wood).data);
    }

    #[test]
    fn mip_levels_average_the_pixels() {
        let texture = Texture::paint(4, |u, v| [f32::from(u < 0.5), f32::from(v < 0.5), 0.0, 1.0]);
        assert_eq!(texture.data.len(), 4 * (16 + 4 + 1));
        assert_eq!(texture.data[64..72], [255, 255, 0, 255, 0, 255, 0, 255]);
        assert_eq!(texture.data[80..], [128, 128, 0, 255]);
    }
}
