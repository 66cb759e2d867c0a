rulefuzz_layer(problems COLD USES rulefuzz::judge rulefuzz::generators rulefuzz::faults rulefuzz::described)
