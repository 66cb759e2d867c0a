rulefuzz_layer(referee COLD USES rulefuzz::inputs rulefuzz::report)
