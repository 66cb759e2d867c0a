rulefuzz_layer(mutants COLD USES rulefuzz::judge)
