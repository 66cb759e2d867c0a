rulefuzz_layer(check COLD USES rulefuzz::hunt rulefuzz::formats)
