//! What a window manager would do for Tabiya's window.

use x11rb::protocol::xproto::{self, AtomEnum, ConfigureWindowAux, ConnectionExt as _, InputFocus};

use super::desktop::{Xvfb, wait_for};

const TITLE: &str = "Tabiya";

pub struct Window(pub xproto::Window);

impl Window {
    /// Waits for the window and gives it the keyboard. It goes to the screen's top left corner, so
    /// that a point in the window is the same point on the screen.
    pub fn adopt(xvfb: &Xvfb) -> Self {
        let window = wait_for(|| {
            let mut windows = xvfb.visible_windows().into_iter().map(Self);
            windows
                .find(|window| window.title(xvfb).ends_with(TITLE))
                .ok_or_else(|| format!("no window is titled {TITLE}"))
        });
        window.configure(xvfb, &ConfigureWindowAux::new().x(0).y(0));
        let focus =
            xvfb.connection
                .set_input_focus(InputFocus::PARENT, window.0, x11rb::CURRENT_TIME);
        focus
            .expect("Xvfb is running")
            .check()
            .expect("the window takes the focus");
        window
    }

    pub fn resize(&self, xvfb: &Xvfb, (width, height): (u32, u32)) {
        self.configure(xvfb, &ConfigureWindowAux::new().width(width).height(height));
    }

    fn configure(&self, xvfb: &Xvfb, change: &ConfigureWindowAux) {
        let request = xvfb.connection.configure_window(self.0, change);
        request
            .expect("Xvfb is running")
            .check()
            .expect("the window exists");
    }

    fn title(&self, xvfb: &Xvfb) -> String {
        let request =
            xvfb.connection
                .get_property(false, self.0, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64);
        let reply = request.expect("Xvfb is running").reply();
        reply.map_or_else(
            |_| String::new(),
            |name| String::from_utf8_lossy(&name.value).into_owned(),
        )
    }
}
