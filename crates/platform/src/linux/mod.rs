//! What winit 0.30 does not pass on from Linux's display servers.

mod drops;
mod exposures;

pub use drops::WaylandDrops;
pub use exposures::Exposures;
