// A double click opens no console window. `platform::terminal` finds the terminal, if there is one.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tabiya::run_program()
}
