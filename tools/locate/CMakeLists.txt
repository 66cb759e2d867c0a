rulefuzz_layer(locate COLD USES rulefuzz::search rulefuzz::mutants)
