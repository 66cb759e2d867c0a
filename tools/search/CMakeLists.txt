rulefuzz_layer(search COLD USES rulefuzz::referee)
