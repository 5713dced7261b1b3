//! Dead keys and the Compose key, by the locale's table and the user's `~/.XCompose`.

use std::env;
use std::ffi::{CStr, CString};
use std::ptr::NonNull;

use xkbcommon_dl::{
    keysyms, xkb_compose_compile_flags, xkb_compose_feed_result, xkb_compose_state,
    xkb_compose_state_flags, xkb_compose_status, xkb_context_flags, xkb_log_level,
    xkbcommon_compose_option, xkbcommon_option,
};

/// It has every sequence of the Latin alphabets, for a locale with no table.
const USUAL_LOCALE: &CStr = c"en_US.UTF-8";

pub enum Composing {
    No,
    UnderWay,
    Done(String),
}

#[derive(Default)]
pub struct Composer {
    /// Made at the first dead key, since reading the table would slow the start. It is never freed.
    state: Option<NonNull<xkb_compose_state>>,
}

impl Composer {
    pub fn feed(&mut self, symbol: u32) -> Composing {
        let is_dead = (keysyms::dead_grave..=keysyms::dead_longsolidusoverlay).contains(&symbol);
        if self.state.is_none() && (is_dead || symbol == keysyms::Multi_key) {
            self.state = load();
        }
        let Some((state, library)) = self
            .state
            .and_then(|it| Some((it.as_ptr(), xkbcommon_compose_option()?)))
        else {
            return Composing::No;
        };
        let mut text = [0_u8; 256];
        // SAFETY: the state is live, and the library writes at most the length that it is given.
        unsafe {
            // Shift and the like leave the sequence as it is.
            if (library.xkb_compose_state_feed)(state, symbol)
                == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED
            {
                return Composing::No;
            }
            match (library.xkb_compose_state_get_status)(state) {
                xkb_compose_status::XKB_COMPOSE_COMPOSING => return Composing::UnderWay,
                xkb_compose_status::XKB_COMPOSE_COMPOSED => (library.xkb_compose_state_get_utf8)(
                    state,
                    text.as_mut_ptr().cast(),
                    text.len(),
                ),
                // A key that fits no sequence does what it always does.
                _ => return Composing::No,
            };
        }
        let text = CStr::from_bytes_until_nul(&text).unwrap_or_default();
        Composing::Done(text.to_string_lossy().into_owned())
    }
}

fn load() -> Option<NonNull<xkb_compose_state>> {
    let (common, compose) = (xkbcommon_option()?, xkbcommon_compose_option()?);
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|it| !it.is_empty()))
        .and_then(|name| CString::new(name).ok());
    // SAFETY: every pointer is checked before it is passed on, and the names end in a zero.
    unsafe {
        let flags = xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES;
        let context = NonNull::new((common.xkb_context_new)(flags))?.as_ptr();
        (common.xkb_context_set_log_level)(context, xkb_log_level::XKB_LOG_LEVEL_CRITICAL);
        let mut locales = locale.as_deref().into_iter().chain([USUAL_LOCALE]);
        let table = locales.find_map(|locale| {
            NonNull::new((compose.xkb_compose_table_new_from_locale)(
                context,
                locale.as_ptr(),
                xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS,
            ))
        })?;
        let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
        NonNull::new((compose.xkb_compose_state_new)(table.as_ptr(), flags))
    }
}
