fn main() -> std::process::ExitCode {
    veyrath::cli::main()
}
