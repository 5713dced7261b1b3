//! Sound through PulseAudio (which PipeWire also speaks), or else ALSA.
//!
//! Both are loaded at run time, since every crate for them needs a `-dev` package to build.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use libloading::Library;

use super::RATE;

type Handle = *mut c_void;
type Text = *const c_char;

const LATENCY_MS: u32 = 40;

// SAFETY: these system libraries are made to be loaded, and are never unloaded.
static PULSE: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libpulse-simple.so.0") }.ok());
static ALSA: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

/// Returns when the sound has been heard.
pub fn play(samples: &[f32]) {
    let scaled = samples
        .iter()
        .map(|sample| (sample * f32::from(i16::MAX)) as i16);
    let bytes: Vec<u8> = scaled.flat_map(i16::to_le_bytes).collect();
    through_pulse(&bytes).or_else(|| through_alsa(&bytes));
}

fn through_pulse(bytes: &[u8]) -> Option<()> {
    const PLAYBACK: c_int = 1;
    const SIGNED_16_LE: c_int = 3;
    const DEFAULT: u32 = u32::MAX;
    #[repr(C)]
    struct Format {
        encoding: c_int,
        rate: u32,
        channels: u8,
    }
    type New = unsafe extern "C" fn(
        Text,
        Text,
        c_int,
        Text,
        Text,
        &Format,
        Handle,
        &[u32; 5],
        *mut c_int,
    ) -> Handle;
    type Write = unsafe extern "C" fn(Handle, *const u8, usize, *mut c_int) -> c_int;
    type Drain = unsafe extern "C" fn(Handle, *mut c_int) -> c_int;

    let pulse = PULSE.as_ref()?;
    let format = Format {
        encoding: SIGNED_16_LE,
        rate: RATE,
        channels: 1,
    };
    // The second is how many bytes to buffer, by default two seconds' worth.
    let buffering = [
        DEFAULT,
        2 * RATE * LATENCY_MS / 1000,
        DEFAULT,
        DEFAULT,
        DEFAULT,
    ];
    // SAFETY: the types are those of `pulse/simple.h`, which allows each null passed here, and
    // the stream is used only between its creation and its freeing.
    unsafe {
        let (new, write) = (
            pulse.get::<New>(b"pa_simple_new").ok()?,
            pulse.get::<Write>(b"pa_simple_write").ok()?,
        );
        let drain = pulse.get::<Drain>(b"pa_simple_drain").ok()?;
        let free = pulse
            .get::<unsafe extern "C" fn(Handle)>(b"pa_simple_free")
            .ok()?;
        let (program, purpose) = (c"Tabiya".as_ptr(), c"Game sounds".as_ptr());
        let stream = new(
            null(),
            program,
            PLAYBACK,
            null(),
            purpose,
            &format,
            null_mut(),
            &buffering,
            null_mut(),
        );
        (!stream.is_null()).then(|| {
            write(stream, bytes.as_ptr(), bytes.len(), null_mut());
            drain(stream, null_mut());
            free(stream);
        })
    }
}

fn through_alsa(bytes: &[u8]) -> Option<()> {
    const PLAYBACK: c_int = 0;
    const SIGNED_16_LE: c_int = 2;
    const INTERLEAVED: c_int = 3;
    type Open = unsafe extern "C" fn(*mut Handle, Text, c_int, c_int) -> c_int;
    type Configure =
        unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
    type Write = unsafe extern "C" fn(Handle, *const u8, c_ulong) -> c_long;
    type Finish = unsafe extern "C" fn(Handle) -> c_int;
    /// Takes the place of ALSA's own handler, which prints a page when there is no device.
    extern "C" fn ignore_error() {}

    let alsa = ALSA.as_ref()?;
    // SAFETY: the types are those of `alsa/pcm.h`, a C caller cleans up the arguments that
    // `ignore_error` leaves unread, and the device is used only while it is open.
    unsafe {
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(b"snd_lib_error_set_handler")
            .ok()?(ignore_error);
        let (open, write) = (
            alsa.get::<Open>(b"snd_pcm_open").ok()?,
            alsa.get::<Write>(b"snd_pcm_writei").ok()?,
        );
        let configure = alsa.get::<Configure>(b"snd_pcm_set_params").ok()?;
        let (drain, close) = (
            alsa.get::<Finish>(b"snd_pcm_drain").ok()?,
            alsa.get::<Finish>(b"snd_pcm_close").ok()?,
        );
        let mut device = null_mut();
        (open(&mut device, c"default".as_ptr(), PLAYBACK, 0) >= 0).then(|| {
            if configure(
                device,
                SIGNED_16_LE,
                INTERLEAVED,
                1,
                RATE,
                1,
                LATENCY_MS * 1000,
            ) >= 0
            {
                write(device, bytes.as_ptr(), (bytes.len() / 2) as c_ulong);
                drain(device);
            }
            close(device);
        })
    }
}
