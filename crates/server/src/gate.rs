//! How many connections there may be, and how fast they may ask.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

/// The messages of one connection: a second, and at once.
const MESSAGES: [u32; 2] = [50, 200];

pub(crate) struct Gate {
    most: u32,
    per_address: u32,
    /// How many are in, and how many from each address.
    inside: Mutex<(u32, HashMap<IpAddr, u32>)>,
    errands: DefaultKeyedRateLimiter<IpAddr>,
}

/// One connection's place, until it is dropped.
pub(crate) struct Pass {
    gate: Arc<Gate>,
    address: IpAddr,
    messages: DefaultDirectRateLimiter,
}

fn quota([rate, burst]: [u32; 2]) -> Quota {
    let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_second(positive(rate)).allow_burst(positive(burst))
}

impl Gate {
    pub(crate) fn new(most: u32, per_address: u32) -> Arc<Gate> {
        let errands = RateLimiter::keyed(quota([per_address.div_ceil(2), 4 * per_address]));
        Arc::new(Gate {
            most,
            per_address,
            inside: Mutex::default(),
            errands,
        })
    }

    fn inside(&self) -> MutexGuard<'_, (u32, HashMap<IpAddr, u32>)> {
        self.inside.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn admit(self: &Arc<Gate>, address: IpAddr) -> Option<Pass> {
        // One household has a whole /64.
        let address = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let (all, each) = &mut *self.inside();
        if *all >= self.most || each.get(&address) >= Some(&self.per_address) {
            return None;
        }
        *all += 1;
        *each.entry(address).or_default() += 1;
        if self.errands.len() > 2 * self.most as usize {
            self.errands.retain_recent();
        }
        Some(Pass {
            gate: self.clone(),
            address,
            messages: RateLimiter::direct(quota(MESSAGES)),
        })
    }

    pub(crate) fn count(&self) -> u32 {
        self.inside().0
    }
}

impl Pass {
    pub(crate) fn allows_message(&self) -> bool {
        self.messages.check().is_ok()
    }

    /// An errand is a request that searches the database. An address has its share of them.
    pub(crate) fn allows_errand(&self) -> bool {
        self.gate.errands.check_key(&self.address).is_ok()
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (all, each) = &mut *self.gate.inside();
        *all -= 1;
        if let Some(count @ 2..) = each.remove(&self.address) {
            each.insert(self.address, count - 1);
        }
    }
}
