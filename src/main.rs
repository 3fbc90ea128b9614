//! The `boxscore` program.

fn main() -> std::process::ExitCode {
    boxscore::run_command_line()
}
