rulefuzz_layer(suites COLD USES rulefuzz::check rulefuzz::mutants)
