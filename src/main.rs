//! The `footwork` command.

fn main() -> std::process::ExitCode {
    footwork::main()
}
