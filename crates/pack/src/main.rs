//! A plain host compresses nothing, and not every browser can unpack Brotli for a script. So the site
//! stores its large files packed, and brings its own decoder.
//!
//! Built for the desktop, this packs standard input at the quality that its argument gives, from 0 to
//! 11. Built for wasm, it is the decoder.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let quality = std::env::args()
        .nth(1)
        .ok_or("give a quality from 0 to 11")?;
    let settings = brotli::enc::BrotliEncoderParams {
        quality: quality.parse()?,
        lgwin: 24,
        ..Default::default()
    };
    brotli::BrotliCompress(&mut std::io::stdin(), &mut std::io::stdout(), &settings)?;
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}

/// What was packed, or nothing if it is damaged.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    // Growing would hold two copies for a moment.
    let mut content = Vec::with_capacity(8 * packed.len());
    brotli_decompressor::BrotliDecompress(&mut packed, &mut content).ok()?;
    Some(content)
}
