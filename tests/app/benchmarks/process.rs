//! What Linux says of this process.

use std::alloc::System;
use std::fs;
use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

/// Counts what Rust code has allocated. The software driver, which is C, shares the process's heap.
#[global_allocator]
static HEAP: cap::Cap<System> = cap::Cap::new(System, usize::MAX);

/// The time for which this thread has had a core.
pub(crate) fn thread_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap()
}

/// The same for all the threads together.
pub(crate) fn process_time() -> Duration {
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap()
}

/// The time since the kernel started this process, to a hundredth of a second.
pub(crate) fn age() -> Duration {
    let status = fs::read_to_string("/proc/self/stat").unwrap();
    let started = status
        .rsplit_once(") ")
        .unwrap()
        .1
        .split(' ')
        .nth(19)
        .unwrap();
    let now: Duration = clock_gettime(ClockId::Boottime).try_into().unwrap();
    now - Duration::from_millis(10 * started.parse::<u64>().unwrap())
}

/// In millions of bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Memory {
    /// What the game, Bevy and wgpu have allocated and not freed.
    pub heap: f64,
    /// The resident part of the program's file.
    pub program: f64,
    /// All that is resident.
    pub whole: f64,
}

impl Memory {
    pub(crate) fn now() -> Memory {
        let heap = HEAP.allocated() as f64 * 1e-6;
        let mut memory = Memory {
            heap,
            ..Memory::default()
        };
        let (program, mut in_program) = (std::env::current_exe().unwrap(), false);
        for line in fs::read_to_string("/proc/self/smaps").unwrap().lines() {
            let mut words = line.split_whitespace();
            match words.next() {
                Some("Rss:") => {
                    let size = words.next().unwrap().parse::<f64>().unwrap() * 1024e-6;
                    memory.whole += size;
                    memory.program += if in_program { size } else { 0.0 };
                }
                Some(field) if field.ends_with(':') => {}
                _ => in_program = line.contains(&*program.to_string_lossy()),
            }
        }
        memory
    }
}
